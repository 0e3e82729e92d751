// The right name nearest to a mistyped one.
#pragma once

#include <stddef.h>

// Start with `Suggestion suggestion = {.typed = name}`, offer every right name, then read `best`.
typedef struct {
    const char *typed;
    const char *best; // NULL until a name is offered
    size_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
