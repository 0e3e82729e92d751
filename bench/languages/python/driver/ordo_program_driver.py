"""Runs a user's Python program (bench/program/runner.h). Arguments: its path and its folder."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from io import IOBase
from time import perf_counter_ns

import ordo_protocol as protocol
from ordo_program import IMPORTS_FILE, IS_PYPY, Program, beside, exit_status, freeze_heap
from ordo_protocol import REPLY_CRASH, REPLY_OK, reply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from ordo_profile import Profiler

if "ORDO_TRACE" in os.environ:
    import ordo_trace

exit_at_once = os._exit
profiler: Profiler | None = None


class Run:
    """One run of the program, in a child process."""

    def __init__(self, program: Program, operation: int, to_parent: int) -> None:
        self.program = program
        self.operation = operation
        self.to_parent = to_parent
        self.start = 0

    def send(self, message: bytes) -> NoReturn:
        os.write(self.to_parent, message)
        os.getpgrp()  # else callgrind would write out the rest of its work
        exit_at_once(0)

    def finish(self, status: int) -> NoReturn:
        amount = perf_counter_ns() - self.start
        if profiler:
            profiler.stop()
        elif self.operation == protocol.OP_COUNT:
            os.getppid()
        if self.operation == protocol.OP_MEMORY:
            amount = -1 if IS_PYPY else sys.modules["tracemalloc"].get_traced_memory()[1]
        elif self.operation == protocol.OP_RESIDENT:
            amount = protocol.resident_bytes()
        if status != 0:
            exit_at_once(status)
        self.send(reply(REPLY_OK, amount=amount))

    def fail(self, error: BaseException) -> NoReturn:
        self.send(protocol.crash(error, *self.program.describe(error)))

    def fail_in_thread(self, failure: Any) -> None:
        if not isinstance(failure.exc_value, SystemExit):
            self.fail(failure.exc_value)

    def run_main(self, names: dict[str, Any]) -> int:
        try:
            exec(self.program.code, names)
        except SystemExit as end:
            return exit_status(end)
        return 0

    def shut_down(self, names: dict[str, Any]) -> None:
        """What Python does before it exits. Dropping the names closes the program's own files."""
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.__stdout__):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        if IS_PYPY:  # it flushes the program's own files at exit, or when it collects them
            for each in [getattr(value, "__self__", value) for value in names.values()]:
                if isinstance(each, IOBase) and not each.closed:
                    each.flush()
            gc.collect()
        names.clear()

    def perform(self) -> NoReturn:
        module = type(sys)("__main__")
        module.__file__ = self.program.path
        sys.modules["ordo_main"], sys.modules["__main__"] = sys.modules["__main__"], module
        setattr(os, "_exit", self.finish)
        if "threading" in sys.modules:
            setattr(sys.modules["threading"], "excepthook", self.fail_in_thread)
        if self.operation == protocol.OP_MEMORY and not IS_PYPY:
            __import__("tracemalloc").start()
        if profiler:
            profiler.start()
        elif self.operation == protocol.OP_COUNT:
            gc.disable()
            os.getpgrp()
        perf_counter_ns()  # a new process pays page faults for its first reading
        self.start = perf_counter_ns()
        try:
            status = self.run_main(vars(module))
            self.shut_down(vars(module))
        except BaseException as error:
            self.fail(error)
        self.finish(status)


class TracedRun(Run):
    def __init__(self, program: Program, most_steps: int, to_parent: int) -> None:
        super().__init__(program, protocol.OP_TRACE, to_parent)
        self.counter = ordo_trace.LineCounter(program.code, most_steps, lambda: self.finish(0))

    def finish(self, status: int) -> NoReturn:
        end = ordo_trace.FAILED if status != 0 else ordo_trace.RETURNED
        self.send(reply(REPLY_OK, self.counter.finish(end), 1))

    def fail(self, error: BaseException) -> NoReturn:
        self.finish(1)


def run_in_child(program: Program, operation: int, most_steps: int) -> bytes:
    from_child, to_parent = os.pipe()
    child = os.fork()
    if child == 0 and operation == protocol.OP_TRACE:
        TracedRun(program, most_steps, to_parent).perform()
    if child == 0:
        Run(program, operation, to_parent).perform()
    os.close(to_parent)
    status = os.waitpid(child, 0)[1]
    with open(from_child, "rb") as pipe:
        return pipe.read() or reply(REPLY_CRASH, amount=status)


def import_libraries() -> None:
    """They are start-up. The user's own modules are not, and may read the input."""
    with open(beside(IMPORTS_FILE), encoding="utf-8") as file:
        names = file.read().split()
    users_folder = sys.path.pop()
    for name in names:
        try:
            __import__(name)
        except ImportError:
            continue  # the program meets it again, and may have a way round
    sys.path.append(users_folder)


def main() -> None:
    global profiler
    program = Program(sys.argv[1], sys.argv[2])
    if "ORDO_PROFILE" in os.environ:
        from ordo_profile import create_profiler

        profiler = create_profiler(program.code)
        program.code = profiler.code
    import_libraries()
    sys.argv[:] = [program.path]
    freeze_heap()
    message = reply(REPLY_OK)
    while True:
        os.write(protocol.REPLIES, message)
        operation, _, count, most_steps = protocol.read_words(4)
        if operation == protocol.OP_LOAD:
            message = reply(REPLY_OK)
        elif operation == protocol.OP_TRACE and count == 0:
            message = reply(REPLY_OK, ordo_trace.all_lines(program.code))
        else:
            message = run_in_child(program, operation, most_steps)


if __name__ == "__main__":
    main()
