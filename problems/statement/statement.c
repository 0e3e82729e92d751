#include "problems/statement/statement.h"

#include "base/memory.h"
#include "base/regex.h"
#include "base/units.h"

#include <math.h>
#include <string.h>

typedef enum {
    SECTION_DESCRIPTION,
    SECTION_CONSTRAINTS,
    SECTION_ACCURACY, // smaller bounds, which hold for only some of the judge's tests
    SECTION_EXAMPLES,
    SECTION_SAMPLES,
    SECTION_OTHER,
    SECTION_END,
} Section;

#define HEADING(words) "(?i)^[[<*]* ?(?:" words ") ?[]>*]* ?:?$"
#define TESTS " ?테스트(?: ?케이스)?(?:의| ?에서)? ?(?:제한 ?(?:사항|조건))?"

static const struct {
    const char *pattern;
    Section section;
} HEADINGS[] = {
    {HEADING(
         "(?:공통 )?제[한약] ?(?:사항|조건)?|입력(?: ?형식| ?조건)?|매개 ?변수 설명|constraints?|input(?: format)?|limits|효율성" TESTS),
     SECTION_CONSTRAINTS},
    {HEADING("정확[성도]" TESTS), SECTION_ACCURACY},
    {HEADING(
         "(?:예제 ?[입출]력|[입출]력 ?예[제시]|sample (?:in|out)put) ?#?\\d*(?: ?복사)?|[입출]력 ?#\\d+"),
     SECTION_SAMPLES},
    {HEADING("입출력 ?예[제시]?|예[제시](?: ?입출력)?|examples? ?\\d*"), SECTION_EXAMPLES},
    {HEADING("문제(?: ?설명)?|description|problem|(?:유의|참고|주의) ?사항|조건|notes?"),
     SECTION_DESCRIPTION},
    {HEADING(
         "(?:입출력 ?)?예[제시]?(?:에 대한)? ?(?:설명|#\\d+).{0,5}|출력(?: ?형식)?|output(?: format)?|힌트|hints? ?\\d*|"
         "출처.*|follow.?up.*|테스트 케이스 구성 안내|제한 ?시간 안내|성능 요약|알고리즘 분류"),
     SECTION_OTHER},
    {HEADING("solutions?|풀이"), SECTION_END},
};

// Reading a sentence costs far more than finding it.
enum { MAX_PROSE_BYTES = 32 << 10 };
enum { MAX_TITLE_BYTES = 200 };

typedef struct {
    Arena *arena;
    Statement *statement;
    Section section;
    int accuracy_depth; // of a list item that announced the accuracy tests; else -1

    Buffer samples;
    size_t sample_lines; // in it
    bool is_in_fence;
} Sections;

// "[level 2] Title - 42584" and "[1. Title](link)" are both "Title".
static void set_title(Arena *arena, const char *text, Statement *statement) {
    text = regex_replace(arena, "^\\[(.*)\\]\\(http.*\\)$", "$1", text);
    text = regex_replace(
        arena,
        "(?i)^\\[(?:level|lv|unrated|bronze|silver|gold|platinum|diamond|ruby)[^]]*\\] |^\\d+\\. | - \\d+$|\\p{Cc}",
        "", text);
    if (statement->title == NULL && *text != '\0' && strlen(text) <= MAX_TITLE_BYTES)
        statement->title = text;
}

static void enter(Sections *parts, Section section) {
    parts->statement->is_whole |=
        section == SECTION_CONSTRAINTS || section == SECTION_EXAMPLES || section == SECTION_SAMPLES;
    parts->section = section;
    parts->is_in_fence &= section != SECTION_SAMPLES;
    parts->accuracy_depth = -1;
}

// On the line that it has in the file.
static void add_sample_line(Sections *parts, size_t number, const char *text) {
    for (; parts->sample_lines + 1 < number; parts->sample_lines++)
        buffer_add_char(&parts->samples, '\n');
    buffer_printf(&parts->samples, "%s\n", text);
    parts->sample_lines++;
}

static bool take_heading(Sections *parts, const TextLine *line, const char *plain) {
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        if (!regex_find(HEADINGS[i].pattern, plain, NULL))
            continue;
        if (HEADINGS[i].section == SECTION_SAMPLES)
            add_sample_line(parts, line->number,
                            regex_find("(?i)입력|input", plain, NULL) ? "Sample Input"
                                                                      : "Sample Output");
        // A page may put the solution above the statement.
        const bool is_early = HEADINGS[i].section == SECTION_END && !parts->statement->is_whole;
        enter(parts, is_early ? SECTION_OTHER : HEADINGS[i].section);
        parts->accuracy_depth = line->depth > 0 && line->heading == 0 ? line->depth : -1;
        return true;
    }

    if (line->heading == 0 &&
        (parts->section == SECTION_SAMPLES || !regex_find("^#+ +\\S", line->text, NULL)))
        return false;
    if (line->heading == 1 || strncmp(line->text, "# ", 2) == 0)
        set_title(parts->arena, plain, parts->statement);
    // What stands under a heading that we do not know may still constrain the input.
    if (parts->section != SECTION_CONSTRAINTS || line->heading > 0 || line->text[1] == '#')
        enter(parts, SECTION_DESCRIPTION);
    return true;
}

