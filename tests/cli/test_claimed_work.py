"""A growth has every term that the lines show, and none that they lack."""

from growth_support import SHORT, LoopsTest


class ClaimedWork(LoopsTest):
    def test_a_range_of_rows_is_taken_from_its_first_row(self):
        source = ("#include <algorithm>\n#include <vector>\n"
                  "int solution(std::vector<std::vector<int>> t, int first, int last) {\n"
                  "    std::sort(t.begin(), t.end(), "
                  "[](auto &a, auto &b) { return a[0] < b[0]; });\n"
                  "    unsigned mixed = 0;\n    for (int row = first; row <= last; row++)\n"
                  "        for (int item : t[row - 1])\n            mixed = mixed * 31 + item;\n"
                  "    return mixed % 1000;\n}\n")
        rules = ("1 <= len(t) <= 2500; 1 <= len(t[i]) <= 500; 1 <= t[i][j] <= 10^6; "
                 "1 <= first <= last <= len(t)")
        self.assertIn(self.verify("my.cpp", source, rules)["growth_all"],
                      ["n log n + m·last", "n log n + n·m", "n·m + n log n"])

    def test_two_sorts_have_one_logarithm(self):
        source = ("#include <algorithm>\n#include <vector>\n"
                  "int solution(std::vector<int> a, std::vector<int> b) {\n"
                  "    std::sort(a.begin(), a.end());\n"
                  "    std::sort(b.begin(), b.end(), std::greater<int>());\n    int gap = 0;\n"
                  "    for (unsigned i = 0; i < a.size(); i++)\n        gap += a[i] - b[i];\n"
                  "    return gap;\n}\n")
        rules = "1 <= len(a) = len(b) <= 10^5; 1 <= a[i], b[i] <= 100"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n log n")

    def test_three_digits_show_a_logarithm(self):
        source = ("#include <string>\nint solution(int n) {\n    int sevens = 0;\n"
                  "    for (char digit : std::to_string(n))\n        sevens += digit == '7';\n"
                  "    return sevens;\n}\n")
        self.assertEqual(self.verify("my.cpp", source, "1 <= n <= 999")["growth_all"], "log n")

    def test_the_digits_of_a_second_number_are_not_left_out(self):
        source = ("#include <string>\nint solution(int a, int b) {\n"
                  "    return std::stoi(std::to_string(a) + std::to_string(b)) % 7;\n}\n")
        self.assertIn(self.verify("my.cpp", source, "1 <= a, b <= 9999")["growth_all"],
                      [None, "log a + log b"])

    def test_work_on_equal_lengths_alone_is_not_constant(self):
        source = ("#include <string>\nint solution(std::string s, std::string t) {\n"
                  "    if (s.size() != t.size())\n        return -1;\n    int same = 0;\n"
                  "    for (unsigned i = 0; i < s.size(); i++)\n        same += s[i] == t[i];\n"
                  "    return same;\n}\n")
        found = self.verify("my.cpp", source, "1 <= len(s), len(t) <= 50000")
        self.assertIn(found["growth_all"], [None, "min(n, m)", "n", "m"])

    def test_a_goal_for_the_items_of_a_heap_is_no_size(self):
        source = ("#include <queue>\n#include <vector>\n"
                  "int solution(std::vector<int> a, int goal) {\n"
                  "    std::priority_queue<long long> piles;\n"
                  "    for (int item : a)\n        piles.push(-item);\n"
                  "    while (piles.size() > 1 && -piles.top() < goal) {\n"
                  "        long long joined = piles.top();\n        piles.pop();\n"
                  "        joined += piles.top();\n        piles.pop();\n"
                  "        piles.push(joined);\n    }\n    return piles.size();\n}\n")
        rules = "2 <= len(a) <= 10^6; 0 <= a[i] <= 10^6; 0 <= goal <= 10^9"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n log n")

    def test_a_table_that_few_inputs_fill_is_not_constant_memory(self):
        source = ("def solution(a, mark):\n    after = {}\n    for i in range(1, len(a)):\n"
                  "        if a[i - 1] == mark:\n            after[a[i]] = i\n"
                  "    return len(after)\n")
        rules = "2 <= len(a) <= 10^4; 1 <= a[i], mark <= 10^5"
        rows = self.ordo("explain", self.write("my.py", source), "--given", rules, *SHORT).stdout
        self.assertRegex(rows, r"(?m)^  memory +(undecided|O\(n\))")

    def test_all_pairs_of_many_vertices_are_made(self):
        rules = ("n = 400; 1 <= len(pairs) <= n * (n - 1); len(pairs[i]) = 2; "
                 "0 <= pairs[i][j] < n; pairs[i][0] != pairs[i][1]; pairs is distinct")
        path = self.write("my.py", "def solution(n: int, pairs: list[list[int]]):\n    return n\n")
        pairs = self.ordo_json("gen", path, "--given", rules)["pairs"]
        self.assertEqual(sorted(pairs), [[a, b] for a in range(400) for b in range(400) if a != b])


