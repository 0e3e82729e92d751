// One thing that a formula says. `1 <= l <= r` says two.
#pragma once

#include "problems/rules/expr.h"

typedef enum {
    RULE_COMPARE,
    RULE_CHOICE,        // left is one of `choices`
    RULE_MULTIPLE,      // left leaves `remainder` when divided by `modulus`
    RULE_NO_SIZE,       // left is an integer argument that is not to be swept
    RULE_WORDS,         // places[0] is one of `words`
    RULE_MEMBER,        // places[0] is one of places[1]
    RULE_DISTINCT,      // places, taken together
    RULE_SORTED,        // places[0]
    RULE_GRAPH,         // places[0] and places[1] are ends of edges on left..right
    RULE_RAGGED,        // the rows or strings places[0] may differ in length
    RULE_ANSWER_LENGTH, // is left
    RULE_COUNT,         // from `least` to `most` of places[0] are choices[0], or words[0]
    RULE_BALANCED,      // the brackets among the letters places[0]
    RULE_INDEXED,       // from index `least` on, left + slope * i bounds places[0]
    RULE_COMPLETE,      // the tree places[0]
} RuleKind;

typedef enum { GRAPH_ANY, GRAPH_CONNECTED, GRAPH_TREE, GRAPH_DAG } GraphKind;

enum { MAX_COLUMNS = 8 };

typedef struct {
    const int64_t *items; // rising; letters as code points
    size_t count;
} Choices;

typedef struct {
    RuleKind kind;
    const char *text; // of its formula
    size_t line;      // which formula that is
    bool is_implied;  // by a permutation or a graph, so it holds at any size
    bool is_assumed;
    bool is_inner;  // as its RuleLine
    bool is_format; // RULE_WORDS: they are forms
    bool is_lifted; // it does not hold past the judge's limits
    Comparison comparison;
    Place places[MAX_COLUMNS];
    size_t place_count;
    bool is_within; // it speaks of each row or string by itself
    int direction;  // RULE_SORTED: 1 or -1; RULE_INDEXED: 1 for an upper bound
    GraphKind graph;
    Choices choices;
    Lines words; // rising
    int64_t modulus;
    int64_t remainder;
    int64_t least;
    int64_t most;
    int64_t slope;
} Rule;

typedef struct {
    Rule *items;
    size_t count;
} RuleList;
