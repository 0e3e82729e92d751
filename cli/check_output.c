#include "cli/check_output.h"

#include "base/files.h"
#include "base/message.h"
#include "base/shell_quote.h"
#include "base/table.h"
#include "base/units.h"
#include "base/utf8.h"
#include "cli/hazard_output.h"
#include "cli/output.h"
#include "cli/program_output.h"
#include "cli/session.h"
#include "findings/checks.h"
#include "problems/accept.h"
#include "record/case_file.h"
#include "record/lookup.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PRINTED_BYTES = 2000 };

static const char *failure_name(const CheckRecord *check) {
    if (check->reading != READS_AS_GIVEN && !check_passed(check) &&
        check_failure(check) != STATUS_DISAGREE)
        return check->reading == READS_LESS ? translated("reads too little")
                                            : translated("reads too much");
    switch (check_failure(check)) {
    case STATUS_WRONG:
        return check->has_got ? translated("wrong answer") : translated("answer of the wrong type");
    case STATUS_CRASH:
        return translated("crash");
    case STATUS_TIMEOUT:
        return check->only_slow ? translated("over the time limit") : translated("hang");
    case STATUS_DISAGREE:
        return translated("disagree");
    default:
        return check->status == STATUS_UNCHECKED ? translated("unchecked")
               : check->status == STATUS_AGREE   ? translated("agree")
                                                 : translated("ok");
    }
}

static const char *finding_of(const CheckRecord *check) {
    if (check->must_fail)
        return check_passed(check) ? translated("not caught") : translated("fails as expected");
    return check->status == STATUS_SUSPECT ? translated("suspect") : failure_name(check);
}

static const char *note_of(Arena *arena, const CheckRecord *check) {
    if (check->is_example)
        return translated("on an example");
    if (!check_passed(check))
        return arena_printf(arena, translated("at %s"), sizes_describe(arena, &check->sizes));
    if (check->must_fail)
        return translated("it is kept as a mistake, but no case shows one");
    if (check->status == STATUS_UNCHECKED && check->compared_with != NULL)
        return arena_printf(arena, translated("nothing failed, but %s answered none of its cases"),
                            check->compared_with);
    if (check->status == STATUS_UNCHECKED && check->examples > 0)
        return arena_printf(
            arena, translated("examples right: %s; --reference would check the other answers"),
            units_grouped(check->examples).text);
    if (check->status == STATUS_UNCHECKED)
        return translated("nothing failed; --reference would check the answers");
    if (check->status == STATUS_AGREE)
        return arena_printf(arena, translated("the same answers as %s on %s cases"),
                            check->compared_with != NULL ? check->compared_with : "-",
                            units_grouped(check->compared).text);
    if (check->spared_large)
        return translated("too slow for the larger cases, which it was spared");
    if (check->is_reference)
        return translated("the reference");
    if (check->compared + check->examples < check->cases && check->compared_with != NULL)
        return arena_printf(arena, translated("%s of them had no answer to compare with"),
                            units_grouped(check->cases - check->compared - check->examples).text);
    if (check->cases < check->planned)
        return arena_printf(arena, translated("time ran out before all %s were tried"),
                            units_grouped(check->planned).text);
    return "";
}

// In the order in which the targets were named.
static const CheckRecord **list_checks(Arena *arena, const Run *run, size_t *count) {
    const CheckRecord **checks = arena_alloc(arena, run->target_count, sizeof(CheckRecord *));
    *count = 0;
    for (size_t i = 0; i < run->target_count; i++)
        if ((checks[*count] = run_check(run, run->targets[i].target)) != NULL)
            ++*count;
    return checks;
}

void check_print_table(Arena *arena, const Run *run) {
    size_t count;
    const CheckRecord **checks = list_checks(arena, run, &count);
    Table table = {.arena = arena};
    table_add_column(&table, 'l', "target");
    table_add_column(&table, 'l', "result");
    table_add_column(&table, 'r', "cases passed");
    table_add_column(&table, 'l', "");
    for (size_t i = 0; i < count; i++) {
        table_add(&table, checks[i]->target);
        table_add(&table, finding_of(checks[i]));
        table_add(&table, units_grouped(checks[i]->cases).text);
        table_add(&table, note_of(arena, checks[i]));
    }
    output_table(&table);
}

