// Goes before a user's file that has a C signature; ORDO_EXPORT goes after it. The entry defines
// ORDO_TYPES (those of the arguments, then that of the answer) and ORDO_ANSWERS, an OrdoAnswering.
// Our macros expand among the user's own, so they use no name or type that those may redefine.
#pragma once

#include "node_walk.h"

#ifdef __cplusplus
#define ORDO_ASSERT static_assert
#define ORDO_AUTO auto
#else
#define ORDO_ASSERT _Static_assert
#define ORDO_AUTO __auto_type
#endif

typedef struct {
    int base;
    int rank;
    int is_char;
    int is_node;
} OrdoType;

typedef enum {
    ORDO_AN_INTEGER,
    ORDO_A_SCALAR,
    ORDO_FIRST_ARGUMENT,
    ORDO_SIZED_ARRAY, // through `returnSize`
    ORDO_UNSIZED_ARRAY,
} OrdoAnswering;

static const OrdoType ordo_types[] = {ORDO_TYPES};
enum { ORDO_COUNT = sizeof ordo_types / sizeof *ordo_types - 1 };

#include "convert.h"

#define ORDO_FIELD(type, name)                                                                     \
    static inline type ordo_##name(void *args, int index) {                                        \
        return (type)((OrdoArg *)args)[index].name;                                                \
    }
ORDO_FIELD(int64_t, scalar)
ORDO_FIELD(double, real)
ORDO_FIELD(char *, text)
ORDO_FIELD(void *, items)
ORDO_FIELD(size_t, length)
ORDO_FIELD(void *, row)
ORDO_FIELD(size_t, rows)
ORDO_FIELD(int *, row_lengths)

static inline int *ordo_return_size(void *args, int count) {
    return (int *)(void *)&((OrdoArg *)args)[count].rank;
}

static inline int **ordo_return_column_sizes(void *args, int count) {
    return &((OrdoArg *)args)[count].row_lengths;
}

static inline int64_t ordo_bits(double real) {
    int64_t bits;
    __builtin_memcpy(&bits, &real, sizeof bits);
    return bits;
}

// `type` is the parameter's, as written. C would take any pointer for it and misread the items.
#define ORDO_FIRST(type) (*(__typeof__(type) *)0)[0]
#define ORDO_AS(type, pointer, fits)                                                               \
    ({                                                                                             \
        ORDO_ASSERT(fits, "the judge passes items of another type");                               \
        (__typeof__(&ORDO_FIRST(type)))pointer;                                                    \
    })
#define ORDO_ARRAY(index, type, item_size)                                                         \
    ORDO_AS(type, ordo_items(ordo_args, index), sizeof ORDO_FIRST(type) == item_size)
#define ORDO_TABLE(index, type, item_size)                                                         \
    ORDO_AS(type, ordo_row(ordo_args, index),                                                      \
            sizeof ORDO_FIRST(type) == sizeof(void *) && sizeof ORDO_FIRST(type)[0] == item_size)

enum { ORDO_LAST_INTEGER_CLASS = 4 }; // integers, chars, enums and bools come before pointers

// Each makes the call, and returns the integer, or the bits of what else it gave.
#define ORDO_RETURN_INTEGER(call)                                                                  \
    ORDO_AUTO ordo_answer = call;                                                                  \
    ORDO_ASSERT(__builtin_classify_type((__typeof__(ordo_answer))0) <= ORDO_LAST_INTEGER_CLASS,    \
                "it must return an integer");                                                      \
    return (int64_t)ordo_answer
#define ORDO_RETURN_ADDRESS(call) return (int64_t)(intptr_t)call
#define ORDO_RETURN_REAL(call) return ordo_bits(call)
#define ORDO_RETURN_NOTHING(call) return call, 0
#define ORDO_RETURN_POINTER(call, stars, item_size)                                                \
    ORDO_AUTO ordo_answer = call;                                                                  \
    ORDO_ASSERT(sizeof(stars ordo_answer) == item_size, "the judge takes items of another type");  \
    return (int64_t)(intptr_t)ordo_answer

static int64_t ordo_call(void *ordo_args);

extern __attribute__((visibility("default"))) const OrdoLibrary ordo_library;
#ifndef ORDO_ARITIES
const OrdoLibrary ordo_library = {ordo_prepare, ordo_call,
                                  ORDO_ANSWERS == ORDO_AN_INTEGER ? NULL : ordo_put_answer,
                                  ordo_release};
#endif

// The empty asm hides which function is called, so that it is compiled on its own and not inlined,
// as a built-in variant is. The statement calls it as ordo_solution.
#define ORDO_CALLING(name, ...)                                                                    \
    {                                                                                              \
        __typeof__(name) *ordo_solution = name;                                                    \
        __asm__("" : "+r"(ordo_solution));                                                         \
        __VA_ARGS__;                                                                               \
    }
#define ORDO_EXPORT(...) static int64_t ordo_call(void *ordo_args) ORDO_CALLING(__VA_ARGS__)
