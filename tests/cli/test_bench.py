"""`ordo bench`. Where d = 1 every answer is 1, so a test's solution needs no algorithm."""

import json
import shutil
import statistics

from solution_support import SolutionTest

HEADERS = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"


class BenchTest(SolutionTest):
    def bench(self, *arguments, limit=60, **options):
        """The long limit keeps a loaded machine from causing time-outs."""
        return self.ordo_json("bench", *arguments, "--quick", "--limit", limit, **options)

    def bench_c(self, statements, *arguments, sizes=("--size", "n=10,d=1"), **options):
        """Without valgrind on PATH, which would take most of the time."""
        path = self.folder / self.puzzle_file("c", statements)
        path.write_text(HEADERS + path.read_text())
        tools = self.folder / "tools"
        if not tools.exists():
            tools.mkdir()
            for name in ("cc", "as", "ld"):
                (tools / name).symlink_to(shutil.which(name))
        result = self.bench("my.c", *arguments, *sizes, env={"PATH": str(tools)}, **options)
        return result["measurements"]


class Recording(BenchTest):
    def test_a_problem_is_its_variants_and_its_floor_on_the_same_inputs(self):
        result = self.bench("cards", "--size", "n=12", env={"BENCHMARK_FILTER": "none", "V": "9"})
        rows = {row["target"]: row for row in result["measurements"]}
        names = {"dfs", "greedy_loops", "greedy_set", "pair_counts", "read_floor"}
        self.assertEqual(set(rows), {f"cards/{name}" for name in names})
        self.assertEqual(len({(row["input_xxh3"], row["group"]) for row in rows.values()}), 1)
        for row in rows.values():
            self.assertEqual((row["status"], row["sizes"]), ("ok", {"n": 12}))
            self.assertGreaterEqual(len(row["samples_ns"]), 10)
            self.assertAlmostEqual(row["median_ns"] / statistics.median(row["samples_ns"]), 1)
            self.assertTrue(0 < row["ci_ns"][0] <= row["median_ns"] <= row["ci_ns"][1])
        self.assertEqual(rows["cards/greedy_set"]["speedup"]["over"], "cards/dfs")
        self.assertEqual([noise["problem"] for noise in result["noise"]], ["cards"])
        self.assertTrue((self.folder / result["out"] / "run.jsonl").is_file())

    def test_a_recipe_gets_its_table_like_any_pattern(self):
        self.write("my.py", "def solution(a):\n    return a[0]\n")
        result = self.ordo("bench", "my.py", "--given", "1 <= len(a) <= 50; 1 <= a[i] <= 9",
                           "--size", "n=20", "--pattern", "random+sort", "--quick")
        self.assertRegex(result.stdout, r"(?s)random\+sort.*my\.py +[\d.]+ [nμ]s")

    def test_inputs_and_counts_depend_on_neither_lineup_nor_run(self):
        point = ("--size", "n=12")
        first, second = self.bench("cards/greedy_set", "cards/greedy_set", *point)["measurements"]
        [alone] = self.bench("cards/greedy_set", *point)["measurements"]
        [reseeded] = self.bench("cards/greedy_set", *point, "--seed", 77)["measurements"]
        self.assertEqual(second["target"], "cards/greedy_set#2")
        self.assertEqual(first["input_xxh3"], alone["input_xxh3"])
        self.assertNotEqual(first["input_xxh3"], reseeded["input_xxh3"])
        self.assertGreater(alone["instructions"], 100)
        self.assertEqual({first["instructions"], second["instructions"]}, {alone["instructions"]})

    def test_resuming_measures_only_what_is_missing(self):
        sweep = ("--sweep", "n=10..12", "--size", "d=1")
        whole = self.bench_c("return 1;", "--out", "run", sizes=sweep)
        journal = self.folder / "run" / "run.jsonl"
        lines = journal.read_text().splitlines(keepends=True)
        cut = next(i for i, line in enumerate(lines) if "measurements" in json.loads(line))
        journal.write_text("".join(lines[: cut + 1]))
        resumed = self.bench_c("return 1;", "--out", "run", "--resume", sizes=sweep)
        self.assertEqual([row["sizes"]["n"] for row in resumed], [10, 11, 12])
        self.assertEqual(resumed[0], whole[0])
        self.assertNotEqual(resumed[1]["samples_ns"], whole[1]["samples_ns"])

    def test_bad_sizes_are_refused_before_anything_is_written(self):
        path = self.puzzle_file("c", "return 1;")
        for arguments, cause in [
            (("puzzle", "--size", "n=20000000"), "10,000,000"),
            (("puzzle", "--pattern", "randum"), "random"),
            (("puzzle", "--sweep", "k=1..5"), "k"),
            ((path, "--size", "n=400k"), "--past-limits"),
        ]:
            self.assertIn(cause, self.ordo("bench", *arguments, status=2).stderr)
        self.assertFalse((self.folder / "results").exists())


