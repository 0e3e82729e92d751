#include "problems/statement/document.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/regex.h"
#include "base/units.h"
#include "base/utf8.h"

#include <libxml/HTMLparser.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    Arena *arena;
    TextLines *lines;
    size_t lines_before;
    Buffer text;   // of the line so far
    size_t number; // of the line on which that text starts
    size_t at;     // of the line that is being read
    int items;     // open <li>
    int cells;
    int hidden;
    int heading;
    bool is_too_deep;
} Page;

static void end_line(Page *page) {
    const char *text = buffer_text(&page->text);
    const size_t indent = strspn(text, " \t");
    size_t length = page->text.length;
    while (length > indent && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        length--;
    if (length > indent && page->lines->count <= STATEMENT_MAX_LINES)
        *ARENA_PUSH(page->arena, page->lines->items, page->lines->count) =
            (TextLine){.text = arena_substring(page->arena, text + indent, length - indent),
                       .number = page->lines_before + page->number,
                       .depth = page->items > 0 ? page->items : (int)indent,
                       .heading = page->heading};
    buffer_clear(&page->text);
}

static void add_text(Page *page, const char *text) {
    const bool flows = page->items > 0 || page->cells > 0;
    for (; *text != '\0'; page->at += *text++ == '\n') {
        const bool is_break = *text == '\n' || *text == '\t';
        if (page->text.length == 0)
            page->number = page->at;
        if (page->hidden == 0 && *text == '\n' && !flows)
            end_line(page);
        else if (page->hidden == 0)
            buffer_add_char(&page->text, (char)(is_break && flows ? ' ' : *text));
    }
}

static bool is_among(const char *tag, const char *tags) {
    const size_t length = strlen(tag);
    for (const char *at = strstr(tags, tag); at != NULL; at = strstr(at + 1, tag)) {
        if ((at == tags || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    }
    return false;
}

// `step` is 1 where the element opens, and -1 where it closes.
static void on_tag(Page *page, const char *tag, int step) {
    const bool is_heading = is_among(tag, "h1 h2 h3 h4 h5 h6");
    const bool is_block =
        is_heading || is_among(tag, "p div ul ol li tr table pre br hr blockquote section dt dd");
    const char *mark = "";
    if (is_block && page->cells == 0)
        end_line(page);
    else if (is_block)
        mark = " ";
    else if (is_among(tag, "q"))
        mark = "\"";
    else if (is_among(tag, "sup"))
        mark = step > 0 ? "^(" : ")";
    add_text(page, mark);
    if (is_among(tag, "pre") && step < 0 && page->lines->count > 0)
        page->lines->items[page->lines->count - 1].ends_pre = true;
    if (is_among(tag, "td th") && step < 0)
        buffer_add_char(&page->text, '\t');
    if (is_heading)
        page->heading = step > 0 ? tag[1] - '0' : 0;
    page->items += is_among(tag, "li") ? step : 0;
    page->cells += is_among(tag, "tr") ? step : 0;
    page->hidden += is_among(tag, "head script style button") ? step : 0;
}

// Versions of libxml2 agree on the line of an element, but not on that of a text, nor of an element
// that they supply themselves.
static void add_nodes(Page *page, const xmlNode *node, int nesting) {
    page->is_too_deep |= node != NULL && nesting > STATEMENT_MAX_NESTING;
    for (; node != NULL && !page->is_too_deep; node = node->next) {
        if (node->type == XML_ELEMENT_NODE) {
            if (node->line > page->at && !is_among((const char *)node->name, "html body p"))
                page->at = node->line;
            on_tag(page, (const char *)node->name, 1);
            add_nodes(page, node->children, nesting + 1);
            on_tag(page, (const char *)node->name, -1);
        } else if (node->type == XML_TEXT_NODE || node->type == XML_COMMENT_NODE) {
            page->hidden += node->type == XML_COMMENT_NODE;
            add_text(page, node->content != NULL ? (const char *)node->content : "");
            page->hidden -= node->type == XML_COMMENT_NODE;
        }
    }
}

#define TAGS                                                                                                                    \
    "a|abbr|article|b|big|blockquote|body|br|button|caption|center|cite|code|col|colgroup|d[dlt]|del|"                          \
    "details|dfn|div|em|figcaption|figure|font|footer|form|h[1-6r]|head|header|html|i|iframe|img|input|ins|kbd|label|li|link|"  \
    "main|mark|meta|nav|noscript|ol|option|p|pre|q|s|samp|script|section|select|small|span|strike|strong|style|su[bp]|summary|" \
    "t[dhrt]|table|tbody|textarea|tfoot|thead|title|u|ul|var|wbr"

static void read_html(Page *page, const char *text) {
    // Markdown leaves the '<' of `a<b` and `vector<int>` as it is. Such a one opens no tag.
    text = regex_replace(page->arena, "<(?!!|/?(?i:" TAGS ")\\b\\s*+(?:[>/]|[a-z-]++=))", "&lt;",
                         text);
    for (; *text == '\n' || *text == ' '; text++)
        page->at += *text == '\n';
    page->lines_before += page->at - 1;
    page->at = 1;
    xmlDoc *document = htmlReadMemory(text, (int)strlen(text), NULL, "UTF-8",
                                      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                          HTML_PARSE_IGNORE_ENC);
    if (document != NULL)
        add_nodes(page, document->children, 1);
    xmlFreeDoc(document);
}

bool document_is_html(const char *text) {
    return strchr(text, '<') != NULL &&
           regex_find("(?i)</(?:p|li|t[dhr]|h\\d|su[pb]|code|div|pre)>|<br ?/?>", text, NULL);
}

bool document_read(Arena *arena, Passage *passage, TextLines *lines, Error *error) {
    if (strlen(passage->text) > STATEMENT_MAX_BYTES)
        return FAIL(error, ERROR_INPUT, "%s is larger than %s, the limit for a statement",
                    passage->name, units_bytes(STATEMENT_MAX_BYTES).text);
    char *composed = (char *)utf8proc_NFC((const uint8_t *)passage->text);
    passage->text = composed != NULL ? arena_string(arena, composed) : passage->text;
    free(composed);
    *lines = (TextLines){0};
    Page page = {.arena = arena, .lines = lines, .lines_before = passage->lines_before, .at = 1};
    if (document_is_html(passage->text))
        read_html(&page, passage->text);
    else
        add_text(&page, passage->text);
    end_line(&page);
    buffer_free(&page.text);
    if (page.is_too_deep)
        return FAIL(error, ERROR_INPUT,
                    "%s nests its HTML more than %d deep, the limit for a statement", passage->name,
                    STATEMENT_MAX_NESTING);
    return lines->count <= STATEMENT_MAX_LINES ||
           FAIL(error, ERROR_INPUT, "%s has more than %s lines, the limit for a statement",
                passage->name, units_grouped(STATEMENT_MAX_LINES).text);
}

// What a string holds stays as it is.
#define OUTSIDE_QUOTES "\"[^\"]*\"(*SKIP)(*FAIL)|"

static const char *const MARKUP[][2] = {
    {"[\\x{200B}-\\x{200F}\\x{2060}\\x{FEFF}]|\\e\\[[\\d;]*m", ""},
    {"[\\x{A0}\\x{2000}-\\x{200A}\\x{202F}\\x{3000}\\t]", " "},
    {"[“”«»]", "\""},
    {"[‘’]", "'"},
    {"[−–]", "-"},
    {"^ *(?:```+|~~~+) *[\\w+#-]* *$", ""}, // a fence, and the language that it names
    {"^(?:(?:[-*+>]|#+) +|[•·◦▪] *)+", ""},
    {OUTSIDE_QUOTES "(?<![\\w)])\\*\\*(?=\\S)(.+?)\\*\\*", "$1"},
    {OUTSIDE_QUOTES "\\\\leq?\\b", "<="},
    {OUTSIDE_QUOTES "\\\\geq?\\b", ">="},
    {OUTSIDE_QUOTES "\\\\neq?\\b", "!="},
    {OUTSIDE_QUOTES "\\\\(?:times|cdot)\\b", "*"},
    {OUTSIDE_QUOTES "`|\\\\[,()]|(?<!')\\$(?!')|\\\\(?=[_*<>\\[\\]])", ""},
    {"\\^\\( *\\)", " "},
    {"\\^[({](\\w+)[)}]", "^$1"},
    {"&lt;", "<"},
    {"&gt;", ">"},
    {OUTSIDE_QUOTES " {2,}", " "},
    {"^ +| +(?:- - -)?$", ""},
};

// Full-width digits, letters and signs, as an input method for Korean or Japanese types them.
static const char *narrowed(Arena *arena, const char *text) {
    Buffer out = {0};
    for (Match wide; regex_find(OUTSIDE_QUOTES "[！-～]", text, &wide);) {
        buffer_append(&out, text, (size_t)(wide.start[0] - text));
        text = wide.start[0];
        buffer_add_char(&out, (char)(utf8_next(&text, wide.end[0]) - (0xFF01 - '!')));
    }
    buffer_add(&out, text);
    return buffer_finish(&out, arena);
}

const char *document_plain(Arena *arena, const char *text) {
    text = narrowed(arena, text);
    for (size_t i = 0; i < COUNT_OF(MARKUP); i++)
        text = regex_replace(arena, MARKUP[i][0], MARKUP[i][1], text);
    return text;
}
