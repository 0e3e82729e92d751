// `ordo explain FOLDER`: every solution in a tree, a problem to a process, and one table of them.
#pragma once

#include "cli/command.h"

// Whether every operand is a folder that has no ordo.yaml.
bool folder_walk_applies(const Options *options);

ExitStatus folder_explain(Arena *arena, const Options *options, Error *error);
