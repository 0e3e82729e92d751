// Idea:   read the input once. A small sample tells roughly where the answer lies. One pass then
//         sums up the puzzles above that window of levels, keeps the few inside it, and drops the
//         rest. Newton's method on the kept ones gives the exact level. If the window missed, the
//         result shows it, and a second pass cannot miss: the sample decides the speed, never the
//         answer.
// Time:   near O(n)
// Memory: O(n) at worst; a few per cent of the input for evenly spread difficulties
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { LANES = 8 };
enum { BLOCK = 4096 };                    // puzzles whose retry times add up within 32 bits
enum { RUN = 32, SAMPLE_SPACING = 2048 }; // the sample takes a run of neighbours this often
enum { LEAST_SAMPLED = 256 };             // fewer puzzles are all kept
static const double STANDARD_ERRORS = 3.2;

// A puzzle's retry time, times[i] + times[i - 1], is what one failure costs.
typedef struct {
    int *diffs;
    int *retries;
    size_t count;
    size_t capacity;
} Puzzles;

// The failures of puzzles that are all above level L take `weighted - L * slope`.
typedef struct {
    long long weighted; // the sum of diff * retry
    long long slope;    // the sum of retry
} Line;

// What one pass finds out about the levels low..high.
typedef struct {
    int low;
    int high;
    long long time_sum;
    Line above;
    Puzzles inside;
} Window;

// Each kernel takes the puzzles from `i` to `end`, at most a BLOCK.

static void tally_portable(const Puzzles *set, size_t i, size_t end, int level, Line *line) {
    Line sum = *line;
    for (; i < end; i++) {
        long long retry = set->retries[i] & -(set->diffs[i] > level);
        sum.weighted += retry * set->diffs[i];
        sum.slope += retry;
    }
    *line = sum;
}

static void sift_portable(const int *diffs, const int *times, size_t i, size_t end,
                          Window *window) {
    Window now = *window;
    for (; i < end; i++) {
        int diff = diffs[i];
        int retry = times[i] + times[i - 1];
        long long retry_above = retry & -(diff > now.high);
        now.time_sum += times[i];
        now.above.weighted += retry_above * diff;
        now.above.slope += retry_above;
        now.inside.diffs[now.inside.count] = diff;
        now.inside.retries[now.inside.count] = retry;
        now.inside.count += (diff > now.low) & (diff <= now.high);
    }
    *window = now;
}

static void (*tally)(const Puzzles *, size_t, size_t, int, Line *) = tally_portable;
static void (*sift)(const int *, const int *, size_t, size_t, Window *) = sift_portable;

#if defined(__x86_64__)
#include <immintrin.h>
#define AVX2 __attribute__((target("avx2,popcnt")))
enum { CACHE_LINE = 16, PREFETCH_AHEAD = 256 }; // in puzzles

// Operators work lane by lane, and a comparison gives -1 for true.
typedef int Ints __attribute__((vector_size(32), aligned(4), may_alias));
typedef long long Longs __attribute__((vector_size(32)));
#define AT(items) (*(Ints *)(items))

// For each set of lanes, the order that brings them to the front.
static _Alignas(32) Ints front_order[1 << LANES];

typedef struct {
    Longs weighted;
    Ints slope;
} Lines;

AVX2 static inline long long sum_of(Ints ints) {
    return ints[0] + ints[1] + ints[2] + ints[3] + ints[4] + ints[5] + ints[6] + ints[7];
}

// The instruction for 64-bit products takes only the even lanes, so the odd ones are moved there.
AVX2 static inline void add_to_lines(Lines *lines, const int *diffs, Ints retry) {
    __m256i odd_diff = (__m256i)_mm256_movehdup_ps((__m256)AT(diffs));
    __m256i odd_retry = (__m256i)_mm256_movehdup_ps((__m256)retry);
    lines->weighted += (Longs)_mm256_mul_epu32((__m256i)AT(diffs), (__m256i)retry) +
                       (Longs)_mm256_mul_epu32(odd_diff, odd_retry);
    lines->slope += retry;
}

