#include "study/profile/hot_lines.h"

#include "bench/count/count.h"
#include "record/lookup.h"
#include "study/memo.h"
#include "study/profile/line_growth.h"
#include "study/profile/line_sweep.h"
#include "study/profile/traps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double EFFORTS[] = {[EFFORT_QUICK] = 0.6, [EFFORT_DEFAULT] = 1, [EFFORT_FULL] = 4};

// How many times the budget is spent where larger sizes would change the heaviest line.
static const double FURTHER_COUNTED = 15, FURTHER_SAMPLED = 4;
static const double MOST_OUTGROWN_SHARE = 0.3;

// Lighter lines are recorded only for their growth.
static const double LEAST_RECORDED_SHARE = 0.002;
static const double HOT_SHARE = 0.2;

// No lookup in a hash table or tree takes this long, in any of the languages.
static const double LONG_WORK_NS = 600;

// A call of fewer instructions takes nanoseconds, and none of its lines is slow. A program may take
// as many as the second figure to set up its streams.
enum { LEAST_INSTRUCTIONS = 3000, SETUP_INSTRUCTIONS = 300000 };

enum { LEAST_SAMPLES = 30, MOST_RECORDED_LINES = 200 };

static int heavier_first(const void *left, const void *right) {
    const HotLine *first = left, *second = right;
    if (first->share != second->share)
        return first->share > second->share ? -1 : 1;
    return first->line < second->line ? -1 : 1;
}

// The trap that the line's text shows, where its cost bears that out. Native code does not tell how
// often a line ran, but it has no sets that look like lists either.
static Trap measured_trap(const LineEvidence *evidence, const LineSweep *along, size_t line,
                          GrowthRange growth) {
    Trap trap = trap_on_line(evidence->file, line);
    bool is_borne_out;
    if (line == evidence->carrier)
        is_borne_out = true;
    else if (trap == TRAP_SLOW_INPUT || trap == TRAP_SLOW_OUTPUT)
        is_borne_out = evidence->executions.count == 0 || line_repeats(evidence, line, 0);
    else if (evidence->executions.count > 0)
        is_borne_out = line_repeats(evidence, line, LONG_WORK_NS);
    else
        is_borne_out =
            growth.least.power > 1 ||
            (along->formula != NULL && formula_along(&along->formula->formula, ~0U).power > 1);
    return is_borne_out ? trap : TRAP_NONE;
}

// Compilers charge a closing brace for a return and for destructors, which nobody can mend there.
static bool is_only_brackets(const char *text, int64_t line) {
    for (; line > 1; text += strcspn(text, "\n"), text += *text != '\0')
        line--;
    text += strspn(text, " \t\r{}();");
    return *text == '\n' || *text == '\0' || strncmp(text, "//", 2) == 0;
}

static void judge_lines(Arena *arena, const LineEvidence *evidence, const LineSweep *along,
                        ProfileRecord *record) {
    const Profile *last = &evidence->work.profiles[evidence->work.count - 1];
    HotLine *lines = arena_alloc(arena, last->count, sizeof *lines);
    for (size_t line = 1; line < last->count; line++)
        lines[line - 1] =
            (HotLine){(int64_t)line, fmin(last->amounts[line] / last->total, 1), .trap = TRAP_NONE};
    qsort(lines, last->count - 1, sizeof *lines, heavier_first);

    record->lines = lines;
    Growth fastest = {0}; // that no line so far can exceed
    for (size_t i = 0; i + 1 < last->count && record->line_count < MOST_RECORDED_LINES; i++) {
        HotLine hot = lines[i];
        if (is_only_brackets(evidence->file->source->text, hot.line))
            continue;
        bool is_first = record->line_count == 0;
        GrowthRange growth = line_growth(evidence, (size_t)hot.line);
        bool outgrows =
            !is_first && range_is_decided(growth) &&
            (growth_compare(growth.least, fastest) > 0 || (size_t)hot.line == evidence->carrier);
        if (is_first || outgrows)
            fastest = range_is_decided(growth) ? growth.least
                                               : line_growth_ceiling(evidence, (size_t)hot.line);
        if (outgrows)
            record->fastest_growing = hot.line;
        else if (hot.share < LEAST_RECORDED_SHARE)
            continue;
        SizeEffect effects[MAX_SIZES];
        line_effects(evidence, &along->ladder, (size_t)hot.line, effects);
        hot.growth = line_sweep_name(arena, along, growth, effects);
        if (along->has_undriven_loop && complexity_is_constant(hot.growth))
            hot.growth = NULL;
        if (hot.share >= HOT_SHARE || outgrows)
            hot.trap = measured_trap(evidence, along, (size_t)hot.line, growth);
        lines[record->line_count++] = hot;
    }
}

