// Idea:   try level 1, 2, 3, ... until the total time is within the limit.
// Time:   O(n * d)
// Memory: O(1)
#include <stddef.h>

static long long total_time(const int *diffs, const int *times, size_t len, int level) {
    long long total = times[0];
    for (size_t i = 1; i < len; i++) {
        if (diffs[i] > level)
            total += (long long)(diffs[i] - level) * (times[i] + times[i - 1]);
        total += times[i];
    }
    return total;
}

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    int level = 1;
    while (total_time(diffs, times, len, level) > limit)
        level++;
    return level;
}
