// The screen of `ordo explain`.
#pragma once

#include "base/text.h"

static const Text LABEL_TIME = {"time", "시간"};
static const Text LABEL_MEMORY = {"memory", "메모리"};
static const Text LABEL_LIMIT = {"limit", "제한"};
static const Text LABEL_WHY = {"why", "원인"};

static const Text TIME_WORST_ON = {"{growth}, worst on {pattern} input",
                                   "{growth}, 최악의 입력은 {pattern}"};
static const Text TIME_USUALLY = {"{worst}; O({typical}) on {pattern} input",
                                  "{worst}, {pattern} 입력에서는 O({typical})"};
static const Text TIME_UNDECIDED = {"undecided; `ordo verify` shows what was measured",
                                    "판정 보류. 측정 내용은 `ordo verify`로 볼 수 있습니다"};
static const Text TIME_PARTLY_DECIDED = {"not fully decided: {finding}", "일부만 판정: {finding}"};
static const Text TIME_FROM_CLOCK = {
    "This rests on time alone, which cannot tell a logarithm from a cache; valgrind would count.",
    "실행 시간만으로 판정해 로그 항은 구별하지 못합니다. valgrind가 있으면 명령어 수로 판정합니다."};

static const Text SPACE_FIXED = {"O(1), but a fixed {bytes}", "O(1), 다만 고정 크기 {bytes} 사용"};

static const Text OUTLOOK_MET = {"{time} at {sizes}, within the {limit} allowed",
                                 "{sizes}에서 {time}, 제한 시간 {limit} 이내"};
static const Text OUTLOOK_CLOSE = {"{time} at {sizes}, too close to the {limit} allowed to call",
                                   "{sizes}에서 {time}, 제한 시간 {limit}에 아슬아슬함"};
static const Text OUTLOOK_MISSED = {"{time} at {sizes}, over the {limit} allowed",
                                    "{sizes}에서 {time}, 제한 시간 {limit} 초과"};
static const Text OUTLOOK_RAN_OUT = {"no answer at {sizes} within the {limit} allowed",
                                     "{sizes}에서 제한 시간 {limit} 초과"};
static const Text OUTLOOK_RAN_OUT_PROJECTED = {"{finding}; {time} at {sizes} (projected)",
                                               "{finding}, {sizes}에서는 {time}(추정)"};
static const Text OUTLOOK_RAN_OUT_THERE = {"{finding}; it would take {time} (projected)",
                                           "{finding}, 끝까지 실행하면 {time}(추정)"};
static const Text OUTLOOK_PROJECTED = {"{time} at {sizes} (projected), over the {limit} allowed",
                                       "{sizes}에서 {time}(추정), 제한 시간 {limit} 초과 예상"};
static const Text OUTLOOK_FAR_OVER = {"far over the {limit} allowed at {sizes} (projected)",
                                      "{sizes}에서 제한 시간 {limit} 크게 초과 예상(추정)"};
static const Text OUTLOOK_FROM_SIZE = {"{finding} from {axis} ≈ {size}",
                                       "{finding}({axis} ≈ {size}부터)"};
static const Text OUTLOOK_MISSED_ELSEWHERE = {
    "over the {limit} allowed on the slowest input that was found",
    "찾아낸 최악의 입력에서 제한 시간 {limit} 초과"};
static const Text OUTLOOK_STOPPED = {
    "stopped after {time} at {sizes}, so it may miss the {limit} allowed",
    "{sizes}에서 {time} 만에 측정 중단, 제한 시간 {limit} 통과 여부는 알 수 없음"};
static const Text OUTLOOK_UNMEASURED = {"not timed at {sizes}", "{sizes}에서는 측정하지 못함"};

static const Text OUTLOOK_ASSUMED = {
    "That holds only if the input is valid: some limits were assumed or unread. --given states them.",
    "가정했거나 읽지 못한 제한사항이 있어, 이 입력이 유효할 때만 해당합니다. --given으로 알려 주세요."};
static const Text OUTLOOK_NOISY = {
    "The machine was busy, so this time may be too long; try again when it is idle.",
    "측정 중 컴퓨터가 바빠 실제보다 느리게 나왔을 수 있습니다. 한가할 때 다시 재 보세요."};

static const Text WHY_UNKNOWN = {"its calls are too short to tell one line from another",
                                 "실행 시간이 너무 짧아 줄별 비중을 가릴 수 없습니다"};
