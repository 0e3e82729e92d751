"""Checks the rules of the source tree.

1. A folder includes only folders after it in CMakeLists.txt's ORDO_FOLDERS.
2. Outside the folders that define problems, no code names one. Comments may, and so may the
   example command lines in cli/.
3. Outside bench/languages/, no code names a language or a runtime, or looks at a lexicon. Comments
   and example command lines may, and so may a sentence that lists several languages.
4. No files use each other in a circle: by an include, by a function that one of them defines, or,
   among drivers, by an import or a class. NAME.c and NAME.h count as one file.
5. study/ writes the journal, and but for doctor/ includes none of the folders that read it.
6. Only cli/ prints or exits, but for code that runs in a child, and the last words of a broken
   build. Nothing starts a shell or sets the locale.
7. No two types share a name, but in drivers and variants.
"""

import graphlib
import os
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Iterator, Optional

PROBLEM_FOLDERS = {"gen", "variants"}
LANGUAGES = Path("bench/languages")
READERS = {"findings", "plots", "report"}
MAY_PRINT = ("cli/", "bench/worker/native/", "base/keeper.c", "base/forked.c",
             "variants/built_in.c")
C_LIKE = {".c", ".h", ".cpp", ".hpp", ".java", ".js", ".ts"}

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')
STRING = r'"(?:\\.|[^"\\\n])*"'
STRING_OR_COMMENT = re.compile(STRING + r"|'(?:\\.|[^'\\\n])*'|//[^\n]*|/\*.*?\*/", re.DOTALL)
EXAMPLES = re.compile(r"\b\w*examples\b[^{;]*\{(?:" + STRING + r'|[^}"])*\}', re.IGNORECASE)
DEFINITION = re.compile(r"^(?!static\b|typedef\b)\w[^;{}()=]*?\b(\w+)\([^;{}]*\) *\{", re.MULTILINE)
CALLED = r"(?=\()"
IMPORT = re.compile(r"""require\(["']\./([\w.]+)["']\)|^\s*(?:from|import) (\w+)""", re.MULTILINE)
PRINTS = {"printf", "vprintf", "dprintf", "puts", "putchar", "perror", "exit", "_exit"}
NEVER = {"system", "popen", "setlocale"}
TYPEDEF = re.compile(r"^typedef (?:[^;{]*\{(?:[^\n]*|.*?\n)\}|[^;{(]*?) \**(\w+);"
                     r"|^typedef [^;{(]*\(\*(\w+)\)",
                     re.MULTILINE | re.DOTALL)
ROW_NAME = re.compile(r'^ *\.(?:id|title|name) = "([^"]{3,})"', re.MULTILINE)


def only_newlines(match: "re.Match[str]") -> str:
    return "\n" * match[0].count("\n")


def code_of(path: Path, folder: str) -> str:
    """The file's text less what may name a problem, with its lines where they were."""
    text = path.read_text(encoding="utf-8", errors="replace")
    if path.suffix not in C_LIKE:
        return text
    text = STRING_OR_COMMENT.sub(lambda m: only_newlines(m) if m[0][0] == "/" else m[0], text)
    return EXAMPLES.sub(only_newlines, text) if folder == "cli" else text


def included(root: Path, path: Path, line: str) -> Optional[Path]:
    """What the line includes, from the root."""
    match = INCLUDE.match(line)
    if match is None:
        return None
    beside = path.parent / match[2]
    target = beside if match[1] == '"' and beside.exists() else root / match[2]
    return Path(os.path.relpath(target, root))


def names_in(code: str, before: str = "") -> set[str]:
    """Not those of members."""
    return set(re.findall(r"(?<![\w.])(?<!->)\w+" + before, STRING_OR_COMMENT.sub(" ", code)))


def add_calls(codes: dict[Path, str], uses: dict[Path, set[Path]]) -> None:
    """Where files share a header, their includes do not show who needs whom."""
    sources = [path for path, _ in own_c(codes) if path.suffix == ".c"]
    homes = {name: path for path in sources for name in DEFINITION.findall(codes[path])}
    for path in sources:
        file = path.with_suffix("")
        defined = set(DEFINITION.findall(codes[path]))
        uses[file] -= {used for used in uses[file]
                       if defined & names_in(codes.get(used.with_suffix(".h"), ""), CALLED)}
        own = defined | set(DEFINITION.findall(codes[path].replace("static ", "")))
        for name in (names_in(codes[path], CALLED) & homes.keys()) - own:
            uses[file].add(homes[name].with_suffix(""))


