// One problem of a folder: its run is kept in the cache, for as long as nothing in it changes.
#pragma once

#include "cli/command.h"
#include "study/targets/walk.h"

typedef struct {
    const Options *options;
    const Siblings *siblings;
    const char *store;  // of all jobs
    const char *name;   // by its files' paths
    const char *folder; // of its run and its report
    const char *stamp;  // of all that the measurements rest on
    const char *look;   // the same for the report
} FolderJob;

FolderJob job_of(Arena *arena, const Options *options, const char *store, const Siblings *siblings);

// Whether its run and report are there from an earlier time. Asking counts as a use.
bool job_is_done(const FolderJob *job);

// For forked_start, with a FolderJob. Whatever keeps the files from being run is their result.
int job_do(void *context);

// Its run; or where it left none, one that says so of each file.
bool job_load(const FolderJob *job, Run *run, Error *error);

// Removes the jobs that nobody has used for months.
void jobs_expire(const char *store);
