"""Prints the source files that a build folder compiles, NUL-separated, largest first."""

import json
import sys
from pathlib import Path


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    paths = {Path(command["file"]).resolve() for command in commands}
    ours = [path for path in paths if build not in path.parents and "/tests/data/" not in str(path)]
    for path in sorted(ours, key=lambda path: -path.stat().st_size):
        print(path, end="\0")


if __name__ == "__main__":
    main()
