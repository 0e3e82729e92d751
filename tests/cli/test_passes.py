"""A library's pass over a short string is light, and decides the growth all the same."""

from growth_support import SHORT, LoopsTest

RULES = "1 <= len(s) <= 1000; s[i] in a-z"
# Each does far more for a letter than the pass does.
PYTHON = """def solution(s):
    tally, rest = {{}}, s
    for letter in s:
        key = letter.upper() + str(len(tally) % 3)
        tally[key] = tally.get(key, 0) + 1
        {step}
    return len(tally) + len(rest)
"""
CPP = """#include <string>
#include <unordered_map>
int solution(std::string s) {
    std::unordered_map<std::string, int> tally;
    while (!s.empty()) {
        tally[std::string(1, s[0]) + std::to_string(tally.size() % 3)]++;
        s.erase(0, 1);
    }
    return tally.size();
}
"""
JAVA = """import java.util.*;
class Solution {{
    public int solution(String s) {{
        Map<Character, Integer> tally = new HashMap<>();
        while (s.length() > {step}) {{
            tally.merge(s.charAt(0), 1, Integer::sum);
            s = s.substring({step});
        }}
        return tally.size();
    }}
}}
"""


class PassesOverStrings(LoopsTest):
    def test_a_copy_or_a_search_for_each_letter_is_quadratic(self):
        for name, source in [("front.py", PYTHON.format(step="rest = letter + rest")),
                             ("search.py", PYTHON.format(step="tally[0] = '#' in s")),
                             ("equal.py", PYTHON.format(step="tally[0] = rest == s").replace(
                                 "{}, s\n", "{}, s[:-1] + s[-1]\n")),
                             ("fill.py", PYTHON.format(step="tally[0] = '*' * len(s)")),
                             ("erase.cpp", CPP),
                             ("one/Solution.java", JAVA.format(step=1))]:
            with self.subTest(name):
                found = self.verify(name, source, RULES, "--pattern", "random")
                self.assertEqual(found["growth_all"], "n²")

    def test_copies_that_a_virtual_machine_makes_by_itself_count_too(self):
        found = self.verify("Solution.java", JAVA.format(step=2), RULES, "--pattern", "random")
        self.assertIn(found["growth_all"], [None, "n²"])

    def test_a_string_that_grows_in_place_is_not(self):
        found = self.verify("my.py", PYTHON.format(step="rest += letter"), RULES)
        self.assertEqual(found["growth_all"], "n")

    def test_the_line_with_the_pass_is_blamed(self):
        path = self.write("my.py", PYTHON.format(step="rest = rest[1:]"))
        rows = self.ordo("explain", path, "--given", RULES, *SHORT).stdout
        self.assertRegex(rows, r"(?m)^  time +O\(n²\)")
        self.assertRegex(rows, r"line 6 +rest = rest\[1:\] .* like n²\n +Each slice is a new copy")
