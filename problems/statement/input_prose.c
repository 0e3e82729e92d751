#include "problems/statement/input_prose.h"

#include "base/memory.h"
#include "base/regex.h"
#include "problems/statement/input_description.h"

#include <stdlib.h>

enum { MOST_LINES = 24, WIDEST_RECORD = 4 };

typedef struct {
    Arena *arena;
    Sketch told;
    size_t sentence;
    bool in_block;
} ProseReader;

#define COUNT                                                                                      \
    "(?<![\\w+*^-])((?:\\([-+*\\w ]+\\)|\\d*[A-Za-z]{1,2}\\d?(?:_\\w)?\\b|\\d++)(?: ?[-+*^] ?\\w+)*+)"
#define FROM "(?:(?:" COUNT "번째|다음) 줄 ?부터는?,? (?:총 |차례로 )?)"
#define TEST_CASE "테스트 ?(?:케이스|데이터)"
#define GIVES "주[어아]|입력[되된받]|입력한다|들어[온 ]|나온다|적혀|포함|이루어|구성|표시"

typedef enum { MARK_SPAN, MARK_COUNT, MARK_ONWARD, MARK_ONE } MarkKind;

// The words that say which lines; the earliest is taken, and of those the first.
static const struct {
    const char *pattern;
    MarkKind kind;
} MARKS[] = {
    {COUNT "번째 줄 ?부터 " COUNT " ?(?:번째 )?줄 ?까지(?: 총 \\S+ 줄에)?", MARK_SPAN},
    {FROM "?" COUNT "(?: ?개[의에]?)? ?(?:각 )?(?:줄|개 행)(?!으?로|이[며다고]| 중에서)",
     MARK_COUNT},
    {"(?i)(?:(?:each|the i-th|the \\w+) of )?(?:the )?(?:next |following |subsequent )()" COUNT
     " lines|"
     "(?:then|next),? ()" COUNT " lines",
     MARK_COUNT},
    {"()" COUNT " lines follow", MARK_COUNT},
    {"(?:" COUNT "번째|다음) 줄 ?부터", MARK_ONWARD},
    {"(?:(?<![\\w+-])(?![^가-힣]*[ij])" COUNT "번째|다음|마지막|이어지는) ?줄(?=[에은엔과 ,])",
     MARK_ONE},
    {"(?i)\\b(?:first(?: and only)?|second|third|fourth|fifth|next|last|final|only|single|following) line\\b(?: of (?:the |each )?(?:input|test ?(?:case)?))?",
     MARK_ONE},
};

typedef struct {
    const char *start; // NULL where there is none
    const char *end;
    const char *count;
} Mark;

static Mark find_mark(const ProseReader *reader, const char *text) {
    Arena *arena = reader->arena;
    Mark mark = {0};
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        Match match;
        if (!regex_find(MARKS[i].pattern, text, &match) ||
            (mark.start != NULL && match.start[0] >= mark.start))
            continue;
        mark =
            (Mark){match.start[0], match.end[0], MARKS[i].kind == MARK_ONE ? NULL : COUNT_UNKNOWN};
        const char *first = match_group(arena, &match, 1);
        const char *last = match_group(arena, &match, match.start[2] != NULL ? 2 : 4);
        if (MARKS[i].kind == MARK_COUNT)
            mark.count = sketch_stated_count(reader->arena, &reader->told, 1, last);
        else if (MARKS[i].kind == MARK_SPAN && regex_find("^\\d{1,3}$", first, NULL))
            mark.count =
                sketch_stated_count(reader->arena, &reader->told, strtol(first, NULL, 10), last);
    }
    return mark;
}

static ItemKind kind_of(const char *noun) {
    return regex_find(
               "(?:문자열|단어|이름|문장)[들이가은는와과 ]*$|(?:문자열|단어)[이가]|\\b(?:string|word)s?\\b",
               noun, NULL)
               ? ITEM_TEXT
           : regex_find("(?<![가-힣])문자[가 ]|\\b(?:character|letter)\\b", noun, NULL)
               ? ITEM_LETTER
           : regex_find("실수(?!들의)|\\breal\\b", noun, NULL)      ? ITEM_REAL
           : regex_find("(?:정수|자연수|integers?) ?$", noun, NULL) ? ITEM_INTEGER
                                                                    : ITEM_UNKNOWN;
}

