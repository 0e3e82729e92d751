#include "study/growth/verify.h"

#include "bench/count/count.h"
#include "record/lookup.h"
#include "study/growth/conclusion.h"
#include "study/growth/settle.h"
#include "study/growth/survey.h"
#include "study/search/both_searches.h"
#include "study/search/typical.h"
#include "study/timing/plan.h"

#include <string.h>

typedef struct {
    Budget budget;
    int max_seeds;
    double seconds; // the backstop on all calls for one question

} Allowance;

// By effort.
static const Allowance ALONE[] = {
    {{1.5e7, 6e7, 6e8}, 1, 25}, {{2.5e7, 4e8, 3e9}, 6, 120}, {{1e8, 1.6e9, 1.5e10}, 12, 900}};
static const Allowance IN_RUN[] = {
    {{1.5e7, 6e7, 6e8}, 1, 25}, {{2.5e7, 1e8, 1.6e9}, 6, 120}, {{1e8, 4e8, 4e9}, 8, 900}};

// One solver, and the costs that are known of it, over any number of questions.
typedef struct {
    const Study *study;
    const Solver *solver;
    const Allowance *allowance;
    Costs *costs; // NULL until it is needed
    Arena arena;
    WorstCase worst_case; // has no patterns until it is searched for
} Verification;

static void verification_free(Verification *verification) {
    costs_destroy(verification->costs);
    arena_free(&verification->arena);
}

bool study_verify_validate(const StudyOptions *options, const Solver *solver, const char *claim,
                           Error *error) {
    Question question;
    return question_pose(options, solver, claim, &question, error);
}

static VerdictRecord blank_record(Arena *arena, const Verification *verification,
                                  const Question *question) {
    return (VerdictRecord){.target = verification->solver->target,
                           .claim = question->asked != NULL
                                        ? formula_text(arena, &question->claim, &question->names)
                                        : NULL,
                           .asked = question->asked,
                           .ties = question->ties,
                           .verdict = VERDICT_INCONCLUSIVE,
                           .evidence = costs_summary(verification->costs)->evidence,

                           .not_counted = costs_summary(verification->costs)->obstacle};
}

static void record_calls(const Problem *problem, const CostsSummary *summary,
                         VerdictRecord *record) {
    if (summary->given_up.pattern != NULL) {
        record->given_up_pattern = summary->given_up.pattern->name;
        record->given_up_sizes = summary->given_up.sizes;
    }
    record->failure = summary->status;
    if (summary->status == STATUS_OK)
        return;
    record->failure_detail = summary->failure;
    record->suspect = summary->failed.is_in_doubt;
    record->failure_pattern = summary->failed.pattern->name;
    record->failure_sizes = pattern_true_sizes(problem, summary->failed.pattern,
                                               &summary->failed.sizes, summary->failed.seed);
    record->failure_seed = summary->failed.seed;
}

static void warn_of_time(const Study *study, const char *obstacle) {
    study_warn(study, "%s, so growth is judged by time, which tells far less", obstacle);
}

// An input that refuted the formula joins the sweeps, which recall all their other calls.
static bool follow_challenger(Arena *arena, const SweepSet *blank, SweepSet *set) {
    Counting counting = blank->counting;
    if (set->challenger == NULL || costs_are_pressed(counting.costs) ||
        !counting_add_pattern(arena, &counting, set->challenger))
        return true;
    *set = *blank;
    set->counting = counting;
    return sweep_set_measure(arena, set) && sweep_set_settle(arena, set);
}

static void hold_constant(SweepSet *set, SizeSet sizes) {
    int becomes[FORMULA_SIZES];
    for (int i = 0; i < FORMULA_SIZES; i++)
        becomes[i] = sizes & SIZE_BIT(i) ? -1 : i;
    *set->candidates.formulas = formula_substituted(set->candidates.formulas, becomes);
    set->constants |= sizes;
}

