// Preloaded into a solver that is counted. libc copies and searches so many bytes at once that its
// loops hardly run on a string of a judge's length, and s = s[1:] would pass for constant work. So
// each long pass also goes round an empty loop, once for every few bytes.
#include <dlfcn.h>
#include <stddef.h>

#define EXPORTED __attribute__((visibility("default")))

// A pass over fewer than two rounds' bytes is part of its statement.
enum { BYTES_PER_ROUND = 16 };

EXPORTED void ordo_pass_over(size_t bytes);
EXPORTED void *memcpy(void *to, const void *from, size_t count);
EXPORTED void *memmove(void *to, const void *from, size_t count);
EXPORTED void *memchr(const void *text, int byte, size_t count);
EXPORTED size_t strlen(const char *text);

__attribute__((noinline)) void ordo_pass_over(size_t bytes) {
    for (size_t rounds = bytes / BYTES_PER_ROUND; rounds > 0; rounds--)
        __asm__ volatile("");
}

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

size_t strlen(const char *text) {
    PLAIN(strlen);
    const size_t length = plain(text);
    note(length);
    return length;
}