AVX2 static inline void add_lanes(Line *line, Lines lines) {
    line->weighted += lines.weighted[0] + lines.weighted[1] + lines.weighted[2] + lines.weighted[3];
    line->slope += sum_of(lines.slope);
}

AVX2 static inline Ints reorder(Ints ints, Ints order) {
    return (Ints)_mm256_permutevar8x32_epi32((__m256i)ints, (__m256i)order);
}

AVX2 static void tally_avx2(const Puzzles *set, size_t i, size_t end, int level, Line *line) {
    Lines lines = {0};
#pragma GCC unroll 2
    for (size_t last = end - (end - i) % LANES; i < last; i += LANES)
        add_to_lines(&lines, set->diffs + i, AT(set->retries + i) & (AT(set->diffs + i) > level));
    add_lanes(line, lines);
    tally_portable(set, i, end, level, line);
}

AVX2 static void sift_avx2(const int *diffs, const int *times, size_t i, size_t end,
                           Window *window) {
    const int low = window->low, high = window->high;
    Puzzles inside = window->inside;
    Lines above = {0};
    Ints time_sum = {0};
    for (size_t last = end - (end - i) % CACHE_LINE; i < last; i += CACHE_LINE) {
        __builtin_prefetch(diffs + i + PREFETCH_AHEAD);
        __builtin_prefetch(times + i + PREFETCH_AHEAD);
#pragma GCC unroll 2
        for (int half = 0; half < CACHE_LINE; half += LANES) {
            Ints diff = AT(diffs + i + half);
            Ints time = AT(times + i + half);
            Ints retry = time + AT(times + i + half - 1);
            Ints is_above = diff > high;
            time_sum += time;
            add_to_lines(&above, diffs + i + half, retry & is_above);

            // Whole vectors are stored, and the count moves past the kept lanes only: no branch.
            unsigned kept = (unsigned)_mm256_movemask_ps((__m256)((diff > low) ^ is_above));
            Ints order = front_order[kept];
            AT(inside.diffs + inside.count) = reorder(diff, order);
            AT(inside.retries + inside.count) = reorder(retry, order);
            inside.count += (size_t)__builtin_popcount(kept);
        }
    }
    window->inside.count = inside.count;
    window->time_sum += sum_of(time_sum);
    add_lanes(&window->above, above);
    sift_portable(diffs, times, i, end, window);
}

// Runs once, when the program starts. ORDO_PORTABLE in the environment keeps the portable kernels.
__attribute__((constructor)) static void choose_kernels(void) {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || getenv("ORDO_PORTABLE") != NULL)
        return;
    for (int lanes = 0; lanes < 1 << LANES; lanes++)
        for (int lane = 0, front = 0; lane < LANES; lane++)
            if (lanes >> lane & 1)
                front_order[lanes][front++] = lane;
    tally = tally_avx2;
    sift = sift_avx2;
}
#endif

// A multiple of BLOCK, so that later blocks are as well aligned as the arrays are.
static size_t block_end(size_t start, size_t count) {
    size_t end = start - start % BLOCK + BLOCK;
    return end < count ? end : count;
}

static void make_room(Puzzles *set, size_t more) {
    if (set->diffs != NULL && set->count + more <= set->capacity)
        return;
    set->capacity = 2 * set->count + more;
    set->diffs = realloc(set->diffs, set->capacity * sizeof(int));
    set->retries = realloc(set->retries, set->capacity * sizeof(int));
}

static Line tangent_at(int level, const Puzzles *set, Line line) {
    for (size_t i = 0; i < set->count; i += BLOCK)
        tally(set, i, block_end(i, set->count), level, &line);
    return line;
}

