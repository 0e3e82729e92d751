#include "base/memory.h"
#include "problems/crane.h"
#include "variants/variant.h"

#define SOLUTION(name)                                                                             \
    int crane_##name(int **board, size_t rows, size_t cols, int moves[], size_t len);              \
    static int64_t name(Arg *args) {                                                               \
        return crane_##name(args[CRANE_BOARD].row, args[CRANE_BOARD].rows,                         \
                            args[CRANE_BOARD].length, args[CRANE_MOVES].items,                     \
                            args[CRANE_MOVES].length);                                             \
    }

SOLUTION(column_scan)
SOLUTION(top_index)
SOLUTION(column_stacks)
SOLUTION(tuned)
SOLUTION(read_floor)
SOLUTION(mistakes_top_starts_at_zero)
SOLUTION(mistakes_no_uncovering)

static const Variant VARIANTS[] = {
    {"column_scan",
     VARIANT_CORRECT,
     "n*m",
     {"each move walks down its column to the first doll",
      "뽑을 때마다 열을 위에서부터 훑어 첫 인형을 찾음"},
     column_scan},
    {"top_index",
     VARIANT_CORRECT,
     "n^2 + m",
     {"finds every column's top first; a move is one look-up",
      "열마다 맨 위 인형의 위치를 미리 구해 두고 바로 꺼냄"},
     top_index},
    {"column_stacks",
     VARIANT_CORRECT,
     "n^2 + m",
     {"copies the board into a stack per column", "격자를 열별 스택으로 옮겨 놓고 하나씩 꺼냄"},
     column_stacks},
    {"tuned",
     VARIANT_CORRECT,
     "n log n + m",
     {"finds tops by binary search, and lifts dolls without branches",
      "맨 위 인형을 이분 탐색으로 찾고 분기 없이 꺼냄"},
     tuned},
    {"read_floor",
     VARIANT_FLOOR,
     "n^2 + m",
     {"only reads the input once; the yardstick for the others",
      "입력을 한 번 읽기만 함. 다른 풀이와 견주는 기준선"},
     read_floor},
    {"mistakes/top_starts_at_zero",
     VARIANT_MISTAKE,
     NULL,
     {"an empty column's top stays at row 0, so it looks full",
      "빈 열의 맨 위 위치가 0으로 남아 가득 찬 열처럼 보임"},
     mistakes_top_starts_at_zero},
    {"mistakes/no_uncovering",
     VARIANT_MISTAKE,
     NULL,
     {"a removal does not uncover the doll below it",
      "인형이 사라진 뒤 그 아래 인형을 다시 보지 않음"},
     mistakes_no_uncovering},
};

const VariantTable crane_variants = {.rows = VARIANTS,
                                     .count = COUNT_OF(VARIANTS),
                                     .reference = "column_scan",
                                     .oracle = "top_index",
                                     .witness = "column_scan"};
