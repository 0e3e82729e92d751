#include "bench/count/count.h"

#include "base/build_info.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/process.h"
#include "base/regex.h"
#include "bench/count/callgrind.h"
#include "bench/count/digits.h"
#include "bench/count/preload.h"
#include "bench/worker/death.h"
#include "problems/layout/write.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { TRY_SECONDS = 60 };

struct Counter {
    Arena arena;
    Preload preload;
    Callgrind *callgrind;
    Solver solver;
};

const char *count_obstacle(void) {
    if (BUILD_SANITIZED)
        return translated("a build with sanitizers does not run under valgrind");
    Arena arena = {0};
    bool is_installed = process_find(&arena, "valgrind") != NULL;
    arena_free(&arena);
    return is_installed ? NULL : translated("valgrind is not installed");
}

const char *count_try_valgrind(Arena *arena) {
    if (count_obstacle() != NULL)
        return count_obstacle();
    const char *argv[] = {
        "valgrind",  "--command-line-only=yes",        "--tool=callgrind", "--quiet",
        "--vgdb=no", "--callgrind-out-file=/dev/null", process_self(),     "--version",
        NULL};
    Launch launch = {.argv = argv, .environment = CALLGRIND_ENVIRONMENT};
    Capture capture = {.limit_seconds = TRY_SECONDS};
    Error error = {0};
    const char *obstacle = NULL;
    if (!process_run(&launch, &capture, &error) || capture.end.exit_status != 0) {
        const char *words = death_last_words(arena, buffer_text(&capture.errors),
                                             capture.errors.length, &(Cause){0});
        obstacle = words != NULL
                       ? arena_printf(arena, translated("valgrind does not start (%s)"), words)
                       : translated("valgrind does not start");
    }
    buffer_free(&capture.output);
    buffer_free(&capture.errors);
    return obstacle;
}

Counter *counter_create(const Solver *solver, Error *error) {
    static const char *const OPTIONS[] = {"--dump-instr=yes", "--skip-plt=no", "--demangle=no",
                                          NULL};
    Counter *counter = memory_alloc(1, sizeof *counter);
    counter->solver = *solver;
    if (preload_open(&counter->arena, &counter->preload, error))
        counter->callgrind = callgrind_create(solver, OPTIONS, counter->preload.setting, error);
    if (counter->callgrind != NULL)
        return counter;
    counter_destroy(counter);
    return NULL;
}

void counter_destroy(Counter *counter) {
    if (counter == NULL)
        return;
    callgrind_destroy(counter->callgrind);
    preload_close(&counter->preload);
    arena_free(&counter->arena);
    free(counter);
}

static const char *after(const char *line, const char *key) {
    return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : NULL;
}

// What glibc's allocator does beyond its quick way depends on all that was freed before, and sets
// in at some size. It is constant on average.
static bool is_allocators_search(const char *name) {
    return after(name, "_int_") != NULL || after(name, "malloc_consolidate") != NULL ||
           after(name, "unlink_chunk") != NULL || after(name, "sysmalloc") != NULL;
}

typedef struct {
    Loop loop;
    float entries;
    const char *name;
    bool is_left_out;
    bool is_own_copy;
} CountedFunction;

typedef struct {
    Loop hottest;
    Loop copying; // all passes over memory as one loop, in the preloaded one's rounds
} SpecialLoops;

// A function in which nothing runs more often than its first instruction has no loop, and only
// follows one elsewhere. An allocator's would seem to grow, as when integers begin to need memory.
static void note_function(const CountedFunction *function, SpecialLoops *special, Count *count) {
    const Loop loop = function->loop;
    // A virtual machine's own loops copy twice as many bytes a round.
    const float rounds = strcmp(function->name, PRELOAD_LOOP) == 0 ? loop.passes
                         : function->is_own_copy ? 2 * (loop.passes - function->entries)
                                                 : 0;
    special->copying.instructions = special->copying.passes += rounds;
    if (rounds > 0 || function->is_left_out ||
        regex_find("^_+(?:mem(?:move|cpy|r?chr|set|cmp)|strlen)_", function->name, NULL))
        return;
    if (loop.passes > function->entries)
        loops_note(&count->loops, loop);
    special->hottest = loop.passes > special->hottest.passes ? loop : special->hottest;
}

// A cost line is an address and a count. The one after "calls=" is the cost of the callee, and an
// instruction that lies in several blocks has a line for each, with the address "*".
static void read_count(char *dump, const char *own_copies, Count *count) {
    bool is_generated = false; // such code, as the JVM's interpreter, has no lasting names
    bool is_call = false, is_preloaded = false, is_at_entry = false;
    CountedFunction function = {.name = ""};
    SpecialLoops special = {.copying.function = LOOP_OF_PASSES};
    float passes = 0;
    for (const char *line, *value; (line = strsep(&dump, "\n")) != NULL;) {
        if ((value = after(line, "summary: ")) != NULL) {
            count->instructions = strtod(value, NULL);
        } else if ((value = after(line, "ob=")) != NULL) {
            is_generated = strcmp(value, "???") == 0;
            is_preloaded = strstr(value, PRELOAD_FILE) != NULL;
        } else if ((value = after(line, "fn=")) != NULL) {
            note_function(&function, &special, count);
            function = (CountedFunction){
                .loop.function = XXH32(value, is_generated ? 0 : strlen(value), 0),
                .name = value,
                .is_left_out = is_preloaded || is_allocators_search(value),
                .is_own_copy = own_copies != NULL && after(value, own_copies) != NULL};
        } else if (!is_call && strspn(line, "0+-*") > 0 && (value = strchr(line, ' ')) != NULL) {
            Loop *loop = &function.loop;
            passes = (line[0] == '*' ? passes : 0) + strtof(value, NULL);
            is_at_entry = loop->passes == 0 || (is_at_entry && line[0] == '*');
            function.entries = is_at_entry ? passes : function.entries;
            loop->passes = fmaxf(loop->passes, passes);
            loop->instructions += strtof(value, NULL);
            count->left_out += function.is_left_out ? strtod(value, NULL) : 0;
        }
        is_call = after(line, "calls=") != NULL;
    }
    note_function(&function, &special, count);
    loops_note(&count->loops,
               special.hottest); // it may be a recursion, or a step of an interpreter
    loops_note(&count->loops, special.copying);
}

static void even_digits(const Solver *solver, const Case *input, const char *output, Count *count) {
    Arena arena = {0};
    count->instructions = digits_discount(solver, output, count->instructions);
    digits_flatten_loops(output, &count->loops);
    digits_flatten_loops(layout_input_text(&arena, input), &count->loops);
    arena_free(&arena);
}

bool counter_call(Counter *counter, const Case *input, double limit_seconds, CallResult *result,
                  Count *count, Error *error) {
    *count = (Count){.instructions = NAN};
    Buffer dump = {0};
    bool is_well = callgrind_call(counter->callgrind, input, limit_seconds, result, &dump, error);
    if (is_well)
        read_count(dump.bytes, solver_runtime(&counter->solver)->own_copies, count);
    if (is_well && counter->solver.evens_digits && result->status == CALL_ANSWERED)
        even_digits(&counter->solver, input, value_string(result->answer, 0), count);
    buffer_free(&dump);
    return is_well;
}
