#include "base/files.h"
#include "base/message.h"
#include "base/units.h"
#include "bench/script/checker.h"
#include "bench/worker/worker.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/roster.h"
#include "findings/checks.h"
#include "problems/load/program.h"
#include "problems/reader/reader.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Arena *arena;
    const Options *options;
    Solver solver;
    Checker *checker; // or NULL
    const char *name; // of the cases' file, for messages; NULL for the problem's examples
    CaseList list;
    const Example *cases;
    size_t count;
    json_t *rows; // with --json
    size_t findings;
    Leeway leeway;    // of any answer that differs
    size_t checked;   // against an expected answer
    size_t confirmed; // by it
} Job;

static bool read_cases(Job *job, Error *error) {
    const char *path = job->options->operands[1];
    const bool is_piped = strcmp(path, "-") == 0;
    job->name = is_piped ? translated("standard input") : path;
    if (is_piped && isatty(STDIN_FILENO))
        output_status("Paste the cases, then press Ctrl-D on a new line.\n");
    Passage text;
    if (job->solver.problem->layout != NULL)
        return passage_read(job->arena, path, &text, error) &&
               program_read_cases(job->arena, job->solver.problem, &text, &job->list, error);
    Buffer bytes = {0};
    bool ok = file_read(path, READER_MAX_BYTES, &bytes, error) &&
              cases_read(job->solver.problem, job->name, &bytes, &job->list, error);
    buffer_free(&bytes);
    if (ok && job->list.warning != NULL)
        output_warning("%s", job->list.warning);
    return ok;
}

static bool take_cases(Job *job, Error *error) {
    const Problem *problem = job->solver.problem;
    bool has_file = job->options->operand_count > 1;
    if (has_file && !read_cases(job, error))
        return false;
    job->cases = has_file ? job->list.cases : problem->examples;
    job->count = has_file ? job->list.count : problem->example_count;
    return has_file || job->count > 0 ||
           FAIL(
               error, ERROR_INPUT,
               "no example of the problem of %s was found; name a file of cases, or - to paste them",
               job->solver.label);
}

static void warn_past_judge_limits(const Job *job) {
    if (job->solver.file == NULL || job->options->study.past_limits)
        return;
    for (size_t i = 0; i < job->list.count; i++) {
        Error reason;
        if (problem_check_case(&job->list.cases[i].input, LIMITS_JUDGE, &reason))
            continue;
        output_warning("%s:%zu: %s. The judge gives no such case, so %s need not handle it.",
                       job->name, job->list.cases[i].line, reason.message, job->solver.label);
        return;
    }
}

static bool judge_answer(const Job *job, const Example *pasted, const CallResult *result,
                         bool *is_right, Error *error) {
    *is_right = result->status == CALL_ANSWERED;
    if (!*is_right || !pasted->has_expected)
        return true;
    if (job->checker != NULL)
        return checker_accepts(job->checker, &pasted->input, &pasted->expected, result->answer,
                               is_right, error);
    *is_right = answers_equal(pasted->input.problem->accept, &pasted->expected, result->answer);
    return true;
}

static Leeway leeway_of(const Example *pasted, const CallResult *result, bool is_right) {
    return is_right || result->status != CALL_ANSWERED
               ? LEEWAY_NONE
               : answers_leeway(pasted->input.problem->accept, &pasted->expected, result->answer);
}

static const char *status_of(const CallResult *result, bool is_right) {
    if (result->status == CALL_CRASHED)
        return "crash";
    if (result->status == CALL_TIMED_OUT)
        return "timeout";
    return is_right ? "ok" : "wrong";
}

static void tell_finding(const Job *job, const Example *pasted, const CallResult *result) {
    if (job->name != NULL)
        output_status("%s:%zu: ", job->name, pasted->line);
    else
        output_status("example %zu: ", (size_t)(pasted - job->cases) + 1);
    if (result->status == CALL_ANSWERED) {
        const char *expected = answer_json(job->arena, &pasted->expected);
        const char *got = answer_json(job->arena, result->answer);
        output_status("expected %s, got %s\n", answer_json_shown(job->arena, expected, got),
                      answer_json_shown(job->arena, got, expected));
    } else if (result->status == CALL_TIMED_OUT)
        output_status("no answer within %s; --limit gives more time\n",
                      output_seconds(job->arena, solver_limit_seconds(&job->solver)));
    else
        output_status("%s: %s\n",
                      result->status == CALL_CRASHED
                          ? translated("crashed")
                          : translated("the answer is of the wrong type"),
                      call_failure_words(job->arena, result));
}

static void print_output(const char *text) {
    bool is_ended = *text == '\0' || text[strlen(text) - 1] == '\n';
    output_printf("%s%s", text, is_ended ? "" : "\n");
}

