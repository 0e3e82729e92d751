// Allocation that does not return NULL: running out of memory calls the handler, which must not
// return.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void memory_on_exhaustion(void (*handler)(size_t bytes));

// Zeroed; release with free().
void *memory_alloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_string(const char *text) __attribute__((returns_nonnull));
