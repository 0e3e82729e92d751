// Wrong on purpose: an empty deck only stops the drawing, and the game goes on while pairs last.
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
    for (int round = 1;; round++) {
        if (next < len) {
            take(cards, len, next++, ready);
            take(cards, len, next++, ready);
        }
        int price = ready[0] > 0 ? 0 : ready[1] > 0 ? 1 : 2;
        if (ready[price] == 0 || coin < price)
            return round;
        ready[price]--;
        coin -= price;
    }
}
