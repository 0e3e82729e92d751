// The rules that a program's input section states.
#pragma once

#include "problems/statement/input_subjects.h"

// Adds the stated rules. Gives the sentences of which it read nothing.
TextLines input_bounds_read(InputBounds *bounds);
