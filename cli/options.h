// The flags of every command, parsed in one place.
#pragma once

#include "plots/options.h"
#include "study/study.h"
#include "study/targets/flags.h"

// One flag, or a set of them.
typedef uint64_t Flags;

#define FLAG_SIZE (UINT64_C(1) << 0)
#define FLAG_SWEEP (UINT64_C(1) << 1)
#define FLAG_PATTERN (UINT64_C(1) << 2)
#define FLAG_SEED (UINT64_C(1) << 3)
#define FLAG_LIMIT (UINT64_C(1) << 4)
#define FLAG_QUICK (UINT64_C(1) << 5)
#define FLAG_FULL (UINT64_C(1) << 6)
#define FLAG_OUT (UINT64_C(1) << 7)
#define FLAG_RESUME (UINT64_C(1) << 8)
#define FLAG_PROBLEM (UINT64_C(1) << 9)
#define FLAG_PAST_LIMITS (UINT64_C(1) << 10)
#define FLAG_CLAIM (UINT64_C(1) << 11)
#define FLAG_LANG (UINT64_C(1) << 12)
#define FLAG_THEME (UINT64_C(1) << 13)
#define FLAG_FORMAT (UINT64_C(1) << 14)
#define FLAG_TITLE (UINT64_C(1) << 15)
#define FLAG_JSON (UINT64_C(1) << 16)
#define FLAG_HELP (UINT64_C(1) << 17)
#define FLAG_ONLY (UINT64_C(1) << 18)
#define FLAG_LABEL (UINT64_C(1) << 19)
#define FLAG_SCALE (UINT64_C(1) << 20)
#define FLAG_ASPECT (UINT64_C(1) << 21)
#define FLAG_NO_FOOTER (UINT64_C(1) << 22)
#define FLAG_SPACE (UINT64_C(1) << 23)
#define FLAG_GIVEN (UINT64_C(1) << 24)
#define FLAG_EXAMPLE (UINT64_C(1) << 25)
#define FLAG_STDIN (UINT64_C(1) << 26)
#define FLAG_REFERENCE (UINT64_C(1) << 27)
#define FLAG_GEN (UINT64_C(1) << 28)
#define FLAG_ACCEPT (UINT64_C(1) << 29)
#define FLAG_JUDGE (UINT64_C(1) << 30)
#define FLAG_MEMORY (UINT64_C(1) << 31)
#define FLAG_RUNTIME (UINT64_C(1) << 32)
#define FLAG_JOBS (UINT64_C(1) << 33)
#define FLAG_WATCH (UINT64_C(1) << 34)

#define FLAGS_ALWAYS (FLAG_LANG | FLAG_JSON | FLAG_HELP)
#define FLAGS_REPEATED (FLAG_SIZE | FLAG_LABEL | FLAG_GIVEN | FLAG_EXAMPLE)
#define FLAGS_UNRECORDED (FLAG_OUT | FLAG_RESUME | FLAG_JSON | FLAG_JOBS | FLAG_WATCH)
#define FLAGS_PROBLEM                                                                              \
    (FLAG_PROBLEM | FLAG_GIVEN | FLAG_EXAMPLE | FLAG_STDIN | FLAG_REFERENCE | FLAG_GEN |           \
     FLAG_ACCEPT | FLAG_LIMIT | FLAG_JUDGE | FLAG_MEMORY | FLAG_RUNTIME)
#define FLAGS_EFFORT (FLAG_QUICK | FLAG_FULL)
#define FLAGS_PLOT (FLAG_LANG | FLAG_THEME | FLAG_FORMAT | FLAG_TITLE)
#define FLAGS_VIEW (FLAG_ONLY | FLAG_LABEL | FLAG_SCALE | FLAG_ASPECT | FLAG_NO_FOOTER)
#define FLAGS_MEASURE                                                                              \
    (FLAG_SIZE | FLAG_SWEEP | FLAG_PATTERN | FLAG_SEED | FLAGS_EFFORT | FLAG_OUT | FLAG_RESUME |   \
     FLAGS_PROBLEM | FLAG_PAST_LIMITS)

typedef struct {
    const char **operands;
    size_t operand_count;
    Flags given;
    StudyOptions study;
    PlotOptions plot;
    const char *out;
    ProblemFlags problem;
    const char *only;
    const char **labels;
    size_t label_count;
    size_t jobs; // 0 where it is not given
    bool resume;
    bool json;
    // The command's name and arguments, less FLAGS_UNRECORDED: what a run records.
    const char **words;
    size_t word_count;
    Lines problem_words; // those of them that say what the problem is
} Options;

typedef struct {
    Flags flag;
    const char *name;
    const char *value; // what its value is called in the help; NULL for a switch
    const char *help;
} FlagSpec;

const FlagSpec *flag_specs(size_t *count);

// `arguments[0]` is the command's name.
bool options_parse(Arena *arena, Flags accepted, const char *const *arguments, size_t count,
                   Options *options, Error *error);

// Whether a flag names "-" for its file, which can be read only once.
bool options_read_standard_input(const Options *options);
