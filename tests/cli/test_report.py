"""The report and the exports of real runs."""

import base64
import csv
import shlex
import subprocess
from html.parser import HTMLParser
from pathlib import Path

from support import ROOT, OrdoTest

COMPARE = Path("/usr/share/benchmark/compare.py")
SMALL_BENCH = ("crane/top_index", "crane/tuned", "--size", "n=5,m=10", "--quick")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements = []
        self.code = []
        self.open = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        if tag == "pre":
            self.code.append("")
        if tag not in ("meta", "img", "input"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag, tag

    def handle_data(self, data):
        if "pre" in self.open:
            self.code[-1] += data


class ReportTest(OrdoTest):
    def test_the_page_is_one_file_and_keeps_users_text_as_it_is(self):
        name = "=my <b>`풀이`_1's.c"
        source = "// </pre><script>x</script> ```\n" + (ROOT / "docs/examples/crane.c").read_text()
        self.write(name, source)
        command = ["bench", name, *SMALL_BENCH]
        self.ordo(*command, "--out", "run")
        self.ordo("plot", "run", "--lang", "ko")

        page = Page(self.folder / "run/report.html")
        self.assertEqual(page.open, [])
        self.assertFalse({"script", "link", "b"} & {tag for tag, _ in page.elements})
        self.assertIn(source, page.code)
        self.assertEqual(shlex.split(page.code[-1]), ["ordo", *command])

        draft = (self.folder / "run/report.md").read_text(encoding="utf-8")
        self.assertIn(f"````c\n{source}````\n", draft)
        charts = {path.read_bytes(): path.stem for path in self.folder.glob("run/charts/*.svg")}
        images = [attributes for tag, attributes in page.elements if tag == "img"]
        self.assertEqual(len(images), len(charts))
        self.assertGreater(len(images), 0)
        for image in images:
            self.assertRegex(image["alt"], "[가-힣]")
            chart = charts[base64.b64decode(image["src"].split(",")[1], validate=True)]
            self.assertIn(f"](charts/{chart}.png)", draft)

        with open(self.folder / "run/measurements.csv", encoding="utf-8", newline="") as file:
            targets = {row["target"] for row in csv.DictReader(file)}
        self.assertEqual(targets, {"'" + name, "crane/top_index", "crane/tuned"})

    def test_the_summary_fits_100_columns_and_json_has_the_trade_offs(self):
        sweep = ("crane/column_scan", "crane/tuned", "--sweep", "m=10..40", "--quick")
        lines = self.ordo("bench", *sweep).stdout.splitlines()
        rows = [line for line in lines if line.startswith("  crane/")]
        self.assertRegex(rows[0], r"crane/column_scan +10 .* baseline .* ok$")
        self.assertLessEqual(max(map(len, rows)), 100)

        result = self.ordo_json("bench", *sweep)
        self.assertEqual(result["claims"], [])
        self.assertEqual({noise["problem"] for noise in result["noise"]}, {"crane"})
        reach = [(entry["target"], entry["measured_size"]) for entry in result["reach"]]
        self.assertEqual(reach, [("crane/column_scan", 40), ("crane/tuned", 40)])

    def test_google_benchmarks_compare_script_reads_the_export(self):
        if not COMPARE.exists():
            self.skipTest("libbenchmark-tools is not installed")
        self.ordo("bench", *SMALL_BENCH, "--out", "run")
        export = self.folder / "run/benchmark.json"
        result = subprocess.run(
            ["/usr/bin/python3", "-B", COMPARE, "--no-color", "benchmarks", export, export],
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stdout, r"crane/tuned/random/n:5/m:10 +\+0\.0000")
