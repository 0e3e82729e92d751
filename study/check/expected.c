#include "study/check/expected.h"

#include "bench/script/checker.h"

#include <math.h>
#include <stdint.h>

enum { REFERENCE, ORACLE, SECOND_ORACLE, TRUSTED_COUNT };

// Built-in variants are known to finish, however busy the machine is.
static const double VARIANT_SECONDS = 600;

// A file that ran out of time on this many cases is asked no more for cases of their size.
enum { MOST_OVERRUNS = 2 };

struct Answerer {
    const Solver *solver; // NULL where the problem has none in this role
    Worker *worker;
    int overruns;
    size_t too_large_bytes;
    bool is_slow_on_small;
    bool has_answered;
    bool has_failed; // to answer
};

static const Solver *solver_of_variant(Arena *arena, const Problem *problem, const char *name) {
    Solver *solver = arena_alloc(arena, 1, sizeof *solver);
    *solver =
        (Solver){.target = name != NULL ? arena_printf(arena, "%s/%s", problem->name, name) : NULL,
                 .label = name,
                 .problem = problem,
                 .variant = variant_find(problem, name)};
    return solver->variant != NULL ? solver : NULL;
}

void expectations_init(Expectations *all, Arena *arena, const Lineup *lineup, const Suite *suite,
                       double patience_seconds) {
    const Problem *problem = lineup->problem;
    *all = (Expectations){.arena = arena, .lineup = lineup, .patience_seconds = patience_seconds};
    all->answerers = arena_alloc(arena, TRUSTED_COUNT + lineup->count, sizeof(Answerer));
    all->answerers[REFERENCE].solver = lineup->reference;
    all->answerers[ORACLE].solver = lineup->oracle;
    if (lineup->reference == NULL && lineup->oracle == NULL) {
        all->answerers[REFERENCE].solver = solver_of_variant(arena, problem, problem->reference);
        all->answerers[ORACLE].solver = solver_of_variant(arena, problem, problem->oracle);
        all->answerers[SECOND_ORACLE].solver =
            solver_of_variant(arena, problem, problem->second_oracle);
    }
    for (size_t i = 0; i < lineup->count; i++)
        all->answerers[TRUSTED_COUNT + i].solver = &lineup->solvers[i];
    for (size_t set = 0; set < SET_COUNT; set++) {
        all->count[set] = set == SET_EXAMPLES ? problem->example_count : suite->count[set];
        all->known[set] = arena_alloc(arena, all->count[set], sizeof(Expected));
    }
    for (size_t i = 0; i < problem->example_count; i++)
        if (problem->examples[i].has_expected)
            all->known[SET_EXAMPLES][i] =
                (Expected){.is_known = true, .answer = value_copy(&problem->examples[i].expected)};
}

void expectations_free(Expectations *all) {
    for (size_t i = 0; i < TRUSTED_COUNT + all->lineup->count; i++)
        worker_destroy(all->answerers[i].worker);
    for (size_t set = 0; set < SET_COUNT; set++)
        for (size_t i = 0; i < all->count[set]; i++)
            value_free(&all->known[set][i].answer);
}

static bool is_same_code(const Solver *left, const Solver *right) {
    return left != NULL && right != NULL && left->variant == right->variant &&
           left->file == right->file;
}

bool expectations_trust(const Expectations *all, const Solver *solver) {
    for (size_t role = 0; role < TRUSTED_COUNT; role++)
        if (is_same_code(all->answerers[role].solver, solver))
            return true;
    return false;
}

const Solver *expectations_trusted(const Expectations *all) {
    const Solver *reference = all->answerers[REFERENCE].solver;
    return reference != NULL ? reference : all->answerers[ORACLE].solver;
}

static bool can_answer(const Expectations *all, size_t role, const Case *input) {
    const Answerer *answerer = &all->answerers[role];
    Error ignored;
    if (answerer->solver == NULL)
        return false;
    if (answerer->solver->file != NULL)
        return answerer->overruns < MOST_OVERRUNS ||
               case_bytes(input) < answerer->too_large_bytes ||
               (!answerer->is_slow_on_small && problem_is_small(input));
    if (role == REFERENCE)
        return problem_is_small(input);
    return role == ORACLE || problem_check_case(input, LIMITS_JUDGE, &ignored);
}

