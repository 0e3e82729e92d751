// From the basic blocks of a native build with counters to the lines that they hold, by objdump.
#pragma once

#include "bench/languages/built_file.h"

typedef enum { LINE_WITHOUT_CODE, LINE_UNREACHED, LINE_REACHED } LineReach;

// `reached` holds the addresses that the blocks' counters return to. A function that was never
// entered is left out, as it may run when the file is loaded; the line that calls it is marked.
bool blocks_mark_lines(const BuiltFile *file, const uint32_t *reached, size_t reached_count,
                       LineReach *lines, size_t line_count, Error *error);
