#include "gen/call_orders.h"

#include "base/message.h"
#include "gen/recipe.h"
#include "problems/design/design.h"

#include <string.h>

typedef enum { ORDER_FILL_THEN_ASK, ORDER_ALTERNATE, ORDER_ALONE } OrderKind;

typedef struct {
    OrderKind kind;
    const Method *method; // that asks, or is alone; NULL for all in turn
} CallOrder;

// The one that most likely adds: the first with arguments and no result, or else with the most.
static const Method *filler_of(const DesignSpec *design) {
    const Method *best = design->methods;
    for (const Method *each = best; each < design->methods + design->method_count; each++) {
        if (each->count > 0 && !each->answers)
            return each;
        best = each->count > best->count ? each : best;
    }
    return best;
}

static void set_call(Case *input, size_t call, const Method *method) {
    value_set_string(&input->args[input->problem->design->order], call, method->name,
                     strlen(method->name));
}

// Takes back a change of order that breaks a rule. Frees `before`.
static void keep_if_valid(Case *input, Value before) {
    Value *order = &input->args[input->problem->design->order];
    Error ignored;
    if (input->problem->validate(input, LIMITS_PRODUCT, &ignored)) {
        value_free(&before);
    } else {
        value_free(order);
        *order = before;
    }
}

void call_orders_keep_filled(Case *input) {
    const Problem *problem = input->problem;
    if (problem->design == NULL || problem->unread.count == problem->unread_limits)
        return;
    const Method *filler = filler_of(problem->design);
    const Value before = value_copy(&input->args[problem->design->order]);
    for (size_t call = 0, held = 0; filler->count > 0 && call < design_call_count(input); call++) {
        if (design_call(input, call)->count == 0 && held == 0)
            set_call(input, call, filler);
        held += design_call(input, call) == filler;
        held -= design_call(input, call)->count == 0;
    }
    keep_if_valid(input, before);
}

static void fill(const Pattern *pattern, Case *input, const Sizes *sizes, Random *random) {
    const Problem *problem = input->problem;
    const DesignSpec *design = problem->design;
    const CallOrder *order = pattern->data;
    const Method *filler = filler_of(design);
    problem->patterns->fill(problem->patterns, input, sizes, random);
    const Value before = value_copy(&input->args[design->order]);
    for (size_t call = 0, count = design_call_count(input); call < count; call++) {
        const size_t turn = ((size_t)(filler - design->methods) + call) % design->method_count;
        set_call(input, call,
                 order->kind == ORDER_ALTERNATE                           ? &design->methods[turn]
                 : order->kind == ORDER_FILL_THEN_ASK && 2 * call < count ? filler
                                                                          : order->method);
    }
    keep_if_valid(input, before);
    call_orders_keep_filled(input);
}

static Pattern pattern_of(Arena *arena, const char *name, const char *about, CallOrder order) {
    CallOrder *kept = arena_alloc(arena, 1, sizeof *kept);
    *kept = order;
    return (Pattern){.name = name, .about = about, .fill = fill, .data = kept};
}

PatternTable call_orders_patterns(Arena *arena, const Problem *problem) {
    const DesignSpec *design = problem->design;
    Pattern *rows = NULL;
    size_t count = 0;
    if (design == NULL || design->method_count < 2)
        return (PatternTable){rows, count};
    const Method *end = design->methods + design->method_count;
    for (const Method *each = design->methods; each < end; each++)
        if (each != filler_of(design))
            *ARENA_PUSH(arena, rows, count) =
                pattern_of(arena, arena_printf(arena, "fill_then_%s", each->name),
                           MESSAGE("half of the calls add, and the rest are of this method"),
                           (CallOrder){ORDER_FILL_THEN_ASK, each});
    *ARENA_PUSH(arena, rows, count) = pattern_of(arena, "alternate", MESSAGE("the methods in turn"),
                                                 (CallOrder){ORDER_ALTERNATE, NULL});
    for (const Method *each = design->methods; each < end; each++)
        *ARENA_PUSH(arena, rows, count) =
            pattern_of(arena, arena_printf(arena, "only_%s", each->name),
                       MESSAGE("one method alone"), (CallOrder){ORDER_ALONE, each});
    return (PatternTable){rows, count};
}

static bool takes_column(const Method *method, size_t column) {
    for (size_t i = 0; i < method->count; i++)
        if (method->columns[i] == column)
            return true;
    return false;
}

bool call_orders_has_key(const Problem *problem, const Pattern *pattern, size_t arg) {
    const CallOrder *order = pattern->fill == fill ? pattern->data : NULL;
    if (order == NULL || order->kind != ORDER_FILL_THEN_ASK)
        return false;
    const Method *filler = filler_of(problem->design);
    return filler->count >= 2 && takes_column(filler, arg) && takes_column(order->method, arg);
}
