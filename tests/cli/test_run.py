"""The main job, end to end."""

from support import ROOT, OrdoTest

JUDGE_MAXIMUM = {
    "crane": {"n": 30, "m": 1000},
    "cards": {"n": 996},
    "puzzle": {"n": 300000, "d": 100000},
}


class RunTest(OrdoTest):
    def test_a_quick_run_checks_times_judges_and_draws_every_problem(self):
        result = self.ordo_json("run", "--quick")
        self.assertEqual([each["status"] for each in result["targets"]], ["ok"] * 14)
        self.assertEqual(len(result["claims"]), 7)
        for problem, sizes in JUDGE_MAXIMUM.items():
            rows = {
                each["target"]: each["status"]
                for each in result["measurements"]
                if each["sizes"] == sizes and each["pattern"] == "random"
            }
            self.assertEqual(rows[f"{problem}/read_floor"], "ok")
            for extension in (".png", ".svg"):
                named = [each for each in result["charts"] if f"/{problem}-" in each]
                self.assertGreaterEqual(sum(each.endswith(extension) for each in named), 2)
        for path in [*result["charts"], result["report"]]:
            self.assertGreater((self.folder / path).stat().st_size, 1000)

    def test_a_wrong_file_is_a_finding_and_gets_no_time(self):
        source = (ROOT / "variants" / "cards" / "pair_counts.c").read_text(encoding="utf-8")
        self.write("내 풀이.c", source.replace("int solution(", "static int right(") + """
            int solution(int coin, int cards[], size_t len) {
                return right(coin, cards, len) + (coin == 3);
            }""")
        arguments = ["run", "내 풀이.c", "--quick", "--size", "n=12", "--format", "svg"]
        result = self.ordo_json(*arguments, status=1)
        statuses = {each["target"]: each["status"] for each in result["targets"]}
        self.assertEqual(statuses["내 풀이.c"], "wrong")
        self.assertEqual(statuses["cards/greedy_set"], "ok")
        own = [each for each in result["measurements"] if each["target"] == "내 풀이.c"]
        self.assertEqual({each["median_ns"] for each in own}, {None})

    def test_without_gnuplot_the_measurements_are_kept(self):
        arguments = ["run", "cards/pair_counts", "--quick", "--size", "n=60", "--out", "my run"]
        result = self.ordo(*arguments, env={"PATH": str(self.folder)}, status=4)
        self.assertIn("ordo plot 'my run'", result.stderr)
        self.assertIn("pair_counts", result.stdout)
        self.assertTrue(self.ordo_json("plot", "my run")["charts"])