// The least level at which the failures of `set`, with the line `above`, fit into `spare` time.
// That time is convex in the level, so a tangent never leads past the answer, from any start.
static int newton(const Puzzles *set, Line above, long long spare, int level, Line *tangent) {
    for (bool is_first = true;; is_first = false) {
        *tangent = tangent_at(level, set, above);
        long long excess = tangent->weighted - spare;
        int next = excess > 0 && tangent->slope > 0 ? (int)((excess - 1) / tangent->slope + 1) : 1;
        if (next == level || (next < level && !is_first))
            return level;
        level = next;
    }
}

// The standard deviation of the sample's total time at this level. `count` is a multiple of LANES.
static double deviation(const Puzzles *sample, int level) {
    float sums[LANES] = {0}, squares[LANES] = {0};
    for (size_t i = 0; i < sample->count; i += LANES) {
        for (size_t lane = 0; lane < LANES; lane++) {
            int failures = sample->diffs[i + lane] - level;
            float time =
                ((float)(failures & -(failures > 0)) + 0.5F) * (float)sample->retries[i + lane];
            sums[lane] += time;
            squares[lane] += time * time;
        }
    }
    double sum = 0, square = 0;
    for (size_t lane = 0; lane < LANES; lane++) {
        sum += sums[lane];
        square += squares[lane];
    }
    return sqrt(fabs(square - sum * sum / (double)sample->count));
}

// Returns the sum of the retry times.
static int copy_run(const int *diffs, const int *times, int *restrict to_diffs,
                    int *restrict to_retries) {
    int sum = 0;
    for (int i = 0; i < RUN; i++) {
        to_diffs[i] = diffs[i];
        to_retries[i] = times[i] + times[i - 1];
        sum += to_retries[i];
    }
    return sum;
}

// Narrows the window to where the answer very likely is, and returns the likeliest level.
static int guess(const int *diffs, const int *times, size_t len, long long limit, Window *window) {
    size_t runs = 2 + len / SAMPLE_SPACING;
    size_t spacing = len / runs;
    Puzzles *sample = &window->inside;
    make_room(sample, 4 * runs * RUN + block_end(0, len)); // usually enough for the pass too
    long long retry_sum = 0;
    for (size_t start = (spacing - RUN) / 2; sample->count < runs * RUN; start += spacing) {
        retry_sum += copy_run(diffs + start, times + start, sample->diffs + sample->count,
                              sample->retries + sample->count);
        sample->count += RUN;
    }

    double spare = (double)limit * (double)sample->count / (double)len - (double)retry_sum / 2;
    spare = spare > 0 ? spare : 0;
    Line tangent;
    int level = newton(sample, (Line){0}, (long long)spare, 1, &tangent);
    if (tangent.slope == 0) // nothing is harder, so look at the slope just below
        tangent = tangent_at(level - 1, sample, tangent);
    double doubt = STANDARD_ERRORS * deviation(sample, level);
    double reach = 1 + doubt / (double)tangent.slope;
    if (reach < level)
        window->low = level - (int)reach;
    // The curve flattens toward higher levels, so the same doubt reaches further there.
    if (doubt < spare && reach < INT_MAX / 4)
        window->high = level + (int)(reach * (1 + doubt / spare));
    return level;
}

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    Window window = {.low = 1, .high = INT_MAX};
    int level = len >= LEAST_SAMPLED ? guess(diffs, times, len, limit, &window) : 1;
    for (;;) {
        window.time_sum = times[0];
        window.above = (Line){0};
        window.inside.count = 0;
        for (size_t i = 1; i < len; i = block_end(i, len)) {
            make_room(&window.inside, block_end(i, len) - i);
            sift(diffs, times, i, block_end(i, len), &window);
        }

        // What was kept gives the true time inside the window, and too little outside it. So this
        // level is the answer if it is inside, and else no higher than the answer.
        Line tangent;
        level = newton(&window.inside, window.above, limit - window.time_sum, level, &tangent);
        if (level >= window.low && level <= window.high)
            break;
        window.high = level < window.low ? window.low : INT_MAX;
        window.low = level;
    }
    free(window.inside.diffs);
    free(window.inside.retries);
    return level;
}
