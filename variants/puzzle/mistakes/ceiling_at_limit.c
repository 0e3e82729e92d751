// Wrong on purpose: the search goes no higher than the time limit, but the answer can be above it.
#include <limits.h>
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
    int high = limit < INT_MAX ? (int)limit : INT_MAX;
    while (low < high) {
        int level = low + (high - low) / 2;
        if (total_time(diffs, times, len, level) <= limit)
            high = level;
        else
            low = level + 1;
    }
    return low;
}
