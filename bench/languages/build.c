#include "bench/languages/build.h"

#include "base/build_info.h"
#include "base/embedded.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/process.h"
#include "base/utf8.h"
#include "bench/languages/cache.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <xxhash.h>

enum {
    COMPILE_SECONDS = 180,
    MAX_MESSAGE_LINES = 24,
    MAX_MESSAGE_LINE_BYTES = 300,
    MAX_COMPILER_OUTPUT = 1 << 16,
    MAX_BUILT_FILE_BYTES = 1 << 30,
};

void build_add_file(Build *build, const char *name, const char *content) {
    *ARENA_PUSH(build->arena, build->files, build->file_count) = (struct StagedFile){name, content};
}

void build_add_source(Build *build, const char *name, const char *content) {
    build->source_name = name;
    build_add_file(build, name, content);
}

void build_add_driver(Build *build, const char *name) {
    const char *path = arena_printf(build->arena, "%s/%s", build->source->language->drivers, name);
    build_add_file(build, name, embedded_file(path));
}

char *build_path(const Build *build, const char *name) {
    return arena_printf(build->arena, "%s/%s", build->file->folder, name);
}

// Compilers name the staged copy bare, or after "./" or the build's folder.
static void add_with_users_path(const Build *build, const char *line, Buffer *out) {
    const char *name = strstr(line, build->source_name);
    if (name != NULL) {
        const char *start = strstr(line, build->file->folder);
        if (start == NULL || start > name)
            start = name - line >= 2 && strncmp(name - 2, "./", 2) == 0 ? name - 2 : name;
        buffer_printf(out, "%.*s%s", (int)(start - line), line, build->source->path);
        line = name + strlen(build->source_name);
    }
    buffer_printf(out, "%.*s", MAX_MESSAGE_LINE_BYTES, line);
}

static void refuse(Build *build, char *messages, Error *error) {
    Buffer shown = {0};
    char *rest = NULL;
    char *line = strtok_r(messages, "\n", &rest);
    for (int count = 0; line != NULL && count < MAX_MESSAGE_LINES; count++) {
        buffer_add(&shown, count > 0 ? "\n" : "");
        add_with_users_path(build, line, &shown);
        line = strtok_r(NULL, "\n", &rest);
    }
    buffer_add(&shown, line != NULL ? "\n..." : "");
    build->failure = (Failure){CAUSE_COMPILE,
                               .text = utf8_repair(build->arena, buffer_text(&shown), shown.length),
                               .other = build->file->toolchain.version};
    error_set(error, ERROR_INPUT, "%s does not compile with %s:\n%s", build->source->path,
              build->failure.other, build->failure.text);
    buffer_free(&shown);
}

static bool blames_machine(const char *messages) {
    // A compiler's driver tells of its parts' failures only in words.
    const char *causes[] = {
        strerror(ENOSPC),           strerror(EDQUOT),          strerror(EFBIG),
        strerror(ENOMEM),           strerror(EMFILE),          strsignal(SIGXFSZ),
        "out of memory allocating", "Killed signal terminated"};
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (strstr(messages, causes[i]) != NULL)
            return true;
    return false;
}

// A header or a package that a judge supplies or the file asks for by name, and that the compiler
// did not find; or NULL.
static const char *missing_library(const Build *build, const char *messages) {
    static const struct {
        const char *before; // the name, in the message
        const char *after;
        const char *opener; // of the request, in the file
    } FORMS[] = {
        {"fatal error: ", ": No such file", "<"},
        {"fatal error: '", "' file not found", "<"},
        {"error: package ", " does not exist", "import "},
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *start = strstr(messages, FORMS[i].before);
        const char *end = start != NULL ? strstr(start, FORMS[i].after) : NULL;
        if (end == NULL || end < (start += strlen(FORMS[i].before)))
            continue;
        const char *name = arena_substring(build->arena, start, (size_t)(end - start));
        name = utf8_repair(build->arena, name, strlen(name));
        if (language_install_command(build->source->language, name) != NULL ||
            strstr(build->source->text, arena_printf(build->arena, "%s%s", FORMS[i].opener, name)))
            return name;
    }
    return NULL;
}

