#include "problems/statement/names.h"

#include "base/memory.h"
#include "base/regex.h"
#include "base/suggest.h"
#include "problems/design/design.h"

#include <ctype.h>
#include <string.h>

enum { INTRODUCTION_BYTES = 600 };

#define PLACE "«([^»#+]+)»"
#define OF "(?:의)? ?"
#define EACH "(?:각각의 |각 |모든 )?"
#define WORD_ENDS "들?(?=[은는이가의도와과에로을를]?(?:[^가-힣]|$)|에는|로만|끼리)"
#define ALL "(?i)(?:(?:all|each|every)(?: of)? )?(?:the )?(?:given )?"

// Applied in order, until none changes the line.
static const char *const PLACES[][2] = {
    {"» (의|[은는가와과]|에는) ", "»$1 "},
    {"(?<=[가-힣»]) ?\\((?:= ?|즉, )?[가-힣 ]+\\)(?=[은는의]| 길이| ?[<≤≦=])", ""},
    {"\\[(?:row|r)\\]\\[(?:col|c)\\](?=»(?: <| is))", "[i][j]"},
    {"\\[[mn] ?- ?1\\]\\[[mn] ?- ?1\\]»", "[-1][-1]»"},
    {"(컬럼|로우)\\(\\w+\\)", "$1"},
    {"(\\d)'(\\d{3})", "$1,$2"},
    {PLACE OF "행과 열의 (?:길이|크기|개수)", "«#$1», «#$1[]»"},
    {"(?:len|size)\\(" PLACE "\\)", "«#$1»"},
    {"\\|" PLACE "\\|", "«#$1»"},
    {PLACE "\\.(?:length|size)(?:\\(\\))?", "«#$1»"},
    {"sum\\(«([^»]+)»\\)", "«+$1»"},
    {"(?:(?:\\d차원 )?(?:정수 |문자열 )?(?:배열|리스트)|문자열|\\b(?:[Tt]he )?(?:array|string)) «",
     "«"},
    {PLACE " ?(?:배열|문자열|리스트)(?=[은는의에 ])(?! 배열)", "«$1»"},
    {PLACE OF "(?:행|세로|로우)" OF "(?:길이|개수|크기|수)", "«#$1»"},
    {PLACE OF "(?:열|가로|컬럼)" OF "(?:길이|개수|크기|수)", "«#$1[]»"},
    {PLACE OF "(?:원소|요소)" OF "(?:개수|수)" WORD_ENDS, "«#$1»"},
    {PLACE "(?:의|에 있는|에 담긴|에 들어 ?있는)? " EACH "(?:원소|요소|행)" WORD_ENDS, "«$1[]»"},
    {PLACE "(?:의|에 있는|에 담긴|에 들어 ?있는)? " EACH
           "(?:값|수|숫자|정수|문자열|단어)" WORD_ENDS,
     "«$1[*]»"},
    {PLACE "의 (?:각|모든) (?!원소|요소)[가-힣]+?(?=들?[은는의] )들?", "«$1[]»"},
    {PLACE "(?! 크기[의인] )" OF "(?:길이|크기)", "«#$1»"},
    {"«([^»]+)»" OF "범위", "«$1»"},
    {"«(\\w+)»에서 (?=«\\1\\[)", ""},
    {"«([^»+]+)»들?" OF "총? ?합" WORD_ENDS, "«+$1»"},
    {"(?:각|모든|\\b[Ee]ach|\\b[Aa]ll(?: the)?(?: given)?) «", "«"},
    {"(?i)(?:(?:all|each)(?: the)? )?values?(?: of)? «(\\w+\\[\\]\\[\\d\\])»", "«$1»"},
    {"(«\\w+\\[\\]\\[\\d\\]») (?:times?|values?)(?= is | are )", "$1"},
    {"(?i)(?:the )?(?:total length of all (?:the )?(?:strings|words) in|sum of the lengths of) " PLACE,
     "«+#$1[]»"},
    // The "values" of a list of records are its rows.
    {ALL
     "(?:integers|numbers|(?:values|elements)(?= \\w+ (?:the )?«(?:\\w+\\[|grid|mat|board))) (?:of|in) (?:the )?" PLACE
     "(?= (?:are|will be) (?:pairwise )?(?:unique|distinct))",
     "«$1[*]»"},
    {ALL
     "(?:values?|elements?|integers?|numbers?|strings?|words?|characters?|letters|pairs?) (?:of|in) " PLACE,
     "«$1[]»"},
    {"(?i)(?:the )?(?:length|size) of " PLACE, "«#$1»"},
    {"(?i)\\bmax\\(" PLACE "\\)(?= ?<)", "«$1»"},
    {ALL "pairs [[(]«(\\w+\\[\\])\\[0\\]», «\\1\\[1\\]»[])]", "«$1»"},
    {"(?i)(?:the )?sum of «([^»+]+)»", "«+$1»"},
    {"([\\d»]) «x» (?=[\\d«])", "$1 * "},
};