static void print_field(const char *name, const char *text) {
    enum { NAME_COLUMNS = 9 };
    int padding = NAME_COLUMNS - (int)utf8_columns(name);
    output_printf("  %s%*s %s\n", name, padding > 0 ? padding : 0, "", text);
}

static void print_arguments(const CheckRecord *check) {
    if (check->input_text != NULL) {
        program_print_input(check);
        return;
    }
    json_t *arguments = json_loads(check->counterexample, 0, NULL);
    const char *name;
    json_t *value;
    json_object_foreach(arguments, name, value) {
        char *text = json_dumps(value, JSON_ENCODE_ANY);
        print_field(name, text);
        free(text);
    }
    json_decref(arguments);
}

// With its answer, where that is trusted, so that `ordo solve` can tell when the solution is
// mended.
static const char *save_case(Arena *arena, const CheckRecord *check, const char **folder,
                             Error *error) {
    if (*folder == NULL)
        *folder = session_new_folder(arena, error);
    if (*folder == NULL || !folder_create(*folder, error))
        return NULL;
    int open_length = (int)strlen(check->counterexample) - 1;
    const char *text = check->expected == NULL || check_failure(check) == STATUS_DISAGREE
                           ? arena_printf(arena, "%s\n", check->counterexample)
                           : arena_printf(arena, "%.*s, \"answer\": %s}\n", open_length,
                                          check->counterexample, check->expected);
    text = check->input_text != NULL ? check->input_text : text;
    const char *name =
        case_file_save(arena, *folder, "counterexample", text, check->input_text != NULL, error);
    return name != NULL ? path_in(arena, *folder, name) : NULL;
}

static void print_answer(Arena *arena, const CheckRecord *check, const char *title,
                         const char *json) {
    if (check->input_text != NULL)
        program_print_output(title, json);
    else
        print_field(title, answer_json_shown(arena, json,
                                             json == check->got ? check->expected : check->got));
}

static void print_outcome(Arena *arena, const CheckRecord *check) {
    bool differs = check_failure(check) == STATUS_DISAGREE;
    if (check->expected != NULL)
        print_answer(arena, check, differs ? check->compared_with : translated("expected"),
                     check->expected);
    if (check->has_got) {
        print_answer(arena, check, differs ? check->target : translated("actual"), check->got);
        return;
    }
    const char *got = failure_words(arena, message_language(), &check->detail);
    if (check_failure(check) == STATUS_TIMEOUT)
        got = arena_printf(arena, translated("no answer within %s%s%s"),
                           output_seconds(arena, check->limit_seconds), got != NULL ? ": " : "",
                           got != NULL ? got : "");
    print_field(differs ? check->target : translated("actual"),
                got != NULL ? got : failure_name(check));
}

static const char *problem_flags(Arena *arena, const Options *options) {
    Buffer flags = {0};
    for (size_t i = 0; i < options->problem_words.count; i++)
        buffer_printf(&flags, " %s", shell_quote(arena, options->problem_words.items[i]));
    return buffer_finish(&flags, arena);
}

static bool print_failure(Arena *arena, const CheckRecord *check, const Options *options,
                          const char **folder, Error *error) {
    output_printf("\n");
    if (check->leeway != LEEWAY_NONE) {
        output_heading("%s: %s %s", check->target, translated("another answer"),
                       note_of(arena, check));
        output_paragraph("  ", leeway_text(check->leeway));
    } else if (check->status == STATUS_SUSPECT)
        output_heading("%s: %s %s, if this input is valid", check->target,
                       check->suspected == STATUS_WRONG ? translated("another answer")
                                                        : failure_name(check),
                       note_of(arena, check));
    else
        output_heading("%s: %s %s", check->target, failure_name(check), note_of(arena, check));
    if (check->status == STATUS_TIMEOUT)
        output_paragraph(
            "  ", check->only_slow
                      ? "It failed in no other way, but this case takes too long."
                      : "This case is too small to take so long: look for a loop that never ends.");
    if (strlen(check->counterexample) <= MAX_PRINTED_BYTES) {
        print_arguments(check);
        print_outcome(arena, check);
        return true;
    }
    print_outcome(arena, check);
    const char *path = save_case(arena, check, folder, error);
    // `solve` runs the plain build, in which a hazard may not show.
    if (path != NULL && check->hazard_count > 0)
        output_printf("  The case is too large to print. It is in %s\n", path);
    else if (path != NULL)
        output_printf("  The case is too large to print. It is in %s\n"
                      "  To try it again: ordo solve %s %s%s\n",
                      path, shell_quote(arena, check->target), shell_quote(arena, path),
                      problem_flags(arena, options));
    return path != NULL;
}

