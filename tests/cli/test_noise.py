"""What the allocator, the runtime and chance add to the counts is no growth, and hides none."""

from growth_support import SHORT, LoopsTest

NUMBERS = "1 <= len(a) <= 10^5; 1 <= a[i] <= 10^9"


class FreshState(LoopsTest):
    def test_a_memo_on_the_heap_is_empty_at_every_counted_call(self):
        source = ("#include <iostream>\n#include <map>\nstd::map<int, long> known{{0, 1}};\n"
                  "long solution(int n) {\n    std::ios::sync_with_stdio(false);\n"
                  "    std::cout << n << '\\n';\n"
                  "    for (int i = known.size(); i <= n; i++) {\n        long ways = 0;\n"
                  "        for (auto &each : known)\n            ways += each.second % 1009;\n"
                  "        known.emplace_hint(known.end(), i, ways);\n    }\n"
                  "    return known.rbegin()->second;\n}\n")
        curve = self.verify("my.cpp", source, "1 <= n <= 3000")["curves"][0]
        sizes = [point["n"] for point in curve["points"]]
        self.assertGreater(sizes[-1], 300)
        for size, cost in zip(sizes, curve["costs"]):
            self.assertGreater(cost, 5 * size * size)

    def test_memory_that_calls_never_free_does_not_pile_up(self):
        source = ("#include <stdlib.h>\nint solution(int n) {\n"
                  "    int *volatile table = calloc(200000000, sizeof(int));\n"
                  "    for (int i = 1; i < n; i++)\n        table[i] = table[i / 2] + 1;\n"
                  "    return table[n - 1];\n}\n")
        found = self.verify("my.c", source, "1 <= n <= 10^5")
        self.assertEqual([found["evidence"], found["growth_all"]], ["instructions", "n"])


class Runtimes(LoopsTest):
    def test_boxes_that_java_begins_to_allocate_are_no_cap_on_the_values(self):
        source = ("class Solution {\n    Integer[] best;\n"
                  "    int from(int[] toll, int at) {\n        if (at >= toll.length)\n"
                  "            return 0;\n        if (best[at] == null)\n"
                  "            best[at] = toll[at] + "
                  "Math.max(from(toll, at + 2), from(toll, at + 1));\n"
                  "        return best[at];\n    }\n    public int solution(int[] toll) {\n"
                  "        best = new Integer[toll.length];\n"
                  "        return from(toll, 0);\n    }\n}\n")
        found = self.verify("Solution.java", source, "2 <= len(toll) <= 1000; 0 <= toll[i] <= 600")
        self.assertEqual(found["growth_all"], "n")


class Chance(LoopsTest):
    def test_a_loop_that_ends_by_chance_is_judged_by_its_longest_runs(self):
        source = ("int solution(int m) {\n    int rest = 7 % m;\n"
                  "    for (int step = 1; step <= m; step++) {\n"
                  "        rest = (rest * 7) % m;\n"
                  "        if (rest == 1)\n            return step;\n"
                  "    }\n    return 0;\n}\n")
        self.assertEqual(self.verify("my.c", source, "2 <= m <= 10^6")["growth_all"], "m")

    def test_a_bounded_list_that_is_searched_only_where_items_come_again(self):
        source = ("def solution(room, pages):\n    recent, held = [], set()\n"
                  "    for page in pages:\n        if page in held:\n"
                  "            recent.remove(page)\n        elif len(held) == room:\n"
                  "            held.discard(recent.pop(0))\n        recent.append(page)\n"
                  "        held.add(page)\n    return recent[0]\n")
        rules = "1 <= room <= 5000; 1 <= len(pages) <= 10^5; 1 <= pages[i] <= 10^9"
        self.assertEqual(self.verify("my.py", source, rules)["growth_all"], "room·n")

    def test_an_order_that_moves_no_line_may_still_lengthen_a_librarys_pass(self):
        source = ("def solution(events):\n    waiting, served = [], ''\n"
                  "    for event in events:\n        if event == 'come':\n"
                  "            waiting.append(f'guest {len(served)}')\n        else:\n"
                  "            served = str(waiting.pop(0) if waiting else 0).upper().title()\n"
                  "    return len(served)\n")
        rules = '1 <= len(events) <= 500,000; events[i] in {"come", "serve"}'
        self.assertEqual(self.verify("my.py", source, rules)["growth_all"], "n²")

    def test_a_library_pass_that_starts_copying_by_chance_has_no_logarithm(self):
        source = ("#include <algorithm>\n#include <string>\n"
                  "int solution(std::string text, std::string mark) {\n"
                  "    return std::remove(text.begin(), text.end(), mark[0]) - text.begin();\n}\n")
        rules = "1 <= len(text) <= 100; len(mark) = 1; text[i] in a-zA-Z; mark[i] in a-zA-Z"
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "n")


