"""Serves a user's Python file to ordo. Arguments: its path and its folder."""

from __future__ import annotations

import gc
import os
import sys
from itertools import starmap
from time import perf_counter_ns, process_time_ns

import ordo_protocol as protocol
from ordo_answer import NoValue, drained, encode
from ordo_program import IS_PYPY, Program, freeze_heap
from ordo_protocol import REPLY_NO_VALUE, REPLY_OK, Case, reply, send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    Solution = Callable[..., object]

IS_PROFILING = "ORDO_PROFILE" in os.environ
if "ORDO_TRACE" in os.environ:
    import ordo_trace
FORK_NANOSECONDS = 1_000_000
COUNTED_FORK_NANOSECONDS = 8_000_000
TRANSLATING_NANOSECONDS = 1_000_000_000  # a longer first load under callgrind is the file's doing
SIGKILL = 9  # importing `signal` is slow under callgrind
DYING: list[int] = []


def timed_call(solution: Solution, arguments: tuple[object, ...]) -> tuple[object, int]:
    perf_counter_ns()  # a new process pays page faults for its first reading
    start = perf_counter_ns()
    value = solution(*arguments)
    nanoseconds = perf_counter_ns() - start
    if hasattr(value, "__next__"):
        return drained(value), perf_counter_ns() - start
    return value, nanoseconds


def traced_call(solution: Solution, arguments: tuple[object, ...]) -> tuple[object, int]:
    if IS_PYPY:  # it has no tracemalloc
        return drained(solution(*arguments)), -1
    import tracemalloc

    tracemalloc.start()
    value = drained(solution(*arguments))
    return value, tracemalloc.get_traced_memory()[1]


def counted_call(solution: Solution, arguments: tuple[object, ...]) -> tuple[object, int]:
    gc.disable()
    os.getpgrp()
    value = solution(*arguments)
    if hasattr(value, "__next__"):
        value = drained(value)
    os.getppid()
    return value, 0


def watched_call(solution: Solution, arguments: tuple[object, ...]) -> tuple[object, int]:
    return drained(solution(*arguments)), protocol.resident_bytes()


FRESH_CALLS = {
    protocol.OP_CALL: timed_call,
    protocol.OP_MEMORY: traced_call,
    protocol.OP_COUNT: counted_call,
    protocol.OP_RESIDENT: watched_call,
}


def failure(program: Program, error: BaseException) -> bytes:
    if isinstance(error, NoValue):
        cause = 0 if error.args else protocol.CAUSE_WIDE_NUMBER
        return reply(REPLY_NO_VALUE, str(error).encode("utf-8", "replace"), cause=cause)
    return protocol.crash(error, *program.describe(error))


def die_as(status: int) -> None:
    """Ends as a child did, for ordo to tell how."""
    if os.WIFSIGNALED(status):
        os.kill(os.getpid(), os.WTERMSIG(status))
    os._exit(os.WEXITSTATUS(status))


def go_on_in_child() -> None:
    child = os.fork()
    if child != 0:
        die_as(os.waitpid(child, 0)[1])


def in_child(work: Callable[[], bytes], program: Program, is_counted: bool = False) -> bytes:
    """The child's memory is a copy of ours, so nothing that the work changes outlives it."""
    while DYING:
        os.waitpid(DYING.pop(), 0)
    from_child, to_parent = os.pipe()
    freeze_heap()
    child = os.fork()
    if child == 0:
        try:
            send(to_parent, work())
        except BaseException as error:
            send(to_parent, failure(program, error))
        finally:
            os._exit(0)
    os.close(to_parent)
    with open(from_child, "rb") as pipe:
        message = pipe.read(4 * protocol.WORD)
        message += pipe.read(int.from_bytes(message[3 * protocol.WORD:], "little"))
    if message:
        os.kill(child, SIGKILL)  # else callgrind would write out the rest of its work
        if is_counted:  # its end takes milliseconds, which the reply need not wait for
            DYING.append(child)
            return message
    status = os.waitpid(child, 0)[1]
    if not message:
        die_as(status)
    return message


