#include "study/growth/challenge_sizes.h"

#include "gen/random.h"

#include <math.h>

double challenge_length(const SweepSet *set, SizeSet large) {
    static const double LONGEST = 512, MOST_UNITS = 2e4;
    return fmin(LONGEST, pow(MOST_UNITS, 1 / formula_along(set->candidates.formulas, large).power));
}

bool challenge_call(const SweepSet *set, const Challenge *challenge, Stage stage, CallCost *call) {
    static const int STEPS_UP[STAGES] = {0, -1, 1, -2};
    const Problem *problem = set->problem;
    const Formula *formula = set->candidates.formulas;
    double length = pow(CHALLENGE_STEP, STEPS_UP[stage]) * challenge_length(set, challenge->large);
    Random random = random_from_seed(challenge->seed);
    const Limits limits = sweep_set_may_extend(set, &set->main->sweep) &&
                                  costs_summary(set->counting.costs)->unsound == 0
                              ? LIMITS_PRODUCT
                              : LIMITS_JUDGE;
    *call = (CallCost){challenge->pattern, problem_judge_maximum(problem), set->counting.seed,
                       .is_extended = true, .is_probe = true};
    for (size_t i = 0; i < problem->size_count; i++) {
        const SizeSpec *spec = &problem->sizes[i];
        call->sizes.value[i] =
            spec->is_integer && formula_along(formula, SIZE_BIT(i)).power == 0 &&
                    !(challenge->grows_numbers && (challenge->large & SIZE_BIT(i)))
                ? random_any_scale(&random, spec->judge_min, spec->judge_max)
                : problem_nearest_size(problem, i,
                                       (challenge->large & SIZE_BIT(i)) ? length : challenge->small,
                                       (set->constants & SIZE_BIT(i)) ? LIMITS_JUDGE : limits);
        length *= challenge->large & SIZE_BIT(i) ? challenge->ratio : 1;
    }
    return problem_fit_sizes(problem, &call->sizes, 0, limits, &(Error){0});
}

bool challenge_far_call(const SweepSet *set, size_t size, double value, double small,
                        CallCost *call) {
    const Challenge challenge = {set->counting.patterns, .small = small,
                                 .seed = set->counting.seed};
    if (!challenge_call(set, &challenge, FIRST, call))
        return false;
    call->sizes.value[size] = problem_nearest_size(set->problem, size, value, LIMITS_PRODUCT);
    return problem_check_sizes(set->problem, &call->sizes, LIMITS_PRODUCT, &(Error){0});
}

size_t challenge_crossings(const SweepSet *set, SizeSet crossings[MOST_CROSSINGS]) {
    const Formula *formula = set->candidates.formulas;
    const SizeSet all = SIZE_BIT(set->problem->size_count) - 1;
    size_t count = 0;
    crossings[count++] = all;
    for (size_t i = 0; formula_along(formula, all).power > 0 && i < set->problem->size_count; i++) {
        for (size_t other = 0; other < i; other++) {
            const SizeSet both = SIZE_BIT(i) | SIZE_BIT(other);
            if (both != all && !(both & set->constants) && !formula_joins(formula, both))
                crossings[count++] = both;
        }
    }
    return count;
}
