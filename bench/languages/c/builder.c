// C and C++: the user's file and a driver header become one shared object.
#include "bench/languages/c/builder.h"

#include "base/build_info.h"
#include "base/embedded.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/regex.h"
#include "bench/languages/c/entry_source.h"
#include "bench/languages/c/explicit_this.h"
#include "bench/languages/c/lean_header.h"
#include "bench/languages/c/node_source.h"
#include "bench/languages/conversion.h"
#include "bench/languages/signature/tokens.h"
#include "problems/argument.h"

#include <stdlib.h>
#include <string.h>

// Hidden and bound at once, the user's names neither replace libc's nor cost a look-up.
// valgrind 3.19 cannot read clang's DWARF 5; line tables let a link error name its line.
static const char LIBRARY_FLAGS[] = "-shared -fPIC -fvisibility=hidden -gdwarf-4 -g1 "
                                    "-Wl,-Bsymbolic,-z,defs,-z,now,--gc-sections";
// See driver/nodes.h.
static const char NODE_FLAGS[] = "-DORDO_WRAPS_FREE -Wl,--wrap=free,--wrap=_ZdlPv,--wrap=_ZdlPvm";
static const char LIBRARY[] = "solution.so";
// A file's own main is never run or linked, so it may be of any type and call what we lack.
static const char SOURCE_FLAGS[] =
    "-Dmain=ordo_unused_main -ffunction-sections -fdiagnostics-color=never";

// What older compilers, and so the judges, only warn of.
static const char LENIENT_CLANG_FLAGS[] =
    "-Wno-unknown-warning-option -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion "
    "-Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-type "
    "-Wno-return-mismatch";
// The sanitizers go on after a report, so that a stray read can still end in the right answer.
static const char SANITIZER_FLAGS[] =
    "-O1 -DORDO_OWN_BLOCKS=1 -fsanitize=address,undefined -fsanitize-recover=address "
    "-fno-sanitize=vptr,alignment,object-size,null,pointer-overflow,nonnull-attribute "
    "-fno-omit-frame-pointer";
static const char LIBRARY_ASSERTION_FLAGS[] =
    " -D_GLIBCXX_ASSERTIONS -D_GLIBCXX_SANITIZE_VECTOR -include assertions.hpp";

// Tried in this order, after the judge's own. Some names that are free in the older C++ are taken
// in the newer, and a judge's headers may include others that ours do not, such as <algorithm>
// through <vector>.
static const char *const C_DIALECTS[] = {"-std=gnu17", NULL};
static const char *const CPP_DIALECTS[] = {"-std=gnu++17", "-std=gnu++20", "-std=gnu++2b",
                                           "-std=gnu++17 -include bits/stdc++.h", NULL};
// For a judge that supplies the headers.
static const char *const BARE_C_DIALECTS[] = {"-std=gnu17 -include judge.h", NULL};
static const char *const BARE_CPP_DIALECTS[] = {"-std=gnu++20 -include judge.h",
                                                "-std=gnu++2b -include judge.h", NULL};
static const char CHOSEN_DIALECT[] = "dialect";

static bool is_c(const Build *build) {
    return build->source->language->lexicon == LEXICON_C;
}

static bool is_clang(const Build *build) {
    return strstr(build->file->toolchain.version, "clang") != NULL;
}

static bool is_at_least(const Build *build, long gcc, long clang) {
    const char *version = build->file->toolchain.version;
    return strtol(version + strcspn(version, " "), NULL, 10) >= (is_clang(build) ? clang : gcc);
}

static bool lacks_explicit_this(const Build *build) {
    return !is_c(build) && !is_at_least(build, 14, 18) &&
           strstr(build->source->text, "this") != NULL;
}

// What this kind of build adds to the plain one's flags.
static const char *kind_flags(const Build *build) {
    if (build->kind == BUILD_COUNTERS)
        return is_clang(build)
                   ? "-O0 -fsanitize-coverage=trace-pc,no-prune -fno-sanitize-link-runtime"
                   : "-O0 -fsanitize-coverage=trace-pc";
    if (build->kind != BUILD_SANITIZERS)
        return build->kind == BUILD_MEMCHECK ? "-O0" : "";
    // With unset variables full of a pattern, an answer that rests on one changes.
    bool fills = is_at_least(build, 12, 0);
    return arena_printf(
        build->arena, "%s%s%s%s", SANITIZER_FLAGS, is_c(build) ? "" : LIBRARY_ASSERTION_FLAGS,
        fills ? " -ftrivial-auto-var-init=pattern" : "",
        is_clang(build) ? " -shared-libasan -fno-sanitize=function,local-bounds" : "");
}

static const char *entry_name(const Build *build) {
    return is_c(build) ? "entry.c" : "entry.cpp";
}

