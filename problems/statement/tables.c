#include "problems/statement/tables.h"

#include "base/buffer.h"
#include "base/regex.h"

#include <string.h>

#define SPACES "[\\s\\x{A0}]*"
#define LABEL(words) "(?i)[>*`\\s]*(?:" words ")[*\\s]*:[*`\\s\\x{A0}]*"

static void add_cell(Arena *arena, Lines *cells, const char *start, const char *end) {
    const char *cell = arena_substring(arena, start, (size_t)(end - start));
    lines_add(arena, cells,
              regex_replace(arena, "^[`\\s\\x{A0}]+|(?<![`\\s\\x{A0}])[`\\s\\x{A0}]++$", "", cell));
}

// Cuts at each separator outside quotes and brackets. A tab always cuts.
static Lines split(Arena *arena, const char *text, char separator) {
    Lines cells = {0};
    const char *start = text;
    int depth = 0;
    bool in_quotes = false;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == separator && (separator == '\t' || (depth <= 0 && !in_quotes))) {
            if (at > start || separator == '|')
                add_cell(arena, &cells, start, at);
            start = at + 1;
        }
        in_quotes ^= *at == '"';
        depth += in_quotes ? 0 : (*at == '[') - (*at == ']');
        at += in_quotes && at[0] == '\\' && at[1] != '\0';
    }
    if (*start != '\0')
        add_cell(arena, &cells, start, start + strlen(start));
    return cells;
}

static Lines split_row(Arena *arena, const char *text, char separator) {
    return split(arena, text + (separator == '|' && *text == '|'), separator);
}

// The `cities` of "도시이름(cities)".
static const char *column_name(Arena *arena, const char *cell) {
    Match match;
    cell = document_plain(arena, cell);
    const bool has_name = regex_find("^([A-Za-z_]\\w*) ?\\(", cell, &match) ||
                          regex_find("\\(([A-Za-z_]\\w*)\\)", cell, &match);
    return has_name ? match_group(arena, &match, 1) : cell;
}

static char separator_of(const char *header, bool is_announced) {
    if (strchr(header, '\t') != NULL)
        return '\t';
    if (*header == '|' || (is_announced && strchr(header, '|') != NULL))
        return '|';
    return is_announced && regex_find("^\\w+(?: +\\w+)* +(?:result|return|answer)$", header, NULL)
               ? ' '
               : '\0';
}

// Drops a first column that numbers the examples, and a last one that explains them.
static void drop_remarks(ExampleTable *table) {
    const Lines *names = &table->names;
    const size_t first =
        names->count > 2 && regex_find("(?i)^(?:#|no\\.?|번호|예[제시]|)$", names->items[0], NULL);
    const size_t last =
        names->count > 2 + first &&
        regex_find("(?i)설명|비고|^(?:explanation|notes?)$", names->items[names->count - 1], NULL);
    for (size_t i = 0; i <= table->row_count; i++) {
        Lines *cells = i < table->row_count ? &table->rows[i].cells : &table->names;
        *cells = (Lines){cells->items + first, cells->count - first - last};
    }
}

bool table_take(Arena *arena, const TextLines *lines, size_t *at, bool is_announced,
                ExampleTables *tables) {
    const char separator = separator_of(lines->items[*at].text, is_announced);
    if (separator == '\0')
        return false;
    ExampleTable table = {.names = split_row(arena, lines->items[*at].text, separator),
                          .is_announced = is_announced};
    size_t last = *at;
    for (; table.names.count > 1 && last + 1 < lines->count; last++) {
        const TextLine *line = &lines->items[last + 1];
        if (separator == '|' && line->text[strspn(line->text, "|-: ")] == '\0')
            continue;
        const Lines cells = split_row(arena, line->text, separator);
        if (cells.count != table.names.count ||
            (separator == ' ' && !regex_find("^(?:[-\\d\"'[]|true|false)", line->text, NULL)))
            break;
        *ARENA_PUSH(arena, table.rows, table.row_count) = (ExampleRow){line->number, cells};
    }
    if (table.row_count == 0)
        return false;
    for (size_t i = 0; i < table.names.count; i++)
        table.names.items[i] = column_name(arena, table.names.items[i]);
    drop_remarks(&table);
    *ARENA_PUSH(arena, tables->items, tables->count) = table;
    *at = last;
    return true;
}

