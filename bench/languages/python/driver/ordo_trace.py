"""Counts the runs of each line for OP_TRACE (bench/worker/protocol.h)."""

from __future__ import annotations

import builtins
import sys
from _collections import defaultdict  # type: ignore[import]  # `collections` slows every fork
from math import log2
from struct import pack
from types import CodeType, FrameType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

RETURNED, STOPPED, FAILED = range(3)
LIBRARY_CALLS = 1 << 16  # a counter of no line
SORTING, ORDERING = 0x40000000, 0x20000000
ORDERING_FUNCTIONS = {
    "heapq": ("heappush", "heappop", "heappushpop", "heapreplace"),
    "bisect": ("bisect_left", "bisect_right", "bisect", "insort_left", "insort_right", "insort"),
}
PLAIN_SORTED = sorted


class OutOfSteps(BaseException):
    pass


def trace_of(end: int, runs: dict[int, int]) -> bytes:
    pairs = [word for line, count in runs.items() if line for word in (line, count)]
    return pack(f"<{2 + len(pairs)}I", end, len(pairs) // 2, *pairs)


def lines_with_code(code: CodeType) -> dict[int, int]:
    from dis import findlinestarts

    lines = {line: 0 for _, line in findlinestarts(code)}
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            lines.update(lines_with_code(constant))
    return lines


def all_lines(code: CodeType) -> bytes:
    return trace_of(RETURNED, lines_with_code(code))


def has_name(code: CodeType, name: str) -> bool:
    return name in code.co_names or any(
        has_name(constant, name) for constant in code.co_consts if isinstance(constant, CodeType))


class LibraryWork:
    """Counts what the library does for the line that called it, however deep it lies."""

    def __init__(self) -> None:
        self.runs: dict[int, int] = defaultdict(int)
        self.file_name = ""
        builtins.sorted = lambda items, **how: self.add_sort(PLAIN_SORTED(items, **how))
        for name, functions in ORDERING_FUNCTIONS.items():
            module = __import__(name)
            for function in functions:
                setattr(module, function, self.counted(getattr(module, function)))

    def add(self, kind: int, runs: float) -> None:
        frame = sys._getframe()
        while frame.f_code.co_filename != self.file_name and frame.f_back is not None:
            frame = frame.f_back
        self.runs[kind | frame.f_lineno] += round(runs)

    def add_sort(self, items: list[Any]) -> list[Any]:
        if len(items) > 1:
            self.add(SORTING, len(items) * log2(len(items)))
        return items

    def on_built_in(self, _frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call" and function.__name__ == "sort":
            self.add_sort(function.__self__)

    def counted(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **how: Any) -> Any:
            if arguments and hasattr(arguments[0], "__len__"):
                self.add(ORDERING, len(arguments[0]).bit_length())
            return function(*arguments, **how)

        return call


LIBRARY_WORK = LibraryWork()


def throw() -> None:
    raise OutOfSteps


class LineCounter:
    """Counts from now on. `give_up` is called in place of the step after the last."""

    def __init__(self, code: CodeType, most_steps: int, give_up: Callable[[], object]) -> None:
        runs: dict[int, int] = defaultdict(int)
        name = code.co_filename

        def on_line(frame: FrameType, event: str, _value: object) -> Any:
            nonlocal most_steps
            if event == "line":
                most_steps -= 1
                if most_steps < 0:
                    self.is_stopped = True
                    give_up()
                runs[frame.f_lineno] += 1
            return on_line

        def on_call(frame: FrameType, _event: str, _value: object) -> Any:
            nonlocal most_steps
            if frame.f_code.co_filename == name:
                return on_line
            most_steps -= 1
            runs[LIBRARY_CALLS] += 1
            return None

        self.runs = runs
        self.is_stopped = False
        if "threading" in sys.modules:
            sys.modules["threading"].settrace(on_call)
        LIBRARY_WORK.runs, LIBRARY_WORK.file_name = runs, name
        if has_name(code, "sort"):  # a profiler slows every call
            sys.setprofile(LIBRARY_WORK.on_built_in)
        sys.settrace(on_call)

    def finish(self, end: int) -> bytes:
        sys.settrace(None)
        sys.setprofile(None)
        return trace_of(STOPPED if self.is_stopped else end, self.runs)


def trace_call(code: CodeType, most_steps: int, call: Callable[[], object]) -> bytes:
    counter = LineCounter(code, most_steps, throw)
    try:
        call()
    except BaseException:
        return counter.finish(FAILED)
    return counter.finish(RETURNED)