// A short word costs a library so little that its letters often show no formula, or only some of
// the terms of a sum that they multiply. It is then an item like a number, whose digits are a
// constant too, unless a line of the source has a term in them.
static bool take_words_for_items(Arena *arena, const SweepSet *blank, SweepSet *set) {
    const SizeSet words = sizes_of_short_words(set->problem) & ~set->constants;
    const Formula *formula = set->candidates.formulas;
    if (words == 0 || (words & formula_sizes(&set->lines.sum)) || set->undriven_line != 0 ||
        set->question->asked != NULL || set->question->ties != NULL ||
        sweep_set_exponential(set) != NULL)
        return true;
    if (set->candidates.count == 1 && formula->count > 1 && (words & formula_sizes(formula)))
        hold_constant(set, words);
    if (set->candidates.count == 1 || costs_are_over(set->counting.costs))
        return true;
    SweepSet *first = arena_alloc(arena, 1, sizeof *first);
    *first = *set;
    *set = *blank;
    set->counting = first->counting;
    set->constants = words;
    if (!sweep_set_measure(arena, set) || !sweep_set_settle(arena, set))
        return false;
    if (set->candidates.count != 1)
        *set = *first;
    return true;
}

static bool measure_sweeps(Arena *arena, SweepSet *set) {
    const CostsSummary *summary = costs_summary(set->counting.costs);
    SweepSet *blank = arena_alloc(arena, 1, sizeof *blank);
    *blank = *set;
    if (!sweep_set_measure(arena, set) || !sweep_set_settle(arena, set) ||
        !follow_challenger(arena, blank, set) || !take_words_for_items(arena, blank, set))
        return false;
    if (summary->obstacle == NULL || summary->evidence == EVIDENCE_TIME)
        return true;
    warn_of_time(set->share.study, summary->obstacle);
    costs_turn_to_time(set->counting.costs);
    *set = *blank;
    return sweep_set_measure(arena, set) && sweep_set_settle(arena, set);
}

static bool answer(Arena *arena, const Verification *verification, const Question *question,
                   const StepShare *share, Error *error) {
    const Study *study = verification->study;
    const Solver *solver = verification->solver;
    Counting counting = {.costs = verification->costs,
                         .patterns = question->patterns,
                         .pattern_count = question->pattern_count,
                         .seed = study->options.seed,
                         .trial_seed = random_derive_seed(study->options.seed,
                                                          solver_has_jit(solver) ? UINT32_MAX : 0),
                         .max_seeds = verification->allowance->max_seeds,
                         .breakpoint = solver->file != NULL ? solver->file->cached_integers : 0,
                         .has_jit = solver_has_jit(solver),
                         .error = error};
    const CheckRecord *check = run_check(study->run, solver->target);
    SweepSet *set = arena_alloc(arena, 1, sizeof *set);
    *set = (SweepSet){counting,
                      question,
                      solver->problem,
                      verification->allowance->budget,
                      .share = *share,
                      .costliest = verification->worst_case.costliest,
                      .lacks_worst_input = check != NULL && check->crashes_mostly};
    if (!question->is_pattern_asked_for)
        set->hard = hard_inputs_of(arena, solver->problem, HARD_FOR_TIME);
    if (!measure_sweeps(arena, set))
        return false;
    VerdictRecord record = blank_record(arena, verification, question);
    record_calls(solver->problem, costs_summary(verification->costs), &record);
    if (verification->worst_case.costliest != NULL)
        record.costliest_recipe = verification->worst_case.costliest->name;
    // A failure on a case that may be invalid does not void what the other cases showed.
    if (record.suspect && set->asked->curve.count >= CURVE_LEAST_POINTS)
        record.failure = STATUS_OK;
    if (record.evidence == EVIDENCE_INSTRUCTIONS && !solver_has_jit(solver))
        record.projected_instructions = project_instructions(set);
    record.recipes_tried = (int64_t)verification->worst_case.recipes_tried;
    if (record.failure == STATUS_OK &&
        !typical_growth(arena, &set->counting, conclude(arena, set, &record),
                        budget_for_side(study->options.is_brief ? ALONE[EFFORT_QUICK].budget
                                                                : verification->allowance->budget),
                        &record))
        return false;
    return run_add_verdict(study->run, &record, error);
}

// Adds what the searches find to the question's patterns, unless --pattern chose one.
static bool search(Verification *verification, Question *question, const StepShare *share,
                   Error *error) {
    WorstCase *found = &verification->worst_case;
    if (question->is_pattern_asked_for)
        return true;
    study_advance(verification->study, share->from, "%s: searching for its worst case",
                  share->target);
    if (found->patterns == NULL &&
        !both_searches_run(&verification->arena, verification->costs, verification->solver,
                           &verification->study->options, found, error))
        return false;
    question->patterns = found->patterns;
    question->pattern_count = found->pattern_count;
    return true;
}