static int open_brackets(const char *text) {
    int depth = 0;
    bool in_quotes = false;
    for (; *text != '\0'; text++) {
        in_quotes ^= *text == '"';
        depth += in_quotes ? 0 : (*text == '[') - (*text == ']');
    }
    return depth;
}

// What follows the label, with the lines that carry it on. NULL where the line has no such label.
static const char *take_labelled(Arena *arena, const TextLines *lines, size_t *at,
                                 const char *label) {
    const char *text = *at < lines->count ? lines->items[*at].text : "";
    if (!regex_take(label, &text, NULL))
        return NULL;
    Buffer whole = {0};
    buffer_add(&whole, text);
    for (int depth = open_brackets(text); *at + 1 < lines->count; depth += open_brackets(text)) {
        const bool is_whole =
            depth <= 0 && whole.length > 0 && strchr(",=", whole.bytes[whole.length - 1]) == NULL;
        if (is_whole ||
            regex_find("^" LABEL("Input|Output|입력|출력"), lines->items[*at + 1].text, NULL))
            break;
        text = lines->items[++*at].text;
        buffer_printf(&whole, " %s", text);
    }
    return buffer_finish(&whole, arena);
}

// The methods and their arguments may each have a line, and the labels need no colon.
static bool calls_take(Arena *arena, const TextLines *lines, size_t *at, ExampleTables *tables) {
    enum { MOST_LINES = 40 };
    if (!regex_find("(?i)^[>*`\\s]*Input\\b", lines->items[*at].text, NULL))
        return false;
    const char *text = "";
    for (size_t last = *at; last < lines->count && last < *at + MOST_LINES; last++) {
        text = arena_printf(arena, "%s %s", text, lines->items[last].text);
        if (!regex_find("(?i)^\\W*Input[^][\"=\\w]*(?:\\[\\s*(?:\"|$)|$)", text, NULL))
            break;
        if (!regex_find(
                "(?i)^\\W*Input[^][\"=\\w]*\\[\\s*\"[^][]*\\][\\s,`]*\\[\\s*\\[.*Output\\W*\\[\\s*null",
                text, NULL) ||
            open_brackets(text) != 0)
            continue;
        *ARENA_PUSH(arena, tables->calls, tables->call_count) =
            (Passage){"", lines->items[*at].number - 1, text};
        *at = last;
        return true;
    }
    return false;
}

bool example_block_take(Arena *arena, const TextLines *lines, size_t *at, ExampleTables *tables) {
    if (calls_take(arena, lines, at, tables))
        return true;
    size_t last = *at;
    const char *input =
        take_labelled(arena, lines, &last, LABEL("Input|입력") "(?=\\w+ ?=|[[\"]|$)");
    if (input == NULL)
        return false;
    last++;
    const char *output = take_labelled(arena, lines, &last, LABEL("Output|출력"));
    ExampleRow row = {lines->items[*at].number, split(arena, input, ',')};
    Lines names = {0};
    for (size_t i = 0; i < row.cells.count; i++) {
        Match name;
        const bool is_named = regex_take("(\\w+)" SPACES "=" SPACES, &row.cells.items[i], &name);
        if (!is_named && strchr("[\"", *row.cells.items[0]) == NULL)
            return false;
        *ARENA_PUSH(arena, names.items, names.count) =
            is_named ? match_group(arena, &name, 1) : "?";
    }
    if (output == NULL || names.count == 0)
        return false;
    // In "2, nums = [1,2,_]" the answer is the count, and the rest shows what was done in place.
    output = regex_replace(arena, "^(\\d+), \\w+ = \\[.*", "$1", output);
    add_cell(arena, &row.cells, output, output + strlen(output));
    *ARENA_PUSH(arena, names.items, names.count) = "";

    ExampleTable *table = tables->items;
    while (table != NULL && table < tables->items + tables->count &&
           (table->names.count != names.count || *table->names.items[names.count - 1] != '\0'))
        table++;
    if (table == NULL || table == tables->items + tables->count) {
        table = ARENA_PUSH(arena, tables->items, tables->count);
        *table = (ExampleTable){.names = names, .is_announced = true};
    }
    *ARENA_PUSH(arena, table->rows, table->row_count) = row;
    *at = last;
    return true;
}
