#include "study/enrol.h"

#include "base/build_info.h"
#include "base/message.h"
#include "bench/languages/imports.h"
#include "bench/program/program.h"
#include "gen/fingerprint.h"
#include "gen/pattern.h"
#include "problems/argument.h"
#include "problems/layout/layout.h"
#include "problems/load/load.h"
#include "record/lookup.h"
#include "study/corners.h"
#include "study/machine.h"
#include "study/turns.h"

#include <math.h>
#include <string.h>
#include <time.h>

HeaderRecord enrol_header(Arena *arena, const StudyOptions *options, double limit_seconds,
                          const char **command, size_t command_count) {
    char started[32];
    time_t now = time(NULL);
    struct tm utc;
    strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    return (HeaderRecord){
        .ordo = BUILD_VERSION,
        .commit = BUILD_COMMIT,
        .started = arena_string(arena, started),
        .command = command,
        .command_count = command_count,
        .seed = options->seed,
        .effort = options->effort,
        .limit_seconds = limit_seconds > 0 ? limit_seconds : DEFAULT_LIMIT_SECONDS,
        .machine = machine_describe(arena),
    };
}

static const Solver *solver_labelled(const Lineup *lineup, const char *label) {
    for (size_t i = 0; label != NULL && i < lineup->count; i++)
        if (strcmp(lineup->solvers[i].label, label) == 0)
            return &lineup->solvers[i];
    return NULL;
}

static const char *naive_target(Arena *arena, const Lineup *lineup) {
    const Problem *problem = lineup->problem;
    if (problem->variant_count > 0)
        return arena_printf(arena, "%s/%s", problem->name, problem->naive);
    const Solver *naive = solver_labelled(lineup, problem->naive);
    return naive != NULL ? naive->target : NULL;
}

static ProblemRecord describe_problem(Arena *arena, const Lineup *lineup, bool with_claims) {
    const Problem *problem = lineup->problem;
    ProblemRecord record = {
        .name = problem->name,
        .title = problem->title,
        .summary = problem->summary,
        .origin = problem->origin,
        .url = problem->url,
        .source = problem->source,
        .judge = JUDGES[problem->judge].id,
        .limit_basis = problem->limit_basis,
        .sure_seconds = problem->limit_basis != LIMIT_STATED && problem->judge != JUDGE_NONE
                            ? JUDGES[problem->judge].surely_passes_seconds
                            : NAN,
        .memory_limit_bytes = problem->memory_limit_bytes,
        .judge_seconds = problem->judge_seconds,
        .has_doubt = problem_has_doubt(problem),
        .limit_seconds = problem->limit_seconds,
        .layout = problem->layout != NULL ? problem->layout->text : NULL,
        .declaration_xxh3 = lineup->declaration_xxh3,
        .rules = problem->stated.items,
        .rule_count = problem->stated.count,
        .assumed = problem->assumed.items,
        .assumed_count = problem->assumed.count,
        .unread = problem->unread.items,
        .unread_count = problem->unread.count,
        .judge_maximum = problem_judge_maximum(problem),
        .main_size = problem->main_size,
        .naive = naive_target(arena, lineup),
    };
    for (const SizeSpec *size = problem->sizes; size < problem->sizes + problem->size_count; size++)
        *ARENA_PUSH(arena, record.sizes, record.size_count) =
            (SizeRecord){size->name,        size->label, size->judge_max, corner_greatest(size),
                         size->product_max, size->step};
    for (size_t i = problem->size_count; record.has_doubt && i-- > 0;)
        record.assumed_size =
            problem->sizes[i].is_assumed ? problem->sizes[i].name : record.assumed_size;
    for (const ArgSpec *arg = problem->args; arg < problem->args + problem->arg_count; arg++)
        *ARENA_PUSH(arena, record.arguments, record.argument_count) =
            (ArgumentRecord){arg->name, argument_type_name(arg)};
    size_t pattern_count;
    const Pattern *patterns = patterns_of(problem, &pattern_count);
    for (size_t i = 0; i < pattern_count; i++)
        *ARENA_PUSH(arena, record.patterns, record.pattern_count) =
            (PatternRecord){patterns[i].name, in_both_languages(patterns[i].about)};
    for (size_t i = 0; with_claims && !(problem->variant_count > 0 && lineup_has_file(lineup)) &&
                       i < problem->claim_count;
         i++) {
        const Claim *claim = &problem->claims[i];
        if (solver_labelled(lineup, claim->variant) != NULL &&
            (claim->faster_than == NULL || solver_labelled(lineup, claim->faster_than) != NULL))
            *ARENA_PUSH(arena, record.claims, record.claim_count) = *claim;
    }
    return record;
}

