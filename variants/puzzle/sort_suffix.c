// Idea:   sort by difficulty. At any level the failed puzzles are a suffix, and their retries take
//         sum(diff * retry) - level * sum(retry). Grow the suffix until the answer lies in reach.
// Time:   O(n log n)
// Memory: O(n)
#include <stdlib.h>

typedef struct {
    int diff;
    int retry; // the time that one failure costs
} Puzzle;

static int by_difficulty(const void *left, const void *right) {
    return ((const Puzzle *)left)->diff - ((const Puzzle *)right)->diff;
}

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    long long spare = limit; // the time left for retries
    Puzzle *sorted = malloc(len * sizeof(Puzzle));
    for (size_t i = 0; i < len; i++) {
        sorted[i] = (Puzzle){diffs[i], i > 0 ? times[i] + times[i - 1] : 0};
        spare -= times[i];
    }
    qsort(sorted, len, sizeof(Puzzle), by_difficulty);

    int level = 1;
    long long retries = 0;
    long long weighted = 0;
    for (size_t i = len - 1; i > 0 && sorted[i].diff > 1; i--) {
        retries += sorted[i].retry;
        weighted += (long long)sorted[i].diff * sorted[i].retry;
        if (weighted - sorted[i - 1].diff * retries > spare) {
            level = (int)((weighted - spare + retries - 1) / retries);
            break;
        }
    }
    free(sorted);
    return level;
}
