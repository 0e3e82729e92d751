"""Nodes and the calls of a class, from and to flat values (bench/languages/conversion.h)."""

from __future__ import annotations

import builtins
import os

from ordo_nodes import FORM, LETTERS, METHOD_LINES, NodeWalk, classes, kind_of, make_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

ESCAPES = {code: f"\\u{code:04x}" for code in range(32)}
ESCAPES.update({ord('"'): '\\"', ord("\\"): "\\\\"})

ANSWERS_JSON = FORM != "0"
METHODS = [(name, int(count)) for name, count in map(str.split, METHOD_LINES)]
CONVERTS = bool(LETTERS.strip("-") or METHODS)
KEEPS_RESULTS = os.environ.get("ORDO_PROFILE") != "space"  # they are no memory of the class


class NotJson(Exception):
    """Shows what came back."""


class Arguments(tuple):  # type: ignore[type-arg]
    """They hold on to every node, so that no call pays for freeing those that it drops."""

    nodes: list[Any]


def supply_classes() -> None:
    vars(builtins).update(classes)


def is_stub(node_class: Any) -> bool:
    """It only stands for the judge's class, if it sets nothing or a value alone makes no node."""
    code = getattr(node_class.__init__, "__code__", None)
    return code is not None and (
        code.co_names == () or code.co_argcount - len(node_class.__init__.__defaults__ or ()) > 2)


def copy_of(items: list[Any]) -> list[Any]:
    """The class may change a list that it has returned, and its rows."""
    if items and type(items[0]) is list:
        return [copy_of(row) if type(row) is list else row for row in items]
    return items[:]


def adopt(module: dict[str, Any], loaded: Callable[..., Any]) -> Callable[..., object]:
    """Takes the file's own classes of nodes, and gives what to call for the function or class."""
    classes.update({name: module[name] for name in classes
                    if name in module and not is_stub(module[name])})
    if not METHODS:
        return loaded

    def run(fixed: list[object], script: list[tuple[int, tuple[object, ...]]]) -> list[object]:
        instance = loaded(*fixed)
        methods = [getattr(instance, name) for name, _ in METHODS]
        results: list[object] = [None]
        for method, passed in script:
            result = methods[method](*passed)
            if KEEPS_RESULTS:
                results.append(copy_of(result) if type(result) is list else result)
        return results

    return run


def spread_calls(order: list[int], columns: list[list[object]]) -> list[tuple[int, object]]:
    rest = iter(columns)
    rows = [zip(*[next(rest) for _ in range(count)]) for _, count in METHODS]
    return [(method, next(rows[method], ())) for method in order]


def convert(values: list[Any]) -> tuple[object, ...]:
    kept: list[Any] = [None]
    for index, letter in enumerate(LETTERS):
        if letter != "-":
            values[index] = make_nodes(letter, values[index], kept)
    fixed = len(LETTERS)
    arguments = Arguments(
        (values[:fixed], spread_calls(values[fixed], values[fixed + 1:])) if METHODS else values)
    arguments.nodes = kept
    return arguments


def json_of(value: Any, walk: NodeWalk, depth: int = 0) -> str:
    if value is None:
        return "@0"
    if isinstance(value, (bool, int)):
        return str(value).lower()
    if isinstance(value, float) and value - value == 0:
        return repr(value)
    if isinstance(value, str):
        return f'"{value.translate(ESCAPES)}"'
    if kind_of(value) is not None:
        return f"@{walk.line_of(value)}"
    if not hasattr(value, "__iter__") or isinstance(value, (dict, bytes)) or depth > 3:
        raise NotJson(repr(value))
    items = list(value)
    if set(map(type, items)) <= {bool, int, type(None)}:
        return repr(items).replace("None", "@0").lower()
    return f"[{','.join([json_of(item, walk, depth + 1) for item in items])}]"


def answer_json(value: object, arguments: tuple[object, ...]) -> str:
    def json_of_val(val: object) -> str:
        return str(val) if type(val) is int else "null" if val is None else json_of(val, walk)

    walk = NodeWalk()
    try:
        return json_of(value, walk) + walk.text(getattr(arguments, "nodes", []), json_of_val)
    except AttributeError as error:
        raise NotJson(str(error)) from None
