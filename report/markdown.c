#include "report/render.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const Document *document;
    Buffer *out;
} MarkdownText;

// Beside CommonMark's own: GitHub's tables and strike-through, and other sites' maths and powers.
static const char MARKUP[] = "\\`*_[]|~^$#";

static void add_escaped(Buffer *out, char character) {
    if (character == '<' || character == '>' || character == '&') {
        buffer_add(out, character == '&' ? "&amp;" : character == '<' ? "&lt;" : "&gt;");
        return;
    }
    if (strchr(MARKUP, character) != NULL)
        buffer_add_char(out, '\\');
    buffer_add_char(out, character);
}

// No escape works inside backquotes, so a name that would need one is left as plain text.
static bool fits_backquotes(const char *name, size_t length) {
    return length > 0 && strcspn(name, "`|\\") >= length && name[0] != ' ';
}

static void add_text(const MarkdownText *markdown, const char *raw, bool with_names) {
    const char *text = document_clean(markdown->document, raw, false);
    text += strspn(text, " ");
    const char *after_digits = text + strspn(text, "0123456789");
    const char *after_name = NULL;
    for (const char *cursor = text; *cursor != '\0'; cursor++) {
        // Two names side by side would run their backquotes together.
        size_t name = with_names && cursor != after_name
                          ? document_name_at(markdown->document, text, cursor)
                          : 0;
        if (fits_backquotes(cursor, name)) {
            buffer_printf(markdown->out, "`%.*s`", (int)name, cursor);
            after_name = cursor + name;
            cursor = after_name - 1;
            continue;
        }
        bool would_start_list = cursor == text ? strchr("-+=", *cursor) != NULL
                                               : cursor == after_digits && strchr(".)", *cursor) &&
                                                     !isdigit((unsigned char)cursor[1]);
        if (would_start_list)
            buffer_add_char(markdown->out, '\\');
        add_escaped(markdown->out, *cursor);
    }
}

void markdown_add_text(const Document *document, const char *text, Buffer *out) {
    add_text(&(MarkdownText){document, out}, text, false);
}

void markdown_add_path(const char *path, Buffer *out) {
    for (const unsigned char *byte = (const unsigned char *)path; *byte != 0; byte++) {
        bool is_plain = *byte < 0x80 && (isalnum(*byte) || strchr("/-_.", *byte) != NULL);
        buffer_printf(out, is_plain ? "%c" : "%%%02X", *byte);
    }
}

static void add_line(const MarkdownText *markdown, const char *before, const char *text,
                     const char *after) {
    buffer_add(markdown->out, before);
    add_text(markdown, text, true);
    buffer_add(markdown->out, after);
}

// A run of backquotes longer than any in the code, and at least `length` long.
static const char *fence_for(const MarkdownText *markdown, const char *code, size_t length) {
    for (const char *cursor = strchr(code, '`'); cursor != NULL; cursor = strchr(cursor, '`')) {
        size_t run = strspn(cursor, "`");
        length = run >= length ? run + 1 : length;
        cursor += run;
    }
    return memset(arena_alloc(markdown->document->writer.arena, length + 1, 1), '`', length);
}

static void add_code(const MarkdownText *markdown, const Block *block) {
    const char *code = document_clean(markdown->document, block->text, true);
    const char *fence = fence_for(markdown, code, 3);
    const char *language = block->language == NULL ? "text" : block->language;
    size_t length = strlen(code);
    buffer_printf(markdown->out, "%s%.*s\n%s%s%s\n\n", fence,
                  (int)strspn(language, "abcdefghijklmnopqrstuvwxyz"), language, code,
                  length > 0 && code[length - 1] == '\n' ? "" : "\n", fence);
}

static void add_list(const MarkdownText *markdown, const Block *block) {
    for (const Item *item = block->items; item < block->items + block->item_count; item++) {
        buffer_add(markdown->out, "- ");
        if (item->tag != NULL)
            add_line(markdown, "**", item->tag, "**: ");
        if (item->code != NULL) {
            const char *code = document_clean(markdown->document, item->code, false);
            const char *fence = fence_for(markdown, code, 1);
            const char *pad = strlen(fence) > 1 ? " " : "";
            buffer_printf(markdown->out, "%s%s%s%s%s%s", fence, pad, code, pad, fence,
                          item->text != NULL ? " → " : "");
        }
        add_line(markdown, "", item->text, "\n");
        for (size_t i = 0; i < item->detail_count; i++)
            add_line(markdown, "  - ", item->details[i], "\n");
    }
    buffer_add_char(markdown->out, '\n');
}

