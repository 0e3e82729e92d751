#include "problems/statement/sentences.h"

#include "base/memory.h"
#include "base/regex.h"
#include "problems/statement/clause.h"
#include "problems/statement/columns.h"
#include "problems/statement/harmless.h"
#include "problems/statement/places.h"

#include <string.h>

#define SIGN "[<>=≤≥≦≧≠]"
#define SYMBOLS "(?:[^가-힣]|\\d[억만])*"
#define NOUN "[가-힣]++(?: [가-힣]++)*+"
#define OUTSIDE_QUOTES "(?:\"[^\"]*\"|'[^']')(*SKIP)(*FAIL)|"

// A clause after such a one holds only sometimes.
#define CONDITION "(?i)[가-힣]면[ ,]|경우|때|\\b(?:if|when|unless|except)\\b"

static const char *const TIDYING[][2] = {
    {"(" SIGN " ?)\\((«[^»]+» = «[^»]+»)\\)", "$1$2"},
    {"^" NOUN " ?\\(((?:«[^»]+»(?:, )?)+)\\)(?=[은는] )", "$1"},
    {"^(?:효율성 테스트 ?: ?|단, ?|즉, ?|또한,? |It is guaranteed that |The (?:input is|test ?cases (?:are|will be)) generated (?:such|so) that )",
     ""},
    {"^(«\\w+») is an? ((?:lower|upper)-?case English letter)\\.?$",
     "$1 consists of $2, of length 1"},
    {"^(?:Both|The) (?=«)", ""},
    {"\\bfloor\\(", "("},
    {"^Exactly one of the cells is (?:equal to )?", "contains exactly one "},
    {"^There (?:is|are|will be) ((?:exactly|at least|at most) \\w+ \\S+) in («[^»]+»)",
     "$2 contains $1"},
    {"» ?\\( ?(?:= ?)?(«[^»]+») ?\\)(?= ?" SIGN ")", "» = $1"},
    {"^[가-힣 ]*«\\w+» ?: (?=\\S+ " SIGN ")", ""},
    {"(«[^»]+»|\\d) ?= ?" NOUN "(?= ?(?:" SIGN "|$))", "$1"},
    {"(" SIGN " ?)" NOUN " ?= ?(?=«)", "$1"},
};

typedef struct {
    Names *names;
    SyntaxList *formulas;
    Lines subjects; // of the last clause that had some
    int near;
    bool has_prose; // something was not read
} LineReader;

static Lines places_in(Arena *arena, const char *marked) {
    Lines places = {0};
    for (Match place; regex_find("«([^»]+)»", marked, &place); marked = place.end[0])
        lines_add(arena, &places, match_group(arena, &place, 1));
    return places;
}

// The part of an argument that a noun stands for, given what is said of it.
static const char *place_of_noun(const LineReader *line, size_t arg, const char *noun,
                                 const char *said) {
    const ArgSpec *spec = &line->names->problem->args[arg];
    const bool is_array = shape_is_array(shape_of(spec->type));
    const char *items = !is_array                                                        ? ""
                        : spec->type.base == BASE_STRING || strstr(noun, "길이") == NULL ? "[*]"
                                                                                         : "[]";
    const bool is_length = regex_find("(?:길이|크기)$", noun, NULL);
    const bool is_count =
        regex_find("(?:[개대]수|의 수|[가-힣] 수|^(?:배열|리스트)의 ..)$", noun, NULL) ||
        regex_find("^[^가-힣]*\\d ?(?:개|명)", said, NULL);
    if (is_array && (is_count || (is_length && spec->type.base != BASE_STRING &&
                                  !regex_find("^각 |원소", noun, NULL))))
        return arena_printf(line->names->arena, "#%s", spec->name);
    return arena_printf(line->names->arena, "%s%s%s", is_length ? "#" : "", spec->name, items);
}

