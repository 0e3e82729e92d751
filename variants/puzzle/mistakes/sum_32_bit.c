// Wrong on purpose: the total is kept in 32 bits, and wraps round.
#include <stddef.h>

static int total_time(const int *diffs, const int *times, size_t len, int level) {
    unsigned total = (unsigned)times[0]; // wraps as Java's int does; in C that would be undefined
    for (size_t i = 1; i < len; i++) {
        unsigned failures = diffs[i] > level ? (unsigned)(diffs[i] - level) : 0;
        total += (unsigned)times[i] + failures * (unsigned)(times[i] + times[i - 1]);
    }
    return (int)total;
}

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    int low = 1;
    int high = 1;
    for (size_t i = 0; i < len; i++)
        high = diffs[i] > high ? diffs[i] : high;
    while (low < high) {
        int level = low + (high - low) / 2;
        if (total_time(diffs, times, len, level) <= limit)
            high = level;
        else
            low = level + 1;
    }
    return low;
}
