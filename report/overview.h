// A folder's table, as Markdown for its README and as one offline page.
#pragma once

#include "findings/overview.h"
#include "plots/options.h"

#define OVERVIEW_TABLE_NAME "table.md"
#define OVERVIEW_PAGE_NAME "index.html"

typedef struct {
    const char *title;
    const char *summary; // above the table
    const char *method;  // below it
    OverviewRow *rows;
    size_t count;
} Overview;

// The table's links lead to the solutions, from their root; the page's to the reports.
bool overview_write(const Overview *overview, const PlotOptions *options, const char *folder,
                    Error *error);
