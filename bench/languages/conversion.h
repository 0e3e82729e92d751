// What a driver does beyond flat values, outside the clock: it links nodes, spreads a class's
// calls, and answers with JSON. bench/worker/wire.c says how those arguments arrive.
#pragma once

#include "bench/languages/build.h"

typedef enum {
    ANSWER_FLAT,
    ANSWER_NODES,    // JSON, in which a null node is an empty tree or list
    ANSWER_ONE_NODE, // JSON, in which a node is its value
    ANSWER_RESULTS,  // JSON, of a class's calls
} AnswerForm;

AnswerForm conversion_answer_form(const Source *source, const Problem *problem);

// Those of a function, or of a class's constructor.
size_t conversion_argument_count(const Problem *problem);

// A letter for each of them: L, T or N for a list, a binary tree or one of its nodes, C for a tree
// with `children`; else a dash.
const char *conversion_links(const Build *build);

// For a driver that reads it at its start. The lines are those letters, the AnswerForm, and for
// each method of a class its name and how many arguments it takes.
void conversion_add_file(Build *build);

// How a file speaks of a class of nodes.
typedef struct {
    bool is_used;
    bool is_defined;
    bool is_tagged;    // as `struct TreeNode`
    const char *outer; // the class or namespace that its definition is in; else NULL
} NodeClass;

NodeClass conversion_node_class(const Build *build, const char *name);
