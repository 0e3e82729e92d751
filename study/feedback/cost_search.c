#include "study/feedback/cost_search.h"

#include "bench/feedback/literals.h"
#include "gen/feedback/found.h"
#include "gen/hard_inputs.h"
#include "gen/recipe.h"
#include "problems/rules/invariants.h"
#include "study/feedback/carry.h"
#include "study/feedback/corpus.h"

#include <math.h>
#include <stdlib.h>

// As the tracer counts them, by effort. Small cases get a share, and one call a smaller one.
static const double BUDGET_SECONDS[] = {0.8, 1.2, 6};
static const double SMALL_SHARE = 0.55, BATCH_SHARE = 0.02, CALL_SHARE = 0.01;

static const double SMALL_SIZE = 10, GENERATED_SIZE = 32;

// A counter has been raised where it runs this many times as often as on any pattern.
static const double LEAST_RISE = 1.25;

enum { MOST_PER_BATCH = 128, STALE_CASES = 4000, GENERATOR_SEEDS = 32 };

typedef struct {
    CostSearch *search;
    Corpus corpus;
    uint32_t plain_runs[MAX_COUNTERS + 1]; // the most on the patterns
    Sizes sizes;
    size_t most_bytes; // not every length is a size
    size_t tries;
    size_t last_rise; // in tries
    bool has_stopped; // a call took the most steps, and so nothing can beat it
} SmallSearch;

// Frees the cases.
static bool try_cases(SmallSearch *small, Case *cases, size_t count) {
    CostSearch *search = small->search;
    Trace traces[MOST_PER_BATCH];
    bool is_well =
        tracer_run(search->tracer, cases, count, search->most_steps, traces, search->error);
    for (size_t i = 0; i < count; i++) {
        if (is_well && traces[i].end != TRACE_FAILED) {
            if (corpus_offer(&small->corpus, &cases[i], &traces[i]))
                small->last_rise = small->tries;
            small->has_stopped |= traces[i].end == TRACE_STOPPED;
            if (traces[i].steps < search->fixed_steps)
                search->fixed_steps = traces[i].steps;
        }
        case_free(&cases[i]);
    }
    return is_well;
}

// Frees a case that does not fit.
static bool fits(const SmallSearch *small, Case *input) {
    Error ignored;
    Sizes sizes = problem_sizes_of(input);
    if (sizes_within(&sizes, &small->sizes) && case_bytes(input) <= small->most_bytes &&
        invariants_hold(input, &ignored))
        return true;
    case_free(input);
    return false;
}

// The patterns set the marks to beat. The search then starts afresh, from the examples and from the
// patterns and hard inputs that are like them.
static bool try_patterns(SmallSearch *small) {
    const CostSearch *search = small->search;
    const Problem *problem = search->problem;
    Sizes least = recipe_trial_sizes(problem, 1, 1);
    Case input = pattern_generate(problem, problem->patterns, &least, 0);
    bool is_well = try_cases(small, &input, 1);
    for (size_t i = 0; is_well && !small->has_stopped && i < search->pattern_count; i++) {
        input = pattern_generate(problem, &search->patterns[i], &small->sizes, 0);
        small->most_bytes = (size_t)fmax((double)small->most_bytes, 2 * (double)case_bytes(&input));
        is_well = try_cases(small, &input, 1);
    }
    memcpy(small->plain_runs, small->corpus.most_runs, sizeof small->plain_runs);
    corpus_clear(&small->corpus);
    Case cases[MOST_PER_BATCH];
    size_t count = 0;
    for (size_t i = 0; i < problem->example_count && count < MOST_PER_BATCH; i++) {
        cases[count] = case_copy(&problem->examples[i].input);
        count += fits(small, &cases[count]);
    }
    for (size_t i = 0; i < search->pattern_count && count < MOST_PER_BATCH; i++) {
        cases[count] = pattern_generate(problem, &search->patterns[i], &small->sizes, 0);
        count += fits(small, &cases[count]);
    }
    HardInputs hard = hard_inputs_of(search->arena, problem, HARD_FOR_TIME);
    for (size_t i = 0; i < hard.count && count < MOST_PER_BATCH; i++) {
        cases[count] = pattern_generate(problem, hard.items[i], &small->sizes, 0);
        count += fits(small, &cases[count]);
    }
    while (count > 0 && (!is_well || small->has_stopped))
        case_free(&cases[--count]);
    return is_well && try_cases(small, cases, count);
}

static bool change_cases(SmallSearch *small) {
    CostSearch *search = small->search;
    double spent = tracer_spent_seconds(search->tracer);
    for (size_t wanted = 4; spent < SMALL_SHARE * search->budget_seconds && !small->has_stopped &&
                            small->tries < small->last_rise + STALE_CASES &&
                            !tracer_is_blind(search->tracer);) {
        Case cases[MOST_PER_BATCH];
        size_t count = 0;
        for (size_t i = 0; i < wanted; i++, small->tries++) {
            const Case *parent = corpus_pick(&small->corpus, &search->random);
            const Case *other = corpus_pick(&small->corpus, &search->random);
            count +=
                changes_make(&search->changes, parent, other, &search->random, &cases[count]) &&
                fits(small, &cases[count]);
        }
        if (!try_cases(small, cases, count))
            return false;
        double before = spent;
        spent = tracer_spent_seconds(search->tracer);
        double growth = fmin(BATCH_SHARE * search->budget_seconds / (spent - before + 1e-9), 2);
        wanted = (size_t)fmin(ceil((double)wanted * growth), MOST_PER_BATCH);
    }
    return true;
}

