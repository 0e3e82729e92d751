// A document as the text of a file.
#pragma once

#include "base/buffer.h"
#include "report/document.h"

// One page that needs no other file: the charts are read from `folder` and put into it.
bool render_html(const Document *document, Theme theme, const char *folder, Buffer *out,
                 Error *error);

// CommonMark with GitHub's tables. The charts are linked by their paths in the run's folder.
void render_markdown(const Document *document, Buffer *out);

// For a page or a text of another form. The head is left open.
extern const char *const TONE_CLASSES[];
void html_add_head(const Document *document, Theme theme, bool has_script, Buffer *out);
void markdown_add_text(const Document *document, const char *text, Buffer *out);
void markdown_add_path(const char *path, Buffer *out);

// Of the chart's file in the `wanted` format, or else of the best that it has.
static inline const char *chart_extension(const Chart *chart, Format wanted) {
    unsigned formats = chart->formats & wanted ? (unsigned)wanted : chart->formats;
    if (formats & FORMAT_PNG)
        return "png";
    return formats & FORMAT_SVG ? "svg" : "pdf";
}