class Server:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.solution = program.load()
        self.pool: list[Case] = []
        self.has_rehearsed = False
        self.counts_in_place = False
        self.reloads: bool | None = None

    def call_once(self, solution: Solution, operation: int, case: Case) -> bytes:
        arguments = case.copy()
        if not self.counts_in_place:
            freeze_heap()
        value, amount = FRESH_CALLS[operation](solution, arguments)
        if operation == protocol.OP_COUNT and type(value) is not int:
            return reply(REPLY_OK)
        return self.reply_with(value, arguments, amount)

    def reply_with(self, value: object, arguments: tuple[object, ...], amount: int) -> bytes:
        answer = arguments[0] if self.program.call.answers_first else value
        return reply(REPLY_OK, encode(answer, arguments), amount)

    def news(self, index: int, value: object, arguments: tuple[object, ...]) -> bytes:
        """The case and its answer, unless that is the last one sent for it."""
        case = self.pool[index]
        encoded = b"" if type(value) is int else encode(value, arguments)
        mark = value if type(value) is int else hash(encoded)
        if mark == case.last_answer:
            return b""
        case.last_answer = mark
        return protocol.words(index) + (encoded or encode(value, arguments))

    def time_batches(self, first: int, size: int, count: int) -> bytes:
        nanoseconds = 0
        body: list[bytes] = []
        for begin in range(first, first + size * count, size):
            indices = [index % len(self.pool) for index in range(begin, begin + size)]
            gc.collect()
            batch = [self.pool[index].copy() for index in indices]
            freeze_heap()  # a collection within a call does not walk our copies
            calls = starmap(self.solution, batch)
            start = perf_counter_ns()
            values = list(calls)
            nanoseconds += perf_counter_ns() - start
            if any([hasattr(value, "__next__") for value in values]):
                start = perf_counter_ns()
                values = list(map(drained, values))
                nanoseconds += perf_counter_ns() - start
            if self.program.call.answers_first:
                values = [arguments[0] for arguments in batch]
            body += map(self.news, indices, values, batch)
            del batch, calls, values
        return reply(REPLY_OK, b"".join(body), nanoseconds)

    def loads_within(self, nanoseconds: int) -> bool:
        """Running the file's top level again gives fresh state too, mostly far sooner than a fork.

        The user's own modules would keep theirs.
        """
        start = process_time_ns()
        self.program.load()
        return not self.program.call.has_own_modules and process_time_ns() - start < nanoseconds

    def can_reload(self) -> bool:
        def try_it() -> bytes:
            self.program.load()  # pays for the first touch of our pages
            return reply(REPLY_OK, amount=self.loads_within(FORK_NANOSECONDS))

        if self.reloads is None:
            self.reloads = in_child(try_it, self.program) == reply(REPLY_OK, amount=1)
        return self.reloads

    def call_each(self, cases: list[Case]) -> bytes:
        """Sends all replies but the last."""
        message = b""
        for case in cases:
            send(protocol.REPLIES, message)
            solution = self.program.load()  # first, since the nodes are of its classes
            arguments = case.copy()
            value, amount = timed_call(solution, arguments)
            message = self.reply_with(value, arguments, amount)
        return message

    def trace_each(self, cases: list[Case], most_steps: int) -> bytes:
        code = self.program.code
        traces = [
            ordo_trace.trace_call(code, most_steps, lambda: drained(self.program.load()(*values)))
            for values in map(Case.copy, cases)
        ]
        return reply(REPLY_OK, b"".join(traces) or ordo_trace.all_lines(code), len(traces))

    def rehearse(self, case: Case) -> None:
        """A call on a second load of the file sets up what the interpreter keeps from a first one.

        A child would have callgrind translate its code anew, so a file that loads quickly is loaded
        for each count instead. For any other, a fork here has that done once for all children.
        """
        self.has_rehearsed = True
        start = process_time_ns()
        solution = self.program.load(not IS_PROFILING)
        if not IS_PROFILING:  # there, ordo goes by the time that this process has used
            self.counts_in_place = (process_time_ns() - start < TRANSLATING_NANOSECONDS
                                    and self.loads_within(COUNTED_FORK_NANOSECONDS))
            if not self.counts_in_place:
                go_on_in_child()
        freeze_heap()
        self.call_once(solution, protocol.OP_COUNT, case)
        if self.counts_in_place:  # the first to follow a collection differs from all later ones
            self.count_in_place(case)

    def count_in_place(self, case: Case) -> bytes:
        gc.collect()
        print(end="", flush=True)  # else what earlier calls printed decides when it is written
        return self.call_once(self.program.load(True), protocol.OP_COUNT, case)

    def call_in_child(self, operation: int, case: Case) -> bytes:
        return in_child(lambda: self.call_once(self.solution, operation, case), self.program,
                        operation == protocol.OP_COUNT and not IS_PROFILING)

    def answer(self, operation: int, a: int, b: int, c: int) -> bytes:
        if operation == protocol.OP_LOAD:
            self.pool = [Case() for _ in range(a)]
            return reply(REPLY_OK)
        if operation == protocol.OP_TIME:
            return self.time_batches(a, b, c)
        if operation == protocol.OP_TRACE:
            return in_child(lambda: self.trace_each(self.pool[a:a + b], c), self.program)
        if operation == protocol.OP_COUNT and not self.has_rehearsed:
            self.rehearse(self.pool[a])
        if operation == protocol.OP_COUNT and self.counts_in_place:
            return self.count_in_place(self.pool[a])
        if b > 1 and self.can_reload():
            return in_child(lambda: self.call_each(self.pool[a:a + b]), self.program)
        for case in self.pool[a:a + b - 1]:
            send(protocol.REPLIES, self.call_in_child(operation, case))
        return self.call_in_child(operation, self.pool[a + b - 1])


def main() -> None:
    program = Program(*sys.argv[1:])
    del sys.argv[1:]
    if IS_PROFILING:
        from ordo_profile import create_profiler

        profiler = create_profiler(program.code)
        program.code = profiler.code
        FRESH_CALLS[protocol.OP_COUNT] = lambda solution, arguments: (
            profiler.run(lambda: drained(solution(*arguments))), 0)
    try:
        server = Server(program)
    except BaseException as error:
        send(protocol.REPLIES, failure(program, error))
        return
    message = reply(REPLY_OK)
    while True:
        send(protocol.REPLIES, message)
        try:
            message = server.answer(*protocol.read_words(4))
        except BaseException as error:
            message = failure(program, error)


if __name__ == "__main__":
    main()