// A sample in a block of code ends with it: what follows is a note.
static void take_sample_line(Sections *parts, const TextLine *line) {
    const bool is_fence = strncmp(line->text, "```", 3) == 0;
    if (!is_fence)
        add_sample_line(parts, line->number, line->text);
    if (line->ends_pre || (is_fence && parts->is_in_fence))
        enter(parts, SECTION_OTHER);
    parts->is_in_fence ^= is_fence;
}

static void add_line(Sections *parts, TextLine line, const char *plain) {
    Statement *statement = parts->statement;
    if (parts->section == SECTION_ACCURACY && line.depth <= parts->accuracy_depth)
        enter(parts, SECTION_CONSTRAINTS);
    TextLines *lines =
        parts->section == SECTION_CONSTRAINTS ? &statement->constraints : &statement->description;
    if (parts->section == SECTION_SAMPLES)
        take_sample_line(parts, &line);
    if (parts->section <= SECTION_CONSTRAINTS && plain[strspn(plain, "-=_* ")] != '\0') {
        line.text = plain;
        *ARENA_PUSH(parts->arena, lines->items, lines->count) = line;
    }
}

static void find_acceptance(const char *text, Statement *statement) {
    Match match;
    if (regex_find(
            "(?i)\\b(?:return|answer|output)[^.]{0,80} in any order|순서는 (?:상관|관계) ?없이 (?:return|반환)"
            "|\\border of (?:the )?(?:returned|output|answer|result)[^.]{0,60} (?:does not|doesn.t) matter",
            text, NULL))
        statement->accept.kind = ACCEPT_UNORDERED;
    if (regex_find("within 10\\^?\\(?-(\\d)\\b", text, &match))
        statement->accept =
            (Accept){.kind = ACCEPT_TOLERANCE, .tolerance = pow(10, '0' - *match.start[1])};
    if (regex_find(
            "(?i)\\breturn any\\b|\\bany (?:one )?of (?:them|those|these) (?:will be|is) |any valid answer|아무거나",
            text, NULL))
        statement->any_answer = text;
}

// Words by which a statement fixes the order of its answer, or gives each place a meaning.
static const char FIXES_ORDER[] =
    "(?i)\\b(?:sort|order(?! to )|ascending|descending|(?:in|de)creasing|lexicograph|revers|invert|rotat"
    "|permut|shuffl|shift|swap|(?:re)?arrang|mov(?:e|ing)\\b|merg|transpos|flip|travers|in-place"
    "|for each(?! (?:kind|type|group|distinct|unique)\\b)"
    "|linked list|respectively|quer(?:y|ies)|[ijk][-^ ]?\\(?th\\b|prefix sum|running sum)"
    "|\\b(?:ans|answer|res|result|output)\\[\\w\\]"
    "|정렬|순서|차례|[름림]차순|순으로|사전 ?순|뒤집|거꾸로|역순|회전|순열|번째|바[꾸꾼꿔]|이동";

// An example's explanation may be the only place that says so.
static const char ALLOWS_SEVERAL[] =
    "(?i)\\b(?:return|print|output) any\\b(?!\\()|\\bany (?:valid|correct|such) (?:answer|solution|one)"
    "|\\breturn the (?!max|min|\\w+est\\b)[^.,]{0,30} (?:of|to) any (?:such|one|of)\\b"
    "|\\bany (?:one )?of (?:them|those|these) (?:will|would|is) "
    "|\\balso (?:be )?(?:returned|accepted|acceptable|considered correct|correct\\b|an? (?:valid|correct) (?:answer|output))"
    "|\\b(?:both|all) (?:are|be) accepted|\\b(?:one possible|another (?:possible|valid|accepted|correct)) (?:answer|output)"
    "|\\b(?:are|is|be|ha(?:s|ve)) (?:multiple|several|more than one) (?:\\w+ )?(?:answer|solution)s?\\b"
    "(?![^.]*\\b(?:return|print|output|choose) the\\b)"
    "|\\beither [-\\d\\[\"]\\S* or [-\\d\\[\"]\\S* (?:is|would|will|can)\\b|special judge"
    "|\\brearrange \\w+ (?:such|so) that\\b(?!.*(?:lexicograph|smallest|largest))"
    "|\\btask is to find an? (?:order|way|arrangement|permutation)\\b"
    "|아무 ?(?:거나|것이나)|그 ?중 (?:하나|한 ?가지)[를만]? ?(?:출력|return|반환)"
    "|(?:어떤|어느) 것을 (?:출력|return|반환) ?(?:해|하여)도|스페셜 ?저지";

