"""Statements and tests that lie in a solution's file, or beside it."""

import json

from support import OrdoTest

TOTAL = "n = int(input())\na = list(map(int, input().split()))\nprint(sum(a))\n"
README = """# [Bronze V] 합 - 1

[문제 링크](https://www.acmicpc.net/problem/1)

### 입력

<p>첫째 줄에 개수 N(1 ≤ N ≤ 777)이 주어진다. 둘째 줄에 N개의 수가 주어진다. 수는 9 이하의 자연수이다.</p>

### 출력

<p>합을 출력한다.</p>
"""
SAVED = {"name": "Total", "url": "https://codeforces.com/contest/1/problem/A", "interactive": False,
         "timeLimit": 1500, "memoryLimit": 64,
         "tests": [{"input": "3\r\n1 2 3\r\n", "output": "6\r\n"}, {"input": "", "output": ""},
                   {"input": "2\n5 5", "output": "10"}]}
HEADER = """@lc app=leetcode id=1 lang=x

[1] Widest Gap

Testcase Example:  '[4,9,2]'

Example 1:

Input: nums = [4,9,2]
Output: 7

Constraints:

2 <= nums.length <= 777
0 <= nums[i] <= 10^4
"""


def saved_as(text):
    """As editors on other systems save it."""
    yield text.encode()
    yield b"\xef\xbb\xbf" + text.replace("\n", " \r\n").encode()
    yield text.replace("\n", "\r\n").encode("utf-16")


class CompanionsTest(OrdoTest):
    def problem(self, *arguments):
        return self.ordo_json("list", *arguments)["problem"]

    def test_a_readme_with_no_samples_is_the_statement(self):
        self.write("a.python3", TOTAL)
        for readme in [*saved_as(README), README.encode("cp949")]:
            self.write("README.md", readme)
            problem = self.problem("a.python3")
            self.assertEqual((problem["layout"], problem["judge"]), ("N; a[N]", "baekjoon"))
            self.assertEqual(problem["sizes"][0]["max"], 777)
            self.assertIn("a[i] <= 9", problem["rules"])

    def test_a_typed_layout_keeps_the_bounds_of_the_readme(self):
        self.write("a.py", TOTAL)
        self.write("README.md", README)
        problem = self.problem("a.py", "--stdin", "count1; values[count1]")
        self.assertIn("1 <= count1 <= 777", problem["rules"])
        self.assertIn("values[i] <= 9", problem["rules"])

    def test_the_program_alone_gives_a_layout_that_is_assumed(self):
        self.write("a.py", TOTAL)
        problem = self.problem("a.py", "--given", "1 <= N <= 50; 0 <= w[i] <= 3")
        self.assertEqual(problem["layout"], "N; w[N]")
        self.assertEqual(problem["assumed"], ["the layout, which no sample confirms"])

    def test_numbered_inputs_beside_a_program_are_its_samples(self):
        self.write("a.py", TOTAL)
        for given, answer in zip(saved_as("3\n1 2 3\n"), saved_as("6\n")):
            self.write("input1.txt", given)
            self.write("output1.txt", answer)
            self.assertEqual(self.ordo("solve", "a.py").stdout, "6\n")
        self.write("output1.txt", "7\n")
        self.ordo("solve", "a.py", status=1)
        self.write("other.py", "print(input())\n")
        self.assertEqual(self.problem("other.py")["examples"], 0)

    def test_a_prob_file_gives_tests_and_limits(self):
        self.write("a.py", TOTAL)
        for content in saved_as(json.dumps(SAVED, indent=1)):
            self.write(".cph/.a.py_0123abcd.prob", content)
            problem = self.problem("a.py")
            self.assertEqual((problem["examples"], problem["limit_seconds"], problem["judge"]),
                             (2, 1.5, "codeforces"))
            self.assertEqual(problem["memory_limit_bytes"], 64 << 20)
        self.write("cut.prob", '{"tests":\n[')
        self.assertIn("cut.prob:2: this is no JSON",
                      self.ordo("list", "a.py", "--example", "cut.prob", status=2).stderr)

    def test_the_comment_that_opens_a_file_is_its_statement(self):
        python = "".join(f"# {line}\n" for line in HEADER.splitlines())
        python += "\n# @lc code=start\n"
        python += "class Solution:\n    def gap(self, nums):\n        return 7\n"
        cpp = "/*\n" + "".join(f" * {line}\n" for line in HEADER.splitlines())
        cpp += " */\nclass Solution {\npublic:\n    int gap(vector<int>& nums) { return 7; }\n};\n"
        for name, text in ("a.py", python), ("a.cpp", cpp):
            for content in saved_as(text):
                self.write(name, content)
                problem = self.problem(name)
                self.assertEqual((problem["title"], problem["examples"],
                                  problem["sizes"][0]["max"]),
                                 ("Widest Gap", 1, 777))
                self.assertEqual(problem["unread"], [])
