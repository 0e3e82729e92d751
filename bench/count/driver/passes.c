// Preloaded into a solver that is counted. libc copies, fills and searches so many bytes at once
// that its loops hardly run on a string of a judge's length, and s = s[1:] would pass for constant
// work. So each long pass also goes round an empty loop, once for every few bytes.
#include "analysis/loops.h"

#include <dlfcn.h>
#include <stddef.h>
#include <stdint.h>

#define EXPORTED __attribute__((visibility("default")))

EXPORTED void ordo_pass_over(size_t bytes);
EXPORTED void *memcpy(void *to, const void *from, size_t count);
EXPORTED void *memmove(void *to, const void *from, size_t count);
EXPORTED void *memchr(const void *text, int byte, size_t count);
EXPORTED void *memrchr(const void *text, int byte, size_t count);
EXPORTED void *memset(void *to, int byte, size_t count);
EXPORTED int memcmp(const void *left, const void *right, size_t count);
EXPORTED size_t strlen(const char *text);

// Rounded down, the rounds would rise faster than the bytes at first.
__attribute__((noinline)) void ordo_pass_over(size_t bytes) {
    for (size_t rounds = bytes / BYTES_PER_ROUND + 1; rounds > 0; rounds--)
        __asm__ volatile("");
}

// A pass over fewer than two rounds' bytes is part of its statement.
static inline void note(size_t bytes) {
    if (bytes >= (size_t)2 * BYTES_PER_ROUND)
        ordo_pass_over(bytes);
}

// Another library's constructor may call these before one of ours could run.
#define PLAIN(name)                                                                                \
    static __typeof__(name) *plain;                                                                \
    if (plain == NULL)                                                                             \
    *(void **)&plain = dlsym(RTLD_NEXT, #name)

void *memmove(void *to, const void *from, size_t count) {
    PLAIN(memmove);
    note(count);
    return plain(to, from, count);
}

void *memcpy(void *to, const void *from, size_t count) __attribute__((alias("memmove")));

void *memchr(const void *text, int byte, size_t count) {
    PLAIN(memchr);
    char *found = plain(text, byte, count);
    note(found != NULL ? (size_t)(found - (const char *)text) : count);
    return found;
}

void *memrchr(const void *text, int byte, size_t count) {
    PLAIN(memrchr);
    char *found = plain(text, byte, count);
    note(found != NULL ? count - (size_t)(found - (const char *)text) : count);
    return found;
}

void *memset(void *to, int byte, size_t count) {
    PLAIN(memset);
    note(count);
    return plain(to, byte, count);
}

static inline uint64_t word_at(const char *bytes, size_t at) {
    uint64_t word;
    __builtin_memcpy(&word, bytes + at, sizeof word);
    return word;
}

int memcmp(const void *left, const void *right, size_t count) {
    PLAIN(memcmp);
    const int order = plain(left, right, count);
    size_t same = order == 0 ? count : 0;
    while (same + sizeof(uint64_t) <= count && word_at(left, same) == word_at(right, same))
        same += sizeof(uint64_t);
    note(same);
    return order;
}

size_t strlen(const char *text) {
    PLAIN(strlen);
    const size_t length = plain(text);
    note(length);
    return length;
}
