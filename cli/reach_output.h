// What `check` says of a file that did not fail: the lines that it never ran, and edge cases.
#pragma once

#include "record/run.h"

void reach_print(Arena *arena, const Run *run);

// To the objects of check_targets_json.
void reach_add_json(const Run *run, json_t *targets);
