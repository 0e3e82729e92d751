#include "study/feedback/carry.h"

#include "gen/feedback/found.h"
#include "gen/feedback/ways.h"
#include "gen/recipe.h"
#include "problems/rules/invariants.h"

#include <math.h>

// The first at which the patterns are cheap enough for this many calls.
static const double SIZES[] = {48, 32, 20};
static const double LEAST_CALLS = 400;

// A winner must cost this many times what the patterns do. A plainer one may lose a little, and a
// longer name must gain more than that.
static const double LEAST_GAIN = 1.5, PLAINER_SHARE = 0.85, LONGER_GAIN = 1.05;

// Below the first gain, it must rise by the second figure at twice the size.
static const double AMPLE_GAIN = 4, PULLS_AWAY = 1.15;

// The ways of all winners are tried for this share of the time, then those of the best alone.
static const double SHARED_TIME = 0.4;

enum { MOST_PER_BATCH = 24, MOST_TRIES = 20000, STALE_TRIES = 2500 };
enum { LONGEST_NAME = 240, FINALISTS = 6, LARGER_STEPS = 8 };

typedef struct {
    Grown grown;
    size_t line; // which winner it comes from
    size_t name_length;
    double cost;
    double best_cost; // of those before it in its line
} GrownTry;

typedef struct {
    CostSearch *search;
    Sizes sizes;
    Sizes larger;
    Case like;         // the first pattern's case at those sizes
    Case next_up;      // and at the larger ones
    double plain_cost; // of the costliest pattern
    GrownTry starts[MOST_CARRIED];
    GrownTry lines[MOST_CARRIED];
    size_t line_count;
    GrownTry *steps; // each that was taken, for where the last is not valid at the maximum
    size_t step_count;
    size_t tries;
    size_t last_gain; // in tries
} Carrying;

// The most steps that a pattern takes beyond the fixed ones; infinite where one is stopped.
static bool measure_patterns(const CostSearch *search, const Sizes *sizes, int64_t most_steps,
                             double *cost) {
    *cost = 1;
    for (size_t i = 0; i < search->pattern_count && !isinf(*cost); i++) {
        Case input = pattern_generate(search->problem, &search->patterns[i], sizes, 0);
        Trace trace;
        bool is_well = tracer_run(search->tracer, &input, 1, most_steps, &trace, search->error);
        case_free(&input);
        if (!is_well)
            return false;
        *cost = trace.end == TRACE_STOPPED
                    ? INFINITY
                    : fmax(*cost, (double)(trace.steps - search->fixed_steps));
    }
    return true;
}

static bool choose_sizes(Carrying *carrying) {
    const CostSearch *search = carrying->search;
    const Problem *problem = search->problem;
    int64_t cheap = tracer_steps_in(search->tracer, search->budget_seconds / LEAST_CALLS);
    double size = 0;
    carrying->plain_cost = INFINITY;
    bool is_well = true;
    for (size_t i = 0; is_well && i < COUNT_OF(SIZES) && isinf(carrying->plain_cost); i++) {
        size = SIZES[i];
        carrying->sizes = recipe_trial_sizes(problem, size, size);
        int64_t most =
            i + 1 < COUNT_OF(SIZES) ? cheap + search->fixed_steps : search->most_steps / 2;
        is_well = measure_patterns(search, &carrying->sizes, most, &carrying->plain_cost);
    }
    carrying->larger = recipe_trial_sizes(problem, 2 * size + 1, 2 * size + 1);
    carrying->like = pattern_generate(problem, problem->patterns, &carrying->sizes, 0);
    carrying->next_up = pattern_generate(problem, problem->patterns, &carrying->larger, 0);
    return is_well;
}

// A record, such as an edge, has its length at every size.
static void keep_records(const Carrying *carrying, Grown *grown) {
    const Problem *problem = carrying->search->problem;
    for (size_t arg = 0; arg < problem->arg_count; arg++) {
        for (int depth = 0; depth < place_full_depth(problem, arg); depth++) {
            Way *way = &grown->ways[arg][depth];
            if (way->kind != WAY_ANY && grown_length(&grown->small, arg, depth) ==
                                            grown_length(&carrying->next_up, arg, depth))
                *way = (Way){.kind = WAY_KEEP};
        }
    }
}

