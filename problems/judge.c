#include "problems/judge.h"

#include "base/buffer.h"
#include "base/message.h"
#include "base/regex.h"

#include <strings.h>

// docs/judges.md has the sources in full. All were read in December 2026.
const Judge JUDGES[JUDGE_COUNT] = {
    [JUDGE_NONE] = {.may_have_adversaries = true,
                    .basis = LIMIT_ASSUMED,
                    .surely_fails_seconds = DEFAULT_LIMIT_SECONDS},
    // Its statements give the accuracy tests 10 s, and the efficiency tests "a multiple" of a model
    // solution's time. The 30 ms is an estimate: in users' pasted results, that is about the
    // slowest efficiency test that passes beside one that runs out of time.
    [JUDGE_PROGRAMMERS] =
        {.id = "programmers",
         .title = MESSAGE("Programmers"),
         .link =
             "https?://(?:school\\.)?programmers\\.co\\.kr/learn/courses/\\d+/lessons/(\\d{1,9})",
         .origin = "Programmers lesson $1",
         .form = {"코딩 ?테스트 연습|정확성(?:: \\d| 테스트)|solution ?함수|입출력 예 (?:설명|#)"},
         .basis = LIMIT_UNPUBLISHED,
         .published_seconds = 10,
         .published_if = "정확성: ?\\d",
         .unpublished_if = "효율성(?:: ?\\d| *테스트)",
         .surely_passes_seconds = 0.03,
         .surely_fails_seconds = 10},
    // One limit holds for all tests together, say its staff (LeetCode-Feedback 4757 and 13801, of
    // 2021 and 2023), and a user puts it at 10 s for Python (8115, of 2022). The 0.2 s is an
    // estimate that leaves room for many large tests.
    [JUDGE_LEETCODE] =
        {.id = "leetcode",
         .title = MESSAGE("LeetCode"),
         .link = "https?://leetcode(?:\\.com|\\.cn|-cn\\.com)/problems/([a-z0-9-]{1,99})",
         .origin = "LeetCode $1",
         .form = {"Example 1:", "Constraints:"},
         .lists_all_rules = true,
         .basis = LIMIT_UNPUBLISHED,
         .surely_passes_seconds = 0.2,
         .surely_fails_seconds = 10},
    // The others print both limits on each problem's page, though BaekjoonHub leaves them out.
    // Their figures are estimates of the shortest and the longest limit that is usual there.
    [JUDGE_BAEKJOON] =
        {.id = "baekjoon",
         .title = MESSAGE("Baekjoon"),
         .link = "https?://(?:www\\.)?(?:acmicpc\\.net/problem|boj\\.kr)/(\\d{1,9})\\b",
         .origin = "Baekjoon $1",
         .form =
             {"맞[힌은] 사람|예제 입력 1|추가 시간 없음|# \\[(?:Bronze|Silver|Gold|Platinum|Diamond|Ruby) [IV]+\\]"},
         .gives_extra_time = true,
         .basis = LIMIT_ASSUMED,
         .surely_passes_seconds = 0.5,
         .surely_fails_seconds = 10},
    [JUDGE_ATCODER] = {.id = "atcoder",
                       .title = MESSAGE("AtCoder"),
                       .link = "https?://atcoder\\.jp/contests/[\\w-]{1,99}/tasks/(\\w{1,99})",
                       .origin = "AtCoder $1",
                       .form = {"Time Limit: [\\d.]+ sec / Memory Limit|実行時間制限"},
                       .basis = LIMIT_ASSUMED,
                       .surely_passes_seconds = 1,
                       .surely_fails_seconds = 10},
    [JUDGE_CODEFORCES] =
        {.id = "codeforces",
         .title = MESSAGE("Codeforces"),
         .link =
             "https?://(?:\\w+\\.)?codeforces\\.com/(?:problemset/problem|contest|gym)/(\\d{1,9})/(?:problem/)?([A-Z]\\d?)\\b",
         .origin = "Codeforces $1$2",
         .form = {"(?i)time limit per test"},
         .may_have_adversaries = true,
         .basis = LIMIT_ASSUMED,
         .surely_passes_seconds = 1,
         .surely_fails_seconds = 10},
};

bool judge_find(const char *name, JudgeId *judge, Error *error) {
    for (*judge = JUDGE_NONE + 1; *judge < JUDGE_COUNT; (*judge)++)
        if (strcasecmp(name, JUDGES[*judge].id) == 0)
            return true;
    Buffer known = {0};
    for (JudgeId other = JUDGE_NONE + 1; other < JUDGE_COUNT; other++)
        buffer_printf(&known, "%s%s", known.length > 0 ? ", " : "", JUDGES[other].id);
    error_set(error, ERROR_INPUT, "there is no judge \"%s\"; the judges are %s", name,
              buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool has_form(const Judge *judge, const char *text) {
    return regex_find(judge->form[0], text, NULL) &&
           (judge->form[1] == NULL || regex_find(judge->form[1], text, NULL));
}

Provenance judge_recognise(Arena *arena, const char *text) {
    Provenance found = {0};
    const char *first = NULL;
    for (JudgeId id = JUDGE_NONE + 1; id < JUDGE_COUNT; id++) {
        const Judge *judge = &JUDGES[id];
        Match link;
        if (regex_find(judge->link, text, &link) && (first == NULL || link.start[0] < first)) {
            first = link.start[0];
            const char *url = match_group(arena, &link, 0);
            found = (Provenance){id, url, regex_replace(arena, judge->link, judge->origin, url)};
        } else if (found.judge == JUDGE_NONE && has_form(judge, text)) {
            found.judge = id;
        }
    }
    return found;
}
