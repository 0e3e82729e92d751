// Lines of earlier formats, rewritten as today's (docs/run-format.md).
//
// Every release opens all earlier formats. Readers pass over unknown keys, so a new field is just
// `optional` in its schema. A new kind of line, or a new meaning, raises RUN_FORMAT_VERSION and
// needs a row in migrate.c. In format 1 answers are integers, and a problem takes the header's time
// limit. tests/data/runs/ keeps a run in each released format; never remake one.
#pragma once

#include "record/run.h"

// The entries that stand for this one, in a new array. It may change `entry`.
json_t *entry_migrate(const Run *run, json_t *entry);
