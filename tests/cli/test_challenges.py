"""A formula is named only once it has stood up to hard inputs and to each pair of sizes."""

from growth_support import SHORT, LoopsTest


class Challenges(LoopsTest):
    def test_the_input_that_refutes_a_formula_is_followed(self):
        source = ("#include <vector>\nint solution(std::vector<int> steps, int track) {\n"
                  "    std::vector<int> seen(track + 1);\n    int marks = 0;\n"
                  "    for (int step : steps) {\n"
                  "        if (step > track || seen[step])\n            continue;\n"
                  "        for (int at = step; at <= track; at += step)\n"
                  "            marks += seen[at]++;\n    }\n    return marks;\n}\n")
        rules = ("1 <= len(steps) <= 10^5; 1 <= steps[i] <= 10^9; steps is distinct; "
                 "1 <= track <= 2 * 10^5")
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n + track log n")

    def test_a_product_that_soon_gets_too_dear_to_count_is_no_sum(self):
        source = ("#include <map>\n#include <string>\n#include <vector>\n"
                  "int solution(std::vector<std::string> rows, std::string key) {\n"
                  "    int kept = 0;\n    for (auto &row : rows) {\n"
                  "        std::map<char, char> pairs;\n        size_t at = 0;\n"
                  "        while (at < row.size() &&\n"
                  "               pairs.emplace(row[at], key[at]).first->second == key[at])\n"
                  "            at++;\n        kept += at == row.size();\n    }\n"
                  "    return kept;\n}\n")
        rules = ("1 <= len(rows) <= 50; 1 <= len(key) <= 20; len(rows[i]) = len(key); "
                 "rows[i][j] in a-z; key[i] in a-z")
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n·m")

    def test_a_logarithm_in_a_table_with_many_spare_places_is_not_lost(self):
        source = ("#include <vector>\nlong solution(int n, std::vector<int> a) {\n"
                  "    std::vector<int> table(n + 2100);\n"
                  "    for (int i = 0; i < n + 2100; i++)\n        table[i] = i / 2;\n"
                  "    long sum = 0;\n    for (int item : a) {\n        int at = 0;\n"
                  "        for (int step = table.size() / 2; step > 0; step /= 2)\n"
                  "            at += table[at + step] < item ? step : 0;\n"
                  "        sum += at;\n    }\n    return sum;\n}\n")
        rules = "1 <= n <= 1900; 1 <= len(a) <= 2000; 1 <= a[i] <= 1000"
        self.assertIn(self.verify("my.cpp", source, rules)["growth_all"], (None, "n + m log n"))

    def test_a_number_that_sets_a_tables_length_is_no_threshold(self):
        source = ("#include <vector>\nint solution(int seats, std::vector<int> wishes) {\n"
                  "    std::vector<bool> taken(seats);\n    int seated = 0;\n"
                  "    for (int wish : wishes) {\n        if (taken[wish])\n            continue;\n"
                  "        taken[wish] = true;\n        seated++;\n    }\n    return seated;\n}\n")
        rules = "1 <= seats <= 10^4; 1 <= len(wishes) <= 5 * 10^4; 0 <= wishes[i] < seats"
        self.assertIn(self.verify("my.cpp", source, rules)["growth_all"],
                      [None, "seats + n", "n + seats"])

    def test_a_set_that_only_equal_lists_fill_is_not_constant_memory(self):
        source = ("def solution(a, b):\n    kept = {x for x, y in zip(a, b) if x == y}\n"
                  "    return len(kept)\n")
        rules = "1 <= len(a) = len(b) <= 10^4; 1 <= a[i], b[i] <= 10^9"
        rows = self.ordo("explain", self.write("my.py", source), "--given", rules, *SHORT).stdout
        self.assertRegex(rows, r"(?m)^  memory +O\(n\)")

    def test_lists_of_neighbours_with_no_cycle_are_searched_to_their_ends(self):
        source = ("def solution(needs):\n    done = set()\n"
                  "    for task in reversed(range(len(needs))):\n"
                  "        if all(other in done for other in needs[task]):\n"
                  "            done.add(task)\n    return len(done)\n")
        rules = ("1 <= n = len(needs) <= 200; 0 <= len(needs[i]) <= n; 0 <= needs[i][j] < n; "
                 "needs[i] is sorted; needs[i] is distinct; needs is ragged")
        self.assertEqual(self.verify("my.py", source, rules)["growth_all"], "n²")

    def test_a_short_number_that_is_an_exponent_stays_at_its_greatest(self):
        source = ("static int ways(int left, int boxes) {\n    if (boxes == 1)\n        return 1;\n"
                  "    volatile int all = 0;\n    for (int put = 0; put <= left; put++)\n"
                  "        all += ways(left - put, boxes - 1);\n    return all;\n}\n"
                  "int solution(int n, int k) {\n    volatile int all = 0;\n"
                  "    for (int i = 0; i < n; i++)\n        all++;\n"
                  "    return all + ways(n - k, k);\n}\n")
        found = self.verify("my.c", source, "1 <= k <= 4; k <= n <= 16")
        self.assertIn(found["growth_all"], [None, "n³"])

    def test_products_that_an_unread_line_keeps_small_are_not_called_quadratic(self):
        source = ("def solution(a):\n    product = 1\n    for x in a:\n        product *= x\n"
                  "    return product > 0\n")
        rules = "1 <= len(a) <= 10^4; 1 <= a[i] <= 10^9"
        self.assertEqual(self.verify("my.py", source, rules)["growth_all"], "n²")
        rules += "; The product of any prefix fits in 32 bits."
        self.assertIn(self.verify("my.py", source, rules)["growth_all"], [None, "n"])

    def test_a_light_logarithm_in_a_short_fixed_table_is_not_lost(self):
        source = ("#include <stddef.h>\nint solution(int a[], size_t n) {\n"
                  "    int sums[51] = {0}, total = 0;\n    for (size_t i = 1; i <= n; i++) {\n"
                  "        for (size_t at = i; at <= n; at += at & -at)\n"
                  "            sums[at] += a[i - 1] % 7;\n        for (int r = 0; r < 20; r++)\n"
                  "            total += (a[i - 1] >> r) % 3;\n    }\n"
                  "    return total + sums[n];\n}\n")
        found = self.verify("my.c", source, "1 <= len(a) <= 50; 1 <= a[i] <= 10^6")
        self.assertIn(found["growth_all"], [None, "n log n"])

    def test_a_pass_over_the_bits_for_each_set_bit_is_no_single_logarithm(self):
        source = ("#include <string>\n#include <vector>\nint solution(int n) {\n"
                  "    int bits = 32 - __builtin_clz(n), total = 0;\n"
                  "    std::vector<std::string> rows(2 * bits, std::string(bits + 3, '#'));\n"
                  "    for (int i = 0; i < bits; i++) {\n        if (!(n >> i & 1))\n"
                  "            continue;\n        for (int c = i; c < bits; c++)\n"
                  "            rows[i][c] = '.';\n    }\n    for (auto &row : rows)\n"
                  "        total += row[1];\n    return total;\n}\n")
        self.assertIn(self.verify("my.cpp", source, "1 <= n <= 10^9")["growth_all"],
                      [None, "log² n"])

    def test_an_answer_that_no_input_fills_is_not_constant_memory(self):
        source = ("#include <numeric>\n#include <vector>\n"
                  "std::vector<int> solution(std::vector<int> parts) {\n"
                  "    if (std::accumulate(parts.begin(), parts.end(), 0L) % 1000003 != 77)\n"
                  "        return {};\n    return std::vector<int>(parts.size(), 1);\n}\n")
        rows = self.ordo("explain", self.write("my.cpp", source), "--given",
                         "1 <= len(parts) <= 10^4; 1 <= parts[i] <= 10^6",
                         "--example", "[70, 3, 4] -> [1, 1, 1]", *SHORT).stdout
        self.assertRegex(rows, r"(?m)^  memory +(O\(n\)|undecided)")

    def test_memory_behind_a_test_of_parity_is_not_constant(self):
        source = ("def solution(grid):\n    if (len(grid) + len(grid[0])) % 2 == 0:\n"
                  "        return 0\n    best = [0] * len(grid[0])\n    for row in grid:\n"
                  "        best = [x + y for x, y in zip(best, row)]\n    return max(best)\n")
        rules = "2 <= len(grid) <= 100; 2 <= len(grid[i]) <= 100; 0 <= grid[i][j] <= 1"
        rows = self.ordo("explain", self.write("my.py", source), "--given", rules, *SHORT).stdout
        self.assertRegex(rows, r"(?m)^  memory +(O\(m\)|undecided)")