static bool is_name_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

static const char *find_word(const char *text, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = text; length > 0 && (at = strstr(at, word)) != NULL; at++) {
        if ((at == text || !is_name_byte(at[-1])) && !is_name_byte(at[length]))
            return at;
    }
    return NULL;
}

static bool is_constrained(const Names *names, size_t arg) {
    return find_word(names->constraints, names->stated[arg]) != NULL;
}

static const char *join(Arena *arena, const TextLines *lines) {
    Buffer text = {0};
    for (size_t i = 0; i < lines->count; i++)
        buffer_printf(&text, "%s\n", lines->items[i].text);
    return buffer_finish(&text, arena);
}

void names_start(Names *names) {
    names->constraints = join(names->arena, &names->statement->constraints);
    const char *description = join(names->arena, &names->statement->description);
    for (size_t i = 0; i < names->problem->arg_count; i++) {
        Buffer words = {0};
        const char *at = description;
        for (int seen = 0; seen < 20 && words.length < INTRODUCTION_BYTES &&
                           (at = find_word(at, names->stated[i])) != NULL;
             seen++, at++) {
            const char *start = at;
            while (start > description && at - start < INTRODUCTION_BYTES &&
                   !isalpha((unsigned char)start[-1]) && strchr("\n.,", start[-1]) == NULL)
                start--;
            buffer_append(&words, start, (size_t)(at - start));
        }
        names->introductions[i] = buffer_finish(&words, names->arena);
    }
}

void names_assume(Names *names, const char *said, const char *meant) {
    names->has_guessed = true;
    lines_add(names->arena, names->assumed,
              arena_printf(names->arena, "'%s' means %s", said, meant));
}

int names_arg_of(const Names *names, const char *place) {
    place += strspn(place, "+#");
    const size_t length = strcspn(place, "[");
    for (size_t i = 0; i < names->problem->arg_count; i++) {
        const char *name = names->problem->args[i].name;
        if (strlen(name) == length && strncmp(name, place, length) == 0)
            return (int)i;
    }
    return -1;
}

// A statement may misspell an argument, or keep the name that it had in another problem.
static int find_misnamed(const Names *names, const char *name, const char *rest) {
    const bool has_parts =
        regex_take("\\[|\\.length|의 (?:길이|원소)", &(const char *){rest}, NULL);
    const bool is_bounded =
        regex_take("(?:, \\w+)*(?:[은는] | ?[<≤≦])", &(const char *){rest}, NULL);
    const bool is_size =
        strstr(names->constraints, arena_printf(names->arena, "= %s", name)) != NULL ||
        strstr(names->constraints, arena_printf(names->arena, "%s =", name)) != NULL;
    const bool is_side =
        regex_find("^ ?[x×] ?[A-Za-z]\\b", rest, NULL) ||
        strstr(names->constraints, arena_printf(names->arena, " x %s ", name)) != NULL;
    if (is_side)
        return -1;
    Suggestion near = {.typed = name};
    int spare = -1;
    int spares = 0;
    for (size_t i = 0; i < names->problem->arg_count && !is_size; i++) {
        if (strcasecmp(name, names->stated[i]) == 0 &&
            (has_parts || is_bounded || !is_constrained(names, i)))
            return (int)i;
        if ((has_parts || is_bounded) && strlen(name) > 4)
            suggestion_offer(&near, names->stated[i]);
        if (!is_constrained(names, i) &&
            (has_parts
                 ? shape_is_sequence(shape_of(names->problem->args[i].type))
                 : is_bounded && !shape_is_sequence(shape_of(names->problem->args[i].type)))) {
            spare = (int)i;
            spares++;
        }
    }
    for (size_t i = 0; i < names->problem->arg_count && spares != 1; i++) {
        if (names->stated[i] == near.best)
            return (int)i;
    }
    return spares == 1 ? spare : -1;
}

