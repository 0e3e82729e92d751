// The growth classes that ordo names, from 1 to exponential.
#pragma once

#include "analysis/growth.h"

#include <stddef.h>

size_t class_count(void);
Growth class_at(size_t index); // in rising order

// The nearest class strictly above or below; at either end of the ladder, that end.
Growth class_above(Growth growth);
Growth class_below(Growth growth);
bool class_exists(Growth growth);
