// Idea:   a higher level never takes longer, so bisect the level between 1 and the top difficulty.
// Time:   O(n log d)
// Memory: O(1)
#include <stdbool.h>
#include <stddef.h>

static bool is_in_time(const int *diffs, const int *times, size_t len, int level, long long limit) {
    long long total = times[0];
    for (size_t i = 1; i < len; i++) {
        if (diffs[i] > level)
            total += (long long)(diffs[i] - level) * (times[i] + times[i - 1]);
        total += times[i];
        if (total > limit)
            return false;
    }
    return true;
}

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    int low = 1;
    int high = 1;
    for (size_t i = 0; i < len; i++)
        if (diffs[i] > high)
            high = diffs[i];

    while (low < high) {
        int level = low + (high - low) / 2;
        if (is_in_time(diffs, times, len, level, limit))
            high = level;
        else
            low = level + 1;
    }
    return low;
}
