#include "bench/worker/answer_key.h"

#include "base/memory.h"

#include <stdlib.h>

// A case of one integer may have a large answer, and a pool holds thousands of those.
enum { MAX_OWN_BYTES = 32 << 20 };

AnswerKey answer_key_create(const Pool *pool, bool accepts_all) {
    size_t count = pool->expected == NULL ? pool->count : 0;
    return (AnswerKey){pool, memory_alloc(count, sizeof(Value)), count, 0, accepts_all};
}

void answer_key_free(AnswerKey *key) {
    for (size_t i = 0; i < key->own_count; i++)
        value_free(&key->own[i]);
    free(key->own);
    *key = (AnswerKey){0};
}

void answer_key_check(AnswerKey *key, size_t index, const Value *answer, CallResult *result) {
    const Pool *pool = key->pool;
    if (key->accepts_all)
        return;
    const Value *expected = pool->expected != NULL ? &pool->expected[index] : &key->own[index];
    if (expected->items != NULL) {
        if (!answers_may_agree(pool->cases[index].problem->accept, expected, answer))
            call_set_wrong(result, index, expected, answer);
    } else if (key->own_bytes < MAX_OWN_BYTES) {
        key->own[index] = value_copy(answer);
        key->own_bytes += value_bytes(answer);
    }
}
