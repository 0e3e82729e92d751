#include "gen/feedback/ways.h"

#include "problems/edits.h"

#include <math.h>

// A number this near to a length in the small case may well follow it.
enum { NEAR = 3 };

Grown ways_repeating(const Case *small) {
    Grown grown = {.small = *small};
    for (size_t arg = 0; arg < small->problem->arg_count; arg++) {
        grown.ways[arg]->kind = WAY_ANY;
        for (int depth = 0; depth < place_full_depth(small->problem, arg); depth++)
            grown.ways[arg][depth].kind = WAY_REPEAT;
    }
    return grown;
}

static Way any_repeat(Random *random, int length, bool has_numbers) {
    Way way = {.kind = WAY_REPEAT};
    int *numbers = way.numbers;
    numbers[REPEAT_START] = random_one_in(random, 3) ? 0 : random_int(random, 0, length - 1);
    numbers[REPEAT_LENGTH] = (int)random_any_scale(random, 1, length - numbers[REPEAT_START]);
    numbers[REPEAT_LENGTH] *= numbers[REPEAT_START] + numbers[REPEAT_LENGTH] < length;
    if (has_numbers && random_one_in(random, 2)) {
        numbers[REPEAT_STEP] = random_one_in(random, 3) ? random_int(random, 2, 4) : 1;
        numbers[REPEAT_STEP] *= random_one_in(random, 3) ? -1 : 1;
        numbers[REPEAT_FLAGS] = random_int(random, 0, REPEAT_BACKWARD | REPEAT_CARRIES);
        numbers[REPEAT_COLUMNS] = random_one_in(random, 3) ? random_int(random, 1, 7) : 0;
    }
    return way;
}

Way ways_draw(Random *random, const Case *small, size_t arg, int depth) {
    static const WayKind PLAIN[] = {WAY_ANY, WAY_KEEP, WAY_FILL, WAY_STRETCH, WAY_REPEAT};
    const Value *value = &small->args[arg];
    if (shape_is_sequence(shape_of(value->type))) {
        int length = (int)grown_length(small, arg, depth);
        return length == 0 || random_one_in(random, 2)
                   ? (Way){.kind = RANDOM_ITEM(random, PLAIN)}
                   : any_repeat(random, length, value_type_is_number(value->type));
    }
    Way tie = {WAY_TIE, {random_int(random, 0, (int)small->problem->arg_count - 1)}};
    size_t other = (size_t)tie.numbers[TIE_ARG];
    int depths = place_full_depth(small->problem, other);
    tie.numbers[TIE_DEPTH] = depths > 0 ? random_int(random, 1, depths) : 0;
    if (!value_type_is_integer(value->type) || other == arg || random_one_in(random, 3))
        return (Way){.kind = PLAIN[random_int(random, 0, 1)]};
    double offset = value_real(value, 0) - (double)grown_tied_value(small, &tie);
    tie.numbers[TIE_OFFSET] =
        fabs(offset) <= NEAR && !random_one_in(random, 4) ? (int)offset : random_int(random, -1, 1);
    return tie;
}

// Sequences of one length are often columns of one table, and must then grow alike.
void ways_change(Random *random, Grown *grown) {
    const Problem *problem = grown->small.problem;
    size_t arg = (size_t)random_int(random, 0, (int)problem->arg_count - 1);
    int depths = place_full_depth(problem, arg);
    int depth = depths > 0 ? random_int(random, 0, depths - 1) : 0;
    Way way = grown->ways[arg][depth] = ways_draw(random, &grown->small, arg, depth);
    bool is_for_all = depths > 0 && random_one_in(random, 3);
    for (size_t other = 0; is_for_all && other < problem->arg_count; other++)
        for (int each = 0; each < place_full_depth(problem, other); each++)
            if (each == depth || (other == arg && way.numbers[REPEAT_STEP] == 0))
                grown->ways[other][each] = way;
}

void ways_cut_small(Random *random, Grown *grown) {
    const Problem *problem = grown->small.problem;
    Place place = {.arg = (size_t)random_int(random, 0, (int)problem->arg_count - 1)};
    int depths = place_full_depth(problem, place.arg);
    for (int left = depths > 0 ? random_int(random, 0, depths - 1) : 0; left > 0; left--)
        place = place_inside(place, EACH);
    int64_t length = grown_length(&grown->small, place.arg, place.depth);
    if (depths == 0 || length < 2)
        return;
    int count = (int)random_any_scale(random, 1, length - 1);
    int start = random_int(random, 0, (int)length - count);
    edit_remove(&grown->small, place, (size_t)start, (size_t)count);
    Way *way = &grown->ways[place.arg][place.depth];
    if (way->kind == WAY_REPEAT && way->numbers[REPEAT_START] >= start + count)
        way->numbers[REPEAT_START] -= count;
}
