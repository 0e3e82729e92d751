#include "analysis/line_terms.h"

#include "analysis/fit/thresholds.h"

#include <math.h>

// Items that pass a threshold, or that meet an equal one, number far fewer than the units of the
// product that they follow. Three loops over all triples have one round for six.
static const double MOST_UNITS_PER_ROUND = 8;

static double passes_at(const CrossPoint *point, uint32_t line) {
    return loops_find(point->lines, line).passes;
}

// What is left beside a whole power either levels off, or gains as much at each step.
static bool read_growth(const LineCross *cross, size_t size, uint32_t line, Growth *growth) {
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
    const double as_logarithm = rest[2] * step / log(points[2]->sizes[size]);
    if (late < FIT.minor_share * as_logarithm)
        return true;
    if (FIT.near_misfit * late <= early)
        return late < as_logarithm;
    growth->logs = 1;
    return late > FIT.major_share * as_logarithm && late < FIT.near_misfit * early &&
           late < FIT.step_rise * as_logarithm;
}

static double value_at(const Term *term, const CrossPoint *point) {
    return formula_value(&(Formula){1, {*term}}, point->sizes);
}

// The sizes must multiply: a sum or a minimum of them falls less where all are lowered together.
static bool read_term(const LineCross *cross, Loop line, Term *term) {
    *term = (Term){0};
    Term powers = {0};
    double expected = line.passes;
    for (size_t i = 0; i < FORMULA_SIZES; i++) {
        if (!(cross->moved & SIZE_BIT(i)))
            continue;
        if (!read_growth(cross, i, line.function, &term->in[i]))
            return false;
        powers.in[i].power = term->in[i].power;
        expected *= passes_at(&cross->lowered[i][0], line.function) / line.passes;
    }
    return fabs(log(passes_at(&cross->joint, line.function) / expected)) < FIT.power_slack &&
           term_on(term, (Course){~0U, 0}).logs <= 1 &&
           MOST_UNITS_PER_ROUND * line.passes > value_at(&powers, &cross->base);
}

static bool is_covered(const Formula *sum, const CrossPoint *point, uint32_t line) {
    const double allowed = fmax(formula_value(sum, point->sizes), FIT.contrast);
    return passes_at(point, line) <= FIT.least_passes * allowed;
}

static bool has_gap(const Formula *sum, const LineCross *cross, Loop line) {
    Term term;
    if (line.function == LOOP_OF_SORTS || read_term(cross, line, &term))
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
        for (size_t i = 0; i < LOOPS_KEPT && sum->count < FORMULA_TERMS; i++) {
            const Loop line = cross->base.lines->of[i];
            if (line.passes > 0 && line.function != LOOP_OF_SORTS && // each has its own line too
                read_term(cross, line, &sum->terms[sum->count])) {
                sum->count++;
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
