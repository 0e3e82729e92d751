// The drivers' side of the protocol, in the parts that no command shows exactly.
#include "tests/unit/testing.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "bench/count/count.h"
#include "bench/worker/worker.h"
#include "gen/pattern.h"
#include "gen/rule_patterns.h"
#include "problems/load/load.h"
#include "tests/unit/cases.h"
#include "variants/built_in.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum { LIMIT_SECONDS = 120, POOL_SIZE = 3 };

static Arena arena;

static const Problem *problem_of_programs(void) {
    Problem *problem = arena_alloc(&arena, 1, sizeof *problem);
    Passage rules = {.name = "--given", .text = "1 <= n <= 100"};
    Declaration said = {
        .name = "program", .is_program = true, .layout = "n", .given = &rules, .given_count = 1};
    Error error = {0};
    assert_true(problem_load(&arena, &said, problem, &error));
    assert_true(rule_patterns_attach(&arena, problem, &error));
    return problem;
}

static Solver open_solver(const char *path) {
    Error error = {0};
    // Each file is named after its problem.
    const char *name = path_base_name(path);
    const Problem *problem =
        strncmp(name, "program", strlen("program")) == 0
            ? problem_of_programs()
            : problem_named(arena_substring(&arena, name, strcspn(name, "_.")));
    const BuiltFile *file =
        file_build(&arena, source_open(&arena, path, &error), problem, NULL, &error);
    assert_string_equal(error.message, "");
    return (Solver){.target = path, .label = path, .problem = file->problem, .file = file};
}

static Case make_case(const Problem *problem, int64_t size, uint64_t seed) {
    Sizes sizes = problem_judge_maximum(problem);
    sizes.value[sizes_index(&sizes, problem->main_size)] = size;
    size_t count = 0;
    return pattern_generate(problem, patterns_of(problem, &count), &sizes, seed);
}

static int64_t right_answer(const Case *input) {
    return variant_answer(variant_oracle(input->problem), input);
}

// Each changes its arguments, so that a reused copy would give a wrong answer.
TEST(timed_calls_get_their_own_copies_and_have_their_answers_checked) {
    static const char *const PATHS[] = {
        "docs/examples/crane.c", "tests/data/solutions/right/crane_member.cpp",
        "tests/data/solutions/right/crane_plain.java", "tests/data/solutions/right/cards_class.py",
        "tests/data/solutions/right/cards_exports.js"};
    for (size_t each = 0; each < COUNT_OF(PATHS); each++) {
        Solver solver = open_solver(PATHS[each]);
        Case cases[POOL_SIZE];
        Value expected[POOL_SIZE] = {0};
        for (size_t index = 0; index < POOL_SIZE; index++) {
            cases[index] = make_case(solver.problem, 600, index);
            value_make_scalar(&expected[index], BASE_LONG);
            expected[index].longs[0] = right_answer(&cases[index]);
        }
        Worker *worker = worker_create(&solver);
        Pool pool = {cases, expected, POOL_SIZE};
        AnswerKey key = answer_key_create(&pool, false);
        CallResult result;
        Error error = {0};
        assert_true(worker_load(worker, &pool, &result, &error));
        assert_true(worker_time(worker, (Batches){2, 4, 2}, &key, LIMIT_SECONDS, &result, &error));
        assert_int_equal(result.status, CALL_ANSWERED);
        assert_true(result.nanoseconds > 0);

        expected[1].longs[0]++;
        assert_true(worker_load(worker, &pool, &result, &error));
        assert_true(worker_time(worker, (Batches){2, 1, 3}, &key, LIMIT_SECONDS, &result, &error));
        assert_int_equal(result.status, CALL_WRONG);
        assert_int_equal(result.wrong_case, 1);
        assert_contains(call_failure_words(&arena, &result),
                        arena_printf(&arena, "answered %d where", (int)expected[1].longs[0] - 1));
        answer_key_free(&key);
        worker_destroy(worker);
        for (size_t index = 0; index < POOL_SIZE; index++) {
            case_free(&cases[index]);
            value_free(&expected[index]);
        }
    }
}

static const char *write_file(const char *folder, const char *name, const char *text) {
    Error error = {0};
    const char *path = arena_printf(&arena, "%s/%s", folder, name);
    assert_true(file_write(path, text, strlen(text), &error));
    return path;
}

