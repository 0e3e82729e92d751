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


class LinesThatStand(LoopsTest):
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
