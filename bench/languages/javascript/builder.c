// JavaScript: prepare.js makes a function of the user's file once, and driver.js serves it.
#include "base/memory.h"

#include "bench/languages/build.h"
#include "bench/languages/conversion.h"

static const char SOURCE[] = "solution.js";
static const char *const DRIVERS[] = {
    "prepare.js",   "harness.js",  "driver.js",     "program_driver.js", "globals.js",
    "program.js",   "protocol.js", "answer.js",     "profile.js",        "space.js",
    "libraries.js", "trace.js",    "conversion.js", "nodes.js"};

static char cast_of(const Build *build, const Signature *signature) {
    if (!build->file->terms->casts_answers || signature == NULL || signature->answer.rank > 0 ||
        signature->answer.base >= BASE_STRING)
        return '-';
    return signature->answer.base == BASE_BOOL ? 'B' : 'N';
}

// A letter for the function, and one for each method: B where it gives a boolean, N a number.
static void add_casts(Build *build) {
    const DesignSpec *design = build->file->problem != NULL ? build->file->problem->design : NULL;
    Buffer casts = {0};
    buffer_add_char(&casts, cast_of(build, build->signature));
    for (size_t i = 0; design != NULL && i < design->method_count; i++)
        buffer_add_char(&casts, cast_of(build, source_method(build->source, &design->methods[i])));
    build_add_file(build, "casts", buffer_finish(&casts, build->arena));
}

static void stage(Build *build) {
    build_add_source(build, SOURCE, build->source->text);
    for (size_t i = 0; i < COUNT_OF(DRIVERS); i++)
        build_add_driver(build, DRIVERS[i]);
    conversion_add_file(build);
    add_casts(build);
    const char *owner = build->signature != NULL ? signature_owner(build->signature) : NULL;
    build_add_file(build, "call.json",
                   arena_printf(build->arena,
                                "{\"owner\": \"%s\", \"name\": \"%s\", \"answersFirst\": %s, "
                                "\"isProgram\": %s, \"suppliesImports\": %s}",
                                owner != NULL ? owner : "Solution",
                                build->signature != NULL ? build->source->function : "solution",
                                build->answers_first ? "true" : "false",
                                build->file->is_program ? "true" : "false",
                                build->supplies_imports ? "true" : "false"));
    // Else a package.json in a folder above could make modules of them.
    build_add_file(build, "package.json", "{\"type\": \"commonjs\"}\n");
}

static bool compile(Build *build, Error *error) {
    CommandLine *line = command_line(build->arena, build->file->toolchain.program);
    command_line_add_flags(line, "--expose-internals --no-warnings prepare.js");
    command_line_add(line, SOURCE);
    return build_compile(build, line, error);
}

static bool describe(Build *build, Error *error) {
    (void)error;
    const char *driver = build->file->is_program ? "program_driver.js" : "driver.js";
    CommandLine *line = command_line(build->arena, build_path(build, driver));
    command_line_add(line, build->source->path);
    command_line_add(line, build->source->folder);
    build->file->arguments = line->words;
    return true;
}

const BuildSteps JAVASCRIPT_BUILDER = {stage, compile, describe};
