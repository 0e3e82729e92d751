// The formulas that have been taken so far: their model, what they leave in doubt, and what the
// examples show of it.
#pragma once

#include "problems/rules/model.h"
#include "problems/rules/parser.h"

typedef struct {
    RuleLine said;
    RuleList rules;
    size_t position; // among the lines that were given
    bool is_kept;
    bool is_assumed;
} GivenRule;

typedef struct RuleSet {
    Arena *arena;
    Problem *problem;
    GivenRule *formulas; // a rule's `line` is its formula's place here
    size_t count;
    bool is_strict; // a formula is taken only if cases can be made with it

    Arena scratch; // holds `rules`
    const Rules *rules;
    Ranges wide; // as far as the rules alone reach, whatever the types
} RuleSet;

// The kept formulas' rules.
RuleList rule_set_rules(const RuleSet *set, Arena *arena);

// Makes the model anew. Where it does not hold together, or an example breaks it, the old one
// stays.
bool rule_set_update(RuleSet *set, Error *error);

// Adds a formula, and keeps it if rule_set_update succeeds.
bool rule_set_take(RuleSet *set, GivenRule formula, Error *error);

// The same for an assumption, which may simply not hold.
bool rule_set_assume(RuleSet *set, const SyntaxTree *syntax);

// The same for what the examples suggest, which may not lower a length or a number below the bound
// that was stated for it.
bool rule_set_guess(RuleSet *set, const SyntaxTree *syntax);
#define ASSUME(set, ...) rule_set_guess(set, SYNTAX((set)->arena, __VA_ARGS__))

// No rule bounds the variable on that side.
bool rule_set_is_open(const RuleSet *set, size_t variable, bool is_upper);

// The least and greatest that the variable is in the examples; false where they show none.
bool rule_set_seen(const RuleSet *set, size_t variable, Interval *seen);

// Of the last assumption: what the rules or the examples show beyond doubt is no guess.
static inline void rule_set_count_as_stated(RuleSet *set) {
    set->formulas[set->count - 1].is_assumed = false;
}

// Rows up to this wide are taken for records, such as edges, and wider ones for a grid.
enum { WIDEST_RECORD = 4 };

enum { LEAST_ROWS_TO_TELL = 3 };

static inline Place whole(size_t arg) {
    return (Place){.arg = arg};
}

static inline const SyntaxTree *tree_of(const RuleSet *set, Place place) {
    return syntax_place(set->arena, set->problem, place);
}

static inline const SyntaxTree *name_of(const RuleSet *set, size_t arg) {
    return tree_of(set, whole(arg));
}

static inline const SyntaxTree *length_of(const RuleSet *set, size_t arg) {
    return tree_of(set, place_length(whole(arg)));
}

bool is_field(const RuleSet *set, size_t arg); // of a format
bool is_integer_argument(const RuleSet *set, size_t arg);

// It is constant, or an equation gives it from something outside its own argument.
bool is_tied(const RuleSet *set, size_t variable);

// The examples are a guide where no rule bounds the place, or where an unread line may have.
bool is_in_doubt(const RuleSet *set, Place place);

bool unread_has(const Problem *problem, const char *pattern);

// As "the product fits in 32 bits" does, which no generated case keeps.
bool unread_may_bound_results(const Problem *problem);

// How many values the place names in all the examples.
size_t count_seen(const RuleSet *set, Place place);

// The examples hold nothing but 0 and 1 in it.
bool holds_flags(const RuleSet *set, size_t arg);