class Memory(LoopsTest):
    def memory(self, name, source, rules):
        rows = self.ordo("explain", self.write(name, source), "--given", rules, *SHORT).stdout
        return next(row.split(maxsplit=1)[1] for row in rows.splitlines()
                    if row.startswith("  memory "))

    def test_a_container_in_a_function_that_nothing_calls_is_not_waited_for(self):
        source = ("def other(a):\n    seen = []\n    for x in a:\n        seen.append(x)\n"
                  "    return seen\n\ndef solution(a):\n    most = 0\n    for x in a:\n"
                  "        most = max(most, x % 200)\n    return most\n")
        self.assertEqual(self.memory("my.py", source, NUMBERS), "O(1)")

    def test_a_size_that_another_bounds_adds_no_term(self):
        source = ("def solution(a, k):\n    order = sorted(a)\n"
                  "    return len([x for x in order[:k]])\n")
        self.assertEqual(self.memory("my.py", source, NUMBERS + "; 1 <= k <= len(a)"), "O(n)")

    def test_what_holds_a_few_of_the_items_takes_the_less_of_the_two(self):
        source = ("#include <list>\n#include <vector>\n"
                  "int solution(int room, std::vector<int> a) {\n    std::list<int> last;\n"
                  "    for (int x : a) {\n        last.push_back(x);\n"
                  "        if ((int)last.size() > room)\n            last.pop_front();\n"
                  "    }\n    return last.front();\n}\n")
        self.assertEqual(self.memory("my.cpp", source, NUMBERS + "; 1 <= room <= 3000"),
                         "O(min(room, n))")

    def test_a_stack_that_only_an_unknown_grammar_fills_is_not_called_constant(self):
        source = ("def solution(text: str):\n    open_tags = []\n"
                  "    for at in range(len(text)):\n"
                  "        if text.startswith('<section>', at):\n            open_tags.append(at)\n"
                  "    return len(open_tags)\n")
        rules = "1 <= len(text) <= 10^4; Every section that is opened is closed again."
        self.assertIn(self.memory("my.py", source, rules), ("undecided", "O(n)"))

    def test_the_digits_of_a_number_take_as_much_memory_as_time(self):
        source = ("class Solution {\n    public int solution(long n) {\n"
                  "        String[] digits = Long.toString(n).split(\"\");\n        int sum = 0;\n"
                  "        for (String digit : digits)\n            sum += digit.charAt(0);\n"
                  "        return sum;\n    }\n}\n")
        self.assertEqual(self.memory("Solution.java", source, "1 <= n <= 10^12"), "O(log n)")

    def test_a_flood_of_a_small_grid_is_followed_as_far_as_its_stack_allows(self):
        source = ("#include <vector>\nusing Grid = std::vector<std::vector<int>>;\n"
                  "int flood(Grid &g, unsigned y, unsigned x) {\n"
                  "    if (y >= g.size() || x >= g[y].size() || g[y][x] == 0)\n        return 0;\n"
                  "    volatile int steps[] = {0, 1, 0, -1, 0};\n"
                  "    int sum = g[y][x];\n    g[y][x] = 0;\n    for (int i = 0; i < 4; i++)\n"
                  "        sum += flood(g, y + steps[i], x + steps[i + 1]);\n    return sum;\n}\n"
                  "int solution(Grid g) {\n    int sum = 0;\n"
                  "    for (unsigned y = 0; y < g.size(); y++)\n"
                  "        for (unsigned x = 0; x < g[y].size(); x++)\n"
                  "            sum += flood(g, y, x);\n    return sum;\n}\n")
        rules = "1 <= len(g) <= 10; 1 <= len(g[i]) <= 10; 0 <= g[i][j] <= 10"
        self.assertEqual(self.memory("my.cpp", source, rules), "O(n·m)")