// The most literal one for a small case, and the fastest for any other; neither of the two named.
static Answerer *choose(const Expectations *all, const Case *input, const Solver *not_this,
                        const Solver *nor_this) {
    static const size_t ORDERS[2][TRUSTED_COUNT] = {{ORACLE, SECOND_ORACLE, REFERENCE},
                                                    {REFERENCE, ORACLE, SECOND_ORACLE}};
    const size_t *order = ORDERS[problem_is_small(input)];
    for (size_t i = 0; i < TRUSTED_COUNT; i++) {
        Answerer *answerer = &all->answerers[order[i]];
        if (!is_same_code(answerer->solver, not_this) &&
            !is_same_code(answerer->solver, nor_this) && can_answer(all, order[i], input))
            return answerer;
    }
    return NULL;
}

static void note_overrun(Answerer *answerer, const Case *input) {
    answerer->is_slow_on_small |= problem_is_small(input);
    size_t bytes = case_bytes(input) / 2;
    if (answerer->overruns++ == 0 || bytes < answerer->too_large_bytes)
        answerer->too_large_bytes = bytes;
}

// Stops after the first case that gets no answer, and sets *count to how many it dealt with.
static bool answer(Expectations *all, Answerer *answerer, const Case *cases, size_t *count,
                   Expected *known, Error *error) {
    const Solver *solver = answerer->solver;
    if (answerer->worker == NULL)
        answerer->worker = worker_create(solver);
    Arena arena = {0};
    Calls calls = {.cases = cases, .count = *count};
    calls.answers = arena_alloc(&arena, *count, sizeof(Value));
    bool is_well =
        worker_call_each(answerer->worker, &calls,
                         solver->file != NULL ? all->patience_seconds : VARIANT_SECONDS, error);
    for (size_t i = 0; i < calls.answered; i++) {
        value_free(&known[i].answer);
        known[i] = (Expected){.is_known = true,
                              .answer = calls.answers[i],
                              .by = solver,
                              .is_peers = answerer >= all->answerers + TRUSTED_COUNT};
    }
    arena_free(&arena);
    answerer->has_answered |= calls.answered > 0;
    if (!is_well || calls.answered == *count)
        return is_well;
    answerer->has_failed = true;
    *count = calls.answered + 1;
    known[calls.answered].broke_reference = calls.last.status == CALL_CRASHED;
    if (calls.last.status == CALL_TIMED_OUT)
        note_overrun(answerer, &cases[calls.answered]);
    return solver->file != NULL ||
           FAIL(error, ERROR_MACHINE, "%s, which gives the expected answers, gave none: %s",
                solver->target, call_failure_words(all->arena, &calls.last));
}

static bool needs_answer(const Expected *known, const Solver *asker) {
    return !known->broke_reference && (!known->is_known || is_same_code(known->by, asker));
}

static Answerer *answerer_for(const Expectations *all, const Solver *asker, const Solver *peer,
                              const Case *input) {
    return peer != NULL ? &all->answerers[TRUSTED_COUNT + (size_t)(peer - all->lineup->solvers)]
                        : choose(all, input, asker, NULL);
}

bool expectations_learn(Expectations *all, const Solver *asker, const Solver *peer,
                        const Case *cases, size_t count, Expected *known, Error *error) {
    for (size_t start = 0, length = 1; start < count; start += length, length = 1) {
        Answerer *answerer = answerer_for(all, asker, peer, &cases[start]);
        if (answerer == NULL || !needs_answer(&known[start], asker))
            continue;
        while (start + length < count && needs_answer(&known[start + length], asker) &&
               answerer_for(all, asker, peer, &cases[start + length]) == answerer)
            length++;
        if (!answer(all, answerer, cases + start, &length, known + start, error))
            return false;
    }
    return true;
}

