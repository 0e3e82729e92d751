"""Compiles a user's Python file without its top-level test calls, prints and reading of input."""

from __future__ import annotations

import __future__
import ast
import marshal
import os
import py_compile
import sys
import traceback
import warnings
from types import CodeType

from ordo_imports import follow_moved_names, judges_imports, refuse_python_2
from ordo_program import COMPILED_FILE, IMPORTS_FILE, IS_PYPY, Call, beside

CALL = Call()
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
OUTSIDE_CALLS = {"input", "open", "exit", "quit"}
OUTSIDE_ATTRIBUTES = {CALL.function, "stdin", "argv", "exit"}


def bound_names(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, DEFINITIONS):
            names.add(node.name)
    return names


def used_names(statement: ast.stmt) -> set[str]:
    """Its free names. `solution.cache = {}` sets the function up, and is no use of it."""
    if isinstance(statement, ast.AugAssign):
        return used_names(ast.Expr(statement.value)) | bound_names(statement.target)
    if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
        return used_names(ast.Expr(statement.value))
    nodes = list(ast.walk(statement))
    owners = {id(node.value) for node in nodes if isinstance(node, ast.Attribute)}
    names = {
        node.id
        for node in nodes
        if isinstance(node, ast.Name) and not (node.id == CALL.function and id(node) in owners)
    }
    return names - bound_names(statement)


def reaches_outside(node: ast.AST) -> bool:
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return node.func.id in OUTSIDE_CALLS
    if isinstance(node, ast.Name):
        return node.id == "stdin"
    return isinstance(node, ast.Attribute) and node.attr in OUTSIDE_ATTRIBUTES


def is_harness(statement: ast.stmt, harness: set[str]) -> bool:
    return bool(used_names(statement) & harness) or any(map(reaches_outside, ast.walk(statement)))


def only_reports(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return isinstance(statement.value.func, ast.Name) and statement.value.func.id == "print"
    return isinstance(statement, ast.Assert)


def harness_functions(body: list[ast.stmt], harness: set[str]) -> set[str]:
    """The functions that lead to any of these names, such as a `main`."""
    found: set[str] = set()
    functions = [node for node in body if isinstance(node, ast.FunctionDef)]
    while True:
        more = {node.name for node in functions if is_harness(node, harness | found)}
        if more <= found:
            return found
        found |= more


def defines_solution(statement: ast.stmt) -> bool:
    """True of `solution = cache(solution)`, but not of `solution = solution(1, 2)`."""
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Call):
        called = statement.value.func
        if getattr(called, "id", getattr(called, "attr", None)) == CALL.function:
            return False
    return CALL.function in bound_names(statement)


def is_alias(statement: ast.stmt, functions: set[str]) -> bool:
    """`first_try = solution` calls nothing, and a later `solution` may need it."""
    if not isinstance(statement, ast.Assign) or not isinstance(statement.value, ast.Name):
        return False
    return statement.value.id in functions


def without_harness(body: list[ast.stmt]) -> list[ast.stmt]:
    kept = []
    harness = {CALL.function} | harness_functions(body, {CALL.function})
    functions = set(harness)
    for statement in body:
        if isinstance(statement, DEFINITIONS + IMPORTS) or defines_solution(statement):
            kept.append(statement)
        elif is_alias(statement, functions):
            functions |= bound_names(statement)
            harness |= bound_names(statement)
            kept.append(statement)
        elif is_harness(statement, harness):
            harness |= bound_names(statement)
        elif not only_reports(statement):
            harness -= bound_names(statement)
            kept.append(statement)
    return kept


def imported_modules(tree: ast.Module) -> list[str]:
    nodes = list(ast.walk(tree))
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    return names + [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]


def compiled_solution(name: str, rewrite: ast.NodeTransformer | None = None) -> CodeType:
    with open(beside(name), encoding="utf-8") as file:
        source = file.read()
    compile(source, name, "exec", dont_inherit=True)  # some errors show only past the parser
    tree = ast.parse(source, name)
    if not CALL.is_program:
        tree.body = without_harness(tree.body)
    refuse_python_2(tree, name)
    follow_moved_names(tree)
    flags = 0
    if CALL.supplies_imports:
        futures = sum(getattr(node, "module", "") == "__future__" for node in tree.body)
        tree.body[futures:futures] = judges_imports(tree)
        flags = __future__.annotations.compiler_flag  # so that `List[int]` needs no import
    if rewrite:
        tree = ast.fix_missing_locations(rewrite.visit(tree))
    code: CodeType = compile(tree, name, "exec", flags, dont_inherit=True)
    return code


def largest_cached_integer() -> int:
    """Each larger one is made anew, which puts a bend in a curve of counts."""
    largest = 0
    while not IS_PYPY and largest + 1 is largest + 1:  # there, equal integers are one
        largest += 1
    return largest


def main() -> int:
    warnings.simplefilter("ignore")
    name = sys.argv[1]
    try:
        code = compiled_solution(name)
    except SyntaxError as error:
        *place, message = traceback.format_exception_only(type(error), error)
        print(f"{name}:{error.lineno}: {message}", *place[1:], sep="", file=sys.stderr)
        return 1
    with open(COMPILED_FILE, "wb") as compiled:
        marshal.dump(code, compiled)
    with open(name, encoding="utf-8") as file, open(IMPORTS_FILE, "w", encoding="utf-8") as imports:
        imports.write(" ".join(imported_modules(ast.parse(file.read()))))
    with open("cached_integers", "w", encoding="utf-8") as file:
        print(largest_cached_integer(), file=file)
    # Compiling the driver at every start would take seconds under callgrind.
    for part in ("answer", "conversion", "driver", "program", "program_driver", "protocol"):
        module = f"ordo_{part}"
        py_compile.compile(f"{module}.py", f"{module}.pyc", doraise=True)
        os.remove(f"{module}.py")
    return 0


if __name__ == "__main__":
    sys.exit(main())