class FaintFactors(LoopsTest):
    def test_a_width_that_only_a_copy_of_rows_feels_is_a_factor(self):
        source = ("#include <vector>\nusing std::vector;\n"
                  "vector<vector<int>> solution(int rows, int cols, vector<int> a) {\n"
                  "    vector<vector<int>> grid(rows, vector<int>(cols, -1));\n"
                  "    for (size_t i = 0; i < a.size(); i++)\n"
                  "        grid[i / cols][i % cols] = a[i] % 7 + a[i] % 11;\n"
                  "    return grid;\n}\n")
        rules = ("1 <= rows, cols <= 10^5; rows * cols <= 10^5; 1 <= len(a) <= rows * cols; "
                 "0 <= a[i] <= 1000")
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "rows·cols + n")

    def test_short_words_that_are_sorted_and_compared_are_items(self):
        source = ("def solution(left, right):\n    pairs = zip(sorted(left), sorted(right))\n"
                  "    return sum(a == b for a, b in pairs)\n")
        rules = ("1 <= len(left) = len(right) <= 10^5; 1 <= len(left[i]), len(right[i]) <= 20; "
                 "left[i][j] in a-z; right[i][j] in a-z")
        found = self.verify("my.py", source, rules, "--example", '["a"], ["b"] -> 0')
        self.assertEqual(found["growth_all"], "n log n")

    def test_a_table_that_is_only_cleared_adds_its_own_term(self):
        source = ("class Solution {\n    public long solution(int width, int[] a) {\n"
                  "        int[] window = new int[width];\n        long sum = 0;\n"
                  "        for (int i = 0; i < a.length; i++) {\n"
                  "            sum += a[i] - window[i % width];\n"
                  "            window[i % width] = a[i];\n        }\n"
                  "        return sum;\n    }\n}\n")
        found = self.verify("Solution.java", source, NUMBERS + "; 1 <= width <= 1000")
        self.assertEqual(found["growth_all"], "width + n")

    def test_a_loop_that_only_catches_up_with_its_worst_input_is_no_factor(self):
        source = ("#include <vector>\nusing std::vector;\n"
                  "long solution(int room, vector<vector<int>> goods) {\n"
                  "    vector<long> best(room + 1);\n    for (auto &good : goods)\n"
                  "        for (int left = room; left > 0; left--)\n"
                  "            for (int k = 1; k <= good[0] && k * good[1] <= left; k++)\n"
                  "                best[left] = "
                  "(best[left] + best[left - k * good[1]] + k) % 9973;\n"
                  "    return best[room];\n}\n")
        rules = ("1 <= room <= 1000; 1 <= len(goods) <= 50; len(goods[i]) = 2; "
                 "1 <= goods[i][j] <= 50")
        self.assertEqual(self.verify("my.cpp", source, rules)["growth_all"], "room·n")

    def test_no_line_is_blamed_for_setting_up_a_programs_streams(self):
        self.write("sum.cpp", "#include <iostream>\nint main() {\n    int a, b;\n"
                   "    std::ios::sync_with_stdio(false);\n    std::cin >> a >> b;\n"
                   "    std::cout << a + b;\n}\n")
        text = self.ordo("sum.cpp", "--stdin", "A B", "--given", "1 <= A <= 1000; 1 <= B <= 1000",
                         "--format", "svg").stdout
        self.assertIn("too short to tell one line from another", text)

    def test_a_bisection_over_the_items_range_is_said_to_take_it_for_a_constant(self):
        source = ("def solution(a):\n    low, high = 0, max(a)\n    while low < high:\n"
                  "        middle, above = (low + high) // 2, 0\n        for x in a:\n"
                  "            if x > middle:\n                above += 1\n"
                  "            if above > 2:\n                break\n"
                  "        low, high = (middle + 1, high) if above > 2 else (low, middle)\n"
                  "    return low\n")
        found = self.verify("my.py", source, NUMBERS)
        self.assertEqual((found["growth_all"], found["value_line"]), ("n", 5))

    def test_a_common_divisor_is_no_search_among_the_values_seen(self):
        source = ("#include <numeric>\n#include <vector>\n"
                  "long solution(std::vector<int> a) {\n    long multiple = 1, sum = 0;\n"
                  "    for (int item : a) {\n"
                  "        sum += std::gcd(multiple + 1, multiple / item);\n"
                  "        multiple = std::lcm(multiple, item);\n    }\n    return sum;\n}\n")
        found = self.verify("my.cpp", source, "1 <= len(a) <= 100; 1 <= a[i] <= 30")
        self.assertEqual([found["growth_all"], found["growth_if_more"]], ["n", None])

    def test_a_sieve_has_two_logarithms_in_its_total_and_its_lines(self):
        source = ("def solution(n):\n    is_prime = [True] * (n + 1)\n"
                  "    for p in range(2, n + 1):\n        if is_prime[p]:\n"
                  "            for multiple in range(p * p, n + 1, p):\n"
                  "                is_prime[multiple] = False\n    return sum(is_prime) - 2\n")
        text = self.ordo(self.write("my.py", source), "--given", "2 <= n <= 10^6",
                         "--format", "svg").stdout
        self.assertIn("time    O(n log log n)", text)
        self.assertIn("grows like n log log n", text)
        self.assertNotIn("n log n", text)

    def test_all_multiples_of_all_numbers_have_a_whole_logarithm(self):
        source = ("def solution(n):\n    divisors = [0] * (n + 1)\n"
                  "    for d in range(1, n + 1):\n"
                  "        for multiple in range(d, n + 1, d):\n"
                  "            divisors[multiple] += 1\n    return max(divisors)\n")
        self.assertEqual(self.verify("my.py", source, "2 <= n <= 10^6")["growth_all"], "n log n")

    def test_a_bisection_over_a_number_times_the_items_multiplies_their_pass(self):
        source = ("class Solution {\n    public long solution(int n, int[] hours) {\n"
                  "        java.util.Arrays.sort(hours);\n"
                  "        long low = 0, high = (long) n * hours[hours.length - 1];\n"
                  "        while (high - low > 1) {\n"
                  "            long middle = (low + high) / 2, made = 0;\n"
                  "            for (int each : hours)\n                made += middle / each;\n"
                  "            if (made < n) low = middle; else high = middle;\n"
                  "        }\n        return high;\n    }\n}\n")
        rules = "1 <= n <= 10^9; 1 <= len(hours) <= 10^5; 1 <= hours[i] <= 10^9"
        self.assertEqual(self.verify("Solution.java", source, rules)["growth_all"], "m log(n·m)")