// A case without an answer still gets its line, so that lines and cases stay in step.
static void report(Job *job, const Example *pasted, const CallResult *result, bool is_right) {
    const Leeway leeway = leeway_of(pasted, result, is_right);
    const char *status = leeway != LEEWAY_NONE ? "suspect" : status_of(result, is_right);
    const char *answer =
        result->status == CALL_ANSWERED ? answer_json(job->arena, result->answer) : NULL;
    const char *expected = pasted->has_expected ? answer_json(job->arena, &pasted->expected) : NULL;
    Failure failure = call_failure(job->arena, result);
    if (job->rows != NULL)
        json_array_append_new(job->rows,
                              json_pack("{sIsssososo}", "line", (json_int_t)pasted->line, "status",
                                        status, "answer", schema_json(answer), "expected",
                                        schema_json(expected), "detail", failure_json(&failure)));
    else if (answer != NULL && job->solver.problem->layout != NULL)
        print_output(value_string(result->answer, 0));
    else
        output_printf("%s\n", answer != NULL ? answer : status);
    if (strcmp(status, "ok") != 0) {
        job->findings += leeway == LEEWAY_NONE;
        job->leeway = leeway != LEEWAY_NONE ? leeway : job->leeway;
        tell_finding(job, pasted, result);
    }
}

static bool answer_cases(Job *job, Error *error) {
    Worker *worker = worker_create(&job->solver);
    bool ok = true;
    for (size_t i = 0; ok && i < job->count; i++) {
        const Example *pasted = &job->cases[i];
        bool is_right;
        CallResult result = {0};
        ok = worker_call(worker, &pasted->input, solver_limit_seconds(&job->solver), &result,
                         error) &&
             judge_answer(job, pasted, &result, &is_right, error);
        if (ok)
            report(job, pasted, &result, is_right);
        job->checked += pasted->has_expected;
        job->confirmed += ok && is_right && pasted->has_expected;
    }
    worker_destroy(worker);
    return ok;
}

static void tell_score(const Job *job) {
    if (job->checked > 0)
        output_status("Right on %zu of the %zu examples.\n", job->confirmed, job->checked);
    if (job->checked < job->count)
        output_status(
            "Not checked, as the statement gives no one right answer: %zu of the %zu examples.\n",
            job->count - job->checked, job->count);
}

static ExitStatus run(Arena *arena, const Options *options, Error *error) {
    Job job = {.arena = arena, .options = options};
    Roster roster;
    if (!roster_of_one(arena, options, true, &roster, error))
        return EXIT_ERROR;
    job.solver = roster.lineups[0].solvers[0];
    job.checker = roster.lineups[0].checker;
    if (!take_cases(&job, error))
        return EXIT_ERROR;
    warn_past_judge_limits(&job);
    job.rows = options->json ? json_array() : NULL;
    const bool ok = answer_cases(&job, error);
    if (ok && options->json)
        output_json(json_pack("{sosssO}", "target", schema_string(job.solver.target), "problem",
                              job.solver.problem->name, "cases", job.rows));
    if (ok && job.name == NULL && fflush(stdout) == 0)
        tell_score(&job);
    if (ok && job.leeway != LEEWAY_NONE)
        output_status("%s\n", translated(leeway_text(job.leeway)));
    json_decref(job.rows);
    case_list_free(&job.list);
    if (!ok)
        return EXIT_ERROR;
    return job.findings > 0            ? EXIT_FINDING
           : job.leeway != LEEWAY_NONE ? EXIT_INCONCLUSIVE
                                       : EXIT_FINE;
}

static const char *const EXAMPLES[] = {
    "ordo solve my.py",
    "ordo solve puzzle/tuned cases.json",
    "echo '[1, 6, 2], [3, 1, 5], 21' | ordo solve puzzle -",
    "pbpaste | ordo solve my.js -",
    NULL,
};

const Command solve_command = {
    .name = "solve",
    .operands = "TARGET [FILE]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = MESSAGE("print the answer to each case in a file, or to each example"),
    .details = MESSAGE(
        "FILE ('-' for standard input) holds cases as you would paste them: JSON, arguments in "
        "order, table rows, calls, assignments, or the judge's console. Each answer gets a line; "
        "a case without one gets 'crash', 'timeout' or 'wrong'. The exit status is 1 after any of "
        "those, and where a case's expected answer differs; 3 where the statement may accept it.\n\n"
        "For a program, FILE is its input, and what it prints is shown as it is.\n\n"
        "A problem as TARGET stands for one of its fast variants. FILE may hold up to 256 MiB, "
        "with brackets nested up to 64 deep."),
    .examples = EXAMPLES,
    .flags = FLAGS_PROBLEM | FLAG_PAST_LIMITS,
    .run = run,
};
