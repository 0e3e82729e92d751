#include "study/space/space.h"

#include "base/memory.h"
#include "gen/recipe.h"
#include "record/lookup.h"
#include "study/growth/question.h"
#include "study/memo.h"
#include "study/space/observe.h"

#include <math.h>
#include <string.h>

static const double CALL_SECONDS[] = {
    [EFFORT_QUICK] = 0.08, [EFFORT_DEFAULT] = 0.12, [EFFORT_FULL] = 1};

// All calls together may take as long as so many of those.
static const double ALL_CALLS = 100;

static void add_pattern(FootprintPlan *plan, const char *name) {
    const Pattern *pattern = pattern_find(plan->solver->problem, name, &(Error){0});
    for (size_t i = 0; pattern != NULL && i < plan->pattern_count; i++)
        pattern = strcmp(plan->patterns[i]->name, name) == 0 ? NULL : pattern;
    if (pattern != NULL)
        *ARENA_PUSH(plan->arena, plan->patterns, plan->pattern_count) = pattern;
}

// Stacks and recursions are deepest on sorted input, which a problem's own patterns may lack. A
// container that these leave empty may fill on a hard input.
static void list_patterns(SpaceSweeps *sweeps, bool is_chosen) {
    static const char *const STEPS[] = {"+sort", "+sort+reverse"};
    FootprintPlan *plan = &sweeps->plan;
    const Question *question = &sweeps->question;
    plan->first_pattern = question->patterns;
    for (size_t i = 0; i < question->pattern_count; i++)
        *ARENA_PUSH(plan->arena, plan->patterns, plan->pattern_count) = &question->patterns[i];
    for (size_t i = 0; !is_chosen && i < COUNT_OF(STEPS); i++) {
        Error forbidden;
        const Pattern *sorted = recipe_parse(plan->arena, plan->solver->problem, question->patterns,
                                             STEPS[i], &forbidden);
        if (sorted != NULL)
            *ARENA_PUSH(plan->arena, plan->patterns, plan->pattern_count) = sorted;
    }
    const BuiltFile *file = plan->solver->file;
    if (file == NULL)
        return;
    const SourceStatements statements = statements_of(plan->arena, file->source);
    plan->source = coverage_of(&statements, NULL);
    if (!is_chosen && plan->source.collects)
        plan->hard = hard_inputs_of(plan->arena, plan->solver->problem, HARD_FOR_TIME);
}

// The values that keep a recursion going take it deepest in another shape, as a tree's chain.
static void cross_with_shapes(FootprintPlan *plan, const Question *question) {
    const char *steps = strchr(plan->first_pattern->name, '+');
    const Problem *problem = plan->solver->problem;
    for (size_t i = 0; steps != NULL && plan->source.recursive_line > 0 &&
                       !question->is_pattern_asked_for && i < problem->pattern_count;
         i++)
        add_pattern(plan, arena_printf(plan->arena, "%s%s", problem->patterns[i].name, steps));
}

static bool measure_space(SpaceSweeps *sweeps, const Study *study, const char *claim) {
    FootprintPlan *plan = &sweeps->plan;
    const StudyOptions *options = &study->options;
    const Solver *solver = plan->solver;
    SpaceRecord record;
    Memo memo = memo_open(plan->arena, study, solver, &SPACE_SCHEMA, claim);
    if (memo_recall(&memo, &record))
        return run_add_space(study->run, &record, plan->error);
    if (!question_pose(options, solver, claim, &sweeps->question, plan->error))
        return false;
    list_patterns(sweeps, options->pattern != NULL);
    const VerdictRecord *verdict = plan->verdict = target_verdict(study->run, solver->target);
    plan->seconds_left = fmin(ALL_CALLS * plan->call_seconds, study_seconds_left(study));
    if (verdict != NULL && verdict->given_up_pattern != NULL) {
        plan->given_up = 2;
        plan->seconds_left /= 4;
    }
    for (size_t i = 1; verdict != NULL && i < verdict->curve_count; i++)
        add_pattern(plan, verdict->curves[i].pattern);
    if (verdict != NULL && verdict->curve_count > 0)
        plan->first_pattern =
            pattern_find(solver->problem, verdict->curves[0].pattern, plan->error);
    bool is_one_sweep =
        solver->problem->size_count == 1 || options->size != NULL || options->sweep != NULL;
    if (plan->first_pattern == NULL)
        return false;
    cross_with_shapes(plan, &sweeps->question);
    if (!space_observe(sweeps, is_one_sweep))
        return false;
    record = (SpaceRecord){.target = solver->target, .asked = claim};
    if (!space_conclude(sweeps, is_one_sweep, &record))
        return false;
    if (record.curve_count > 0)
        memo_keep(&memo, &record);
    return run_add_space(study->run, &record, plan->error);
}

bool study_space(const Study *study, const Solver *solver, const char *claim, Error *error) {
    if (run_space(study->run, solver->target) != NULL || target_failed(study->run, solver->target))
        return true;
    study_advance(study, 0, "measuring the memory of %s", solver->target);
    Arena arena = {0};
    SpaceSweeps *sweeps = arena_alloc(&arena, 1, sizeof *sweeps);
    sweeps->plan = (FootprintPlan){.arena = &arena,
                                   .solver = solver,
                                   .profiler = profiler_create(solver, PROFILE_SPACE, error),
                                   .seed = study->options.seed,
                                   .call_seconds = CALL_SECONDS[study->options.effort],
                                   .error = error};
    bool is_well = sweeps->plan.profiler != NULL && measure_space(sweeps, study, claim);
    soundness_free(&sweeps->plan.soundness);
    profiler_destroy(sweeps->plan.profiler);
    arena_free(&arena);
    return is_well;
}
