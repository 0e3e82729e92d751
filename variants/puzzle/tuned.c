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
enum { GROUP = 32 };            // neighbours that are sampled, marked or copied together
enum { BLOCK = 8192 };          // puzzles whose retry times add up within 32 bits
enum { SAMPLE_SPACING = 2048 }; // the sample takes a group this often
enum { LEAST_SAMPLED = 256 };   // fewer puzzles are all kept
static const double STANDARD_ERRORS = 2.5;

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
    Puzzles kept; // all that are inside, and some that are not
} Window;

// The puzzles of a group that are inside the window: bit k stands for puzzle `first + k`.
typedef struct {
    unsigned bits;
    unsigned first;
} Marks;

// Each kernel takes the puzzles from `i` to `end`, at most a BLOCK; `sift` and `keep` take whole
// groups. `sift` returns how many groups it has marked.

static void tally_portable(const Puzzles *set, size_t i, size_t end, int level, Line *line) {
    Line sum = *line;
    for (; i < end; i++) {
        long long retry = set->retries[i] & -(set->diffs[i] > level);
        sum.weighted += retry * set->diffs[i];
        sum.slope += retry;
    }
    *line = sum;
}

static size_t sift_portable(const int *diffs, const int *times, size_t i, size_t end,
                            Window *window, Marks *marks) {
    Window now = *window;
    size_t count = 0;
    for (; i < end; i += GROUP) {
        unsigned bits = 0;
        for (size_t k = 0; k < GROUP; k++) {
            int diff = diffs[i + k];
            long long retry_above = (times[i + k] + times[i + k - 1]) & -(diff > now.high);
            now.time_sum += times[i + k];
            now.above.weighted += retry_above * diff;
            now.above.slope += retry_above;
            bits |= (unsigned)((diff > now.low) & (diff <= now.high)) << k;
        }
        marks[count] = (Marks){bits, (unsigned)i};
        count += bits != 0;
    }
    *window = now;
    return count;
}

// Puzzles above `high` are kept with a retry time of 0.
static void keep_portable(const int *diffs, const int *times, size_t i, size_t end, int high,
                          Puzzles *kept) {
    for (; i < end; i++, kept->count++) {
        kept->diffs[kept->count] = diffs[i];
        kept->retries[kept->count] = (times[i] + times[i - 1]) & -(diffs[i] <= high);
    }
}

static void (*tally)(const Puzzles *, size_t, size_t, int, Line *) = tally_portable;
static size_t (*sift)(const int *, const int *, size_t, size_t, Window *, Marks *) = sift_portable;
static void (*keep)(const int *, const int *, size_t, size_t, int, Puzzles *) = keep_portable;

#if defined(__x86_64__)
#include <immintrin.h>
#define AVX2 __attribute__((target("avx2")))
enum { PREFETCH_AHEAD = 256 }; // in puzzles

// Operators work lane by lane, and a comparison gives -1 for true.
typedef int Ints __attribute__((vector_size(32), aligned(4), may_alias));
typedef long long Longs __attribute__((vector_size(32)));
#define AT(items) (*(Ints *)(items))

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

// A bit for each lane of four comparisons. Packing shuffles the lanes, so they are put back.
AVX2 static inline unsigned bits_of(const __m256i *truths) {
    __m256i bytes = _mm256_packs_epi16(_mm256_packs_epi32(truths[0], truths[1]),
                                       _mm256_packs_epi32(truths[2], truths[3]));
    Ints order = {0, 4, 1, 5, 2, 6, 3, 7};
    return (unsigned)_mm256_movemask_epi8(_mm256_permutevar8x32_epi32(bytes, (__m256i)order));
}

AVX2 static void tally_avx2(const Puzzles *set, size_t i, size_t end, int level, Line *line) {
    Lines lines = {0};
#pragma GCC unroll 2
    for (size_t last = end - (end - i) % LANES; i < last; i += LANES)
        add_to_lines(&lines, set->diffs + i, AT(set->retries + i) & (AT(set->diffs + i) > level));
    add_lanes(line, lines);
    tally_portable(set, i, end, level, line);
}

AVX2 static size_t sift_avx2(const int *diffs, const int *times, size_t i, size_t end,
                             Window *window, Marks *marks) {
    const int low = window->low, high = window->high;
    Lines above = {0};
    Ints time_sum = {0};
    size_t count = 0;
    for (; i < end; i += GROUP) {
        __builtin_prefetch(diffs + i + PREFETCH_AHEAD);
        __builtin_prefetch(times + i + PREFETCH_AHEAD);
        __m256i is_inside[GROUP / LANES];
#pragma GCC unroll 4
        for (size_t part = 0; part < GROUP / LANES; part++) {
            size_t at = i + part * LANES;
            Ints is_above = AT(diffs + at) > high;
            time_sum += AT(times + at);
            add_to_lines(&above, diffs + at, (AT(times + at) + AT(times + at - 1)) & is_above);
            is_inside[part] = (__m256i)((AT(diffs + at) > low) ^ is_above);
        }
        // Always stored, and counted only if it marks something: no branch.
        unsigned bits = bits_of(is_inside);
        marks[count] = (Marks){bits, (unsigned)i};
        count += bits != 0;
    }
    window->time_sum += sum_of(time_sum);
    add_lanes(&window->above, above);
    return count;
}

