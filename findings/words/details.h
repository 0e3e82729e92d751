// A run stores the cause of a crash or hazard in English. These rewrite ordo's own part of it, in
// order: a regular expression, and its Korean. What a runtime or a library said stays as it is.
#pragma once

#include "base/text.h"

static const Text DETAIL_PHRASES[] = {
    {"\\(segmentation fault\\)", "(잘못된 메모리 접근)"},
    {"SIGABRT \\(aborted\\)", "SIGABRT (비정상 종료)"},
    {"\\(arithmetic error, such as a division by zero\\)", "(0으로 나누기 등 산술 오류)"},
    {"\\(killed, perhaps for lack of memory\\)", "(강제 종료, 메모리 부족일 수 있음)"},
    {"\\(wrote a file past the size limit\\)", "(파일 크기 제한 초과)"},
    {"stack overflow, past (\\d+) MiB", "스택 오버플로, $1 MiB 초과"},
    {"exited with status (\\S+) instead of returning", "답을 반환하지 않고 종료함, 종료 코드 $1"},
    {"exited with status (\\d+), which a judge calls a runtime error",
     "종료 코드가 0이 아님($1), 채점에서는 런타임 에러"},
    {"printed more than the output limit of (\\d+) MiB", "출력 초과(제한 $1 MiB)"},
    {"wrote to descriptor (\\d+), which is ordo's", "ordo가 쓰는 $1번 파일 디스크립터에 출력함"},
    {"never finished loading", "파일을 불러오는 단계가 끝나지 않음"},
    {"^answered (.*) where (.*) is right$", "기댓값 $2, 실행 결과 $1"},
    {"^gave an answer of the wrong type", "반환 타입이 다름"},
    {"an answer of more than (\\d+) MiB", "$1 MiB가 넘는 답"},
    {"a number of more than 64 bits", "64비트를 넘는 수"},
    {"NaN or infinity", "NaN 또는 무한대"},

    {"\\breads (outside (?:a block on the heap|a local array|a global array|any object)|past the end of a vector|a block that was freed|a local variable that is gone|at an address that is not mapped)",
     "$1 읽기"},
    {"\\bwrites (outside (?:a block on the heap|a local array|a global array|any object)|past the end of a vector|a block that was freed|a local variable that is gone|at an address that is not mapped)",
     "$1 쓰기"},
    {"outside a block on the heap", "동적 할당한 메모리의 범위 밖"},
    {"outside a local array", "지역 배열의 범위 밖"},
    {"outside a global array", "전역 배열의 범위 밖"},
    {"outside any object", "할당되지 않은 메모리"},
    {"past the end of a vector", "vector의 범위 밖"},
    {"a block that was freed", "이미 해제한 메모리"},
    {"a local variable that is gone", "수명이 끝난 지역 변수"},
    {"at an address that is not mapped", "잘못된 주소"},
    {"frees what is not, or no longer, a block", "할당하지 않았거나 이미 해제한 메모리를 해제"},
    {"copies between overlapping ranges", "겹치는 구간끼리 복사"},
    {"index (-?\\d+) is out of bounds for size (\\d+)", "인덱스 범위 초과(인덱스 $1, 크기 $2)"},
    {"index (-?\\d+) out of bounds for type (\\S.*)", "인덱스 범위 초과(인덱스 $1, 타입 $2)"},
    {"signed integer overflow: (.*) cannot be represented in type '(.*)'", "$2 오버플로: $1"},
    {"the library needs (.*)", "라이브러리의 사용 조건 위반: $1"},
    {"(\\w+) is used before it is set", "초기화하지 않은 변수 $1 사용"},
    {"uses a local variable of the function on line (\\d+) that was never set",
     "$1행 함수의 초기화하지 않은 지역 변수 사용"},
    {"uses memory from line (\\d+) that was never set",
     "$1행에서 할당하고 초기화하지 않은 메모리 사용"},
};
