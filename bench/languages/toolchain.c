#include "bench/languages/toolchain.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/process.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { PROBE_SECONDS = 120, PROBE_OUTPUT_BYTES = 1 << 16 };

CommandLine *toolchain_environment(Arena *arena, const Runtime *runtime) {
    CommandLine *changes = command_line(arena, NULL);
    // English messages, and class files with Hangul names.
    command_line_add_flags(changes, "LC_ALL=C.UTF-8 LANGUAGE FORCE_COLOR");
    command_line_add_all(changes, runtime->environment);
    return changes;
}

static const char *find_command(Arena *arena, const Runtime *runtime) {
    const char *chosen = runtime->variable != NULL ? getenv(runtime->variable) : NULL;
    const char *path = chosen != NULL && *chosen != '\0' ? process_find(arena, chosen) : NULL;
    for (size_t i = 0; path == NULL && i < COUNT_OF(runtime->commands); i++)
        path = runtime->commands[i] != NULL ? process_find(arena, runtime->commands[i]) : NULL;
    return path;
}

static char *value_of(Arena *arena, const char *report, const char *name) {
    const char *label = arena_printf(arena, "%s = ", name);
    const char *value = strstr(report, label);
    if (value == NULL)
        return NULL;
    value += strlen(label);
    return arena_substring(arena, value, strcspn(value, "\n"));
}

// "gcc 12 2 0" becomes "gcc 12.2.0".
static void join_version_numbers(char *version) {
    char *space = strchr(version, ' ');
    while (space != NULL && (space = strchr(space + 1, ' ')) != NULL)
        *space = '.';
}

static bool read_home(Arena *arena, const Runtime *runtime, const char *report,
                      Toolchain *toolchain) {
    const char *name = runtime->launcher;
    const char *home = value_of(arena, report, arena_printf(arena, "%s.home", name));
    const char *version = value_of(arena, report, arena_printf(arena, "%s.version", name));
    if (home == NULL || version == NULL)
        return false;
    // Java 8 has its compiler elsewhere.
    const char *beside = arena_printf(arena, "%s/bin/%s", home, runtime->commands[0]);
    *toolchain = (Toolchain){file_exists(beside) ? beside : toolchain->program,
                             arena_printf(arena, "%s/bin/%s", home, name),
                             arena_printf(arena, "%s %s", name, version)};
    return true;
}

static bool read_version(Arena *arena, const char *report, Toolchain *toolchain) {
    char *version = value_of(arena, report, "version");
    const char *real = value_of(arena, report, "program");
    if (version == NULL)
        return false;
    join_version_numbers(version);
    real = real != NULL && real[0] == '/' ? real : toolchain->program;
    *toolchain = (Toolchain){real, real, version};
    return true;
}

static bool ask_version(Arena *arena, const Runtime *runtime, Toolchain *toolchain, Error *error) {
    CommandLine *line = command_line(arena, toolchain->program);
    command_line_add_all(line, runtime->probe);
    Launch launch = {.argv = line->words,
                     .environment = toolchain_environment(arena, runtime)->words};
    const char *input = runtime->probe_input != NULL ? runtime->probe_input : "";
    Capture capture = {.input = input,
                       .input_length = strlen(input),
                       .limit_seconds = PROBE_SECONDS,
                       .max_output_bytes = PROBE_OUTPUT_BYTES};
    bool ran = process_run(&launch, &capture, error);
    const char *output = buffer_finish(&capture.output, arena);
    const char *errors = buffer_finish(&capture.errors, arena);
    if (!ran)
        return false;
    if (capture.end.exit_status == 0 &&
        (runtime->launcher != NULL ? read_home(arena, runtime, errors, toolchain)
                                   : read_version(arena, output, toolchain)))
        return true;
    return FAIL(error, ERROR_MACHINE, "%s does not work (%.*s); install it with: %s",
                toolchain->program, *errors != '\0' ? (int)strcspn(errors, "\n") : INT8_MAX,
                *errors != '\0' ? errors : "it gave no version", runtime->install);
}

bool toolchain_probe(Arena *arena, const Language *language, const Runtime *runtime,
                     Toolchain *toolchain, Error *error) {
    *toolchain = (Toolchain){.program = find_command(arena, runtime)};
    const char *missing = toolchain->program == NULL ? runtime->commands[0] : NULL;
    if (missing == NULL && runtime->launcher != NULL && !process_find(arena, runtime->launcher))
        missing = runtime->launcher;
    if (missing != NULL)
        return FAIL(error, ERROR_MACHINE, "%s needs %s, which is not on PATH; install it with: %s",
                    language->title, missing, runtime->install);
    return ask_version(arena, runtime, toolchain, error);
}

bool toolchain_probe_command(Arena *arena, const Runtime *runtime, const char *command,
                             Toolchain *toolchain) {
    *toolchain = (Toolchain){.program = process_find(arena, command)};
    return toolchain->program != NULL && ask_version(arena, runtime, toolchain, &(Error){0});
}
