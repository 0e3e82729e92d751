// Python: ordo_prepare.py compiles the user's file once, and ordo_driver.py serves the result.
#include "base/files.h"

#include "base/memory.h"
#include "bench/languages/build.h"
#include "bench/languages/conversion.h"
#include "bench/languages/imports.h"

#include <stdlib.h>

// The build's folder is on Python's path, so its names must hide no module that a solution imports.
static const char SOURCE[] = "ordo-solution.py";
static const char *const DRIVERS[] = {"prepare",  "driver",     "program", "program_driver",
                                      "protocol", "answer",     "imports", "profile",
                                      "trace",    "conversion", "nodes"};

static bool has_own_modules(const Build *build) {
    Buffer modules = {0};
    imports_append(build->source->path, build->source->text, &modules);
    bool has_any = modules.length > 0;
    buffer_free(&modules);
    return has_any;
}

static void stage(Build *build) {
    build_add_source(build, SOURCE, build->source->text);
    for (size_t i = 0; i < COUNT_OF(DRIVERS); i++)
        build_add_driver(build, arena_printf(build->arena, "ordo_%s.py", DRIVERS[i]));
    conversion_add_file(build);
    const JudgeTerms *terms = build->file->terms;
    const char *owner = build->signature != NULL ? signature_owner(build->signature) : NULL;
    build_add_file(
        build, "call",
        arena_printf(build->arena, "%s\n%s\n%d\n%d\n%d\n%d\n%d\n%d", owner != NULL ? owner : "",
                     build->signature != NULL ? build->source->function : "solution",
                     terms->recursion_limit, terms->limits_digits, build->answers_first,
                     build->supplies_imports, build->file->is_program, has_own_modules(build)));
}

static bool compile(Build *build, Error *error) {
    CommandLine *line = command_line(build->arena, build->file->toolchain.program);
    command_line_add_flags(line, "-S ordo_prepare.py");
    command_line_add(line, SOURCE);
    return build_compile(build, line, error);
}

static bool describe(Build *build, Error *error) {
    CommandLine *line =
        command_line(build->arena, "-S"); // the driver loads `site` if the solution needs it
    command_line_add(line, build_path(build, build->file->is_program ? "ordo_program_driver.pyc"
                                                                     : "ordo_driver.pyc"));
    command_line_add(line, build->source->path);
    command_line_add(line, build->source->folder);
    build->file->arguments = line->words;
    Buffer cached = {0};
    bool is_read = file_read(build_path(build, "cached_integers"), 32, &cached, error);
    build->file->cached_integers = (int)strtol(buffer_text(&cached), NULL, 10);
    buffer_free(&cached);
    return is_read;
}

const BuildSteps PYTHON_BUILDER = {stage, compile, describe};
