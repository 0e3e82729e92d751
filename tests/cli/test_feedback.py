"""What the file's own counters lead `check` and the search to."""

import json

from support import OrdoTest

RULES = ["--given", "1 <= len(a) <= 1000; 1 <= a[i] <= 10^6"]
TOTAL = "def solution(a):\n    return sum(a)\n"
# No draw meets this number, and no case of the suite holds it.
SPECIAL = ("def solution(a):\n    if len(a) > 1 and a[1] == 73519:\n        return 0\n"
           "    return sum(a)\n")


class GuidedCheckTest(OrdoTest):
    def check(self, *arguments, status=0):
        return self.ordo_json("check", *arguments, *RULES, status=status)["targets"]

    def test_a_branch_of_either_file_leads_to_the_difference(self):
        self.write("total.py", TOTAL)
        self.write("special.py", SPECIAL)
        for own, reference in [("special.py", "total.py"), ("total.py", "special.py")]:
            found = self.check(own, "--reference", reference, "--full", status=1)[0]
            self.assertEqual((found["status"], found["counterexample"]),
                             ("wrong", {"a": [1, 73519]}))
        both = self.check("total.py", "special.py", "--full", status=1)
        self.assertEqual([each["status"] for each in both], ["disagree"] * 2)

    def test_a_case_that_reached_a_new_line_is_grown_past_a_bound(self):
        counting = "def solution(a):\n    seen = 0\n    for item in a:\n" \
                   "        if item == 73519:\n            seen += 1\n    return seen"
        self.write("right.py", counting + "\n")
        self.write("wraps.py", counting + " % 2**8\n")
        found = self.check("wraps.py", "--reference", "right.py", "--full", status=1)[0]
        self.assertEqual((found["expected"] % 256, found["status"]), (found["got"], "wrong"))

    def test_without_a_reference_it_shows_dead_lines_and_three_answers(self):
        self.write("a.py", "def solution(a):\n    if not a:\n        total = 0\n"
                           "        return total\n    return sum(a)\n")
        [found] = self.check("a.py", "--quick")
        self.assertEqual((found["status"], found["unreached_lines"]), ("unchecked", [3, 4]))
        self.assertEqual(len({json.dumps(case) for case in found["edge_cases"]}), 3)
        for case in found["edge_cases"]:
            self.assertLessEqual(len(case["args"]["a"]), 4)
            self.assertEqual(case["got"], sum(case["args"]["a"]))
        self.assertIn("reached: 3-4\n", self.ordo("check", "a.py", *RULES, "--quick").stdout)

    def test_the_stub_of_init_is_no_solution_and_becomes_the_reference(self):
        self.write("first.py", "def solution(a):\n    return a[0]\n")
        stub = self.folder / self.ordo_json("init", "first.py", *RULES)["stub"]
        self.assertEqual(len(self.ordo_json("check", ".", "--quick")["targets"]), 1)
        stub.write_text(stub.read_text().replace("raise NotImplementedError", "return max(a)"))
        manifest = self.folder / "ordo.yaml"
        manifest.write_text(manifest.read_text().replace("# reference:", "reference:"))
        found = self.ordo_json("check", ".", "--quick", status=1)["targets"]
        self.assertEqual(found[0]["status"], "wrong")


class FoundPatternTest(OrdoTest):
    def test_a_loop_behind_a_literal_is_counted_and_its_input_can_be_made_again(self):
        self.write("a.c", "#include <stddef.h>\n"
                          "int solution(int a[], size_t a_len) {\n    volatile int pairs = 0;\n"
                          "    for (size_t i = 0; i < a_len; i++)\n"
                          "        for (size_t k = 0; k < i && a[k] == 73519; k++)\n"
                          "            pairs++;\n    return pairs;\n}\n")
        found = self.ordo_json("verify", "a.c", *RULES, "--quick")
        self.assertEqual(found["growth"], "n²")
        made = self.ordo("gen", "a.c", *RULES, "--size", "n=4", "--pattern", found["worst_pattern"])
        self.assertEqual(json.loads(made.stdout)["a"], [73519] * 4)
