#include "base/files.h"
#include "base/message.h"
#include "bench/languages/stub.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/roster.h"
#include "problems/manifest/generator_stub.h"
#include "problems/manifest/write.h"
#include "record/schema.h"

#include <string.h>
#include <sys/stat.h>

// The folder that all the operands are in, or are.
static bool find_folder(Arena *arena, const Options *options, const char **folder, Error *error) {
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *word = options->operands[i];
        const char *own = folder_exists(word) ? word : path_folder(arena, word);
        own = own != NULL ? own : ".";
        if (i > 0 && !path_is_same_file(own, *folder))
            return FAIL(error, ERROR_INPUT, "the files must be in one folder, but %s is not in %s",
                        word, *folder);
        *folder = own;
    }
    return true;
}

// A folder's files are its solutions anyway; only functions need naming.
static Lines named_functions(Arena *arena, const Options *options) {
    Lines functions = {0};
    for (size_t i = 0; i < options->operand_count; i++)
        if (!file_exists(options->operands[i]) && !folder_exists(options->operands[i]))
            *ARENA_PUSH(arena, functions.items, functions.count) =
                path_base_name(options->operands[i]);
    return functions;
}

// A file for the user to finish. Its `name` and `path` are NULL where none is to be written.
typedef struct {
    const char *name; // from the folder
    const char *path;
    const char *text;
} StubFile;

// In a folder of its own, as the files beside an ordo.yaml are all taken for solutions.
static StubFile plan_stub(Arena *arena, const char *folder, const char *own, const char *file,
                          const char *text) {
    struct stat facts;
    if (text == NULL || lstat(path_in(arena, folder, own), &facts) == 0)
        return (StubFile){0};
    const char *name = path_in(arena, own, file);
    return (StubFile){name, path_in(arena, folder, name), text};
}

static bool write_stub(Arena *arena, const StubFile *stub, Error *error) {
    return stub->path == NULL || (folder_create(path_folder(arena, stub->path), error) &&
                                  file_write(stub->path, stub->text, strlen(stub->text), error));
}

static ExitStatus run(Arena *arena, const Options *options, Error *error) {
    const char *folder = NULL;
    if (!find_folder(arena, options, &folder, error))
        return EXIT_ERROR;
    const char *path = path_in(arena, folder, MANIFEST_NAME);
    struct stat facts;
    Roster roster;
    if (lstat(path, &facts) == 0) {
        error_set(error, ERROR_INPUT, "%s is there already; edit it, or remove it first", path);
        return EXIT_ERROR;
    }
    if (!roster_of_operands(arena, options, TARGETS_UNBUILT, &roster, error))
        return EXIT_ERROR;
    const Lineup *lineup = &roster.lineups[0];
    if (roster.count > 1 || lineup->problem->variant_count > 0) {
        error_set(error, ERROR_INPUT,
                  "an ordo.yaml is for one problem of your own; describe it with --given");
        return EXIT_ERROR;
    }
    // As on the command line, the first of several is what the others are measured from.
    Manifest manifest = *lineup->manifest;
    if (options->operand_count > 1 && !folder_exists(options->operands[0]))
        manifest.naive.value = path_base_name(options->operands[0]);
    const StubFile brute =
        plan_stub(arena, folder, "reference", STUB_FILE_NAME,
                  manifest.reference.value == NULL ? stub_text(arena, lineup->problem) : NULL);
    const StubFile generator = plan_stub(arena, folder, "generator", "generate.py",
                                         generator_stub_text(arena, lineup->problem));
    const char *text = manifest_write(arena, folder, &manifest, lineup->problem,
                                      named_functions(arena, options), brute.name, generator.name);
    if (!file_write(path, text, strlen(text), error) || !write_stub(arena, &brute, error) ||
        !write_stub(arena, &generator, error))
        return EXIT_ERROR;
    if (options->json)
        output_json(json_pack("{so so so}", "path", schema_string(path), "stub",
                              schema_string(brute.path), "generator",
                              schema_string(generator.path)));
    else
        output_printf("Wrote %s\n", path);
    if (!options->json && brute.path != NULL)
        output_printf("Wrote %s, a stub for a brute force to check the answers against\n",
                      brute.path);
    if (!options->json && generator.path != NULL)
        output_printf("Wrote %s, a generator to finish if formulas cannot say the unread lines\n",
                      generator.path);
    return EXIT_FINE;
}

static const char *const EXAMPLES[] = {
    "ordo init slow.py fast.py --given statement.txt",
    "ordo init sort.cc --stdin 'n; n lines: x' --given '1 <= n <= 10^6; 1 <= x <= 10^6'",
    NULL,
};

const Command init_command = {
    .name = "init",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = MESSAGE("write the files' problem into an ordo.yaml beside them"),
    .details =
        MESSAGE("It holds all that ordo worked out, with what it assumed or could not read as "
                "comments. Afterwards the folder needs no flags: `ordo run FOLDER`. An ordo.yaml "
                "that exists is never overwritten."),
    .examples = EXAMPLES,
    .flags = FLAGS_PROBLEM,
    .run = run,
};
