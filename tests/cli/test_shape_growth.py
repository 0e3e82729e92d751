"""Growths that one input or one range shows wrongly: of classes, trees, shares and digits."""

from growth_support import SHORT, LoopsTest

BISECTION = ("        int low = 0, high = row.size();\n        while (low < high) {\n"
             "            int middle = (low + high) / 2;\n"
             "            if (row[middle] < when)\n                low = middle + 1;\n"
             "            else\n                high = middle;\n        }\n")
HEADERS = "#include <bits/stdc++.h>\nusing namespace std;\n"


class Keys(LoopsTest):
    def test_a_class_is_asked_for_the_key_that_holds_all_its_items(self):
        source = (HEADERS + "class Visits {\n    unordered_map<int, vector<int>> of;\n"
                  "    unordered_set<int> stamps;\npublic:\n    Visits() {}\n"
                  "    void note(int page, int stamp) {\n"
                  "        if (stamps.insert(stamp).second)\n"
                  "            of[page].push_back(stamp);\n    }\n"
                  "    int before(int page, int when) {\n        auto &row = of[page];\n"
                  + BISECTION + "        return low;\n    }\n};\n")
        rules = "1 <= page, stamp, when <= 10^9; calls <= 10^5"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "calls log calls")

    def test_a_bisection_that_met_only_single_items_leaves_the_bound_open(self):
        source = (HEADERS + "int solution(vector<int> a) {\n"
                  "    unordered_map<int, vector<int>> of;\n    int sum = 0, when = 0;\n"
                  "    for (int x : a) {\n        when++;\n"
                  "        auto &row = of[x + when * 48271L % 1000003 * 997];\n"
                  "        row.push_back(when);\n" + BISECTION +
                  "        sum += low;\n    }\n    return sum;\n}\n")
        found = self.verify("my.cpp", source, "1 <= len(a) <= 10^5; 1 <= a[i] <= 10^9")
        self.assertIn(found["growth_all"], (None, "n log n"))


class Trees(LoopsTest):
    def test_a_walk_that_the_values_keep_going_is_measured_on_a_chain_too(self):
        source = ("class Solution:\n"
                  "    def spells(self, root: TreeNode, word: list[int]) -> bool:\n"
                  "        def walk(node, at):\n"
                  "            if node is None or node.val != word[at]:\n"
                  "                return False\n            if at + 1 == len(word):\n"
                  "                return node.left is node.right\n"
                  "            return walk(node.left, at + 1) or walk(node.right, at + 1)\n"
                  "        return walk(root, 0)\n")
        rules = ("1 <= len(root) <= 10^5; 0 <= root[i] <= 1; 1 <= len(word) <= 5000; "
                 "0 <= word[i] <= 9")
        rows = self.ordo("explain", self.write("my.py", source), "--given", rules, *SHORT).stdout
        self.assertRegex(rows, r"\n  memory +(undecided|O\(min\(n, m\)\)|O\(n\))\n")

    def test_a_search_for_one_tree_in_another_is_not_linear(self):
        source = ("class Solution:\n    def holds(self, big: TreeNode, part: TreeNode) -> bool:\n"
                  "        def twin(a, b):\n            if not (a and b):\n"
                  "                return a is b\n"
                  "            return (a.val == b.val and twin(a.left, b.left)\n"
                  "                    and twin(a.right, b.right))\n"
                  "        waiting = [big]\n        while waiting:\n"
                  "            node = waiting.pop()\n            if twin(node, part):\n"
                  "                return True\n"
                  "            waiting += [x for x in (node.left, node.right) if x]\n"
                  "        return False\n")
        rules = ("1 <= len(big) <= 2000; 1 <= len(part) <= 1000; 0 <= big[i] <= 10^4; "
                 "0 <= part[i] <= 10^4")
        self.assertIn(self.verify("my.py", source, rules)["growth_all"], (None, "n·m"))


class RisingShares(LoopsTest):
    def test_items_that_pass_a_rising_mark_are_no_square_in_time_or_memory(self):
        source = ("import heapq\ndef solution(a):\n    late, seen = [], set()\n"
                  "    for at, x in enumerate(a):\n        if x < at // 2 and x not in seen:\n"
                  "            seen.add(x)\n            heapq.heappush(late, x)\n"
                  "    return len(late)\n")
        rows = self.ordo("explain", self.write("my.py", source), "--given",
                         "1 <= len(a) <= 1000; 1 <= a[i] <= 1000", *SHORT).stdout
        self.assertRegex(rows, r"(?m)^  time +(O\(n( log n)?\)|.* between n (log n )?and)")
        self.assertRegex(rows, r"(?m)^  memory +(O\(n\)|undecided)")

    def test_distinct_items_that_a_total_crowds_out_are_not_left_out(self):
        source = (HEADERS + "int solution(vector<int> a, int goal) {\n"
                  "    unordered_set<int> kinds;\n    for (int x : a)\n        kinds.insert(x);\n"
                  "    vector<int> ways(goal + 1, 1);\n    for (int x : kinds)\n"
                  "        for (int at = goal; at > 0; at--)\n"
                  "            ways[at] = (ways[at] + ways[at / (x + 2)]) % 9973;\n"
                  "    return ways[goal];\n}\n")
        rules = "1 <= len(a) <= 20000; 0 <= a[i] <= 20000; sum(a) <= 20000; 0 <= goal <= 20000"
        self.assertIn(self.verify("my.cpp", source, rules)["growth_all"], (None, "n·goal"))

    def test_a_scan_that_ends_by_chance_gains_no_logarithm(self):
        source = (HEADERS + "class Gaps {\n    unordered_set<int> marks;\npublic:\n    Gaps() {}\n"
                  "    void mark(int at) { marks.insert(at); }\n"
                  "    bool spans(int width) {\n        for (int at : marks)\n"
                  "            if (marks.count(width - at))\n                return true;\n"
                  "        return false;\n    }\n};\n")
        rules = "-10^5 <= at <= 10^5; -2^31 <= width <= 2^31 - 1; calls <= 10^4"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "calls²")


class Digits(LoopsTest):
    def test_bits_that_fit_a_word_within_the_limits_are_no_square(self):
        source = ("def solution(bits):\n    number = 0\n    for bit in bits:\n"
                  "        number = number * 2 + bit\n    return number % 1000\n")
        found = self.verify("my.py", source, "1 <= len(bits) <= 30; 0 <= bits[i] <= 1")
        self.assertIn(found["growth_all"], (None, "n"))

    def test_digits_beneath_a_wandering_loop_are_no_constant(self):
        source = ("static int mix(int x) {\n    int sum = 0;\n    for (; x > 0; x /= 10)\n"
                  "        sum += x % 10 * (x % 10) + 1;\n    return sum;\n}\n"
                  "int solution(int x) {\n    int steps = 0;\n    char met[1000] = {0};\n"
                  "    for (x = mix(x); !met[x]; x = mix(x))\n        met[x] = 1, steps++;\n"
                  "    return steps;\n}\n")
        self.assertIn(self.verify("my.c", source, "1 <= x <= 2^31 - 1")["growth_all"],
                      (None, "log x"))
