#include "problems/shrink/shrinker.h"

// A case that has to stay large is not worth a trial for each of its items.
enum { MAX_RUNS = 128 };

void shrinker_run(Shrinker *shrinker) {
    void (*shrink)(Shrinker *) = shrinker->best.problem->shrink;
    for (size_t before = SIZE_MAX; shrink != NULL && before != shrinker->accepted;) {
        before = shrinker->accepted;
        shrink(shrinker);
    }
}

static bool is_valid(const Shrinker *shrinker, Case *candidate) {
    Error ignored;
    Sizes sizes = problem_sizes_of(candidate);
    if (!problem_check_sizes(candidate->problem, &sizes, shrinker->limits, &ignored))
        return false;
    if (shrinker->mend != NULL)
        shrinker->mend(&shrinker->best, candidate);
    return problem_check_case(candidate, shrinker->limits, &ignored);
}

bool shrink_once(Shrinker *shrinker, Edit edit, size_t place, size_t amount) {
    if (shrinker->stopped)
        return false;
    Case candidate = case_copy(&shrinker->best);
    edit(&candidate, place, amount);
    Trial trial = is_valid(shrinker, &candidate) ? shrinker->try_case(shrinker->context, &candidate)
                                                 : TRIAL_PASSES;
    shrinker->stopped = trial == TRIAL_STOP;
    if (trial != TRIAL_FAILS) {
        case_free(&candidate);
        return false;
    }
    case_free(&shrinker->best);
    shrinker->best = candidate;
    shrinker->accepted++;
    return true;
}

void shrink_value(Shrinker *shrinker, Edit set, size_t place, size_t least, size_t current) {
    // From the bottom up: small cases are the quick ones to try, and failures the slow ones.
    size_t low = least;
    for (size_t amount = least; amount < current; amount += amount - least + 1) {
        if (shrink_once(shrinker, set, place, amount))
            current = amount;
        else
            low = amount + 1;
    }
    while (low < current) {
        size_t middle = low + (current - low) / 2;
        if (shrink_once(shrinker, set, place, middle))
            current = middle;
        else
            low = middle + 1;
    }
}

void shrink_runs(Shrinker *shrinker, size_t (*count)(const Case *), Edit remove) {
    size_t length = count(&shrinker->best);
    while (length > 0 && count(&shrinker->best) / length <= MAX_RUNS) {
        for (size_t start = 0, total; start < (total = count(&shrinker->best));)
            if (!shrink_once(shrinker, remove, start,
                             length < total - start ? length : total - start))
                start += length;
        length /= 2;
    }
}