// `lines` are all that were read, with the examples.
static void find_leeway(Arena *arena, TextLines lines, Statement *statement) {
    Accept *accept = &statement->accept;
    bool is_fixed = statement->description.count == 0, asks_for_all = false;
    for (size_t i = 0; i < statement->description.count; i++) {
        const char *text = statement->description.items[i].text;
        asks_for_all |= regex_find("(?i)\\breturn (?:an? (?:list|array) of )?all\\b", text, NULL);
        // A tag such as "Merge Sort" is no sentence, and tells of the method.
        is_fixed |=
            regex_find("\\.$|(?: [^ ]+){4}", text, NULL) && regex_find(FIXES_ORDER, text, NULL);
    }
    for (size_t i = 0; i < statement->constraints.count; i++)
        is_fixed |= regex_find(
            "(?i)(?:return|반환).*(?:sort|order|정렬|순서)|(?:정렬|순서|차순).*(?:return|반환)",
            statement->constraints.items[i].text, NULL);
    if (asks_for_all && !is_fixed && accept->kind != ACCEPT_TOLERANCE) // a set, in all but name
        accept->kind = ACCEPT_UNORDERED;
    accept->is_order_open = !is_fixed || accept->kind == ACCEPT_UNORDERED;
    accept->has_several = statement->any_answer != NULL;
    for (size_t i = 0; !accept->has_several && i < lines.count; i++)
        accept->has_several =
            strlen(lines.items[i].text) <= MAX_PROSE_BYTES &&
            regex_find(ALLOWS_SEVERAL, document_plain(arena, lines.items[i].text), NULL);
}

// A plain paste starts with its title.
static void find_pasted_title(Arena *arena, const TextLines *lines, Statement *statement) {
    const char *first = document_plain(arena, lines->items[0].text);
    if (regex_find("^\\d+\\. \\p{Lu}", first, NULL) ||
        (lines->count > 1 && regex_find(HEADING("문제 ?설명"), lines->items[1].text, NULL)))
        set_title(arena, first, statement);
}

static size_t lines_within_limit(const TextLines *lines) {
    size_t count = 0;
    for (size_t bytes = 0;
         count < lines->count && (bytes += strlen(lines->items[count].text)) <= MAX_PROSE_BYTES;)
        count++;
    return count;
}

static bool check_constraints(const Statement *statement, Error *error) {
    return lines_within_limit(&statement->constraints) == statement->constraints.count ||
           FAIL(error, ERROR_INPUT, "%s has more than %s of constraints, the limit",
                statement->name, units_bytes(MAX_PROSE_BYTES).text);
}

bool statement_read(Arena *arena, const Passage *passage, Statement *statement, Error *error) {
    TextLines lines;
    Passage composed = *passage;
    if (!document_read(arena, &composed, &lines, error))
        return false;
    *statement = (Statement){.name = passage->name,
                             .text = composed.text,
                             .is_html = document_is_html(composed.text),
                             .limits = stated_limits_take(arena, &lines)};
    Sections parts = {.arena = arena, .statement = statement, .accuracy_depth = -1};
    TextLines read = lines;
    for (size_t i = 0; i < lines.count && parts.section != SECTION_END; i++) {
        const TextLine *line = &lines.items[i];
        const char *plain = document_plain(arena, line->text);
        const bool may_hold_table =
            parts.section == SECTION_EXAMPLES || parts.section == SECTION_OTHER ||
            (parts.section == SECTION_DESCRIPTION && strchr("|", *line->text) == NULL);
        if (example_block_take(arena, &lines, &i, &statement->tables))
            enter(&parts, SECTION_EXAMPLES);
        else if (!take_heading(&parts, line, plain) &&
                 !(may_hold_table &&
                   table_take(arena, &lines, &i, parts.section == SECTION_EXAMPLES,
                              &statement->tables)))
            add_line(&parts, *line, plain);
        read.count = parts.section == SECTION_END ? i : read.count;
    }
    statement->samples = (Passage){passage->name, 0, buffer_finish(&parts.samples, arena)};
    if (statement->is_whole) {
        statement->description.count = lines_within_limit(&statement->description);
        statement->provenance = judge_recognise(arena, statement->text);
        for (size_t i = 0; i < statement->description.count; i++)
            find_acceptance(statement->description.items[i].text, statement);
        find_pasted_title(arena, &lines, statement);
        if (!check_constraints(statement, error))
            return false;
        find_leeway(arena, read, statement);
        return true;
    }
    // Typed rules, in which '#' starts a comment.
    *statement = (Statement){.name = statement->name,
                             .text = "",
                             .is_html = statement->is_html,
                             .limits = statement->limits,
                             .samples = statement->samples};
    for (size_t i = 0; i < lines.count; i++) {
        TextLine line = lines.items[i];
        line.text = document_plain(arena, line.text);
        if (*lines.items[i].text != '#' && *line.text != '\0')
            *ARENA_PUSH(arena, statement->constraints.items, statement->constraints.count) = line;
    }
    return check_constraints(statement, error);
}

bool statement_describes(const Statement *statement, const char *pattern) {
    for (size_t i = 0; i < statement->description.count; i++)
        if (regex_find(pattern, statement->description.items[i].text, NULL))
            return true;
    return false;
}
