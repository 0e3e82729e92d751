// Idea:   pay later. Keep every drawn card aside, and pay for it only when it is played. Each round
//         plays the cheapest pair (0, then 1, then 2 coins), found by a double loop.
// Time:   O(n^3): an O(n^2) search in each of n/3 rounds
// Memory: O(n)
#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    int *cards;
    size_t count;
} Pile;

static void remove_at(Pile *pile, size_t index) {
    pile->cards[index] = pile->cards[--pile->count];
}

// Removes a card from each pile, if two of them make `sum`. The piles may be the same one.
static bool play_pair(Pile *first, Pile *second, int sum) {
    for (size_t i = 0; i < first->count; i++) {
        for (size_t j = first == second ? i + 1 : 0; j < second->count; j++) {
            if (first->cards[i] + second->cards[j] == sum) {
                remove_at(second, j);
                remove_at(first, i);
                return true;
            }
        }
    }
    return false;
}

int solution(int coin, int cards[], size_t len) {
    int sum = (int)len + 1;
    Pile hand = {malloc(len * sizeof(int)), 0};
    Pile drawn = {hand.cards + len / 3, 0};
    for (size_t i = 0; i < len / 3; i++)
        hand.cards[hand.count++] = cards[i];

    int round = 1;
    for (size_t next = len / 3; next < len; next += 2, round++) {
        drawn.cards[drawn.count++] = cards[next];
        drawn.cards[drawn.count++] = cards[next + 1];
        if (play_pair(&hand, &hand, sum))
            continue;
        if (coin >= 1 && play_pair(&hand, &drawn, sum))
            coin -= 1;
        else if (coin >= 2 && play_pair(&drawn, &drawn, sum))
            coin -= 2;
        else
            break;
    }
    free(hand.cards);
    return round;
}
