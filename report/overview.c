#include "report/overview.h"

#include "base/embedded.h"
#include "base/files.h"
#include "report/html_text.h"
#include "report/render.h"

#include <math.h>
#include <string.h>

static void add_markdown_row(const Document *document, const OverviewRow *row, Buffer *out) {
    buffer_add(out, "| [");
    markdown_add_text(document, row->cells[COLUMN_FILE], out);
    buffer_add(out, "](");
    markdown_add_path(row->cells[COLUMN_FILE], out);
    buffer_add(out, ")");
    for (OverviewColumn column = COLUMN_ANSWERS; column < COLUMN_COUNT; column++) {
        const char *code = column == COLUMN_BLAME ? row->code : NULL;
        buffer_add(out, " | ");
        markdown_add_text(document, phrase_join(&document->writer, row->cells[column], ": ", code),
                          out);
    }
    buffer_add(out, " |\n");
}

static void add_markdown(const Document *document, const Overview *overview, Buffer *out) {
    buffer_add(out, "## ");
    markdown_add_text(document, overview->title, out);
    buffer_add(out, "\n\n");
    markdown_add_text(document, overview->summary, out);
    buffer_add(out, "\n\n");
    for (OverviewColumn column = 0; column < COLUMN_COUNT; column++)
        buffer_printf(out, "| %s ", overview_column_title(document->writer.lang, column));
    buffer_add(out, "|\n");
    for (OverviewColumn column = 0; column < COLUMN_COUNT; column++)
        buffer_add(out, "| --- ");
    buffer_add(out, "|\n");
    for (size_t i = 0; i < overview->count; i++)
        add_markdown_row(document, &overview->rows[i], out);
    buffer_add(out, "\n> ");
    markdown_add_text(document, overview->method, out);
    buffer_add(out, "\n");
}

static void add_html(const Document *document, const char *before, const char *raw,
                     const char *after, Buffer *out) {
    const char *text = document_clean(document, raw, false);
    buffer_add(out, before);
    html_add_escaped(out, text, strlen(text));
    buffer_add(out, after);
}

static void add_page_cell(const Document *document, const OverviewRow *row, OverviewColumn column,
                          Buffer *out) {
    add_html(document, "<td data-title=\"", overview_column_title(document->writer.lang, column),
             "\"", out);
    if (!isnan(row->weights[column]))
        buffer_printf(out, " data-weight=\"%g\"", row->weights[column]);
    buffer_add(out, ">");
    bool is_link = column == COLUMN_FILE && row->report != NULL;
    if (is_link)
        add_html(document, "<a href=\"", row->report, "\">", out);
    add_html(document, "", row->cells[column], is_link ? "</a>" : "", out);
    if (column == COLUMN_BLAME && row->code != NULL)
        add_html(document, " <code>", row->code, "</code>", out);
    buffer_add(out, "</td>");
}

static void add_filters(const Document *document, Buffer *out) {
    const Writer *writer = &document->writer;
    const char *find = WORDS(writer, "Filter by any words");
    buffer_printf(out,
                  "<p class=\"filters\"><input type=\"search\" placeholder=\"%s\" "
                  "aria-label=\"%s\"><select aria-label=\"%s\"><option value=\"\">%s</option>",
                  find, find, WORDS(writer, "result"), WORDS(writer, "all solutions"));
    for (int tone = TONE_BAD; tone >= TONE_PLAIN; tone--)
        buffer_printf(out, "<option value=\"%s\">%s</option>", TONE_CLASSES[tone],
                      overview_tone_title(writer->lang, (Tone)tone));
    buffer_add(out, "</select><output></output></p>\n");
}

static void add_page(const Document *document, const Overview *overview, Theme theme, Buffer *out) {
    html_add_head(document, theme, true, out);
    buffer_printf(out, "<style>\n%s</style>\n</head>\n<body>\n",
                  embedded_file("report/overview.css"));
    add_html(document, "<h1>", overview->title, "</h1>\n", out);
    add_html(document, "<p>", overview->summary, "</p>\n", out);
    add_filters(document, out);
    buffer_add(out, "<table>\n<thead><tr>");
    for (OverviewColumn column = 0; column < COLUMN_COUNT; column++)
        buffer_printf(out, "<th scope=\"col\"><button type=\"button\">%s</button></th>",
                      overview_column_title(document->writer.lang, column));
    buffer_add(out, "</tr></thead>\n<tbody>\n");
    for (const OverviewRow *row = overview->rows; row < overview->rows + overview->count; row++) {
        buffer_printf(out, "<tr class=\"%s\">", TONE_CLASSES[row->tone]);
        for (OverviewColumn column = 0; column < COLUMN_COUNT; column++)
            add_page_cell(document, row, column, out);
        buffer_add(out, "</tr>\n");
    }
    add_html(document, "</tbody>\n</table>\n<p class=\"note\">", overview->method, "</p>\n", out);
    buffer_printf(out, "<script>\n%s</script>\n</body>\n</html>\n",
                  embedded_file("report/overview.js"));
}

bool overview_write(const Overview *overview, const PlotOptions *options, const char *folder,
                    Error *error) {
    Arena arena = {0};
    const Document document = {.writer = {&arena, NULL, options->lang}, .title = overview->title};
    Buffer table = {0}, page = {0};
    add_markdown(&document, overview, &table);
    add_page(&document, overview, options->theme, &page);
    bool is_written =
        file_write(path_in(&arena, folder, OVERVIEW_TABLE_NAME), table.bytes, table.length,
                   error) &&
        file_write(path_in(&arena, folder, OVERVIEW_PAGE_NAME), page.bytes, page.length, error);
    buffer_free(&table);
    buffer_free(&page);
    arena_free(&arena);
    return is_written;
}
