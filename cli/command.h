// A command is one file in cli/commands/, NAME.c, that defines `const Command NAME_command`.
#pragma once

#include "cli/options.h"

typedef enum {
    EXIT_FINE = 0,
    EXIT_FINDING = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_INCONCLUSIVE = 3,
    EXIT_MACHINE = 4,
    EXIT_ERROR = -1, // the Error says what happened; main prints it and picks the status
} ExitStatus;

// A finding outweighs an open question, and that outweighs nothing.
ExitStatus exit_status_gravest(ExitStatus left, ExitStatus right);

// For a target that failed on a generated case, which may be an invalid one.
ExitStatus exit_status_of_failure(const Run *run, const char *target);

typedef struct Command {
    const char *name;
    const char *operands; // "[TARGET...]"
    size_t min_operands;
    size_t max_operands;
    const char *summary;         // one line
    const char *details;         // paragraphs for --help
    const char *const *examples; // ends with NULL
    Flags flags;                 // those that it takes, beside --json and --help
    // The arena lives until exit.
    ExitStatus (*run)(Arena *arena, const Options *options, Error *error);
} Command;

size_t command_count(void);
const Command *command_at(size_t index);

// An unknown name is an ERROR_INPUT that gives the nearest right one.
const Command *command_find(const char *name, Error *error);

// Tells the error behind EXIT_ERROR, flushes the output and removes temporary files. Gives the
// status to exit with.
ExitStatus command_finish(ExitStatus status, bool as_json, Error *error);