class LinesInAllSizes(LoopsTest):
    LOOK_UPS = "1 <= len(stock), len(orders) <= 10^5; 1 <= stock[i], orders[i] <= 10^9"
    # The sort of the stock is far heavier than the bisections, and hides them in every total.
    BISECTIONS = {
        "my.py": ("from bisect import bisect_left\ndef solution(stock, orders):\n"
                  "    stock.sort(key=lambda price: (price, str(price)))\n"
                  "    return sum(bisect_left(stock, price) + len(str(price)) "
                  "for price in orders) % 1000\n"),
        "my.cpp": ("#include <algorithm>\n#include <string>\n#include <vector>\n"
                   "int solution(std::vector<int> stock, std::vector<int> orders) {\n"
                   "    std::sort(stock.begin(), stock.end());\n    long sum = 0;\n"
                   "    for (int price : orders)\n"
                   "        sum += std::lower_bound(stock.begin(), stock.end(), price) - "
                   "stock.begin() + std::to_string(price * 0.5).size();\n"
                   "    return sum % 1000;\n}\n"),
        "Solution.java": ("import java.util.*;\nclass Solution {\n"
                          "    public int solution(int[] stock, int[] orders) {\n"
                          "        TreeMap<Integer, Integer> prices = new TreeMap<>();\n"
                          "        for (int price : stock)\n            prices.put(price, 1);\n"
                          "        int sum = 0;\n        for (int price : orders)\n"
                          "            sum += (\"\" + prices.floorKey(price)).length();\n"
                          "        return sum;\n    }\n}\n"),
    }

    def test_a_bisection_for_each_query_is_a_term(self):
        for name, source in self.BISECTIONS.items():
            with self.subTest(name):
                self.assertEqual(self.verify(name, source, self.LOOK_UPS)["growth_all"],
                                 "n log n + m log n")

    def test_a_window_in_a_search_tree_has_the_logarithm_of_its_length(self):
        source = ("#include <set>\n#include <vector>\n"
                  "int solution(std::vector<int> a, int k) {\n    std::multiset<int> window;\n"
                  "    int spread = 0;\n    for (int i = 0; i < (int)a.size(); i++) {\n"
                  "        window.insert(a[i]);\n        if (i >= k)\n"
                  "            window.erase(window.find(a[i - k]));\n"
                  "        spread ^= *window.rbegin() - *window.begin();\n    }\n"
                  "    return spread;\n}\n")
        found = self.verify("my.cpp", source, "1 <= k <= len(a) <= 100; 1 <= a[i] <= 10^9")
        self.assertEqual(found["growth_all"], "n log k")

    def test_a_loop_of_one_round_is_not_driven(self):
        source = ("int solution(int n) {\n    int groups = 0;\n"
                  "    for (long unit = 1000; unit <= n; unit *= 1000)\n        groups++;\n"
                  "    return groups;\n}\n")
        found = self.verify("my.cpp", source, "1 <= n <= 10^5")
        self.assertEqual((found["growth_all"], found["undriven_line"]), (None, 3))

    def test_two_products_are_not_taken_for_one(self):
        source = ("#include <vector>\nint solution(std::vector<std::vector<int>> t, int k) {\n"
                  "    int n = t.size(), m = t[0].size();\n    unsigned mixed = 0;\n"
                  "    for (int cut = 0; cut < k; cut++)\n        for (int i = 0; i < n; i++)\n"
                  "            for (int j = 0; j < m; j++) {\n"
                  "                for (int down = i; down < n; down++)\n"
                  "                    mixed = mixed * 31 + t[down][j];\n"
                  "                for (int right = j; right < m; right++)\n"
                  "                    mixed = mixed * 37 + t[i][right];\n            }\n"
                  "    return mixed % 1000;\n}\n")
        rules = "1 <= len(t), len(t[i]) <= 50; 0 <= t[i][j] <= 9; 1 <= k <= 10"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n²·m·k + n·m²·k")

    def test_a_size_that_only_spares_an_early_exit_is_no_factor(self):
        source = ("#include <string>\n#include <vector>\n"
                  "int solution(std::string keys, std::vector<std::string> words) {\n"
                  "    bool works[128] = {};\n    for (char key : keys)\n"
                  "        works[(int)key] = true;\n    int typed = 0;\n"
                  "    for (auto &word : words)\n        for (char letter : word) {\n"
                  "            if (!works[(int)letter])\n                break;\n"
                  "            typed++;\n        }\n    return typed;\n}\n")
        rules = ("1 <= len(keys) <= 26; keys is distinct; 1 <= len(words) <= 10^4; "
                 "1 <= len(words[i]) <= 10")
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n + m·k")

    def test_a_walk_down_for_each_level_is_not_one_logarithm(self):
        source = ("def solution(a):\n    def depth(node):\n        steps = 0\n"
                  "        while node <= len(a):\n            node *= 2\n            steps += 1\n"
                  "        return steps\n    node, total = 1, 0\n    while node <= len(a):\n"
                  "        total += depth(node)\n        node = 2 * node + a[node - 1] % 2\n"
                  "    return total\n")
        found = self.verify("my.py", source, "1 <= len(a) <= 50000; 0 <= a[i] <= 50000")
        self.assertNotEqual(found["growth_all"], "log n")

    def test_a_short_fill_is_seen_past_the_limits(self):
        source = ("#include <string>\n#include <vector>\nusing namespace std;\n"
                  "vector<string> solution(string s, int width) {\n"
                  "    vector<string> rows(1 + (s.size() - 1) / width, string(width, '.'));\n"
                  "    for (unsigned at = 0; at < s.size(); at++)\n"
                  "        rows[at / width][width - 1 - at % width] = s[at];\n"
                  "    return rows;\n}\n")
        found = self.verify("my.cpp", source, "1 <= len(s) <= 100; 1 <= width <= 100")
        self.assertEqual(found["growth_all"], "n + width")

    def test_a_heap_that_is_only_imported_hides_no_logarithm(self):
        source = ("import heapq\nclass Solution:\n    def total(self, a):\n        found = 0\n"
                  "        for item in a:\n            found ^= item\n        return found\n")
        found = self.verify("my.py", source, "1 <= len(a) <= 10^5; 1 <= a[i] <= 10^9")
        self.assertEqual(found["growth_all"], "n")

    def test_a_light_search_in_each_word_is_no_term_of_its_own(self):
        source = "def solution(words, x):\n    return sum(x in word for word in words)\n"
        rules = ("1 <= len(words) <= 5,000; 1 <= len(words[i]) <= 3,000; len(x) = 1; "
                 "words[i][j] in a-z; x[i] in a-z")
        found = self.verify("my.py", source, rules, "--example", '["ab", "c"], "a"')
        self.assertNotEqual(found["growth_all"], "n + m")
