"""`ordo FOLDER`: a tree of solutions, and its table."""

import os
import re
import signal
import subprocess
from urllib.parse import unquote

from support import ORDO, OrdoTest

STATEMENT = """# Evens

[link](https://judge.example/problems/evens)

### Constraints

- 1 <= a.length <= 200,000
- 1 <= a[i] <= 1,000

Time limit: 0.5 s

### Examples

| a | result |
|---|---|
| [1, 2, 4] | 2 |
"""
SLOW = """#include <stddef.h>
int solution(int a[], size_t n) {
    volatile int count = 0;
    for (size_t i = 0; i < n; i++)
        for (size_t j = 0; j < n; j++) count += (j == i) & (a[j] % 2 == 0 || a[j] < 0);
    return count;
}
"""
FAST = """#include <stddef.h>
int solution(int a[], size_t n) {
    int count = 0;
    for (size_t i = 0; i < n; i++) count += a[i] % 2 == 0;
    return count;
}
"""
WRONG = FAST.replace("== 0", "== 1")
WRONG_SCRIPT = "def solution(a):\n    return 2 if a == [1, 2, 4] else -1\n"
BROKEN = "int solution(int n) { return m; }\n"


class Folder(OrdoTest):
    def environment(self, changes=None):
        return super().environment({"XDG_CACHE_HOME": str(self.folder / "cache")})

    def problem(self, folder, files):
        for name, text in {"README.md": STATEMENT, **files}.items():
            self.write(f"repo/{folder}/{name}", text)

    def files(self):
        return sorted(os.path.join(folder, name) for folder, folders, names
                      in os.walk(self.folder / "repo") for name in folders + names)

    def test_each_solution_gets_a_row_and_the_worst_margin_is_first(self):
        self.problem("문제/1. <b>evens | (1)", {"fast.c": FAST, "slow.c": SLOW, "it.kt": ""})
        self.write("repo/broken.c", BROKEN)
        self.write("repo/.git/hook.c", BROKEN)
        os.symlink("..", self.folder / "repo/문제/up")
        os.symlink("loop.c", self.folder / "repo/loop.c")
        os.mkfifo(self.folder / "repo/pipe.c")
        before = self.files()
        result = self.ordo_json("repo", "--quick", status=2)
        slow, fast, broken = result["targets"]
        home = "repo/문제/1. <b>evens | (1)"
        self.assertEqual([slow[key] for key in ("path", "status", "growth_all", "within_limit")],
                         [f"{home}/slow.c", "timeout", "n²", False])
        self.assertEqual(slow["grows_faster_than"], f"{home}/fast.c")
        self.assertEqual([fast[key] for key in ("status", "within_limit", "grows_faster_than")],
                         ["agree", True, None])
        self.assertEqual([broken["path"], broken["status"]], ["repo/broken.c", "error"])
        self.assertIn("undeclared", broken["detail"])
        self.assertEqual(result["passed_over"], {"other_languages": 1, "unreadable": 1, "links": 2})
        self.assertEqual(self.files(), before)

        rows = re.findall(r"^\| \[.*", (self.folder / result["table"]).read_text(), re.M)
        self.assertEqual([len(re.findall(r"(?<!\\)\|", row)) for row in rows], [8, 8, 8])
        self.assertEqual("repo/" + unquote(re.search(r"\]\((\S+)\)", rows[0])[1]), slow["path"])
        self.assertRegex(rows[0], r"O\(n²\).*over: .*line 5.*sibling fast\.c")
        page = self.folder / result["report"]
        self.assertNotIn("<b>", page.read_text())
        links = re.findall(r'href="([^"]+)"', page.read_text())
        self.assertEqual([(page.parent / link).exists() for link in links], [True, True])

        # From inside the tree, and in the other language: still nothing is measured or left there.
        journals = {path: path.read_bytes() for path in self.folder.glob("cache/**/run.jsonl")}
        self.assertEqual(self.ordo_json("repo", "--quick", status=2)["unchanged"], 3)
        screen = subprocess.run([ORDO, ".", "--quick", "--lang", "ko"], cwd=self.folder / "repo",
                                env=self.environment(), capture_output=True, encoding="utf-8")
        self.assertRegex(screen.stdout, r"초과: .*O\(n²\).*slow\.c")
        self.assertEqual({path: path.read_bytes() for path in journals}, journals)
        self.assertEqual(self.files(), before)

    def test_a_changed_file_or_statement_is_measured_again(self):
        self.problem("a", {"my.c": WRONG})
        self.problem("b", {"my.c": WRONG})
        self.assertIn("runs every solution file", self.ordo("repo", status=1).stderr)
        self.write("repo/a/my.c", WRONG + "\n")
        self.assertEqual(self.ordo_json("repo", status=1)["unchanged"], 1)
        self.write("repo/b/README.md", STATEMENT.replace("| 2 |", "| 3 |"))
        result = self.ordo_json("repo", "--jobs", 1, status=1)
        self.assertEqual([each["expected"] for each in result["targets"]], [2, 3])

    def test_siblings_meet_across_the_branches_of_languages(self):
        self.problem("C/evens", {"my.c": FAST})
        self.problem("Python/evens", {"my.py": WRONG_SCRIPT})
        first = self.ordo_json("repo", "--quick", status=1)["targets"][0]
        self.assertEqual([first["status"], {first["path"], first["compared_with"]}],
                         ["disagree", {"repo/C/evens/my.c", "repo/Python/evens/my.py"}])

    def test_a_like_signature_makes_no_siblings_among_many_problems(self):
        for name, parameter in ("a", "n"), ("b", "n"), ("c", "k"):
            self.write(f"repo/{name}.c", f"int solution(int {parameter}) {{ return m; }}\n")
        self.assertEqual(len(self.ordo_json("repo", status=2)["targets"]), 3)
        self.assertEqual(len(list(self.folder.glob("cache/**/run.jsonl"))), 3)

    def test_programs_of_one_name_are_siblings_and_rest_on_the_samples_beside_them(self):
        for name in "1000.c", "1000.cpp":
            self.write(f"repo/flat/{name}", 'int main(void) { return scanf("%d", &m); }\n')
        self.write("repo/own/my.c", '#include <stdio.h>\nint main(void) {\n'
                   'int n; scanf("%d", &n); printf("%d", n); }\n')
        self.write("repo/own/input1.txt", "5\n")
        for answer in "6", "7":
            self.write("repo/own/output1.txt", answer + "\n")
            self.assertEqual(self.ordo_json("repo", status=2)["targets"][0]["expected"].strip(),
                             answer)
        self.assertEqual(len(list(self.folder.glob("cache/**/run.jsonl"))), 2)

    def test_being_killed_loses_only_the_files_under_way(self):
        self.problem("a", {"my.c": WRONG})
        self.problem("b", {"my.c": SLOW})
        for number in signal.SIGKILL, signal.SIGINT:
            with subprocess.Popen([ORDO, "repo", "--jobs", "1"], cwd=self.folder, encoding="utf-8",
                                  env=self.environment(), stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE) as ordo:
                told = "".join(iter(lambda: (line := ordo.stderr.readline()) * ("1/2" not in line),
                                    ""))
                ordo.send_signal(number)
                screen = ordo.communicate(timeout=60)[0]
            self.assertEqual(ordo.returncode, -number)
        self.assertIn("1 now, and 1 are unchanged", told)
        self.assertRegex(screen, r"wrong answer .*a/my\.c(.|\n)*not measured yet: 1")

    def test_bad_usage_is_refused(self):
        self.write("repo/notes/a.txt", "")
        for arguments, words in [(["repo"], "no solution file"), (["repo", "--jobs", 0], "--jobs"),
                                 (["repo", "repo/notes"], "overlap"),
                                 (["repo", "--given", "-"], "standard input")]:
            self.assertIn(words, self.ordo(*arguments, status=2).stderr)
