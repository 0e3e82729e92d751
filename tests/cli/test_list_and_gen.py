import json

from support import OrdoTest, strict_json

VARIANTS = {
    "crane": "column_scan top_index column_stacks tuned",
    "cards": "dfs greedy_loops greedy_set pair_counts",
    "puzzle": "linear_scan binary_search binary_search_boxed sort_suffix histogram tuned",
}


class List(OrdoTest):
    def test_names_every_variant_and_pattern_in_text_and_json(self):
        problems = self.ordo_json("list")["problems"]
        kinds = {v["target"]: v["kind"] for p in problems for v in p["variants"]}
        for problem, names in VARIANTS.items():
            self.assertEqual({kinds[f"{problem}/{name}"] for name in names.split()}, {"correct"})
            self.assertEqual(kinds[f"{problem}/read_floor"], "floor")
        text = self.ordo("list").stdout
        for problem in problems:
            for variant in problem["variants"]:
                self.assertIn(variant["target"], text)
            for pattern in problem["patterns"]:
                self.assertIn(pattern["name"], text)

    def test_a_named_problem_is_shown_alone_with_its_limits(self):
        (cards,) = self.ordo_json("list", "cards")["problems"]
        self.assertEqual(cards["sizes"][0]["judge_limits"], [6, 996])
        self.assertEqual(cards["sizes"][0]["product_limits"], [6, 6_000_000])


class Gen(OrdoTest):
    def test_sizes_left_out_are_at_the_judges_maximum(self):
        case = self.ordo_json("gen", "crane", "--size", "m=7")
        self.assertEqual(list(case), ["board", "moves"])
        self.assertEqual((len(case["board"]), len(case["moves"])), (30, 7))

    def test_a_tied_size_follows_its_source(self):
        case = self.ordo_json("gen", "puzzle", "--size", "n=3k,d=n/3")
        self.assertEqual((len(case["diffs"]), max(case["diffs"])), (3000, 1000))

    def test_the_seed_alone_decides_the_case(self):
        first, again, other = (self.ordo("gen", "cards", "--seed", s).stdout for s in (5, 5, 6))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertEqual(sorted(json.loads(first)["cards"]), list(range(1, 997)))

    def test_all_patterns_come_one_a_line(self):
        lines = self.ordo("gen", "cards", "--size", "n=12", "--pattern", "all").stdout.splitlines()
        self.assertEqual([strict_json(line)["coin"] for line in lines[:4]], [12, 12, 2, 1])

    def test_bad_requests_are_refused_with_the_cause(self):
        for arguments, cause in [
            (["puzle"], "'puzzle'"),
            (["puzzle", "--pattern", "skewd"], "'skewed'"),
            (["puzzle", "--size", "n=10000001"], "product limits"),
            (["crane", "--size", "n=m*5"], "product limits"),
            (["cards", "--size", "n=1000"], "996 or 1,002"),
            (["cards", "--size", "d=5"], "no size 'd'"),
            (["cards", "--pattern", "all", "--json"], "one object"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.ordo("gen", *arguments, status=2).stderr)
