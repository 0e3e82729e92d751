// Idea:   pay later, and never search: count the ready pairs that cost 0, 1 and 2 coins.
// Time:   O(n)
// Memory: O(n)
#include <stdlib.h>

enum { UNSEEN, IN_HAND, DRAWN };

int solution(int coin, int cards[], size_t len) {
    unsigned char *place = calloc(len + 1, 1);
    int ready[3] = {0};
    int free_pairs = 0;
    for (size_t i = 0; i < len / 3; i++) {
        place[cards[i]] = IN_HAND;
        free_pairs += place[len + 1 - (size_t)cards[i]];
    }
    int round = 1;
    for (size_t next = len / 3; next < len; next += 2, round++) {
        for (size_t i = next; i < next + 2; i++) {
            place[cards[i]] = DRAWN;
            ready[place[len + 1 - (size_t)cards[i]]]++;
        }
        if (free_pairs > 0) {
            free_pairs--;
            continue;
        }
        int price = ready[IN_HAND] > 0 ? 1 : 2;
        if (ready[price] == 0 || coin < price)
            break;
        ready[price]--;
        coin -= price;
    }
    free(place);
    return round;
}
