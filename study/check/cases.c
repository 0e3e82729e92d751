#include "study/check/cases.h"

#include "base/clock.h"
#include "problems/rules/invariants.h"
#include "study/check/guide.h"
#include "study/check/near.h"

#include <math.h>

// Each scale gets a share of the budget; what is left over goes round again. `least` cases are
// tried even on a busy machine, up to OVERDRAFT times the budget.
static const struct {
    Scale scale;
    double until_share;
    size_t least;
} PASSES[] = {
    {SCALE_SMALL, 0.3, 400},
    {SCALE_MEDIUM, 0.45, 20},
    {SCALE_LARGE, 0.9, 1 + SUITE_FIRST_LARGE_CASES},
    {SCALE_SMALL, 1, 0},
    {SCALE_MEDIUM, 1, 0},
    {SCALE_LARGE, 1, 0},
};
static const double OVERDRAFT = 1.5;

// Guided cases get what is left of the budget, and at least this share of it.
static const double GUIDED_SHARE = 0.2;
// Of a long search for them, this share goes to cases that are grown large.
static const double GROWN_SHARE = 0.3;

// A case that is minimal under a short limit, yet outlasts one this much longer, is a hang: honest
// work does not leap like that from one small case to the next.
static const double HANG_RATIO = 40;
static const double LEAST_SHORT_LIMIT = 0.05;

// Small cases go in batches, which double while they take less than this share of the budget.
static const double BATCH_SHARE = 0.02;
enum {
    MOST_PER_BATCH = 256,
    MEDIUM_BATCH = 4,
    OVERRUNS_PER_SET = 2,
    LARGE_CASE_BYTES = 4096,
    CRASH_MARGIN = 2
};

typedef struct {
    const Study *study;
    const CasePlan *plan;
    Candidate candidate;
    CaseTally *tally;
    double started;
    size_t batch;
    size_t next[SET_COUNT];
    int overruns[SET_COUNT];
    bool ruled_out_hang;
    bool is_near_examples; // so a failing case is not shrunk away from them
    Case set_aside; // the first case that outlasted the patience; its problem is NULL until then
    Expected *set_aside_answer;
    Expected guided_answer; // of a guided case that was set aside
    CaseTally unlike;       // the first failure with leeway, or on a case that is likely invalid
} Checking;

static bool has_failed(const Checking *check) {
    return check->tally->failure.status != STATUS_OK;
}

static double share_spent(const Checking *check) {
    return (clock_seconds() - check->started) / check->plan->budget_seconds;
}

static double progress_of(const Checking *check) {
    const CasePlan *plan = check->plan;
    return plan->progress_from +
           (plan->progress_to - plan->progress_from) * fmin(share_spent(check), 1);
}

static void set_failure(CaseTally *tally, const Case *input, const Attempt *attempt) {
    case_tally_free(tally);
    tally->failing = case_copy(input);
    tally->failure = attempt_copy(attempt);
}

static bool fail_with(Checking *check, const Case *input, const Attempt *attempt) {
    CaseTally *tally = check->tally;
    const CasePlan *plan = check->plan;
    set_failure(tally, input, attempt);
    if (attempt->status == STATUS_TIMEOUT || tally->is_example || check->is_near_examples)
        return true;
    study_advance(check->study, progress_of(check), "%s: shrinking a failing case",
                  check->candidate.solver->target);
    double limit = fmax(plan->patience_seconds, 3 * attempt->call.nanoseconds / 1e9);
    ShrinkBounds bounds = {.limit_seconds = fmin(limit, plan->limit_seconds),
                           .budget_seconds = plan->shrink_seconds};
    if (!attempt_shrink(&check->candidate, bounds, &tally->failing, &tally->failure))
        return false;
    size_t edge_bytes = case_bytes(&tally->failing);
    if (!call_crash_depends_on_machine(&tally->failure.call) || edge_bytes <= LARGE_CASE_BYTES ||
        edge_bytes == case_bytes(input) || problem_is_small(&tally->failing))
        return true;
    // The case at the very edge might not crash on the judge, so start over and stop short of it.
    set_failure(tally, input, attempt);
    size_t wanted_bytes = edge_bytes * CRASH_MARGIN;
    bounds.least_bytes = wanted_bytes < case_bytes(input) ? wanted_bytes : case_bytes(input);
    bounds.budget_seconds /= 4;
    return attempt_shrink(&check->candidate, bounds, &tally->failing, &tally->failure);
}

// How far a suspect failure is to be believed: not at all where there is none, hardly where another
// answer may be right, and more where the reference could take the case.
static int credit_of(const Attempt *failure) {
    return failure->status == STATUS_OK        ? 0
           : failure->leeway != LEEWAY_NONE    ? 1
           : failure->expected.broke_reference ? 2
                                               : 3;
}

