#include "study/limit/inputs.h"

#include "base/memory.h"
#include "record/lookup.h"
#include "study/corners.h"

#include <math.h>
#include <string.h>

static void add_input(Arena *arena, const Pattern *pattern, const Sizes *point, bool is_due,
                      LargeInputs *inputs) {
    for (const LargeInput *each = inputs->items; each < inputs->items + inputs->count; each++)
        if (each->pattern != NULL && strcmp(each->pattern->name, pattern->name) == 0 &&
            sizes_equal(&each->point, point))
            return;
    *ARENA_PUSH(arena, inputs->items, inputs->count) =
        (LargeInput){.pattern = pattern, .point = *point, .is_due = is_due};
}

static const Pattern *pattern_or_usual(const Problem *problem, const char *name) {
    Error ignored;
    const Pattern *pattern = name != NULL ? pattern_find(problem, name, &ignored) : NULL;
    return pattern != NULL ? pattern : problem->patterns;
}

// Where the curve would end if it went on to the greatest size: those that rose with it keep their
// ratio, and the others stay.
static void add_curve_end(Arena *arena, const CurveRecord *curve, LargeInputs *inputs) {
    const Problem *problem = inputs->suite.problem;
    if (curve->point_count == 0)
        return;
    const Sizes *last = &curve->points[curve->point_count - 1];
    Sizes end = problem_judge_maximum(problem);
    int axis = sizes_index(&end, curve->axis);
    double factor =
        (double)corner_greatest(&problem->sizes[axis]) / (double)sizes_get(last, curve->axis);
    for (size_t i = 0; i < end.count; i++) {
        int64_t value = sizes_get(last, end.name[i]);
        double wanted =
            (double)value * (value == sizes_get(curve->points, end.name[i]) ? 1 : factor);
        end.value[i] = (int)i == axis ? corner_greatest(&problem->sizes[i])
                                      : problem_nearest_size(problem, i, wanted, LIMITS_JUDGE);
    }
    if (corner_fit(problem, 1U << axis, &end))
        add_input(arena, pattern_or_usual(problem, curve->pattern), &end, true, inputs);
}

// Hard inputs, patterns and cases take turns, so that a slow solver meets some of each.
static void add_the_rest(Arena *arena, const Corners *corners, LargeInputs *inputs) {
    const Suite *suite = &inputs->suite;
    const Problem *problem = suite->problem;
    HardInputs hard = hard_inputs_of(arena, problem, HARD_FOR_TIME);
    for (size_t turn = 0, position = 0;
         turn < problem->pattern_count || turn < hard.count || position < suite->count[SCALE_LARGE];
         turn++) {
        if (turn < hard.count)
            add_input(arena, hard.items[turn], corners->items, false, inputs);
        if (turn < problem->pattern_count)
            add_input(arena, &problem->patterns[turn], corners->items, false, inputs);
        while (position < suite->count[SCALE_LARGE] &&
               suite->entries[SCALE_LARGE][position].probe == NULL)
            position++;
        if (position < suite->count[SCALE_LARGE])
            *ARENA_PUSH(arena, inputs->items, inputs->count) = (LargeInput){.position = position++};
    }
    for (size_t turn = 0; turn < problem->pattern_count; turn++)
        for (size_t i = 1; i < corners->count; i++)
            add_input(arena, &problem->patterns[turn], &corners->items[i], false, inputs);
}

LargeInputs large_inputs_of(Arena *arena, const Study *study, const Solver *solver) {
    const Problem *problem = solver->problem;
    Corners corners = corners_of(arena, problem);
    LargeInputs inputs = {.suite = {.problem = problem,
                                    .seed = study->options.seed,
                                    .breadth = 1,
                                    .largest = corners.items[0]}};
    suite_plan(&inputs.suite, arena);
    static const VerdictRecord NO_VERDICT = {0};
    const VerdictRecord *verdict = target_verdict(study->run, solver->target);
    verdict = verdict != NULL ? verdict : &NO_VERDICT;
    const char *asked = study->options.pattern;
    bool is_asked = asked != NULL && strcmp(asked, "all") != 0;
    const Pattern *worst = pattern_or_usual(problem, is_asked ? asked : verdict->worst_pattern);

    add_input(arena, worst, corners.items, true, &inputs);
    const char *suspects[] = {verdict->given_up_pattern, verdict->costliest_recipe};
    for (size_t i = 0; i < COUNT_OF(suspects); i++)
        if (suspects[i] != NULL)
            add_input(arena, pattern_or_usual(problem, suspects[i]), corners.items, true, &inputs);
    for (size_t i = 1; i < corners.count; i++)
        add_input(arena, worst, &corners.items[i], true, &inputs);
    for (size_t i = 0; i < verdict->curve_count; i++)
        add_curve_end(arena, &verdict->curves[i], &inputs);
    Sizes given_up = corners.items[0];
    for (size_t i = 0; i < given_up.count; i++)
        given_up.value[i] = sizes_get(&verdict->given_up_sizes, given_up.name[i]);
    if (verdict->given_up_pattern != NULL && corner_fit(problem, ~0U, &given_up))
        add_input(arena, pattern_or_usual(problem, verdict->given_up_pattern), &given_up, true,
                  &inputs);
    if (!is_asked)
        add_the_rest(arena, &corners, &inputs);
    return inputs;
}

Case large_input_case(const LargeInputs *inputs, size_t index) {
    const Suite *suite = &inputs->suite;
    const LargeInput *input = &inputs->items[index];
    return input->pattern != NULL
               ? pattern_generate(suite->problem, input->pattern, &input->point, suite->seed)
               : suite_case(suite, SCALE_LARGE, input->position);
}
