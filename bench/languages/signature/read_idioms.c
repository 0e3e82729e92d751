#include "bench/languages/signature/read_idioms.h"

#include "base/regex.h"

#include <stdlib.h>
#include <string.h>

// In a statement's text, these stand for what reads a line and what reads many.
#define LINE "§"
#define LINES "¶"

#define BRACKETS "\\[(?:[^][]++|\\[[^][]*+\\])*+\\]"
#define ARGUMENTS "\\((?:[^()]++|\\((?:[^()]++|\\([^()]*+\\))*+\\))*+\\)"
#define WORD_CALL "(?:next(?:Token|Int|Long|Double|Float|Big\\w+)?|read(?:Int|Long))"
#define WHOLE_FILE "(?:[\\w.]+|require\\([^)]*\\)\\.)readFileSync" ARGUMENTS

bool idioms_know(const char *function) {
    return regex_find("^(?:" WORD_CALL "|input|nextLine|readLine)$", function, NULL);
}

// What follows each use of the word in the file, up to its line's end; one a call.
static const char *after_use(const Idioms *idioms, const char *word, const char **cursor,
                             const char **before) {
    const size_t length = strlen(word);
    for (const char *at; length > 0 && (at = strstr(*cursor, word)) != NULL;) {
        *cursor = at + length;
        const char *start = at;
        while (start > idioms->all && start[-1] != '\n' && at - start < 200)
            start--;
        *before = arena_substring(idioms->arena, start, (size_t)(at - start));
        const char *rest = arena_substring(idioms->arena, *cursor, strcspn(*cursor, "\n"));
        if (!regex_find("\\w$", *before, NULL) && !regex_find("^\\w", rest, NULL))
            return rest;
    }
    return NULL;
}

enum { MOST_USES = 200 };

static bool is_used(const Idioms *idioms, const char *word, const char *before_it,
                    const char *after_it, Match *after) {
    const char *cursor = idioms->all, *before, *rest;
    for (int i = 0; i < MOST_USES && (rest = after_use(idioms, word, &cursor, &before)) != NULL;
         i++)
        if (regex_find(before_it, before, NULL) && regex_find(after_it, rest, after))
            return true;
    return false;
}

// "a" of `a[i][j]`, and "x" of `&points[i].x`.
static const char *variable_of(Arena *arena, const char *place) {
    Match name;
    place = regex_replace(arena, BRACKETS "|\\.(?:first|second|at" ARGUMENTS "|back\\(\\))", " ",
                          place);
    return regex_find("([A-Za-z_]\\w*)\\W*$", place, &name) ? match_group(arena, &name, 1) : "";
}

#define DECLARES(types) "\\b(?:" types ")\\b[>&* ]*(?:\\w+(?:" BRACKETS "|\\([^()]*\\)|=[^,]*)*,)*$"

// By its declaration. An array of chars that is read without an index is a string.
static ItemKind kind_of_variable(const Idioms *idioms, const char *place) {
    const char *name = variable_of(idioms->arena, place);
    Match rest;
    if (is_used(idioms, name, DECLARES("string"), "", NULL))
        return regex_find("\\]\\[", place, NULL) ? ITEM_LETTER : ITEM_TEXT;
    if (is_used(idioms, name, DECLARES("int|long|ll|short|size_t"), "", NULL))
        return ITEM_INTEGER;
    if (is_used(idioms, name, DECLARES("char"), "^(?:" BRACKETS ")*", &rest))
        return strlen(regex_replace(idioms->arena, BRACKETS, "[",
                                    match_group(idioms->arena, &rest, 0))) >
                       strlen(regex_replace(idioms->arena, "(\\[)|.", "$1", place))
                   ? ITEM_TEXT
                   : ITEM_LETTER;
    return is_used(idioms, name, DECLARES("double|float"), "", NULL) ? ITEM_REAL : ITEM_UNKNOWN;
}

static void add_word(const Idioms *idioms, Sketch *read, const char *place, ItemKind kind) {
    if (read->count == 0)
        sketch_add_line(idioms->arena, read, (SketchLine){.is_loose = true});
    sketch_add_field(idioms->arena, &read->lines[read->count - 1],
                     (SketchField){.name = variable_of(idioms->arena, place), .kind = kind});
}