AVX2 static void keep_avx2(const int *diffs, const int *times, size_t i, size_t end, int high,
                           Puzzles *kept) {
    Puzzles set = *kept;
    for (; i < end; i += LANES, set.count += LANES) {
        Ints diff = AT(diffs + i);
        AT(set.retries + set.count) = (AT(times + i) + AT(times + i - 1)) & ~(diff > high);
        AT(set.diffs + set.count) = diff;
    }
    kept->count = set.count;
}

// Runs once, when the program starts. ORDO_PORTABLE in the environment keeps the portable kernels.
__attribute__((constructor)) static void choose_kernels(void) {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || getenv("ORDO_PORTABLE") != NULL)
        return;
    tally = tally_avx2;
    sift = sift_avx2;
    keep = keep_avx2;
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
    set->capacity = 2 * set->count + more + 1;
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

// Takes one puzzle from each group, round after round. Emptying a group at a time would end each
// with a branch that is hard to predict.
static void keep_marked(const int *diffs, const int *times, Marks *marks, size_t count,
                        Puzzles *kept) {
    while (count > 0) {
        size_t left = 0;
        for (size_t i = 0; i < count; i++) {
            Marks group = marks[i];
            size_t at = group.first + (unsigned)__builtin_ctz(group.bits);
            kept->diffs[kept->count + i] = diffs[at];
            kept->retries[kept->count + i] = times[at] + times[at - 1];
            group.bits &= group.bits - 1;
            marks[left] = group;
            left += group.bits != 0;
        }
        kept->count += count;
        count = left;
    }
}

static void keep_unsifted(const int *diffs, const int *times, size_t i, size_t end,
                          Window *window) {
    make_room(&window->kept, end - i);
    keep_portable(diffs, times, i, end, INT_MAX, &window->kept);
    for (; i < end; i++)
        window->time_sum += times[i];
}

static void read_input(const int *diffs, const int *times, size_t len, Window *window) {
    window->time_sum = times[0];
    window->above = (Line){0};
    window->kept.count = 0;
    // The first puzzle has none before it, so its group is not sifted; nor is a last, short one.
    size_t from = len < GROUP ? len : GROUP;
    size_t to = len - (len - from) % GROUP;
    for (size_t i = from; i < to; i = block_end(i, to)) {
        Marks marks[BLOCK / GROUP];
        size_t end = block_end(i, to);
        size_t count = sift(diffs, times, i, end, window, marks);
        if (count * GROUP < end - i) {
            make_room(&window->kept, count * GROUP);
            keep_marked(diffs, times, marks, count, &window->kept);
        } else {
            // Every group is marked, so many puzzles are, and copying all beats picking. An input
            // that starts like this likely goes on so.
            make_room(&window->kept, i == from ? len : end - i);
            keep(diffs, times, i, end, window->high, &window->kept);
        }
    }
    keep_unsifted(diffs, times, 1, from, window);
    keep_unsifted(diffs, times, to, len, window);
}

// Narrows the window to where the answer very likely is, and returns the likeliest level.
static int guess(const int *diffs, const int *times, size_t len, long long limit, Window *window) {
    size_t groups = 2 + len / SAMPLE_SPACING;
    size_t spacing = len / groups;
    Puzzles *sample = &window->kept;
    make_room(sample, 3 * groups * GROUP + block_end(0, len)); // usually enough for the pass too
    for (size_t first = (spacing - GROUP) / 2; sample->count < groups * GROUP; first += spacing)
        keep(diffs, times, first, first + GROUP, INT_MAX, sample);

    long long retry_sum = tangent_at(0, sample, (Line){0}).slope;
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
        read_input(diffs, times, len, &window);
        // What was kept gives the true time inside the window, and too little outside it. So this
        // level is the answer if it is inside, and else no higher than the answer.
        Line tangent;
        level = newton(&window.kept, window.above, limit - window.time_sum, level, &tangent);
        if (level >= window.low && level <= window.high)
            break;
        window.high = level < window.low ? window.low : INT_MAX;
        window.low = level;
    }
    free(window.kept.diffs);
    free(window.kept.retries);
    return level;
}
