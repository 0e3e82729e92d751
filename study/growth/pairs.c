#include "study/growth/pairs.h"

#include "study/growth/products.h"

// Whether `other` multiplies a term that leads along `size`.
static bool multiplies(const Formula *formula, size_t size, size_t other) {
    const Growth lead = formula_along(formula, SIZE_BIT(size));
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
        if (term->in[other].power > 0 && growth_compare(term->in[size], lead) == 0)
            return true;
    return false;
}

// For each size, the others that were seen to multiply its leading term, and seen not to.
typedef struct {
    SizeSet factors[MAX_SIZES];
    SizeSet strangers[MAX_SIZES];
} SeenPairs;

static void see_lines(const SweepSet *set, SeenPairs *seen) {
    const Formula *lines = &set->lines.sum;
    for (const Term *term = lines->terms; term < lines->terms + lines->count; term++)
        for (size_t i = 0; i < set->problem->size_count; i++)
            for (size_t other = 0; set->along[i] != NULL && other < set->problem->size_count;
                 other++)
                if (other != i && term->in[i].power > 0 && term->in[other].power > 0 &&
                    growth_compare(term->in[i], set->along[i]->fit.best) == 0)
                    seen->factors[i] |= SIZE_BIT(other);
}

// Library work shows only in the instructions.
static bool see_pair(const SweepSet *set, size_t size, size_t other, SeenPairs *seen) {
    const Candidates *candidates = &set->candidates;
    size_t multiplied = 0;
    for (size_t i = 0; i < candidates->count; i++)
        multiplied += multiplies(&candidates->formulas[i], size, other);
    const Series *own = set->along[size];
    if (size == other || multiplied == 0 || multiplied == candidates->count || own == NULL ||
        (seen->factors[size] & SIZE_BIT(other)) || !range_is_decided(own->fit.range) ||
        growth_is_constant(own->fit.best))
        return true;
    Multiplication found;
    if (!products_factor(set, size, other, &found))
        return false;
    seen->factors[size] |= found == MULTIPLICATION_SEEN ? SIZE_BIT(other) : 0;
    seen->strangers[size] |= found == MULTIPLICATION_ABSENT ? SIZE_BIT(other) : 0;
    return true;
}

static size_t pairs_in(const Formula *formula, const SizeSet pairs[MAX_SIZES]) {
    size_t count = 0;
    for (size_t size = 0; size < MAX_SIZES; size++)
        for (size_t other = 0; other < MAX_SIZES; other++)
            count += (pairs[size] & SIZE_BIT(other)) && multiplies(formula, size, other);
    return count;
}

// A candidate has one product, so where two were seen the formula is a sum of candidates.
static void keep_borne_out(Candidates *candidates, const SeenPairs *seen) {
    size_t wanted = 0, kept = 0;
    for (size_t size = 0; size < MAX_SIZES; size++)
        wanted += (size_t)__builtin_popcount(seen->factors[size]);
    Formula sum = {0};
    size_t summed = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        const Formula each = candidates->formulas[i];
        if (pairs_in(&each, seen->strangers) > 0)
            continue;
        const size_t found = pairs_in(&each, seen->factors);
        if (found == wanted)
            candidates->formulas[kept++] = each;
        summed += found;
        for (size_t k = 0; found > 0 && k < each.count && sum.count < FORMULA_TERMS; k++) {
            sum.terms[sum.count++] = each.terms[k];
            sum = formula_simplified(&sum);
        }
    }
    if (kept == 0 && wanted > 0 && summed == wanted && pairs_in(&sum, seen->factors) == wanted)
        candidates->formulas[kept++] = sum;
    candidates->count = kept;
}

bool pairs_choose(SweepSet *set) {
    const size_t count = set->problem->size_count;
    if (set->candidates.count < 2 ||
        costs_summary(set->counting.costs)->evidence != EVIDENCE_INSTRUCTIONS)
        return true;
    SeenPairs seen = {0};
    see_lines(set, &seen);
    for (size_t pair = 0; pair < count * count; pair++)
        if (!see_pair(set, pair / count, pair % count, &seen))
            return false;
    keep_borne_out(&set->candidates, &seen);
    return true;
}