// Each answers how often it has been called, and fails where `limit` is 0.
TEST(a_batch_of_calls_starts_each_afresh_and_stops_at_a_failure) {
    static const char *const FILES[][2] = {
        {"puzzle_a.py", "def solution(a, b, c, seen=[]):\n seen.append(1 / c)\n return len(seen)"},
        {"puzzle_b.py", "from mine import seen\n"
                        "def solution(a, b, c):\n seen.append(1 / c)\n return len(seen)"},
        {"puzzle.js", "let calls = 0; const solution = (a, b, c) => c ? ++calls : c.x.y;"},
        {"puzzle.c", "int calls; int solution(int *a, int n, int *b, int m, long c) {"
                     "if (!c) __builtin_abort(); return ++calls; }"},
    };
    Error error = {0};
    const char *folder = scratch_folder(&arena, &error);
    write_file(folder, "mine.py", "seen = []");
    for (size_t each = 0; each < COUNT_OF(FILES); each++) {
        Solver solver = open_solver(write_file(folder, FILES[each][0], FILES[each][1]));
        Case cases[5];
        Value answers[COUNT_OF(cases)] = {0};
        for (size_t i = 0; i < COUNT_OF(cases); i++)
            cases[i] = make_case(solver.problem, 3, i);
        cases[3].args[2].longs[0] = 0;
        Worker *worker = worker_create(&solver);
        Calls calls = {.cases = cases, .count = COUNT_OF(cases), .answers = answers};
        assert_true(worker_call_each(worker, &calls, LIMIT_SECONDS, &error));
        assert_int_equal(calls.answered, 3);
        assert_int_equal(calls.last.status, CALL_CRASHED);
        assert_string_equal(answer_json(&arena, &answers[2]), "1");
        calls.count = 3;
        assert_true(worker_call_each(worker, &calls, LIMIT_SECONDS, &error));
        assert_int_equal(calls.answered, 3);
        worker_destroy(worker);
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            case_free(&cases[i]);
            value_free(&answers[i]);
        }
    }
}

static double peak_bytes(const char *name, const char *source) {
    Error error = {0};
    Solver solver = open_solver(write_file(scratch_folder(&arena, &error), name, source));
    Case input = make_case(solver.problem, 100000, 1);
    Worker *worker = worker_create(&solver);
    CallResult result;
    assert_true(worker_measure_memory(worker, &input, LIMIT_SECONDS, &result, &error));
    assert_int_equal(result.status, CALL_ANSWERED);
    worker_destroy(worker);
    case_free(&input);
    return result.peak_bytes;
}

TEST(memory_is_what_the_call_takes_beyond_its_input) {
    assert_in_range(peak_bytes("puzzle.py", "def solution(a, b, c): return len(bytearray(10**6))"),
                    1000000, 1010000);
    assert_in_range(peak_bytes("puzzle.java", "class A { int solution(int[] a, int[] b, long c) {"
                                              "return new byte[1000000].length; } }"),
                    1000000, 1010000);
    assert_true(isnan(peak_bytes("puzzle.js", "function solution(a, b, c) { return 1; }")));
}

// Each touches 60 MB at once, after some make ten times that in garbage.
static const char *const HUNGRY_FILES[][2] = {
    {"puzzle.c", "char a[60000000]; int solution(int *d, int n, int *t, int m, long c) {"
                 "__builtin_memset(a, n, sizeof a); return a[m]; }"},
    {"puzzle.py", "def solution(a, b, c): return len(b'x' * 60000000)"},
    {"puzzle.java", "class A { int solution(int[] a, int[] b, long c) {"
                    "byte[][] kept = new byte[600][]; for (int i = 0; i < 6000; i++)"
                    "kept[i % 600] = new byte[100000]; return kept[0].length; } }"},
    {"puzzle.js", "function solution(a, b, c) { const kept = []; for (let i = 0; i < 6000; i++)"
                  "kept[i % 600] = new Array(12500).fill(0.5); return kept.length; }"},
    {"program.cpp", "#include <iostream>\n#include <vector>\nint main() { int n; std::cin >> n;"
                    "std::vector<char> a(60000000, n); std::cout << int(a[n]); }"},
    {"program.py", "print(len(input()[0] * 60000000))"},
    {"program.java", "class Main { public static void main(String[] a) throws Exception {"
                     "byte[][] kept = new byte[600][]; for (int i = 0; i < 6000; i++)"
                     "kept[i % 600] = new byte[100000]; System.out.print(System.in.read()); } }"},
    {"program.js", "const n = +require('fs').readFileSync(0, 'utf8');"
                   "console.log(new Uint8Array(60000000).fill(n).length);"},
};