static bool ask(Verification *verification, const StudyOptions *options, const char *claim,
                double from, double to, Error *error) {
    const Solver *solver = verification->solver;
    if (run_verdict(verification->study->run, solver->target, claim, options->size) != NULL)
        return true;
    Question question;
    if (!question_pose(options, solver, claim, &question, error))
        return false;
    if (verification->costs == NULL)
        verification->costs = costs_create(solver);
    costs_allow(verification->costs,
                options->is_brief ? ALONE[EFFORT_QUICK].seconds : verification->allowance->seconds,
                study_seconds_left(verification->study));
    Arena arena = {0};
    StepShare share = {verification->study, solver->target, from, to};
    bool is_well = search(verification, &question, &share, error) &&
                   answer(&arena, verification, &question, &share, error);
    arena_free(&arena);
    return is_well;
}

static void warn_if_not_counting(const Study *study) {
    if (count_obstacle() != NULL && study->run->verdict_count == 0)
        warn_of_time(study, count_obstacle());
}

bool study_verify(const Study *study, const Solver *solver, const char *claim, Error *error) {
    warn_if_not_counting(study);
    Verification verification = {study, solver, &ALONE[study->options.effort], .costs = NULL};
    bool is_well = ask(&verification, &study->options, claim, 0, 0.9, error);
    verification_free(&verification);
    return is_well;
}

typedef struct {
    const Solver *solver;
    const char *claim;
    StudyOptions options;
} ClaimJob;

typedef struct {
    ClaimJob *items;
    size_t count;
} ClaimJobs;

// A write-up's claim is taken as it stands, whatever the run's own flags are.
static void list_claims(Arena *arena, const Study *study, const Solver *solver, ClaimJobs *jobs) {
    const ProblemRecord *problem = run_problem(study->run, solver->problem->name);
    StudyOptions options = study->options;
    options.sweep = options.pattern = NULL;
    for (size_t i = 0; i < problem->claim_count; i++) {
        const Claim *claim = &problem->claims[i];
        if (claim->formula == NULL || strcmp(claim->variant, solver->label) != 0)
            continue;
        options.size = claim->ties;
        *ARENA_PUSH(arena, jobs->items, jobs->count) = (ClaimJob){solver, claim->formula, options};
        options.size = claim->other_ties;
        if (claim->other_ties != NULL)
            *ARENA_PUSH(arena, jobs->items, jobs->count) =
                (ClaimJob){solver, claim->formula, options};
    }
}

static ClaimJobs list_jobs(Arena *arena, const Study *study, const Lineup *lineup,
                           const char *claim) {
    ClaimJobs jobs = {0};
    for (size_t i = 0; i < lineup->count; i++) {
        const Solver *solver = &lineup->solvers[i];
        if (solver->file != NULL && target_fault(study->run, solver->target) != STATUS_OK)
            continue;
        size_t before = jobs.count;
        list_claims(arena, study, solver, &jobs);
        if (solver->file != NULL && (claim != NULL || jobs.count == before))
            *ARENA_PUSH(arena, jobs.items, jobs.count) = (ClaimJob){solver, claim, study->options};
    }
    return jobs;
}

bool study_verify_lineup(const Study *study, const Lineup *lineup, const char *claim,
                         Error *error) {
    Arena arena = {0};
    ClaimJobs jobs = list_jobs(&arena, study, lineup, claim);
    if (jobs.count > 0)
        warn_if_not_counting(study);
    Verification verification = {0};
    bool is_well = true;
    for (size_t i = 0; is_well && i < jobs.count; i++) {
        const ClaimJob *job = &jobs.items[i];
        if (i == 0 || job->solver != verification.solver) {
            verification_free(&verification);
            const Allowance *allowances = job->solver->file != NULL ? ALONE : IN_RUN;
            verification = (Verification){study, job->solver, &allowances[study->options.effort],
                                          .costs = NULL};
        }
        is_well = ask(&verification, &job->options, job->claim, (double)i / (double)jobs.count,
                      (double)(i + 1) / (double)jobs.count, error);
    }
    verification_free(&verification);
    arena_free(&arena);
    return is_well;
}