static void add_table(const MarkdownText *markdown, const Table *table) {
    size_t columns = strlen(table->alignment);
    if (table->caption != NULL)
        add_line(markdown, "", table->caption, ":\n\n");
    for (size_t i = 0; i < table->cell_count; i++) {
        add_line(markdown, "| ", table->cells[i], (i + 1) % columns == 0 ? " |\n" : " ");
        if (i + 1 != columns)
            continue;
        for (size_t column = 0; column < columns; column++)
            buffer_add(markdown->out, table->alignment[column] == 'r' ? "| ---: " : "| --- ");
        buffer_add(markdown->out, "|\n");
    }
    buffer_add_char(markdown->out, '\n');
}

// PNG, because not every blog takes SVG.
static void add_figure(const MarkdownText *markdown, const Chart *chart) {
    bool is_image = chart->formats & (FORMAT_PNG | FORMAT_SVG);
    buffer_add(markdown->out, is_image ? "![" : "[");
    add_text(markdown, is_image ? chart->alt_text : chart->title, false);
    buffer_add(markdown->out, "](");
    markdown_add_path(chart->stem, markdown->out);
    buffer_printf(markdown->out, ".%s)\n\n", chart_extension(chart, FORMAT_PNG));
}

static void add_source(const MarkdownText *markdown, const Block *block) {
    const Writer *writer = &markdown->document->writer;
    add_line(markdown, "#### ", phrase_join(writer, block->title, ": ", block->tag), "\n\n");
    if (block->about != NULL) {
        add_text(markdown, block->about, false);
        buffer_add(markdown->out, "\n\n");
    }
    add_code(markdown, block);
}

static void add_link(const MarkdownText *markdown, const Block *block) {
    const char *url = document_url(markdown->document, block);
    buffer_add(markdown->out, url != NULL || block->path != NULL ? "[" : "");
    add_text(markdown, block->text, false);
    if (url != NULL)
        buffer_printf(markdown->out, "](%s)", url);
    if (block->path != NULL) {
        buffer_add(markdown->out, "](");
        markdown_add_path(block->path, markdown->out);
        buffer_add(markdown->out, ")");
    }
    buffer_add(markdown->out, "\n\n");
}

static void add_block(const MarkdownText *markdown, const Block *block) {
    static const char *const MARKS[] = {[BLOCK_SECTION] = "## ",
                                        [BLOCK_HEADING] = "### ",
                                        [BLOCK_SUBHEADING] = "#### ",
                                        [BLOCK_PARAGRAPH] = "",
                                        [BLOCK_NOTE] = "> "};
    switch (block->kind) {
    case BLOCK_GAP:
        buffer_printf(markdown->out, "<!-- %s -->\n\n", block->text);
        break;
    case BLOCK_LINK:
        add_link(markdown, block);
        break;
    case BLOCK_LIST:
        add_list(markdown, block);
        break;
    case BLOCK_TABLE:
        add_table(markdown, &block->table);
        break;
    case BLOCK_FIGURE:
        add_figure(markdown, block->chart);
        break;
    case BLOCK_CODE:
        add_code(markdown, block);
        break;
    case BLOCK_SOURCE:
        add_source(markdown, block);
        break;
    default:
        add_line(markdown, MARKS[block->kind], block->text, "\n\n");
    }
}

void render_markdown(const Document *document, Buffer *out) {
    const MarkdownText markdown = {document, out};
    // Blogs take the title into a field of plain text.
    buffer_add(out, "# ");
    add_text(&markdown, document->title, false);
    buffer_add(out, "\n\n");
    if (document->byline != NULL)
        add_line(&markdown, "", document->byline, "\n\n");
    for (size_t i = 0; i < document->block_count; i++)
        add_block(&markdown, &document->blocks[i]);
    out->bytes[--out->length] = '\0'; // every block ends in a blank line, but a file should not
}
