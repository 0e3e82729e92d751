"""A failure on a case that is unlike every example of a statement is only suspect."""

from support import OrdoTest

STATEMENT = """Return the item in place k.

Constraints

- 1 <= a.length <= 30
- 1 <= a[i] <= 1000
- 0 <= k <= 29

Examples

| a | k | result |
|---|---|---|
| [70, 5, 900, 5] | 2 | 900 |
| [8, 3] | 0 | 8 |
"""

RANGES = """Add the width to the number of items.

Constraints

- 1 <= a.length <= 30
- 1 <= a[i] <= 1000
- 0 <= low <= high <= 50

Examples

| a | low | high | result |
|---|---|---|---|
| [70, 5, 900, 6] | 2 | 4 | 6 |
| [8, 3, 9] | 0 | 1 | 4 |
"""


class InvariantTest(OrdoTest):
    def check(self, body, status):
        self.write("statement.md", STATEMENT)
        self.write("item.py", f"def solution(a, k):\n    return {body}\n")
        return self.ordo_json("check", "item.py", "--given", "statement.md", "--quick",
                              status=status)["targets"][0]

    def test_an_index_past_the_end_is_only_suspect(self):
        target = self.check("a[k]", status=3)
        self.assertEqual((target["status"], target["suspected"]), ("suspect", "crash"))

    def test_examples_tighten_no_stated_rule_and_add_none_to_leetcodes(self):
        self.write("right.py", "def solution(a, low, high):\n    return len(a) + high - low\n")
        self.write("rules.md", RANGES)
        for judge, body in (("programmers", "len(a) + max(high - low, 1)"),
                            ("leetcode", "len(set(a)) + high - low")):
            with self.subTest(judge):
                self.write("mine.py", f"def solution(a, low, high):\n    return {body}\n")
                self.ordo_json("check", "mine.py", "--reference", "right.py", "--given", "rules.md",
                               "--judge", judge, "--quick", status=1)

    def test_a_wrong_answer_is_found_behind_cases_that_crash_the_reference_too(self):
        self.write("right.py", "def solution(a):\n    return a[2] + max(a)\n")
        self.write("mine.py", "def solution(a):\n    return a[2] + max(a[:6])\n")
        target = self.ordo_json("check", "mine.py", "--reference", "right.py", "--quick", "--given",
                                "1 <= len(a) <= 30; 1 <= a[i] <= 99", status=1)["targets"][0]
        self.assertEqual([target["status"], len(target["counterexample"]["a"])], ["wrong", 7])

    def test_beside_an_unread_rule_the_case_shown_is_an_example_with_one_change(self):
        self.write("statement.md", STATEMENT.replace("- 0 <= k", "- a is a lucky list.\n- 0 <= k"))
        self.write("right.py", "def solution(a, k):\n    return a[k]\n")
        self.write("mine.py", "def solution(a, k):\n    return a[k] if k != 3 else 0\n")
        target = self.ordo_json("check", "mine.py", "--reference", "right.py", "--quick",
                                "--given", "statement.md", status=3)["targets"][0]
        self.assertEqual(target["counterexample"], {"a": [70, 5, 900, 5], "k": 3})

    def test_a_crash_on_a_case_like_the_examples_is_found_behind_it(self):
        target = self.check("a[k + 1] * 0 + a[k]", status=1)
        case = target["counterexample"]
        self.assertEqual((target["status"], case["k"]), ("crash", len(case["a"]) - 1))
