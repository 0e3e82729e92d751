// Idea:   pay later. Keep the starting hand and the drawn cards in two balanced search trees. Each
//         round plays the cheapest pair: walk one tree, and look each partner up in the other.
// Time:   O(n^2 log n): an O(n log n) search in each of n/3 rounds
// Memory: O(n)
#include <bsd/sys/tree.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct Node {
    RB_ENTRY(Node) links;
    int card;
} Node;

static int compare(const Node *left, const Node *right) {
    return left->card - right->card;
}

typedef RB_HEAD(Set, Node) Set;
RB_GENERATE_INTERNAL(Set, Node, links, compare, __attribute__((unused)) static)

static void insert(Set *set, Node *node, int card) {
    node->card = card;
    RB_INSERT(Set, set, node);
}

// Removes a card from each set, if two of them make `sum`. The sets may be the same one: the sum is
// odd, so no card is its own partner.
static bool play_pair(Set *walked, Set *searched, int sum) {
    Node *node;
    RB_FOREACH(node, Set, walked) {
        Node wanted = {.card = sum - node->card};
        Node *partner = RB_FIND(Set, searched, &wanted);
        if (partner != NULL) {
            RB_REMOVE(Set, walked, node);
            RB_REMOVE(Set, searched, partner);
            return true;
        }
    }
    return false;
}

int solution(int coin, int cards[], size_t len) {
    int sum = (int)len + 1;
    Node *nodes = malloc(len * sizeof(Node));
    Set hand = RB_INITIALIZER(&hand);
    Set drawn = RB_INITIALIZER(&drawn);
    for (size_t i = 0; i < len / 3; i++)
        insert(&hand, &nodes[i], cards[i]);

    int round = 1;
    for (size_t next = len / 3; next < len; next += 2, round++) {
        insert(&drawn, &nodes[next], cards[next]);
        insert(&drawn, &nodes[next + 1], cards[next + 1]);
        if (play_pair(&hand, &hand, sum))
            continue;
        if (coin >= 1 && play_pair(&hand, &drawn, sum))
            coin -= 1;
        else if (coin >= 2 && play_pair(&drawn, &drawn, sum))
            coin -= 2;
        else
            break;
    }
    free(nodes);
    return round;
}
