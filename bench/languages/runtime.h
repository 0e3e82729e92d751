// What starts, counts and profiles a language's files, as a row of data (NAME/rows.c).
#pragma once

#include "problems/judge.h"
#include "record/profile.h"

typedef enum {
    PURPOSE_TIMING,   // and checking
    PURPOSE_COUNTING, // under callgrind: no JIT, no helper threads, no random hashing
    PURPOSE_PROFILING,
    PURPOSE_SPACE,    // profiling what a call keeps alive
    PURPOSE_RESIDENT, // garbage is collected early
    PURPOSE_TRACING,  // with counters on its lines (bench/feedback/tracer.h)
    PURPOSE_COUNT,
} Purpose;

// What tracing takes on a usual machine. Budgets are kept in these, so that a busy one finds the
// same.
typedef struct {
    int step_ns;
    int call_ns;
    int program_ns;
} TraceCosts;

// Beyond the problem's limits: so many times each limit again, and a fixed amount.
typedef struct {
    int time_limits;
    int seconds;
    int memory_limits;
    int mebibytes;
} Extra;

// What one judge does to the files of one runtime; what is unset is as with no judge.
// docs/judges.md has the source of each figure.
typedef struct {
    Extra extra;
    const char *flags;    // of the compiler or the runtime, in place of `program_flags`
    const char *dialect;  // the first that is tried
    const char *compiler; // its own, for a file that the usual one refuses, or may read otherwise
    int stack_mebibytes;
    int recursion_limit;
    bool limits_digits;         // of an integer that is written as text
    bool casts_answers;         // to the type that the function's comment gives
    bool fails_stray_reads;     // it builds with AddressSanitizer
    bool fails_overflows;       // and with UndefinedBehaviorSanitizer
    const char *second_runtime; // with which a file that misses the limit is timed too
} JudgeTerms;

// How a trap looks, as regular expressions. Where `in_file` is set, it must match somewhere in the
// file; if it has a group, with the name that the line's group found.
typedef struct {
    Trap trap;
    const char *on_line;
    const char *remedy; // the runtime's own, for the advice
    const char *in_file;
    const char *not_in_file;
} TrapSign;

#define SIGN_OF_SORTING "\\b(?:q|stable_)?sort(?:ed)? *\\("
#define SIGN_OF_SLICING "\\.(?:slice|substr|substring|copyOfRange)\\("
#define SIGN_OF_JOINING "\\b(\\w+)(?: *\\+=| *=.*\\+ *\\1\\b| *= *\\1 *\\+)"
#define SIGN_OF_A_STRING "\\b(?|[Ss]tring[ &]+(\\w+)|(\\w+) *= *[\"'`])"

typedef struct {
    const char *name; // as --runtime takes it
    const char *title;

    const char *commands[3]; // the first that is on PATH is its toolchain
    const char *variable;    // may name another
    const char *install;
    // With these arguments and this input it prints "version = ...", and "program = ..." where the
    // command may be a version manager's shim.
    const char *probe[6];
    const char *probe_input;
    const char *launcher; // a virtual machine in the toolchain's home, which then says "NAME.home"
    const char *const *environment; // as Launch takes it: the user's settings alter no measurement

    const char *flags;         // for every purpose
    const char *program_flags; // added for a program
    const char *flags_for[PURPOSE_COUNT];
    const char *heap_flag[2]; // before and after a number of MiB; NULL where no cap helps

    bool is_native;       // machine code; unless it is a program, ordo's own worker serves it
    bool has_jit;         // its code gets faster as it runs
    bool forks;           // each fresh call has a process of its own
    bool has_all_on_heap; // the heap's cap bounds it, and a limit on addresses would break it
    bool leaves_counting; // and profiling, to its language's first runtime

    const char *begin_marker; // the libc function that its driver calls before a counted call
    const char *end_marker;   // and after it
    const char *own_copies;   // how the names of its own loops for copying start; or NULL
    int digit_instructions;   // of printing one more digit
    TraceCosts trace_costs;

    bool reports_allocations; // a call's memory is all that it allocates, not its peak
    int space_noise_bytes;    // by which the memory of equal calls differs
    int least_visible_items;  // a smaller array may go unseen

    const TrapSign
        *traps; // the first that matches wins, so the costlier come first; ends with none
    JudgeTerms terms[JUDGE_COUNT];
} Runtime;
