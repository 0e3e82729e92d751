"""Makes the nodes of problems/node_graph.h, and lists those of problems/node_answer.h."""

from __future__ import annotations

import os
from itertools import repeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

with open(os.path.join(os.path.dirname(__file__), "conversion"), encoding="utf-8") as _file:
    LETTERS, FORM, _links, *METHOD_LINES = _file.read().split("\n")

# By NodeKind.
NAMES = ("ListNode", "TreeNode", "Node")
LINKS = (["next"], ["left", "right"], _links.split())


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
    def __init__(self, val: int = 0, *links: Any, **named: Any) -> None:
        self.val = val
        for index, name in enumerate(LINKS[2]):
            link = links[index] if index < len(links) else named.get(name)
            setattr(self, name, [] if link is None and name == "children" else link)


classes: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode}
if LINKS[2]:  # elsewhere the name means other things
    classes["Node"] = Node


def make_nodes(letter: str, ints: list[int], made: list[Any]) -> object:
    """`made` has the nodes by their numbers."""
    kind = "ltn".index(letter.lower())
    count, at = ints[0], 2 + ints[1]
    referred = ints[2:at]
    nodes = list(map(classes[NAMES[kind]], ints[at:at + count]))
    made += nodes
    for name in LINKS[kind]:
        at += count
        column = ints[at:at + count]
        if name != "children":
            any(map(setattr, nodes, repeat(name), map(made.__getitem__, column)))
            continue
        first = 1
        for node, children in zip(nodes, column):
            node.children = nodes[first:first + children]
            first += children
    return made[referred[0]] if letter.isupper() else [made[number] for number in referred]


def kind_of(value: object) -> int | None:
    if not hasattr(value, "val"):
        return None
    kinds = (kind for kind in (2, 1, 0) if LINKS[kind] and hasattr(value, LINKS[kind][0]))
    return next(kinds, None)


class NodeWalk:
    def __init__(self) -> None:
        self.met: list[Any] = []
        self.lines: dict[int, int] = {id(None): 0}

    def line_of(self, node: object) -> int:
        line = self.lines.get(id(node))
        if line is None:
            self.met.append(node)
            line = self.lines[id(node)] = len(self.met)
        return line

    def text(self, given: list[Any], json_of: Callable[[Any], str]) -> str:
        """Raises AttributeError where a link leads to what is no node."""
        numbers = {id(node): number for number, node in enumerate(given)} if self.met else {}
        kinds: dict[type, int] = {}
        lines = []
        for node in self.met:
            if type(node) not in kinds:
                kinds[type(node)] = kind_of(node) or 0
            kind = kinds[type(node)]
            if LINKS[kind] == ["children"]:
                children = node.children or []
                links = [len(children), *map(self.line_of, children)]
            else:
                links = [self.line_of(getattr(node, name)) for name in LINKS[kind]]
            lines.append(f"\n{numbers.get(id(node), 0)} {kind} {' '.join(map(str, links))} "
                         f"{json_of(node.val)}")
        return "".join(lines)