static Lines places_of_noun(const LineReader *line, const char *noun, const char *said) {
    const Problem *problem = line->names->problem;
    const bool is_every_string = regex_find("^(?:두 |모든 |각 )?문자열(?:의 길이)?$", noun, NULL);
    const bool is_every_number = regex_find("^(?:두|세|모든) 정?수$", noun, NULL);
    const int guess =
        is_every_string || is_every_number ? -1 : names_guess(line->names, noun, line->near);
    Lines places = {0};
    for (size_t i = 0; i < problem->arg_count; i++) {
        const bool is_text = problem->args[i].type.base == BASE_STRING;
        if ((int)i == guess || (is_text ? is_every_string : is_every_number))
            lines_add(line->names->arena, &places,
                      place_of_noun(line, i, is_every_number ? "" : noun, said));
    }
    return places;
}

static void assume_noun(LineReader *line, const char *noun, const Lines *places) {
    for (size_t i = 0; i < places->count; i++) {
        const char *place = places->items[i];
        const SyntaxTree *meant =
            place_tree(line->names, place, *place == '#' ? AS_LENGTH : AS_WRITTEN);
        names_assume(line->names, noun, meant != NULL ? meant->text : place);
    }
}

static bool read_comparison(LineReader *line, const char *marked) {
    Arena *arena = line->names->arena;
    Match match;
    if (!regex_find("^(?:범위는 |«[^»]+»[은는] (?=\\S+ " SIGN "))?+(" SYMBOLS SIGN SYMBOLS "?) ?"
                    "(?:입니다|이다|이며|이고|[을를] 만족합니다)?[.,]?$",
                    marked, &match) ||
        regex_find("= ?\\[", marked, NULL))
        return false;
    const SyntaxTree *formula = places_parse(line->names, match_group(arena, &match, 1));
    if (formula != NULL)
        syntax_list_add(arena, line->formulas, formula);
    return formula != NULL;
}

static bool read_of(LineReader *line, Lines subjects, const char *said) {
    if (!clause_read(line->names, &subjects, said, line->formulas, &line->has_prose))
        return false;
    line->subjects = subjects;
    return true;
}

// "a와 b는 서로 다릅니다"
static bool read_of_pair(LineReader *line, const Lines *subjects, const char *said) {
    const bool are_same = regex_find(
        "^ ?(?:모두 |서로 )?(?:같습니다|동일합니다|같다|are (?:equal|the same))\\.?$", said, NULL);
    const bool differ =
        regex_find("^ ?(?:서로 )?(?:다릅니다|다르다|같지 않습니다|are (?:different|distinct))\\.?$",
                   said, NULL);
    if (subjects->count != 2 || !(are_same || differ))
        return false;
    return read_comparison(line,
                           arena_printf(line->names->arena, "«%s» %s «%s»", subjects->items[0],
                                        differ ? "!=" : "=", subjects->items[1]));
}

static bool read_named(LineReader *line, const char *marked) {
    Arena *arena = line->names->arena;
    Match match;
    if (!regex_take(
            "(?:(?!서로|정렬|중복)[가-힣]++(?<![은는]) )*+(«[^»]+»(?:(?:, and|,| and|[과와]) ?«[^»]+»)*+)(?:들?(?:에는|[은는이가에]|엔)(?= )| ?:|(?= [a-z=])| )",
            &marked, &match))
        return false;
    const Lines subjects = places_in(arena, match_group(arena, &match, 1));
    line->subjects = subjects;
    return read_of_pair(line, &subjects, marked) || read_of(line, subjects, marked);
}

static bool read_of_noun(LineReader *line, const char *marked) {
    Arena *arena = line->names->arena;
    const char *at = marked;
    for (Match word; regex_take("[가-힣]+?(?:들?([은는])| ?(:))? ", &at, &word);) {
        const char *end = word.start[1] != NULL ? word.start[1] : word.start[2];
        if (end == NULL)
            continue;
        const char *noun = regex_replace(arena, "[들 ]$", "",
                                         arena_substring(arena, marked, (size_t)(end - marked)));
        const Lines places = places_of_noun(line, noun, at);
        const size_t before = line->formulas->count;
        if (read_of(line, places, at)) {
            if (line->formulas->count > before)
                assume_noun(line, noun, &places);
            return true;
        }
    }
    return false;
}