static double resident_megabytes(const char *const file[2], int64_t limit_megabytes) {
    Error error = {0};
    Solver solver = open_solver(write_file(scratch_folder(&arena, &error), file[0], file[1]));
    Case input = make_case(solver.problem, 10, 1);
    Problem limited = *solver.problem;
    limited.memory_limit_bytes = limit_megabytes * 1000000;
    solver.problem = &limited;
    Worker *worker = worker_create(&solver);
    CallResult result;
    assert_true(worker_measure_resident(worker, &input, LIMIT_SECONDS, &result, &error));
    assert_int_equal(result.status, CALL_ANSWERED);
    assert_int_equal(result.answer->count, 1);
    worker_destroy(worker);
    case_free(&input);
    return result.peak_bytes / 1e6;
}

TEST(the_resident_set_holds_what_is_kept_and_garbage_breaks_no_limit) {
    for (size_t each = 0; each < COUNT_OF(HUNGRY_FILES); each++) {
        assert_in_range(resident_megabytes(HUNGRY_FILES[each], 120), 60, 120);
        assert_true(resident_megabytes(HUNGRY_FILES[each], 40) > 59);
    }
}

TEST(a_failure_is_a_cause_with_its_values) {
    Error error = {0};
    const char *folder = scratch_folder(&arena, &error);
    Solver solver =
        open_solver(write_file(folder, "puzzle.py", "def solution(a, b, c):\n exit(3)"));
    Case input = make_case(solver.problem, 3, 1);
    Worker *worker = worker_create(&solver);
    CallResult result;
    assert_true(worker_call(worker, &input, LIMIT_SECONDS, &result, &error));
    Failure failure = call_failure(&arena, &result);
    assert_true(failure.cause == CAUSE_EXIT && failure.number == 3 && failure.line == 2);
    assert_null(failure.text);
    worker_destroy(worker);
    case_free(&input);

    const char *path = write_file(folder, "puzzle.js", "function solution(a, b, c) {\n1 +; }");
    assert_null(
        file_build(&arena, source_open(&arena, path, &error), solver.problem, &failure, &error));
    assert_int_equal(failure.cause, CAUSE_COMPILE);
    assert_contains(failure.text, "puzzle.js:2: SyntaxError");
}

TEST(a_judge_adds_to_a_stated_limit_for_a_slow_language) {
    Solver solver = open_solver("docs/examples/puzzle.py");
    Problem problem = *solver.problem;
    solver.problem = &problem;
    problem.limit_seconds = 2;
    problem.forbids_extra_time = false;
    problem.limit_basis = LIMIT_STATED;
    problem.memory_limit_bytes = 128 << 20;
    assert_int_equal(solver_limit_seconds(&solver), 2);
    problem.judge = JUDGE_BAEKJOON;
    assert_int_equal(solver_limit_seconds(&solver), 8);
    assert_int_equal(solver_memory_limit_bytes(&solver), 288 << 20);
    problem.limit_basis = LIMIT_ASSUMED;
    assert_int_equal(solver_limit_seconds(&solver), 2);
    problem.limit_basis = LIMIT_STATED;
    problem.forbids_extra_time = true;
    assert_int_equal(solver_limit_seconds(&solver), 2);
}

typedef struct {
    Solver solver;
    Case input;
    Worker *worker;
    int answered;
} Relay;

static void *call_and_stop(void *context) {
    Relay *relay = context;
    if (relay->worker == NULL)
        relay->worker = worker_create(&relay->solver);
    CallResult result;
    Error error;
    relay->answered += worker_call(relay->worker, &relay->input, LIMIT_SECONDS, &result, &error) &&
                       result.status == CALL_ANSWERED;
    worker_stop(relay->worker);
    return NULL;
}

