// A sink that writes JSON, for answers that no flat value holds (bench/languages/conversion.h).
#pragma once

#include "library.h"

typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} OrdoBytes;

static inline void ordo_append(OrdoBytes *all, const void *bytes, size_t length) {
    if (all->length + length > all->capacity) {
        all->capacity = 2 * (all->length + length);
        all->bytes = (char *)__builtin_realloc(all->bytes, all->capacity);
    }
    __builtin_memcpy(all->bytes + all->length, bytes, length);
    all->length += length;
}

static struct {
    OrdoBytes text;
    const char *refusal;
    int base;
    int rank;
    int is_in_row;
} ordo_json;

static inline void ordo_json_close(void) {
    ordo_append(&ordo_json.text, "]", 1);
}

// An item, or the bracket that opens one.
static inline void ordo_json_word(const char *word) {
    if (ordo_json.text.length > 0 && ordo_json.text.bytes[ordo_json.text.length - 1] != '[')
        ordo_append(&ordo_json.text, ",", 1);
    ordo_append(&ordo_json.text, word, __builtin_strlen(word));
}

static inline void ordo_json_number(int64_t number) {
    char digits[32];
    __builtin_snprintf(digits, sizeof digits, "%lld", (long long)number);
    ordo_json_word(digits);
}

static inline void ordo_json_begin(int base, int rank) {
    ordo_json.base = base;
    ordo_json.rank = rank;
    if (rank > 0)
        ordo_json_word("[");
}

// After the items of what was begun.
static inline void ordo_json_end(void) {
    if (ordo_json.rank > 0)
        ordo_json_close();
    ordo_json.rank = 0;
}

static inline void ordo_json_open_row(void) {
    if (ordo_json.rank == 2 && !ordo_json.is_in_row)
        ordo_json_word("[");
    ordo_json.is_in_row = ordo_json.rank == 2;
}

static inline void ordo_json_end_row(void) {
    ordo_json_open_row();
    ordo_json_close();
    ordo_json.is_in_row = 0;
}

static inline void ordo_json_refuse(const char *shown) {
    ordo_json.refusal = shown;
}

static inline void ordo_json_integer(int64_t number) {
    ordo_json_open_row();
    if (ordo_json.base == ORDO_BOOL)
        ordo_json_word(number != 0 ? "true" : "false");
    else
        ordo_json_number(number);
}

static inline void ordo_json_real(double number) {
    char digits[32];
    __builtin_snprintf(digits, sizeof digits, "%.15g", number);
    ordo_json_open_row();
    ordo_json_word(digits);
    if (!__builtin_isfinite(number))
        ordo_json_refuse(number != number ? "NaN" : "infinity");
}

static inline void ordo_json_string(const char *bytes, size_t length) {
    ordo_json_open_row();
    ordo_json_word("\"");
    for (size_t i = 0; i < length; i++) {
        char letter[8];
        const char *form = (unsigned char)bytes[i] < ' '         ? "\\u%04x"
                           : bytes[i] == '"' || bytes[i] == '\\' ? "\\%c"
                                                                 : "%c";
        ordo_append(&ordo_json.text, letter,
                    (size_t)__builtin_snprintf(letter, sizeof letter, form, bytes[i]));
    }
    ordo_append(&ordo_json.text, "\"", 1);
}

static const OrdoSink ordo_json_sink = {ordo_json_begin,
                                        ordo_json_integer,
                                        ordo_json_real,
                                        ordo_json_string,
                                        ordo_json_end_row,
                                        ordo_json_refuse,
                                        NULL};

// Gives all that was written as one string.
static inline void ordo_json_send(const OrdoSink *sink) {
    sink->begin(ORDO_STRING, 0);
    sink->string(ordo_json.text.bytes, ordo_json.text.length);
    if (ordo_json.refusal != NULL)
        sink->refuse(ordo_json.refusal);
    ordo_json.text.length = 0;
    ordo_json.refusal = NULL;
}
