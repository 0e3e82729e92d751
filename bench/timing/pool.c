#include "bench/timing/pool.h"

#include "base/cores.h"
#include "base/memory.h"
#include "problems/shape.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// Half a million items are far more than a branch predictor remembers. Changing these changes
// every fingerprint, so that older runs become incomparable.
enum { POOL_BYTES = 2 << 20, LEAST_CASES = 2, MOST_CASES = 2048, LITTLE_KEPT = 8 };

// A user's generator takes milliseconds for each.
enum { MOST_GENERATED_CASES = 32 };

// A batch stays in the second-level cache, as a single input that was just written would.
enum { BATCH_BYTES = 128 << 10, MOST_CALLS_PER_BATCH = 128 };

// Not case_bytes, which counts pointers and so differs between machines.
static size_t item_bytes(const Case *input) {
    size_t bytes = sizeof(int32_t);
    for (size_t i = 0; i < input->problem->arg_count; i++) {
        const Value *arg = &input->args[i];
        bytes += shape_is_sequence(shape_of(arg->type)) ? value_bytes(arg) : 0;
    }
    return bytes;
}

static size_t clamp(size_t value, size_t least, size_t most) {
    return value < least ? least : value > most ? most : value;
}

// A derived pattern may keep little of the case that it starts from, which takes as long to make.
static size_t bytes_to_make(const Pattern *pattern, const Sizes *sizes, const Case *made) {
    const Problem *problem = made->problem;
    size_t bytes = item_bytes(made);
    for (size_t i = 0; i < problem->pattern_count; i++)
        if (problem->has_generator || strcmp(problem->patterns[i].name, pattern->name) == 0)
            return bytes;
    Case usual = pattern_generate(problem, problem->patterns, sizes, 0);
    size_t usual_bytes = item_bytes(&usual);
    case_free(&usual);
    return usual_bytes > LITTLE_KEPT * bytes ? usual_bytes : bytes;
}

typedef struct {
    Pool *pool;
    const Pattern *pattern;
    const Sizes *sizes;
    uint64_t seed;
    atomic_size_t next;
} PoolFilling;

static void fill_pool(void *context, size_t share) {
    (void)share;
    PoolFilling *filling = context;
    Case *cases = filling->pool->cases;
    for (size_t i; (i = atomic_fetch_add(&filling->next, 1)) < filling->pool->count;)
        cases[i] = pattern_generate(cases->problem, filling->pattern, filling->sizes,
                                    random_derive_seed(filling->seed, i));
}

Pool pool_generate(const Problem *problem, const Pattern *pattern, const Sizes *sizes,
                   uint64_t seed) {
    Case first = pattern_generate(problem, pattern, sizes, seed);
    size_t most = problem->has_generator ? MOST_GENERATED_CASES : MOST_CASES;
    Pool pool = {.count =
                     clamp(POOL_BYTES / bytes_to_make(pattern, sizes, &first), LEAST_CASES, most)};
    pool.cases = memory_alloc(pool.count, sizeof *pool.cases);
    pool.cases[0] = first;
    cores_share(problem->has_generator ? 1 : cores_count(), fill_pool,
                &(PoolFilling){&pool, pattern, sizes, seed, 1});
    return pool;
}

void pool_free(Pool *pool) {
    for (size_t i = 0; i < pool->count; i++)
        case_free(&pool->cases[i]);
    for (size_t i = 0; pool->expected != NULL && i < pool->count; i++)
        value_free(&pool->expected[i]);
    free(pool->cases);
    free(pool->expected);
    *pool = (Pool){0};
}

size_t pool_batch_size(const Pool *pool) {
    return clamp(BATCH_BYTES / item_bytes(&pool->cases[0]), 1, MOST_CALLS_PER_BATCH);
}

size_t pool_round_start(const Pool *pool, size_t round) {
    // A prime above MOST_CASES: the rounds visit every case before any comes again.
    const size_t stride = 3313;
    return round * stride % pool->count;
}
