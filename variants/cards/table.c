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
SOLUTION(mistakes_past_deck_end)
SOLUTION(mistakes_stops_without_hand)
SOLUTION(mistakes_buys_at_draw)
SOLUTION(mistakes_dear_pair_first)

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
    {"mistakes/past_deck_end",
     VARIANT_MISTAKE,
     NULL,
     {"plays on after the deck is empty", "카드 뭉치가 바닥난 뒤에도 계속 진행함"},
     mistakes_past_deck_end},
    {"mistakes/stops_without_hand",
     VARIANT_MISTAKE,
     NULL,
     {"stops once the starting hand is used up", "처음 받은 카드를 다 쓰면 게임을 끝냄"},
     mistakes_stops_without_hand},
    {"mistakes/buys_at_draw",
     VARIANT_MISTAKE,
     NULL,
     {"buys a card when it is drawn, if it completes a pair then",
      "카드를 뽑은 순간 짝이 맞을 때만 사고 나머지는 버림"},
     mistakes_buys_at_draw},
    {"mistakes/dear_pair_first",
     VARIANT_MISTAKE,
     NULL,
     {"takes a pair for two coins before a pair for one",
      "동전 1개짜리 짝보다 2개짜리 짝을 먼저 냄"},
     mistakes_dear_pair_first},
};

const VariantTable cards_variants = {.rows = VARIANTS,
                                     .count = COUNT_OF(VARIANTS),
                                     .reference = "dfs",
                                     .oracle = "pair_counts",
                                     .witness = "greedy_set"};