// Those that raised a counter by the most runs.
static size_t pick_winners(const SmallSearch *small, const Case **winners) {
    const Corpus *corpus = &small->corpus;
    double rises[MOST_KEPT] = {0};
    for (size_t counter = 0; counter <= TOTAL_COUNTER; counter++) {
        double runs = corpus->most_runs[counter], plain = small->plain_runs[counter];
        if (runs > LEAST_RISE * plain + 1 || (counter == TOTAL_COUNTER && runs > plain))
            rises[corpus->holder[counter]] = fmax(rises[corpus->holder[counter]], runs - plain);
    }
    size_t count = 0;
    for (; count < MOST_CARRIED; count++) {
        size_t best = 0;
        for (size_t i = 0; i < corpus->count; i++)
            best = rises[i] > rises[best] ? i : best;
        if (rises[best] == 0)
            break;
        winners[count] = &corpus->kept[best].input;
        rises[best] = 0;
    }
    return count;
}

static bool search_by_changes(CostSearch *search, const Source *source, Lines *names) {
    Dictionary dictionary = dictionary_of(search->arena, search->problem);
    literals_add(source, &dictionary);
    search->changes = changes_of(search->problem, &dictionary);
    SmallSearch *small = memory_alloc(1, sizeof *small);
    small->search = search;
    small->sizes = recipe_trial_sizes(search->problem, SMALL_SIZE, SMALL_SIZE);
    bool is_well = try_patterns(small) && (small->corpus.count == 0 || change_cases(small));
    const Case *winners[MOST_CARRIED];
    size_t count = is_well ? pick_winners(small, winners) : 0;
    is_well = is_well && (count == 0 || carry_winners(search, winners, count, names));
    corpus_clear(&small->corpus);
    free(small);
    return is_well;
}

static bool steps_of(CostSearch *search, const Pattern *pattern, double size, uint64_t seed,
                     double *steps) {
    Sizes sizes = recipe_trial_sizes(search->problem, size, size);
    Case input = pattern_generate(search->problem, pattern, &sizes, seed);
    Trace trace = {.end = TRACE_FAILED};
    bool is_well = tracer_run(search->tracer, &input, 1, search->most_steps, &trace, search->error);
    *steps = trace.end != TRACE_FAILED ? (double)trace.steps : 0;
    case_free(&input);
    return is_well;
}

// A generator that first draws what kind of case to make draws the same at every size.
static bool search_by_seeds(CostSearch *search, uint64_t usual_seed, Lines *names) {
    const Problem *problem = search->problem;
    const Pattern *best = problem->patterns;
    uint64_t best_seed = usual_seed;
    double most = 0, steps;
    for (uint64_t seed = 1; seed <= GENERATOR_SEEDS && !tracer_is_blind(search->tracer); seed++) {
        const Pattern *pattern = &problem->patterns[seed % problem->pattern_count];
        if (!steps_of(search, pattern, GENERATED_SIZE, usual_seed + seed, &steps))
            return false;
        if (steps > most) {
            best = pattern;
            best_seed = usual_seed + seed;
            most = steps;
        }
    }
    if (!steps_of(search, best, 2 * GENERATED_SIZE, best_seed, &most))
        return false;
    for (size_t i = 0; i < problem->pattern_count; i++) {
        if (!steps_of(search, &problem->patterns[i], 2 * GENERATED_SIZE, usual_seed, &steps))
            return false;
        if (most <= 2 * steps)
            return true;
    }
    lines_add(search->arena, names, found_with_seed(search->arena, best, best_seed)->name);
    return true;
}

bool cost_search(Arena *arena, const Solver *solver, Effort effort, uint64_t seed,
                 const Pattern *patterns, size_t count, Lines *names, Error *error) {
    const Problem *problem = solver->problem;
    *names = (Lines){0};
    Tracer *tracer = problem->has_generator || changes_suit(problem) ? tracer_create(solver) : NULL;
    if (tracer == NULL)
        return true;
    CostSearch search = {arena,
                         problem,
                         patterns,
                         count,
                         tracer,
                         .random = random_from_seed(seed),
                         .budget_seconds = BUDGET_SECONDS[effort],
                         .error = error};
    search.most_steps = search.fixed_steps =
        tracer_steps_in(tracer, CALL_SHARE * search.budget_seconds);
    bool is_well = problem->has_generator ? search_by_seeds(&search, seed, names)
                                          : search_by_changes(&search, solver->file->source, names);
    tracer_destroy(tracer);
    return is_well;
}
