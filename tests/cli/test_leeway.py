"""An answer that a statement may accept is suspect, never wrong."""

from support import OrdoTest

REST = """

Constraints

- 1 <= a.length <= 30
- 1 <= a[i] <= 1000

Examples

| a | result |
|---|---|
| [8, 3, 2] | [2, 8] |
| [70, 5, 900, 6] | [6, 70, 900] |
"""
EVENS = "[x for x in a if x % 2 == 0]"


class LeewayTest(OrdoTest):
    def check(self, task, body, *flags, status):
        self.write("README_EN.md", task + REST)
        self.write("evens.py", f"def solution(a):\n    return {body}\n")
        target = self.ordo_json("check", "evens.py", "--quick", *flags, status=status)["targets"][0]
        return target["status"], target.get("leeway")

    def test_another_order_is_suspect_where_none_is_fixed(self):
        self.assertEqual(self.check("- Sorting\n\nReturn the even items.", EVENS, status=3),
                         ("suspect", "order"))

    def test_another_order_is_right_where_all_of_a_kind_are_asked_for(self):
        self.assertEqual(self.check("Return all the even items.", EVENS, status=0)[1], None)
        self.assertEqual(self.check("Return all the even items, sorted.", EVENS, status=1),
                         ("wrong", None))

    def test_another_arrangement_is_suspect_where_one_with_a_property_is_asked_for(self):
        self.assertEqual(self.check("Rearrange a such that no odd item is left.", EVENS, status=3),
                         ("suspect", "several"))

    def test_solve_counts_no_example_as_missed_where_any_answer_is_accepted(self):
        self.check("Of the even items, return any one.", EVENS, status=None)
        told = self.ordo("solve", "evens.py").stderr
        self.assertIn("Not checked, as the statement gives no one right answer", told)
        self.assertNotIn("Right on", told)

    def test_an_answer_past_64_bits_is_no_fault_where_the_judge_promises_none(self):
        self.write("bits.py", "class Solution:\n    def value(self, bits: list[int]) -> int:\n"
                              "        return int(''.join(map(str, bits)), 2)\n")
        self.ordo("explain", "bits.py", "--quick", "--format", "svg", "--given",
                  "1 <= len(bits) <= 1000; 0 <= bits[i] <= 1", status=3)

    def test_another_order_is_wrong_where_the_statement_or_the_user_fixes_one(self):
        for task, *flags in (["Return the even items, sorted."], ["짝수를 오름차순으로 담으세요."],
                             ["Return the even items.", "--accept", "exact"]):
            self.assertEqual(self.check(task, EVENS, *flags, status=1), ("wrong", None))

    def test_a_wrong_answer_is_found_behind_another_order(self):
        self.assertEqual(self.check("Return the even items.", EVENS + "[:2]", status=1),
                         ("wrong", None))

    def test_one_of_several_answers_is_suspect_also_against_a_reference(self):
        self.write("trusted.py", f"def solution(a):\n    return sorted({EVENS})\n")
        task = "Return some even items. Fewer are also accepted."
        self.assertEqual(self.check(task, EVENS + "[:1]", "--reference", "trusted.py", status=3),
                         ("suspect", "several"))

    def test_a_measure_of_any_such_thing_is_one_of_several_answers_unless_it_is_the_best(self):
        self.write("trusted.py", f"def solution(a):\n    return sorted({EVENS})\n")
        for task, status, found in (
                ("Return the items of any such part.", 3, ("suspect", "several")),
                ("Return the largest of any such parts.", 1, ("wrong", None))):
            self.assertEqual(self.check(task, EVENS + "[:1]", "--reference", "trusted.py",
                                        status=status), found)

    def test_solve_calls_another_order_suspect_too(self):
        self.write("evens.py", f"def solution(a):\n    return {EVENS}\n")
        for task, status, word in (("Return the even items.", 3, "suspect"),
                                   ("For each kind of even item, return one.", 3, "suspect"),
                                   ("For each item, keep it if it is even.", 1, "wrong"),
                                   ("Return the even items, sorted.", 1, "wrong")):
            self.write("README_EN.md", task + REST)
            cases = self.ordo_json("solve", "evens.py", status=status)["cases"]
            self.assertEqual(cases[0]["status"], word)

    def test_a_file_for_python_2_or_for_a_judges_object_is_refused_and_no_crash(self):
        self.write("README_EN.md", "Return the even items." + REST)
        self.write("old.py", "def solution(a):\n    return [a[i] for i in xrange(2)]\n")
        self.assertIn("only Python 2 has xrange", self.ordo("check", "old.py", status=2).stderr)
        self.write("old.py", "from itertools import chain, izip as zip\n"
                   "def solution(a):\n    return a\n")
        self.assertIn("only Python 2 has izip", self.ordo("check", "old.py", status=2).stderr)
        for body, feature in (("return [a[len(a) / 2]]", "a whole number from /"),
                              ("return [operator.div(a[0], 1)]", "operator.div"),
                              ("b = map(abs, a); b.sort(); return b", "a list from map"),
                              ("self.up = range(3); self.up[0] = 1", "a list from range"),
                              ("h = a[0] / 2; return [h]", "a whole number from /"),
                              ("a.sort(lambda x, y: x - y); return a", "a sort by comparison"),
                              ("d = {0: 1}\n        for k, v in d.items(): d[k + 1] = v",
                               "a list from items")):
            self.write("old.py",
                       f"class Solution(object):\n    def evens(self, a):\n        {body}\n")
            self.assertIn(f"only Python 2 has {feature}",
                          self.ordo("check", "old.py", status=2).stderr)
        for half in ("int(x / 2)", "x / 2.0"):
            self.write("either.py", "class Solution(object):\n    def evens(self, a):\n"
                       f"        return sorted(x for x in a if int({half}) * 2 == x)\n")
            self.ordo("solve", "either.py")
        self.write("helper.py", "class Box(object):\n    pass\ndef solution(a):\n"
                   "    return sorted(x for x in a if x / 2 == x // 2)\n")
        self.ordo("solve", "helper.py")
        self.write("spans.py", 'def solution(a):\n    """\n    :type a: List[Span]\n    """\n'
                   "    return [each.start for each in a]\n")
        self.assertIn("a Span", self.ordo("check", "spans.py", status=2).stderr)
        self.write("both.py", "xrange = range\ndef solution(a):\n"
                   f"    return sorted({EVENS}) + [0 for _ in xrange(0)]\n")
        self.ordo("solve", "both.py")
        self.write("peek.py", 'class Peek:\n    def __init__(self, source):\n        """\n'
                   '        :type source: Stream\n        """\n        self.source = source\n\n'
                   "    def next(self):\n        return self.source.next()\n")
        self.assertIn("a Stream", self.ordo("check", "peek.py", status=2).stderr)

    def test_equal_items_in_an_increasing_array_are_only_suspect(self):
        self.write("gaps.py", "def solution(a):\n"
                   "    return sum(6 // (y - x) for x, y in zip(a, a[1:]))\n")
        for order, status, word in ("increasing", 3, "suspect"), ("non-decreasing", 1, "crash"):
            self.write("README_EN.md", "Sum the steps.\n\nConstraints\n\n- 1 <= a.length <= 30\n"
                       f"- 1 <= a[i] <= 1000\n- a is sorted in {order} order.\n\n"
                       "Examples\n\n| a | result |\n|---|---|\n| [1, 3] | 3 |\n")
            found = self.ordo_json("check", "gaps.py", "--quick", status=status)
            self.assertEqual(found["targets"][0]["status"], word)

    def test_a_grid_of_strings_takes_both_its_sides_from_the_examples(self):
        self.write("last.py", "def solution(m, n, board):\n    return board[m - 1][n - 1]\n")
        self.write("README_EN.md", "Name the last cell.\n\nConstraints\n\n- 1 <= m, n <= 30\n\n"
                   "Examples\n\n| m | n | board | result |\n|---|---|---|---|\n"
                   '| 3 | 2 | ["ab", "cd", "ef"] | "f" |\n| 2 | 4 | ["abcd", "efgh"] | "h" |\n')
        self.assertIn("len(board[i]) = n", self.ordo("list", "last.py").stdout)

    def test_a_tie_that_the_statement_breaks_leaves_one_answer(self):
        task = "Return even items. If there are multiple answers, return the longest."
        self.assertEqual(self.check(task, EVENS + "[:1]", status=1), ("wrong", None))

    def test_a_circular_list_is_passed_as_a_ring(self):
        self.write("ring.md", "Walk round a circular linked list." + REST)
        self.write("ring.py", "class Solution:\n    def walk(self, a: ListNode) -> List[int]:\n"
                   "        return [a.next.val]\n")
        result = self.ordo("solve", "ring.py", "-", "--given", "ring.md", stdin="[4]\n[4, 6]\n")
        self.assertEqual(result.stdout, "[4]\n[6]\n")
