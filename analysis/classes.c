#include "analysis/classes.h"

#include "base/memory.h"

#include <math.h>

static const Growth CLASSES[] = {
    {.power = 0},
    {.logs = 1},
    {.power = 0.5},
    {.power = 1},
    {.power = 1, .logs = 1},
    {.power = 1, .logs = 2},
    {.power = 1.5},
    {.power = 2},
    {.power = 2, .logs = 1},
    {.power = 3},
    {.power = 4},
    {.rate = M_LN2},
};

size_t class_count(void) {
    return COUNT_OF(CLASSES);
}

Growth class_at(size_t index) {
    return CLASSES[index];
}

Growth class_above(Growth growth) {
    size_t i = 0;
    while (i + 1 < COUNT_OF(CLASSES) && growth_compare(CLASSES[i], growth) <= 0)
        i++;
    return CLASSES[i];
}

Growth class_below(Growth growth) {
    size_t i = COUNT_OF(CLASSES) - 1;
    while (i > 0 && growth_compare(CLASSES[i], growth) >= 0)
        i--;
    return CLASSES[i];
}

bool class_exists(Growth growth) {
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++)
        if (growth_compare(CLASSES[i], growth) == 0)
            return true;
    return false;
}