static GrownTry vary(const Carrying *carrying, const GrownTry *parent) {
    CostSearch *search = carrying->search;
    Random *random = &search->random;
    GrownTry child = *parent;
    const Case *small = &parent->grown.small;
    // Until a line costs something, its small case is all that it has.
    int how = random_int(random, 0, parent->cost > 0 ? 3 : 1);
    if (how != 2 || !changes_make(&search->changes, small, small, random, &child.grown.small))
        child.grown.small = case_copy(small);
    if (how == 3)
        ways_cut_small(random, &child.grown);
    for (size_t arg = 0; parent->cost == 0 && arg < small->problem->arg_count; arg++)
        if (place_full_depth(small->problem, arg) == 0)
            child.grown.ways[arg][0] = ways_draw(random, small, arg, 0);
    for (int64_t left = how < 2 && !(parent->cost == 0 && how == 0) ? random_any_scale(random, 1, 3)
                                                                    : 0;
         left > 0; left--)
        ways_change(random, &child.grown);
    keep_records(carrying, &child.grown);
    Arena arena = {0};
    child.name_length = strlen(found_grown_name(&arena, &child.grown));
    arena_free(&arena);
    return child;
}

// An input that is unlike the examples is likely to break a promise that nobody wrote down.
static bool make_valid(const Grown *grown, const Case *like, const Sizes *most, Case *input) {
    Error ignored;
    grown_make(grown, like, input);
    Sizes sizes = problem_sizes_of(input);
    if ((most == NULL || sizes_within(&sizes, most)) &&
        problem_check_case(input, LIMITS_JUDGE, &ignored) && invariants_hold(input, &ignored))
        return true;
    case_free(input);
    return false;
}

static bool holds_like(const Grown *grown, const Case *like) {
    Case input;
    if (!make_valid(grown, like, NULL, &input))
        return false;
    case_free(&input);
    return true;
}

static void free_steps(Carrying *carrying) {
    for (size_t i = 0; i < carrying->step_count; i++)
        case_free(&carrying->steps[i].grown.small);
}

static void consider(Carrying *carrying, GrownTry child, const Trace *trace) {
    CostSearch *search = carrying->search;
    GrownTry *line = &carrying->lines[child.line];
    child.cost = trace->end == TRACE_FAILED ? 0 : (double)(trace->steps - search->fixed_steps);
    bool gains =
        child.cost > line->best_cost * (child.name_length > line->name_length ? LONGER_GAIN : 1);
    bool is_plainer = child.name_length < line->name_length && child.cost > 0 &&
                      child.cost >= PLAINER_SHARE * line->best_cost;
    if (!(gains || is_plainer) || !holds_like(&child.grown, &carrying->next_up)) {
        case_free(&child.grown.small);
        return;
    }
    child.best_cost = fmax(child.cost, line->best_cost);
    *line = *ARENA_PUSH(search->arena, carrying->steps, carrying->step_count) = child;
    carrying->last_gain = carrying->tries;
}

static const GrownTry *best_line(const Carrying *carrying) {
    const GrownTry *best = carrying->lines;
    for (const GrownTry *line = best; line < carrying->lines + carrying->line_count; line++)
        best = line->best_cost > best->best_cost ? line : best;
    return best;
}

static bool try_batch(Carrying *carrying, size_t wanted, bool is_shared) {
    CostSearch *search = carrying->search;
    GrownTry children[MOST_PER_BATCH];
    Case inputs[MOST_PER_BATCH];
    Trace traces[MOST_PER_BATCH];
    size_t count = 0;
    for (size_t end = carrying->tries + 8 * wanted; count < wanted && carrying->tries < end;) {
        const GrownTry *parent = is_shared
                                     ? &carrying->lines[carrying->tries % carrying->line_count]
                                     : best_line(carrying);
        // A line may be stuck where two ways would have to change at once.
        if (random_one_in(&search->random, is_shared ? 2 : 8))
            parent = &carrying->starts[parent->line];
        carrying->tries++;
        GrownTry *child = &children[count];
        *child = vary(carrying, parent);
        // Past the most steps, nothing can gain.
        parent = &carrying->lines[parent->line];
        bool may_win = parent->best_cost < (double)(search->most_steps - search->fixed_steps) ||
                       child->name_length < parent->name_length;
        if (may_win && make_valid(&child->grown, &carrying->like, &carrying->sizes, &inputs[count]))
            count++;
        else
            case_free(&child->grown.small);
    }
    bool is_well =
        tracer_run(search->tracer, inputs, count, search->most_steps, traces, search->error);
    for (size_t i = 0; i < count; i++) {
        consider(carrying, children[i], is_well ? &traces[i] : &(Trace){.end = TRACE_FAILED});
        case_free(&inputs[i]);
    }
    return is_well;
}

