"""What a solution returned, as a value of bench/worker/protocol.h."""

from __future__ import annotations

from itertools import chain
from struct import error as PackError
from struct import pack

from ordo_conversion import ANSWERS_JSON, NotJson, answer_json
from ordo_program import MAX_SHOWN
from ordo_protocol import BOOL, DOUBLE, LONG, NO_BASE, RAGGED, STRING, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BASES: dict[type, int] = {bool: BOOL, int: LONG, float: DOUBLE, str: STRING}
FORMATS = {BOOL: "?", LONG: "q", DOUBLE: "d", NO_BASE: "q"}


class NoValue(Exception):
    """Shows what came back; or nothing, for a number of more than 64 bits."""


def drained(value: Any) -> object:
    """A generator has yet to do its work, which belongs to the call."""
    return list(value) if hasattr(value, "__next__") else value


def plain(value: Any) -> Any:
    """A list or a built-in scalar, where the value can stand for one."""
    if type(value) in BASES or type(value) is list:
        return value
    if hasattr(value, "tolist"):  # NumPy's arrays and scalars
        return value.tolist()
    if isinstance(value, str):
        return str(value)
    if hasattr(value, "__iter__") and not isinstance(value, (dict, bytes)):
        return list(value)
    if hasattr(value, "__float__") and not isinstance(value, complex):  # Fraction, Decimal
        return int(value) if value % 1 == 0 else float(value)
    return value


def plain_items(items: list[Any]) -> tuple[list[Any], set[type]]:
    types = set(map(type, items))
    if types <= BASES.keys() or types == {list}:
        return items, types
    items = list(map(plain, items))
    return items, set(map(type, items))


def encode_items(items: list[Any], base: int) -> bytes:
    if base == STRING:
        texts = [item.encode("utf-8", "replace") for item in items]
        return pack(f"<{len(texts)}i", *map(len, texts)) + b"".join(texts)
    try:
        return pack(f"<{len(items)}{FORMATS[base]}", *items)
    except (PackError, OverflowError):
        raise NoValue() from None


def encode(returned: object, arguments: tuple[object, ...]) -> bytes:
    try:
        value = answer_json(returned, arguments) if ANSWERS_JSON else plain(returned)
    except NotJson as error:
        raise NoValue(str(error)[:MAX_SHOWN]) from None
    items, types = plain_items(value if type(value) is list else [value])
    shape = [1, 1, len(items)] if type(value) is list else [0]
    if types == {list}:
        shape = [2, len(items), RAGGED, *map(len, items)]
        items, types = plain_items(list(chain.from_iterable(items)))
    if types == {int, float}:
        types = {float}
    if len(types) > 1 or not types <= BASES.keys():
        raise NoValue(repr(returned)[:MAX_SHOWN])
    base = BASES[types.pop()] if types else NO_BASE
    is_word = base == BOOL and shape == [0]
    return words(base) + encode_items(shape, LONG) + encode_items(items, LONG if is_word else base)
