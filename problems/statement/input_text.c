#include "problems/statement/input_text.h"

#include "base/memory.h"
#include "base/regex.h"

#include <string.h>

enum { MAX_SENTENCE_BYTES = 1500 };

#define HEADING(words) "(?m)(^[#* ]*|<h\\d>\\s*)(?:" words ")(?= *(?:Copy|<|\\*|$))"

static const char *const PAGE[][2] = {
    {"<mjx-math\\b(?:[^<\\n]++|<(?!/mjx-assistive-mml>))*+</mjx-assistive-mml>|</?mjx-container\\b[^>]*>",
     ""},
    {"<sub>\\s*((?:[^<]|</?(?:em|i|var)>){1,40}?) *</sub>", "_{$1}"},
    {"\\\\[,;!] ?(?=\\d{3})", ","},
    {"(?m)^Copy$", ""},
    {HEADING("入力例 ?(\\d*)"), "$1Sample Input $2"},
    {HEADING("出力例 ?(\\d*)"), "$1Sample Output $2"},
    {HEADING("制約"), "$1Constraints"},
    {HEADING("入力"), "$1Input"},
    {HEADING("出力"), "$1Output"},
    {HEADING("Problem Statement|問題文"), "$1Problem"},
};

// From the first sample on. What explains one is no part of its output.
static const char *const SAMPLES[][2] = {
    {"(?mi)(^[#* ]*|<div class=\"title\">)(input|output)(?: ?copy)?(?=[ :*]*(?:$|<))",
     "$1Sample $2"},
    {"</pre>", "</pre><h6>Notes</h6>"},
    {"(?m)^(```\\w*\\n(?:(?!```).*\\n)*+)```$", "$1Notes"},
};

Passage input_page(Arena *arena, Passage page) {
    if (strlen(page.text) > STATEMENT_MAX_BYTES)
        return page;
    for (size_t i = 0; i < COUNT_OF(PAGE); i++)
        page.text = regex_replace(arena, PAGE[i][0], PAGE[i][1], page.text);
    Match first;
    if (!regex_find("(?m)(?:^[#* ]*|>)(?:Examples?|Sample Input 1)(?= *(?:Copy|<|\\*|$))",
                    page.text, &first))
        return page;
    const char *samples = first.end[0];
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++)
        samples = regex_replace(arena, SAMPLES[i][0], SAMPLES[i][1], samples);
    // AtCoder sets nothing between the two, but has no sentences in its samples.
    if (regex_find("from Standard Input|標準入力", page.text, NULL))
        samples = regex_replace(arena, "(?m)^(?:(?:[^\\s<]+ ){3,}\\S+[.:]|[^<\\n]*。)$", "Notes",
                                samples);
    page.text = arena_printf(arena, "%.*s%s", (int)(first.end[0] - page.text), page.text, samples);
    return page;
}

bool input_has_section(const Statement *statement) {
    return statement->constraints.count > 0 &&
           regex_find("(?mi)(?:^[#* ]*|>\\s*)(?:입력|input)(?: ?형식| format)?[ *:]*(?:<|$)",
                      statement->text, NULL);
}

static const char *const SIGNS[][2] = {
    {"\\\\(?:left|right|math\\w+|text\\w*|rm|it|displaystyle)\\b ?|\\\\(?= )", ""},
    {"\\\\[lcv]?dots[bc]?|[…‥⋯・･]+|\\.{2,}|(?:· ?){3}", "..."},
    {"[≤≦⩽]|\\\\le(?:q+|qslant)?(?![a-z])", "<="},
    {"[≥≧⩾]|\\\\ge(?:q+|qslant)?(?![a-z])", ">="},
    {"≠|\\\\neq?(?![a-z])", "!="},
    {"\\\\lt(?![a-z])", "<"},
    {"\\\\gt(?![a-z])", ">"},
    {"[×·⋅]|(?<=\\d) ?x ?(?=10\\^)|\\\\times", "*"},
    {"\\\\[lr]?vert\\b ?", "|"},
    {"\\\\(?=min|max|sum|[{}])", ""},
    {"(?<=\\d)(?:,? )(?=000\\b)|(?<=\\b\\d|\\b\\d\\d|\\d{3}) (?=\\d{3}\\b(?! ?[<개]))", ","},
    {"\\^\\{([^{}]*)\\}", "^($1)"},
    {"\\\\[dt]?frac\\{([^{}]*)\\}\\{([^{}]*)\\}", "($1)/($2)"},
    {" {2,}", " "},
};

const char *input_plain(Arena *arena, const char *text) {
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        text = regex_replace(arena, SIGNS[i][0], SIGNS[i][1], text);
    return text;
}

#define COUNTED                                                                                    \
    "(?= ?(?:개|줄|행|(?:양의 |음이 아닌 )?(?:정수|자연수|실수|수[가는 ]|숫자|단어|문자열)))"
