#include "analysis/formula.h"

#include "base/memory.h"

#include <math.h>

Term term_times(const Term *left, const Term *right) {
    Term product = {.least_of = left->least_of | right->least_of,
                    .in_least = growth_times(left->in_least, right->in_least)};
    for (size_t i = 0; i < FORMULA_SIZES; i++)
        product.in[i] = growth_times(left->in[i], right->in[i]);
    return product;
}

SizeSet term_sizes(const Term *term) {
    SizeSet sizes = term->least_of;
    for (size_t i = 0; i < FORMULA_SIZES; i++)
        if (!growth_is_constant(term->in[i]))
            sizes |= SIZE_BIT(i);
    return sizes;
}

Formula formula_of(size_t size, Growth growth) {
    Formula formula = {.count = 1};
    formula.terms[0].in[size] = growth;
    return formula;
}

bool formula_joins(const Formula *formula, SizeSet sizes) {
    for (size_t i = 0; i < formula->count; i++)
        if ((term_sizes(&formula->terms[i]) & sizes) == sizes)
            return true;
    return false;
}

SizeSet formula_sizes(const Formula *formula) {
    SizeSet sizes = 0;
    for (size_t i = 0; i < formula->count; i++)
        sizes |= term_sizes(&formula->terms[i]);
    return sizes;
}

bool formula_has_factor(const Formula *formula, size_t size) {
    for (size_t i = 0; i < formula->count; i++) {
        SizeSet sizes = term_sizes(&formula->terms[i]);
        if ((sizes & SIZE_BIT(size)) && sizes != SIZE_BIT(size))
            return formula_along(formula, SIZE_BIT(size)).power > 0;
    }
    return false;
}

Term *formula_own_term(Formula *formula, size_t size) {
    for (Term *term = formula->terms; term < formula->terms + formula->count; term++)
        if (term_sizes(term) == SIZE_BIT(size))
            return term;
    return NULL;
}

// The growth in t, where size number i is t to the power `pace[i]`.
static Growth term_at_pace(const Term *term, const double *pace) {
    Growth growth = {0};
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        if (pace[i] == 0)
            continue;
        Growth factor = term->in[i];
        factor.power *= pace[i];
        growth = growth_times(growth, factor);
    }
    double least = term->least_of != 0 ? INFINITY : 0;
    for (size_t i = 0; i < FORMULA_SIZES; i++)
        least = term->least_of & SIZE_BIT(i) ? fmin(least, pace[i]) : least;
    Growth factor = term->in_least;
    factor.power *= least;
    return least > 0 ? growth_times(growth, factor) : growth;
}

// With its minimum taken over `sizes`, however few they are.
static Term with_least_of(Term term, SizeSet sizes) {
    term.least_of = sizes;
    if (__builtin_popcount(sizes) >= 2)
        return term;
    if (sizes != 0)
        term.in[__builtin_ctz(sizes)] = growth_times(term.in[__builtin_ctz(sizes)], term.in_least);
    term.least_of = 0;
    term.in_least = (Growth){0};
    return term;
}

static Growth formula_at_pace(const Formula *formula, const double *pace) {
    Growth growth = term_at_pace(&formula->terms[0], pace);
    for (size_t i = 1; i < formula->count; i++)
        growth = growth_faster(growth, term_at_pace(&formula->terms[i], pace));
    return growth;
}

// Steps through every choice of a pace for each of `sizes`; false after the last.
static bool next_choice(size_t *choice, size_t choices, SizeSet sizes) {
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        if (!(sizes & SIZE_BIT(i)))
            continue;
        if (++choice[i] < choices)
            return true;
        choice[i] = 0;
    }
    return false;
}

// One formula escapes another along some such curve: n·m outgrows n² + m only where m is about n².
bool formula_within(const Formula *small, const Formula *large) {
    static const double PACES[] = {0, 1, 100, 2, 3, 4};
    SizeSet sizes = formula_sizes(small) | formula_sizes(large);
    // Many sizes get fewer paces each, to keep the curves in the thousands.
    size_t paces = COUNT_OF(PACES);
    while (paces > 2 && pow((double)paces, __builtin_popcount(sizes)) > 1e4)
        paces--;
    size_t choice[FORMULA_SIZES] = {0};
    while (next_choice(choice, paces, sizes)) {
        double pace[FORMULA_SIZES];
        for (size_t i = 0; i < FORMULA_SIZES; i++)
            pace[i] = PACES[choice[i]];
        if (growth_compare(formula_at_pace(small, pace), formula_at_pace(large, pace)) > 0)
            return false;
    }
    return true;
}

bool formula_same(const Formula *left, const Formula *right) {
    return formula_within(left, right) && formula_within(right, left);
}