def add_imports(codes: dict[Path, str], uses: dict[Path, set[Path]]) -> None:
    drivers = [path for path in codes if path.suffix in (".js", ".py", ".java")]
    for path in drivers:
        names = {Path(each[0] or each[1]).stem for each in IMPORT.findall(codes[path])}
        if path.suffix == ".java":
            names = names_in(codes[path])
        uses[path.with_suffix("")] |= {each.with_suffix("") for each in drivers
                                       if each.parent == path.parent and each.stem in names}


def language_faults(codes: dict[Path, str]) -> Iterator[str]:
    inside = {path for path in codes if LANGUAGES in path.parents}
    names = {name.lower() for path in inside for name in ROW_NAME.findall(codes[path])}
    if not names:
        yield f"found no language under {LANGUAGES}/"
        return
    # In C code these two are a tree's node and an increment, so they count only as whole strings.
    either = "|".join(map(re.escape, sorted(names - {"node", "c++"}, key=len, reverse=True)))
    naming = re.compile(rf'(?<![a-z])(?i:{either})(?![a-z])|"node"|"c\+\+"|C\+\+|\bLEXICON_\w+')
    for path in sorted(codes.keys() - inside):
        for number, line in enumerate(codes[path].split("\n"), start=1):
            named = naming.findall(line)
            titles = {name for name in named if re.match("[A-Z][a-z+]", name)}
            if named and len(titles) + bool(re.search(r"\bC(?![\w+])", line, re.ASCII)) < 2:
                yield f"{path}:{number}: names the language {named[0]}"


def own_c(codes: dict[Path, str]) -> Iterator[tuple[Path, str]]:
    return ((path, code) for path, code in codes.items()
            if path.suffix in (".c", ".h", ".cpp") and "driver" not in path.parts)


def call_faults(codes: dict[Path, str]) -> Iterator[str]:
    for path, code in own_c(codes):
        may_print = str(path).startswith(MAY_PRINT)
        for name in sorted(names_in(code, CALLED) & (NEVER if may_print else NEVER | PRINTS)):
            yield f"{path}: may not call {name}"
        if not may_print and names_in(code) & {"stdout", "stderr"}:
            yield f"{path}: may not print"


def type_faults(codes: dict[Path, str]) -> Iterator[str]:
    homes: dict[str, Path] = {}
    for path, code in own_c(codes):
        for name in ("".join(match) for match in TYPEDEF.findall(code)):
            if path.parts[0] != "variants" and homes.setdefault(name, path) != path:
                yield f"{path}: the type {name} is also one of {homes[name]}"


def circles(uses: dict[Path, set[Path]]) -> Iterator[str]:
    """Takes one link out of each circle that it names, until none is left."""
    while True:
        try:
            graph = {file: sorted(uses[file] - {file}) for file in uses}
            graphlib.TopologicalSorter(graph).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            uses[circle[0]].remove(circle[1])
            yield "a circle of files: " + " -> ".join(map(str, circle))


def faults(root: Path) -> Iterator[str]:
    listed = re.search(r"set\(ORDO_FOLDERS ([^)]+)\)", (root / "CMakeLists.txt").read_text("utf-8"))
    problems = sorted(path.name for path in (root / "variants").iterdir() if path.is_dir())
    if listed is None or not problems:
        yield "found no ORDO_FOLDERS in CMakeLists.txt, or no problem under variants/"
        return
    order = listed[1].split()
    problem_name = re.compile(f"(?<![a-z])({'|'.join(problems)})(?![a-z])", re.IGNORECASE)
    uses: dict[Path, set[Path]] = defaultdict(set)
    codes: dict[Path, str] = {}
    for rank, folder in enumerate(order):
        for path in sorted((root / folder).rglob("*")):
            if not path.is_file() or "__pycache__" in path.parts:
                continue
            file = path.relative_to(root).with_suffix("")
            code = codes[path.relative_to(root)] = code_of(path, folder)
            for number, line in enumerate(code.split("\n"), start=1):
                place = f"{path.relative_to(root)}:{number}"
                used = included(root, path, line)
                is_step = folder == "study" and "doctor" not in file.parts
                barred = {*order[:rank], *(READERS if is_step else ())}
                if used and used.parts[0] in barred:
                    yield f"{place}: {folder}/ may not include {used.parts[0]}/"
                elif used:
                    uses[file].add(used.with_suffix(""))
                named = problem_name.search(line)
                if named and folder not in PROBLEM_FOLDERS:
                    yield f"{place}: names the problem {named[1]}"
    yield from language_faults(codes)
    yield from call_faults(codes)
    yield from type_faults(codes)
    add_calls(codes, uses)
    add_imports(codes, uses)
    yield from circles(uses)


def main() -> int:
    found = list(faults(Path(sys.argv[1])))
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
