#pragma once

#include "record/run.h"

// Loads a run that the user named, and warns where it is truncated or unfinished.
bool stored_run_load(const char *path, Run *run, Error *error);
