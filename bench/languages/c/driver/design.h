// Goes before a design class in C. The entry defines what driver.h needs for the function that
// creates it, and ORDO_METHOD_TYPES: for each method, those of its arguments and of its answer.
#pragma once

#include "calls.h"
#include "driver.h"

static const OrdoType ordo_method_types[][ORDO_MAX_ARITY + 1] = {ORDO_METHOD_TYPES};

// A call's arguments, and after them room for its answer.
typedef struct {
    OrdoArg *passed;
    int method;
    int64_t returned;
} OrdoStep;

#define ORDO_EXPORT_METHODS                                                                        \
    static int64_t ordo_call_method(int32_t ordo_method, void *ordo_object, void *ordo_args)
ORDO_EXPORT_METHODS;

static inline OrdoStep *ordo_steps(void *args) {
    return (OrdoStep *)(void *)((OrdoArg *)args)[ORDO_ORDER].row;
}

static void *ordo_prepare_class(OrdoArg *args) {
    OrdoArg *order = &args[ORDO_ORDER];
    size_t total = 0;
    for (size_t i = 0; i < order->length; i++)
        total += (size_t)ordo_arities[ordo_method_at(args, i)] + 1;
    OrdoArg *passed = (OrdoArg *)ordo_allocate(order, total * sizeof *passed);
    order->row = (void **)ordo_allocate(order, order->length * sizeof(OrdoStep));
    OrdoScript script = {args, {0}};
    for (size_t i = 0; i < order->length; i++, passed++) {
        const int method = ordo_method_at(args, i);
        ordo_steps(args)[i] = (OrdoStep){passed, method, 0};
        ordo_take_call(&script, method, passed);
        for (int k = 0; k < ordo_arities[method]; k++, passed++)
            ordo_convert_if_needed(passed, ordo_method_types[method][k]);
    }
    return ordo_prepare(args);
}

static int64_t ordo_call_class(void *args) {
    void *object = (void *)(intptr_t)ordo_call(args);
    for (size_t i = 0; i < ordo_length(args, ORDO_ORDER); i++) {
        OrdoStep *step = &ordo_steps(args)[i];
        const int arity = ordo_arities[step->method];
        const OrdoType type = ordo_method_types[step->method][arity];
        step->returned = ordo_call_method(step->method, object, step->passed);
        // The class may write to the same string again.
        if (type.base == ORDO_STRING && type.rank == 0 && !type.is_char && step->returned != 0)
            step->returned =
                (intptr_t)ordo_own_string(&step->passed[arity], (char *)(intptr_t)step->returned);
    }
    return (intptr_t)object;
}

static void ordo_put_results(void *args, int64_t object, const OrdoSink *sink) {
    (void)object;
    ordo_json_word("[null");
    for (size_t i = 0; i < ordo_length(args, ORDO_ORDER); i++) {
        const OrdoStep *step = &ordo_steps(args)[i];
        const int arity = ordo_arities[step->method];
        const OrdoType type = ordo_method_types[step->method][arity];
        if (type.rank < 0)
            ordo_json_word("null");
        else
            ordo_put_returned(type, 1, &step->passed[arity], step->returned, &ordo_json_sink);
        ordo_json_end();
    }
    ordo_json_close();
    ordo_send_answer(sink);
}

// The object is left as it is: the judges' own test code rarely frees it either.
static void ordo_release_class(void *args) {
    for (size_t i = 0; i < ordo_length(args, ORDO_ORDER); i++)
        for (int k = 0; k <= ordo_arities[ordo_steps(args)[i].method]; k++)
            ordo_free_blocks(ordo_steps(args)[i].passed[k].owned);
    ordo_free_blocks(((OrdoArg *)args)[ORDO_ORDER].owned);
    ordo_release(args);
}

const OrdoLibrary ordo_library = {ordo_prepare_class, ordo_call_class, ordo_put_results,
                                  ordo_release_class};
