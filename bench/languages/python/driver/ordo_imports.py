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
PYTHON_2_MEMBERS = {"operator.div", "operator.idiv", "sys.maxint", "string.maketrans"}
PYTHON_2_LISTS = {"range", "zip", "map", "filter", "keys", "values", "items"}
REAL_CALLS = {"sqrt", "log", "log10", "hypot", "random", "uniform", "Fraction", "Decimal"}
ROUNDING_CALLS = {"int", "ceil", "floor", "round", "trunc"}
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


def shows_reals(node: ast.AST) -> bool:
    if isinstance(node, ast.Call) and called_name(node) == "float":
        return not all(isinstance(each, ast.Constant) for each in node.args)  # "inf"
    if isinstance(node, ast.Constant):
        return isinstance(node.value, float) or "float" in str(node.value)
    return called_name(node) in REAL_CALLS or getattr(node, "name", "") == "division"


def whole_divisions(nodes: list[ast.AST]) -> set[ast.AST]:
    """Each / that is an index; or, where nothing is a real number, each that is not rounded."""
    if any(map(shows_reals, nodes)):
        return {node.slice for node in nodes if isinstance(node, ast.Subscript)}
    rounded = [node for node in nodes if called_name(node) in ROUNDING_CALLS]
    return set(nodes).difference(*map(ast.walk, rounded))


def changes_what_it_iterates(loop: ast.For) -> bool:
    if called_name(loop.iter) not in ("items", "keys"):
        return False
    table = getattr(getattr(getattr(loop.iter, "func"), "value", None), "id", None)
    return any(isinstance(node, ast.Subscript) and getattr(node.value, "id", "") == table
               and isinstance(node.ctx, ast.Store) and isinstance(node.slice, ast.BinOp)
               for node in ast.walk(loop))


def variable_name(node: ast.AST) -> str:
    """Of a plain name or a member, and else empty."""
    return f".{node.attr}" if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def python_2_meaning(node: ast.AST, made_by: dict[str, set[str]], whole: set[ast.AST]) -> str:
    """What an expression that fails or differs in Python 3 relies on."""
    if isinstance(getattr(node, "op", None), ast.Div) and node in whole:
        return "a whole number from /"
    if isinstance(node, ast.Call) and called_name(node) in ("sort", "sorted") and (
            len(node.args) > (called_name(node) == "sorted")
            and isinstance(node.args[-1], ast.Lambda)
            or any(each.arg == "cmp" for each in node.keywords)):
        return "a sort by comparison"
    if isinstance(node, ast.For) and changes_what_it_iterates(node):
        return f"a list from {called_name(node.iter)}"
    if (isinstance(node, ast.Attribute) and node.attr in LIST_METHODS
            or isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)):
        makers = made_by.get(variable_name(node.value), set())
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
    names = {getattr(node, "id", "") or getattr(node, "attr", "") for node in nodes}
    is_for_leetcode = "solution" not in bound and not names & {"input", "stdin", "open"}
    has_old_template = is_for_leetcode and any(
        getattr(base, "id", "") == "object"
        for node in tree.body for base in getattr(node, "bases", ()))
    made_by: dict[str, set[str]] = {}
    for node in nodes:
        if isinstance(node, ast.Assign) and variable_name(node.targets[0]):
            made_by.setdefault(variable_name(node.targets[0]), set()).add(called_name(node.value))
    missing = PYTHON_2_CALLS - bound
    whole = whole_divisions(nodes) if has_old_template else set()
    for node in nodes:
        feature = python_2_meaning(node, made_by, whole) if has_old_template else ""
        if isinstance(node, ast.ImportFrom) and node.module == "itertools" and node in tree.body:
            feature = min(PYTHON_2_CALLS & {each.name for each in node.names}, default="")
        if called_name(node) in missing:
            feature = called_name(node)
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and (
                f"{node.value.id}.{node.attr}" in PYTHON_2_MEMBERS):
            feature = f"{node.value.id}.{node.attr}"
        if feature:
            raise SyntaxError(f"only Python 2 has {feature}",
                              (file, getattr(node, "lineno", 1), 0, None))


def judges_imports(tree: ast.Module) -> list[ast.stmt]:
    """Only those that the file uses, since each takes time. Its own definitions replace them."""
    defined = {node.name for node in tree.body if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
    names = sorted(evaluated_names(tree) - set(dir(builtins)) - defined)
    return ast.parse(";".join(filter(None, map(import_of, names)))).body