// The last steps of the costliest line come first.
static const GrownTry *best_at_maximum(const Carrying *carrying) {
    const Problem *problem = carrying->search->problem;
    double least = LEAST_GAIN * carrying->plain_cost;
    if (best_line(carrying)->cost < least)
        return NULL;
    Sizes maximum = problem_judge_maximum(problem);
    Case like = pattern_generate(problem, problem->patterns, &maximum, 0);
    GrownTry *best = NULL, *end = carrying->steps + carrying->step_count;
    for (size_t tried = 0; best == NULL && tried < FINALISTS; tried++) {
        for (GrownTry *step = carrying->steps; step < end; step++)
            if (step->cost >= least && step->name_length <= LONGEST_NAME &&
                (best == NULL || step->best_cost >= best->best_cost))
                best = step;
        if (best != NULL && !holds_like(&best->grown, &like)) {
            best->cost = 0;
            best = NULL;
        }
    }
    case_free(&like);
    return best;
}

static void add_names(const CostSearch *search, const Grown *grown, Lines *names) {
    const Problem *problem = search->problem;
    Grown freed = *grown;
    for (size_t arg = 0; arg < problem->arg_count; arg++)
        for (size_t i = 0; i < problem->size_count; i++)
            if (problem->sizes[i].is_integer &&
                strcmp(problem->sizes[i].name, problem->args[arg].name) == 0)
                freed.ways[arg][0] = (Way){.kind = WAY_ANY};
    lines_add(search->arena, names, found_grown_name(search->arena, grown));
    lines_add_once(search->arena, names, found_grown_name(search->arena, &freed));
}

// A constant factor is not worth an input that is harder to read, nor is a cost that stands still.
static bool name_if_telling(const Carrying *carrying, const GrownTry *best, Lines *names) {
    const CostSearch *search = carrying->search;
    double gain = best->cost / carrying->plain_cost, plain = 1;
    int64_t most = LARGER_STEPS * search->most_steps;
    Case input;
    grown_make(&best->grown, &carrying->next_up, &input);
    Trace trace;
    bool is_well =
        (gain >= AMPLE_GAIN || measure_patterns(search, &carrying->larger, most, &plain)) &&
        tracer_run(search->tracer, &input, 1, most, &trace, search->error);
    case_free(&input);
    if (!is_well)
        return false;
    double cost = (double)(trace.steps - search->fixed_steps);
    bool rises =
        cost > LONGER_GAIN * best->cost || sizes_equal(&carrying->sizes, &carrying->larger);
    if (rises && (gain >= AMPLE_GAIN || cost / plain >= PULLS_AWAY * gain))
        add_names(search, &best->grown, names);
    return true;
}

bool carry_winners(CostSearch *search, const Case *const *winners, size_t count, Lines *names) {
    Carrying carrying = {.search = search, .line_count = count};
    for (size_t i = 0; i < count; i++) {
        carrying.starts[i] = carrying.lines[i] = (GrownTry){ways_repeating(winners[i]), .line = i};
    }
    bool is_well = choose_sizes(&carrying);
    double start = tracer_spent_seconds(search->tracer), spent = start;
    double call_seconds = (double)search->most_steps / (double)tracer_steps_in(search->tracer, 1);
    while (is_well && !isinf(carrying.plain_cost) && spent < search->budget_seconds &&
           carrying.tries < MOST_TRIES && carrying.tries < carrying.last_gain + STALE_TRIES &&
           !tracer_is_blind(search->tracer)) {
        // The costlier the calls have become, the fewer go to a batch.
        double share = best_line(&carrying)->best_cost / (double)search->most_steps;
        double fitting = (search->budget_seconds - start) / 16 / (share * call_seconds + 1e-9);
        is_well = try_batch(&carrying, (size_t)fmax(fmin(fitting, MOST_PER_BATCH), 1),
                            spent - start < SHARED_TIME * (search->budget_seconds - start) &&
                                carrying.tries < STALE_TRIES && share < 0.5);
        spent = tracer_spent_seconds(search->tracer);
    }
    const GrownTry *best = is_well ? best_at_maximum(&carrying) : NULL;
    is_well = is_well && (best == NULL || name_if_telling(&carrying, best, names));
    free_steps(&carrying);
    case_free(&carrying.like);
    case_free(&carrying.next_up);
    return is_well;
}