// Two targets that differ share one case.
static bool was_shown(const CheckRecord **checks, size_t index) {
    for (size_t i = 0; i < index && check_failure(checks[index]) == STATUS_DISAGREE; i++)
        if (check_failure(checks[i]) == STATUS_DISAGREE &&
            strcmp(checks[i]->compared_with, checks[index]->target) == 0)
            return true;
    return false;
}

bool check_print_failures(Arena *arena, const Run *run, const char *problem, const Options *options,
                          Error *error) {
    size_t count;
    const CheckRecord **checks = list_checks(arena, run, &count);
    const char *folder = run->folder != NULL ? run->folder : options->out;
    for (size_t i = 0; i < count; i++) {
        const CheckRecord *check = checks[i];
        if (problem != NULL && strcmp(run_target(run, check->target)->problem, problem) != 0)
            continue;
        // `ordo check`, which saves no run, has said so in its table.
        if (run->folder != NULL && check->must_fail && check_passed(check))
            output_printf("%s: %s\n", check->target, note_of(arena, check));
        if (check->counterexample != NULL && !check->must_fail && !was_shown(checks, i) &&
            !print_failure(arena, check, options, &folder, error))
            return false;
        program_print_reading(check);
        if (!check->must_fail)
            hazards_print(arena, check,
                          run_problem(run, run_target(run, check->target)->problem)->has_doubt);
    }
    return true;
}

static json_t *check_json(const CheckRecord *check) {
    json_t *object = json_pack(
        "{s:o, s:s, s:I, s:I, s:I, s:I, s:o, s:b}", "target", schema_string(check->target),
        "status", STATUS_NAMES[check->status], "cases", (json_int_t)check->cases, "planned",
        (json_int_t)check->planned, "examples", (json_int_t)check->examples, "compared",
        (json_int_t)check->compared, "compared_with", schema_string(check->compared_with),
        "expected_to_fail", check->must_fail);
    hazards_add_json(check, object);
    if (check->reading != READS_AS_GIVEN)
        json_object_set_new(object, "reads", json_string(INPUT_READING_NAMES[check->reading]));
    if (check->counterexample == NULL) {
        json_object_set_new(object, "spared_large", json_boolean(check->spared_large));
        return object;
    }
    json_object_set_new(object, "counterexample", schema_json(check->counterexample));
    if (check->input_text != NULL)
        json_object_set_new(object, "input", schema_string(check->input_text));
    json_object_set_new(object, "sizes", schema_sizes(&check->sizes));
    json_object_set_new(object, "expected", schema_json(check->expected));
    json_object_set_new(object, "got", schema_json(check->has_got ? check->got : NULL));
    json_object_set_new(object, "detail", failure_json(&check->detail));
    if (check->status == STATUS_SUSPECT)
        json_object_set_new(object, "suspected", json_string(STATUS_NAMES[check->suspected]));
    if (check->leeway != LEEWAY_NONE)
        json_object_set_new(object, "leeway", json_string(LEEWAY_NAMES[check->leeway]));
    if (check_failure(check) == STATUS_TIMEOUT) {
        json_object_set_new(object, "hang", json_boolean(!check->only_slow));
        json_object_set_new(object, "limit_seconds", schema_real(check->limit_seconds));
    }
    return object;
}

json_t *check_targets_json(const Run *run) {
    Arena arena = {0};
    size_t count;
    const CheckRecord **checks = list_checks(&arena, run, &count);
    json_t *targets = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(targets, check_json(checks[i]));
    for (const UnrunRecord *file = run->unrun; file < run->unrun + run->unrun_count; file++)
        json_array_append_new(targets,
                              json_pack("{so ss so}", "target", schema_string(file->target),
                                        "status", "error", "detail", failure_json(&file->detail)));
    arena_free(&arena);
    return targets;
}

ExitStatus check_exit_status(const Run *run) {
    ExitStatus status = EXIT_FINE;
    for (const CheckRecord *check = run->checks; check < run->checks + run->check_count; check++) {
        if (check_passed(check) != check->must_fail)
            continue;
        if (check->status != STATUS_SUSPECT)
            return EXIT_FINDING;
        status = EXIT_INCONCLUSIVE;
    }
    return status;
}
