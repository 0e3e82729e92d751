"""Known hard inputs reach the check, the growth and the limit; an adversary's stay apart."""

import json

from support import OrdoTest

KEYS = ("--given", "1 <= len(a) <= 2000; 1 <= a[i] <= 10^9")

LONGEST_RUN = """#include <stddef.h>
int solution(int a[], size_t n) {
    int best = 0;
    for (size_t i = 0, k; i < n; i++) {
        for (k = i; k + 1 < n && a[k + 1] == a[k] + 1; k++) continue;
        if ((int)(k - i) > best) best = (int)(k - i);
    }
    return best;
}
"""

# Slow on the multiples of a bucket count, however fast the machine is.
ONE_BUCKET = """#include <stddef.h>
#include <unistd.h>
int solution(int a[], size_t n) {
    unsigned sum = 0;
    for (size_t i = 0; i < n; i++) sum += (unsigned)a[i] % 2357;
    if (n > 1000 && sum == 0) usleep(600000);
    return sum > 0;
}
"""

LINE = """#include <stddef.h>
int solution(int **p, size_t rows, size_t cols) {
    if (rows < 3) return 1;
    %s a = p[1][0] - p[0][0], b = p[1][1] - p[0][1], c = p[2][0] - p[1][0], d = p[2][1] - p[1][1];
    return a * d == b * c;
}
"""


class HardInputs(OrdoTest):
    def test_a_walk_from_every_value_is_quadratic_on_consecutive_ones(self):
        self.write("run.c", LONGEST_RUN)
        screen = self.ordo("run.c", *KEYS, "--quick", "--format", "svg").stdout
        self.assertIn("O(n²), worst on random+consecutive input; O(n) on random input", screen)
        self.assertIn("That input: 1, 2, 3, … in order", screen)
        case = self.ordo("gen", "run.c", *KEYS, "--size", "n=4", "--pattern", "random+consecutive")
        self.assertEqual(json.loads(case.stdout)["a"], [1, 2, 3, 4])

    def test_points_nearly_in_line_show_rounding(self):
        self.write("rounded.c", LINE % "double")
        self.write("exact.c", LINE % "long long")
        found = self.ordo_json("check", "rounded.c", "--reference", "exact.c", "--quick", "--given",
                               "1 <= len(p) <= 50; len(p[i]) = 2; 1 <= p[i][j] <= 10^9", status=1)
        self.assertEqual(found["targets"][0]["status"], "wrong")

    def explain_one_bucket(self, *flags, status):
        self.write("keys.c", ONE_BUCKET)
        [found] = self.ordo_json("keys.c", *KEYS, "--limit", "0.3", "--quick", "--format", "svg",
                                 "--out", "run", *flags, status=status)["targets"]
        self.assertEqual([found["growth"], found["adversary"]["pattern"]],
                         ["n", "random+bucket_prime"])
        return found, self.ordo("explain", "--resume", "--out", "run", status=status).stdout

    def test_colliding_keys_count_where_no_judge_is_known(self):
        found, screen = self.explain_one_bucket(status=1)
        self.assertIs(found["within_limit"], False)
        self.assertEqual(json.loads((self.folder / found["worst_input"]).read_text())["a"][:2],
                         [2357, 4714])
        self.assertIn("That takes a test built against it: keys that share one bucket", screen)

    def test_elsewhere_they_get_a_line_of_their_own(self):
        found, screen = self.explain_one_bucket("--judge", "atcoder", status=0)
        self.assertIs(found["within_limit"], True)
        self.assertIn("A test built against it was stopped after", screen)
