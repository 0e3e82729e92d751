#include "study/search/both_searches.h"

#include "base/cores.h"
#include "gen/recipe.h"
#include "study/feedback/cost_search.h"

enum { BY_RECIPES, BY_COUNTERS, SEARCHES };

typedef struct {
    Arena *arena;
    Costs *costs;
    const Solver *solver;
    const StudyOptions *options;
    WorstCase *found;
    const Pattern *marks; // what the search by counters must beat
    size_t mark_count;
    Arena name_arena;
    Lines names; // of what it found
    bool has_ended[SEARCHES];
    Error errors[SEARCHES];
} Searches;

static void run_search(void *context, size_t which) {
    Searches *all = context;
    const StudyOptions *options = all->options;
    all->has_ended[which] =
        which == BY_RECIPES
            ? search_worst_case(all->arena, all->costs, all->solver->problem, options->effort,
                                options->seed, all->found, &all->errors[which])
            : cost_search(&all->name_arena, all->solver, options->effort, options->seed, all->marks,
                          all->mark_count, &all->names, &all->errors[which]);
}

static bool adopt_names(const Searches *all, Error *error) {
    for (size_t i = 0; i < all->names.count; i++) {
        const Pattern *pattern = pattern_find(all->solver->problem, all->names.items[i], error);
        if (pattern == NULL)
            return false;
        patterns_append(all->arena, &all->found->patterns, &all->found->pattern_count, pattern);
    }
    return true;
}

bool both_searches_run(Arena *arena, Costs *costs, const Solver *solver,
                       const StudyOptions *options, WorstCase *found, Error *error) {
    Searches all = {arena, costs, solver, options, .found = found};
    all.marks = patterns_of(solver->problem, &all.mark_count);
    // Times need the machine to themselves.
    const bool is_counted = costs_summary(costs)->evidence != EVIDENCE_TIME;
    cores_share(is_counted ? SEARCHES : 1, run_search, &all);
    // A recipe is easier to read, so an input that the counters found must beat that too.
    if (all.has_ended[BY_RECIPES] &&
        (!all.has_ended[BY_COUNTERS] ||
         (all.names.count > 0 && found->pattern_count > all.mark_count))) {
        all.marks = found->patterns;
        all.mark_count = found->pattern_count;
        run_search(&all, BY_COUNTERS);
    }
    const size_t last = all.has_ended[BY_RECIPES] ? BY_COUNTERS : BY_RECIPES;
    if (!all.has_ended[last])
        *error = all.errors[last];
    const bool is_well = all.has_ended[last] && adopt_names(&all, error);
    arena_free(&all.name_arena);
    return is_well;
}