// `known` is the case's entry among the expectations.
static bool take_result(Checking *check, const Case *input, Expected *known,
                        const Attempt *attempt) {
    const Solver *solver = check->candidate.solver;
    // Such a failure is only suspect, so the search goes on for one that is sure.
    if (attempt->status != STATUS_OK && attempt->status != STATUS_TIMEOUT &&
        (attempt->leeway != LEEWAY_NONE || attempt->expected.broke_reference ||
         !invariants_hold(input, &(Error){0}))) {
        if (credit_of(attempt) > credit_of(&check->unlike.failure)) {
            set_failure(&check->unlike, input, attempt);
            check->unlike.is_example = check->tally->is_example;
        }
        return true;
    }
    if (attempt->status != STATUS_OK)
        return fail_with(check, input, attempt);
    check->tally->passed++;
    if (known->is_known && known->by == NULL)
        check->tally->examples++;
    else if (known->is_known && known->by != solver)
        check->tally->compared++;
    known->was_matched |= known->is_known && known->by != solver &&
                          !lineup_expects_failure(check->plan->expectations->lineup, solver);
    if (attempt->call.status == CALL_ANSWERED)
        expectations_offer(check->plan->expectations, solver, &attempt->got, known);
    return true;
}

static bool try_to_the_limit(Checking *check, const Case *input, Expected *known) {
    Attempt attempt;
    bool is_well =
        attempt_run(&check->candidate, input, known, check->plan->limit_seconds, &attempt) &&
        take_result(check, input, known, &attempt);
    attempt_free(&attempt);
    return is_well;
}

static bool look_for_hang(Checking *check, const Case *input, const Attempt *overrun) {
    const CasePlan *plan = check->plan;
    study_advance(check->study, progress_of(check), "%s: telling a hang from a slow answer",
                  check->candidate.solver->target);
    Case smallest = case_copy(input);
    Attempt attempt = attempt_copy(overrun);
    double short_limit = fmax(plan->limit_seconds / HANG_RATIO, LEAST_SHORT_LIMIT);
    ShrinkBounds bounds = {.limit_seconds = fmin(short_limit, plan->patience_seconds),
                           .budget_seconds = plan->shrink_seconds * 0.75};
    // Only a case that could be shrunk to the end is known to be minimal.
    double deadline = clock_seconds() + bounds.budget_seconds;
    bool is_well = attempt_shrink(&check->candidate, bounds, &smallest, &attempt);
    bool is_minimal = input->problem->variant_count > 0 ||
                      (input->problem->shrink != NULL && clock_seconds() < deadline);
    if (is_well && problem_is_small(&smallest))
        is_well = try_to_the_limit(check, &smallest, &attempt.expected);
    check->tally->is_hang = is_minimal && check->tally->failure.status == STATUS_TIMEOUT;
    check->ruled_out_hang = true;
    attempt_free(&attempt);
    case_free(&smallest);
    return is_well;
}

static bool handle_overrun(Checking *check, size_t set, const Case *input, Expected *known,
                           const Attempt *attempt) {
    bool is_reference = check->candidate.solver == check->plan->expectations->lineup->reference;
    bool is_excused = check->plan->may_be_slow && (set != SCALE_SMALL || is_reference);
    check->overruns[set] += is_excused ? OVERRUNS_PER_SET : 1;
    check->tally->was_spared |= is_excused;
    if (is_excused)
        return true;
    if (check->set_aside.problem == NULL) {
        check->set_aside = case_copy(input);
        check->set_aside_answer = known;
    }
    return check->ruled_out_hang || look_for_hang(check, input, attempt);
}

// Goes on to the first case that gets no answer. `set` is SET_COUNT for guided cases, whose answers
// are all known or need none.
static bool judge_cases(Checking *check, size_t set, const Case *cases, Expected *known,
                        size_t *tried) {
    size_t count = *tried;
    const CasePlan *plan = check->plan;
    const Candidate *candidate = &check->candidate;
    bool waits = set == SET_EXAMPLES || (set == SCALE_LARGE && !plan->may_be_slow);
    double limit = waits ? plan->limit_seconds : plan->patience_seconds;
    Value answers[MOST_PER_BATCH] = {0};
    Calls calls = {.cases = cases, .count = count, .answers = answers};
    bool is_well = worker_call_each(candidate->worker, &calls, limit, candidate->error);
    count = calls.answered + (calls.answered < count);
    is_well = is_well &&
              (set == SET_COUNT || expectations_learn(plan->expectations, candidate->solver, NULL,
                                                      cases, count, known, candidate->error));
    for (size_t i = 0; is_well && i < count && !has_failed(check); i++) {
        CallResult answered = {.status = CALL_ANSWERED, .answer = &answers[i]};
        Attempt attempt;
        is_well = attempt_judge(candidate, &cases[i], &known[i],
                                i < calls.answered ? &answered : &calls.last, limit, &attempt);
        if (is_well && attempt.status == STATUS_TIMEOUT && !waits)
            is_well = handle_overrun(check, set == SET_COUNT ? SCALE_SMALL : set, &cases[i],
                                     &known[i], &attempt);
        else if (is_well)
            is_well = take_result(check, &cases[i], &known[i], &attempt);
        attempt_free(&attempt);
    }
    *tried = count;
    for (size_t i = 0; i < calls.answered; i++)
        value_free(&answers[i]);
    return is_well;
}