class LinesThatStand(LoopsTest):
    def test_a_call_that_only_swaps_two_texts_hides_no_work(self):
        source = ("def shared(a, b):\n    if len(a) < len(b):\n        return shared(b, a)\n"
                  "    return sum(x == y for x, y in zip(a, b))\n"
                  "def solution(s):\n    return shared(s, s.upper())\n")
        found = self.verify("my.py", source, "1 <= len(s) <= 10^4; s[i] in a-z")
        self.assertEqual(found["growth_all"], "n")

    def test_short_words_that_show_no_formula_are_said_to_be_constants(self):
        source = ("#include <string>\n#include <vector>\n"
                  "int solution(std::vector<std::string> tags) {\n    int pairs = 0;\n"
                  "    std::vector<std::string> seen;\n    for (auto &tag : tags) {\n"
                  "        for (auto &other : seen)\n            pairs += other == tag;\n"
                  "        seen.push_back(tag);\n    }\n    return pairs;\n}\n")
        found = self.verify("my.cpp", source,
                            "1 <= len(tags) <= 30; 1 <= len(tags[i]) <= 12; tags[i][j] in a-z")
        self.assertIn((found["growth_all"], found["constants"]), [("n²", "m"), ("n²·m", None)])

    def test_a_branch_that_only_high_numbers_take_is_no_growth(self):
        source = ("int solution(int fare) {\n    if (fare >= 200000 && fare < 600000)\n"
                  "        fare *= 0.97;\n    else if (fare >= 600000)\n        fare *= 0.91;\n"
                  "    return fare;\n}\n")
        self.assertEqual(self.verify("my.cpp", source, "10 <= fare <= 10^6")["growth_all"], "1")

    def test_a_budget_that_ends_a_scan_is_no_term(self):
        source = ("#include <string>\nstd::string solution(std::string s, int fuel) {\n"
                  "    for (char &letter : s) {\n        fuel -= letter != 'a';\n"
                  "        letter = 'a';\n        if (fuel <= 0)\n            break;\n    }\n"
                  "    return s;\n}\n")
        rules = "1 <= len(s) <= 100; s[i] in a-z; 0 <= fuel <= 2000"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n")

    def test_a_few_dice_that_index_a_table_count_as_constants(self):
        source = ("int solution(int a, int b) {\n    volatile int faces[7] = {0};\n"
                  "    faces[a]++;\n    faces[b]++;\n    return faces[6];\n}\n")
        self.assertEqual(self.verify("my.c", source, "1 <= a, b <= 6")["growth_all"], "1")

    def test_short_rows_that_a_library_sorts_by_insertion(self):
        source = ("import java.util.*;\nclass Solution {\n"
                  "    public int solution(int[][] marks) {\n        int points = 0;\n"
                  "        for (int[] row : marks)\n            Arrays.sort(row);\n"
                  "        for (int place = 0; place < marks[0].length; place++)\n"
                  "            for (int[] row : marks)\n"
                  "                points += Math.min(row[place], place);\n"
                  "        return points;\n    }\n}\n")
        rules = "1 <= len(marks) <= 50; 1 <= len(marks[i]) <= 50; 1 <= marks[i][j] <= 100"
        self.assertEqual(self.verify("Solution.java", source, rules)["growth_all"], "n·m log m")

    def test_a_sort_of_three_items_hides_no_logarithm(self):
        source = ("def solution(sides):\n    flat = 0\n    for i in range(2, len(sides)):\n"
                  "        a, b, c = sorted((sides[i - 2], sides[i - 1], sides[i]))\n"
                  "        flat += a + b <= c\n    return flat\n")
        rules = "3 <= len(sides) <= 10^5; 1 <= sides[i] <= 10^6"
        self.assertEqual(self.verify("my.py", source, rules)["growth_all"], "n")

    def test_a_term_that_a_bound_between_sizes_covers_is_left_out(self):
        source = ("from heapq import heappop, heappush\ndef solution(a, k):\n    best = []\n"
                  "    for _, x in sorted((x % 7, x) for x in a):\n        heappush(best, x)\n"
                  "        if len(best) == k + 1:\n            heappop(best)\n    return best[0]\n")
        rules = "1 <= k <= len(a) <= 10^5; 1 <= a[i] <= 10^5"
        self.assertEqual(self.verify("my.py", source, rules)["growth_all"], "n log n")

    def test_integers_that_python_makes_anew_are_no_product(self):
        source = ("def solution(a, b):\n    odd = 0\n    for i in range(len(a)):\n"
                  "        odd ^= (i + 1) & (i + 2) & (i + 3) & 1\n    for i in range(len(b)):\n"
                  "        odd ^= (i + 1) & (i + 2) & (i + 3) & 1\n    return odd\n")
        rules = "1 <= len(a), len(b) <= 10^4; 1 <= a[i], b[i] <= 100"
        self.assertEqual(self.verify("my.py", source, rules)["growth_all"], "n + m")

    def test_an_input_that_only_catches_up_with_the_usual_one_refutes_nothing(self):
        source = ("#include <algorithm>\n#include <vector>\n"
                  "int solution(std::vector<int> a, int parts) {\n"
                  "    int low = 0, high = *std::max_element(a.begin(), a.end());\n"
                  "    while (low < high) {\n        int length = (low + high + 1) / 2;\n"
                  "        long cut = 0;\n        for (int rope : a)\n"
                  "            cut += rope / length;\n"
                  "        cut >= parts ? low = length : high = length - 1;\n    }\n"
                  "    return low;\n}\n")
        rules = "1 <= len(a) <= 10^5; 1 <= a[i] <= 10^7; 1 <= parts <= 10^9"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n")