static void read_scanf(const Idioms *idioms, const char *format, const char *places,
                       StatementReads *reads) {
    Match conversion, place;
    while (regex_take("(?:\\s|\\\\n)*%(1?)\\d*[lhLI\\d]*([diufsc]|\\[[^]]*\\])", &format,
                      &conversion)) {
        const char type = *conversion.start[2];
        const bool has_place = regex_take(",((?:" BRACKETS "|[^,])+)", &places, &place);
        add_word(idioms, &reads->read, has_place ? match_group(idioms->arena, &place, 1) : "",
                 type == 's' || type == '['                               ? ITEM_TEXT
                 : type == 'c' || conversion.end[1] > conversion.start[1] ? ITEM_LETTER
                 : type == 'f'                                            ? ITEM_REAL
                                                                          : ITEM_INTEGER);
    }
    reads->is_lost = !regex_find("^(?:\\s|\\\\n)*$", format, NULL);
}

static void read_c(const Idioms *idioms, const char *text, StatementReads *reads) {
    Arena *arena = idioms->arena;
    Match match;
    if (regex_find("\\bscanf(?:_s)?\\(\"([^\"]*)\"((?:[^()]|" ARGUMENTS ")*)", text, &match)) {
        read_scanf(idioms, match_group(arena, &match, 1), match_group(arena, &match, 2), reads);
    } else if (
        regex_find(
            "\\b(?|getline\\((?:std::)?cin,([^,()]+)\\)|f?gets\\((\\w+)|cin\\.getline\\((\\w+))",
            text, &match)) {
        sketch_add_line(arena, &reads->read, (SketchLine){0});
        add_word(idioms, &reads->read, match_group(arena, &match, 1), ITEM_TEXT);
    } else if (regex_find("\\bcin(?=>>)", text, &match)) {
        for (text = match.end[0];
             regex_take(">>((?:[\\w.*:]|->|" BRACKETS "|" ARGUMENTS ")+)", &text, &match);) {
            const char *place = match_group(arena, &match, 1);
            if (!regex_find("^(?:std::)?(?:ws|hex)$", place, NULL))
                add_word(idioms, &reads->read, place, kind_of_variable(idioms, place));
        }
    } else {
        reads->is_lost =
            regex_find("=getchar|\\bfread\\(|=cin\\.get\\(|getline\\((?:std::)?cin", text, NULL);
    }
}

static ItemKind kind_of_conversion(const char *text) {
    return regex_find("\\bfloat\\b|Double|Float|Decimal", text, NULL) ? ITEM_REAL
           : regex_find(
                 "\\bint[(,]|parseInt|parseLong|valueOf|Number|Big|(?:next|read)(?:Int|Long)|"
                 "[=(>]\\+[\\w" LINE "]",
                 text, NULL)
               ? ITEM_INTEGER
               : ITEM_UNKNOWN;
}

// What is assigned to, or appended to.
static const char *target_of(Arena *arena, const char *text) {
    Match match;
    return regex_find("^(?|(?:(?:const|let|var)\\b ?|while\\(\\()?((?:[\\w ,.*<>]|" BRACKETS
                      "|^\\([\\w,]+\\))+?)[-+]?=(?![=>])|"
                      "(\\w+)(?:" BRACKETS ")*\\.(?:append|add|push|offer)\\()",
                      text, &match)
               ? match_group(arena, &match, 1)
               : "";
}

#define SPLITS "\\.split\\((?:[\"'`] [\"'`]|\"\\\\\\\\s\\+?\"|/\\\\s\\+?/g?)?\\)"

// `a, b = ...`, or JavaScript's `[a, b] = ...`.
static bool unpack(const Idioms *idioms, const char *target, ItemKind kind, StatementReads *reads) {
    if (!regex_find("^[[(]?\\*?\\w+(?:" BRACKETS ")*(?:,(?:\\*|\\.\\.\\.)?\\w+(?:" BRACKETS
                    ")*)+,?[])]?$",
                    target, NULL))
        return false;
    target += strspn(target, "[(");
    for (Match place; regex_take("([*.]*)(\\w+(?:" BRACKETS ")*),?", &target, &place);) {
        add_word(idioms, &reads->read, match_group(idioms->arena, &place, 2), kind);
        const SketchLine *line = &reads->read.lines[reads->read.count - 1];
        if (place.end[1] > place.start[1])
            line->fields[line->field_count - 1].length = COUNT_UNKNOWN;
    }
    return true;
}