static bool try_cases(Checking *check, size_t set, const Case *cases, size_t count) {
    Expected *known = check->plan->expectations->known[set] + check->next[set];
    bool is_well = judge_cases(check, set, cases, known, &count);
    check->next[set] += count;
    return is_well;
}

static bool try_next(Checking *check, Scale scale) {
    const Suite *suite = check->plan->suite;
    size_t left = suite->count[scale] - check->next[scale];
    size_t most = scale == SCALE_SMALL ? MOST_PER_BATCH : scale == SCALE_MEDIUM ? MEDIUM_BATCH : 1;
    size_t count = check->batch < most ? check->batch : most;
    count = count < left ? count : left;
    Arena arena = {0};
    Case *cases = arena_alloc(&arena, count, sizeof *cases);
    for (size_t i = 0; i < count; i++)
        cases[i] = suite_case(suite, scale, check->next[scale] + i);
    double before = share_spent(check);
    bool is_well = try_cases(check, scale, cases, count);
    if (scale == SCALE_SMALL && share_spent(check) - before < BATCH_SHARE &&
        check->batch < MOST_PER_BATCH)
        check->batch *= 2;
    for (size_t i = 0; i < count; i++)
        case_free(&cases[i]);
    arena_free(&arena);
    return is_well;
}

static bool try_examples(Checking *check) {
    const Problem *problem = check->candidate.solver->problem;
    check->tally->is_example = true;
    for (size_t i = 0; i < problem->example_count && !has_failed(check); i++)
        if (!try_cases(check, SET_EXAMPLES, &problem->examples[i].input, 1))
            return false;
    check->tally->is_example = has_failed(check);
    // Starting the worker is no part of the budget.
    check->started = problem->example_count > 0 ? clock_seconds() : check->started;
    return true;
}

// Frees the cases. One that the other solution did not answer shows nothing.
static bool try_guided_cases(Checking *check, Case *cases, size_t count) {
    const CasePlan *plan = check->plan;
    Expected known[GUIDE_MOST_CASES] = {0};
    bool is_compared = plan->peer != NULL || expectations_trusted(plan->expectations) != NULL;
    bool is_well = expectations_learn(plan->expectations, check->candidate.solver, plan->peer,
                                      cases, count, known, check->candidate.error);
    size_t answered = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_compared && !known[i].is_known) {
            case_free(&cases[i]);
            continue;
        }
        cases[answered] = cases[i];
        known[answered++] = known[i];
    }
    size_t tried = answered;
    int64_t passed = check->tally->passed;
    is_well = is_well && judge_cases(check, SET_COUNT, cases, known, &tried);
    check->tally->guided += check->tally->passed - passed;
    for (size_t i = 0; i < answered; i++) {
        if (check->set_aside_answer == &known[i]) {
            check->guided_answer = known[i];
            check->set_aside_answer = &check->guided_answer;
        } else {
            value_free(&known[i].answer);
        }
        case_free(&cases[i]);
    }
    return is_well;
}

static bool try_near_examples(Checking *check) {
    enum { BATCH = 32, LEAST = 128 };
    if (check->plan->guided == GUIDED_NEVER || has_failed(check))
        return true;
    Arena arena = {0};
    size_t count, next = 0;
    Case *cases = near_cases(&arena, check->candidate.solver, check->plan->suite->seed, &count);
    bool is_well = true;
    check->is_near_examples = true;
    for (;
         is_well && next < count && !has_failed(check) &&
         share_spent(check) < (next < LEAST ? 1 : GUIDED_SHARE) && check->set_aside.problem == NULL;
         next += BATCH)
        is_well =
            try_guided_cases(check, cases + next, count - next < BATCH ? count - next : BATCH);
    check->is_near_examples = false;
    for (; next < count; next++)
        case_free(&cases[next]);
    arena_free(&arena);
    return is_well;
}

