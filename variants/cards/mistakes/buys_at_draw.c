// Wrong on purpose: each purchase is decided at draw time. A card that completes no pair yet is
// thrown away, though its partner may come later.
#include <stdbool.h>
#include <stdlib.h>

int solution(int coin, int cards[], size_t len) {
    int sum = (int)len + 1;
    bool *held = calloc(len + 1, sizeof(bool));
    int pairs = 0;
    for (size_t i = 0; i < len / 3; i++) {
        held[cards[i]] = true;
        pairs += held[sum - cards[i]];
    }
    int round = 1;
    for (size_t next = len / 3; next < len; next += 2, round++) {
        for (size_t i = next; i < next + 2; i++) {
            if (coin >= 1 && held[sum - cards[i]]) {
                coin--;
                pairs++;
            }
        }
        if (pairs == 0 && coin >= 2 && cards[next] + cards[next + 1] == sum) {
            coin -= 2;
            pairs++;
        }
        if (pairs-- == 0)
            break;
    }
    free(held);
    return round;
}