// `words[0]` and `words[1]` are two values, where nothing else is done with the array.
static bool unpack_by_use(const Idioms *idioms, const char *name, ItemKind kind,
                          StatementReads *reads) {
    const char *cursor = idioms->all, *before, *rest;
    int count = 0;
    for (int i = 0; i < MOST_USES && (rest = after_use(idioms, name, &cursor, &before)) != NULL;
         i++) {
        if (regex_find("^\\[\\d\\]", rest, NULL))
            count = rest[1] - '0' < count ? count : rest[1] - '0' + 1;
        else if (*rest != '=' && *rest != '\0')
            return false;
    }
    for (int i = 0; count > 1 && i < count; i++)
        add_word(idioms, &reads->read, "", kind);
    return count > 1;
}

// `after` is the statement from the line's mark on.
static void read_line(const Idioms *idioms, const char *text, const char *after,
                      StatementReads *reads) {
    Arena *arena = idioms->arena;
    const char *target = target_of(arena, text), *name = variable_of(arena, target);
    const ItemKind kind = kind_of_conversion(text);
    SketchLine *line = sketch_add_line(arena, &reads->read, (SketchLine){0});
    Match loop;
    if (strncmp(after, LINES, strlen(LINES)) == 0)
        line->count = COUNT_UNKNOWN;
    else if (regex_find("\\b(for \\w+ in range" ARGUMENTS ")", after, &loop))
        line->count = idioms_loop_count(idioms, match_group(arena, &loop, 1));
    const bool is_bare = kind == ITEM_UNKNOWN && !regex_find("\\.split\\(", after, NULL);
    if (regex_find("Tokenizer\\(" LINE, text, NULL) ||
        (is_bare && is_used(idioms, name, "Tokenizer\\($", "^\\)", NULL)))
        return;
    if (regex_find(SPLITS, after, NULL) ||
        (is_bare && is_used(idioms, name, "", "^" SPLITS, NULL))) {
        if (line->count != NULL || !(unpack(idioms, target, kind, reads) ||
                                     (!regex_find("\\]$|\\.(?:append|add|push)", target, NULL) &&
                                      unpack_by_use(idioms, name, kind, reads))))
            sketch_add_field(arena, line,
                             (SketchField){.name = name, .length = COUNT_UNKNOWN, .kind = kind});
        return;
    }
    reads->is_lost |= regex_find("\\.split\\((?![\"'`]{2}\\))", after, NULL);
    const bool is_spelt = regex_find(
        "\\.split\\(|map\\(int,|\\bin ?" LINE "|list\\(+" LINE "|\\.\\.\\." LINE, text, NULL);
    add_word(idioms, &reads->read, name,
             kind == ITEM_UNKNOWN ? ITEM_TEXT
             : is_spelt           ? ITEM_DIGITS
                                  : kind);
}

// Puts a mark for each use of a name that the file has given to reading.
static const char *mark_own_names(Idioms *idioms, const char *text) {
    Arena *arena = idioms->arena;
    Buffer out = {0};
    for (Match use; regex_find("(?<![\\w.])([A-Za-z_]\\w*+)(\\(\\)|" BRACKETS
                               "|\\.shift\\(\\)|\\.(?:sp?lice|map|forEach)(?=\\())?",
                               text, &use);) {
        const char *name = match_group(arena, &use, 1), *how = match_group(arena, &use, 2);
        const bool is_list = lines_have(&idioms->line_lists, name) && *how != '\0';
        const bool is_new = !lines_have(&idioms->indexed, how);
        const char *mark =
            is_list && *how == '.' && strcmp(how, ".shift()") != 0                          ? LINES
            : (is_list && is_new) || (*how == '(' && lines_have(&idioms->line_calls, name)) ? LINE
                                                                                            : NULL;
        if (is_list && regex_find("^\\[\\d+\\]$", how, NULL))
            lines_add_once(arena, &idioms->indexed, how);
        buffer_printf(&out, "%.*s%s", (int)(use.start[0] - text), text, mark != NULL ? mark : name);
        text = use.end[mark != NULL ? 0 : 1];
    }
    buffer_add(&out, text);
    return buffer_finish(&out, arena);
}