#define NUMERAL(words, ordinals, english, number)                                                  \
    {"(?<![가-힣])(?:" ordinals ") ?(?:번 ?째|째)? ?(?=줄|행|라인)", number "번째 "},              \
        {"(?<![가-힣])(?:" words ")" COUNTED " ?개?(?:의)? ?", number "개 "}, {                    \
        "(?i)\\b" english "(?= (?:[a-z-]+ )?(?:integers|numbers|lines|strings))", number           \
    }

static const char *const WORDS[][2] = {
    {"(?:_\\{|\\G(?!^))[^{} ,]*\\K[ ,]+(?=[^{}]*\\})", ""},
    {"_\\{(\\w+)\\}", "_$1"},
    {"(?<![\\w^_])\\{([^{}]*_[^{}]*)\\}", "$1"},
    {"(?<![가-힣])첫 ?(?:번 ?째|째)? ?(?=줄|행|라인)", "1번째 "},
    NUMERAL("두", "둘|두(?= ?번)", "two", "2"),
    NUMERAL("세", "셋|세(?= ?번)", "three", "3"),
    NUMERAL("네", "넷|네(?= ?번)", "four", "4"),
    NUMERAL("다섯", "다섯(?= ?[번째])", "five", "5"),
    NUMERAL("여섯", "여섯(?= ?[번째])", "six", "6"),
    NUMERAL("일곱", "일곱(?= ?[번째])", "seven", "7"),
    NUMERAL("여덟", "여덟(?= ?[번째])", "eight", "8"),
    NUMERAL("아홉", "아홉(?= ?[번째])", "nine", "9"),
    NUMERAL("열(?= )", "열(?= ?[번째])", "ten", "10"),
    {"(?<=[\\w)]) ?(?:번 ?)?째 ?(?:줄|라인)|(?<=\\d)번째 행(?!의)", "번째 줄"},
    {"([을를이]) 초과하지|([을를이]) ?넘지 ?(?=않)", "을 넘지 "},
    {"넘지 +", "넘지 "},
    {"(?<=\\w) (?=보다|이상|이하|미만|개)", ""},
    {"자연수 (?:또는|혹은|이거나) 0|0 (?:또는|혹은) (?:자연수|양의 정수)|음 아닌",
     "음이 아닌 정수"},
    {"(?:doesn't|do not|not) exceed(?:s|ing)?|no more than|not greater than", "at most"},
    {"(?:알파벳 |[대소]문자 )*\\b(\\w)[와과] (\\w)(?:으?로만|만으로) (?=이루|구성)",
     "'$1', '$2'로만 "},
    {"알파벳(?= (?:A~Z |a~z ))", ""},
    {"\\b([a-z])i\\b(?!')", "$1_i"}, // a paste loses subscripts
    // Letters that stood in code spans: "consisting of o and x".
    {"(?:\\b(?:consist\\w* (?:only )?of|is(?: either)?) (?=\\S(?:, \\S)*,? (?:and|or) \\S(?:[.,]|$))|"
     "\\G(?!^),? (?:and |or )?)\\K([^\\s\\d'\"])(?=[ ,.]|$)",
     "'$1'"},
    // A comma between two formulas.
    {"(" INPUT_SIGN
     " ?(?:[^,<>=가-힣()]|,\\d{3}(?!\\d)|\\((?:[^()]|\\([^()]*\\))*\\))++), ?(?=[-\\d|][^<>=가-힣()]*[<>]|\\w+ ?(?:!=|=))",
     "$1; "},
    {"(" INPUT_SIGN " ?(?:[\\d^* ]|,\\d{3}(?!\\d))++), ?(?=[A-Za-z][^<>=가-힣()]*[<>])", "$1; "},
    {"(?<=\\d) (?=\\d+ ?<)", "; "},
};

InputSentence input_sentence(Arena *arena, TextLine said) {
    const char *text = strlen(said.text) > MAX_SENTENCE_BYTES ? "?" : input_plain(arena, said.text);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        text = regex_replace(arena, WORDS[i][0], WORDS[i][1], text);
    return (InputSentence){.said = said, .text = text};
}

#define FULL_STOP "(?<=[다요])\\.|(?<![.\\d]|i\\.e|e\\.g)\\.(?= (?![,.]))|(?<=\\d)\\.(?= [^,.])|。"

InputSentences input_sentences(Arena *arena, const TextLines *lines) {
    InputSentences sentences = {0};
    for (size_t i = 0; i < lines->count; i++) {
        TextLine said = lines->items[i];
        for (const char *at = said.text; *(at += strspn(at, " ")) != '\0';) {
            Match stop;
            const char *end = regex_find(FULL_STOP, at, &stop) ? stop.end[0] : at + strlen(at);
            said.text = arena_substring(arena, at, (size_t)(end - at));
            *ARENA_PUSH(arena, sentences.items, sentences.count) = input_sentence(arena, said);
            at = end;
        }
    }
    return sentences;
}
