// Wrong on purpose: it looks for a level in time whose neighbour below is not. Where the answer is
// 1 there is none, and it never ends.
#include <stddef.h>

static long long total_time(const int *diffs, const int *times, size_t len, int level) {
    long long total = times[0];
    for (size_t i = 1; i < len; i++)
        total += times[i] +
                 (diffs[i] > level ? (long long)(diffs[i] - level) * (times[i] + times[i - 1]) : 0);
    return total;
}

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    int low = 1;
    int high = 100000;
    for (;;) {
        int level = (low + high) / 2;
        if (total_time(diffs, times, len, level) > limit)
            low = level + 1;
        else if (level > 1 && total_time(diffs, times, len, level - 1) > limit)
            return level;
        else
            high = level;
    }
}
