#include "cli/reach_output.h"

#include "base/buffer.h"
#include "base/message.h"
#include "cli/output.h"
#include "cli/program_output.h"
#include "problems/accept.h"
#include "record/lookup.h"

#include <inttypes.h>
#include <stdlib.h>

// "4, 9-12"
static const char *line_ranges(Arena *arena, const int64_t *lines, size_t count) {
    Buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || lines[i - 1] + 1 != lines[i])
            buffer_printf(&text, "%s%" PRId64, i > 0 ? ", " : "", lines[i]);
        else if (i + 1 == count || lines[i + 1] != lines[i] + 1)
            buffer_printf(&text, "-%" PRId64, lines[i]);
    }
    return buffer_finish(&text, arena);
}

static void print_edge_case(Arena *arena, const EdgeCaseRecord *edge) {
    if (edge->input != NULL) {
        program_print_input(&(CheckRecord){.input_text = edge->input});
        program_print_output(translated("output"), edge->got);
        return;
    }
    json_t *arguments = json_loads(edge->args, 0, NULL), *value;
    const char *name;
    Buffer line = {0};
    json_object_foreach(arguments, name, value) {
        char *text = json_dumps(value, JSON_ENCODE_ANY);
        buffer_printf(&line, "%s%s = %s", line.length > 0 ? ", " : "", name, text);
        free(text);
    }
    json_decref(arguments);
    output_printf("  %s  ->  %s\n", buffer_finish(&line, arena),
                  answer_json_shown(arena, edge->got, NULL));
}

void reach_print(Arena *arena, const Run *run) {
    for (const CheckRecord *check = run->checks; check < run->checks + run->check_count; check++) {
        if (check->unreached_count > 0)
            output_printf("\n%s: lines that no small case reached: %s\n", check->target,
                          line_ranges(arena, check->unreached_lines, check->unreached_count));
        if (check->edge_case_count > 0)
            output_printf("\n%s gives these answers on edge cases. Are they right?\n",
                          check->target);
        for (size_t i = 0; i < check->edge_case_count; i++)
            print_edge_case(arena, &check->edge_cases[i]);
    }
}

void reach_add_json(const Run *run, json_t *targets) {
    size_t index;
    json_t *target;
    json_array_foreach(targets, index, target) {
        const CheckRecord *check =
            run_check(run, json_string_value(json_object_get(target, "target")));
        if (check == NULL || !check_passed(check))
            continue;
        json_t *lines = json_array(), *cases = json_array();
        for (size_t i = 0; i < check->unreached_count; i++)
            json_array_append_new(lines, json_integer(check->unreached_lines[i]));
        for (size_t i = 0; i < check->edge_case_count; i++)
            json_array_append_new(cases, schema_write(&EDGE_CASE_SCHEMA, &check->edge_cases[i]));
        json_object_set_new(target, "unreached_lines", lines);
        json_object_set_new(target, "edge_cases", cases);
    }
}