static bool try_guided(Checking *check) {
    const CasePlan *plan = check->plan;
    const Solver *solver = check->candidate.solver,
                 *trusted = expectations_trusted(plan->expectations);
    CaseTally *tally = check->tally;
    Error *error = check->candidate.error;
    if (plan->guided == GUIDED_NEVER || has_failed(check) || plan->suite->count[SCALE_SMALL] == 0)
        return true;
    study_advance(check->study, progress_of(check), "%s: cases that reach further", solver->target);
    Guide *guide = guide_create(solver, trusted != NULL ? trusted : plan->peer, plan->suite);
    bool is_well = true, goes_on = plan->guided == GUIDED_TO_THE_END;
    double until = INFINITY, start = share_spent(check), on_grown = 0;
    for (size_t wanted = 2; is_well && !has_failed(check) &&
                            share_spent(check) < until + guide_is_young(guide) * OVERDRAFT &&
                            check->overruns[SCALE_SMALL] < OVERRUNS_PER_SET &&
                            (goes_on || !guide_is_stale(guide));) {
        Case cases[GUIDE_MOST_CASES];
        size_t count;
        double before = share_spent(check);
        if (goes_on && !solver->problem->has_generator && guide_is_stale(guide) &&
            check->set_aside.problem == NULL && on_grown < GROWN_SHARE * (before - start)) {
            is_well = try_guided_cases(check, cases, guide_grow(guide, cases));
            on_grown += share_spent(check) - before;
            continue;
        }
        is_well = guide_next(guide, wanted, cases, &count, error) &&
                  try_guided_cases(check, cases, count);
        // The first turn starts the workers.
        if (isinf(until))
            until = fmax(share_spent(check) + GUIDED_SHARE, goes_on ? 1 : 0);
        if (share_spent(check) - before < BATCH_SHARE && wanted < GUIDE_MOST_CASES)
            wanted *= 2;
        study_advance(check->study, progress_of(check), "%s: cases that reach further",
                      solver->target);
    }
    if (is_well && !has_failed(check))
        is_well = guide_unreached_lines(guide, plan->expectations->arena, &tally->unreached_lines,
                                        &tally->unreached_count, error) &&
                  (trusted != NULL ||
                   guide_edge_cases(guide, check->candidate.worker, plan->expectations->arena,
                                    &tally->edge_cases, &tally->edge_case_count, error));
    guide_destroy(guide);
    return is_well;
}

static bool try_suite(Checking *check) {
    for (size_t i = 0; i < COUNT_OF(PASSES); i++) {
        Scale scale = PASSES[i].scale;
        while (!has_failed(check) && check->next[scale] < check->plan->suite->count[scale] &&
               check->overruns[scale] < OVERRUNS_PER_SET) {
            double until = PASSES[i].until_share;
            if (check->next[scale] < PASSES[i].least)
                until *= OVERDRAFT;
            // The first case of a scale is always tried: no solver passes without a large one.
            if (check->next[scale] > 0 && share_spent(check) > until)
                break;
            study_advance(check->study, progress_of(check),
                          scale == SCALE_SMALL    ? "%s: small cases"
                          : scale == SCALE_MEDIUM ? "%s: medium cases"
                                                  : "%s: large cases",
                          check->candidate.solver->target);
            if (!try_next(check, scale))
                return false;
        }
    }
    if (!try_guided(check))
        return false;
    const Attempt *doubtful = &check->unlike.failure;
    if (!has_failed(check) && check->set_aside.problem != NULL &&
        (doubtful->status == STATUS_OK || doubtful->leeway != LEEWAY_NONE) &&
        !try_to_the_limit(check, &check->set_aside, check->set_aside_answer))
        return false;
    if (has_failed(check) || doubtful->status == STATUS_OK)
        return true;
    check->tally->is_example = check->unlike.is_example;
    return fail_with(check, &check->unlike.failing, doubtful);
}

bool cases_try(const Study *study, const Solver *solver, const CasePlan *plan, CaseTally *tally,
               Error *error) {
    *tally = (CaseTally){0};
    Checking check = {.study = study,
                      .plan = plan,
                      .candidate = {solver, worker_create(solver), plan->expectations, error},
                      .tally = tally,
                      .started = clock_seconds(),
                      .batch = 1};
    bool is_well = try_examples(&check) && try_near_examples(&check) && try_suite(&check) &&
                   (tally->failure.status != STATUS_WRONG ||
                    expectations_confirm(plan->expectations, solver, &tally->failing,
                                         &tally->failure.expected, error));
    case_free(&check.set_aside);
    value_free(&check.guided_answer.answer);
    case_tally_free(&check.unlike);
    worker_destroy(check.candidate.worker);
    return is_well;
}

void case_tally_free(CaseTally *tally) {
    attempt_free(&tally->failure);
    case_free(&tally->failing);
}
