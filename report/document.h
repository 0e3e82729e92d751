// A report as a list of blocks, before it is HTML or Markdown. All text in it is plain.
#pragma once

#include "findings/findings.h"
#include "findings/tables.h"
#include "plots/charts.h"

typedef enum {
    BLOCK_SECTION, // headings of three ranks
    BLOCK_HEADING,
    BLOCK_SUBHEADING,
    BLOCK_PARAGRAPH,
    BLOCK_NOTE, // a paragraph of lesser weight
    BLOCK_LINK, // a paragraph that links to `url`, if that is on the web
    BLOCK_GAP,  // a note to the author, which readers do not see
    BLOCK_LIST,
    BLOCK_TABLE,
    BLOCK_FIGURE,
    BLOCK_CODE,
    BLOCK_SOURCE, // code under a title, which a reader may skip
} BlockKind;

typedef struct {
    Tone tone;
    const char *tag;  // a word or two before the text; may be NULL
    const char *code; // before the text; either may be NULL
    const char *text;
    const char **details;
    size_t detail_count;
} Item;

typedef struct {
    BlockKind kind;
    const char *text;     // of a heading, a paragraph or code
    const char *anchor;   // BLOCK_SECTION; letters alone
    const char *language; // of code; may be NULL
    const char *title;    // BLOCK_SOURCE, as are the next two, which may be NULL
    const char *tag;
    const char *about;
    Item *items;
    size_t item_count;
    Table table;
    const Chart *chart;
    const char *url;
    const char *path;             // in its place, for Markdown: a file beside the document
    const ProfileRecord *profile; // BLOCK_SOURCE; may be NULL
} Block;

typedef struct {
    Writer writer;
    const char *title;
    const char *byline;
    Block *blocks;
    size_t block_count;
} Document;

// Each block is valid until the next is added.
Block *document_add(Document *document, BlockKind kind, const char *text);
void document_add_section(Document *document, const char *anchor, const char *title);

// In a run of several problems, a heading for this one.
void document_open_problem(Document *document, const ProblemRecord *problem);

// The block's address with all that could end a link escaped; NULL unless it is http or https.
const char *document_url(const Document *document, const Block *block);

// Adds to the list that ends the document, or starts one.
void document_add_item(Document *document, Item item);

// Adds nothing where it has no rows.
void document_add_table(Document *document, Table table);

// Takes back the last heading, if it is of `kind` and only notes follow it.
void document_drop_if_empty(Document *document, BlockKind kind);

// The length of the name at `cursor`, a place in `text`, that is to be set as code: a target, a
// pattern or a flag. 0 where none starts there.
size_t document_name_at(const Document *document, const char *text, const char *cursor);

// Valid UTF-8 with no control characters. With `keep_lines`, newlines and tabs stay.
const char *document_clean(const Document *document, const char *text, bool keep_lines);