static bool lack(Build *build, const char *library, Error *error) {
    build->failure = (Failure){CAUSE_PACKAGE, .text = library,
                               .other = language_install_command(build->source->language, library)};
    return FAIL(error, ERROR_MACHINE, "%s: %s", build->source->path,
                failure_words(build->arena, message_language(), &build->failure));
}

bool build_compile(Build *build, const CommandLine *line, Error *error) {
    CommandLine *environment = toolchain_environment(build->arena, build->file->runtime);
    // A compiler that is killed leaves its temporary files here, where they are swept up.
    command_line_add(environment, "TMPDIR=.");
    Launch launch = {.argv = line->words,
                     .environment = environment->words,
                     .folder = build->file->folder,
                     .max_file_bytes = MAX_BUILT_FILE_BYTES};
    Capture capture = {.limit_seconds = COMPILE_SECONDS, .max_output_bytes = MAX_COMPILER_OUTPUT};
    bool ran = process_run(&launch, &capture, error);
    buffer_add(&capture.errors, buffer_text(&capture.output));
    buffer_free(&capture.output);
    char *messages = buffer_finish(&capture.errors, build->arena);
    const char *path = build->source->path;
    if (!ran || (capture.end.exit_status == 0 && !capture.end.timed_out))
        return ran;
    if (capture.end.timed_out)
        return FAIL(error, ERROR_INPUT, "%s did not compile within %d s", path, COMPILE_SECONDS);
    if (capture.end.signal != 0 || blames_machine(messages)) {
        return FAIL(error, ERROR_MACHINE, "%s failed while building %s: %s", line->words[0], path,
                    capture.end.signal != 0 ? strsignal(capture.end.signal) : messages);
    }
    const char *missing = missing_library(build, messages);
    if (missing != NULL)
        return lack(build, missing, error);
    refuse(build, messages, error);
    return false;
}

void build_blame_signature(Build *build, Error *error) {
    static const char LABEL[] = "error: ";
    const char *found = strstr(error->message, LABEL);
    if (found == NULL || error->kind != ERROR_INPUT)
        return;
    const char *cause = found + strlen(LABEL);
    cause = arena_substring(build->arena, cause, strcspn(cause, "\n"));
    build->failure.cause = CAUSE_NONE;
    error_set(error, ERROR_INPUT, "%s:%zu: %s cannot be called as the judge calls it: %s",
              build->source->path, build->signature->line, build->source->function, cause);
}

// Builders stage their main flags as a file; ordo's version stands for the rest of what they do.
static const char *cache_key(const Build *build) {
    Buffer all = {0};
    buffer_printf(&all, "%s %s\n%s\n%s\n%s\n", BUILD_VERSION, BUILD_COMMIT,
                  build->file->toolchain.program, build->file->toolchain.version,
                  build->file->flags);
    for (size_t index = 0; index < build->file_count; index++) {
        const struct StagedFile *file = &build->files[index];
        buffer_printf(&all, "%s %zu\n%s", file->name, strlen(file->content), file->content);
    }
    XXH128_hash_t hash = XXH3_128bits(all.bytes, all.length);
    buffer_free(&all);
    return arena_printf(build->arena, "%s-%016llx%016llx", build->source->language->id,
                        (unsigned long long)hash.high64, (unsigned long long)hash.low64);
}

static bool write_files(const Build *build, Error *error) {
    for (size_t index = 0; index < build->file_count; index++) {
        const struct StagedFile *file = &build->files[index];
        const char *path = build_path(build, file->name);
        if (!folder_create(path_folder(build->arena, path), error) ||
            !file_write(path, file->content, strlen(file->content), error))
            return false;
    }
    return true;
}

bool build_run(Build *build, const BuildSteps *builder, Error *error) {
    builder->stage(build);
    bool is_cached =
        (build->signature != NULL || build->file->is_program) && !build->reads_other_files;
    CacheEntry entry;
    if (!cache_open(build->arena, is_cached ? cache_key(build) : NULL, &entry, error))
        return false;
    build->file->folder = entry.folder;
    if (entry.is_built)
        return true;
    if (!write_files(build, error) || !builder->compile(build, error)) {
        cache_abandon(&entry);
        return false;
    }
    cache_commit(build->arena, &entry);
    build->file->folder = entry.folder;
    return true;
}
