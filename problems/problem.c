#include "problems/problem.h"

#include "base/message.h"
#include "base/units.h"

#include <math.h>
#include <string.h>

void lines_add(Arena *arena, Lines *lines, const char *text) {
    *ARENA_PUSH(arena, lines->items, lines->count) = text;
}

void lines_add_once(Arena *arena, Lines *lines, const char *text) {
    if (!lines_have(lines, text))
        lines_add(arena, lines, text);
}

bool lines_have(const Lines *lines, const char *text) {
    for (size_t i = 0; i < lines->count; i++)
        if (strcmp(lines->items[i], text) == 0)
            return true;
    return false;
}

bool problem_has_doubt(const Problem *problem) {
    return !problem->has_generator &&
           problem->assumed.count + problem->unread.count > problem->unread_limits;
}

void problem_set_limit(Problem *problem, double seconds) {
    problem->limit_seconds = seconds;
    problem->limit_basis = LIMIT_STATED;
    problem->forbids_extra_time = true;
}

Sizes problem_judge_maximum(const Problem *problem) {
    Sizes sizes = {.count = problem->size_count};
    for (size_t i = 0; i < sizes.count; i++) {
        sizes.name[i] = problem->sizes[i].name;
        sizes.value[i] = problem->sizes[i].judge_max;
    }
    return sizes;
}

Sizes problem_sizes_of(const Case *input) {
    Sizes sizes = problem_judge_maximum(input->problem);
    input->problem->measure(input, &sizes);
    return sizes;
}

bool problem_is_small(const Case *input) {
    Sizes sizes = problem_sizes_of(input);
    for (size_t i = 0; i < sizes.count; i++)
        if (sizes.value[i] > input->problem->sizes[i].small_max)
            return false;
    return true;
}

static int64_t least_size(const SizeSpec *size, Limits limits) {
    return limits == LIMITS_JUDGE ? size->judge_min : size->product_min;
}

static int64_t greatest_size(const SizeSpec *size, Limits limits) {
    return limits == LIMITS_JUDGE ? size->judge_max : size->product_max;
}

SizeRange size_range(const SizeSpec *size, Limits limits) {
    SizeRange range = limits == LIMITS_JUDGE ? (SizeRange){size->judge_min, size->judge_max}
                                             : (SizeRange){size->product_min, size->product_max};
    if (size->allowed_max > 0 && size->allowed_min < range.least)
        range.least = size->allowed_min > 1 ? size->allowed_min : 1;
    if (size->allowed_max > range.greatest)
        range.greatest = size->allowed_max;
    return range;
}

bool problem_check_size(const Problem *problem, size_t index, int64_t value, Limits limits,
                        Error *error) {
    const SizeSpec *size = &problem->sizes[index];
    const SizeRange range = size_range(size, limits);
    if (value < range.least || value > range.greatest)
        return FAIL(
            error, ERROR_INPUT, "%s = %s (%s) is outside the %s limits of %s: %s to %s", size->name,
            units_grouped(value).text, text_in(&size->label, message_language()),
            limits == LIMITS_JUDGE ? translated("judge's") : translated("product"), problem->name,
            units_grouped(range.least).text, units_grouped(range.greatest).text);
    int64_t below = value - value % size->step;
    if (below != value)
        return FAIL(error, ERROR_INPUT, "%s = %s (%s) must be a multiple of %s, such as %s or %s",
                    size->name, units_grouped(value).text,
                    text_in(&size->label, message_language()), units_grouped(size->step).text,
                    units_grouped(below).text, units_grouped(below + size->step).text);
    return true;
}

bool problem_check_each_size(const Problem *problem, const Sizes *sizes, Limits limits,
                             Error *error) {
    for (size_t i = 0; i < problem->size_count; i++)
        if (!problem_check_size(problem, i, sizes->value[i], limits, error))
            return false;
    return true;
}

bool problem_fit_sizes(const Problem *problem, Sizes *sizes, unsigned firm, Limits limits,
                       Error *error) {
    return problem->fit_sizes == NULL || problem->fit_sizes(problem, sizes, firm, limits, error);
}

bool problem_check_sizes(const Problem *problem, const Sizes *sizes, Limits limits, Error *error) {
    Sizes fitted = *sizes;
    return problem_check_each_size(problem, sizes, limits, error) &&
           problem_fit_sizes(problem, &fitted, ~0U, limits, error);
}

bool problem_check_case(const Case *input, Limits limits, Error *error) {
    Sizes sizes = problem_sizes_of(input);
    return problem_check_each_size(input->problem, &sizes, limits, error) &&
           input->problem->validate(input, limits, error);
}

static bool has_case(const Problem *problem, size_t index, int64_t value, Limits limits) {
    Sizes sizes = problem_judge_maximum(problem);
    for (size_t i = 0; i < sizes.count; i++)
        sizes.value[i] = i == index ? value : 1;
    Error ignored;
    return problem_fit_sizes(problem, &sizes, 1U << index, limits, &ignored);
}

int64_t problem_nearest_size(const Problem *problem, size_t index, double wanted, Limits limits) {
    enum { NEIGHBOURS = 12 };
    const SizeSpec *size = &problem->sizes[index];
    int64_t least = least_size(size, limits), greatest = greatest_size(size, limits);
    int64_t nearest = wanted >= (double)greatest
                          ? greatest
                          : llround(fmax(wanted, 0) / (double)size->step) * size->step;
    nearest = nearest < least ? least : nearest > greatest ? greatest : nearest;
    for (size_t i = 0; i < size->listed_count && size->listed[i] <= greatest; i++) {
        const int64_t value = size->listed[i];
        if (value >= least && (i == 0 || size->listed[i - 1] < least ||
                               (double)value * (double)size->listed[i - 1] < wanted * fabs(wanted)))
            nearest = value;
    }
    // Rules such as `n is odd` leave gaps.
    for (int64_t i = 0; i <= NEIGHBOURS; i++) {
        int64_t value = nearest + (i % 2 == 0 ? i / 2 : -(i + 1) / 2) * size->step;
        if (value >= least && value <= greatest && has_case(problem, index, value, limits))
            return value;
    }
    return nearest;
}
