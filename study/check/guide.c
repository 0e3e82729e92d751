#include "study/check/guide.h"

#include "bench/feedback/literals.h"
#include "bench/feedback/tracer.h"
#include "gen/feedback/changes.h"
#include "gen/feedback/ways.h"
#include "gen/recipe.h"
#include "problems/layout/write.h"
#include "problems/rules/invariants.h"

#include <math.h>
#include <stdlib.h>

// A case on which a file takes longer, as its tracer counts, is not worth the many that it costs.
static const double CALL_SECONDS = 0.02;

enum { MOST_KEPT = 1024, MOST_BYTES = 600, FIRST_CASES = 64, STALE_CASES = 1500, MOST_STOPPED = 2 };

// Compiled functions are traced so much faster than they are judged that most cases can be left.
enum { SIFTED = 6, MOST_TRACED = SIFTED * GUIDE_MOST_CASES };

// Once nothing is new, tracing takes one turn in so many from a file for which it is dear.
enum { STALE_TURNS = 4 };

enum { LEAST_GROWN = 16, GROWING_TRIES = 8 };

enum { EDGE_CASES = 3, LONGEST_EDGE_CASE = 200, EDGE_CASE_SECONDS = 2 };

enum { OWN, REFERENCE, FILES, SEEN_BITS = 1 << 20 };

typedef struct {
    Case input;
    uint64_t lines; // a hash of the counters that it reached
} GuideCase;

struct Guide {
    Arena arena;
    Suite suite;
    Random random;
    Dictionary dictionary;
    Changes changes; // unset where the problem's cases may not be changed
    Tracer *tracers[FILES];
    size_t sifted;
    uint8_t classes[FILES][MAX_COUNTERS]; // a bit for each class of runs that has been seen
    uint8_t seen[SEEN_BITS / 8];          // by a hash of all the runs of a case
    GuideCase kept[MOST_KEPT];
    size_t kept_count;
    size_t made;
    size_t last_news; // in cases made
    size_t turns;
    size_t stopped;
    Case batch[MOST_TRACED];
    Trace traces[FILES][MOST_TRACED];
};

Guide *guide_create(const Solver *solver, const Solver *reference, const Suite *suite) {
    Guide *guide = memory_alloc(1, sizeof *guide);
    guide->suite = *suite;
    guide->random = random_from_seed(suite->seed);
    guide->dictionary = dictionary_of(&guide->arena, solver->problem);
    guide->sifted = solver_is_native(solver) && !solver_is_program(solver) ? SIFTED : 1;
    const Solver *solvers[FILES] = {solver, reference};
    for (size_t i = 0; i < FILES && solvers[i] != NULL && solvers[i]->file != NULL; i++) {
        guide->tracers[i] = tracer_create(solvers[i]);
        literals_add(solvers[i]->file->source, &guide->dictionary);
        guide->sifted = solver_is_native(solvers[i]) ? guide->sifted : 1;
    }
    if (changes_suit(solver->problem))
        guide->changes = changes_of(solver->problem, &guide->dictionary);
    return guide;
}

void guide_destroy(Guide *guide) {
    for (size_t i = 0; i < FILES; i++)
        tracer_destroy(guide->tracers[i]);
    for (size_t i = 0; i < guide->kept_count; i++)
        case_free(&guide->kept[i].input);
    arena_free(&guide->arena);
    free(guide);
}

static size_t any_of(Guide *guide, size_t count) {
    return (size_t)random_between(&guide->random, 0, (int64_t)count - 1);
}

// The suite's first cases, which are its least, and the examples; then those of other seeds.
static Case fresh_case(Guide *guide) {
    const Problem *problem = guide->suite.problem;
    size_t count = guide->suite.count[SCALE_SMALL];
    if (guide->made < FIRST_CASES)
        return suite_case(&guide->suite, SCALE_SMALL, guide->made % count);
    if (guide->made - FIRST_CASES < problem->example_count)
        return case_copy(&problem->examples[guide->made - FIRST_CASES].input);
    guide->suite.seed = random_next(&guide->random);
    return suite_case(&guide->suite, SCALE_SMALL, any_of(guide, count));
}

static bool make_case(Guide *guide, Case *input) {
    bool is_fresh = guide->made < FIRST_CASES + guide->suite.problem->example_count ||
                    guide->changes.domains == NULL || guide->kept_count == 0 ||
                    random_one_in(&guide->random, 8);
    bool is_made = true;
    if (is_fresh) {
        *input = fresh_case(guide);
    } else {
        const Case *parent = &guide->kept[any_of(guide, guide->kept_count)].input;
        const Case *other = &guide->kept[any_of(guide, guide->kept_count)].input;
        is_made = changes_make(&guide->changes, parent, other, &guide->random, input);
    }
    guide->made++;
    Error ignored;
    if (!is_made || (invariants_hold(input, &ignored) &&
                     (case_bytes(input) <= MOST_BYTES || problem_is_small(input))))
        return is_made;
    case_free(input);
    return false;
}

