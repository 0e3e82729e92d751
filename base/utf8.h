// Users' text may hold any bytes; what we write is valid UTF-8.
#pragma once

#include "base/arena.h"

#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD };

// Decodes the character at *cursor, which is before `end`, and steps past it. A broken byte gives
// UTF8_REPLACEMENT and a step of one.
uint32_t utf8_next(const char **cursor, const char *end);

bool utf8_is_valid(const char *bytes, size_t length);

// A copy with each broken byte, and each NUL, replaced by U+FFFD.
char *utf8_repair(Arena *arena, const char *bytes, size_t length);

// Terminal columns: Hangul and other wide characters take two.
size_t utf8_columns(const char *text);
