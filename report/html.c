#include "report/render.h"

#include "base/embedded.h"
#include "base/files.h"
#include "base/units.h"
#include "base/utf8.h"
#include "findings/hot_lines.h"
#include "report/html_text.h"

#include <string.h>

enum { MAX_IMAGE_BYTES = 64 << 20 };

// Text that is wider than this may wrap, even in a table.
enum { WIDEST_UNBROKEN_TEXT = 28 };

static const double LEAST_SHARE_SHOWN = 0.001;

const char *const TONE_CLASSES[] = {
    [TONE_PLAIN] = "plain", [TONE_GOOD] = "good", [TONE_DOUBT] = "doubt", [TONE_BAD] = "bad"};

typedef struct {
    const Document *document;
    Buffer *out;
} HtmlPage;

static void add_plain(const HtmlPage *page, const char *before, const char *raw,
                      const char *after) {
    const char *text = document_clean(page->document, raw, false);
    buffer_add(page->out, before);
    html_add_escaped(page->out, text, strlen(text));
    buffer_add(page->out, after);
}

static void add_text(const HtmlPage *page, const char *before, const char *raw, const char *after) {
    const char *text = document_clean(page->document, raw, false);
    buffer_add(page->out, before);
    bool may_wrap = utf8_columns(text) > WIDEST_UNBROKEN_TEXT;
    for (const char *cursor = text; *cursor != '\0';) {
        size_t name = document_name_at(page->document, text, cursor);
        size_t unbroken = may_wrap ? html_unbroken_length(cursor) : 0;
        size_t length = name > 0 ? name : unbroken > 0 ? unbroken : 1;
        buffer_add(page->out, name > 0       ? "<code>"
                              : unbroken > 0 ? "<span class=\"unbroken\">"
                                             : "");
        html_add_escaped(page->out, cursor, length);
        buffer_add(page->out, name > 0 ? "</code>" : unbroken > 0 ? "</span>" : "");
        cursor += length;
    }
    buffer_add(page->out, after);
}

static void add_list(const HtmlPage *page, const Block *block) {
    buffer_add(page->out, "<ul class=\"items\">\n");
    for (const Item *item = block->items; item < block->items + block->item_count; item++) {
        buffer_printf(page->out, "<li class=\"%s\"><p>", TONE_CLASSES[item->tone]);
        if (item->tag != NULL)
            add_plain(page, "<span class=\"tag\">", item->tag, "</span> ");
        if (item->code != NULL)
            add_plain(page, "<code>", item->code, item->text != NULL ? "</code> → " : "</code>");
        bool leads = item->detail_count > 0;
        add_text(page, leads ? "<strong>" : "", item->text, leads ? "</strong></p>" : "</p>");
        for (size_t i = 0; i < item->detail_count; i++)
            add_text(page, "<p class=\"detail\">", item->details[i], "</p>");
        buffer_add(page->out, "</li>\n");
    }
    buffer_add(page->out, "</ul>\n");
}

static void add_cell(const HtmlPage *page, const Table *table, size_t index) {
    size_t columns = strlen(table->alignment);
    bool is_header = index < columns;
    const char *cell = table->cells[index];
    bool is_right = table->alignment[index % columns] == 'r';
    bool wraps = utf8_columns(cell) > WIDEST_UNBROKEN_TEXT;
    buffer_add(page->out, is_header ? "<th scope=\"col\"" : "<td");
    if (is_right || wraps)
        buffer_printf(page->out, " class=\"%s%s\"", is_right ? "right " : "", wraps ? "wraps" : "");
    add_text(page, ">", cell, is_header ? "</th>" : "</td>");
}

static void add_table(const HtmlPage *page, const Table *table) {
    size_t columns = strlen(table->alignment);
    buffer_add(page->out, "<figure class=\"table\">");
    if (table->caption != NULL)
        add_text(page, "<figcaption>", table->caption, "</figcaption>");
    buffer_add(page->out, "<div tabindex=\"0\"><table>\n");
    for (size_t row = 0; row < table_rows(table); row++) {
        buffer_add(page->out, row == 0 ? "<thead><tr>" : "<tr>");
        for (size_t column = 0; column < columns; column++)
            add_cell(page, table, row * columns + column);
        buffer_add(page->out, row == 0 ? "</tr></thead><tbody>\n" : "</tr>\n");
    }
    buffer_add(page->out, "</tbody></table></div></figure>\n");
}

// SVG is a third the size of PNG, and stays sharp. On a phone a chart is swapped for its narrow
// form, or else scrolls at a size that can be read.
static bool add_figure(const HtmlPage *page, const Chart *chart, const char *folder, Error *error) {
    Arena *arena = page->document->writer.arena;
    const char *path =
        arena_printf(arena, "%s.%s", chart->stem, chart_extension(chart, FORMAT_SVG));
    if (!(chart->formats & (FORMAT_PNG | FORMAT_SVG))) {
        add_plain(page, "<p><a href=\"./", path, "\">");
        add_plain(page, "", chart->title, "</a> (PDF)</p>\n");
        return true;
    }
    Buffer image = {0};
    bool was_read =
        file_read(arena_printf(arena, "%s/%s", folder, path), MAX_IMAGE_BYTES, &image, error);
    buffer_printf(page->out, "<figure class=\"chart%s\">",
                  chart->narrow_svg != NULL ? "" : " wide");
    add_plain(page, "<p>", chart->title, "</p><picture>");
    if (chart->narrow_svg != NULL) {
        buffer_add(page->out,
                   "<source media=\"(max-width: 36rem)\" srcset=\"data:image/svg+xml;base64,");
        html_add_base64(page->out, chart->narrow_svg, strlen(chart->narrow_svg));
        buffer_add(page->out, "\">");
    }
    add_plain(page, "<img alt=\"", chart->alt_text, "\" src=\"data:image/");
    buffer_add(page->out, chart->formats & FORMAT_SVG ? "svg+xml;base64," : "png;base64,");
    html_add_base64(page->out, image.bytes, image.length);
    add_plain(page, "\"></picture><figcaption>", chart->stem, ".");
    buffer_printf(page->out, "%s</figcaption></figure>\n", chart_extension(chart, FORMAT_PNG));
    buffer_free(&image);
    return was_read;
}

