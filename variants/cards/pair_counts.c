// Idea:   pay later, and never search: only count the pairs that are ready. Free pairs go first.
//         Each later round costs a coin, and a second one if no cheap pair (one card from the
//         starting hand) is left. So the dear pairs played so far are the worst shortage of cheap
//         ones so far.
// Time:   O(n)
// Memory: O(n)
#include <stdlib.h>

// What a card means to its partner when that arrives. Bits, so that counting needs no branch.
enum { MAKES_CHEAP_PAIR = 1, MAKES_PAIR = 2 };

int solution(int coin, int cards[], size_t len) {
    unsigned char *seen = calloc(len + 1, 1);
    const unsigned char *partner_of = seen + len + 1; // takes -card
    int free_pairs = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < len / 3; i++) {
        int card = cards[i];
        free_pairs += partner_of[-card] & MAKES_CHEAP_PAIR;
        seen[card] = MAKES_PAIR | MAKES_CHEAP_PAIR;
    }

    int pairs = free_pairs;       // that have come, played or not
    int cheap_pairs = free_pairs; // those of them that cost one coin or none
    int dear_pairs_played = 0;
    int round = 1;
    for (size_t next = len / 3; next < len; next += 2, round++) {
        int first = cards[next];
        int second = cards[next + 1];
        int first_makes = partner_of[-first];
        seen[first] = MAKES_PAIR;
        int second_makes = partner_of[-second];
        seen[second] = MAKES_PAIR;
        pairs += first_makes / MAKES_PAIR + second_makes / MAKES_PAIR;
        cheap_pairs += (first_makes & MAKES_CHEAP_PAIR) + (second_makes & MAKES_CHEAP_PAIR);

        int shortage = round - cheap_pairs;
        dear_pairs_played = shortage > dear_pairs_played ? shortage : dear_pairs_played;
        if (round > pairs || round - free_pairs + dear_pairs_played > coin)
            break;
    }
    free(seen);
    return round;
}
