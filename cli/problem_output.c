#include "cli/problem_output.h"

#include "base/message.h"
#include "base/table.h"
#include "base/units.h"
#include "cli/output.h"
#include "gen/pattern.h"
#include "problems/argument.h"
#include "problems/layout/layout.h"
#include "record/schema.h"
#include "variants/variant.h"

#include <math.h>

static const char *const KIND_NAMES[] = {
    [VARIANT_CORRECT] = "correct", [VARIANT_FLOOR] = "floor", [VARIANT_MISTAKE] = "mistake"};

static const char *in_language(const Text *text) {
    return text_in(text, message_language());
}

enum { UNREAD_SHOWN = 3 };

void problem_print_origin(const Problem *problem) {
    if (problem->variant_count > 0)
        output_status("The problem is %s, which is built in.\n", problem->name);
    else
        output_status("The problem comes from %s.\n", translated(problem->source));
    if (problem->layout != NULL && problem->layout->is_worked_out)
        output_status("  layout:  %s (worked out; --stdin overrules it)\n", problem->layout->text);
    for (size_t i = 0; i < problem->assumed.count; i++)
        output_status("  assumed: %s\n", problem->assumed.items[i]);
    for (size_t i = 0; i < problem->unread.count && i < UNREAD_SHOWN; i++)
        output_status("  unread:  %s\n", problem->unread.items[i]);
    if (problem->unread.count > UNREAD_SHOWN)
        output_status("  unread:  %zu more, which `ordo list` shows\n",
                      problem->unread.count - UNREAD_SHOWN);
    if (problem_has_doubt(problem))
        output_status("  Generated cases may be invalid. --given states rules as formulas, and "
                      "--gen names a generator.\n");
}

static void print_table(const Table *table) {
    if (table_rows(table) < 2)
        return;
    output_printf("\n");
    output_table(table);
}

static const char *target_of(Arena *arena, const Problem *problem, const char *variant) {
    return arena_printf(arena, "%s/%s", problem->name, variant);
}

static const char *range_text(Arena *arena, int64_t least, int64_t most) {
    return arena_printf(arena, "%s..%s", units_grouped(least).text, units_grouped(most).text);
}

static void print_arguments(Arena *arena, const Problem *problem) {
    Table table = {.arena = arena};
    table_add_column(&table, 'l', "argument");
    table_add_column(&table, 'l', "type");
    for (size_t i = 0; i < problem->arg_count; i++) {
        table_add(&table, problem->args[i].name);
        table_add(&table, argument_type_name(&problem->args[i]));
    }
    print_table(&table);
}

static void print_lines(Arena *arena, const char *title, const Lines *lines) {
    Table table = {.arena = arena};
    table_add_column(&table, 'l', title);
    for (size_t i = 0; i < lines->count; i++)
        table_add(&table, lines->items[i]);
    print_table(&table);
}

static void print_sizes(Arena *arena, const Problem *problem) {
    Table table = {.arena = arena};
    table_add_column(&table, 'l', "size");
    table_add_column(&table, 'l', "judge limits");
    table_add_column(&table, 'l', "product limits");
    for (size_t i = 0; i < problem->size_count; i++) {
        const SizeSpec *size = &problem->sizes[i];
        const char *name = arena_printf(arena, "%s: %s", size->name, in_language(&size->label));
        if (size->step > 1)
            name = arena_printf(arena, translated("%s, a multiple of %s"), name,
                                units_grouped(size->step).text);
        table_add(&table, name);
        table_add(&table, range_text(arena, size->allowed_min, size->allowed_max));
        table_add(&table, range_text(arena, size->product_min, size->product_max));
    }
    print_table(&table);
}

static void print_variants(Arena *arena, const Problem *problem) {
    Table solvers = {.arena = arena};
    Table mistakes = {.arena = arena};
    table_add_column(&solvers, 'l', "variant");
    table_add_column(&solvers, 'l', "declared time");
    table_add_column(&solvers, 'l', "idea");
    table_add_column(&mistakes, 'l', "wrong on purpose");
    table_add_column(&mistakes, 'l', "mistake");
    for (size_t i = 0; i < problem->variant_count; i++) {
        const Variant *variant = &problem->variants[i];
        Table *table = variant->kind == VARIANT_MISTAKE ? &mistakes : &solvers;
        table_add(table, target_of(arena, problem, variant->name));
        if (table == &solvers)
            table_add(table, variant->complexity);
        table_add(table, variant == variant_reference(problem)
                             ? arena_printf(arena, translated("%s (the reference)"),
                                            in_language(&variant->idea))
                             : in_language(&variant->idea));
    }
    print_table(&solvers);
    print_table(&mistakes);
}

static void print_patterns(Arena *arena, const Problem *problem) {
    Table table = {.arena = arena};
    table_add_column(&table, 'l', "pattern");
    table_add_column(&table, 'l', "input");
    for (size_t i = 0; i < problem->pattern_count; i++) {
        const Pattern *pattern = &problem->patterns[i];
        table_add(&table, pattern->name);
        table_add(&table, i == 0 ? arena_printf(arena, translated("%s (the default)"),
                                                translated(pattern->about))
                                 : translated(pattern->about));
    }
    print_table(&table);
}