// With no subject, a clause goes on about the last one's argument, or about the only one.
static bool read_of_last(LineReader *line, const char *marked) {
    const Problem *problem = line->names->problem;
    Arena *arena = line->names->arena;
    Lines subjects = {0};
    for (size_t i = 0; i < line->subjects.count; i++)
        lines_add(arena, &subjects,
                  line->subjects.items[i] +
                      (*line->subjects.items[i] == '#' &&
                       !regex_find("^[-\\d«]|^(?:자연수|정수|짝수|홀수)", marked, NULL)));
    if (subjects.count == 0 && !line->has_prose && (line->near >= 0 || problem->arg_count == 1))
        lines_add(arena, &subjects, problem->args[line->near >= 0 ? line->near : 0].name);
    return read_of(
        line, subjects,
        regex_replace(
            arena,
            "(?i)^all (?:the )?(?:given )?(?:values|elements|integers|numbers|strings|positions) ",
            "", marked));
}

// "The graph is connected" is about the only table, whose vertices n counts.
static bool read_of_graph(LineReader *line, const char *marked) {
    const Problem *problem = line->names->problem;
    Lines tables = {0};
    for (size_t i = 0; i < problem->arg_count; i++)
        if (shape_is_table(shape_of(problem->args[i].type)))
            lines_add(line->names->arena, &tables, problem->args[i].name);
    return tables.count == 1 && regex_find("\\bn\\b", line->names->constraints, NULL) &&
           regex_take("(?i)the (?:given |input )?(?:graph|input) |there (?:is|are|will be) ",
                      &marked, NULL) &&
           regex_find("(?i)edge|road|connect|loops|path|tree|acyclic", marked, NULL) &&
           read_of(line, tables, marked);
}

// The noun of "1 ≤ 흔적 개수 ≤ 3" or "1 이상 바위의 개수 이하".
static const char *mark_noun(LineReader *line, const char *marked) {
    Arena *arena = line->names->arena;
    Match match;
    if (!regex_find("^(?|([^가-힣]*" SIGN " ?)(" NOUN ")( ?" SIGN
                    "[^가-힣]*)$|(.* 이상,? )([가-힣 ]+?)( 이하.*))",
                    marked, &match))
        return marked;
    const char *noun = match_group(arena, &match, 2);
    const Lines places = places_of_noun(line, noun, "");
    if (places.count != 1)
        return marked;
    assume_noun(line, noun, &places);
    return arena_printf(arena, "%s«%s»%s", match_group(arena, &match, 1), places.items[0],
                        match.start[3]);
}

// "Both strings" are all the arguments of that kind.
static const char *name_both(const LineReader *line, const char *marked) {
    const Problem *problem = line->names->problem;
    Match both;
    const char *rest = marked, *named = NULL;
    if (!regex_take("Both (?:(strings)|arrays) ", &rest, &both))
        return marked;
    for (const ArgSpec *arg = problem->args; arg < problem->args + problem->arg_count; arg++)
        if (both.start[1] != NULL ? shape_of(arg->type)->kind == SHAPE_STRING
                                  : shape_is_array(shape_of(arg->type)))
            named = arena_printf(line->names->arena, "%s%s«%s»", named != NULL ? named : "",
                                 named != NULL ? " and " : "", arg->name);
    return named != NULL ? arena_printf(line->names->arena, "%s %s", named, rest) : marked;
}

