#include "problems/statement/document.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/regex.h"
#include "base/units.h"

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    Arena *arena;
    TextLines *lines;
    size_t lines_before;
    Buffer text; // of the line so far
    size_t number;
    htmlParserCtxtPtr parser;
    int nesting;
    int items; // open <li>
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

// `last_number` is that of the line on which the text ends.
static void add_text(Page *page, const char *text, size_t length, size_t last_number) {
    size_t number = last_number;
    for (size_t i = 0; i < length && number > 1; i++)
        number -= text[i] == '\n';
    const bool flows = page->items > 0 || page->cells > 0;
    for (size_t i = 0; i < length && page->hidden == 0; i++) {
        const bool is_break = text[i] == '\n' || text[i] == '\t';
        if (page->text.length == 0)
            page->number = number;
        if (text[i] == '\n' && !flows)
            end_line(page);
        else
            buffer_add_char(&page->text, (char)(is_break && flows ? ' ' : text[i]));
        number += text[i] == '\n';
    }
}

static void on_text(void *context, const xmlChar *text, int length) {
    Page *page = context;
    add_text(page, (const char *)text, (size_t)length, (size_t)page->parser->input->line);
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
    on_text(page, (const xmlChar *)mark, (int)strlen(mark));
    if (is_among(tag, "td th") && step < 0)
        buffer_add_char(&page->text, '\t');
    if (is_heading)
        page->heading = step > 0 ? tag[1] - '0' : 0;
    page->items += is_among(tag, "li") ? step : 0;
    page->cells += is_among(tag, "tr") ? step : 0;
    page->hidden += is_among(tag, "head script style button") ? step : 0;
    page->nesting += step;
    page->is_too_deep |= page->nesting > STATEMENT_MAX_NESTING;
}

static void on_open(void *context, const xmlChar *tag, const xmlChar **attributes) {
    (void)attributes;
    Page *page = context;
    on_tag(page, (const char *)tag, 1);
    if (page->is_too_deep)
        xmlStopParser(page->parser);
}

static void on_close(void *context, const xmlChar *tag) {
    on_tag(context, (const char *)tag, -1);
}

// Markdown leaves the '<' of `a<b` and `vector<int>` as it is. Such a one opens no tag.
static const char *escape_strays(Arena *arena, const char *text) {
    Buffer out = {0};
    for (const char *at = text; *at != '\0'; at++) {
        bool is_stray = *at == '<' && at[1] != '!';
        if (is_stray) {
            const char *name = at + 1 + (at[1] == '/');
            char tag[16] = "";
            const size_t length =
                strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456");
            memcpy(tag, name, length < sizeof tag ? length : 0);
            const char *next = name + length + strspn(name + length, " \n");
            const char *equals = next + strspn(next, "abcdefghijklmnopqrstuvwxyz-");
            const bool is_known = htmlTagLookup((const xmlChar *)tag) != NULL ||
                                  is_among(*tag != '\0' ? tag : "?", "section article main");
            is_stray =
                !is_known || !(*next == '>' || *next == '/' || (equals > next && *equals == '='));
        }
        buffer_append(&out, is_stray ? "&lt;" : at, is_stray ? strlen("&lt;") : 1);
    }
    return buffer_finish(&out, arena);
}

static void read_html(Page *page, const char *text) {
    text = escape_strays(page->arena, text);
    page->parser = htmlCreateMemoryParserCtxt(text, (int)strlen(text));
    if (page->parser == NULL)
        return;
    *page->parser->sax = (htmlSAXHandler){.startElement = on_open,
                                          .endElement = on_close,
                                          .characters = on_text,
                                          .ignorableWhitespace = on_text};
    page->parser->userData = page;
    htmlCtxtUseOptions(page->parser, HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                         HTML_PARSE_IGNORE_ENC);
    xmlSwitchEncoding(page->parser, XML_CHAR_ENCODING_UTF8);
    htmlParseDocument(page->parser);
    htmlFreeParserCtxt(page->parser);
}

bool document_is_html(const char *text) {
    return strchr(text, '<') != NULL &&
           regex_find("(?i)</(?:p|li|t[dhr]|h\\d|su[pb]|code|div|pre)>|<br ?/?>", text, NULL);
}

bool document_read(Arena *arena, const Passage *passage, TextLines *lines, Error *error) {
    const size_t length = strlen(passage->text);
    if (length > STATEMENT_MAX_BYTES)
        return FAIL(error, ERROR_INPUT, "%s is larger than %s, the limit for a statement",
                    passage->name, units_bytes(STATEMENT_MAX_BYTES).text);
    *lines = (TextLines){0};
    Page page = {.arena = arena, .lines = lines, .lines_before = passage->lines_before};
    if (document_is_html(passage->text)) {
        read_html(&page, passage->text);
    } else {
        size_t last_number = 1;
        for (size_t i = 0; i < length; i++)
            last_number += passage->text[i] == '\n';
        add_text(&page, passage->text, length, last_number);
    }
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
    {"[\\x{200B}-\\x{200F}\\x{2060}\\x{FEFF}]", ""},
    {"[\\x{A0}\\x{2000}-\\x{200A}\\x{202F}\\x{3000}\\t]", " "},
    {"[“”«»]", "\""},
    {"[‘’]", "'"},
    {"[−–]", "-"},
    {"＜", "<"},
    {"^ *(?:```+|~~~+) *[\\w+#-]* *$", ""}, // a fence, and the language that it names
    {"^(?:(?:[-*+>]|#+) +|[•·◦▪] *)+", ""},
    {OUTSIDE_QUOTES "(?<![\\w)])\\*\\*(?=\\S)(.+?)\\*\\*", "$1"},
    {OUTSIDE_QUOTES "\\\\leq?\\b", "<="},
    {OUTSIDE_QUOTES "\\\\geq?\\b", ">="},
    {OUTSIDE_QUOTES "\\\\neq?\\b", "!="},
    {OUTSIDE_QUOTES "\\\\(?:times|cdot)\\b", "*"},
    {OUTSIDE_QUOTES "`|\\\\[,()]|(?<!')\\$(?!')|\\\\(?=[_*<>\\[\\]])", ""},
    {"\\^[({](\\w+)[)}]", "^$1"},
    {"&lt;", "<"},
    {"&gt;", ">"},
    {OUTSIDE_QUOTES " {2,}", " "},
    {"^ +| +(?:- - -)?$", ""},
};

const char *document_plain(Arena *arena, const char *text) {
    // macOS may keep Hangul as separate letters.
    char *composed = (char *)utf8proc_NFC((const uint8_t *)text);
    text = composed != NULL ? arena_string(arena, composed) : text;
    free(composed);
    for (size_t i = 0; i < COUNT_OF(MARKUP); i++)
        text = regex_replace(arena, MARKUP[i][0], MARKUP[i][1], text);
    return text;
}
