// What a driver does beyond flat values, outside the clock: it links nodes, spreads a class's
// calls, and answers with JSON. bench/worker/wire.c says how those arguments arrive.
#pragma once

#include "bench/languages/build.h"
#include "problems/node_answer.h"

AnswerForm conversion_answer_form(const Source *source, const Problem *problem);

// Those of a function, or of a class's constructor.
size_t conversion_argument_count(const Problem *problem);

// A letter for each of them: L, T or N for a ListNode, TreeNode or Node, and a small one for an
// array of those; else a dash.
const char *conversion_links(const Build *build);

// The links of such a class in this problem, in their order.
Lines conversion_link_names(const Build *build, NodeKind kind);
bool conversion_is_nary(Lines links);

// For a driver that reads it at its start. The lines are those letters, the AnswerForm, the links
// of a Node, and for each method of a class its name and how many arguments it takes.
void conversion_add_file(Build *build);

// How a file speaks of a class of nodes.
typedef struct {
    bool is_used;
    bool is_defined;
    bool is_tagged;    // as `struct TreeNode`
    const char *outer; // the class or namespace that its definition is in; else NULL
} NodeClass;

NodeClass conversion_node_class(const Build *build, NodeKind kind);