static bool read_clause(LineReader *line, const char *marked) {
    for (size_t i = 0; i < COUNT_OF(TIDYING); i++)
        marked = regex_replace(line->names->arena, TIDYING[i][0], TIDYING[i][1], marked);
    // "a와 b의 길이" is the length of each.
    for (int i = 0; i < MAX_ARGS; i++)
        marked =
            regex_replace(line->names->arena,
                          "«(\\w+)»((?:,|[과와]) «(#?)\\w+(\\[[]*][^»]*)»|(?:,|[과와]) «(#)\\w+»)",
                          "«$3$5$1$4»$2", marked);
    Lines *assumed = line->names->assumed;
    const size_t at_first = assumed->count;
    marked = mark_noun(line, name_both(line, marked));
    const size_t with_noun = assumed->count;
    bool (*const readers[])(LineReader *, const char *) = {
        read_comparison, read_named, read_of_graph, read_of_last, read_of_noun};
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (readers[i](line, marked))
            return true;
        assumed->count = with_noun;
    }
    assumed->count = at_first;
    return false;
}

// Takes out the formulas that stand in parentheses: "정수 N(1 ≤ N ≤ 100)이 주어진다".
static const char *read_asides(LineReader *line, const char *marked) {
    Arena *arena = line->names->arena;
    Buffer rest = {0};
    for (Match aside;
         regex_find("(?<![<>=≤≥≦≧ ]) ?\\((?! ?=)(?:단, ?)?((?:[^()가-힣=]|\\([^()]*\\))+" SIGN
                    "(?:[^()가-힣]|\\([^()]*\\))+)\\)",
                    marked, &aside);
         marked = aside.end[0]) {
        const bool is_read = read_comparison(line, match_group(arena, &aside, 1));
        buffer_append(&rest, marked, (size_t)((is_read ? aside.start[0] : aside.end[0]) - marked));
    }
    buffer_add(&rest, marked);
    return buffer_finish(&rest, arena);
}

static void read_sentence(LineReader *line, const char *marked) {
    Arena *arena = line->names->arena;
    if (sentence_is_harmless(marked))
        return;
    const char *clauses = regex_replace(
        arena, OUTSIDE_QUOTES "(이며|이고|있으며|있고|하며|되며|내며|않으며|없으며|배열로),? ",
        "$1\n", marked);
    clauses = regex_replace(arena, "(?<=\\d), (?=«[^»]+»[은는] )", "\n", clauses);
    for (Match clause; regex_take("([^\n]+)\n?", &clauses, &clause);) {
        const char *text = match_group(arena, &clause, 1);
        const char **subjects = line->subjects.items;
        if (read_clause(line, text))
            continue;
        line->has_prose |= !clause_is_explanation(text);
        // Where it names no subject that we know, the next clause may be about anything.
        if (line->subjects.items == subjects)
            line->subjects = (Lines){0};
        if (regex_find(CONDITION, text, NULL))
            return;
    }
}

bool sentences_read(Names *names, const char *text, int *near, SyntaxList *formulas) {
    Arena *arena = names->arena;
    LineReader line = {.names = names, .formulas = formulas, .near = *near};
    size_t width;
    const char *row = columns_learn(names, text, *near, &width);
    const char *marked = names_mark(names, text);
    const bool has_columns = regex_find("\\] ?(?:의 ?)?(?:형태|형식|꼴|구조)|= \\[", marked, NULL);
    const SyntaxTree *length =
        row != NULL && has_columns ? place_tree(names, row, AS_LENGTH) : NULL;
    if (length != NULL)
        syntax_list_add(arena, formulas,
                        SYNTAX(arena, "@ = @", length, syntax_integer(arena, (int64_t)width)));
    const Lines places = places_in(arena, marked);
    for (size_t i = places.count; i-- > 0;)
        *near = names_arg_of(names, places.items[i]) >= 0 ? names_arg_of(names, places.items[i])
                                                          : *near;

    marked = regex_replace(arena, OUTSIDE_QUOTES "(?<=[다요a-z»])\\.(?: +|(?=[가-힣«]))", ".\n",
                           read_asides(&line, marked));
    for (Match sentence; regex_take("([^\n]+)\n?", &marked, &sentence);)
        read_sentence(&line, match_group(arena, &sentence, 1));
    return !line.has_prose && (row != NULL || !has_columns);
}
