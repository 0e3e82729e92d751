#include "record/case_file.h"

#include "base/files.h"
#include "gen/fingerprint.h"
#include "problems/layout/write.h"

#include <string.h>

const char *case_file_text(Arena *arena, const Case *input) {
    Buffer text = {0};
    if (input->problem->layout != NULL) {
        layout_write(input, &text);
    } else {
        case_print_json(input, &text);
        buffer_add_char(&text, '\n');
    }
    return buffer_finish(&text, arena);
}

const char *case_file_save(Arena *arena, const char *folder, const char *kind, const char *text,
                           bool is_program, Error *error) {
    const char *name =
        arena_printf(arena, "%s-%.8s.%s", kind, fingerprint_bytes(text, strlen(text)).hex,
                     is_program ? "in" : "json");
    return file_write(path_in(arena, folder, name), text, strlen(text), error) ? name : NULL;
}
