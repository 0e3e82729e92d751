#!/usr/bin/env python3
"""Times `ordo FILE` beside an older build, each with an empty cache, and prints a Markdown table.
A README beside a file is its statement.

Run it on an idle machine. It exits 1 where a geometric mean misses its bar.

    tests/evaluation/speed/compare.py ../old/build/ordo a/Solution.py b/Solution.java
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
FIRST_ROW_BAR = 3
WHOLE_BAR = 1.5
GAVE_ANSWERS = (0, 1, 3)


class Seconds(NamedTuple):
    first_row: float
    whole: float


def time_from_cold(program: Path, solution: Path) -> Seconds:
    with tempfile.TemporaryDirectory() as folder:
        statements = sorted(solution.parent.glob("README*.md"))[:1]
        command = [str(program), str(solution), *(f"--given={path}" for path in statements)]
        start = time.monotonic()
        # stdbuf: an older build may hold its rows back from a pipe.
        with subprocess.Popen(["stdbuf", "-oL", *command], cwd=folder, text=True,
                              env=os.environ | {"XDG_CACHE_HOME": f"{folder}/cache"},
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            rows = [time.monotonic() - start for line in process.stdout or ()
                    if line.startswith("  limit ")]
        if process.returncode not in GAVE_ANSWERS or not rows:
            sys.exit(f"{program} {solution} exited {process.returncode}, "
                     f"with {len(rows)} limit rows")
        return Seconds(rows[0], time.monotonic() - start)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("old", type=Path)
    parser.add_argument("solutions", type=Path, nargs="+")
    parser.add_argument("--new", type=Path, default=ROOT / "build" / "ordo")
    options = parser.parse_args()
    print("| file | first limit row, s | whole, s |\n|---|--:|--:|")
    pairs = []
    for solution in options.solutions:
        old, new = (time_from_cold(program.resolve(), solution.resolve())
                    for program in (options.old, options.new))
        pairs.append((old, new))
        print(f"| {solution.parent.name}/{solution.name} "
              f"| {old.first_row:.1f} → {new.first_row:.1f} "
              f"| {old.whole:.1f} → {new.whole:.1f} |", flush=True)
    first_row = geometric_mean(old.first_row / new.first_row for old, new in pairs)
    whole = geometric_mean(old.whole / new.whole for old, new in pairs)
    print(f"| times sooner | {first_row:.2f} | {whole:.2f} |")
    return int(first_row < FIRST_ROW_BAR or whole < WHOLE_BAR)


if __name__ == "__main__":
    sys.exit(main())