// 1, 2, 3, 4 to 7, 8 to 15, and so on.
static uint8_t class_of(uint32_t runs) {
    int place = runs < 4 ? (int)runs - 1 : 32 - __builtin_clz(runs);
    return (uint8_t)(1 << (place < 0 ? 0 : place > 7 ? 7 : place));
}

static uint64_t scramble(uint64_t number) {
    return random_derive_seed(number, 1);
}

typedef enum { NEWS_NONE, NEWS_OF_COUNTS, NEWS_OF_A_CLASS } News;

static News note_traces(Guide *guide, size_t index, uint64_t *lines) {
    News news = NEWS_NONE;
    uint64_t counts = *lines = 0;
    for (size_t file = 0; file < FILES; file++) {
        const Trace *trace = &guide->traces[file][index];
        for (const CounterRuns *item = trace->items;
             item != NULL && item < trace->items + trace->count; item++) {
            uint8_t *classes = &guide->classes[file][item->counter];
            news = (*classes & class_of(item->runs)) == 0 ? NEWS_OF_A_CLASS : news;
            *classes |= class_of(item->runs);
            uint64_t key = scramble(item->counter + file * MAX_COUNTERS);
            *lines += key;
            counts += key * item->runs;
        }
    }
    size_t bit = counts % SEEN_BITS;
    news = news == NEWS_NONE && (guide->seen[bit / 8] >> bit % 8 & 1) == 0 ? NEWS_OF_COUNTS : news;
    guide->seen[bit / 8] |= (uint8_t)(1 << bit % 8);
    return news;
}

// The first half of the room is for good. The second is for cases that are new only in their
// counts, and these come and go, so that the search wanders further than a few changes.
static void keep(Guide *guide, const Case *input, uint64_t lines, News news) {
    if (news == NEWS_OF_A_CLASS)
        guide->last_news = guide->made;
    else if (!guide_is_young(guide) &&
             !random_one_in(&guide->random, news == NEWS_OF_COUNTS ? 16 : 64))
        return;
    size_t place = guide->kept_count;
    if (place < MOST_KEPT) {
        guide->kept_count++;
    } else {
        place = MOST_KEPT / 2 + any_of(guide, MOST_KEPT / 2);
        case_free(&guide->kept[place].input);
    }
    guide->kept[place] = (GuideCase){case_copy(input), lines};
}

// Whether the case is worth judging. One that the reference cannot take is likely to be invalid.
static bool sift(Guide *guide, size_t index) {
    const Case *input = &guide->batch[index];
    TraceEnd end = guide->traces[OWN][index].end, trusted = guide->traces[REFERENCE][index].end;
    uint64_t lines;
    News news = note_traces(guide, index, &lines);
    if (trusted != TRACE_RETURNED)
        return false;
    if (end == TRACE_STOPPED)
        return problem_is_small(input) && guide->stopped++ < MOST_STOPPED;
    keep(guide, input, lines, news);
    return end == TRACE_FAILED || news == NEWS_OF_A_CLASS ||
           random_one_in(&guide->random,
                         (int)(news == NEWS_NONE ? guide->sifted : (guide->sifted + 1) / 2));
}

static bool can_trace(const Guide *guide, size_t file) {
    return guide->tracers[file] != NULL && !tracer_is_blind(guide->tracers[file]);
}

bool guide_next(Guide *guide, size_t wanted, Case *cases, size_t *count, Error *error) {
    bool traces = can_trace(guide, OWN) && (guide->sifted > 1 || !guide_is_stale(guide) ||
                                            guide->turns++ % STALE_TURNS == 0);
    size_t made = 0;
    for (size_t i = 0; i < (traces ? (wanted * guide->sifted + 1) / 2 : wanted); i++)
        made += make_case(guide, &guide->batch[made]);
    bool is_well = true;
    for (size_t file = 0; traces && file < FILES; file++) {
        Tracer *tracer = guide->tracers[file];
        memset(guide->traces[file], 0, made * sizeof(Trace));
        if (is_well && can_trace(guide, file))
            is_well = tracer_run(tracer, guide->batch, made, tracer_steps_in(tracer, CALL_SECONDS),
                                 guide->traces[file], error);
    }
    *count = 0;
    for (size_t i = 0; i < made; i++) {
        bool is_judged = is_well && (traces ? sift(guide, i) : problem_is_small(&guide->batch[i]));
        if (is_judged && *count < GUIDE_MOST_CASES)
            cases[(*count)++] = guide->batch[i];
        else
            case_free(&guide->batch[i]);
    }
    return is_well;
}

