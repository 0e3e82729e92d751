// Gathers what the jobs of a folder found, one run in memory at a time, and shows it.
#pragma once

#include "cli/folder/job.h"
#include "report/overview.h"

typedef struct {
    Arena *arena;
    const Options *options;
    Lines roots; // the real paths of the operands
    const char *out;
    const SolutionTree *tree;
    OverviewRow *rows;
    json_t *targets; // with --json: an entry for each row, by its name
    size_t count;
    size_t reused; // files that were not measured again
    ExitStatus status;
} FolderRows;

// Adds a row for each of its files, and copies its report into `out`.
bool folder_rows_add(FolderRows *rows, const FolderJob *job, Error *error);

// Sorts them, writes the table and the page, and prints them.
bool folder_rows_show(FolderRows *rows, Error *error);
