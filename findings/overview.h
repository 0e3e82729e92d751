// The rows of a folder's table: all that is known of a solution, in a few words each.
#pragma once

#include "findings/findings.h"

typedef enum {
    COLUMN_FILE,
    COLUMN_ANSWERS,
    COLUMN_TIME,
    COLUMN_MEMORY,
    COLUMN_MARGIN,
    COLUMN_BLAME,
    COLUMN_NOTE,
    COLUMN_COUNT,
} OverviewColumn;

// In the order in which rows are listed.
typedef enum { ROW_OVER, ROW_FAILED, ROW_TIMED, ROW_UNTIMED, ROW_NOT_RUN } RowKind;

typedef struct {
    RowKind kind;
    Tone tone;
    const char *cells[COLUMN_COUNT]; // any but the first may be NULL
    double weights[COLUMN_COUNT];    // by which a column is sorted; NaN where its words do
    const char *code;                // of the line to blame; or NULL
    const char *report;              // the caller's to set
} OverviewRow;

const char *overview_column_title(Lang lang, OverviewColumn column);
const char *overview_tone_title(Lang lang, Tone tone);

// The sibling that grows least, where the target grows faster than it; else NULL.
const TargetRecord *overview_outgrown(const Run *run, const TargetRecord *target);

// A row's words are copied to `arena`, so that it outlives the run.
OverviewRow overview_row(const Writer *writer, const TargetRecord *target, const char *name,
                         Arena *arena);
OverviewRow overview_unrun_row(const Writer *writer, const UnrunRecord *file, const char *name,
                               Arena *arena);

// For qsort: the worst margin first.
int overview_row_compare(const void *left, const void *right);
