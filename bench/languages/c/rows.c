// C and C++, and what the judges do to them.
#include "base/message.h"
#include "bench/languages/build.h"
#include "bench/languages/signature/parser.h"

static const char PROBE[] = "#ifdef __clang__\n"
                            "version = clang __clang_major__ __clang_minor__ __clang_patchlevel__\n"
                            "#else\n"
                            "version = gcc __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__\n"
                            "#endif\n";

#define STRLEN_IN_A_LOOP "\\b(?:for|while) *\\(.*\\bstrlen *\\("

static const TrapSign C_TRAPS[] = {
    {TRAP_REPEATED_SORT, SIGN_OF_SORTING, .remedy = MESSAGE("a heap")},
    {TRAP_STRLEN, .on_line = STRLEN_IN_A_LOOP},
    {TRAP_STRING_JOINING, "\\bstrcat *\\(", .remedy = MESSAGE("a pointer to the string's end")},
    {0},
};

static const TrapSign CPP_TRAPS[] = {
    {TRAP_REPEATED_SORT, SIGN_OF_SORTING, .remedy = MESSAGE("a priority_queue")},
    {TRAP_LIST_SEARCH, "(?<![.>\\w])(?:find|count) *\\([^,]*begin",
     .remedy = MESSAGE("an unordered_set or unordered_map")},
    {TRAP_REPEATED_SCAN, .on_line = "\\b(?:m(?:in|ax)_element|accumulate) *\\("},
    {TRAP_FRONT_REMOVAL, "erase\\( *(?:\\w+(?:\\.|->)begin\\(\\)|begin\\(\\w+\\)) *\\)",
     .remedy = MESSAGE("a deque or a queue")},
    {TRAP_FRONT_INSERTION, "insert\\( *\\w+(?:\\.|->)begin\\(\\) *,",
     .remedy = MESSAGE("a deque and push_front")},
    {TRAP_STRLEN, .on_line = STRLEN_IN_A_LOOP},
    {TRAP_STRING_JOINING, .on_line = "\\bstrcat *\\("},
    {TRAP_SLICE, .on_line = SIGN_OF_SLICING},
    {TRAP_STRING_JOINING, "\\b(\\w+) *= *\\1 *\\+", MESSAGE("s += x, which appends in place"),
     .in_file = SIGN_OF_A_STRING},
    {TRAP_COPIED_ARGUMENT, "\\b(?!(?:solution|if|while|for|switch|return)\\b)(\\w+) *\\(",
     .in_file = "\\b(\\w+) *\\((?:[^()]*,)?[^(),&*]*(?:>|\\bstring) +\\w+ *[,)]"},
    {TRAP_SLOW_INPUT, "\\bcin *>>", MESSAGE("ios::sync_with_stdio(false) and cin.tie(nullptr)"),
     .not_in_file = "sync_with_stdio"},
    {TRAP_SLOW_OUTPUT, "\\bendl\\b", .remedy = MESSAGE("'\\n' in place of endl")},
    {0},
};

// Programs open their own test files where the judges' macros are missing.
#define NATIVE                                                                                     \
    .probe_input = PROBE, .program_flags = "-DONLINE_JUDGE -DBOJ", .is_native = true,              \
    .forks = true, .begin_marker = "getpgrp", .end_marker = "getppid", .digit_instructions = 14,   \
    .space_noise_bytes = 24, .least_visible_items = 16, .trace_costs = {5, 5000, 600000}
#define ON_LEETCODE .stack_mebibytes = 256, .fails_stray_reads = true, .fails_overflows = true
#define ON_ATCODER .flags = "-DONLINE_JUDGE -DATCODER", .stack_mebibytes = 1024

static const Runtime C_RUNTIME = {
    .name = "cc",
    .title = "C",
    .commands = {"cc", "gcc", "clang"},
    .variable = "CC",
    .install = "sudo apt install gcc",
    .probe = {"-E", "-xc", "-"},
    NATIVE,
    .traps = C_TRAPS,
    .terms = {[JUDGE_LEETCODE] = {ON_LEETCODE},
              [JUDGE_ATCODER] = {ON_ATCODER},
              [JUDGE_CODEFORCES] = {.flags = "-DONLINE_JUDGE"}},
};

static const Runtime CPP_RUNTIME = {
    .name = "c++",
    .title = "C++",
    .commands = {"c++", "g++", "clang++"},
    .variable = "CXX",
    .install = "sudo apt install g++",
    .probe = {"-E", "-xc++", "-"},
    NATIVE,
    .traps = CPP_TRAPS,
    .terms = {[JUDGE_LEETCODE] = {ON_LEETCODE, .dialect = "-std=gnu++2b -include judge.h",
                                  .compiler = "clang++"},
              [JUDGE_ATCODER] = {ON_ATCODER, .dialect = "-std=gnu++20"},
              [JUDGE_CODEFORCES] = {.flags = "-DONLINE_JUDGE"}},
};

static const Library LIBRARIES[] = {
    {"^uthash\\.h", "sudo apt install uthash-dev"},
    {"^boost/", "sudo apt install libboost-dev"},
    {"^gmp(xx)?\\.h", "sudo apt install libgmp-dev"},
    {"^atcoder/", "git clone https://github.com/atcoder/ac-library && "
                  "sudo cp -r ac-library/atcoder /usr/local/include"},
    {0},
};

#define C_FAMILY                                                                                   \
    .line_comment = "//", .inert_code = QUOTED "|//.*", .find = find_in_braces,                    \
    .builder = &NATIVE_BUILDER, .program_builder = &NATIVE_PROGRAM_BUILDER,                        \
    .drivers = "bench/languages/c/driver", .libraries = LIBRARIES, .runtime_count = 1

const Language C_LANGUAGE = {
    .id = "c",
    .title = "C",
    .names = " c ",
    .lexicon = LEXICON_C,
    .type_names = {"bool", "int", "long long", "double", "char *"},
    C_FAMILY,
    .runtimes = &C_RUNTIME,
};

const Language CPP_LANGUAGE = {
    .id = "cpp",
    .title = "C++",
    .names = " cpp cc cxx c++ ",
    .lexicon = LEXICON_CPP,
    .type_names = {"bool", "int", "long long", "double", "string"},
    C_FAMILY,
    .runtimes = &CPP_RUNTIME,
};
