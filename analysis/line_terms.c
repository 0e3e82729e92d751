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
    if (late < FIT.major_share * early)
        return late < as_logarithm;
    growth->logs = 1;
    return late > FIT.major_share * as_logarithm && late < FIT.near_misfit * early &&
           early < FIT.near_misfit * late && late < FIT.step_rise * as_logarithm;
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

void line_terms_add(LineTerms *terms, const LineCross *cross) {
    const Loop *lines = cross->base.lines->of;
    Formula *sum = &terms->sum;
    bool is_read[LOOPS_KEPT] = {0};
    for (size_t i = 0; i < LOOPS_KEPT && lines[i].passes > 0; i++) {
        is_read[i] = lines[i].function == LOOP_OF_SORTS; // each sort has its own line too
        if (is_read[i] || sum->count == FORMULA_TERMS ||
            !read_term(cross, lines[i], &sum->terms[sum->count]))
            continue;
        is_read[i] = true;
        sum->count++;
        *sum = formula_simplified(sum);
    }
    for (size_t i = 0; i < LOOPS_KEPT && lines[i].passes > 0; i++) {
        terms->has_gaps |= !is_read[i] && !is_covered(sum, &cross->base, lines[i].function);
        for (size_t size = 0; !is_read[i] && size < FORMULA_SIZES; size++)
            terms->has_gaps |= (cross->moved & SIZE_BIT(size)) &&
                               !is_covered(sum, &cross->lowered[size][1], lines[i].function);
    }
}
