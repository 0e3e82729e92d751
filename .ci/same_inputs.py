"""Checks that two builds of ordo generate the same bytes for every pattern of every problem."""

import json
import subprocess
import sys


def output(*command: str) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def main() -> int:
    first, second = sys.argv[1:]
    names = [problem["name"] for problem in json.loads(output(first, "list", "--json"))["problems"]]
    differing = [
        f"{name}, seed {seed}"
        for name in names
        for seed in ("1", "9007199254740993")
        if len({output(ordo, "gen", name, "--pattern=all", "--seed", seed)
                for ordo in (first, second)}) > 1
    ]
    print("Inputs differ: " + "; ".join(differing) if differing else "Inputs are the same.")
    return 1 if differing or not names else 0


if __name__ == "__main__":
    sys.exit(main())
