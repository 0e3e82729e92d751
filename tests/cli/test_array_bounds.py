"""An array that is too short for the judge's limits is a finding, even where answers stay right."""

from solution_support import SolutionTest

CRANE = """#include <stddef.h>
int basket[%d], room_to_spare[1000];
int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    int top = 0, gone = 0;
    for (size_t i = 0; i < len; i++)
        for (size_t row = 0; row < rows; row++) {
            int doll = board[row][moves[i] - 1];
            if (!doll) continue;
            board[row][moves[i] - 1] = 0;
            if (basket[top - 1] == doll && top > 0) top--, gone += 2;
            else basket[top++] = doll;
            break;
        }
    return gone;
}
"""


class ArrayBoundsTest(SolutionTest):
    def test_a_short_array_is_named_with_its_line(self):
        for name in ("my.c", "my.cpp"):
            self.write(name, CRANE % 899)
            (target,) = self.ordo_json("check", name, "--quick", status=1)["targets"]
            self.assertEqual(target["status"], "crash")
            self.assertIn(f"{name}:11: array overrun: index 899", target["detail"])

    def test_an_array_that_just_fits_passes_though_it_is_read_below_zero(self):
        self.write("my.c", CRANE % 900)
        (target,) = self.ordo_json("check", "my.c", "--quick")["targets"]
        self.assertEqual(target["status"], "ok")
