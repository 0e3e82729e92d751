// Wrong on purpose: the game stops once the starting hand is used up, though pairs of drawn cards
// could go on.
#include <stddef.h>

// Counts the pair that this card completes, under its price: a coin for each drawn card in it.
static void take(const int *cards, size_t len, size_t index, int ready[3]) {
    for (size_t i = 0; i < index; i++)
        if (cards[i] + cards[index] == (int)len + 1)
            ready[(i >= len / 3) + (index >= len / 3)]++;
}

int solution(int coin, int cards[], size_t len) {
    int ready[3] = {0};
    size_t next = 0;
    while (next < len / 3)
        take(cards, len, next++, ready);
    int round = 1;
    for (int in_hand = (int)len / 3; next < len && in_hand > 0; round++) {
        take(cards, len, next++, ready);
        take(cards, len, next++, ready);
        int cost = ready[0] > 0 ? 0 : ready[1] > 0 ? 1 : 2;
        if (ready[cost] == 0 || cost > coin)
            break;
        in_hand -= 2 - cost;
        coin -= cost;
        ready[cost]--;
    }
    return round;
}
