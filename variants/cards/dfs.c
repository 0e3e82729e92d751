// Idea:   play by the letter of the rules, and try all four ways to keep or discard the two cards
//         of every round. The path is kept in an array: a long game would overflow the call stack.
// Time:   exponential, up to 4^(n/3) games
// Memory: O(n)
#include <stdbool.h>
#include <stdlib.h>

enum { KEEP_FIRST = 1, KEEP_SECOND = 2, CHOICES = 4 };

typedef struct {
    int coins;  // at its start
    int choice; // the next one to try
    int played; // the lower card of the pair given up in it, or 0
} Round;

// The lower card of a held pair, or 0. Which pair is given up changes nothing later on.
static int find_pair(const bool *held, int n) {
    for (int card = 1; card <= n / 2; card++)
        if (held[card] && held[n + 1 - card])
            return card;
    return 0;
}

int solution(int coin, int cards[], size_t len) {
    int n = (int)len;
    bool *held = calloc(len + 1, sizeof(bool));
    for (int i = 0; i < n / 3; i++)
        held[cards[i]] = true;

    Round *path = malloc((len / 3 + 1) * sizeof(Round));
    path[0] = (Round){.coins = coin};
    int best = 1;
    for (int passed = 0; passed >= 0;) {
        Round *round = &path[passed];
        int next = n / 3 + 2 * passed;
        if (passed + 1 > best)
            best = passed + 1;
        if (next == n) {
            passed--;
            continue;
        }
        // Take back the previous choice.
        if (round->played != 0)
            held[round->played] = held[n + 1 - round->played] = true;
        held[cards[next]] = held[cards[next + 1]] = false;
        round->played = 0;
        if (round->choice == CHOICES) {
            passed--;
            continue;
        }

        bool keep_first = round->choice & KEEP_FIRST;
        bool keep_second = round->choice & KEEP_SECOND;
        round->choice++;
        int coins = round->coins - keep_first - keep_second;
        if (coins < 0)
            continue;
        held[cards[next]] = keep_first;
        held[cards[next + 1]] = keep_second;
        round->played = find_pair(held, n);
        if (round->played != 0) {
            held[round->played] = held[n + 1 - round->played] = false;
            path[++passed] = (Round){.coins = coins};
        }
    }
    free(path);
    free(held);
    return best;
}
