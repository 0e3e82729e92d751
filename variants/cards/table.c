#include "base/memory.h"
#include "problems/cards.h"
#include "variants/variant.h"

#define SOLUTION(name)                                                                             \
    int cards_##name(int coin, int cards[], size_t len);                                           \
    static int64_t name(Arg *args) {                                                               \
        return cards_##name((int)args[CARDS_COIN].scalar, args[CARDS_DECK].items,                  \
                            args[CARDS_DECK].length);                                              \
    }

SOLUTION(dfs)
SOLUTION(greedy_loops)
SOLUTION(greedy_set)
SOLUTION(pair_counts)
SOLUTION(read_floor)

static const Variant VARIANTS[] = {
    {"dfs",
     VARIANT_CORRECT,
     "2^n",
     {"tries every choice to keep or discard, by the literal rules",
      "카드를 가질지 버릴지 모든 경우를 규칙 그대로 탐색"},
     dfs},
    {"greedy_loops",
     VARIANT_CORRECT,
     "n^3",
     {"pays later, and finds the cheapest pair with a double loop",
      "동전은 카드를 낼 때 치르고, 가장 싼 짝을 이중 반복문으로 찾음"},
     greedy_loops},
    {"greedy_set",
     VARIANT_CORRECT,
     "n^2 log n",
     {"pays later, and finds the cheapest pair in two search trees",
      "동전은 카드를 낼 때 치르고, 가장 싼 짝을 균형 트리 두 개에서 찾음"},
     greedy_set},
    {"pair_counts",
     VARIANT_CORRECT,
     "n",
     {"counts the ready pairs that cost 0, 1 and 2 coins",
      "동전 0개, 1개, 2개로 낼 수 있는 짝의 개수만 셈"},
     pair_counts},
    {"read_floor",
     VARIANT_FLOOR,
     "n",
     {"only reads the input once; the yardstick for the others",
      "입력을 한 번 읽기만 함. 다른 풀이와 견주는 기준선"},
     read_floor},
};

const VariantTable cards_variants = {
    .rows = VARIANTS, .count = COUNT_OF(VARIANTS), .reference = "dfs", .oracle = "pair_counts"};
