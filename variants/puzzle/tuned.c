// Idea:   the total time is convex and piecewise linear in the level, so Newton steps from below
//         never overshoot, and reach the answer in a few passes.
// Time:   near O(n)
// Memory: O(1)
#include <stddef.h>

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    for (int level = 1;;) {
        long long total = times[0];
        long long slope = 0;
        for (size_t i = 1; i < len; i++) {
            long long retry = diffs[i] > level ? times[i] + times[i - 1] : 0;
            total += times[i] + retry * (diffs[i] - level);
            slope += retry;
        }
        if (total <= limit || slope == 0)
            return level;
        level += (int)((total - limit + slope - 1) / slope);
    }
}