const char *const *native_dialects(const Build *build) {
    if (build->file->dialect != NULL)
        return command_line(build->arena, build->file->dialect)->words;
    const char *const *own = is_c(build) ? C_DIALECTS : CPP_DIALECTS;
    const char *const *bare = !build->supplies_imports ? NULL
                              : is_c(build)            ? BARE_C_DIALECTS
                                                       : BARE_CPP_DIALECTS;
    // C would compile without its headers, and then misread what their functions return.
    bool is_bare = is_c(build) || strstr(build->source->text, "#include") == NULL;
    CommandLine *dialects = command_line(build->arena, build->file->terms->dialect);
    command_line_add_all(dialects, is_bare ? bare : own);
    command_line_add_all(dialects, is_bare ? own : bare);
    return dialects->words;
}

static bool includes_users_header(const Build *build) {
    Tokens tokens = tokens_scan(build->source->language->lexicon, build->source->text,
                                strlen(build->source->text));
    bool found = false;
    for (const Token *token = tokens.items; token->kind != TOKEN_END && !found; token++) {
        if (token->kind != TOKEN_DIRECTIVE)
            continue;
        const char *line = arena_substring(build->arena, token->text, token->length);
        const char *name = strstr(line, "include") != NULL ? strchr(line, '"') : NULL;
        found = name != NULL &&
                (name[1] == '/' ||
                 file_exists(arena_printf(build->arena, "%s/%.*s", build->source->folder,
                                          (int)strcspn(name + 1, "\""), name + 1)));
    }
    tokens_free(&tokens);
    return found;
}

// The flags that give a function's file the classes of nodes that it uses and does not define.
static const char *node_class_flags(const Build *build) {
    const char *flags = "";
    const bool has_node = build->signature != NULL && signature_passes(build->signature, KIND_NODE);
    for (NodeKind kind = 0; kind < (has_node ? NODE_KINDS : KIND_NODE) && build->supplies_imports &&
                            !build->reads_other_files;
         kind++) {
        const NodeClass class = conversion_node_class(build, kind);
        if (class.is_used && !class.is_defined)
            flags = arena_printf(build->arena, "%s -DORDO_SUPPLIES_%s -include judge_nodes.h",
                                 flags, NODE_CLASS_NAMES[kind]);
    }
    return flags;
}

void native_stage_source(Build *build) {
    const char *text = build->source->text;
    if (lacks_explicit_this(build)) {
        text = without_explicit_this(build->arena, text);
        build_add_driver(build, "self.hpp");
    }
    build_add_source(build, is_c(build) ? "solution.c" : "solution.cpp", text);
    build->reads_other_files = includes_users_header(build);
    build_add_driver(build, "judge.h");
    build_add_driver(build, "judge_nodes.h");
    build_add_file(build, "judge_node.h", native_node_class(build));
    build_add_driver(build, "assertions.hpp");
    if (!is_c(build))
        build_add_file(build, "lean/bits/stdc++.h", lean_header_for(build->arena, text));
    if (build->kind == BUILD_COUNTERS) {
        build_add_driver(build, "counters.c");
        build_add_driver(build, "counters.ld");
        build_add_driver(build, "sorts.hpp");
    }
    build_add_file(build, "kind",
                   arena_printf(build->arena, "%d %s %s", (int)build->kind, kind_flags(build),
                                native_dialects(build)[0]));
}

static void stage(Build *build) {
    native_stage_source(build);
    if (build->signature == NULL)
        return;
    static const char *const DRIVERS[] = {"driver.h",    "driver.hpp", "convert.h", "convert.hpp",
                                          "design.h",    "design.hpp", "calls.h",   "nodes.h",
                                          "node_walk.h", "json.h"};
    for (size_t i = 0; i < COUNT_OF(DRIVERS); i++)
        build_add_driver(build, DRIVERS[i]);
    build_add_file(build, "library.h", embedded_file("bench/languages/library.h"));
    build_add_file(build, entry_name(build), native_entry_source(build));
    build_add_file(
        build, "flags",
        arena_printf(build->arena, "%s %s %s", BUILD_SOLVER_FLAGS, SOURCE_FLAGS, LIBRARY_FLAGS));
}

CommandLine *native_compiler(Build *build, const char *dialect) {
    CommandLine *line = command_line(build->arena, build->file->toolchain.program);
    command_line_add_flags(line, BUILD_SOLVER_FLAGS);
    command_line_add_flags(line, kind_flags(build));
    bool counts_sorts = build->kind == BUILD_COUNTERS && !is_c(build) &&
                        regex_find("(?<![.>\\w])sort *\\(", build->source->text, NULL);
    command_line_add_flags(line, counts_sorts ? "-include sorts.hpp" : NULL);
    command_line_add_flags(line, dialect);
    command_line_add_flags(line, build->file->flags);
    if (is_c(build))
        command_line_add_flags(line, is_clang(build)             ? LENIENT_CLANG_FLAGS
                                     : is_at_least(build, 14, 0) ? "-fpermissive"
                                                                 : NULL);
    if (build->supplies_imports && strstr(build->source->text, "UT_hash_handle") != NULL)
        command_line_add_flags(line, "-include uthash.h");
    command_line_add_flags(line, node_class_flags(build));
    command_line_add_flags(line, lacks_explicit_this(build) ? "-include self.hpp" : NULL);
    if (build->reads_other_files) {
        command_line_add(line, "-iquote");
        command_line_add(line, build->source->folder);
    }
    return line;
}

