#include "base/regex.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { CACHE_SIZE = 4093 }; // several times the patterns that there are

static const pcre2_code *compiled(const char *pattern) {
    static struct {
        const char *pattern;
        pcre2_code *code;
    } cache[CACHE_SIZE];
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    size_t slot = (uintptr_t)pattern % CACHE_SIZE;
    while (cache[slot].pattern != NULL && cache[slot].pattern != pattern)
        slot = (slot + 1) % CACHE_SIZE;
    if (cache[slot].pattern == NULL) {
        int fault;
        size_t offset;
        cache[slot].pattern = pattern;
        // A text that needs more backtracking than this does not match.
        Arena scratch = {0};
        const char *limited = arena_printf(&scratch, "(*LIMIT_MATCH=50000)%s", pattern);
        cache[slot].code = pcre2_compile((PCRE2_SPTR)limited, PCRE2_ZERO_TERMINATED, PCRE2_UTF,
                                         &fault, &offset, NULL);
        arena_free(&scratch);
        if (cache[slot].code == NULL)
            abort(); // our own literal is malformed
    }
    pthread_mutex_unlock(&lock);
    return cache[slot].code;
}

static bool search(const char *pattern, const char *text, uint32_t options, Match *match) {
    pcre2_match_data *data = pcre2_match_data_create(MAX_GROUPS, NULL);
    const int groups = pcre2_match(compiled(pattern), (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                                   options, data, NULL);
    const size_t *offsets = pcre2_get_ovector_pointer(data);
    for (size_t i = 0; groups > 0 && match != NULL && i < MAX_GROUPS; i++) {
        const bool is_set = i < (size_t)groups && offsets[2 * i] != PCRE2_UNSET;
        match->start[i] = is_set ? text + offsets[2 * i] : NULL;
        match->end[i] = is_set ? text + offsets[2 * i + 1] : NULL;
    }
    pcre2_match_data_free(data);
    return groups > 0;
}

bool regex_find(const char *pattern, const char *text, Match *match) {
    return search(pattern, text, 0, match);
}

bool regex_take(const char *pattern, const char **cursor, Match *match) {
    Match own;
    match = match != NULL ? match : &own;
    if (!search(pattern, *cursor, PCRE2_ANCHORED | PCRE2_NOTEMPTY, match))
        return false;
    *cursor = match->end[0];
    return true;
}

const char *regex_replace(Arena *arena, const char *pattern, const char *replacement,
                          const char *text) {
    const uint32_t options =
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH;
    if (!regex_find(pattern, text, NULL))
        return text;
    size_t size = strlen(text) + 1;
    for (;;) {
        char *result = arena_alloc(arena, size, 1);
        const int status = pcre2_substitute(
            compiled(pattern), (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, options, NULL, NULL,
            (PCRE2_SPTR)replacement, PCRE2_ZERO_TERMINATED, (PCRE2_UCHAR *)result, &size);
        if (status != PCRE2_ERROR_NOMEMORY)
            return status >= 0 ? result : text;
    }
}

char *match_group(Arena *arena, const Match *match, int group) {
    const char *start = match->start[group];
    return arena_substring(arena, start, start != NULL ? (size_t)(match->end[group] - start) : 0);
}