class Faults(BenchTest):
    SWEEP = ("--sweep", "n=10..12", "--size", "d=1")

    def statuses(self, statements, **options):
        return [row["status"] for row in self.bench_c(statements, sizes=self.SWEEP, **options)]

    def test_a_wrong_answer_gets_no_time_there_or_later(self):
        rows = self.bench_c("return n == 11 ? 7 : 1;", sizes=self.SWEEP, status=1)
        self.assertEqual([row["status"] for row in rows], ["ok", "wrong", "wrong"])
        self.assertIsNone(rows[1]["median_ns"])
        self.assertIn("answered 7 where 1 is right", rows[1]["detail"])

    def test_a_wrong_answer_on_a_few_inputs_is_no_kept_state(self):
        [row] = self.bench_c("return times[1] % 8 == 0 ? 2 : 1;", status=1)
        self.assertEqual((row["status"], row["first_calls"]), ("wrong", False))

    def test_a_crash_is_a_row_and_the_run_goes_on(self):
        statuses = self.statuses("if (n == 11) abort(); return 1;", status=1)
        self.assertEqual(statuses, ["ok", "crash", "ok"])

    def test_larger_sizes_are_skipped_after_a_time_out(self):
        statuses = self.statuses("pause(); return 1;", limit=0.1)
        self.assertEqual(statuses, ["timeout", "skipped", "skipped"])

    def test_one_stall_under_a_short_limit_is_no_time_out(self):
        # The file is first tried for state on other sizes, which must not use up the stall.
        stall = 'if (n == 77 && symlink("x", "%s") == 0) pause(); return 1;' % (self.folder / "x")
        [row] = self.bench_c(stall, sizes=("--size", "n=77,d=1"), limit=0.5)
        self.assertEqual(row["status"], "ok")
        self.assertTrue((self.folder / "x").is_symlink())

    def test_one_stall_among_first_calls_is_no_time_out(self):
        stall = 'if (n == 77 && symlink("x", "%s") == 0) pause();' % (self.folder / "x")
        keeps_state = "static int calls; return ++calls;"
        [row] = self.bench_c(stall + keeps_state, sizes=("--size", "n=77,d=1"), limit=0.5)
        self.assertEqual((row["status"], row["first_calls"]), ("ok", True))
        self.assertTrue((self.folder / "x").is_symlink())

    def test_a_hang_on_a_few_inputs_is_found_among_batched_calls(self):
        [row] = self.bench_c("if (times[1] % 8 == 0) pause(); return 1;", limit=0.3)
        self.assertEqual((row["status"], row["limit_seconds"]), ("timeout", 0.3))

    def test_endless_printing_and_recursion_are_named(self):
        for statements, cause in [
            ("static char junk[65536]; for (;;) fwrite(junk, 1, 65536, stdout);", "output limit"),
            ("volatile char a[99] = {1}; return solution(0, n, 0, m, 1) + a[0];", "stack overflow"),
        ]:
            [row] = self.bench_c(statements, status=1)
            self.assertIn(cause, row["detail"])

    def test_what_a_solution_prints_explains_no_crash(self):
        [row] = self.bench_c('fputs("my secret\\n", stderr); abort();', status=1)
        self.assertEqual(row["detail"], "SIGABRT (aborted)")


class State(BenchTest):
    def test_every_call_gets_an_untouched_input(self):
        [row] = self.bench_c("return diffs[0]++;")
        self.assertEqual((row["status"], row["first_calls"]), ("ok", False))

    def test_kept_state_means_first_calls_for_all_beside_it(self):
        for statements in (
            "static int calls; return ++calls;",
            "static int calls; if (++calls > 3) abort(); return 1;",
        ):
            rows = self.bench_c(statements, "puzzle/binary_search")
            outcomes = [(row["status"], row["first_calls"]) for row in rows]
            self.assertEqual(outcomes, [("ok", True)] * 2)

    def test_state_is_found_where_every_timed_case_has_one_answer(self):
        self.write(
            "my.py",
            "best = 1\n"
            "def solution(diffs, times, limit):\n"
            "    global best\n"
            "    steps = list(zip(diffs, times, [0] + times))\n"
            "    while sum(t + max(0, d - best) * (t + p) for d, t, p in steps) > limit:\n"
            "        best += 1\n"
            "    return best\n",
        )
        [row] = self.bench("my.py", "--size", "n=10,d=1")["measurements"]
        self.assertEqual((row["status"], row["first_calls"]), ("ok", True))


class Memory(BenchTest):
    def assert_peak(self, statements, expected):
        [row] = self.bench_c(statements + " return 1;")
        self.assertGreaterEqual(row["peak_bytes"], expected)
        self.assertLess(row["peak_bytes"], expected + 8192)

    def test_the_peak_is_not_the_sum(self):
        self.assert_peak("{ void *volatile p = malloc(1000000); free(p); }" * 3, 1000000)

    def test_the_c_librarys_own_allocations_count(self):
        self.assert_peak(
            "static const char text[50000] = {[0 ... 49998] = 'x'};"
            "char *volatile p = strdup(text); free(p);",
            50000,
        )

    def test_the_stack_counts_when_shallow_and_when_deep(self):
        for size in (20000, 3000000):
            self.assert_peak(f"volatile char a[{size}]; a[0] = 0; a[{size} - 1] = 0;", size)
