// Wrong on purpose: the search stops one short of the judge's highest difficulty.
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
    int high = 99999;
    while (low < high) {
        int level = low + (high - low) / 2;
        if (total_time(diffs, times, len, level) <= limit)
            high = level;
        else
            low = level + 1;
    }
    return low;
}