bool native_add_counters(Build *build, CommandLine *line, Error *error) {
    if (build->kind != BUILD_COUNTERS)
        return true;
    command_line_add_flags(line, "counters.o -ffunction-sections -Wl,-T,counters.ld");
    CommandLine *own = command_line(build->arena, build->file->toolchain.program);
    command_line_add_flags(own, "-O2 -fPIC -w -pipe -c -xc counters.c");
    return build_compile(build, own, error);
}

static const char *first_error(Build *build, const Error *error) {
    Match match;
    return regex_find("(?m)^.*\\berror: .*", error->message, &match)
               ? match_group(build->arena, &match, 0)
               : arena_string(build->arena, error->message);
}

// With the lean headers first. The full ones take seconds, so an error is put to them only once.
static bool compile_leanly(Build *build, const CommandLine *line, const char *dialect,
                           Error *error) {
    if (is_c(build) || (strstr(dialect, "-include") == NULL &&
                        strstr(build->source->text, "bits/stdc++.h") == NULL))
        return build_compile(build, line, error);
    CommandLine *lean = command_line(build->arena, NULL);
    command_line_add_all(lean, line->words);
    command_line_add(lean, "-Ilean");
    if (build_compile(build, lean, error))
        return true;
    const char *found = first_error(build, error);
    if (build->real_error != NULL && strcmp(found, build->real_error) == 0)
        return false;
    if (build_compile(build, line, error))
        return true;
    if (strcmp(found, first_error(build, error)) == 0)
        build->real_error = found;
    return false;
}

bool native_compile(Build *build, const CommandLine *line, const char *dialect, Error *error) {
    return compile_leanly(build, line, dialect, error) &&
           file_write(build_path(build, CHOSEN_DIALECT), dialect, strlen(dialect), error);
}

static CommandLine *compiler(Build *build, const char *dialect) {
    CommandLine *line = native_compiler(build, dialect);
    command_line_add_flags(line, SOURCE_FLAGS);
    return line;
}

static bool check_syntax(Build *build, const char *dialect, Error *error) {
    CommandLine *line = compiler(build, dialect);
    command_line_add_flags(line, "-w -fsyntax-only");
    command_line_add(line, build->source_name);
    return compile_leanly(build, line, dialect, error);
}

static bool make_library(Build *build, const char *dialect, Error *error) {
    CommandLine *line = compiler(build, dialect);
    command_line_add_flags(line, LIBRARY_FLAGS);
    if (strpbrk(conversion_links(build), "LTNltn") != NULL)
        command_line_add_flags(line, NODE_FLAGS);
    command_line_add_flags(line, "-w -pipe -o");
    command_line_add(line, LIBRARY);
    command_line_add(line, entry_name(build));
    command_line_add(line, "-lm");
    return native_add_counters(build, line, error) && native_compile(build, line, dialect, error);
}

static bool warn_of_unset_variables(Build *build, Error *error) {
    CommandLine *line = compiler(build, build->file->dialect);
    command_line_add(line, is_clang(build) ? "-Werror=conditional-uninitialized"
                                           : "-Werror=maybe-uninitialized");
    command_line_add_flags(line, "-Werror=uninitialized -S");
    command_line_add(line, build->source_name);
    return build_compile(build, line, error) && FAIL(error, ERROR_INPUT, "%s", "");
}

static bool is_link_error(const Error *error) {
    return strstr(error->message, "ld returned") || strstr(error->message, "linker command failed");
}

static bool compile(Build *build, Error *error) {
    if (build->kind == BUILD_UNSET_WARNINGS)
        return warn_of_unset_variables(build, error);
    for (const char *const *each = native_dialects(build); build->signature && *each; each++) {
        if (make_library(build, *each, error))
            return true;
        if (error->kind != ERROR_INPUT || build->kind != BUILD_PLAIN)
            return false;
    }
    const char *clearest = !build->supplies_imports ? is_c(build) ? C_DIALECTS[0] : CPP_DIALECTS[1]
                           : is_c(build) ? BARE_C_DIALECTS[0]
                                                    : BARE_CPP_DIALECTS[0];
    // The file alone gives clearer messages. Where it is sound, the link or our call was at fault.
    if (!check_syntax(build, clearest, error))
        return false;
    if (build->signature != NULL && !is_link_error(error))
        build_blame_signature(build, error);
    return build->signature == NULL;
}

bool native_describe(Build *build, const char *binary, Error *error) {
    BuiltFile *file = build->file;
    Buffer dialect = {0};
    bool is_read = file_read(build_path(build, CHOSEN_DIALECT), 1024, &dialect, error);
    file->dialect = buffer_finish(&dialect, build->arena);
    file->flags = arena_printf(build->arena, "%s %s%s%s", file->dialect, BUILD_SOLVER_FLAGS,
                               *file->flags != '\0' ? " " : "", file->flags);
    file->binary = build_path(build, binary);
    file->compiled_name = build->source_name;
    return is_read;
}

static bool describe(Build *build, Error *error) {
    return native_describe(build, LIBRARY, error);
}

const BuildSteps NATIVE_BUILDER = {stage, compile, describe};
