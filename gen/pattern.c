#include "gen/pattern.h"

#include <string.h>

const Pattern *patterns_of(const Problem *problem, size_t *count) {
    *count = problem->pattern_count;
    return problem->patterns;
}

Case pattern_generate(const Problem *problem, const Pattern *pattern, const Sizes *sizes,
                      uint64_t seed) {
    Case input = case_create(problem);
    Random random = random_from_seed(seed);
    pattern->fill(pattern, &input, sizes, &random);
    return input;
}

void patterns_append(Arena *arena, const Pattern **patterns, size_t *count, const Pattern *added) {
    Pattern *all = arena_alloc(arena, *count + 1, sizeof *all);
    memcpy(all, *patterns, *count * sizeof *all);
    all[(*count)++] = *added;
    *patterns = all;
}