bool guide_grow(Guide *guide, Case *input) {
    const Problem *problem = guide->suite.problem;
    Random *random = &guide->random;
    if (guide->changes.domains == NULL || guide->kept_count == 0)
        return false;
    double greatest =
        fmax((double)sizes_get(&guide->suite.largest, problem->main_size), LEAST_GROWN);
    double size = random_one_in(random, 4)
                      ? greatest
                      : (double)random_any_scale(random, LEAST_GROWN, (int64_t)greatest);
    Sizes sizes = recipe_trial_sizes(problem, size, random_one_in(random, 2) ? size : sqrt(size));
    Case like = pattern_generate(problem, problem->patterns, &sizes, random_next(random));
    bool is_valid = false;
    for (int tries = 0; tries < GROWING_TRIES && !is_valid; tries++) {
        Grown grown = ways_repeating(&guide->kept[any_of(guide, guide->kept_count)].input);
        for (int left = random_int(random, 0, 3); left > 0; left--)
            ways_change(random, &grown);
        grown_make(&grown, &like, input);
        Error ignored;
        is_valid =
            problem_check_case(input, LIMITS_JUDGE, &ignored) && invariants_hold(input, &ignored);
        if (!is_valid)
            case_free(input);
    }
    case_free(&like);
    return is_valid;
}

bool guide_is_young(const Guide *guide) {
    return guide->made < 4 * (size_t)FIRST_CASES;
}

bool guide_is_stale(const Guide *guide) {
    return guide->made > guide->last_news + STALE_CASES * guide->sifted;
}

bool guide_unreached_lines(Guide *guide, Arena *arena, int64_t **lines, size_t *count,
                           Error *error) {
    // Where every call was stopped, or few were made, most lines had no chance.
    return !can_trace(guide, OWN) || guide->kept_count == 0 || guide_is_young(guide) ||
           tracer_unreached_lines(guide->tracers[OWN], arena, lines, count, error);
}

static bool is_same_case(const Case *left, const Case *right) {
    for (size_t i = 0; i < left->problem->arg_count; i++)
        if (!answers_equal((Accept){.kind = ACCEPT_EXACT}, &left->args[i], &right->args[i]))
            return false;
    return true;
}

static size_t choose_edge_cases(const Guide *guide, const Case **cases, size_t most) {
    const Problem *problem = guide->suite.problem;
    size_t count = 0;
    for (; count < most; count++) {
        const GuideCase *best = NULL;
        size_t best_rank = SIZE_MAX;
        for (const GuideCase *each = guide->kept; each < guide->kept + guide->kept_count; each++) {
            size_t rank = case_bytes(&each->input);
            for (size_t i = 0; i < count && rank < SIZE_MAX; i++) {
                const GuideCase *chosen = (const GuideCase *)cases[i];
                rank += chosen->lines == each->lines ? MOST_BYTES : 0;
                rank += case_bytes(cases[i]) == case_bytes(&each->input) ? sizeof(int64_t) : 0;
                rank = is_same_case(cases[i], &each->input) ? SIZE_MAX : rank;
            }
            for (size_t i = 0; i < problem->example_count && rank < best_rank; i++)
                rank = is_same_case(&problem->examples[i].input, &each->input) ? SIZE_MAX : rank;
            best = rank < best_rank ? each : best;
            best_rank = rank < best_rank ? rank : best_rank;
        }
        if (best == NULL)
            break;
        cases[count] = &best->input;
    }
    return count;
}

bool guide_edge_cases(const Guide *guide, Worker *worker, Arena *arena, EdgeCaseRecord **cases,
                      size_t *count, Error *error) {
    const Case *inputs[EDGE_CASES];
    for (size_t i = 0, chosen = choose_edge_cases(guide, inputs, EDGE_CASES); i < chosen; i++) {
        CallResult call;
        if (!worker_call(worker, inputs[i], EDGE_CASE_SECONDS, &call, error))
            return false;
        Buffer json = {0};
        case_print_json(inputs[i], &json);
        const char *args = buffer_finish(&json, arena);
        if (call.status == CALL_ANSWERED && strlen(args) <= LONGEST_EDGE_CASE)
            *ARENA_PUSH(arena, *cases, *count) = (EdgeCaseRecord){
                args, layout_input_text(arena, inputs[i]), answer_json(arena, call.answer)};
    }
    return true;
}
