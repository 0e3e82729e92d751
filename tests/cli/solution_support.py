"""What the tests of users' solution files share."""

from support import ROOT, OrdoTest

EXAMPLES = ROOT / "docs" / "examples"
SAMPLES = ROOT / "tests" / "data" / "solutions"

PUZZLE_CASE = "[1, 6, 2], [3, 1, 5], 21\n"  # its answer is 3

GENERATED = {
    "crane": "--pattern chains --size n=8,m=%d",
    "cards": "--pattern no_free_pairs --size n=%d",
    "puzzle": "--size n=%d",
}

# A puzzle solution in each language, with its statements on line 3.
TEMPLATES = {
    "c": "#include <stdio.h>\n"
    "int solution(int diffs[], size_t n, int times[], size_t m, long long limit) {\n%s\n}\n",
    "cpp": "#include <vector>\n"
    "int solution(std::vector<int> diffs, std::vector<int> times, long long limit) {\n%s\n}\n",
    "java": "class Solution {\nObject solution(int[] diffs, int[] times, long limit) {\n%s\n}}\n",
    "py": "import os, sys\ndef solution(diffs, times, limit):\n    %s\n",
    "js": "\nfunction solution(diffs, times, limit) {\n%s\n}\n",
}


class SolutionTest(OrdoTest):
    def puzzle_file(self, extension, statements, name="my"):
        self.write(f"{name}.{extension}", TEMPLATES[extension] % statements)
        return f"{name}.{extension}"

    def solve(self, path, *flags, stdin=PUZZLE_CASE, **options):
        return self.ordo("solve", path, "-", *flags, stdin=stdin, **options)

    def assert_right(self, path, problem):
        """On three cases in one process, so that state kept from one call spoils the next."""
        cases = "".join(
            self.ordo("gen", problem, *(GENERATED[problem] % size).split()).stdout
            for size in (24, 48, 36)
        )
        expected = self.solve(problem, stdin=cases).stdout
        self.assertGreater(len(set(expected.split())), 1)
        self.assertEqual(self.solve(path, stdin=cases).stdout, expected)
