#include "study/memo.h"

#include "base/files.h"
#include "bench/count/count_cache.h"
#include "bench/languages/cache.h"
#include "findings/targets.h"

#include <stdlib.h>
#include <string.h>

// The key picks one of a fixed number of file names, so the folder cannot grow without bound.
enum { NAME_DIGITS = 3, MAX_BYTES = 1 << 20 };

static void add_json(Buffer *buffer, json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | SCHEMA_DUMP_FLAGS);
    buffer_add(buffer, text);
    free(text);
    json_decref(value);
}

Memo memo_open(Arena *arena, const Study *study, const Solver *solver, const Schema *schema,
               const char *question) {
    Memo memo = {.arena = arena, .schema = schema};
    const char *folder = cache_folder(arena, "profiles");
    const StudyOptions *options = &study->options;
    Buffer all = {0};
    if (folder != NULL && count_cache_describe(solver, &all)) {
        add_json(&all,
                 schema_write(&PROBLEM_SCHEMA, run_problem(study->run, solver->problem->name)));
        add_json(&all,
                 json_pack("[soooooiIb]", schema->fields[1].key, schema_string(solver->target),
                           schema_string(question), schema_string(options->size),
                           schema_string(options->sweep), schema_string(options->pattern),
                           (int)options->effort, (json_int_t)options->seed, options->past_limits));
        const VerdictRecord *verdict = target_verdict(study->run, solver->target);
        if (verdict != NULL)
            add_json(&all,
                     json_pack("[oooi]", schema_string(verdict->growth_all),
                               schema_string(verdict->growth),
                               schema_string(verdict->worst_pattern), (int)verdict->evidence));
        memo.key = arena_string(arena, fingerprint_bytes(all.bytes, all.length).hex);
        memo.path = arena_printf(arena, "%s/%.*s", folder, NAME_DIGITS, memo.key);
    }
    buffer_free(&all);
    return memo;
}

// A file is the record's text, after a line with the hash of the key and that text.
static const char *seal(const Memo *memo, const char *text) {
    const char *both = arena_printf(memo->arena, "%s%s", memo->key, text);
    return arena_printf(memo->arena, "%s\n%s", fingerprint_bytes(both, strlen(both)).hex, text);
}

bool memo_recall(const Memo *memo, void *record) {
    Buffer file = {0};
    Error ignored;
    const char *newline = memo->path != NULL && file_read(memo->path, MAX_BYTES, &file, &ignored)
                              ? strchr(buffer_text(&file), '\n')
                              : NULL;
    json_t *object = newline != NULL && strcmp(buffer_text(&file), seal(memo, newline + 1)) == 0
                         ? json_loads(newline + 1, 0, NULL)
                         : NULL;
    bool is_read =
        object != NULL && schema_read(memo->schema, object, memo->arena, record, &ignored);
    json_decref(object);
    buffer_free(&file);
    return is_read;
}

void memo_keep(const Memo *memo, const void *record) {
    if (memo->path == NULL)
        return;
    Buffer text = {0};
    add_json(&text, schema_write(memo->schema, record));
    const char *sealed = seal(memo, buffer_text(&text));
    Error ignored;
    (void)file_write(memo->path, sealed, strlen(sealed), &ignored);
    buffer_free(&text);
}
