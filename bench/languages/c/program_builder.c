// C and C++ programs: the user's file and program_driver.c become one executable.
#include "base/build_info.h"
#include "bench/languages/c/builder.h"

static const char EXECUTABLE[] = "program";
static const char DRIVER[] = "program_driver.c";

// valgrind 3.19 cannot read clang's DWARF 5.
static const char OWN_FLAGS[] = "-gdwarf-4 -g1 -w -pipe -fdiagnostics-color=never -Wl,-z,now "
                                "-Wl,--wrap=_exit,--wrap=_Exit,--defsym=__wrap__exit=ordo_exit,"
                                "--defsym=__wrap__Exit=ordo_exit";

static void stage(Build *build) {
    native_stage_source(build);
    build_add_driver(build, DRIVER);
    build_add_file(build, "flags",
                   arena_printf(build->arena, "%s %s", BUILD_SOLVER_FLAGS, OWN_FLAGS));
}

static bool compile_as(Build *build, const char *dialect, Error *error) {
    CommandLine *line = native_compiler(build, dialect);
    command_line_add_flags(line, OWN_FLAGS);
    command_line_add(line, build->source_name);
    command_line_add(line, DRIVER);
    command_line_add_flags(line, "-lm -pthread -o");
    command_line_add(line, EXECUTABLE);
    return native_add_counters(build, line, error) && native_compile(build, line, dialect, error);
}

// The first dialect's messages are the ones to show.
static bool compile(Build *build, Error *error) {
    const char *const *dialect = native_dialects(build);
    bool is_built = compile_as(build, *dialect, error);
    Failure first = build->failure;
    for (Error later; !is_built && error->kind == ERROR_INPUT && *++dialect != NULL;)
        is_built = compile_as(build, *dialect, &later);
    build->failure = first;
    return is_built;
}

static bool describe(Build *build, Error *error) {
    return native_describe(build, EXECUTABLE, error);
}

const BuildSteps NATIVE_PROGRAM_BUILDER = {stage, compile, describe};
