"""Problems that are not built in: where they come from, and what `check` may say of them."""

import json

from support import OrdoTest

RULES = "1 <= len(heights) <= 300; 1 <= heights[i] <= 50"
PLAIN = """def solution(heights):
    return [sum(h < own for h in heights[:i]) for i, own in enumerate(heights)]
"""
COUNTING = """def solution(heights):
    seen, answer = [0] * 1002, []
    for own in heights:
        answer.append(sum(seen[:own]))
        seen[own] += 1
    return answer
"""
COUNTS_EQUALS = PLAIN.replace("h < own", "h <= own")
CRASHES = "def solution(heights):\n    return [heights[2]]\n"


class OwnProblemTest(OrdoTest):
    def setUp(self):
        super().setUp()
        for name, text in [("plain.py", PLAIN), ("counting.py", COUNTING),
                           ("equals.py", COUNTS_EQUALS), ("crashes.py", CRASHES)]:
            self.write(name, text)

    def check(self, *arguments, status=0):
        return self.ordo_json("check", *arguments, "--quick", status=status)["targets"]


class StatusTest(OwnProblemTest):
    def test_a_lone_file_is_unchecked_even_where_its_examples_are_right(self):
        [target] = self.check("plain.py", "--given", RULES, "--example", "[1, 3, 2] -> [0, 1, 1]")
        self.assertEqual((target["status"], target["examples"], target["compared"]),
                         ("unchecked", 1, 0))

    def test_a_missed_example_is_wrong_whatever_was_assumed(self):
        [target] = self.check("equals.py", "--example", "[2, 2] -> [0, 0]", status=1)
        self.assertEqual((target["status"], target["expected"], target["got"]),
                         ("wrong", [0, 0], [0, 1]))

    def test_peers_agree(self):
        targets = self.check("plain.py", "counting.py", "--given", RULES)
        self.assertEqual([target["status"] for target in targets], ["agree", "agree"])
        self.assertEqual(targets[0]["compared_with"], "counting.py")

    def test_peers_that_differ_share_a_shrunk_case_and_neither_is_blamed(self):
        plain, equals = self.check("plain.py", "equals.py", "--given", RULES, status=1)
        self.assertEqual((plain["status"], equals["status"]), ("disagree", "disagree"))
        self.assertEqual(plain["counterexample"], {"heights": [1, 1]})
        self.assertEqual((plain["got"], equals["got"]), ([0, 0], [0, 1]))

    def test_a_reference_tells_right_from_wrong(self):
        targets = self.check("counting.py", "equals.py", "--reference", "plain.py",
                             "--given", RULES, status=1)
        self.assertEqual([target["status"] for target in targets], ["ok", "wrong"])

    def test_a_reference_that_misses_an_example_is_refused(self):
        result = self.ordo("check", "plain.py", "--reference", "equals.py", "--given", RULES,
                           "--example", "[2, 2] -> [0, 0]", status=2)
        self.assertIn("equals.py cannot be trusted", result.stderr)

    def test_a_crash_is_only_suspect_while_a_rule_is_assumed(self):
        [sure] = self.check("crashes.py", "--given", RULES, status=1)
        [unsure] = self.check("crashes.py", "--example", "[5, 1, 4]", status=3)
        self.assertEqual((sure["status"], unsure["status"], unsure["suspected"]),
                         ("crash", "suspect", "crash"))
        result = self.ordo("check", "crashes.py", "--example", "[5, 1, 4]", "--quick", status=3)
        self.assertIn("assumed: ", result.stderr)
        self.assertIn("if this input is valid", result.stdout)

    def test_accept_decides_what_counts_as_the_same(self):
        self.write("two.py", "def up(heights):\n    return sorted(heights)\n\n\n"
                             "def down(heights):\n    return sorted(heights)[::-1]\n")
        both = ("two.py:up", "two.py:down", "--given", RULES)
        self.assertEqual(self.check(*both, status=1)[0]["status"], "disagree")
        self.assertEqual(self.check(*both, "--accept", "unordered")[0]["status"], "agree")
        self.assertIn("unordered", self.ordo("check", *both, "--accept", "any", status=2).stderr)


