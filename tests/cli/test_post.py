"""The post, and charts for a talk, from a stored run."""

import re
import struct
from pathlib import Path

from support import ROOT, OrdoTest

REFERENCE = ROOT / "results" / "reference"
PAIR = ("--only", "puzzle/linear_scan,puzzle/binary_search")
PROBLEMS = ("crane", "cards", "puzzle")
WINDOW = """int solution(int a[], unsigned long n, int k) {
    int total = k;
    for (unsigned long i = 0; i < n; i++) total += a[i];
    return total;
}
"""


def png_size(path: Path) -> tuple[int, ...]:
    return struct.unpack(">II", path.read_bytes()[16:24])


class PostTest(OrdoTest):
    def test_a_post_is_short_links_its_charts_and_outlives_a_redrawing(self) -> None:
        found = self.ordo_json("post", REFERENCE, *PAIR, "--lang", "ko", "--out", "out")
        path = self.folder / found["post"]
        post = path.read_text(encoding="utf-8")
        self.assertLessEqual(len(post.splitlines()), 100)
        self.assertIn("시간 복잡도는 O(n log d)입니다", post)
        self.assertNotIn("tuned", post)
        images = re.findall(r"^!\[.*[가-힣].*\]\((.*\.png)\)$", post, re.MULTILINE)
        self.assertIn("post-charts/puzzle-time-n.png", images)
        self.assertEqual([image for image in images if "verdict" in image], [])
        for image in images:
            self.assertEqual(png_size(path.parent / image)[0], 1440)

        path.write_text("my edits")
        self.ordo("plot", REFERENCE, *PAIR, "--format", "svg", "--out", "out")
        self.assertEqual(path.read_text(), "my edits")

    def test_each_problem_gets_a_post_with_the_code_of_all_that_it_ranks(self) -> None:
        found = self.ordo_json("post", REFERENCE, "--format", "svg", "--out", "out")
        self.assertEqual(found["posts"], [f"out/post-{name}.md" for name in PROBLEMS])
        for name in PROBLEMS:
            self.assertIn(f"](post-{name}.md)", (self.folder / found["post"]).read_text())
            post = (self.folder / f"out/post-{name}.md").read_text(encoding="utf-8")
            ranked = re.findall(r"^\| `(\w+)`", post, re.MULTILINE)
            self.assertGreater(len(ranked), 3)
            self.assertEqual(re.findall(r"^## .*`(\w+)`\n\n```c", post, re.MULTILINE), ranked)
            self.assertNotRegex(post, "is not a size|no_free_pairs|exact_limit|stopped after")

    def test_the_post_of_a_run_has_the_hot_lines_of_its_slow_variant(self) -> None:
        found = self.ordo_json("run", "puzzle/linear_scan", "--quick", "--format", "svg")
        post = (self.folder / found["post"]).read_text(encoding="utf-8")
        self.assertIn("puzzle-source-linear_scan.svg", post)
        line, code = re.findall(r"\*\*line (\d+)\*\*: `(.*)` →", post)[0]
        self.assertEqual(post.split("```c\n")[1].splitlines()[int(line) - 1].strip(), code)

    def test_two_files_are_not_compared_on_a_window_as_long_as_its_list(self) -> None:
        self.write("a.c", WINDOW)
        self.write("b.c", WINDOW)
        found = self.ordo_json("a.c", "b.c", "--given", "1 <= k <= len(a) <= 400; 1 <= a[i] <= 9",
                               "--quick", "--pattern", "random", "--format", "svg")
        self.assertIn("time at n = 400, k = 200", (self.folder / found["post"]).read_text())

    def test_charts_for_a_talk(self) -> None:
        look = ("--scale", "linear", "--aspect", "16:9", "--no-footer")
        self.ordo("plot", REFERENCE, *PAIR, "--label", "linear_scan=first", *look, "--out", "out")
        images = sorted((self.folder / "out/charts").glob("*.png"))
        self.assertGreater(len(images), 3)
        for image in images:
            width, height = png_size(image)
            self.assertAlmostEqual(width / height, 16 / 9, places=2)
        script = (self.folder / "out/charts/puzzle-time-n.gp").read_text(encoding="utf-8")
        self.assertIn('"first"', script)
        for absent in ("linear_scan", "tuned", "seed", "; set logscale"):
            self.assertNotIn(absent, script)

    def test_bad_values_are_named(self) -> None:
        for flag, value, message in (
            ("--only", "nope", "no target 'nope'"),
            ("--label", "tuned", "TARGET=NAME"),
            ("--aspect", "16x9", "such as 16:9"),
            ("--aspect", "16:0", "such as 16:9"),
            ("--scale", "lin", "linear or log"),
        ):
            result = self.ordo("plot", REFERENCE, flag, value, "--out", "out", status=2)
            self.assertIn(message, result.stderr)
        self.assertFalse((self.folder / "out").exists())
