// Idea:   sum the retry times per difficulty, then lower the level from the top. Each step down
//         adds one more failure of every harder puzzle.
// Time:   O(n + d)
// Memory: O(d)
#include <stdlib.h>

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    int level = 1;
    for (size_t i = 0; i < len; i++)
        if (diffs[i] > level)
            level = diffs[i];

    long long total = times[0];
    long long *retries_at = calloc((size_t)level + 1, sizeof(long long));
    for (size_t i = 1; i < len; i++) {
        retries_at[diffs[i]] += times[i] + times[i - 1];
        total += times[i];
    }

    long long step = 0;
    for (; level > 1; level--) {
        step += retries_at[level];
        total += step;
        if (total > limit)
            break;
    }
    free(retries_at);
    return level;
}