static void add_code(const HtmlPage *page, const Block *block) {
    buffer_add(page->out, "<pre tabindex=\"0\"><code>");
    html_add_code(page->out, document_clean(page->document, block->text, true), block->language);
    buffer_add(page->out, "</code></pre>\n");
}

// A column beside the code, with a line for each of its lines.
static void add_shares(const HtmlPage *page, const Block *block) {
    buffer_add(page->out, "<div class=\"shares\">");
    int64_t line = 1;
    for (const char *rest = document_clean(page->document, block->text, true); *rest != '\0';
         line++) {
        double share = hot_lines_share(block->profile, line);
        buffer_printf(page->out, "<div style=\"--share:%.0f%%\"><span>%d</span>%s</div>",
                      100 * share, (int)line,
                      share >= LEAST_SHARE_SHOWN ? units_percent(share).text : "");
        rest += strcspn(rest, "\n");
        rest += *rest == '\n';
    }
    buffer_add(page->out, "</div>");
}

static void add_source(const HtmlPage *page, const Block *block) {
    bool has_shares = block->profile != NULL && block->profile->line_count > 0;
    add_plain(page, has_shares ? "<details open><summary><code>" : "<details><summary><code>",
              block->title, "</code>");
    if (block->tag != NULL)
        add_plain(page, " <span class=\"tag\">", block->tag, "</span>");
    if (block->about != NULL)
        add_plain(page, " <span class=\"about\">", block->about, "</span>");
    buffer_add(page->out, "</summary><div class=\"source\">");
    if (has_shares)
        add_shares(page, block);
    add_code(page, block);
    buffer_add(page->out, "</div></details>\n");
}

static bool add_block(const HtmlPage *page, const Block *block, const char *folder, Error *error) {
    switch (block->kind) {
    case BLOCK_SECTION:
        buffer_printf(page->out, "<h2 id=\"%s\">", block->anchor);
        add_plain(page, "", block->text, "</h2>\n");
        break;
    case BLOCK_HEADING:
        add_text(page, "<h3>", block->text, "</h3>\n");
        break;
    case BLOCK_SUBHEADING:
        add_text(page, "<h4>", block->text, "</h4>\n");
        break;
    case BLOCK_PARAGRAPH:
        add_text(page, "<p>", block->text, "</p>\n");
        break;
    case BLOCK_NOTE:
        add_text(page, "<p class=\"note\">", block->text, "</p>\n");
        break;
    case BLOCK_LINK:
        if (document_url(page->document, block) != NULL)
            add_plain(page, "<p><a href=\"", document_url(page->document, block), "\">");
        else
            buffer_add(page->out, "<p><a>");
        add_plain(page, "", block->text, "</a></p>\n");
        break;
    case BLOCK_GAP:
        break;
    case BLOCK_LIST:
        add_list(page, block);
        break;
    case BLOCK_TABLE:
        add_table(page, &block->table);
        break;
    case BLOCK_FIGURE:
        return add_figure(page, block->chart, folder, error);
    case BLOCK_CODE:
        add_code(page, block);
        break;
    case BLOCK_SOURCE:
        add_source(page, block);
        break;
    }
    return true;
}

void html_add_head(const Document *document, Theme theme, bool has_script, Buffer *out) {
    buffer_printf(out,
                  "<!doctype html>\n<html lang=\"%s\" class=\"%s-charts\">\n<head>\n"
                  "<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" "
                  "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'%s\">\n",
                  document->writer.lang == LANG_KO ? "ko" : "en",
                  theme == THEME_DARK ? "dark" : "light",
                  has_script ? "; script-src 'unsafe-inline'" : "");
    add_plain(&(HtmlPage){document, out}, "<title>", document->title, "</title>\n");
    buffer_printf(out, "<style>\n%s</style>\n", embedded_file("report/report.css"));
}

static void add_opening(const HtmlPage *page, Theme theme) {
    const Document *document = page->document;
    html_add_head(document, theme, false, page->out);
    buffer_add(page->out, "</head>\n<body>\n<header>\n");
    add_plain(page, "<h1>", document->title, "</h1>\n");
    add_plain(page, "<p class=\"note\">", document->byline, "</p>\n<nav>\n");
    for (size_t i = 0; i < document->block_count; i++) {
        const Block *block = &document->blocks[i];
        if (block->kind != BLOCK_SECTION)
            continue;
        buffer_printf(page->out, "<a href=\"#%s\">", block->anchor);
        add_plain(page, "", block->text, "</a>\n");
    }
    buffer_add(page->out, "</nav>\n</header>\n<main>\n");
}

bool render_html(const Document *document, Theme theme, const char *folder, Buffer *out,
                 Error *error) {
    const HtmlPage page = {document, out};
    add_opening(&page, theme);
    for (size_t i = 0; i < document->block_count; i++) {
        if (!add_block(&page, &document->blocks[i], folder, error))
            return false;
    }
    buffer_add(out, "</main>\n</body>\n</html>\n");
    return true;
}
