#include "analysis/line_terms.h"

#include "analysis/fit/thresholds.h"

#include <math.h>

// Items that pass a threshold, or that meet an equal one, number far fewer than the units of the
// product that they follow. Three loops over all triples have one round for six.
static const double MOST_UNITS_PER_ROUND = 8;

static double passes_at(const CrossPoint *point, uint32_t line) {
    return loops_find(point->lines, line).passes;
}

// What is left beside a whole power either levels off, or gains as much at each step. A logarithm
// that is also of other sizes, whose logarithms add up to `beside`, gains less. `share` is how much
// of it this size accounts for.
static bool read_growth(const LineCross *cross, size_t size, uint32_t line, double beside,
                        Growth *growth, double *share) {
    const CrossPoint *points[] = {&cross->lowered[size][1], &cross->lowered[size][0], &cross->base};
    const double step = log(points[2]->sizes[size] / points[1]->sizes[size]);
    const double slope = log(passes_at(points[2], line) / passes_at(points[1], line)) / step;
    if (!isfinite(slope))
        return false;
    *growth = (Growth){.power = fmax(floor(slope + FIT.power_slack), 0)};
    double rest[3];
    for (size_t i = 0; i < 3; i++)
        rest[i] = passes_at(points[i], line) / growth_value(*growth, points[i]->sizes[size]);
    const double early = rest[1] - rest[0], late = rest[2] - rest[1];
    const double as_logarithm = rest[2] * step / (log(points[2]->sizes[size]) + beside);
    if (late < FIT.minor_share * as_logarithm)
        return true;
    if (FIT.near_misfit * late <= early)
        return late < as_logarithm;
    growth->logs = 1;
    *share += late / (rest[2] * step) * log(points[2]->sizes[size]);
    return late > FIT.major_share * as_logarithm && late < FIT.near_misfit * early &&
           late < FIT.step_rise * as_logarithm;
}

static double value_at(const Term *term, const CrossPoint *point) {
    return formula_value(&(Formula){1, {*term}}, point->sizes);
}

// The sizes must multiply: a sum or a minimum of them falls less where all are lowered together.
// With `joined`, the line has one logarithm of the product of those sizes: a term for each.
static bool read_product(const LineCross *cross, Loop line, SizeSet joined, Formula *terms) {
    Term term = {0}, powers = {0};
    double expected = line.passes, width = 0, share = 0;
    for (size_t i = 0; i < FORMULA_SIZES; i++)
        width += joined & SIZE_BIT(i) ? log(cross->base.sizes[i]) : 0;
    *terms = (Formula){0};
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        if (!(cross->moved & SIZE_BIT(i)))
            continue;
        const double beside = joined & SIZE_BIT(i) ? width - log(cross->base.sizes[i]) : 0;
        if (!read_growth(cross, i, line.function, beside, &term.in[i], &share) ||
            (joined != 0 && (term.in[i].logs > 0) != (beside > 0)))
            return false;
        powers.in[i].power = term.in[i].power;
        expected *= passes_at(&cross->lowered[i][0], line.function) / line.passes;
    }
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        if (joined & SIZE_BIT(i)) {
            terms->terms[terms->count] = powers;
            terms->terms[terms->count++].in[i].logs = 1;
        }
    }
    if (joined == 0)
        *terms = (Formula){1, {term}};
    return fabs(log(passes_at(&cross->joint, line.function) / expected)) < FIT.power_slack &&
           (joined != 0 ? share < FIT.near_misfit : term_on(&term, (Course){~0U, 0}).logs <= 1) &&
           MOST_UNITS_PER_ROUND * line.passes > value_at(&powers, &cross->base);
}

static bool read_line(const LineCross *cross, Loop line, Formula *terms) {
    SizeSet factors = 0;
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        Growth growth = {0};
        if (cross->moved & SIZE_BIT(i))
            read_growth(cross, i, line.function, 0, &growth, &(double){0});
        factors |= growth.power > 0 ? SIZE_BIT(i) : 0;
    }
    return (__builtin_popcount(factors) > 1 && read_product(cross, line, factors, terms)) ||
           read_product(cross, line, 0, terms);
}

static bool is_covered(const Formula *sum, const CrossPoint *point, uint32_t line) {
    const double allowed = fmax(formula_value(sum, point->sizes), FIT.contrast);
    return passes_at(point, line) <= FIT.least_passes * allowed;
}

static bool has_gap(const Formula *sum, const LineCross *cross, Loop line) {
    Formula terms;
    if (line.function == LOOP_OF_SORTS || read_line(cross, line, &terms))
        return false;
    for (size_t size = 0; size < FORMULA_SIZES; size++)
        if ((cross->moved & SIZE_BIT(size)) &&
            !is_covered(sum, &cross->lowered[size][1], line.function))
            return true;
    return !is_covered(sum, &cross->base, line.function);
}

LineTerms line_terms_read(const LineCross *crosses, size_t count) {
    LineTerms terms = {0};
    Formula *sum = &terms.sum;
    for (const LineCross *cross = crosses; cross < crosses + count; cross++) {
        for (size_t i = 0; i < LOOPS_KEPT; i++) {
            const Loop line = cross->base.lines->of[i];
            Formula own;
            if (line.passes == 0 || line.function == LOOP_OF_SORTS || // each has its own line too
                !read_line(cross, line, &own))
                continue;
            for (size_t k = 0; k < own.count && sum->count < FORMULA_TERMS; k++) {
                sum->terms[sum->count++] = own.terms[k];
                *sum = formula_simplified(sum);
            }
        }
    }
    for (const LineCross *cross = crosses; cross < crosses + count; cross++)
        for (size_t i = 0; i < LOOPS_KEPT && cross->base.lines->of[i].passes > 0; i++)
            terms.has_gaps |= has_gap(sum, cross, cross->base.lines->of[i]);
    return terms;
}

bool line_terms_are_whole(const LineTerms *terms) {
    return terms->sum.count > 0 && !terms->has_gaps;
}
