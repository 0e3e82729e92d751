// The calls of a design class, from the columns of bench/worker/wire.c. The entry defines
// ORDO_ARITIES, how many arguments each method takes.
#pragma once

#include "node_walk.h"

static const int ordo_arities[] = {ORDO_ARITIES};
enum {
    ORDO_ORDER = sizeof ORDO_LINKS - 1, // which argument numbers each call's method
    ORDO_METHODS = sizeof ordo_arities / sizeof *ordo_arities,
    ORDO_MAX_ARITY = 12,
};

typedef struct {
    const OrdoArg *args;
    size_t made[ORDO_METHODS];
} OrdoScript;

static inline int ordo_method_at(const OrdoArg *args, size_t call) {
    return ((const int32_t *)args[ORDO_ORDER].items)[call];
}

// Fills the zeroed `passed` with the arguments of the method's next call.
static inline void ordo_take_call(OrdoScript *script, int method, OrdoArg *passed) {
    const OrdoArg *column = script->args + ORDO_ORDER + 1;
    for (int earlier = 0; earlier < method; earlier++)
        column += ordo_arities[earlier];
    const size_t row = script->made[method]++;
    for (OrdoArg *arg = passed; arg < passed + ordo_arities[method]; arg++, column++) {
        arg->base = column->base;
        arg->rank = column->rank - 1;
        arg->items = arg->rank > 0 ? column->row[row] : (void *)&arg->scalar;
        if (arg->rank > 0)
            arg->length = (size_t)column->row_lengths[row];
        else if (arg->base == ORDO_STRING)
            arg->text = ordo_string_at(column->items, row);
        else if (arg->base == ORDO_DOUBLE)
            arg->real = ordo_real_at(arg->base, column->items, row);
        else
            arg->scalar = ordo_integer_at(arg->base, column->items, row);
    }
}