class SourceTest(OwnProblemTest):
    def problem(self, *arguments):
        return self.ordo_json("list", *arguments)["problem"]

    def test_edges_are_taken_for_a_tree_only_where_the_bounds_allow_no_more(self):
        self.write("ends.py", "def solution(n, edges):\n    return len(edges)\n")
        examples = ("--example", "3, [[0, 1], [1, 2]] -> 2",
                    "--example", "4, [[0, 2], [1, 3], [1, 2]] -> 3")
        for bound, guess in (("len(edges) <= 99", "edges is a tree on 0..n - 1"),
                             ("len(edges) <= 4950", "edges is a connected graph on 0..n - 1")):
            problem = self.problem("ends.py", "--given", f"2 <= n <= 100; {bound}", *examples)
            self.assertIn(guess, problem["assumed"])

    def test_the_first_source_that_applies_is_named(self):
        self.assertIn("--example", self.problem("plain.py", "--example", "[1, 2]")["source"])
        self.write("ordo.yaml", "given: 2 <= len(heights) <= 70\n")
        self.assertEqual(self.problem("plain.py")["source"], "ordo.yaml")
        problem = self.problem("plain.py", "--given", RULES)
        self.assertEqual(problem["source"], "--given")
        self.assertEqual(problem["args"], [{"name": "heights", "type": "int[]"}])
        self.assertEqual([(size["name"], size["min"], size["max"]) for size in problem["sizes"]],
                         [("n", 1, 300)])
        self.assertEqual((problem["assumed"], problem["unread"]), ([], []))

    def test_a_file_is_not_forced_into_a_built_in_problem_by_its_number_of_parameters(self):
        self.write("other.py", "def solution(a, b, c):\n    return a + b + c\n")
        result = self.ordo("check", "other.py", status=2)
        self.assertRegex(result.stderr, "(?s)is no puzzle solution.*--problem puzzle.*--example")
        self.assertEqual(self.problem("other.py", "--problem", "puzzle")["name"], "puzzle")

    def test_a_link_to_another_problem_rules_a_built_in_one_out(self):
        source = "def solution(diffs, times, limit):\n    return limit\n"
        self.write("own/my.py", source)
        self.assertEqual(self.problem("own/my.py")["name"], "puzzle")
        self.write("own/README.md", "https://leetcode.com/problems/last-bus/\n\nConstraints\n\n"
                   "- 1 <= limit <= 9\n\nExamples\n\n| diffs | times | limit | result |\n"
                   "|---|---|---|---|\n| [1] | [2] | 3 | 3 |\n")
        self.assertEqual(self.problem("own/my.py")["origin"], "LeetCode last-bus")

    def test_gen_gives_a_case_that_solve_answers(self):
        case = self.ordo("gen", "plain.py", "--given", RULES, "--size", "n=3",
                         "--pattern", "all_equal").stdout
        answer = self.ordo("solve", "equals.py", "-", "--given", RULES, stdin=case).stdout
        self.assertEqual(json.loads(answer), [0, 1, 2])