// NULL for a word of prose.
static const char *place_of_name(Names *names, const char *name, const char *rest) {
    const Problem *problem = names->problem;
    for (size_t i = 0; i < problem->arg_count; i++) {
        if (strcmp(name, names->stated[i]) == 0)
            return problem->args[i].name;
    }
    for (size_t i = names->alias_count; i-- > 0;) {
        if (strcmp(name, names->aliases[i].name) == 0)
            return names->aliases[i].place;
    }
    if (problem->design != NULL && strcmp(name, DESIGN_SIZE) == 0)
        return name;
    int arg = names_arg_of(names, name);
    if (arg >= 0) // the file may have given an argument the name of one of the statement's sizes
        return is_constrained(names, (size_t)arg) ? arena_printf(names->arena, "%s_", name) : name;
    arg = names->statement->is_whole ? find_misnamed(names, name, rest) : -1;
    if (arg >= 0) {
        names_assume(names, name, problem->args[arg].name);
        return problem->args[arg].name;
    }
    const bool is_short = name[1 + strspn(name + 1, "0123456789")] == '\0';
    return is_short || regex_take("\\[|\\.length|[은는의와과가]", &rest, NULL) ? name : NULL;
}

static const char *mark_names(Names *names, const char *text) {
    Buffer out = {0};
    for (
        Match match; regex_find(
            "(?:\"[^\"]*\"|'[^']'|\\b(?:an?|An?) (?!and |consists|contains|is |are |has )[a-z]{2}|a-z|A-Z|'s\\b)(*SKIP)(*FAIL)|"
            "(?<![\\w.])([A-Za-z_]\\w*+)((?:\\[[^][,]{1,12}\\])*)",
            text, &match);
        text = match.end[0]) {
        const char *place =
            place_of_name(names, match_group(names->arena, &match, 1), match.end[1]);
        buffer_append(&out, text, (size_t)((place != NULL ? match.start[0] : match.end[0]) - text));
        if (place != NULL)
            buffer_printf(&out, "«%s%s»", place, match_group(names->arena, &match, 2));
    }
    buffer_add(&out, text);
    return buffer_finish(&out, names->arena);
}

// A column may have a Korean name, as in [비율, 가격].
static const char *mark_nouns(const Names *names, const char *text) {
    for (size_t i = 0; i < names->alias_count; i++) {
        const Alias *alias = &names->aliases[i];
        if (is_name_byte(*alias->name) && strchr(alias->name, ' ') == NULL)
            continue;
        Buffer out = {0};
        for (const char *at; (at = strstr(text, alias->name)) != NULL;
             text = at + strlen(alias->name))
            buffer_printf(&out, "%.*s«%s»", (int)(at - text), text, alias->place);
        buffer_add(&out, text);
        text = buffer_finish(&out, names->arena);
    }
    return text;
}

const char *names_mark(Names *names, const char *text) {
    text = mark_nouns(names, mark_names(names, text));
    const char *before = NULL;
    for (int round = 0; round < 5 && before != text; round++) {
        before = text;
        for (size_t i = 0; i < COUNT_OF(PLACES); i++)
            text = regex_replace(names->arena, PLACES[i][0], PLACES[i][1], text);
    }
    return text;
}

int names_guess(const Names *names, const char *noun, int near) {
    int best = -1;
    int best_score = 0;
    bool is_tied = false;
    for (size_t i = 0; i < names->problem->arg_count; i++) {
        int score = (int)i == near ? 5 : names->problem->arg_count == 1;
        const char *at = noun;
        for (Match word; regex_find("([가-힣]{2,}?)들?[의을를에이가은는]?(?![가-힣])", at, &word);
             at = word.end[0]) {
            const char *stem = match_group(names->arena, &word, 1);
            score += 2 * (strstr(names->introductions[i], stem) != NULL);
        }
        is_tied = score == best_score || (is_tied && score < best_score);
        best = score > best_score ? (int)i : best;
        best_score = score > best_score ? score : best_score;
    }
    return is_tied ? -1 : best;
}
