#include "study/check/near.h"

#include "bench/feedback/literals.h"
#include "gen/feedback/changes.h"
#include "problems/rules/invariants.h"

#include <stdlib.h>
#include <string.h>

enum { TRIES = 4000, MOST_BYTES = 2000 };

typedef struct {
    Case input;
    const char *text;
    size_t distance;
    size_t changed_bytes;
} NearCase;

static const char *text_of(Arena *arena, const Case *input) {
    Buffer json = {0};
    case_print_json(input, &json);
    return buffer_finish(&json, arena);
}

// How many values, or letters of a string, lie between the first difference and the last.
static void measure_distance(const char *first, NearCase *near) {
    const char *second = near->text;
    size_t start = 0, ends[] = {strlen(first), strlen(second)}, distance = 0;
    while (first[start] != '\0' && first[start] == second[start])
        start++;
    while (ends[0] > start && ends[1] > start && first[ends[0] - 1] == second[ends[1] - 1])
        ends[0]--, ends[1]--;
    for (size_t side = 0; side < 2; side++) {
        const char *text = side == 0 ? first : second;
        for (size_t at = start; at < ends[side]; at++)
            distance += at == start || strchr("0123456789 ", text[at]) == NULL;
    }
    near->distance = distance;
    near->changed_bytes = ends[0] + ends[1] - 2 * start;
}

static int nearer_first(const void *left, const void *right) {
    const NearCase *first = left, *second = right;
    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    if (first->changed_bytes != second->changed_bytes)
        return first->changed_bytes < second->changed_bytes ? -1 : 1;
    return strcmp(first->text, second->text);
}

Case *near_cases(Arena *arena, const Solver *solver, uint64_t seed, size_t *count) {
    const Problem *problem = solver->problem;
    const size_t examples = problem->example_count;
    *count = 0;
    if (problem->unread.count == problem->unread_limits || examples == 0 || !changes_suit(problem))
        return NULL;
    Dictionary dictionary = dictionary_of(arena, problem);
    literals_add(solver->file->source, &dictionary);
    const Changes changes = changes_of(problem, &dictionary);
    Random random = random_from_seed(seed);
    NearCase *all = arena_alloc(arena, TRIES, sizeof *all), *end = all;
    const char **originals = arena_alloc(arena, examples, sizeof *originals);
    for (size_t i = 0; i < examples; i++)
        originals[i] = text_of(arena, &problem->examples[i].input);
    for (size_t i = 0; i < TRIES; i++) {
        const size_t which = i % examples;
        const Case *example = &problem->examples[which].input;
        if (case_bytes(example) > MOST_BYTES ||
            !changes_make(&changes, example, example, &random, &end->input))
            continue;
        end->text = text_of(arena, &end->input);
        measure_distance(originals[which], end);
        end++;
    }
    qsort(all, (size_t)(end - all), sizeof *all, nearer_first);
    Case *cases = arena_alloc(arena, TRIES, sizeof *cases);
    for (NearCase *each = all; each < end; each++) {
        bool is_new = each->distance > 0 && (each == all || strcmp(each[-1].text, each->text) != 0);
        if (is_new && invariants_hold(&each->input, &(Error){0}))
            cases[(*count)++] = each->input;
        else
            case_free(&each->input);
    }
    return cases;
}
