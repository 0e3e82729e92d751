#include "problems/statement/input_format.h"

#include "base/regex.h"

#include <stdlib.h>
#include <strings.h>

enum { MOST_ITEMS = 40, MOST_ROWS = 60, FEWEST_IN_ARRAY = 5 };

typedef struct {
    const char *base;  // NULL for dots
    const char *index; // "1,W"; "" for none
    bool is_joined;    // no space comes before it
} DrawnItem;

typedef struct {
    DrawnItem items[MOST_ITEMS];
    size_t count;
    bool follows_dots;
} DrawnRow;

typedef struct {
    Arena *arena;
    Sketch drawn;
    bool in_block;
} FormatReader;

#define DOTS "^(?:[:.⋮︙ ]|\\.\\.\\.)+$"

static bool is_drawn(const char *text) {
    return !regex_find("[<>=;\"ぁ-んァ-ヶ가-힣、]|[a-z]{2} [a-z]+ [a-z]{2}|\\w[.:]$|^[\\p{Han}]",
                       text, NULL);
}

static DrawnRow row_of(Arena *arena, const char *text, bool has_bare_indexes) {
    DrawnRow row = {0};
    text = regex_replace(arena, "(?<![\\w_{,])\\{(\\w+)\\}|\\\\ ", "$1", text);
    // c1c2...cN, and A1,1A1,2
    if (has_bare_indexes)
        text = regex_replace(arena, "([A-Za-z])([\\dA-Z](?:\\d|,\\w)*)", "$1_{$2}", text);
    for (
        Match item;
        row.count < MOST_ITEMS &&
        regex_take(
            "([ ,]*)(?:\\.\\.\\.|([\\p{L}'][\\p{L}\\d']*+|-?\\d+|[^ _])(?|_ ?\\{((?:[^{}]|\\{[^{}]*\\})*)\\}|_\\(([^()]*)\\)|"
            "_((?:\\w|[-+,]\\w)+?)(?=[ .]|$|\\2_)|((?:\\[[^]]*\\])+))?)",
            &text, &item);) {
        const char *index = regex_replace(arena, "^\\((.*,.*)\\)$|^\\[|\\]$|[ {}]", "$1",
                                          match_group(arena, &item, 3));
        row.items[row.count++] = (DrawnItem){
            item.start[2] != NULL ? match_group(arena, &item, 2) : NULL,
            regex_replace(arena, "\\]\\[|_,_", ",", index), item.end[1] == item.start[1]};
    }
    return row;
}

static const char *known_count(const FormatReader *reader, const char *count) {
    const char *out = "";
    for (Match name; regex_find("[A-Za-z][A-Za-z\\d]*(_\\w+)?", count, &name);
         count = name.end[0]) {
        const char *word = regex_replace(reader->arena, "_.*", "",
                                         match_group(reader->arena, &name, 0)),
                   *known = NULL;
        const char *whole =
            regex_replace(reader->arena, "_", "", match_group(reader->arena, &name, 0));
        for (SketchCursor at = {.sketch = &reader->drawn}; sketch_next(&at);)
            if (count_is(at.field->name, whole) || count_is(at.field->name, word) ||
                (known == NULL && strcasecmp(at.field->name, word) == 0))
                known = at.field->name;
        // HW is H times W.
        if (known == NULL && strlen(word) == 2 && name.start[1] == NULL && word[1] > '9')
            known = known_count(reader, arena_printf(reader->arena, "%c*%c", word[0], word[1]));
        if (known == NULL || count_is(known, COUNT_UNKNOWN))
            return COUNT_UNKNOWN;
        out = arena_printf(reader->arena, "%s%.*s%s", out, (int)(name.start[0] - count), count,
                           known);
    }
    return arena_printf(reader->arena, "%s%s", out, count);
}

