// Each file in tests/data/profiles says in its comments what must be found of it:
//   given: RULES, stdin: LAYOUT   its problem
//   hot: TRAP                     on its heaviest line
//   outgrows                      on the lines that grow faster than that one
//   space: GROWTH
#include "base/build_info.h"
#include "base/files.h"
#include "record/lookup.h"
#include "study/enrol.h"
#include "study/profile/hot_lines.h"
#include "study/space/space.h"
#include "tests/unit/each_file.h"

#include <stdlib.h>

static const char *line_of(const char *source, int64_t line) {
    for (; line > 1; line--)
        source = strchr(source, '\n') + 1;
    return arena_substring(&arena, source, strcspn(source, "\n"));
}

static void assert_lines(const ProfileRecord *profile, const char *source) {
    assert_non_null(profile);
    assert_true(profile->line_count > 0);
    const HotLine *heaviest = profile->lines;
    assert_contains(line_of(source, heaviest->line), " hot: ");
    assert_string_equal(TRAP_NAMES[heaviest->trap], note(source, " hot: "));
    double total = 0;
    for (size_t i = 0; i < profile->line_count; i++) {
        assert_true(i == 0 || profile->lines[i].share <= profile->lines[i - 1].share);
        total += profile->lines[i].share;
    }
    assert_true(total > 0.8 && total < 1.001);
    if (strstr(source, "outgrows") != NULL)
        assert_contains(line_of(source, profile->fastest_growing), "outgrows");
    else
        assert_int_equal(profile->fastest_growing, 0);
}

static void is_profiled_as_its_comments_say(void **state) {
    const char *path = *state;
    // Their worker is this program, which with sanitizers has another heap and no valgrind.
    if (BUILD_SANITIZED && strstr(path, ".c") != NULL)
        skip();
    Error error = {0};
    Buffer file = {0};
    assert_true(file_read(path, SIZE_MAX, &file, &error));
    const char *source = buffer_finish(&file, &arena);
    const char *given = note(source, " given: ");
    ProblemFlags flags = {.given = {&given, 1}, .layout = note(source, " stdin: ")};
    Roster roster;
    Run run;
    Study study = {.options = {.effort = EFFORT_QUICK, .seed = 1, .pattern = "random"},
                   .run = &run};
    HeaderRecord header = enrol_header(&arena, &study.options, 0, &path, 1);
    if (!targets_resolve(&arena, &path, 1, &flags, TARGETS_AS_NAMED, &roster, &error) ||
        !run_create(NULL, &header, &run, &error) || !enrol_roster(&run, &roster, false, &error))
        fail_msg("%s", error.message);
    const Solver *solver = roster.lineups->solvers;
    if (note(source, " hot: ") != NULL) {
        assert_true(study_profile(&study, solver, &error));
        assert_lines(run_profile(&run, path), source);
    }
    if (note(source, " space: ") != NULL) {
        assert_true(study_space(&study, solver, NULL, &error));
        assert_non_null(run_space(&run, path)->space);
        assert_string_equal(complexity_text(&arena, run_space(&run, path)->space),
                            note(source, " space: "));
    }
    run_free(&run);
}

int main(int argc, char **argv) {
    return test_each_file(argc, argv, "tests/data/profiles/*", is_profiled_as_its_comments_say);
}
