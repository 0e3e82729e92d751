"""Nodes and the calls of a class, from and to flat values (bench/languages/conversion.h)."""

from __future__ import annotations

import builtins
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

FLAT, NODES, ONE_NODE, RESULTS = range(4)
MAX_NODES = 10_000_000
ESCAPES = {code: f"\\u{code:04x}" for code in range(32)}
ESCAPES.update({ord('"'): '\\"', ord("\\"): "\\\\"})

with open(os.path.join(os.path.dirname(__file__), "conversion"), encoding="utf-8") as _file:
    LINKS, _form, *_methods = _file.read().split("\n")
ANSWER_FORM = int(_form)
METHODS = [(name, int(count)) for name, count in map(str.split, _methods)]
CONVERTS = bool(LINKS.strip("-") or METHODS)
KEEPS_RESULTS = os.environ.get("ORDO_PROFILE") != "space"  # they are no memory of the class


class ListNode:
    def __init__(self, val: int = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Node:
    def __init__(self, val: int = 0, children: Any = None) -> None:
        self.val = val
        self.children = children


class NotJson(Exception):
    """Shows what came back."""


class Arguments(tuple):  # type: ignore[type-arg]
    """They hold on to every node, so that no call pays for freeing those that it drops."""

    nodes: list[Any]


classes: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode}
if "C" in LINKS:  # elsewhere the name means other things
    classes["Node"] = Node


def supply_classes() -> None:
    vars(builtins).update(classes)


def is_stub(node_class: Any) -> bool:
    """It only stands for the judge's class, if it sets nothing or a value alone makes no node."""
    code = getattr(node_class.__init__, "__code__", None)
    return code is not None and (
        code.co_names == () or code.co_argcount - len(node_class.__init__.__defaults__ or ()) > 2)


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
            if KEEPS_RESULTS:  # a list may change later
                results.append(result[:] if type(result) is list else result)
        return results

    return run


def link_list(values: list[Any], kept: list[Any]) -> object:
    if values and type(values[0]) is list:
        return [link_list(row, kept) for row in values]
    nodes = list(map(classes["ListNode"], values))
    for node, following in zip(nodes, nodes[1:]):
        node.next = following
    kept += nodes
    return nodes[0] if nodes else None


def link_tree(links: list[int], kept: list[Any]) -> object:
    nodes = list(map(classes["TreeNode"], links[::3]))
    children = [None, *nodes[1:]]
    for node, left, right in zip(nodes, links[1::3], links[2::3]):
        node.left, node.right = children[left], children[right]
    kept += nodes
    return nodes[0] if nodes else None


def link_children(links: list[int], kept: list[Any]) -> object:
    nodes = list(map(classes["Node"], links[::2]))
    first = 1
    for node, count in zip(nodes, links[1::2]):
        node.children = nodes[first:first + count]
        first += count
    kept += nodes
    return nodes[0] if nodes else None


def spread_calls(order: list[int], columns: list[list[object]]) -> list[tuple[int, object]]:
    rest = iter(columns)
    rows = [zip(*[next(rest) for _ in range(count)]) for _, count in METHODS]
    return [(method, next(rows[method], ())) for method in order]


def convert(values: list[Any], ranks: list[int]) -> tuple[object, ...]:
    kept: list[Any] = []
    for index, link in enumerate(LINKS):
        value = values[index]
        if link == "N":
            values[index] = next((node for node in kept if node.val == value), None)
        elif link == "T":
            values[index] = link_tree(value, kept)
        elif link == "C":
            values[index] = link_children(value, kept)
        elif link == "L" and (value or ranks[index] == 1):
            values[index] = link_list(value, kept)
    fixed = len(LINKS)
    arguments = Arguments(
        (values[:fixed], spread_calls(values[fixed], values[fixed + 1:])) if METHODS else values)
    arguments.nodes = kept
    return arguments


def children_of(node: Any) -> tuple[Any, ...]:
    return (node.left, node.right) if hasattr(node, "left") else (node.next,)


def refuse_cycle(root: object) -> None:
    """A path that never ends comes back to the node that it had at some power of two."""
    waiting: list[tuple[object, object, int]] = [(root, None, 1)]
    for _ in range(MAX_NODES):
        if not waiting:
            return
        node, earlier, depth = waiting.pop()
        if node is earlier:
            break
        earlier = earlier if depth & depth - 1 else node
        waiting += [(each, earlier, depth + 1) for each in children_of(node) if each is not None]
    raise NotJson("nodes in a cycle")


def levels_of(root: object) -> list[object]:
    refuse_cycle(root)
    nodes: list[Any] = [root]
    for node in nodes:
        if node is not None:
            nodes += children_of(node)
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def json_of(value: Any, nothing: str, depth: int = 0) -> str:
    if value is None:
        return nothing
    if isinstance(value, (bool, int)):
        return str(value).lower()
    if isinstance(value, float) and value - value == 0:
        return repr(value)
    if isinstance(value, str):
        return f'"{value.translate(ESCAPES)}"'
    if hasattr(value, "val") and (hasattr(value, "left") or hasattr(value, "next")):
        return json_of(value.val if ANSWER_FORM == ONE_NODE else levels_of(value), "null", depth)
    if not hasattr(value, "__iter__") or isinstance(value, (dict, bytes)) or depth > 3:
        raise NotJson(repr(value))
    items = list(value)
    if set(map(type, items)) <= {bool, int, type(None)}:
        return repr(items).replace("None", nothing).lower()
    return f"[{','.join([json_of(item, nothing, depth + 1) for item in items])}]"


def answer_json(value: object) -> str:
    return json_of(value, "[]" if ANSWER_FORM == NODES else "null")