static SketchField *add_field(ProseReader *reader, SketchLine *line, const char *name,
                              const char *noun) {
    if (name != NULL && count_is(sketch_stated_name(&reader->told, name), name))
        name = NULL;
    name =
        name != NULL && count_is(sketch_free_name(reader->arena, &reader->told, name, false), name)
            ? name
            : NULL;
    return sketch_add_field(reader->arena, line,
                            (SketchField){.name = name,
                                          .stated = name,
                                          .noun = noun,
                                          .kind = kind_of(noun),
                                          .sentence = reader->sentence});
}

// a_1, a_2, ..., a_n
#define RUN                                                                                                \
    "((?<![\\w\\\\])[A-Za-z]+)(?|_(\\w+)|\\[(\\d)\\]|(?<=[A-Za-z])(\\d))(?:,? ?\\1(?:\\d|" INPUT_SUBSCRIPT \
    "))*+ ?,? ?\\.\\.\\. ?,? ?(?i:\\1)(?|_\\{([^}]*)\\}|_?(\\w+)|\\[([^]]*)\\])"
#define KOREAN_NAME                                                                                \
    "(?<![*]|[*] )(" INPUT_NAME ")(" INPUT_SUBSCRIPT                                               \
    "?+)(?= ?(?:[,)]|(?:[이가와과을를로]|으로|및|그리고)(?![가-힣])|좌표|의 값|입력|$)| [A-Za-z가-힣]|\\.)(?! ?[x*] ?[A-Z]| ?(?:개|번|행|열|보다|이상|이하|까지|부터|크기|사이|[을를] (?:이루|구성)))"
#define ENGLISH_NAME                                                                                    \
    "(?<![\\w'-])((?:[b-zB-HJ-Z]|[aAI](?=[_,.]| and|$| [b-z]\\b| [—-])|[A-Z]{2})\\d?)(" INPUT_SUBSCRIPT \
    "?+)(?![\\w'-]| (?:[a-z-]+ )?(?:integers|numbers|characters|lines|letters))"

static const char *find_amount(const ProseReader *reader, const char *text, bool *is_letters) {
    Match match;
    if (!regex_find(
            "(?|(?:길이가? |of length )" COUNT
            "(?:인|의|\\b(?!보다|이[상하]))()|(?<!to |most |than |least |최[대소] )" COUNT
            "(?:개(?! 이[상하])| (?:[a-z-]+ ){0,2}(?:integers|numbers|strings|characters|letters)))",
            text, &match))
        return NULL;
    *is_letters = match.start[2] != NULL ||
                  regex_find("(?:공백|빈 ?칸) ?없이|붙어서|characters|letters", text, NULL);
    const char *count =
        sketch_stated_count(reader->arena, &reader->told, 1, match_group(reader->arena, &match, 1));
    return count_is(count, COUNT_UNKNOWN) ? NULL : count;
}

static void add_named(ProseReader *reader, SketchLine *line, const char *text) {
    Arena *arena = reader->arena;
    const bool is_korean = regex_find("[가-힣]", text, NULL);
    for (Match name, run; regex_find(is_korean ? KOREAN_NAME : ENGLISH_NAME, text, &name) &&
                          line->field_count < MAX_ARGS;) {
        const bool is_run = regex_find(RUN, text, &run) && run.start[0] <= name.start[0];
        const Match *found = is_run ? &run : &name;
        const char *noun = arena_substring(arena, text, (size_t)(found->start[0] - text));
        const char *base = match_group(arena, found, 1), *subscript = match_group(arena, found, 2);
        if (line->field_count > 0 &&
            regex_find("(?i)주어|입력[되된]|[—:]| - |\\b(?:the|where|denot|that|which|mean)", noun,
                       NULL))
            return;
        text = found->end[0];
        const bool is_indexed = !is_run && regex_find("^_[ijk]+$|^\\[|^_\\{", subscript, NULL);
        if (!is_run && !is_indexed)
            base = arena_printf(arena, "%s%s", base, regex_replace(arena, "_", "", subscript));
        if (count_is(sketch_stated_name(&reader->told, base), base) && !is_indexed && !is_run)
            continue;
        if (line->field_count > 0 && regex_find("^[ ,와과]*(?:and )?$", noun, NULL))
            noun = line->fields[line->field_count - 1].noun;
        SketchField *field = add_field(reader, line, base, noun);
        if (is_run)
            field->length = sketch_stated_count(
                reader->arena, &reader->told, *subscript != '0',
                regex_replace(arena, "^i(?=\\w)", "", match_group(arena, &run, 3)));
        else if (is_indexed &&
                 (line->count == NULL || regex_find("^_\\w\\w$|\\]\\[", subscript, NULL)))
            field->length = COUNT_UNKNOWN;
    }
}

