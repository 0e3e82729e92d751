"""The worker's side of bench/worker/protocol.h."""

from __future__ import annotations

import os

from ordo_conversion import CONVERTS, convert

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

REQUESTS, REPLIES, WORD, RAGGED = 3, 4, 8, -1
OP_LOAD, OP_CALL, OP_TIME, OP_MEMORY, OP_COUNT, OP_RESIDENT, OP_TRACE = range(1, 8)
REPLY_OK, REPLY_NO_VALUE, REPLY_CRASH = range(3)
BOOL, INT, LONG, DOUBLE, STRING, NO_BASE = range(6)
CAUSE_EXCEPTION, CAUSE_WIDE_NUMBER = 1, 7
CAUSES: dict[type, int] = {
    AssertionError: 2, RecursionError: 3, MemoryError: 4, SystemExit: 5, ModuleNotFoundError: 6,
}
ITEM_FORMATS: list[Any] = [("?", 1), ("i", 4), ("q", 8), ("d", 8), ("i", 4)]

_requests = os.fdopen(REQUESTS, "rb")


def read(length: int) -> memoryview:
    data = _requests.read(length)
    if len(data) < length:
        os._exit(0)
    return memoryview(data)


def read_words(count: int) -> list[int]:
    return list(read(count * WORD).cast("q"))


class Cursor:
    def __init__(self, data: memoryview) -> None:
        self.data = data

    def take(self, length: int) -> memoryview:
        taken, self.data = self.data[:length], self.data[length:]
        return taken

    def words(self, count: int) -> list[int]:
        return self.take(count * WORD).cast("q").tolist()


class Argument:
    def __init__(self, cursor: Cursor) -> None:
        self.base, self.rank = cursor.words(2)
        rows, length = cursor.words(2) if self.rank > 0 else (1, 1)
        self.lengths = cursor.words(rows) if length == RAGGED else [length] * rows
        code, size = ITEM_FORMATS[self.base]
        count = sum(self.lengths)
        is_word = self.rank == 0 and self.base != STRING
        self.items = cursor.take(WORD if is_word else count * size)[:count * size].cast(code)
        if self.base == STRING:
            self.text = b"\0".join([cursor.take(length) for length in self.items])

    def copy(self) -> object:
        """Strings are made anew too, since each remembers its hash."""
        if self.base == STRING and len(self.items) > 0:
            items: list[Any] = self.text.decode("utf-8", "replace").split("\0")
        else:
            items = self.items.tolist()
        if self.rank < 2:
            return items if self.rank == 1 else items[0]
        rows, start = [], 0
        for length in self.lengths:
            rows.append(items[start:start + length])
            start += length
        return rows


class Case:
    """Creating one reads it from the requests."""

    def __init__(self) -> None:
        cursor = Cursor(read(read_words(1)[0]))
        count = cursor.words(3)[2]  # the answer's lengths are for C
        self.arguments = [Argument(cursor) for _ in range(count)]
        self.last_answer: int | None = None  # the integer, or a hash

    def copy(self) -> tuple[object, ...]:
        values = [argument.copy() for argument in self.arguments]
        if CONVERTS:
            return convert(values)
        return tuple(values)


def words(*numbers: int) -> bytes:
    return b"".join([number.to_bytes(WORD, "little", signed=True) for number in numbers])


def reply(status: int, body: bytes = b"", amount: int = 0, cause: int = 0) -> bytes:
    return words(status, cause, amount, len(body)) + body


def crash(error: BaseException, text: str, line: int) -> bytes:
    cause = CAUSES.get(type(error), CAUSE_EXCEPTION)
    return reply(REPLY_CRASH, text.encode("utf-8", "replace"), line, cause)


def resident_bytes() -> int:
    import resource

    return 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def send(descriptor: int, message: bytes) -> None:
    rest = memoryview(message)
    while rest:
        rest = rest[os.write(descriptor, rest):]