// Whether much of the work at the last size is that of lines which larger sizes leave behind.
static bool is_overtaken(const LineEvidence *evidence) {
    const Profile *last = &evidence->work.profiles[evidence->work.count - 1];
    double outgrown = 0;
    for (size_t line = 1; line < last->count; line++)
        if (last->amounts[line] > 0 && line_is_outgrown(evidence, line))
            outgrown += last->amounts[line];
    return outgrown > MOST_OUTGROWN_SHARE * last->total;
}

static bool measure(Arena *arena, ProfilePlan plan, LineEvidence *evidence, Error *error) {
    bool is_native = solver_is_native(plan.solver);
    evidence->file = plan.solver->file;
    evidence->kind = is_native && count_obstacle() == NULL ? PROFILE_INSTRUCTIONS : PROFILE_SAMPLES;
    ProfileSeries *work = &evidence->work;
    if (!profile_series_measure(arena, &plan, evidence->kind, work, error))
        return false;
    if (work->count > 0 && work->rung[work->count - 1] + 1 < plan.ladder.count &&
        is_overtaken(evidence)) {
        ProfilePlan further = plan;
        further.effort *=
            evidence->kind == PROFILE_INSTRUCTIONS ? FURTHER_COUNTED : FURTHER_SAMPLED;
        if (!profile_series_measure(arena, &further, evidence->kind, work, error))
            return false;
    }
    if (is_native || work->count == 0)
        return true;
    // The count of executions does not show hidden work, which would make larger sizes too slow.
    plan.ladder.count = work->rung[work->count > 3 ? work->count - 3 : work->count - 1] + 1;
    return profile_series_measure(arena, &plan, PROFILE_EXECUTIONS, &evidence->executions, error);
}

static bool is_worth_blaming(const Solver *solver, const LineEvidence *evidence) {
    const Profile *first = evidence->work.profiles, *last = first + evidence->work.count - 1;
    if (evidence->kind == PROFILE_SAMPLES)
        return last->samples >= LEAST_SAMPLES;
    const double setup = solver_is_program(solver) ? fmin(first->total, SETUP_INSTRUCTIONS) : 0;
    return last->total - setup >= LEAST_INSTRUCTIONS;
}

static bool profile(Arena *arena, const Study *study, const Solver *solver, Error *error) {
    ProfileRecord record;
    LineSweep *along = arena_alloc(arena, 1, sizeof *along);
    if (!line_sweep_choose(study, solver, along, error))
        return false;
    const Sizes *top = &along->ladder.sizes[along->ladder.count - (along->ladder.count > 0)];
    Effort effort = study->options.is_brief ? EFFORT_QUICK : study->options.effort;
    Memo memo = memo_open(arena, study, solver, &PROFILE_SCHEMA,
                          arena_printf(arena, "%d %d %s %s", effort, count_obstacle() == NULL,
                                       along->pattern->name, sizes_describe(arena, top)));
    if (memo_recall(&memo, &record))
        return run_add_profile(study->run, &record, error);
    if (along->ladder.count == 0)
        return true;
    ProfilePlan plan = {solver,        along->pattern, study->options.seed,
                        along->ladder, along->others,  EFFORTS[effort]};
    LineEvidence *evidence = arena_alloc(arena, 1, sizeof *evidence);
    evidence->whole = along->whole;
    if (!measure(arena, plan, evidence, error))
        return false;
    if (evidence->work.count == 0) {
        study_warn(study, "%s gave no answer under the profiler, so it has no hot lines: %s",
                   solver->target, evidence->work.failure);
        return true;
    }
    const Profile *last = &evidence->work.profiles[evidence->work.count - 1];
    bool is_sampled = evidence->kind == PROFILE_SAMPLES;
    record = (ProfileRecord){
        .target = solver->target,
        .evidence = is_sampled ? PROFILED_SAMPLES : PROFILED_INSTRUCTIONS,
        .samples = last->samples,
        .pattern = plan.pattern->name,
        .sizes = plan.ladder.sizes[evidence->work.rung[evidence->work.count - 1]],
        .axis = along->names.name[along->axis],
    };
    evidence->carrier = line_find_carrier(evidence);
    if (is_worth_blaming(solver, evidence))
        judge_lines(arena, evidence, along, &record);
    if (record.line_count > 0)
        memo_keep(&memo, &record);
    return run_add_profile(study->run, &record, error);
}

bool study_profile(const Study *study, const Solver *solver, Error *error) {
    if (solver->file == NULL || run_profile(study->run, solver->target) != NULL ||
        target_failed(study->run, solver->target))
        return true;
    if (solver_is_native(solver) && solver_is_program(solver) && count_obstacle() != NULL) {
        study_warn(study, "%s has no hot lines, since a C or C++ program needs valgrind for them",
                   solver->target);
        return true;
    }
    study_advance(study, 0, "finding the hot lines of %s", solver->target);
    Arena arena = {0};
    bool is_well = profile(&arena, study, solver, error);
    arena_free(&arena);
    return is_well;
}
