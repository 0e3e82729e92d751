"""Undefined behaviour in C and C++ is a finding, even where the answers stay right."""

import os
import shlex
import shutil

from solution_support import SolutionTest

# A right crane solution, with its declarations on line 3 and its basket in use on lines 9 and 10.
CRANE = """#include <stdlib.h>
int solution(int **board, size_t rows, size_t cols, int moves[], size_t len) {
    %s
    for (size_t i = 0; i < len; i++)
        for (size_t row = 0; row < rows; row++) {
            int doll = board[row][moves[i] - 1];
            if (!doll) continue;
            board[row][moves[i] - 1] = 0;
            if (%s) top--, gone += 2;
            else basket[top++] = doll;
            break;
        }
    return gone;
}
"""
GUARDED = "top > 0 && basket[top - 1] == doll"


class Hazards(SolutionTest):
    def check(self, name, declarations, condition=GUARDED, status=0, **options):
        source = CRANE % (declarations, condition)
        if name.endswith(".cpp"):
            source = source.replace("stdlib.h", "vector")
        self.write(name, source)
        (target,) = self.ordo_json("check", name, "--quick", status=status, **options)["targets"]
        return target, [(hazard["kind"], hazard["line"]) for hazard in target["hazards"]]

    def test_a_cause_is_told_in_korean_and_stored_in_english(self):
        self.write("my.c", CRANE % ("int *basket = 0, top = 0, gone = 0;", GUARDED))
        screen = self.ordo("check", "my.c", "--quick", "--lang", "ko", status=1).stdout
        self.assertIn("10행: 잘못된 주소 쓰기", screen)
        self.assertNotRegex(screen, "[a-z]+ [a-z]+ [a-z]+")
        found = self.ordo_json("check", "my.c", "--quick", "--lang", "ko", status=1)
        self.assertIn("writes at an address", str(found))

    def test_a_leak_and_an_array_that_just_fits_are_no_hazard(self):
        target, hazards = self.check("my.c", "int *basket = malloc(3600), top = 0, gone = 0;")
        self.assertEqual((target["status"], hazards), ("ok", []))
        self.assertNotIn("hazards_obstacle", target)

    def test_a_write_past_an_array_is_a_crash_though_only_the_largest_case_shows_it(self):
        declarations = "static int basket[899], spare[999]; int top = 0, gone = spare[len % 999];"
        target, hazards = self.check("my.c", declarations, status=1)
        self.assertEqual((target["status"], hazards), ("crash", [("stray_write", 10)]))
        self.assertRegex(target["detail"], r"my\.c:10: writes .*index 899")

    def test_a_vector_names_the_index_and_tells_a_read_from_a_write(self):
        declarations = "std::vector<int> basket(2); int top = 0, gone = 0;"
        target, hazards = self.check("my.cpp", declarations, status=1)
        self.assertEqual(target["status"], "crash")
        self.assertEqual(hazards[-1], ("stray_write", 10))
        self.assertIn("index 2 is out of bounds for size 2", target["detail"])
        self.assertEqual(len(target["counterexample"]["moves"]), 3)

    def test_a_stray_read_with_right_answers_stays_ok(self):
        declarations = "int *basket = calloc(len, sizeof(int)), top = 0, gone = 0;"
        target, hazards = self.check("my.c", declarations, "(basket[top - 1] == doll) & (top > 0)")
        self.assertEqual((target["status"], hazards), ("ok", [("stray_read", 9)]))

    def test_an_answer_from_an_unset_variable_is_wrong(self):
        target, hazards = self.check("my.c", "int basket[900], top = 0,\n gone;", status=1)
        self.assertEqual((target["status"], hazards), ("wrong", [("unset_read", 4)]))
        self.assertIn("gone is used before it is set", target["hazards"][0]["detail"])

    def test_a_branch_on_unset_heap_is_a_hazard(self):
        declarations = "int *basket = malloc(4 * len + 4), top = 0, gone = 0;"
        target, hazards = self.check("my.c", declarations, f"basket[top] != -7 && {GUARDED}")
        self.assertEqual((target["status"], hazards), ("ok", [("unset_read", 9)]))

    def test_without_sanitizers_the_check_says_so_and_goes_on(self):
        real = shlex.quote(shutil.which("cc"))
        script = f'#!/bin/sh\ncase "$*" in *-fsanitize=*) exit 1;; esac\nexec {real} "$@"\n'
        self.write("bin/cc", script).chmod(0o755)
        env = {"PATH": f"{self.folder}/bin:{os.environ['PATH']}", "CC": ""}
        target, hazards = self.check("my.c", "int basket[900], top = 0, gone = 0;", env=env)
        self.assertEqual((target["status"], hazards), ("ok", []))
        self.assertIn("cannot build it with sanitizers", target["hazards_obstacle"])
