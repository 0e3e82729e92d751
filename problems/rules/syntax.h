// A rule, a layout's count or a size, as one untyped tree (docs/rules.md has the notation). Only
// parser.h reads text; infer.h finds types over the tree, and bind.h makes rules of it.
#pragma once

#include "problems/rules/expr.h"

typedef enum {
    SYNTAX_FAULT, // `word` says why the text cannot be read
    SYNTAX_NUMBER,
    SYNTAX_QUOTED,
    SYNTAX_NAME,
    SYNTAX_ITEM, // left[right]; each item, where `right` is NULL

    // Of `left`.
    SYNTAX_LENGTH,
    SYNTAX_COUNT, // the same, but of a program's column and not of its strings
    SYNTAX_BARS,  // |x|, a length or a magnitude
    SYNTAX_ABS,
    SYNTAX_SUM,

    SYNTAX_OPERATION, // on `left` and `right`
    SYNTAX_SPAN,      // left..right; 1~9 has `parts` too, as the letters that it may be
    SYNTAX_LIST,      // a, b
    SYNTAX_TUPLE,     // (u, v)
    SYNTAX_SET,       // {0, 1}
    SYNTAX_LETTERS,   // a-z "()": quoted texts, and spans of code points

    // Formulas, whose `left` is a list; for `is`, also a tuple. A comparison's parts[0], if any, is
    // the 1 of `for i >= 1`.
    SYNTAX_COMPARISON, // `right` is a list, or the comparison that carries on the chain
    SYNTAX_IN,
    SYNTAX_IS,
} SyntaxKind;

typedef enum {
    TRAIT_GRAPH, // these five are on the span `right`
    TRAIT_CONNECTED,
    TRAIT_TREE,
    TRAIT_DAG,
    TRAIT_PERMUTATION,
    TRAIT_DISTINCT,
    TRAIT_ASCENDING,
    TRAIT_DESCENDING,
    TRAIT_SEARCH_TREE,
    TRAIT_COMPLETE_TREE,
    TRAIT_APPEARS, // the list `right`, parts[0] times; or as `order` and `is_turned` compare
    TRAIT_RAGGED,
    TRAIT_BALANCED,
    TRAIT_FORMAT, // `parts` are the forms, in quotes
    TRAIT_NO_SIZE,
    TRAIT_EVEN,
    TRAIT_ODD,
    TRAIT_POWER_OF_TWO,
    TRAIT_MULTIPLE, // of `right`; with the remainder in `parts`, where there is one
} Trait;

typedef struct SyntaxTree SyntaxTree;

typedef struct {
    const SyntaxTree **items;
    size_t count;
} SyntaxList;

struct SyntaxTree {
    SyntaxKind kind;
    const char *text; // as people read it; only of a whole tree, an index and a set's parts
    const char *word; // a name, what quotes hold, or a number as it is spelt
    Real number;
    bool is_constant; // there is no name in it
    ExprKind operation;
    Order order;
    bool is_turned; // > or >=
    Trait trait;
    const SyntaxTree *left;
    const SyntaxTree *right;
    SyntaxList parts;
};

// A rule as it was given.
typedef struct {
    const SyntaxTree *formula;
    const char *place;    // "--given", "README.md:12"; NULL for one that ordo made
    const char *sentence; // what it was translated from, or NULL
    bool is_typed;        // so a fault in it is an ERROR_INPUT; otherwise it becomes unread
    bool is_guess;        // it is assumed, if the other rules leave room for it
    bool is_inner;        // only the making of cases needs it: it is neither shown nor checked
    bool gives_way;       // an inner one, to any rule that it conflicts with
} RuleLine;

typedef struct RuleLines {
    RuleLine *items;
    size_t count;
} RuleLines;

void rule_lines_add(Arena *arena, RuleLines *lines, RuleLine line);

const SyntaxTree *syntax_new(Arena *arena, SyntaxTree syntax);
const SyntaxTree *syntax_name(Arena *arena, const char *name);
const SyntaxTree *syntax_integer(Arena *arena, int64_t number);
const SyntaxTree *syntax_quoted(Arena *arena, const char *word);
const SyntaxTree *syntax_place(Arena *arena, const Problem *problem, Place place);

void syntax_list_add(Arena *arena, SyntaxList *list, const SyntaxTree *syntax);

static inline bool syntax_is_formula(const SyntaxTree *syntax) {
    return syntax->kind >= SYNTAX_COMPARISON;
}

static inline bool syntax_is_format(const SyntaxTree *formula) {
    return formula->kind == SYNTAX_IS && formula->trait == TRAIT_FORMAT;
}

// 100.000, which is a hundred thousand in much of Europe.
bool syntax_may_be_grouped(const SyntaxTree *number);

// For numbers and names with + - * / ^, where / rounds down; false for anything else. A name with
// no value gives NaN.
typedef double (*NameValue)(void *context, const char *name);
bool syntax_evaluate(const SyntaxTree *syntax, NameValue name_value, void *context, Real *value);