class FolderTest(OwnProblemTest):
    def folder_with(self, manifest):
        self.write("ranks/plain.py", PLAIN)
        self.write("ranks/counting.py", COUNTING)
        self.write("ranks/ordo.yaml", manifest)

    def test_mistakes_must_fail(self):
        self.folder_with(f"given: {RULES}\nreference: plain.py\n")
        self.write("ranks/mistakes/equals.py", COUNTS_EQUALS)
        self.assertEqual([(t["target"], t["status"]) for t in self.check("ranks")],
                         [("ranks/counting.py", "ok"), ("ranks/plain.py", "ok"),
                          ("ranks/mistakes/equals.py", "wrong")])
        self.write("ranks/mistakes/equals.py", PLAIN)
        self.assertIn("not caught", self.ordo("check", "ranks", "--quick", status=1).stdout)

    def test_a_bad_manifest_is_refused_with_its_line(self):
        for manifest, message in [
            ("title: x\ngivne: y\n", "ordo.yaml:2: unknown key 'givne'; did you mean 'given'"),
            ("limit: soon\n", "ordo.yaml:1: limit takes seconds"),
            ("memory: lots\n", "ordo.yaml:1: memory takes a size"),
            ("judge: topcoder\n", "ordo.yaml:1: there is no judge"),
            ("given: 1 <= len(heights) <= 9 # rows; heights[i] <= 5\n", "ordo.yaml:1: .*comment"),
            ("given:\n  - 1 <= len(heights) <= 9\n  - s in \". #\"\n", "ordo.yaml:3: .*comment"),
            ("title: Round #5\n", "ordo.yaml:1: YAML takes '#5' for a comment"),
            ("title: x\nstdin: n; n lines: x\n", "ordo.yaml:2: this is not YAML.*quotes"),
            ("title: x\ntitle: y\n", "ordo.yaml:2: 'title' is given twice"),
            ("given: rules.txt\n", "ordo.yaml:1: .*rules.txt"),
            ("given: |\n  1 <= len(heights) <= 9\n  1 <= height[i] <= 9\n", "ordo.yaml:3: "),
            (f"given: {RULES}\nnaive: plan.py\n", "ordo.yaml:2: .*did you mean 'plain.py'"),
            (f"given: {RULES}\nclaims:\n  plain.py: O(n^^2)\n", "ordo.yaml:3: "),
            (f"given: {RULES}\nreference: gone.py\n", "ordo.yaml:2: .*gone.py"),
        ]:
            with self.subTest(manifest):
                self.folder_with(manifest)
                self.assertRegex(self.ordo("check", "ranks", status=2).stderr, message)

    def test_a_flag_overrules_a_key(self):
        self.folder_with(f"given: {RULES}\nlimit: 3\n")
        problem = self.ordo_json("list", "ranks", "--given", "1 <= len(heights) <= 9")["problem"]
        self.assertEqual((problem["sizes"][0]["max"], problem["limit_seconds"]), (9, 3))
        self.assertEqual(self.ordo_json("list", "ranks", "--limit", 2)["problem"]["limit_seconds"],
                         2)

    def test_init_writes_the_same_problem_and_never_overwrites(self):
        flags = ("--given", "2 <= len(heights) <= 70", "--example", "[1, 3] -> [0, 1]",
                 "--limit", 2)
        before = self.ordo_json("list", "plain.py", *flags)["problem"]
        self.ordo("init", "plain.py", "counting.py", *flags)
        text = (self.folder / "ordo.yaml").read_text()
        self.assertIn(f"#   {before['assumed'][0]}\n", text)
        self.assertIn('\nnaive: "plain.py"\n', text)
        after = self.ordo_json("list", "plain.py")["problem"]
        for key in ["args", "sizes", "rules", "assumed", "examples", "limit_seconds"]:
            self.assertEqual(after[key], before[key], key)
        self.ordo("init", "plain.py", "--given", RULES, status=2)
        self.assertEqual((self.folder / "ordo.yaml").read_text(), text)

    def test_init_keeps_the_judge_and_how_each_limit_is_known(self):
        keys = ["judge", "limit_seconds", "limit_assumed", "memory_limit_bytes"]
        link = "https://www.acmicpc.net/problem/1\n"
        for head, expected, line in [
            (link, ["baekjoon", 10, True, None], "# limit: 10"),
            (link + "시간 제한 2초, 메모리 제한 65536K", ["baekjoon", 2, False, 64 << 20],
             "  time limit: 2 s"),
            (link + "시간 제한: 2초 (추가 시간 없음)", ["baekjoon", 2, False, None], "limit: 2"),
        ]:
            with self.subTest(head):
                self.write("statement.txt", f"{head}\n제한\n{RULES}\n")
                (self.folder / "ordo.yaml").unlink(missing_ok=True)
                self.ordo("init", "plain.py", "--given", "statement.txt")
                self.assertIn("\n" + line, (self.folder / "ordo.yaml").read_text())
                problem = self.ordo_json("list", "plain.py")["problem"]
                self.assertEqual([problem[key] for key in keys], expected)

    def test_a_quoted_example_is_a_string_unless_the_rules_make_it_a_number(self):
        for given, kind in [("", "string"), ("given: len(heights) <= 9 # digits", "string"),
                            ("given: 1 <= heights <= 99", "int")]:
            with self.subTest(given):
                self.write("ordo.yaml", f'example: "12"\n{given}\n')
                [argument] = self.ordo_json("list", "plain.py")["problem"]["args"]
                self.assertEqual(argument["type"], kind)

    def test_a_rule_that_init_could_not_read_still_casts_doubt(self):
        self.write("statement.txt", "제한사항\nheights의 길이는 1 이상 9 이하입니다.\n"
                   "heights의 원소는 1 이상 9 이하입니다.\n봉우리가 꼭 하나 있습니다.\n")
        self.ordo("init", "crashes.py", "--given", "statement.txt", "--example", "[1, 3, 2]")
        self.assertRegex((self.folder / "ordo.yaml").read_text(), "(?m)^#.*봉우리")
        self.assertEqual(self.check("crashes.py", status=3)[0]["status"], "suspect")

    def test_no_break_spaces_in_a_manifest_are_spaces(self):
        self.folder_with("given:\u00a0|\n\u00a0\u00a01 <= len(heights) <= 7\n")
        self.assertEqual(self.ordo_json("list", "ranks")["problem"]["sizes"][0]["max"], 7)

    def test_a_stored_run_needs_no_files_and_resumes_only_the_same_problem(self):
        self.folder_with(f"title: '<b>순위</b>'\ngiven: {RULES}\n")
        self.ordo("bench", "ranks", "--size", "n=20", "--quick", "--out", "run")
        self.ordo("bench", "--resume", "--out", "run")
        self.folder_with("given: 1 <= len(heights) <= 300; 1 <= heights[i] <= 9\n")
        result = self.ordo("bench", "--resume", "--out", "run", status=2)
        self.assertIn("has changed since this run began", result.stderr)
        (self.folder / "ranks").rename(self.folder / "gone")
        self.ordo("plot", "run", "--format", "svg")
        report = (self.folder / "run" / "report.html").read_text()
        self.assertIn("&lt;b&gt;순위&lt;/b&gt;", report)
        self.assertNotIn("<b>순위", report)
