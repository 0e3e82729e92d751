// Which parameters are nodes, where the types alone do not say.
#pragma once

#include "bench/languages/signature/parser.h"

// Before its arguments are found. A script may name a parameter's type in a docstring or not at
// all, and a second TreeNode may be one of the first's nodes.
void nodes_mark(const SourceParser *parser, Signature *signature);

bool nodes_are_named(const SourceParser *parser);