// How many there are from one index to the other, by the part in which they differ.
static const char *count_between(const FormatReader *reader, const char *first, const char *last) {
    Arena *arena = reader->arena;
    Match from, to;
    if (strchr(first, ',') != NULL && strchr(last, ',') != NULL) {
        while (regex_take("([^,]+),?", &first, &from) && regex_take("([^,]+),?", &last, &to))
            if (!count_is(match_group(arena, &from, 1), match_group(arena, &to, 1)))
                return count_between(reader, match_group(arena, &from, 1),
                                     match_group(arena, &to, 1));
        return COUNT_UNKNOWN;
    }
    while (first[0] != '\0' && first[1] != '\0' && *first == *last && last[1] != '\0')
        first++, last++;
    size_t length = strlen(last);
    for (size_t own = strlen(first); own > 1 && length > 1 && first[own - 1] == last[length - 1];
         own--)
        length--;
    if (*first < '0' || *first > '9' || length == 0)
        return COUNT_UNKNOWN;
    return known_count(reader, count_of_span(arena, *first - '0',
                                             regex_replace(arena, "(?<=[\\w)])(?=\\()", "*",
                                                           arena_substring(arena, last, length))));
}

static SketchField *add_field(FormatReader *reader, SketchLine *line, const char *wanted) {
    wanted = regex_replace(reader->arena, "\\W", "", wanted);
    const char *name = sketch_free_name(reader->arena, &reader->drawn, wanted, false);
    return sketch_add_field(reader->arena, line,
                            (SketchField){.name = name, .stated = name, .noun = ""});
}

// Past the items that carry on from row->items[first], with its base; dots may stand among them.
static size_t run_end(const DrawnRow *row, size_t first, bool *has_dots) {
    const DrawnItem *items = row->items;
    size_t end = first + 1;
    *has_dots = false;
    for (size_t i = end; i < row->count && *items[first].index != '\0'; i++) {
        if (items[i].base == NULL)
            continue;
        if (!count_is(items[i].base, items[first].base))
            break;
        *has_dots |= i > end;
        end = i + 1;
    }
    return end;
}

// `a_1 b_1 ... a_N b_N` is one array.
static bool add_interleaved(FormatReader *reader, SketchLine *line, const DrawnRow *row,
                            size_t first) {
    const DrawnItem *item = &row->items[first];
    size_t width = 1, dots = first;
    while (first + width < row->count && item[width].base != NULL &&
           !count_is(item[width].base, item->base))
        width++;
    while (dots < row->count && row->items[dots].base != NULL)
        dots++;
    if (width < 2 || dots + width >= row->count || *item->index == '\0' ||
        !count_is(row->items[row->count - width].base, item->base))
        return false;
    add_field(reader, line, item->base)->length =
        arena_printf(reader->arena, "%zu*(%s)", width,
                     count_between(reader, item->index, row->items[row->count - width].index));
    return true;
}

static void add_row(FormatReader *reader, const DrawnRow *row, const char *count) {
    Arena *arena = reader->arena;
    SketchLine *line = sketch_add_line(arena, &reader->drawn,
                                       (SketchLine){.count = count, .in_block = reader->in_block});
    for (size_t i = 0, end;
         i < row->count && !(row->items[i].base != NULL && add_interleaved(reader, line, row, i));
         i = end) {
        const DrawnItem *item = &row->items[i];
        bool has_dots;
        end = item->base != NULL ? run_end(row, i, &has_dots) : i + 1;
        if (item->base == NULL)
            continue;
        const bool is_joined = end > i + 1 && item[1].is_joined;
        if (has_dots || is_joined || end - i >= FEWEST_IN_ARRAY) {
            SketchField *field = add_field(reader, line, item->base);
            *(is_joined ? &field->letters : &field->length) =
                has_dots ? count_between(reader, item->index, row->items[end - 1].index)
                         : arena_printf(arena, "%zu", end - i);
            field->kind = is_joined ? ITEM_TEXT : ITEM_UNKNOWN;
            line->is_loose = row->count == end - i;
            continue;
        }
        // A column is known by its base, unless another has that too.
        const char *own = count == NULL ? item->index
                          : end > i + 1 || sketch_find(&reader->drawn, item->base) != NULL
                              ? arena_printf(arena, "%zu", i + 1)
                              : "";
        add_field(reader, line, arena_printf(arena, "%s%s", item->base, own));
        end = i + 1;
    }
    reader->drawn.count -= line->field_count == 0;
}

