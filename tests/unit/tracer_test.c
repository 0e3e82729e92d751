// Each file in tests/data/traces loops over its array, fails on a 5 and hangs on a 7. Its comments
// mark the lines that a call in fresh state does not reach.
#include "bench/feedback/tracer.h"
#include "study/targets/targets.h"
#include "tests/unit/each_file.h"

#include <stdlib.h>

enum { MOST_STEPS = 5000 };

static Case case_of(const Problem *problem, size_t length, int item) {
    Case input = case_create(problem);
    if (problem->arg_count > 1)
        value_set_integer(&input.args[0], 0, (int64_t)length);
    Value *array = &input.args[problem->arg_count - 1];
    for (size_t i = 0; i < length; i++)
        value_push_integer(array, item);
    return input;
}

static void assert_unreached_as_marked(Tracer *tracer, const char *source) {
    int64_t *lines;
    size_t count;
    assert_true(tracer_unreached_lines(tracer, &arena, &lines, &count, &(Error){0}));
    Buffer found = {0}, marked = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&found, "%d ", (int)lines[i]);
    char *rest = arena_string(&arena, source);
    for (int line = 1; rest != NULL; line++)
        if (strstr(strsep(&rest, "\n"), "unreached") != NULL)
            buffer_printf(&marked, "%d ", line);
    assert_string_equal(buffer_finish(&found, &arena), buffer_finish(&marked, &arena));
}

static void counts_fresh_calls_past_a_crash_and_a_hang(void **state) {
    const char *path = *state, *given = "1 <= len(a) <= 8; 1 <= a[i] <= 9";
    ProblemFlags flags = {.given = {&given, 1},
                          .layout = strstr(path, "rogram") != NULL ? "n; a[n]" : NULL};
    Roster roster;
    Error error = {0};
    if (!targets_resolve(&arena, &path, 1, &flags, TARGETS_AS_NAMED, &roster, &error))
        fail_msg("%s", error.message);
    const Solver *solver = roster.lineups->solvers;
    const Problem *problem = solver->problem;
    Case cases[] = {case_of(problem, 2, 1), case_of(problem, 2, 5), case_of(problem, 2, 7),
                    case_of(problem, 2, 1), case_of(problem, 4, 1), case_of(problem, 6, 1)};
    const TraceEnd ends[COUNT_OF(cases)] = {TRACE_RETURNED, TRACE_FAILED, TRACE_STOPPED};
    Trace traces[COUNT_OF(cases)];
    Tracer *tracer = tracer_create(solver);
    assert_non_null(tracer);
    assert_true(tracer_run(tracer, cases, COUNT_OF(cases), MOST_STEPS, traces, &error));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(traces[i].end, ends[i]);
        case_free(&cases[i]);
    }
    assert_int_equal(traces[2].steps, MOST_STEPS);
    assert_int_equal(traces[0].steps, traces[3].steps);
    assert_true(traces[4].steps > traces[3].steps);
    assert_int_equal(traces[5].steps - traces[4].steps, traces[4].steps - traces[3].steps);
    assert_unreached_as_marked(tracer, solver->file->source->text);
    tracer_destroy(tracer);
}

int main(int argc, char **argv) {
    return test_each_file(argc, argv, "tests/data/traces/*",
                          counts_fresh_calls_past_a_crash_and_a_hang);
}
