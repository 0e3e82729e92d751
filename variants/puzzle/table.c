#include "base/memory.h"
#include "problems/puzzle.h"
#include "variants/variant.h"

#define SOLUTION(name)                                                                             \
    int puzzle_##name(int diffs[], size_t len, int times[], size_t len2, long long limit);         \
    static int64_t name(Arg *args) {                                                               \
        return puzzle_##name(args[PUZZLE_DIFFS].items, args[PUZZLE_DIFFS].length,                  \
                             args[PUZZLE_TIMES].items, args[PUZZLE_TIMES].length,                  \
                             args[PUZZLE_LIMIT].scalar);                                           \
    }

SOLUTION(linear_scan)
SOLUTION(binary_search)
SOLUTION(binary_search_boxed)
SOLUTION(sort_suffix)
SOLUTION(histogram)
SOLUTION(tuned)
SOLUTION(read_floor)

static const Variant VARIANTS[] = {
    {"linear_scan",
     VARIANT_CORRECT,
     "n*d",
     {"tries level 1, 2, 3 and so on", "숙련도를 1부터 하나씩 올려 봄"},
     linear_scan},
    {"binary_search",
     VARIANT_CORRECT,
     "n log d",
     {"bisects the level", "숙련도를 이분 탐색"},
     binary_search},
    {"binary_search_boxed",
     VARIANT_CORRECT,
     "n log d",
     {"bisects the level, over a list of separately allocated records",
      "입력을 객체 리스트로 옮긴 뒤 숙련도를 이분 탐색"},
     binary_search_boxed},
    {"sort_suffix",
     VARIANT_CORRECT,
     "n log n",
     {"sorts by difficulty, then takes suffix sums",
      "난이도순으로 정렬한 뒤 뒤에서부터 누적 합을 구함"},
     sort_suffix},
    {"histogram",
     VARIANT_CORRECT,
     "n + d",
     {"sums the retry times per difficulty, then sweeps down",
      "난이도별로 재시도 시간을 합산한 뒤 높은 난이도부터 훑음"},
     histogram},
    {"tuned",
     VARIANT_CORRECT,
     "n",
     {"guesses the level from a sample, and settles it with vector passes",
      "표본으로 숙련도를 어림한 뒤 벡터 연산으로 정확한 값을 구함"},
     tuned},
    {"read_floor",
     VARIANT_FLOOR,
     "n",
     {"only reads the input once; the yardstick for the others",
      "입력을 한 번 읽기만 함. 다른 풀이와 견주는 기준선"},
     read_floor},
};

const VariantTable puzzle_variants = {.rows = VARIANTS,
                                      .count = COUNT_OF(VARIANTS),
                                      .reference = "linear_scan",
                                      .oracle = "histogram"};
