#include "gen/rules/mend.h"

#include "problems/rules/key_set.h"
#include "problems/rules/runs.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Maker *maker;
    const Domain *domain;
    int64_t *values;
    size_t count;
    Real low; // of the domain
    Real high;
    RuleList rules; // on these values
} Mending;

static Real clamp(Real value, Real low, Real high) {
    return fminl(fmaxl(value, low), high);
}

static Real evaluate(const Mending *run, const Expr *expr) {
    return run_evaluate(run->maker->rules, &run->maker->box, expr);
}

// Each item keeps its share of what all have above the least.
static void mend_total(const Mending *run) {
    const Real span = run->high - run->low;
    Real wanted = evaluate(run, run_total(run->rules.items)) - (Real)run->count * run->low;
    Real drawn = 0;
    for (size_t i = 0; i < run->count; i++)
        drawn += (Real)run->values[i] - run->low;
    for (size_t i = 0; i < run->count; i++) {
        const Real own = (Real)run->values[i] - run->low, after = (Real)(run->count - i - 1);
        Real share = roundl(drawn > 0 ? wanted * own / drawn : wanted / (after + 1));
        share = clamp(share, fmaxl(0, wanted - after * span), fminl(span, wanted));
        run->values[i] = (int64_t)(run->low + share);
        wanted -= share;
        drawn -= own;
    }
}

// Each item lies as far up the range of its index as it did up the whole range.
static void mend_indexed(const Mending *run) {
    Real *offsets = arena_alloc(&run->maker->arena, run->rules.count, sizeof *offsets);
    for (size_t k = 0; k < run->rules.count; k++)
        offsets[k] = evaluate(run, run->rules.items[k].comparison.left);
    for (size_t i = (size_t)run->rules.items[0].least; i < run->count; i++) {
        Real low = run->low, high = run->high;
        for (size_t k = 0; k < run->rules.count; k++) {
            const Real bound = offsets[k] + (Real)run->rules.items[k].slope * (Real)i;
            high = run->rules.items[k].direction > 0 ? fminl(high, bound) : high;
            low = run->rules.items[k].direction < 0 ? fmaxl(low, bound) : low;
        }
        const Real part = ((Real)run->values[i] - run->low + 0.5L) / (run->high - run->low + 1);
        run->values[i] = (int64_t)clamp(floorl(low + part * (high - low + 1)), low, high);
    }
}

// A value whose count has no limit.
static int64_t draw_spare(const Mending *run, const KeySet *limited) {
    const Domain *domain = run->domain;
    int64_t code = run->maker->style.spread == SPREAD_RANDOM
                       ? random_between(run->maker->random, domain->first, domain->last)
                       : domain->first;
    for (size_t tries = 0;
         tries < limited->count && key_set_has(limited, (uint64_t)domain_value(domain, code));
         tries++)
        code = code < domain->last ? code + 1 : domain->first;
    return domain_value(domain, code);
}

// Takes out what there is too much of, and then puts in all that must be there.
static void mend_counts(const Mending *run) {
    const Rule *rules = run->rules.items;
    int64_t *counted = arena_alloc(&run->maker->arena, run->rules.count, sizeof *counted);
    KeySet limited = {0}, taken = {0};
    for (size_t k = 0; k < run->rules.count; k++)
        if (run_counted(run->maker->rules, &rules[k], &counted[k]) && rules[k].most < INT64_MAX)
            key_set_add(&limited, (uint64_t)counted[k]);
    for (size_t k = 0; k < run->rules.count; k++) {
        int64_t allowed = rules[k].most - rules[k].least;
        for (size_t i = 0; i < run->count; i++)
            if (run->values[i] == counted[k] && allowed-- <= 0)
                run->values[i] = draw_spare(run, &limited);
    }
    for (size_t k = 0; k < run->rules.count; k++) {
        for (int64_t left = rules[k].least; left > 0 && taken.count < run->count;) {
            const int64_t at = random_between(run->maker->random, 0, (int64_t)run->count - 1);
            if (key_set_add(&taken, (uint64_t)at + 1)) {
                run->values[at] = counted[k];
                left--;
            }
        }
    }
    key_set_free(&limited);
    key_set_free(&taken);
}

static bool has_letter(const Domain *domain, int64_t letter) {
    return domain_value(domain, domain_code_near(domain, letter)) == letter;
}

// A drawn bracket stays where it can; elsewhere it gives way to one that keeps the balance.
static void mend_brackets(const Mending *run) {
    const Domain *domain = run->domain;
    bool is_paired[sizeof OPENING_BRACKETS] = {false};
    int usual = -1;
    for (int kind = sizeof OPENING_BRACKETS - 2; kind >= 0; kind--) {
        is_paired[kind] = has_letter(domain, OPENING_BRACKETS[kind]) &&
                          has_letter(domain, CLOSING_BRACKETS[kind]);
        usual = is_paired[kind] ? kind : usual;
    }
    int64_t other = domain->first;
    while (other < domain->last &&
           bracket_kind(OPENING_BRACKETS CLOSING_BRACKETS, domain_value(domain, other)) >= 0)
        other++;
    char *open = memory_alloc(run->count + 1, 1);
    for (size_t i = 0, depth = 0; i < run->count; i++) {
        int64_t *letter = &run->values[i];
        int kind = bracket_kind(OPENING_BRACKETS, *letter);
        const bool is_other = kind < 0 && bracket_kind(CLOSING_BRACKETS, *letter) < 0;
        const bool opens = usual >= 0 && (kind >= 0 || depth == 0) && depth + 2 <= run->count - i;
        if (is_other && depth < run->count - i)
            continue;
        if (opens) {
            kind = kind >= 0 && is_paired[kind] ? kind : usual;
            *letter = (unsigned char)OPENING_BRACKETS[kind];
            open[depth++] = CLOSING_BRACKETS[kind];
        } else {
            *letter = depth > 0 ? (unsigned char)open[--depth] : domain_value(domain, other);
        }
    }
    free(open);
}

void mend_run(Maker *maker, size_t variable, const Domain *domain, int64_t *values, size_t count) {
    const Rules *rules = maker->rules;
    const Rule *first = count > 0 ? run_rule_of(rules, variable) : NULL;
    if (first == NULL)
        return;
    Mending run = {.maker = maker,
                   .domain = domain,
                   .values = values,
                   .count = count,
                   .low = (Real)domain_value(domain, domain->first),
                   .high = (Real)domain_value(domain, domain->last)};
    if (first->kind == RULE_BALANCED) {
        mend_brackets(&run);
        return;
    }
    *ARENA_PUSH(&maker->arena, run.rules.items, run.rules.count) = *first;
    for (const Rule *rule = first + 1; rule < rules->list.items + rules->list.count; rule++)
        if (run_variable(rules, rule) == variable)
            *ARENA_PUSH(&maker->arena, run.rules.items, run.rules.count) = *rule;
    (first->kind == RULE_COUNT     ? mend_counts
     : first->kind == RULE_INDEXED ? mend_indexed
                                   : mend_total)(&run);
}
