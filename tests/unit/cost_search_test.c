// Each file in tests/data/witnesses says in its comments what must be found of it:
//   given: RULES, stdin: LAYOUT, gen: FILE   its problem
//   found: FACTOR   an input with so many times the steps of any pattern; else none
#include "base/files.h"
#include "bench/feedback/tracer.h"
#include "gen/recipe.h"
#include "study/feedback/cost_search.h"
#include "study/targets/targets.h"
#include "tests/unit/each_file.h"

#include <stdlib.h>

enum { SIZE = 100, MOST_STEPS = 2000000 };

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
    const Problem *problem = solver->problem;
    Lines names;
    Error error = {0};
    if (!cost_search(&arena, solver, EFFORT_DEFAULT, 1, problem->patterns, problem->pattern_count,
                     &names, &error))
        fail_msg("%s", error.message);
    return names.count > 0 ? pattern_find(problem, names.items[0], &error) : NULL;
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
    return test_each_file(argc, argv, "tests/data/witnesses/*", finds_what_its_comments_say);
}
