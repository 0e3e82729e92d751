// Python, and what the judges do to it.
#include "base/memory.h"
#include "base/message.h"
#include "bench/languages/build.h"
#include "bench/languages/signature/parser.h"

static const char PROBE[] =
    "import sys; print('program =', sys.executable); print('version =', sys.implementation.name"
    ".replace('cpython', 'python'), sys.version.split()[0])";

static const char *const ENVIRONMENT[] = {
    "PYTHONDEVMODE",
    "PYTHONINSPECT",
    "PYTHONINTMAXSTRDIGITS",
    "PYTHONIOENCODING",
    "PYTHONMALLOC",
    "PYTHONOPTIMIZE",
    "PYTHONSAFEPATH",
    "PYTHONTRACEMALLOC",
    "PYTHONUNBUFFERED",
    "PYTHONWARNINGS",
    "PYTHONHASHSEED=0",
    "PYTHONDONTWRITEBYTECODE=1",
    "PYTHONUTF8=1",
    "OPENBLAS_NUM_THREADS=1",
    "PYPY_GC_NURSERY=4M", // else it is sized by this processor's cache
    NULL};

static const TrapSign TRAPS[] = {
    {TRAP_REPEATED_SORT, SIGN_OF_SORTING, .remedy = MESSAGE("a heap (heapq)")},
    {TRAP_LIST_SEARCH, "\\bin\\b|\\.(?:index|count|remove)\\(", .remedy = MESSAGE("a set or dict")},
    {TRAP_REPEATED_SCAN, .on_line = "\\b(?:min|max|sum)\\([^,()]*\\)"},
    {TRAP_FRONT_REMOVAL, "\\.pop\\( *0 *\\)|\\bdel +\\w+\\[0\\]",
     .remedy = MESSAGE("collections.deque and popleft()")},
    {TRAP_FRONT_INSERTION, "\\.insert\\( *0 *,",
     .remedy = MESSAGE("collections.deque and appendleft()")},
    {TRAP_SLICE, .on_line = "\\[[^]{[]*:[^][]*\\]"},
    {TRAP_STRING_JOINING, SIGN_OF_JOINING, MESSAGE("a list of the parts and one ''.join()"),
     .in_file = SIGN_OF_A_STRING},
    {TRAP_SLOW_INPUT, "\\binput\\(\\)", MESSAGE("sys.stdin.readline"),
     .not_in_file = "\\binput *=|def input"},
    {0},
};

static const Runtime RUNTIMES[] = {
    {
        .name = "cpython",
        .title = "CPython",
        .commands = {"python3"},
        .install = "sudo apt install python3",
        .probe = {"-Ic", PROBE},
        .environment = ENVIRONMENT,
        .forks = true,
        .begin_marker = "getpgrp",
        .end_marker = "getppid",
        .digit_instructions = 19,
        .trace_costs = {200, 50000, 1500000},
        .space_noise_bytes = 256,
        .least_visible_items = 60,
        .traps = TRAPS,
        .terms = {[JUDGE_PROGRAMMERS] = {.recursion_limit = 1000},
                  [JUDGE_LEETCODE] = {.stack_mebibytes = 512,
                                      .recursion_limit = 550000,
                                      .limits_digits = true},
                  [JUDGE_BAEKJOON] = {.extra = {2, 2, 1, 32}, .second_runtime = "pypy"},
                  [JUDGE_ATCODER] = {.stack_mebibytes = 1024, .second_runtime = "pypy"},
                  [JUDGE_CODEFORCES] = {.second_runtime = "pypy"}},
    },
    {
        .name = "pypy",
        .title = "PyPy",
        .commands = {"pypy3"},
        .install = "sudo apt install pypy3",
        .probe = {"-Ic", PROBE},
        .environment = ENVIRONMENT,
        .has_jit = true,
        .forks = true,
        .leaves_counting = true,
        .terms = {[JUDGE_LEETCODE] = {.stack_mebibytes = 512, .recursion_limit = 550000},
                  [JUDGE_BAEKJOON] = {.extra = {2, 2, 1, 128}},
                  [JUDGE_ATCODER] = {.stack_mebibytes = 1024}},
    },
};

#define PACKAGE(name)                                                                              \
    { "'" name "'", "python3 -m pip install " name " || sudo apt install python3-" name }

static const Library LIBRARIES[] = {
    PACKAGE("sortedcontainers"), PACKAGE("numpy"),  PACKAGE("scipy"),
    PACKAGE("networkx"),         PACKAGE("pandas"), {0},
};

const Language PYTHON_LANGUAGE = {
    .id = "python",
    .title = "Python",
    .names = " py py3 python python3 ",
    .lexicon = LEXICON_PYTHON,
    .is_dynamic = true,
    .line_comment = "#",
    .inert_code = QUOTED "|#.*|\\bfor +[][(), \\w]+? in\\b",
    .find = find_in_python,
    .builder = &PYTHON_BUILDER,
    .drivers = "bench/languages/python/driver",
    .script_host = "bench/languages/python/driver/ordo_script.py",
    .libraries = LIBRARIES,
    .runtimes = RUNTIMES,
    .runtime_count = COUNT_OF(RUNTIMES),
};