static void print_limits(Arena *arena, const Problem *problem) {
    const char *seconds = output_seconds(arena, problem->limit_seconds);
    if (problem->judge != JUDGE_NONE)
        output_printf("Judge: %s. ", translated(JUDGES[problem->judge].title));
    if (problem->limit_basis == LIMIT_STATED)
        output_printf("Time limit: %s. ", seconds);
    else if (problem->limit_basis == LIMIT_ASSUMED)
        output_printf("Time limit: not stated; %s is assumed. ", seconds);
    else
        output_printf("Time limit: not published; %s is assumed. ", seconds);
    if (problem->memory_limit_bytes > 0)
        output_printf("Memory limit: %s MB. ",
                      units_grouped(llround((double)problem->memory_limit_bytes / 0x1p20)).text);
    output_printf("Examples: %zu.\n", problem->example_count);
}

void problem_print(Arena *arena, const Problem *problem) {
    if (problem->variant_count > 0)
        output_heading("%s: %s (%s)", problem->name, in_language(&problem->title), problem->origin);
    else
        output_heading("%s (from %s)", in_language(&problem->title), translated(problem->source));
    if (in_language(&problem->summary)[0] != '\0')
        output_paragraph("", in_language(&problem->summary));
    print_limits(arena, problem);
    if (problem->variant_count == 0) {
        if (problem->layout != NULL && *problem->layout->text != '\0')
            output_printf("Layout: %s\n", problem->layout->text);
        print_arguments(arena, problem);
        print_lines(arena, MESSAGE("rules"), &problem->stated);
        print_lines(arena, MESSAGE("assumed"), &problem->assumed);
        print_lines(arena, MESSAGE("unread"), &problem->unread);
    }
    print_sizes(arena, problem);
    print_variants(arena, problem);
    print_patterns(arena, problem);
}

static json_t *sizes_json(const Problem *problem) {
    json_t *list = json_array();
    for (const SizeSpec *size = problem->sizes; size < problem->sizes + problem->size_count; size++)
        json_array_append_new(
            list,
            json_pack("{s:o, s:o, s:I, s:I, s:[I,I], s:[I,I], s:I}", "name",
                      schema_string(size->name), "label", schema_string(size->label.en), "min",
                      (json_int_t)size->allowed_min, "max", (json_int_t)size->allowed_max,
                      "judge_limits", (json_int_t)size->judge_min, (json_int_t)size->judge_max,
                      "product_limits", (json_int_t)size->product_min,
                      (json_int_t)size->product_max, "step", (json_int_t)size->step));
    return list;
}

static json_t *arguments_json(const Problem *problem) {
    json_t *list = json_array();
    for (const ArgSpec *arg = problem->args; arg < problem->args + problem->arg_count; arg++)
        json_array_append_new(list, json_pack("{s:o, s:s}", "name", schema_string(arg->name),
                                              "type", argument_type_name(arg)));
    return list;
}

static json_t *variants_json(Arena *arena, const Problem *problem) {
    json_t *list = json_array();
    for (size_t i = 0; i < problem->variant_count; i++) {
        const Variant *variant = &problem->variants[i];
        json_array_append_new(list, json_pack("{s:s, s:s, s:s, s:s?, s:s}", "name", variant->name,
                                              "target", target_of(arena, problem, variant->name),
                                              "kind", KIND_NAMES[variant->kind], "complexity",
                                              variant->complexity, "idea", variant->idea.en));
    }
    return list;
}

static json_t *patterns_json(const Problem *problem) {
    json_t *list = json_array();
    for (size_t i = 0; i < problem->pattern_count; i++)
        json_array_append_new(list, json_pack("{s:o, s:o}", "name",
                                              schema_string(problem->patterns[i].name), "about",
                                              schema_string(problem->patterns[i].about)));
    return list;
}

static json_t *lines_json(const Lines *lines) {
    json_t *list = json_array();
    for (size_t i = 0; i < lines->count; i++)
        json_array_append_new(list, schema_string(lines->items[i]));
    return list;
}

json_t *problem_json(Arena *arena, const Problem *problem) {
    const char *reference =
        problem->reference != NULL ? target_of(arena, problem, problem->reference) : NULL;
    const struct {
        const char *key;
        json_t *value;
    } members[] = {
        {"name", schema_string(problem->name)},
        {"title", schema_string(problem->title.en)},
        {"origin", schema_string(problem->origin)},
        {"url", schema_string(problem->url)},
        {"source", schema_string(problem->source)},
        {"judge", schema_string(JUDGES[problem->judge].id)},
        {"layout", schema_string(problem->layout != NULL ? problem->layout->text : NULL)},
        {"judge_seconds", json_real(problem->judge_seconds)},
        {"limit_seconds", json_real(problem->limit_seconds)},
        {"limit_assumed", json_boolean(problem->limit_basis != LIMIT_STATED)},
        {"memory_limit_bytes",
         problem->memory_limit_bytes > 0 ? json_integer(problem->memory_limit_bytes) : json_null()},
        {"args", arguments_json(problem)},
        {"examples", json_integer((json_int_t)problem->example_count)},
        {"sizes", sizes_json(problem)},
        {"rules", lines_json(&problem->stated)},
        {"assumed", lines_json(&problem->assumed)},
        {"unread", lines_json(&problem->unread)},
        {"reference", schema_string(reference)},
        {"variants", variants_json(arena, problem)},
        {"patterns", patterns_json(problem)},
    };
    json_t *object = json_object();
    for (size_t i = 0; i < COUNT_OF(members); i++)
        json_object_set_new(object, members[i].key, members[i].value);
    return object;
}