void expectations_offer(const Expectations *all, const Solver *by, const Value *answer,
                        Expected *known) {
    bool has_trusted = expectations_trusted(all) != NULL;
    bool is_trusted = expectations_trust(all, by);
    if (!known->is_known && (is_trusted || !has_trusted) &&
        !lineup_expects_failure(all->lineup, by))
        *known = (Expected){
            .is_known = true, .answer = value_copy(answer), .by = by, .is_peers = !is_trusted};
}

bool expectations_ask(Expectations *all, const Solver *asker, const Solver *peer, const Case *input,
                      Expected *expected, Error *error) {
    *expected = (Expected){0};
    Answerer *answerer = answerer_for(all, asker, peer, input);
    size_t count = 1;
    return answerer == NULL || answer(all, answerer, input, &count, expected, error);
}

bool expectations_accept(const Expectations *all, const Case *input, const Value *expected,
                         const Value *got, bool *is_accepted, Error *error) {
    if (all->lineup->checker != NULL)
        return checker_accepts(all->lineup->checker, input, expected, got, is_accepted, error);
    *is_accepted = answers_equal(input->problem->accept, expected, got);
    return true;
}

// *differs stays false where it gives no answer. The caller frees `own`.
static bool cross_check(Expectations *all, Answerer *answerer, const Case *input,
                        const Value *expected, Expected *own, bool *differs, Error *error) {
    size_t count = 1;
    bool is_accepted = true;
    bool is_well = answer(all, answerer, input, &count, own, error) &&
                   (!own->is_known ||
                    expectations_accept(all, input, expected, &own->answer, &is_accepted, error));
    *differs = !is_accepted &&
               answers_leeway(input->problem->accept, expected, &own->answer) == LEEWAY_NONE;
    return is_well;
}

bool expectations_confirm(Expectations *all, const Solver *blamed, const Case *input,
                          const Expected *expected, Error *error) {
    Answerer *second = expected->by != NULL ? choose(all, input, blamed, expected->by) : NULL;
    Expected own = {0};
    bool differs = false;
    bool is_well =
        second == NULL ||
        (cross_check(all, second, input, &expected->answer, &own, &differs, error) &&
         (!differs ||
          FAIL(error, ERROR_INPUT, "%s cannot be judged: %s answers %s where %s answers %s",
               blamed->target, expected->by->target, answer_shown(all->arena, &expected->answer),
               second->solver->target, answer_shown(all->arena, &own.answer))));
    value_free(&own.answer);
    return is_well;
}

bool expectations_try_examples(Expectations *all, Error *error) {
    const Problem *problem = all->lineup->problem;
    bool is_well = true;
    for (size_t role = REFERENCE; role <= ORACLE; role++) {
        Answerer *answerer = &all->answerers[role];
        for (size_t i = 0; is_well && i < problem->example_count; i++) {
            const Example *example = &problem->examples[i];
            if (answerer->solver == NULL || answerer->solver->file == NULL ||
                !example->has_expected)
                continue;
            Expected own = {0};
            bool differs = false;
            is_well = cross_check(all, answerer, &example->input, &example->expected, &own,
                                  &differs, error) &&
                      (!(differs || own.broke_reference) ||
                       FAIL(error, ERROR_INPUT,
                            "%s cannot be trusted: it does not give the answer of example %zu, %s",
                            answerer->solver->target, i + 1,
                            answer_shown(all->arena, &example->expected)));
            value_free(&own.answer);
        }
    }
    return is_well;
}

bool expectations_were_answered(const Expectations *all, Error *error) {
    for (size_t role = REFERENCE; role <= ORACLE; role++) {
        const Answerer *answerer = &all->answerers[role];
        if (answerer->has_failed && !answerer->has_answered)
            return FAIL(
                error, ERROR_INPUT,
                "%s is trusted for the answers, but answered nothing: it hangs, crashes or returns no value. `ordo check` on it alone shows where",
                answerer->solver->target);
    }
    return true;
}
