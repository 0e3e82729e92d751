// Puts the nodes that a solution returned into the judge's notation.
#pragma once

#include "problems/problem.h"

typedef enum {
    ANSWER_FLAT,
    ANSWER_NODES,    // JSON, in which a null node is an empty tree or list
    ANSWER_ONE_NODE, // JSON, in which a node is its value
    ANSWER_RESULTS,  // JSON, of a class's calls
} AnswerForm;

// A driver's text is a line of JSON, in which @3 is the node on the third line after it and @0 is
// none. Such a line has, with a space after each:
//   the node's number among those that were passed (problems/node_graph.h), or 0
//   its NodeKind
//   for each link of its class, a node as above; for `children`, their count and then those
// Its value ends it, as JSON. Returns NULL, or what makes these nodes no answer.
const char *node_answer_write(const Problem *problem, AnswerForm form, const char *text,
                              Buffer *json);
