// Python: ordo_prepare.py compiles the user's file once, and ordo_driver.py serves the result.
#include "base/files.h"
#include "bench/languages/build.h"
#include "bench/languages/imports.h"

#include <stdlib.h>

// The build's folder is on Python's path, so its names must hide no module that a solution imports.
static const char SOURCE[] = "ordo-solution.py";

static bool has_own_modules(const Build *build) {
    Buffer modules = {0};
    imports_append(build->guest->path, build->guest->source, &modules);
    bool has_any = modules.length > 0;
    buffer_free(&modules);
    return has_any;
}

static void stage(Build *build) {
    build_add_source(build, SOURCE, build->guest->source);
    build_add_driver(build, "ordo_prepare.py");
    build_add_driver(build, "ordo_driver.py");
    build_add_driver(build, "ordo_program.py");
    build_add_driver(build, "ordo_program_driver.py");
    build_add_driver(build, "ordo_protocol.py");
    build_add_driver(build, "ordo_answer.py");
    build_add_driver(build, "ordo_imports.py");
    build_add_driver(build, "ordo_profile.py");
    const char *owner = build->signature != NULL ? signature_owner(build->signature) : NULL;
    build_add_file(build, "call",
                   arena_printf(build->arena, "%s\n%s\n%d\n%d\n%d\n%d", owner != NULL ? owner : "",
                                build->signature != NULL ? build->source->function : "solution",
                                build->answers_first, build->supplies_imports,
                                build->guest->is_program, has_own_modules(build)));
}

static bool compile(Build *build, Error *error) {
    CommandLine *line = command_line(build, build->toolchain.program);
    command_line_add_flags(build, line, "-S ordo_prepare.py");
    command_line_add(line, SOURCE);
    return build_compile(build, line, error);
}

static bool describe(Build *build, Error *error) {
    CommandLine *line = command_line(build, build->toolchain.program);
    command_line_add(line, "-S"); // the driver loads `site` if the solution needs it
    command_line_add(line, build_path(build, build->guest->is_program ? "ordo_program_driver.pyc"
                                                                      : "ordo_driver.pyc"));
    command_line_add(line, build->guest->path);
    command_line_add(line, build->users_folder);
    build->guest->command = (GuestCommand){line->words, TOOLCHAIN_ENVIRONMENT};
    build->guest->counting_command = build->guest->command;
    build->guest->count_marker = "getppid";
    build->guest->zero_marker = "getpgrp";
    build->guest->forks = true;
    Buffer cached = {0};
    bool is_read = file_read(build_path(build, "cached_integers"), 32, &cached, error);
    build->guest->cached_integers = (int)strtol(buffer_text(&cached), NULL, 10);
    buffer_free(&cached);
    return is_read;
}

const Backend PYTHON_BACKEND = {stage, compile, describe};