static const char *mark_reads(Idioms *idioms, const char *text, StatementReads *reads) {
    Arena *arena = idioms->arena;
    Match match;
    if (regex_find(
            "^(\\w+)=(?:lambda:)?(?:sys\\.)?stdin\\.(?:buffer\\.)?readline(?:\\(\\)\\.r?strip" ARGUMENTS
            ")?$",
            text, &match)) {
        lines_add(arena, &idioms->line_calls, match_group(arena, &match, 1));
        return "";
    }
    if (regex_find("(\\w+)=" WHOLE_FILE
                   "(?:\\.\\w+\\(\\))*\\.split\\(.(?:\\\\r[?]?)?\\\\n.\\)(?!.*split)",
                   text, &match)) {
        lines_add(arena, &idioms->line_lists, match_group(arena, &match, 1));
        return "";
    }
    reads->is_lost = regex_find(
        "stdin(?:\\.buffer)?\\.read(?:lines)?\\b|\\bopen\\(0|createInterface|System\\.in\\.read|"
        "StreamTokenizer|readFileSync.*split\\(.\\\\",
        text, NULL);
    text = regex_replace(
        arena,
        "(?:(?<![\\w.])input|[\\w.]*stdin[\\w.]*\\.readline|[\\w.]*\\b(?:readLine|nextLine))\\(\\)|" WHOLE_FILE,
        LINE, text);
    return mark_own_names(idioms, text);
}

StatementReads idioms_read(Idioms *idioms, const char *statement) {
    StatementReads reads = {0};
    if (idioms->lexicon == LEXICON_C || idioms->lexicon == LEXICON_CPP) {
        read_c(idioms, statement, &reads);
        return reads;
    }
    const char *marked = mark_reads(idioms, statement, &reads);
    // It only drops the rest of a line that words were taken from.
    if (regex_find("^\\w+\\.nextLine\\(\\)$", statement, NULL))
        return reads;
    // Each declarator is a statement of its own.
    marked = regex_replace(idioms->arena, "(?<=[)" LINE "]),(?=\\w+=)", "\n", marked);
    for (Match part; regex_take("([^\n]+)\n?", &marked, &part);) {
        const char *text = match_group(idioms->arena, &part, 1), *at = text;
        for (Match read; regex_find(LINE "|" LINES "|\\b" WORD_CALL "\\(\\)", at, &read);
             at = read.end[0]) {
            const ItemKind kind = kind_of_conversion(text);
            if ((unsigned char)*read.start[0] >= 0x80)
                read_line(idioms, text, read.start[0], &reads);
            else if (idioms->lexicon == LEXICON_JAVA &&
                     !regex_find("\\b(?:it|iter\\w*)\\.next\\(", text, NULL))
                add_word(idioms, &reads.read, target_of(idioms->arena, text),
                         kind != ITEM_UNKNOWN                        ? kind
                         : strstr(read.end[0], ".charAt(0)") != NULL ? ITEM_LETTER
                                                                     : ITEM_TEXT);
        }
    }
    return reads;
}

const char *idioms_loop_count(const Idioms *idioms, const char *head) {
    Arena *arena = idioms->arena;
    Match match;
    if (regex_find(
            "^for\\([^;]*?(\\w+)=(-?\\d{1,6})(?:,[^;]*)?;\\1(<=?|!=)([^;&|]+);(?:\\1\\+\\+|\\+\\+\\1|\\1\\+=1)[,)]",
            head, &match))
        return count_of_span(
            arena, strtol(match.start[2], NULL, 10) + (strncmp(match.start[3], "<=", 2) != 0),
            match_group(arena, &match, 4));
    if (regex_find("^for\\([^;]*?(\\w+)=([^;,]+);\\1>(=?)(-?\\d);(?:\\1--|--\\1)\\)", head, &match))
        return count_of_span(arena, strtol(match.start[4], NULL, 10) + (*match.start[3] != '='),
                             match_group(arena, &match, 2));
    if (regex_find("^(?|for \\w+ in range\\((?:(\\d{1,6}),)?((?:[^,()]|" ARGUMENTS
                   ")+)\\)$|(?i:rep|forn?)\\(\\w+,(?:(\\d{1,6}),)?([^,;]+)\\)$|"
                   "(?:while\\(|for\\([^;]*;)()(\\w+)--(?:>0|!=0)?;?\\)$)",
                   head, &match))
        return count_of_span(arena, strtol(match_group(arena, &match, 1), NULL, 10) + 1,
                             match_group(arena, &match, 2));
    if (regex_find("^for\\([^;:]*:(\\w+)\\)$", head, &match) &&
        is_used(idioms, match_group(arena, &match, 1), "",
                "^(?:\\.resize|\\.assign)?\\(([^,()]+)[,)]", &match))
        return match_group(arena, &match, 1);
    return regex_find(
               "^(?:do$|while ?\\(?(?:[Tt]rue|1)\\)?$|for\\([^;]*;;|for \\w+ in (?:sys\\.)?stdin|while.*(?:cin|scanf|hasNext|readLine))",
               head, NULL)
               ? COUNT_UNWRITTEN
               : COUNT_UNKNOWN;
}
