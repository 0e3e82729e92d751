#include "study/corners.h"

#include <math.h>
#include <string.h>

// Another size leads to a corner only where it goes this many times as far up its range.
static const double MAIN_SIZE_FAVOUR = 3;

int64_t corner_greatest(const SizeSpec *size) {
    return size_range(size, LIMITS_JUDGE).greatest;
}

static int64_t least_of(const SizeSpec *size) {
    int64_t least = size_range(size, LIMITS_JUDGE).least;
    return least > size->step ? least : size->step;
}

static int64_t on_step(const SizeSpec *size, double value) {
    int64_t nearest = llround(value / (double)size->step) * size->step;
    return nearest > least_of(size) ? nearest : least_of(size);
}

bool corner_fit(const Problem *problem, unsigned firm, Sizes *sizes) {
    Error ignored;
    return problem_fit_sizes(problem, sizes, firm, LIMITS_JUDGE, &ignored) &&
           problem_check_sizes(problem, sizes, LIMITS_JUDGE, &ignored);
}

static void add_corner(Arena *arena, const Problem *problem, Sizes sizes, unsigned firm,
                       Corners *corners) {
    if (!corner_fit(problem, firm, &sizes))
        return;
    for (size_t i = 0; i < corners->count; i++)
        if (sizes_equal(&corners->items[i], &sizes))
            return;
    *ARENA_PUSH(arena, corners->items, corners->count) = sizes;
}

static Sizes with_size(Sizes sizes, size_t index, int64_t value) {
    sizes.value[index] = value;
    return sizes;
}

Corners corners_of(Arena *arena, const Problem *problem) {
    Corners corners = {0};
    Sizes maximum = problem_judge_maximum(problem);
    *ARENA_PUSH(arena, corners.items, corners.count) = maximum;
    Sizes greatest = maximum;
    for (size_t i = 0; i < greatest.count; i++)
        greatest.value[i] = corner_greatest(&problem->sizes[i]);
    for (size_t i = 0; i < maximum.count; i++)
        add_corner(arena, problem, greatest, 1U << i, &corners);
    for (size_t i = 0; maximum.count > 1 && i < maximum.count; i++) {
        const SizeSpec *size = &problem->sizes[i];
        unsigned others = ~(1U << i);
        int64_t half = on_step(size, (double)size->judge_max / 2);
        add_corner(arena, problem, with_size(maximum, i, half), others, &corners);
        add_corner(arena, problem, with_size(maximum, i, least_of(size)), others, &corners);
        add_corner(arena, problem, with_size(greatest, i, least_of(size)), 1U << i, &corners);
    }
    return corners;
}

size_t corner_axis(const Problem *problem, const Sizes *corner) {
    size_t axis = 0;
    double furthest = 0;
    for (size_t i = 0; i < corner->count; i++) {
        double share = (double)corner->value[i] / (double)corner_greatest(&problem->sizes[i]);
        share *= strcmp(corner->name[i], problem->main_size) == 0 ? MAIN_SIZE_FAVOUR : 1;
        axis = share > furthest ? i : axis;
        furthest = fmax(furthest, share);
    }
    return axis;
}

bool corner_approach(const Problem *problem, const Sizes *corner, int64_t value, Sizes *point) {
    size_t axis = corner_axis(problem, corner);
    int64_t start = problem_nearest_size(problem, axis, 1, LIMITS_JUDGE);
    Sizes squeezed = with_size(*corner, axis, start);
    corner_fit(problem, 1U << axis, &squeezed);
    double share = (double)value / (double)corner->value[axis];
    *point = with_size(*corner, axis, value);
    for (size_t i = 0; i < point->count; i++)
        if (i != axis && squeezed.value[i] != corner->value[i])
            point->value[i] = on_step(&problem->sizes[i], (double)corner->value[i] * share);
    return corner_fit(problem, 1U << axis, point);
}