// A variant's row, which is the same in every run. Files, mistakes and repeats follow those rows.
static int64_t style_of(const Solver *solver, int64_t *others) {
    size_t count;
    const Variant *variants = variants_of(solver->problem, &count);
    while (count > 0 && variants[count - 1].kind == VARIANT_MISTAKE)
        count--;
    for (size_t row = 0; solver->variant != NULL && row < count; row++)
        if (strcmp(variants[row].name, solver->label) == 0)
            return (int64_t)row;
    return (int64_t)count + (*others)++;
}

static TargetRecord describe_target(const Lineup *lineup, const Solver *solver) {
    static const TargetKind kinds[] = {[VARIANT_CORRECT] = TARGET_VARIANT,
                                       [VARIANT_FLOOR] = TARGET_FLOOR,
                                       [VARIANT_MISTAKE] = TARGET_MISTAKE};
    TargetRecord record = {.start_up_ns = NAN,
                           .limit_seconds = solver_limit_seconds(solver),
                           .memory_limit_bytes = solver_memory_limit_bytes(solver),
                           .target = solver->target,
                           .label = solver->label,
                           .problem = solver->problem->name};
    if (solver->file != NULL) {
        record.kind = lineup_expects_failure(lineup, solver) ? TARGET_MISTAKE : TARGET_FILE;
        for (size_t i = 0; i < lineup->manifest->solution_count; i++) {
            const SolutionNote *note = &lineup->manifest->solutions[i];
            if (strcmp(note->name, solver->label) == 0) {
                record.idea = note->idea;
                record.complexity = note->complexity;
            }
        }
        record.language = solver->file->source->language->id;
        if (solver_for_counting(solver).file != solver->file)
            record.runtime = solver_runtime(solver)->name;
        record.toolchain = solver->file->toolchain.version;
        record.flags = solver->file->flags;
        record.source = solver->file->source->text;
    } else {
        record.kind = kinds[solver->variant->kind];
        record.language = "c";
        record.toolchain = BUILD_COMPILER;
        record.flags = BUILD_FLAGS;
        record.complexity = solver->variant->complexity;
        record.idea = solver->variant->idea;
        record.source = variant_source(solver->problem, solver->variant);
    }
    return record;
}

static bool enrol_solver(Run *run, const Lineup *lineup, const Solver *solver,
                         int64_t *other_styles, Error *error) {
    TargetRecord record = describe_target(lineup, solver);
    Buffer program = {0};
    buffer_add(&program, record.source);
    if (solver->file != NULL)
        imports_append(solver->file->source->path, record.source, &program);
    Fingerprint fingerprint = fingerprint_bytes(buffer_text(&program), program.length);
    buffer_free(&program);
    record.source_xxh3 = fingerprint.hex;
    record.style = style_of(solver, other_styles);
    const TargetRecord *recorded = run_target(run, solver->target);
    if (recorded == NULL)
        return (!solver_is_program(solver) || record.kind == TARGET_MISTAKE ||
                (turn_take(TURN_ALONE, error) &&
                 program_time_start_up(solver, &record.start_up_ns, error))) &&
               run_add_target(run, &record, error);
    return target_is_same_program(recorded, &record) ||
           FAIL(
               error, ERROR_INPUT,
               "%s, a file that it imports, or its toolchain has changed since this run began; start a new run",
               solver->target);
}

static bool enrol_problem(Run *run, const ProblemRecord *problem, Error *error) {
    const ProblemRecord *recorded = run_problem(run, problem->name);
    if (recorded == NULL)
        return run_add_problem(run, problem, error);
    const char *before = recorded->declaration_xxh3 != NULL ? recorded->declaration_xxh3 : "";
    const char *now = problem->declaration_xxh3 != NULL ? problem->declaration_xxh3 : "";
    return (strcmp(before, now) == 0 &&
            sizes_equal(&recorded->judge_maximum, &problem->judge_maximum)) ||
           FAIL(error, ERROR_INPUT,
                "the problem %s has changed since this run began: its ordo.yaml, rules, examples, "
                "generator, checker or reference; start a new run",
                problem->name);
}

bool enrol_roster(Run *run, const Roster *roster, bool with_claims, Error *error) {
    Arena arena = {0};
    bool done = true;
    for (const Lineup *lineup = roster->lineups; done && lineup < roster->lineups + roster->count;
         lineup++) {
        ProblemRecord problem = describe_problem(&arena, lineup, with_claims);
        done = enrol_problem(run, &problem, error);
        int64_t other_styles = 0;
        for (size_t i = 0; done && i < lineup->count; i++)
            done = enrol_solver(run, lineup, &lineup->solvers[i], &other_styles, error);
        for (size_t i = 0; done && i < lineup->mistake_count; i++)
            done = enrol_solver(run, lineup, &lineup->mistakes[i], &other_styles, error);
    }
    for (size_t i = run->unrun_count; done && i < roster->unrun_count; i++)
        done = run_add_unrun(run, &roster->unrun[i], error);
    arena_free(&arena);
    return done;
}
