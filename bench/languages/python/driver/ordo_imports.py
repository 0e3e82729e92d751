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
PYTHON_2_CALLS = {"xrange", "raw_input", "iteritems", "itervalues", "iterkeys"}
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


def refuse_python_2(tree: ast.Module, file: str) -> None:
    """Such a file may be right where its judge has Python 2, so its NameError is no crash."""
    nodes = list(ast.walk(tree))
    bound = {node.id for node in nodes if isinstance(node, ast.Name)
             and isinstance(node.ctx, ast.Store)}
    bound |= {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.alias))}
    for node in nodes:
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", "") or getattr(node.func, "attr", "")
            if name in PYTHON_2_CALLS and name not in bound:
                raise SyntaxError(f"only Python 2 has {name}", (file, node.lineno, 0, None))


def judges_imports(tree: ast.Module) -> list[ast.stmt]:
    """Only those that the file uses, since each takes time. Its own definitions replace them."""
    defined = {node.name for node in tree.body if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
    names = sorted(evaluated_names(tree) - set(dir(builtins)) - defined)
    return ast.parse(";".join(filter(None, map(import_of, names)))).body
