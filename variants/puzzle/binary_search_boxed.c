// Idea:   bisect the level, over a list of separately allocated records, as a List<Puzzle> is.
// Time:   O(n log d)
// Memory: O(n)
#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    int diff;
    int time;
} Puzzle;

static bool is_in_time(Puzzle *const *list, size_t len, int level, long long limit) {
    long long total = list[0]->time;
    for (size_t i = 1; i < len; i++) {
        const Puzzle *puzzle = list[i];
        if (puzzle->diff > level)
            total += (long long)(puzzle->diff - level) * (puzzle->time + list[i - 1]->time);
        total += puzzle->time;
        if (total > limit)
            return false;
    }
    return true;
}

int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) {
    (void)len2;
    int low = 1;
    int high = 1;
    Puzzle **list = malloc(len * sizeof(Puzzle *));
    for (size_t i = 0; i < len; i++) {
        list[i] = malloc(sizeof(Puzzle));
        *list[i] = (Puzzle){diffs[i], times[i]};
        if (diffs[i] > high)
            high = diffs[i];
    }

    while (low < high) {
        int level = low + (high - low) / 2;
        if (is_in_time(list, len, level, limit))
            high = level;
        else
            low = level + 1;
    }

    for (size_t i = 0; i < len; i++)
        free(list[i]);
    free(list);
    return low;
}
