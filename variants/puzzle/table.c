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
SOLUTION(mistakes_sum_32_bit)
SOLUTION(mistakes_previous_once)
SOLUTION(mistakes_answers_zero)
SOLUTION(mistakes_strict_limit)
SOLUTION(mistakes_ceiling_at_limit)
SOLUTION(mistakes_ceiling_too_low)
SOLUTION(mistakes_endless_at_one)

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
    {"mistakes/sum_32_bit",
     VARIANT_MISTAKE,
     NULL,
     {"keeps the total in 32 bits", "총 소요 시간을 32비트 정수에 더함"},
     mistakes_sum_32_bit},
    {"mistakes/previous_once",
     VARIANT_MISTAKE,
     NULL,
     {"adds the previous puzzle's time once, not once per failure",
      "이전 퍼즐의 시간을 틀릴 때마다가 아니라 한 번만 더함"},
     mistakes_previous_once},
    {"mistakes/answers_zero",
     VARIANT_MISTAKE,
     NULL,
     {"searches from level 0, and may answer 0", "숙련도를 0부터 탐색해 0을 답으로 냄"},
     mistakes_answers_zero},
    {"mistakes/strict_limit",
     VARIANT_MISTAKE,
     NULL,
     {"tests < where the limit allows ≤", "제한 시간과 비교할 때 ≤ 대신 <를 씀"},
     mistakes_strict_limit},
    {"mistakes/ceiling_at_limit",
     VARIANT_MISTAKE,
     NULL,
     {"searches no higher than the time limit", "제한 시간을 탐색 상한으로 삼음"},
     mistakes_ceiling_at_limit},
    {"mistakes/ceiling_too_low",
     VARIANT_MISTAKE,
     NULL,
     {"searches up to 99,999, one short of the highest difficulty",
      "탐색 상한이 최대 난이도보다 1 작은 99,999임"},
     mistakes_ceiling_too_low},
    {"mistakes/endless_at_one",
     VARIANT_MISTAKE,
     NULL,
     {"never ends when the answer is 1", "정답이 1이면 반복문이 끝나지 않음"},
     mistakes_endless_at_one},
};

const VariantTable puzzle_variants = {.rows = VARIANTS,
                                      .count = COUNT_OF(VARIANTS),
                                      .reference = "linear_scan",
                                      .oracle = "binary_search",
                                      .witness = "histogram"};
