// How many distinct items or rows the ranges can hold.
#pragma once

#include "problems/rules/model.h"

// Lowers the lengths that would need more. With `is_exact`, only by counts that the rules
// themselves set; otherwise by what ordo can make.
void capacity_narrow(const Rules *rules, Ranges *box, bool is_exact);

// The items and letters of the largest case in the box; with an argument, of that alone.
Real capacity_case_items(const Rules *rules, const Ranges *box);
Real capacity_arg_items(const Rules *rules, const Ranges *box, size_t arg);

// The variable that counts a program's blocks, or NONE.
size_t capacity_block_count(const Rules *rules);