static bool are_alike(const DrawnRow *left, const DrawnRow *right) {
    return left->count > 0 && right->count > 0 && left->items->base != NULL &&
           right->items->base != NULL && strcasecmp(left->items->base, right->items->base) == 0 &&
           *left->items->index != '\0' && *right->items->index != '\0';
}

// Rows that run from a first index to a last are one repeated line. Gives the row after them.
static size_t add_rows(FormatReader *reader, const DrawnRow *rows, size_t first, size_t total) {
    size_t end = first + 1;
    bool has_dots = false;
    for (; end < total && are_alike(&rows[first], &rows[end]) &&
           !count_is(rows[end].items->index, rows[first].items->index);
         end++)
        has_dots |= rows[end].follows_dots;
    const char *count =
        has_dots ? count_between(reader, rows[first].items->index, rows[end - 1].items->index)
        : end - first > 2 && rows[first].count == rows[end - 1].count
            ? arena_printf(reader->arena, "%zu", end - first)
            : NULL;
    if (count == NULL && end > first + 1 && rows[first].count == rows[end - 1].count &&
        rows[first].count > 2)
        count = "2";
    if (has_dots && rows[first].count == 1 && end < total && reader->drawn.blocks == NULL &&
        regex_find("(?i)case|test", rows[first].items->base, NULL)) {
        reader->drawn.blocks = count;
        reader->in_block = true;
        return end;
    }
    add_row(reader, &rows[first], count);
    return count != NULL ? end : first + 1;
}

// Each drawing that starts with a number is a form of the last repeated line.
static void add_form(FormatReader *reader, const DrawnRow *row) {
    SketchLine *line = &reader->drawn.lines[reader->drawn.count - 1];
    if (!line->has_forms)
        *line = (SketchLine){.count = line->count, .in_block = line->in_block, .has_forms = true};
    sketch_add_field(reader->arena, line,
                     (SketchField){.literal = row->items->base, .starts_form = true, .noun = ""});
    for (size_t i = 1; i < row->count && row->items[i].base != NULL; i++)
        sketch_add_field(
            reader->arena, line,
            (SketchField){.name = row->items[i].base, .stated = row->items[i].base, .noun = ""});
}

Sketch input_format_take(Arena *arena, TextLines *lines) {
    FormatReader reader = {.arena = arena};
    DrawnRow *rows = NULL;
    size_t row_count = 0, kept = 0;
    bool is_announced = false, follows_dots = false, has_dots = false, has_subscripts = false;
    for (size_t i = 0; i < lines->count; i++) {
        const char *text = input_plain(arena, lines->items[i].text);
        has_dots |= is_drawn(text) && (strstr(text, "...") != NULL || regex_find(DOTS, text, NULL));
        has_subscripts |= is_drawn(text) && strpbrk(text, "_[") != NULL;
    }
    for (size_t i = 0; i < lines->count; i++) {
        const char *text = input_plain(arena, lines->items[i].text);
        if (regex_find(
                "(?i)following format|formats?:$|以下の形式|次の形式|다음과 같은 형식으로 (?:표준|주어)",
                text, NULL)) {
            // A page may hold the statement in two languages.
            if (is_announced && regex_find("(?i)Standard Input", text, NULL))
                break;
            is_announced = true;
        } else if (!is_announced || !is_drawn(text) || row_count == MOST_ROWS) {
            lines->items[kept++] = lines->items[i];
        } else if (regex_find(DOTS, text, NULL)) {
            follows_dots = true;
        } else {
            DrawnRow *row = ARENA_PUSH(arena, rows, row_count);
            *row = row_of(arena, text, has_dots && !has_subscripts);
            row->follows_dots = follows_dots;
            follows_dots = false;
            row_count -= row->count == 0 || row->items->base == NULL;
        }
    }
    lines->count = kept;
    for (size_t i = 0; i < row_count;) {
        const SketchLine *last =
            reader.drawn.count > 0 ? &reader.drawn.lines[reader.drawn.count - 1] : NULL;
        if (last != NULL && last->count != NULL && (last->has_forms || last->field_count == 1) &&
            regex_find("^\\d$", rows[i].items->base, NULL))
            add_form(&reader, &rows[i++]);
        else
            i = add_rows(&reader, rows, i, row_count);
    }
    return reader.drawn;
}
