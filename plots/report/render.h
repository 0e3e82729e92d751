// A document as the text of a file.
#pragma once

#include "base/buffer.h"
#include "plots/report/document.h"

// One page that needs no other file: the charts are read from `folder` and put into it.
bool render_html(const Document *document, Theme theme, const char *folder, Buffer *out,
                 Error *error);

// CommonMark with GitHub's tables. The charts are linked by their paths in the run's folder.
void render_markdown(const Document *document, Buffer *out);

// The file that shows a chart best: PNG needs no fonts of the reader's.
static inline const char *chart_extension(const Chart *chart) {
    if (chart->formats & FORMAT_PNG)
        return "png";
    return chart->formats & FORMAT_SVG ? "svg" : "pdf";
}
