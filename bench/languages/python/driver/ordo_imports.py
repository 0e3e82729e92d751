"""Imports as the judges have them: those that LeetCode supplies, and those of an older Python."""

from __future__ import annotations

import ast
import builtins
from importlib import import_module

# The first that has a name gives it.
MODULES = (
    "collections", "heapq", "bisect", "itertools", "functools", "math", "operator", "string",
    "copy", "random", "typing", "statistics", "re", "sys", "datetime", "json",
)
PYTHON_2_CALLS = {"xrange", "raw_input", "cmp", "unichr", "iteritems", "itervalues", "iterkeys",
                  "has_key", "izip", "izip_longest", "imap", "ifilter"}
PYTHON_2_LISTS = {"range", "zip", "map", "filter", "keys", "values", "items"}
LIST_METHODS = {"sort", "reverse", "append", "pop", "remove"}
PACKAGES = {"SortedList": "sortedcontainers", "SortedDict": "sortedcontainers",
            "SortedSet": "sortedcontainers"}
MOVED = {
    "fractions": ("math", {"gcd"}),
    "collections": ("collections.abc", {"Callable", "Iterable", "Iterator", "Mapping", "Sequence"}),
}


def follow_moved_names(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in MOVED:
            home, names = MOVED[node.module]
            if all(alias.name in names for alias in node.names):
                node.module = home


def evaluated_names(tree: ast.Module) -> set[str]:
    nodes = list(ast.walk(tree))
    hints = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    unevaluated = {id(node) for hint in hints if hint is not None for node in ast.walk(hint)}
    names = [node for node in nodes if isinstance(node, ast.Name) and id(node) not in unevaluated]
    return {node.id for node in names if isinstance(node.ctx, ast.Load)}


def import_of(name: str) -> str:
    if name in MODULES:
        return f"import {name}"
    if name in PACKAGES:
        return f"from {PACKAGES[name]} import {name}"
    for module in MODULES:
        if not name.startswith("_") and hasattr(import_module(module), name):
            return f"from {module} import {name}"
    return ""


def called_name(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", "") or getattr(function, "attr", "")


def python_2_meaning(node: ast.AST, made_by: dict[str, set[str]]) -> str:
    """What an expression that must fail in Python 3 relies on."""
    if isinstance(node, ast.Subscript) and isinstance(getattr(node.slice, "op", None), ast.Div):
        return "a whole number from /"
    if isinstance(node, ast.Attribute) and node.attr in LIST_METHODS:
        makers = made_by.get(getattr(node.value, "id", ""), set())
        if makers and makers <= PYTHON_2_LISTS:
            return f"a list from {min(makers)}"
    return ""


def refuse_python_2(tree: ast.Module, file: str) -> None:
    """Such a file may be right where its judge has Python 2, so its failure here is no crash."""
    nodes = list(ast.walk(tree))
    bound = {node.id for node in nodes if isinstance(node, ast.Name)
             and isinstance(node.ctx, ast.Store)}
    bound |= {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.alias))}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    has_old_template = any(getattr(base, "id", "") == "object"
                           for node in tree.body for base in getattr(node, "bases", ()))
    made_by: dict[str, set[str]] = {}
    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            made_by.setdefault(node.targets[0].id, set()).add(called_name(node.value))
    missing = PYTHON_2_CALLS - bound
    for node in nodes:
        feature = python_2_meaning(node, made_by) if has_old_template else ""
        if called_name(node) in missing:
            feature = called_name(node)
        if feature:
            raise SyntaxError(f"only Python 2 has {feature}",
                              (file, getattr(node, "lineno", 1), 0, None))


def judges_imports(tree: ast.Module) -> list[ast.stmt]:
    """Only those that the file uses, since each takes time. Its own definitions replace them."""
    defined = {node.name for node in tree.body if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
    names = sorted(evaluated_names(tree) - set(dir(builtins)) - defined)
    return ast.parse(";".join(filter(None, map(import_of, names)))).body
