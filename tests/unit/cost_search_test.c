// Each file in tests/data/witnesses says in its comments what must be found of it:
//   given: RULES, stdin: LAYOUT, gen: FILE   its problem
//   found: FACTOR   an input with so many times the steps of any pattern; else none
#include "base/files.h"
#include "base/scratch.h"
#include "bench/feedback/tracer.h"
#include "gen/recipe.h"
#include "study/feedback/cost_search.h"
#include "study/targets/targets.h"
#include "tests/unit/testing.h"

#include <glob.h>
#include <stdlib.h>

enum { SIZE = 100, MOST_STEPS = 2000000 };

static Arena arena;

static const char *note(const char *text, const char *key) {
    const char *found = strstr(text, key);
    if (found == NULL)
        return NULL;
    found += strlen(key);
    return arena_substring(&arena, found, strcspn(found, "\n"));
}

static int64_t steps_on(Tracer *tracer, const Problem *problem, const Pattern *pattern) {
    Sizes sizes = recipe_trial_sizes(problem, SIZE, SIZE);
    Case input = pattern_generate(problem, pattern, &sizes, 1);
    Trace trace;
    assert_true(problem_check_case(&input, LIMITS_JUDGE, &(Error){0}));
    assert_true(tracer_run(tracer, &input, 1, MOST_STEPS, &trace, &(Error){0}));
    case_free(&input);
    return trace.steps;
}

static const Pattern *search(const Solver *solver) {
    const Pattern *patterns = solver->problem->patterns;
    size_t count = solver->problem->pattern_count;
    Error error = {0};
    if (!cost_search(&arena, solver, EFFORT_DEFAULT, 1, &patterns, &count, &error))
        fail_msg("%s", error.message);
    return count > solver->problem->pattern_count ? &patterns[count - 1] : NULL;
}

static void finds_what_its_comments_say(void **state) {
    const char *path = *state;
    Error error = {0};
    Buffer file = {0};
    assert_true(file_read(path, SIZE_MAX, &file, &error));
    const char *source = buffer_finish(&file, &arena), *given = note(source, " given: ");
    ProblemFlags flags = {.given = {&given, 1},
                          .layout = note(source, " stdin: "),
                          .generator = note(source, " gen: ")};
    Roster roster;
    if (!targets_resolve(&arena, &path, 1, &flags, TARGETS_AS_NAMED, &roster, &error))
        fail_msg("%s", error.message);
    const Solver *solver = roster.lineups->solvers;
    const Problem *problem = solver->problem;
    const Pattern *found = search(solver);
    if (note(source, " found: ") == NULL) {
        assert_null(found);
        return;
    }
    assert_non_null(found);
    Tracer *tracer = tracer_create(solver);
    int64_t steps = steps_on(tracer, problem, found);
    int64_t factor = strtol(note(source, " found: "), NULL, 10);
    for (size_t i = 0; i < problem->pattern_count; i++)
        assert_true(steps >= factor * steps_on(tracer, problem, &problem->patterns[i]));
    tracer_destroy(tracer);
    if (solver_is_native(solver))
        assert_string_equal(search(solver)->name, found->name);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], WORKER_COMMAND) == 0)
        return worker_main(argc, argv);
    const char *cache = scratch_folder(&arena, &(Error){0});
    glob_t files;
    if (cache == NULL || setenv("XDG_CACHE_HOME", cache, 1) != 0 ||
        glob(argc > 1 ? argv[1] : "tests/data/witnesses/*", 0, NULL, &files) != 0)
        return 1;
    struct CMUnitTest *tests = arena_alloc(&arena, files.gl_pathc, sizeof *tests);
    for (size_t i = 0; i < files.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){.name = files.gl_pathv[i],
                                       .test_func = finds_what_its_comments_say,
                                       .initial_state = files.gl_pathv[i]};
    int failures = _cmocka_run_group_tests("witnesses", tests, files.gl_pathc, NULL, NULL);
    globfree(&files);
    arena_free(&arena);
    return failures;
}
