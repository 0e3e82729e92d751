import json
import re

from support import ROOT, OrdoTest

SPREAD_OVERFLOW = ROOT / "tests" / "data" / "solutions" / "wrong" / "puzzle_spread.js"


def edited(variant, old, new):
    source = (ROOT / "variants" / f"{variant}.c").read_text()
    assert old in source
    return source.replace(old, new)


def total_time(case, level):
    diffs, times = case["diffs"], case["times"]
    retries = (max(0, d - level) * (a + b) for d, a, b in zip(diffs[1:], times[1:], times))
    return sum(times) + sum(retries)


class Check(OrdoTest):
    def check(self, target, *flags, status=1):
        (found,) = self.ordo_json("check", target, "--quick", *flags, status=status)["targets"]
        return found

    def assert_puzzle_answer(self, case, level):
        self.assertLessEqual(total_time(case, level), case["limit"])
        self.assertTrue(level == 1 or total_time(case, level - 1) > case["limit"])

    def test_every_built_in_variant_passes_and_the_slow_ones_are_spared(self):
        found = {t["target"]: t for t in self.ordo_json("check", "--quick")["targets"]}
        self.assertEqual({t["status"] for t in found.values()}, {"ok"})
        self.assertGreaterEqual(len(found), 14)
        self.assertGreater(found["cards/dfs"]["cases"], 720 * 7)
        self.assertTrue(found["cards/dfs"]["spared_large"])
        self.assertTrue(found["puzzle/linear_scan"]["spared_large"])
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_every_known_mistake_is_exposed_with_a_small_case_for_several_seeds(self):
        variants = [v for p in self.ordo_json("list")["problems"] for v in p["variants"]]
        mistakes = [v["target"] for v in variants if v["kind"] == "mistake"]
        for seed in (1, 2, 3):
            flags = ["--quick", "--seed", seed, "--limit", 1]
            targets = self.ordo_json("check", *mistakes, *flags, status=1)["targets"]
            self.assertEqual([t["target"] for t in targets], mistakes)
            for found in targets:
                with self.subTest(target=found["target"], seed=seed):
                    hangs = found["target"] == "puzzle/mistakes/endless_at_one"
                    self.assertEqual(found["status"], "timeout" if hangs else "wrong")
                    self.assertEqual(found.get("hang", False), hangs)
                    self.assertNotEqual(found["got"], found["expected"])
                    self.assertLess(len(json.dumps(found["counterexample"])), 200)
                    if found["target"].startswith("puzzle/"):
                        self.assert_puzzle_answer(found["counterexample"], found["expected"])

    def test_a_small_case_is_printed_ready_to_paste(self):
        text = self.ordo("check", "puzzle/mistakes/answers_zero", status=1).stdout
        self.assertEqual(
            [line.split() for line in text.splitlines()[-5:]],
            [["diffs", "[1]"], ["times", "[1]"], ["limit", "1"], ["expected", "1"], ["actual", "0"]]
        )

    def test_an_overflow_of_the_call_stack_is_found_for_several_seeds(self):
        for seed in (1, 2):
            found = self.check(SPREAD_OVERFLOW, "--seed", seed)
            self.assertEqual(found["status"], "crash")
            self.assertIn("RangeError", found["detail"])
            self.assertGreater(len(found["counterexample"]["diffs"]), 100_000)
            self.assert_puzzle_answer(found["counterexample"], found["expected"])

    def test_an_index_out_of_bounds_is_shrunk_to_the_first_size_that_has_it(self):
        source = (ROOT / "docs" / "examples" / "puzzle.py").read_text() + (
            "\nright = solution\n"
            "def solution(diffs, times, limit):\n"
            "    return ([0] * 1000)[len(diffs) - 1] + right(diffs, times, limit)\n"
        )
        found = self.check(self.write("fixed.py", source), "--size", "n=5k")
        self.assertEqual((found["status"], found["sizes"]["n"]), ("crash", 1001))

    def check_segmentation_fault(self, edge):
        source = edited("puzzle/binary_search", "int solution(", "int right(") + (
            "int solution(int diffs[], size_t n, int times[], size_t m, long long limit) {\n"
            f"    return n >= {edge} ? *(volatile int *)0 : right(diffs, n, times, m, limit);\n}}\n"
        )
        found = self.check(self.write("fixed.c", source))
        self.assertEqual(found["status"], "crash")
        return found["sizes"]

    def test_a_segmentation_fault_is_shrunk_but_keeps_clear_of_its_edge(self):
        self.assertIn(self.check_segmentation_fault(1001)["n"], range(2000, 2010))

    def test_a_crash_with_little_room_above_its_edge_still_has_its_values_lowered(self):
        sizes = self.check_segmentation_fault(3000)
        self.assertIn(sizes["n"], range(3000, 6010))
        self.assertEqual(sizes["d"], 1)

    def test_a_large_case_goes_to_a_file_that_solve_reads(self):
        bug = edited("crane/top_index", "i < len;", "i < len && i < 700;")
        path = self.write("mine/short.c", bug)
        text = self.ordo("check", path, "--quick", "--out", "found", status=1).stdout
        saved = re.search(r"found/counterexample-\w+\.json", text).group()
        self.ordo("solve", path, saved, status=1)
        self.ordo("solve", "crane/column_scan", saved)
        self.assertEqual(list(path.parent.iterdir()), [path])

    def test_a_right_but_slow_file_is_over_the_limit_and_no_hang(self):
        path = self.write("scan.c", (ROOT / "variants" / "puzzle" / "linear_scan.c").read_text())
        found = self.check(path, "--limit", 1)
        self.assertEqual((found["status"], found["hang"]), ("timeout", False))
        self.assertEqual(found["sizes"], {"n": 300_000, "d": 100_000})

    def test_a_file_leaves_the_judges_limits_only_on_request(self):
        bug = edited("crane/top_index", "i < len;", "i < len && i < 1000;")
        path = self.write("fixed.c", bug)
        self.assertEqual(self.check(path, status=0)["status"], "ok")
        larger = ["--size", "n=100,m=5000", "--pattern", "chains"]
        self.assertIn("--past-limits", self.ordo("check", path, *larger, status=2).stderr)
        self.assertGreater(self.check(path, *larger, "--past-limits")["sizes"]["m"], 1000)

    def test_the_read_floor_has_no_answer_to_check(self):
        self.assertIn("no answer", self.ordo("check", "cards/read_floor", status=2).stderr)
