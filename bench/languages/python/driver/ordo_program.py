"""The user's compiled file: loading it, and telling what it raised."""

from __future__ import annotations

import builtins
import gc
import marshal
import os
import sys

from ordo_conversion import adopt, supply_classes

TYPE_CHECKING = False  # importing `typing` would take seconds under callgrind
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Any, Callable

COMPILED_FILE = "solution.marshal"
IMPORTS_FILE = "imports"
MAX_SHOWN = 200

IS_PYPY = sys.implementation.name == "pypy"
freeze_heap = getattr(gc, "freeze", int)  # PyPy's collector has no such step


def beside(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), name)


def exit_status(end: SystemExit) -> int:
    return int(end.code) if isinstance(end.code, int) else int(end.code is not None)


class Call:
    """What is to be called, as python/builder.c wrote it."""

    def __init__(self) -> None:
        with open(beside("call"), encoding="utf-8") as file:
            self.owner, self.function, depth, *flags = file.read().split("\n")
        self.recursion_limit = int(depth)
        (self.limits_digits, self.answers_first, self.supplies_imports, self.is_program,
         self.has_own_modules) = (each == "1" for each in flags)


class InstalledPackages:
    """Python starts without `site`, whose hooks can make every fork several times slower.

    As the last finder, this loads it when an import is about to fail.
    """

    def __init__(self) -> None:
        self.is_loaded = False

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if self.is_loaded:
            return None
        self.is_loaded = True
        import site
        from importlib.util import find_spec

        site.main()
        return find_spec(name)


def allow_recursion(limit: int) -> None:
    sys.setrecursionlimit(limit)
    # Whatever that limit, these stop lru_cache's C code a few thousand calls deep. Without it,
    # functools takes the same written in Python.
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        delattr(__import__("_functools"), "_lru_cache_wrapper")


class Program:
    def __init__(self, path: str, users_folder: str) -> None:
        self.path = path
        self.call = Call()
        with open(beside(COMPILED_FILE), "rb") as file:
            self.code = marshal.load(file)
        # Last, so that a neighbour called heapq.py does not hide the real one.
        sys.path.append(users_folder)
        sys.meta_path.append(InstalledPackages())
        if not self.call.limits_digits:
            getattr(sys, "set_int_max_str_digits", int)(0)
        if self.call.supplies_imports:
            supply_classes()
        if self.call.recursion_limit:
            allow_recursion(self.call.recursion_limit)
        vars(builtins).update(exit=sys.exit, quit=sys.exit)  # `site` would define them

    def load(self, is_rehearsal: bool = False) -> Callable[..., object]:
        """Runs the file's top level, and gives the function to call.

        A rehearsal gets a copy of the code, since Python tunes code to the objects that it meets.
        """
        module = type(sys)("ordo_solution")
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        exec(marshal.loads(marshal.dumps(self.code)) if is_rehearsal else self.code, vars(module))
        owner = getattr(module, self.call.owner) if self.call.owner else module
        function: Callable[..., object] = getattr(owner, self.call.function)
        function = adopt(vars(module), function)
        if not self.call.owner:
            return function
        undecorated = getattr(function, "__wrapped__", function)
        if undecorated.__code__.co_varnames[:1] == ("self",):
            return lambda *arguments: function(owner(), *arguments)
        return function

    def describe(self, error: BaseException) -> tuple[str, int]:
        """Such as "IndexError: list index out of range", or an exit's status; and its line."""
        line = 0
        step = error.__traceback__
        while step is not None:
            if step.tb_frame.f_code.co_filename == self.code.co_filename:
                line = step.tb_lineno or line
            step = step.tb_next
        if isinstance(error, SystemExit):
            return str(exit_status(error)), line
        message = str(error)[:MAX_SHOWN]
        return f"{type(error).__name__}{': ' if message else ''}{message}", line