// "나이와 이름" are two.
static void add_unnamed(ProseReader *reader, SketchLine *line, const char *text) {
    Match part;
    const char *nouns =
        regex_replace(reader->arena, "(?:주[어아][지진집져]|입력[되된]).*|^[^ ]*[ ,]", "", text);
    line->is_vague = true;
    while (line->field_count < MAX_ARGS &&
           regex_take("(.+?)(?:(?<!결)[와과] |, (?:그리고 )?| 그리고 | and |$)", &nouns, &part))
        add_field(reader, line, NULL, match_group(reader->arena, &part, 1));
    if (line->field_count == 0)
        add_field(reader, line, NULL, text);
}

static void take_amount(ProseReader *reader, SketchLine *line, const char *text) {
    bool is_letters = false;
    const char *amount = find_amount(reader, text, &is_letters);
    if (amount == NULL && line->is_vague && regex_find("두 (?:정점|노드)|쌍[이가]", text, NULL))
        amount = "2";
    const size_t number =
        amount != NULL && regex_find("^\\d+$", amount, NULL) ? strtoul(amount, NULL, 10) : 0;
    if (amount == NULL || number == 1 || (!line->is_vague && line->field_count > 1) ||
        (count_is(amount, line->count) && regex_find("하나씩|한 개씩", text, NULL)))
        return;
    const bool is_unnamed = line->is_vague;
    line->field_count = 1;
    line->is_vague = count_is(amount, line->count);
    line->fields->noun = text;
    if (is_letters) {
        line->fields->letters = amount;
        line->fields->kind = regex_find("숫자|정수|digit", text, NULL) ? ITEM_DIGITS : ITEM_TEXT;
    } else if (is_unnamed && number > 0 && number <= WIDEST_RECORD) {
        while (line->field_count < number)
            add_field(reader, line, NULL, text);
    } else if (line->fields->length == NULL || count_is(line->fields->length, COUNT_UNKNOWN)) {
        line->fields->length = amount;
    }
}

static void describe_line(ProseReader *reader, SketchLine *line, const char *text) {
    text = regex_replace(
        reader->arena,
        " ?\\((?=[^()]*(?:\\([^()]*\\)[^()]*)*?[<>=가-힣])(?:[^()]|\\([^()]*\\))*\\) ?|" INPUT_FORMULA,
        " ", text);
    text =
        regex_replace(reader->arena, " (?=(?:[이가와과]|으?로)(?![가-힣])|[,.])| (?= )", "", text);
    line->field_count = 0;
    line->fields = NULL;
    line->is_vague = false;
    add_named(reader, line, text);
    if (line->field_count == 0)
        add_unnamed(reader, line, text);
    take_amount(reader, line, text);
    // Values that no spaces set apart need a format.
    line->has_forms = regex_find(
        "[:,/-]['\"]?[을를] 사이에|(?:쉼표|콤마)(?:\\S*)로 구분|\\]과 같은 형태|separated by (?:a )?comma",
        text, NULL);
}

static void add_line(ProseReader *reader, const char *count, const char *text) {
    if (reader->told.count < MOST_LINES)
        describe_line(reader,
                      sketch_add_line(reader->arena, &reader->told,
                                      (SketchLine){.count = count, .in_block = reader->in_block}),
                      text);
}

// A later sentence may name what a line holds.
static bool elaborate(ProseReader *reader, const char *text) {
    SketchLine *last = &reader->told.lines[reader->told.count - 1];
    if (!last->is_vague || !regex_find(GIVES "|형태|contain|consist", text, NULL) ||
        regex_find("[이라]면 ", text, NULL))
        return false;
    SketchLine before = *last;
    describe_line(reader, last,
                  regex_replace(reader->arena, "^.*?(?:[은는]|번째 줄에는?) ", " ", text));
    if (!last->is_vague &&
        (last->fields->stated == NULL || last->field_count > 1 || last->fields->length != NULL))
        return true;
    *last = before;
    return false;
}

static void note_test_cases(ProseReader *reader, const char *text) {
    if (reader->in_block ||
        !regex_find("(?i)(?:각(?:각의)?|모든) " TEST_CASE "|^" TEST_CASE
                    "(?:는|의 1번째)|" TEST_CASE
                    "마다|each (?:test(?! \\w+ (?:of )?(?:multiple|several))|data ?set)",
                    text, NULL))
        return;
    Sketch *told = &reader->told;
    if (told->count > 1 && told->lines[told->count - 1].count != NULL &&
        told->lines[told->count - 1].is_vague)
        told->count--; // it only said that the cases follow
    if (told->count > 1)
        return;
    reader->in_block = true;
    SketchField *count = told->count > 0 ? told->lines->fields : NULL;
    if (count != NULL && count->name == NULL)
        count->name = count->stated = "T";
    told->blocks = count != NULL ? count->name : COUNT_UNWRITTEN;
}

