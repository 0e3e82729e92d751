#include "gen/rules/draw.h"

#include "base/radix.h"
#include "problems/rules/choices.h"

#include <math.h>
#include <stdlib.h>

static Domain source_domain(Maker *maker, const Variable *source) {
    const Value *items = &maker->input->args[source->place.arg];
    int64_t *values = arena_alloc(&maker->arena, items->count, sizeof *values);
    for (size_t i = 0; i < items->count; i++)
        values[i] = items->type.base == BASE_DOUBLE
                        ? llround(items->reals[i] * (double)source->scale)
                        : value_integer(items, i);
    size_t count = choices_sort_unique(values, items->count, sizeof *values, choices_compare);
    Domain domain = domain_between(0, (int64_t)count - 1);
    domain.choices = (Choices){values, count};
    return domain;
}

static int64_t code_after(const Domain *domain, int64_t code, Real steps) {
    return (int64_t)fmaxl((Real)domain->first, fminl((Real)code + steps, (Real)domain->last));
}

Domain draw_domain(Maker *maker, size_t variable, size_t distinct) {
    const Rules *rules = maker->rules;
    const Variable *subject = &rules->variables[variable];
    if (subject->source != NONE)
        return source_domain(maker, &rules->variables[subject->source]);
    Domain domain = domain_of(rules, &maker->box, variable);
    // Past the judge's limits, values leave their range only as far as they must.
    if (maker->limits == LIMITS_PRODUCT && variable_is_items(subject) &&
        relations_lift(rules, variable)) {
        int64_t usual = domain_code_near(&domain, rules->box[LIMITS_JUDGE].of[variable].high);
        int64_t needed = code_after(&domain, domain.first, (Real)distinct - 1);
        domain.last = usual > needed ? usual : needed;
    }
    return domain;
}

Domain draw_window(Domain domain, Style style, size_t distinct) {
    Real steps = fmaxl((Real)style.width, (Real)distinct) - 1;
    int64_t last = domain.last;
    if (style.window == WINDOW_WHOLE || domain.first > domain.last)
        return domain;
    if (style.window == WINDOW_LOWEST)
        last = code_after(&domain, domain.first, steps);
    if (style.window == WINDOW_NEAR_ZERO) {
        int64_t first = code_after(&domain, domain_code_near(&domain, 0), -floorl(steps / 2));
        last = code_after(&domain, first, steps);
    }
    domain.first = code_after(&domain, last, -steps);
    domain.last = last;
    return domain;
}

// A text of spaces tells little.
static int64_t first_letter(const Domain *domain) {
    return code_after(domain, domain->first, domain_value(domain, domain->first) == ' ');
}

static int64_t draw_code(Random *random, const Domain *domain, Spread spread, size_t position) {
    if (spread < SPREAD_ALL_EQUAL) // most items, so before any long double is made
        return random_between(random, domain->first, domain->last);
    Real size = (Real)domain->last - (Real)domain->first + 1;
    if (spread == SPREAD_ALL_EQUAL)
        return code_after(domain, domain->first, floorl(size / 2));
    if (spread == SPREAD_FEW_VALUES && size > FEW_VALUES)
        return code_after(domain, domain->first,
                          floorl(size * random_int(random, 1, FEW_VALUES) / (FEW_VALUES + 1)));
    if (spread == SPREAD_EXTREMES && size > 2)
        return random_one_in(random, 2) ? domain->first : domain->last;
    if (spread == SPREAD_ONE_LETTER || spread == SPREAD_PERIOD)
        return code_after(domain, first_letter(domain),
                          spread == SPREAD_PERIOD && position % 2 == 1);
    return random_between(random, domain->first, domain->last);
}

int64_t draw_one(Random *random, const Domain *domain, Spread spread) {
    return domain_value(domain, draw_code(random, domain, spread, 0));
}

// Rising. A sorted sample with repeats becomes one without when item i is raised by i.
static void draw_distinct_codes(Random *random, const Domain *domain, Spread spread, int64_t *codes,
                                size_t count) {
    int64_t last = domain->last - (int64_t)(count - 1);
    bool is_drawn = last > domain->first && spread != SPREAD_EXTREMES;
    for (size_t i = 0; i < count; i++)
        codes[i] = is_drawn        ? random_between(random, domain->first, last)
                   : 2 * i < count ? domain->first
                                   : last;
    if (is_drawn)
        radix_sort(codes, NULL, count);
    for (size_t i = 0; i < count; i++)
        codes[i] += (int64_t)i;
}

static void swap(int64_t *left, int64_t *right) {
    int64_t kept = *left;
    *left = *right;
    *right = kept;
}

void draw_shuffle(Random *random, int64_t *values, size_t count) {
    for (size_t left = count; left > 1; left--)
        swap(&values[random_between(random, 0, (int64_t)left - 1)], &values[left - 1]);
}

int draw_direction(Traits traits, Spread spread) {
    if (traits.direction != 0)
        return traits.direction;
    return spread == SPREAD_ASCENDING ? 1 : spread == SPREAD_DESCENDING ? -1 : 0;
}

void draw_put_in_order(int64_t *values, size_t count, int direction) {
    if (direction != 0)
        radix_sort(values, NULL, count);
    for (size_t i = 0; direction < 0 && i < count / 2; i++)
        swap(&values[i], &values[count - 1 - i]);
}

void draw_run(Random *random, const Domain *domain, Traits traits, Spread spread, int64_t *values,
              size_t count) {
    int direction = draw_direction(traits, spread);
    if (count == 0)
        return;
    if (traits.is_distinct)
        draw_distinct_codes(random, domain, spread, values, count);
    for (size_t i = 0; i < count; i++)
        values[i] = domain_value(domain, traits.is_distinct ? values[i]
                                                            : draw_code(random, domain, spread, i));
    if (traits.is_distinct && direction == 0)
        draw_shuffle(random, values, count);
    draw_put_in_order(values, count, direction);
}
