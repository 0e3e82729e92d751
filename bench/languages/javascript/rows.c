// JavaScript, and what the judges do to it.
#include "base/message.h"
#include "bench/languages/build.h"
#include "bench/languages/signature/parser.h"

static const char *const ENVIRONMENT[] = {"NODE_OPTIONS", "NODE_V8_COVERAGE", "NODE_COMPILE_CACHE",
                                          "NODE_EXTRA_CA_CERTS", NULL};

#define UNCOMPILED "--jitless --single-threaded --no-flush-bytecode --no-lazy-feedback-allocation "

static const TrapSign TRAPS[] = {
    {TRAP_REPEATED_SORT, SIGN_OF_SORTING, .remedy = MESSAGE("a heap")},
    {TRAP_LIST_SEARCH, "\\.(?:includes|indexOf|lastIndexOf)\\(", .remedy = MESSAGE("a Set or Map")},
    {TRAP_REPEATED_SCAN, .on_line = "Math\\.m(?:in|ax)\\(\\.\\.\\."},
    {TRAP_FRONT_REMOVAL, "\\.shift\\(\\)|\\.splice\\( *0 *, *1 *\\)",
     .remedy = MESSAGE("an index to the front")},
    {TRAP_FRONT_INSERTION, "\\.unshift\\(", .remedy = MESSAGE("push() and one reverse()")},
    {TRAP_SLICE, .on_line = SIGN_OF_SLICING},
    {TRAP_STRING_JOINING, SIGN_OF_JOINING, MESSAGE("an array of the parts and one join()"),
     .in_file = SIGN_OF_A_STRING},
    {TRAP_SLOW_OUTPUT, "console\\.log", .remedy = MESSAGE("an array of the lines, printed once")},
    {0},
};

static const Runtime NODE = {
    .name = "node",
    .title = "Node.js",
    .commands = {"node", "nodejs"},
    .install = "sudo apt install nodejs",
    .probe = {"-p", "`program = ${process.execPath}\\nversion = node ${process.versions.node}`"},
    .environment = ENVIRONMENT,
    // Typed arrays lie outside this heap, so ordo's limit on addresses applies as well.
    .flags = "--max-old-space-size=2048 --expose-gc",
    // A judge of programs allows deep recursion.
    .program_flags = "--stack-size=65536",
    .flags_for =
        {
            // No collecting within a call, and the same hashes and random numbers in every run.
            [PURPOSE_COUNTING] =
                (UNCOMPILED
                 "--v8-pool-size=1 --min-semi-space-size=256 "
                 "--max-semi-space-size=256 --initial-old-space-size=1024 --no-memory-reducer "
                 "--no-incremental-marking --random-seed=1 --hash-seed=1"),
            // Optimised code loses the samples of a built-in function.
            [PURPOSE_PROFILING] = "--no-opt",
            // Compiled code lets go of variables early, so memory would depend on when it came.
            [PURPOSE_SPACE] =
                (UNCOMPILED "--expose-internals --no-warnings --min-semi-space-size=16"),
            [PURPOSE_RESIDENT] = "--max-semi-space-size=4",
            [PURPOSE_TRACING] = "--expose-internals --no-warnings",
        },
    .heap_flag = {"--max-old-space-size=", ""},
    .has_jit = true,
    .begin_marker = "getppid",
    .end_marker = "access",
    .digit_instructions = 14,
    .trace_costs = {15, 60000, 500000},
    .space_noise_bytes = 1500, // the engine's notes on the code lie in the same heap
    .least_visible_items = 900,
    .traps = TRAPS,
    .terms = {[JUDGE_LEETCODE] = {.flags = "--stack-size=65536",
                                  .stack_mebibytes = 128,
                                  .casts_answers = true},
              [JUDGE_BAEKJOON] = {.extra = {2, 2, 1, 0}},
              [JUDGE_ATCODER] = {.flags = "--stack-size=250000"}},
};

static const Library LIBRARIES[] = {
    {"\\b_ is not|'lodash'", "npm install -g lodash"},
    {"PriorityQueue is not|/priority-queue'", "npm install -g @datastructures-js/priority-queue@6"},
    {"Queue is not|/queue'", "npm install -g @datastructures-js/queue@4"},
    {"Deque is not|/deque'", "npm install -g @datastructures-js/deque@1"},
    {0},
};

const Language JAVASCRIPT_LANGUAGE = {
    .id = "javascript",
    .title = "JavaScript",
    .names = " js mjs cjs javascript ",
    .lexicon = LEXICON_JAVASCRIPT,
    .is_dynamic = true,
    .line_comment = "//",
    .inert_code = QUOTED "|//.*",
    .find = find_in_javascript,
    .builder = &JAVASCRIPT_BUILDER,
    .drivers = "bench/languages/javascript/driver",
    .script_host = "bench/languages/javascript/driver/script.js",
    .libraries = LIBRARIES,
    .runtimes = &NODE,
    .runtime_count = 1,
};
