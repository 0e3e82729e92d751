#include "problems/statement/harmless.h"

#include "base/regex.h"

// clang-format off
#define HARMLESS \
    "(?i)^(?!.*(?:주어|입력|보장|경우만|항상|없습니다))" \
    ".*(?:return|리턴|반환|출력)»?(?:하는 값을 [가-힣 ]+?)? ?(?:해 ?주세요|하세요|합니다|해야 ?합니다|하면 됩니다|한다)\\.?$|" \
    "^(?!.*(?:만|[며고],?) ).*(?:있을|않을|같을|다를) 수도? 있(?:습니다|다)\\.?$|^예를 들[어면]|^예[):]|" \
    "^(?:주어진 조건 외 )?추가 제한 ?사항[은이]? 없|^대문자와 소문자를 구[분별]합니다\\.?$|^정확성 테스트 ?:|" \
    "^전체 배점의|^«?return»? ?(?:값|type|하는|할)(?!.*(?:이상|이하|미만|보장|항상|주어|넘|범위))|" \
    "^Note: This (?:question|problem) is the same as|^Answers .*within 10.* (?:will be|are) (?:accepted|considered)|" \
    "^Answers will be (?:accepted|considered)|^(?!.*\\b(?:only|not|but|at most|guaranteed|assume)\\b)[^,]* may (?:contain|have|be) [^,]*$"

// Which answers count, and how the game is played.
#define ABOUT_ANSWERS \
    "(?i)^(?!.*\\b(?:guarantee|exists?\\b))(?:(?:[^.]*\\. )?(?:If there are multiples? [\\w ]+, )?(?:you (?:may|can) )?return any\\b|" \
    "(?:you may )?assume [^.]*(?:play(?:s|ing)? optimally|an? (?:infinite|unlimited) (?:number|amount|supply))[^.]*\\.?$)"

#define RESTRICTING \
    "(?i)만[ 으이을]|뿐|항상|없|않|아[닌니]|제외|이상|이하|미만|초과|이내|사이의|[이가] 아|보다|이전|이후|보장|주어|서로|중복|정렬|적어도|반드시|최[대소] ?[\\d«]|" \
    "하나|한 ?[개번]|같|동일|유일|존재|가능한 [값수]|형태|형식|소수|이진|회문|트리|순열|제곱|배수|오름|내림|[<>≤≥≠~\"]|" \
    "\\b(?:only|always|never|not?|valid|guarantee\\w*|distinct|unique|sorted|exactly|least|most|all|every|each|tree|" \
    "connected|permutation|anagram|subsequence|prime|binary|between|same|different|one|must|will)\\b"

#define EXPLAINING \
    "(?i)(?:의미(?:합니다|한다|하며|하고)|뜻(?:합니다|한다|하며|하고)|나타(?:냅니다|낸다|내며|내고)|" \
    "(?:판단|계산|처리|간주|취급|표시|표현|구분)(?:합니다|한다|해야 ?합니다|되어 ?있습니다)|" \
    "(?:담겨|저장되어) ?있습니다|담습니다|[증감][가소]합니다)[.,]?$|" \
    "^«[^»]+» (?:뜻|의미)$|^(?:\\d|«?[A-Z]»?)(?: ?:)? [가-힣 ]*[가-힣](?<![다요])$|" \
    "^«[^»]+» (?:represents|denotes|indicates|means) "
// clang-format on

bool sentence_is_about_answers(const char *text) {
    return regex_find(ABOUT_ANSWERS, text, NULL);
}

bool sentence_is_harmless(const char *marked) {
    return regex_find(HARMLESS, marked, NULL) || sentence_is_about_answers(marked);
}

bool words_may_restrict(const char *marked) {
    return regex_find(RESTRICTING, marked, NULL);
}

bool clause_is_explanation(const char *marked) {
    return regex_find(EXPLAINING, marked, NULL) && !words_may_restrict(marked);
}