TEST(a_worker_starts_again_after_the_thread_that_made_it_is_gone) {
    enum { STACK_BYTES = 4 << 20, THREADS = 3 };
    Relay relay = {.solver = open_solver("docs/examples/crane.c")};
    relay.input = make_case(relay.solver.problem, 10, 1);
    for (int i = 0; i < THREADS; i++) {
        // A thread's own variables lie in its stack, which is wiped here.
        char *stack = memory_alloc(STACK_BYTES, 1);
        pthread_attr_t attributes;
        pthread_t thread;
        pthread_attr_init(&attributes);
        pthread_attr_setstack(&attributes, stack, STACK_BYTES);
        assert_int_equal(pthread_create(&thread, &attributes, call_and_stop, &relay), 0);
        pthread_join(thread, NULL);
        pthread_attr_destroy(&attributes);
        explicit_bzero(stack, STACK_BYTES);
        free(stack);
    }
    assert_int_equal(relay.answered, THREADS);
    worker_destroy(relay.worker);
    case_free(&relay.input);
}

static double count(Counter *counter, const Problem *problem, int64_t size) {
    Case input = make_case(problem, size, 1);
    CallResult result;
    Error error = {0};
    Count counted;
    assert_true(counter_call(counter, &input, LIMIT_SECONDS, &result, &counted, &error));
    assert_int_equal(result.status, CALL_ANSWERED);
    assert_int_equal(value_integer(result.answer, 0), right_answer(&input));
    case_free(&input);
    return counted.instructions;
}

// Each keeps state, so that a call after the first is right only if it starts afresh.
TEST(a_count_does_not_depend_on_the_calls_before_it) {
    static const char *const PATHS[] = {
        "tests/data/solutions/right/crane_statics.java",
        "tests/data/solutions/right/crane_tests.py", "tests/data/solutions/right/puzzle_globals.js",
        "tests/data/solutions/right/crane_globals.c", "tests/data/solutions/right/puzzle_static.c"};
    if (count_obstacle() != NULL)
        skip();
    for (size_t each = 0; each < COUNT_OF(PATHS); each++) {
        Solver solver = open_solver(PATHS[each]);
        Error error = {0};
        Counter *counter = counter_create(&solver, &error);
        double first = count(counter, solver.problem, 100);
        assert_true(count(counter, solver.problem, 1000) > 3 * first);
        assert_true(fabs(count(counter, solver.problem, 100) / first - 1) < 0.02);
        counter_destroy(counter);
    }
}

// Each core has a counter of its own, and a curve takes its points from all of them.
TEST(a_count_does_not_depend_on_the_call_that_its_counter_began_with) {
    if (count_obstacle() != NULL)
        skip();
    Solver solver = open_solver("tests/data/solutions/right/crane_objects.py");
    double counts[2];
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        Counter *counter = counter_create(&solver, &(Error){0});
        count(counter, solver.problem, i == 0 ? 1 : 1000);
        counts[i] = count(counter, solver.problem, 30);
        counter_destroy(counter);
    }
    assert_true(fabs(counts[1] / counts[0] - 1) < 0.02);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], WORKER_COMMAND) == 0)
        return worker_main(argc, argv);
    Error error = {0};
    const char *cache = scratch_folder(&arena, &error);
    if (cache == NULL || setenv("XDG_CACHE_HOME", cache, 1) != 0)
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timed_calls_get_their_own_copies_and_have_their_answers_checked),
        cmocka_unit_test(a_batch_of_calls_starts_each_afresh_and_stops_at_a_failure),
        cmocka_unit_test(memory_is_what_the_call_takes_beyond_its_input),
        cmocka_unit_test(the_resident_set_holds_what_is_kept_and_garbage_breaks_no_limit),
        cmocka_unit_test(a_failure_is_a_cause_with_its_values),
        cmocka_unit_test(a_judge_adds_to_a_stated_limit_for_a_slow_language),
        cmocka_unit_test(a_worker_starts_again_after_the_thread_that_made_it_is_gone),
        cmocka_unit_test(a_count_does_not_depend_on_the_calls_before_it),
        cmocka_unit_test(a_count_does_not_depend_on_the_call_that_its_counter_began_with),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove();
    arena_free(&arena);
    return failures;
}