static void read_sentence(ProseReader *reader, InputSentence *sentence) {
    Arena *arena = reader->arena;
    const char *text = sentence->text, *rest = "";
    Match match;
    // "The input is T test cases, and T is on the first line."
    if (reader->told.count == 0 &&
        regex_find("([A-Za-z]) ?[은는] (?:입력의 )?(?:맨 )?1번째 줄", text, &match)) {
        add_line(reader, NULL, arena_printf(arena, "개수 %c가", *match.start[1]));
        sentence->is_layout = true;
        return;
    }
    note_test_cases(reader, text);
    Mark mark = find_mark(reader, text);
    const bool is_first =
        reader->told.count == 0 ||
        (reader->in_block && !reader->told.lines[reader->told.count - 1].in_block);
    const bool is_heading = regex_find(
        "(?:multiple|several) test|표준 ?입력|standard input\\W*$|다음과 같|(?:개의? |\\d)(?:줄|행)(?:으?로|이[며다])|" TEST_CASE
        "(?:로|가 입력)|한 줄로 이루어져 있다|\\bfollows?\\b|없[다음]",
        text, NULL);
    if (mark.start == NULL && !is_heading &&
        regex_find(is_first ? GIVES "|contains|consists"
                            : "^(?:이어서|다음으로|그 ?다음|그리고|마지막으로).*주어(?!지지)",
                   text, NULL))
        mark = (Mark){text, text, NULL};
    sentence->is_layout = mark.start != NULL ||
                          (is_heading && !regex_find("없[다음]", text, NULL)) ||
                          (reader->told.count > 0 && elaborate(reader, text));
    while (mark.start != NULL) {
        Mark next = find_mark(reader, mark.end);
        rest = arena_printf(arena, "%s%.*s ", rest, (int)(mark.start - text), text);
        text = mark.end;
        const char *said = arena_substring(
            arena, text, next.start != NULL ? (size_t)(next.start - text) : strlen(text));
        // "The second line and the third" hold the same; other marks in a row are one.
        if (next.start != NULL && regex_find("^[과,] $", said, NULL))
            add_line(reader, mark.count, next.end);
        else if (next.start == NULL ||
                 !regex_find("^(?:에는?|은|부터)?[ ,]*(?:총 |걸쳐서? )?$", said, NULL))
            add_line(reader, mark.count, said);
        mark = find_mark(reader, mark.end); // its count may have just been named
    }
    sentence->text = arena_printf(arena, "%s%s", rest, text);
}

// A test case of one line is a repeated line. The last line may be fixed: "0 0".
static void finish(ProseReader *reader, const InputSentences *sentences) {
    Sketch *told = &reader->told;
    Match match;
    for (size_t i = 0; count_is(told->blocks, COUNT_UNWRITTEN) && i < sentences->count; i++) {
        const InputSentence *sentence = &sentences->items[i];
        if (!regex_find(
                "(?:마지막|끝|last line|ends|terminate)\\D*?(-?\\d+(?: -?\\d+)*)(?:이 (2))?",
                sentence->said.text, &match))
            continue;
        told->ending = match.start[2] != NULL ? "0 0" : match_group(reader->arena, &match, 1);
        told->count -= told->count > 1 && told->lines[told->count - 1].fields->sentence == i;
    }
    if (count_is(told->blocks, COUNT_UNWRITTEN) && told->ending == NULL)
        told->ending = "EOF";
    SketchLine *last = &told->lines[told->count - 1];
    if (last->in_block && (told->count == 1 || !last[-1].in_block) &&
        (last->count == NULL || count_is(last->count, COUNT_UNKNOWN) ||
         count_is(last->count, told->blocks))) {
        last->count = told->blocks;
        last->in_block = false;
    }
    told->blocks = last->in_block ? told->blocks : NULL;
}

Sketch input_prose_read(Arena *arena, InputSentences *sentences, const TextLines *description) {
    ProseReader reader = {.arena = arena};
    for (; reader.sentence < sentences->count; reader.sentence++)
        read_sentence(&reader, &sentences->items[reader.sentence]);
    if (reader.told.count == 0)
        return (Sketch){0};
    finish(&reader, sentences);
    input_find_widths(arena, &reader.told, description);
    input_find_forms(arena, &reader.told, sentences, description);
    return reader.told;
}
