#include "base/files.h"
#include "base/interrupt.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/scratch.h"
#include "base/suggest.h"
#include "bench/languages/file.h"
#include "bench/worker/worker.h"
#include "cli/help.h"
#include "cli/output.h"
#include "cli/resume.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

// Google Benchmark reads its flags from the environment while it is loaded, and complains of any
// that are not its own. This runs before that, when libc's `environ` is not yet set.
static void hide_benchmark_flags(int argc, char **argv, char **environment) {
    (void)argc, (void)argv;
    char **kept = environment;
    for (; *environment != NULL; environment++)
        if (strncmp(*environment, "V=", strlen("V=")) != 0 &&
            strncmp(*environment, "BENCHMARK_", strlen("BENCHMARK_")) != 0)
            *kept++ = *environment;
    *kept = NULL;
}

__attribute__((used, section(".preinit_array"))) static void (*const BEFORE_LIBRARIES)(
    int, char **, char **) = hide_benchmark_flags;

// Before the flags are parsed, so that their errors are in it too.
static void choose_language(const char *const *words, size_t count) {
    const char *name = getenv("ORDO_LANG");
    for (size_t i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--lang") == 0 && i + 1 < count)
            name = words[i + 1];
        else if (strncmp(words[i], "--lang=", strlen("--lang=")) == 0)
            name = words[i] + strlen("--lang=");
    }
    // A locale's name, such as ko_KR.UTF-8, will do.
    bool is_korean = name != NULL && strcspn(name, "_-.") == 2 && strncasecmp(name, "ko", 2) == 0;
    message_set_language(is_korean ? LANG_KO : LANG_EN);
}

static void exit_out_of_memory(size_t bytes) {
    fprintf(stderr, "ordo: out of memory: the machine refused %zu bytes\n", bytes);
    _exit(EXIT_MACHINE);
}

// Were one of them closed, the next file opened would take its place and get our messages.
static void keep_standard_descriptors_open(void) {
    int spare;
    do
        spare = open("/dev/null", O_RDWR);
    while (spare >= 0 && spare <= STDERR_FILENO);
    close(spare);
}

static bool is_among(const char *word, const char *const *words, size_t count) {
    for (size_t i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], word) == 0)
            return true;
    return false;
}

static bool check_operands(const Command *command, const Options *options, Error *error) {
    if (options->operand_count > command->max_operands)
        return FAIL(error, ERROR_INPUT, "unexpected argument '%s'; usage: ordo %s %s",
                    options->operands[command->max_operands], command->name, command->operands);
    return options->operand_count >= command->min_operands ||
           FAIL(error, ERROR_INPUT, "an argument is missing; usage: ordo %s %s", command->name,
                command->operands);
}

// A folder that is spelled nearly as a command is, such as `plots`, is taken for a slip.
static bool is_target(const char *word) {
    Suggestion command = {.typed = word};
    for (size_t i = 0; i < command_count(); i++)
        suggestion_offer(&command, command_at(i)->name);
    return strpbrk(word, "./") != NULL || (command.best == NULL && folder_exists(word));
}

// `ordo FILE...` is `ordo explain FILE...`, also with flags before the files.
static bool lacks_command(const char *const *words, size_t count) {
    if (words[0][0] != '-')
        return is_target(words[0]);
    for (size_t i = 0; i < command_count(); i++)
        if (is_among(command_at(i)->name, words, count))
            return false;
    for (size_t i = 1; i < count; i++)
        if (language_of_path(words[i]) != NULL || (i + 1 == count && folder_exists(words[i])))
            return true;
    return false;
}

static const char *const *after_explain(Arena *arena, const char *const *words, size_t count) {
    const char **longer = arena_alloc(arena, count + 1, sizeof *longer);
    longer[0] = "explain";
    memcpy((void *)(longer + 1), (const void *)words, count * sizeof *longer);
    return longer;
}

static ExitStatus dispatch(Arena *arena, const char *const *words, size_t count, Error *error) {
    if (count == 0) {
        error_set(
            error, ERROR_INPUT,
            "no command given; try `ordo FILE`, `ordo run --quick`, or `ordo --help` for all");
        return EXIT_ERROR;
    }
    if (strcmp(words[0], "--version") == 0) {
        help_print_version(is_among("--json", words, count));
        return EXIT_FINE;
    }
    if (lacks_command(words, count))
        words = after_explain(arena, words, count++);
    bool asks_help = is_among(words[0], (const char *const[]){"help", "--help", "-h"}, 3);
    if (asks_help && count == 1) {
        help_print_overview();
        return EXIT_FINE;
    }
    const Command *command = command_find(words[asks_help], error);
    if (command == NULL)
        return EXIT_ERROR;
    if (asks_help || is_among("--help", words, count) || is_among("-h", words, count)) {
        help_print_command(command);
        return EXIT_FINE;
    }
    Options options;
    bool ready =
        options_parse(arena, command->flags, words, count, &options, error) &&
        (!resume_applies(&options) || resume_restore_options(arena, command, &options, error)) &&
        check_operands(command, &options, error);
    return ready ? command->run(arena, &options, error) : EXIT_ERROR;
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], WORKER_COMMAND) == 0)
        return worker_main(argc, argv);
    keep_standard_descriptors_open();
    memory_on_exhaustion(exit_out_of_memory);
    interrupt_install();
    scratch_remove_abandoned();

    const char *const *words = (const char *const *)argv + 1;
    size_t count = argc > 0 ? (size_t)argc - 1 : 0;
    choose_language(words, count);
    Arena arena = {0};
    Error error = {0};
    ExitStatus status = dispatch(&arena, words, count, &error);
    status = command_finish(status, is_among("--json", words, count), &error);
    arena_free(&arena);
    // By the signal itself, so that a shell loop around ordo stops too.
    if (interrupt_signal() != 0)
        raise(interrupt_signal());
    return status;
}
