#include "bench/count/coverage.h"

#include "base/memory.h"
#include "base/regex.h"

static bool holds(const StatementSet *set, int index) {
    return set == NULL || ((set->words[index / 64] >> index % 64) & 1);
}

void statement_set_add(StatementSet *set, const StatementSet *other) {
    for (size_t i = 0; i < COUNT_OF(set->words); i++)
        set->words[i] |= other->words[i];
}

// Whether any statement of its own body ran.
static bool was_entered(const SourceStatements *statements, const StatementSet *reached, int head) {
    for (int i = head + 1; i < (int)statements->count; i++)
        if (statements->items[i].parent == head && holds(reached, i) &&
            !statement_is(statements->items, i, STATEMENT_FUNCTION))
            return true;
    return false;
}

// As in `if (a.size() < b.size()) return f(b, a);`, it does what the function does anyway.
static bool only_swaps_arguments(const SourceStatement *all, int index) {
    const char *text = all[index].outline->text;
    return all[index].recurses && all[index].previous == NO_STATEMENT &&
           statement_is(all, all[index].parent, STATEMENT_BRANCH) &&
           all[all[index].parent].previous == NO_STATEMENT &&
           regex_find("(?:len\\(|size\\(|length).*[<>]", all[all[index].parent].outline->text,
                      NULL) &&
           regex_find("^return [\\w.]+\\(\\w+(?:,\\w+)+\\);?$", text, NULL);
}

// A function that nothing called is told of by the call that did not run, or else is dead code.
static bool is_undriven(const SourceStatements *statements, const StatementSet *reached,
                        int index) {
    const SourceStatement *each = &statements->items[index];
    if (holds(reached, index))
        return each->outline->kind == STATEMENT_LOOP && each->outline->count > 0 &&
               (size_t)index + 1 < statements->count && !was_entered(statements, reached, index);
    int function = statement_function(statements->items, index);
    if (function == NO_STATEMENT) // a function's file runs its top level before it is counted
        return each->outline->kind == STATEMENT_LOOP && statements->is_program;
    return statement_may_grow(each) && !only_swaps_arguments(statements->items, index) &&
           was_entered(statements, reached, function);
}

Coverage coverage_of(const SourceStatements *statements, const StatementsRun *reach) {
    const StatementSet *reached = reach != NULL ? &reach->reached : NULL;
    Coverage coverage = {0};
    for (int i = 0; i < (int)statements->count; i++) {
        const SourceStatement *each = &statements->items[i];
        bool has_run = holds(reached, i);
        coverage.names_order |= each->keeps_order;
        coverage.keeps_order |= has_run && each->keeps_order &&
                                !regex_find("^(?:import|from) ", each->outline->text, NULL);
        coverage.multiplies |= has_run && each->multiplies;
        coverage.takes_digits |= has_run && each->takes_digits;
        const int function = statement_function(statements->items, i);
        coverage.collects |= each->collects && (function == NO_STATEMENT ||
                                                was_entered(statements, reached, function));
        coverage.sorts |= has_run && each->sorts;
        if (coverage.recursive_line == 0 && has_run && each->recurses)
            coverage.recursive_line = each->outline->line;
        if (reach == NULL)
            continue;
        if (coverage.few_rounds_line == 0 && has_run && each->is_open_ended &&
            !holds(&reach->went_far, i))
            coverage.few_rounds_line = each->outline->line;
        bool is_cut_short =
            each->outline->kind == STATEMENT_LOOP && has_run && !holds(&reach->finished, i);
        if (coverage.one_round_line == 0 && is_cut_short)
            coverage.one_round_line = each->outline->line;
        if (coverage.undriven_line == 0 &&
            ((is_cut_short && each->may_stop_early) || is_undriven(statements, reached, i)))
            coverage.undriven_line = each->outline->line;
    }
    return coverage;
}
