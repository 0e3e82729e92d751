// Growth in several sizes, such as n log d or n² + m, and the order among such formulas.
#pragma once

#include "analysis/growth.h"
#include "base/arena.h"

enum { FORMULA_SIZES = 12, FORMULA_TERMS = 16 };

typedef struct {
    size_t count;
    const char *name[FORMULA_SIZES];
} SizeNames;

// Sets of sizes have bit number i for size number i.
typedef unsigned SizeSet;
#define SIZE_BIT(index) (1U << (unsigned)(index))

// A product of one growth in each size, and one in the least of several: min(n, m).
typedef struct {
    Growth in[FORMULA_SIZES];
    SizeSet least_of; // two or more, or none
    Growth in_least;
} Term;

// A sum of at least one term.
typedef struct {
    size_t count;
    Term terms[FORMULA_TERMS];
} Formula;

// Where both have a minimum, it must be of the same sizes.
Term term_times(const Term *left, const Term *right);
SizeSet term_sizes(const Term *term);

Formula formula_of(size_t size, Growth growth);
SizeSet formula_sizes(const Formula *formula);
// Whether one term has them all.
bool formula_joins(const Formula *formula, SizeSet sizes);

// Whether it has a power of the size, and the size multiplies another.
bool formula_has_factor(const Formula *formula, size_t size);
// The term in that size alone, or NULL.
Term *formula_own_term(Formula *formula, size_t size);

// Whether `small` is O(`large`), however the sizes grow against each other.
bool formula_within(const Formula *small, const Formula *large);
bool formula_same(const Formula *left, const Formula *right);

// Without the terms that the others outgrow, and in the order in which people write them.
Formula formula_simplified(const Formula *formula);

// Size number i becomes size number `becomes[i]`, or a constant where that is negative.
Formula formula_substituted(const Formula *formula, const int becomes[FORMULA_SIZES]);

// The sizes of `moving` grow in proportion, those of `lagging` like their square root, and the
// others stand still, too large to be the least of a minimum.
typedef struct {
    SizeSet moving;
    SizeSet lagging;
} Course;

Growth term_on(const Term *term, Course course);
Growth formula_on(const Formula *formula, Course course);
Growth formula_along(const Formula *formula, SizeSet moving);

double formula_value(const Formula *formula, const double sizes[FORMULA_SIZES]);

// "min(n, m)"
char *minimum_text(Arena *arena, SizeSet sizes, const SizeNames *names);

// "n·d", "n² + m", "n log² n", "n·m log(n·m)"; the claim parser reads it back.
char *formula_text(Arena *arena, const Formula *formula, const SizeNames *names);

// A formula that was found, with the names of its sizes. NULL stands for one that is undecided.
typedef struct {
    Formula formula;
    SizeNames names;
} Complexity;

const Complexity *complexity_create(Arena *arena, const Formula *formula, const SizeNames *names);
const Complexity *complexity_in(Arena *arena, size_t size, Growth growth, const SizeNames *names);

// Each is false for NULL.
bool complexity_is_constant(const Complexity *complexity);
bool complexity_is_exponential(const Complexity *complexity);
bool complexity_same(const Complexity *left, const Complexity *right);

// As formula_text, but "exponential" for any such, since a measured base is rough; NULL for NULL.
const char *complexity_text(Arena *arena, const Complexity *complexity);
