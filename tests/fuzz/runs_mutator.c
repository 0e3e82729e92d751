// Most changes of bytes break a run's JSON, and reach no further. These keep it whole.
#include "base/buffer.h"
#include "base/memory.h"
#include "gen/random.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

static const char *const VALUES[] = {
    "0",           "1",
    "-1",          "2",
    "1000",        "9223372036854775807",
    "1e308",       "1e-308",
    "0.5",         "null",
    "true",        "false",
    "\"\"",        "[]",
    "{}",          "\"`x` <%s> 가\"",
    "\"timeout\"", "\"skipped\"",
    "\"crash\"",   "\"d\"",
};

// The length of the string, flat array or number that starts here; 0 for anything else.
static size_t value_length(const char *text) {
    if (*text == '"')
        return strcspn(text + 1, "\"\n") + 2;
    if (*text == '[')
        return strcspn(text + 1, "]\n") + 2;
    return *text == '{' ? 0 : strcspn(text, ",]}\n");
}

static void replace_value(const char *text, size_t at, Random *random, Buffer *out) {
    at += strcspn(text + at, ":");
    at += strspn(text + at, ": ");
    buffer_append(out, text, at);
    buffer_add(out, VALUES[random_next(random) % COUNT_OF(VALUES)]);
    buffer_add(out, text + at + strnlen(text + at, value_length(text + at)));
}

static void drop_line(const char *text, size_t at, Buffer *out) {
    at += strcspn(text + at, "\n");
    buffer_append(out, text, at);
    if (text[at] != '\0')
        buffer_add(out, text + at + 1 + strcspn(text + at + 1, "\n"));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    Random random = random_from_seed(seed);
    const uint64_t choice = random_next(&random) % 8;
    if (choice < 2 || size == 0 || memchr(data, '\0', size) != NULL)
        return LLVMFuzzerMutate(data, size, max_size);
    Buffer text = {0};
    Buffer changed = {0};
    buffer_append(&text, data, size);
    const size_t at = random_next(&random) % size;
    if (choice == 2)
        drop_line(text.bytes, at, &changed);
    else
        replace_value(text.bytes, at, &random, &changed);
    size = changed.length < max_size ? changed.length : max_size;
    memcpy(data, buffer_text(&changed), size);
    buffer_free(&text);
    buffer_free(&changed);
    return size;
}
