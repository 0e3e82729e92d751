#include "cli/command.h"

#include "base/scratch.h"
#include "base/suggest.h"
#include "cli/output.h"
#include "record/lookup.h"

#include <string.h>

#define COMMAND(name) extern const Command name##_command;
#include "commands.def"
#undef COMMAND

#define COMMAND(name) &name##_command,
static const Command *const COMMANDS[] = {
#include "commands.def"
};

size_t command_count(void) {
    return sizeof COMMANDS / sizeof(void *);
}

const Command *command_at(size_t index) {
    return COMMANDS[index];
}

const Command *command_find(const char *name, Error *error) {
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < command_count(); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0)
            return COMMANDS[i];
        suggestion_offer(&suggestion, COMMANDS[i]->name);
    }
    error_set(error, ERROR_INPUT, "unknown command '%s' (`ordo --help` lists them all)", name);
    suggestion_append(suggestion.best, error);
    return NULL;
}

ExitStatus exit_status_gravest(ExitStatus left, ExitStatus right) {
    return left == EXIT_FINE || right == EXIT_FINDING ? right : left;
}

ExitStatus exit_status_of_failure(const Run *run, const char *target) {
    return target_has_doubt(run, target) ? EXIT_INCONCLUSIVE : EXIT_FINDING;
}

static ExitStatus tell_error(const Error *error, bool as_json) {
    output_status("ordo: %s\n", error->message);
    if (as_json && !output_has_json())
        output_json(json_pack("{so}", "error", schema_string(error->message)));
    return error->kind == ERROR_MACHINE ? EXIT_MACHINE : EXIT_BAD_INPUT;
}

ExitStatus command_finish(ExitStatus status, bool as_json, Error *error) {
    if (status == EXIT_ERROR)
        status = tell_error(error, as_json);
    if (!output_finish(error))
        status = tell_error(error, false);
    scratch_remove();
    return status;
}
