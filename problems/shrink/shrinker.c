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
    if (!problem_check_each_size(candidate->problem, &sizes, shrinker->limits, &ignored))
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

typedef struct {
    size_t subject;
    size_t subjects;
    bool per_subject; // which of the two counts is set
    size_t (*count)(const Case *);
    size_t (*count_of)(const Case *, size_t subject);
} Runs;

static size_t total_of(const Shrinker *shrinker, const Runs *runs) {
    return runs->per_subject ? runs->count_of(&shrinker->best, runs->subject)
                             : runs->count(&shrinker->best);
}

static void remove_runs(Shrinker *shrinker, const Runs *runs, Edit remove) {
    size_t length = total_of(shrinker, runs);
    while (length > 0 && total_of(shrinker, runs) / length <= MAX_RUNS) {
        for (size_t start = 0, total;
             !shrinker->stopped && start < (total = total_of(shrinker, runs));)
            if (!shrink_once(shrinker, remove, start * runs->subjects + runs->subject,
                             length < total - start ? length : total - start))
                start += length;
        length /= 2;
    }
}

void shrink_runs(Shrinker *shrinker, size_t (*count)(const Case *), Edit remove) {
    remove_runs(shrinker, &(Runs){.subjects = 1, .count = count}, remove);
}

void shrink_runs_of(Shrinker *shrinker, size_t subject, size_t subjects,
                    size_t (*count)(const Case *, size_t subject), Edit remove) {
    remove_runs(shrinker, &(Runs){subject, subjects, .per_subject = true, .count_of = count},
                remove);
}
