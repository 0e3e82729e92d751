#include "study/search/contenders.h"

#include <math.h>
#include <string.h>

// This many are counted side by side; the budget is looked at in between.
enum { BATCH = 6 };

const Pattern *contenders_add(Contenders *contenders, const Pattern *pattern) {
    Case input;
    bool is_whole =
        recipe_generate(contenders->problem, pattern, &contenders->sizes, contenders->seed, &input);
    Fingerprint fingerprint = fingerprint_cases(&input, 1);
    case_free(&input);
    if (!is_whole)
        return NULL;
    for (size_t i = 0; i < contenders->count; i++)
        if (strcmp(contenders->items[i].input.hex, fingerprint.hex) == 0)
            return contenders->items[i].pattern;
    *ARENA_PUSH(contenders->arena, contenders->items, contenders->count) =
        (Contender){pattern, fingerprint, 0};
    return pattern;
}

static void add_step(Contenders *contenders, const Pattern *parent, const Rearrangement *how,
                     int arg) {
    contenders_add(contenders,
                   recipe_extend(contenders->arena, contenders->problem, parent, how, arg));
}

void contenders_extend(Contenders *contenders, const Pattern *parent, unsigned steps) {
    int arg_count = (int)contenders->problem->arg_count;
    size_t count;
    const Rearrangement *all = rearrangements(&count);
    for (const Rearrangement *how = all; how < all + count; how++) {
        unsigned kind = how->kind == REARRANGE_ORDER    ? STEPS_OF_ORDER
                        : how->kind == REARRANGE_LENGTH ? STEPS_OF_LENGTH
                                                        : STEPS_OF_VALUE;
        if (!(steps & kind) || ((steps & STEPS_ON_NUMBERS_ALONE) && how->number == NULL))
            continue;
        // Halving every sequence only gives a smaller case.
        if (kind != STEPS_OF_LENGTH)
            add_step(contenders, parent, how, EVERY_SEQUENCE);
        bool goes_alone =
            how->number != NULL || (how->is_telling_alone && (steps & STEPS_ON_ONE_SEQUENCE));
        for (int arg = 0; goes_alone && arg < arg_count; arg++)
            add_step(contenders, parent, how, arg);
    }
}

bool contenders_score(Contenders *contenders, Error *error) {
    while (contenders->scored < contenders->count && contenders->budget > 0) {
        Contender *batch = &contenders->items[contenders->scored];
        CallCost calls[BATCH];
        size_t count = 0;
        for (; count < BATCH && contenders->scored + count < contenders->count; count++)
            calls[count] = (CallCost){.pattern = batch[count].pattern,
                                      .sizes = contenders->sizes,
                                      .seed = contenders->seed};
        if (!costs_measure(contenders->costs, calls, count, 0, error))
            return false;
        // All that come after a call that was given up are left.
        for (size_t i = 0; i < count && !isinf(contenders->budget); i++) {
            double cost = calls[i].has_failed ? 0 : isnan(calls[i].cost) ? INFINITY : calls[i].cost;
            batch[i].cost = fmax(cost - contenders->fixed_cost, 1);
            contenders->budget -= cost + calls[i].overhead + CALL_OVERHEAD;
            contenders->scored++;
        }
    }
    contenders->count = contenders->scored;
    return true;
}

const Contender *contenders_costliest(const Contenders *contenders, size_t from, size_t to) {
    const Contender *costliest = NULL;
    for (size_t i = from; i < to && i < contenders->scored; i++)
        if (costliest == NULL || contenders->items[i].cost > costliest->cost)
            costliest = &contenders->items[i];
    return costliest;
}