static bool is_written_before(const Term *left, const Term *right) {
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        int order = growth_compare(left->in[i], right->in[i]);
        if (order != 0)
            return order > 0;
    }
    return false;
}

static void sort_terms(Formula *formula) {
    for (size_t i = 1; i < formula->count; i++) {
        Term term = formula->terms[i];
        size_t at = i;
        for (; at > 0 && is_written_before(&term, &formula->terms[at - 1]); at--)
            formula->terms[at] = formula->terms[at - 1];
        formula->terms[at] = term;
    }
}

// Of two exponentials in one size, which are one class, the one with the larger base stays.
static bool has_largest_base(const Formula *formula, size_t index) {
    for (size_t size = 0; size < FORMULA_SIZES; size++) {
        bool largest = formula->terms[index].in[size].rate > 0;
        for (size_t i = 0; i < formula->count; i++)
            if (i != index &&
                formula->terms[i].in[size].rate >= formula->terms[index].in[size].rate)
                largest = false;
        if (largest)
            return true;
    }
    return false;
}

Formula formula_simplified(const Formula *formula) {
    Formula kept = *formula;
    for (size_t i = kept.count; i-- > 0 && kept.count > 1;) {
        Formula alone = {.count = 1, .terms = {kept.terms[i]}};
        Formula others = kept;
        others.terms[i] = others.terms[--others.count];
        if (!has_largest_base(&kept, i) && formula_within(&alone, &others))
            kept = others;
    }
    sort_terms(&kept);
    return kept;
}

Formula formula_substituted(const Formula *formula, const int becomes[FORMULA_SIZES]) {
    Formula result = {.count = formula->count};
    for (size_t i = 0; i < formula->count; i++) {
        const Term *old = &formula->terms[i];
        Term term = {.in_least = old->in_least};
        for (size_t size = 0; size < FORMULA_SIZES; size++) {
            if (becomes[size] < 0)
                continue;
            term.in[becomes[size]] = growth_times(term.in[becomes[size]], old->in[size]);
            term.least_of |= old->least_of & SIZE_BIT(size) ? SIZE_BIT(becomes[size]) : 0;
        }
        result.terms[i] = with_least_of(term, term.least_of);
    }
    return formula_simplified(&result);
}

static void pace_of(Course course, double *pace) {
    for (size_t i = 0; i < FORMULA_SIZES; i++)
        pace[i] = (course.moving & SIZE_BIT(i)) ? 1 : (course.lagging & SIZE_BIT(i)) ? 0.5 : 0;
}

Growth term_on(const Term *term, Course course) {
    double pace[FORMULA_SIZES];
    pace_of(course, pace);
    Term moved = with_least_of(*term, term->least_of & (course.moving | course.lagging));
    return term_at_pace(&moved, pace);
}

Growth formula_on(const Formula *formula, Course course) {
    Growth growth = term_on(formula->terms, course);
    for (size_t i = 1; i < formula->count; i++)
        growth = growth_faster(growth, term_on(&formula->terms[i], course));
    return growth;
}

Growth formula_along(const Formula *formula, SizeSet moving) {
    return formula_on(formula, (Course){.moving = moving});
}

double formula_value(const Formula *formula, const double sizes[FORMULA_SIZES]) {
    double sum = 0;
    for (size_t i = 0; i < formula->count; i++) {
        const Term *term = &formula->terms[i];
        double product = 1, least = INFINITY;
        for (size_t size = 0; size < FORMULA_SIZES; size++) {
            product *= growth_value(term->in[size], fmax(sizes[size], 1));
            least = term->least_of & SIZE_BIT(size) ? fmin(least, sizes[size]) : least;
        }
        sum += product * growth_value(term->in_least, fmax(least, 1));
    }
    return sum;
}

const Complexity *complexity_create(Arena *arena, const Formula *formula, const SizeNames *names) {
    Complexity *complexity = arena_alloc(arena, 1, sizeof *complexity);
    *complexity = (Complexity){*formula, *names};
    return complexity;
}

const Complexity *complexity_in(Arena *arena, size_t size, Growth growth, const SizeNames *names) {
    Formula formula = formula_of(size, growth);
    return complexity_create(arena, &formula, names);
}

bool complexity_is_constant(const Complexity *complexity) {
    return complexity != NULL && formula_sizes(&complexity->formula) == 0;
}

bool complexity_is_exponential(const Complexity *complexity) {
    return complexity != NULL && growth_is_exponential(formula_along(&complexity->formula, ~0U));
}

bool complexity_same(const Complexity *left, const Complexity *right) {
    return left != NULL && right != NULL &&
           (formula_same(&left->formula, &right->formula) ||
            (complexity_is_exponential(left) && complexity_is_exponential(right)));
}
