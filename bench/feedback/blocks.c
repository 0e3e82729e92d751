#include "bench/feedback/blocks.h"

#include "base/files.h"
#include "base/process.h"

#include <stdlib.h>
#include <string.h>

enum { LISTING_SECONDS = 60 };

static bool holds(const uint32_t *addresses, size_t count, uint64_t address) {
    for (size_t i = 0; i < count; i++)
        if (addresses[i] == address)
            return true;
    return false;
}

// The listing has rows of "ADDRESS <FUNCTION>:", "FOLDER/NAME:LINE" and " ADDRESS: INSTRUCTION".
bool blocks_mark_lines(const BuiltFile *file, const uint32_t *reached, size_t reached_count,
                       LineReach *lines, size_t line_count, Error *error) {
    const char *argv[] = {"objdump", "-dl", "--no-show-raw-insn", file->binary, NULL};
    Capture capture = {.limit_seconds = LISTING_SECONDS};
    bool is_well = process_run(&(Launch){.argv = argv}, &capture, error);
    buffer_add(&capture.output, "\n");
    LineReach block = LINE_WITHOUT_CODE;
    bool begins_block = false;
    size_t line = 0;
    char *rest = NULL;
    for (char *row = strtok_r(capture.output.bytes, "\n", &rest); row != NULL;
         row = strtok_r(NULL, "\n", &rest)) {
        char *colon = strrchr(row, ':');
        if (row[0] == ' ') {
            if (begins_block && holds(reached, reached_count, strtoull(row, NULL, 16)))
                block = LINE_REACHED;
            else if (begins_block && block != LINE_WITHOUT_CODE)
                block = LINE_UNREACHED;
            begins_block = strstr(row, "<__sanitizer_cov_trace_pc>") != NULL;
            if (!begins_block && line < line_count && lines[line] < block)
                lines[line] = block;
        } else if (strstr(row, ">:") != NULL && row[0] == '0') {
            block = LINE_WITHOUT_CODE;
        } else if (colon != NULL && colon[1] != '\0') {
            *colon = '\0';
            bool is_users = strcmp(path_base_name(row), file->compiled_name) == 0;
            line = is_users ? strtoul(colon + 1, NULL, 10) : 0;
        }
    }
    buffer_free(&capture.output);
    buffer_free(&capture.errors);
    return is_well;
}
