// A user's solution file, made ready to run.
#pragma once

#include "bench/languages/source.h"
#include "bench/languages/toolchain.h"

// Native code is built again for bench/hazards/ and bench/feedback/.
typedef enum {
    BUILD_PLAIN,
    BUILD_SANITIZERS,
    BUILD_MEMCHECK,       // unoptimised, so that every variable lies in memory
    BUILD_UNSET_WARNINGS, // builds nothing, and fails where a variable may be used unset
    BUILD_COUNTERS,       // unoptimised, with a counter in each basic block
} BuildKind;

typedef struct BuiltFile {
    const Source *source;
    const Problem *problem;
    const Runtime *runtime;
    const JudgeTerms *terms;         // of its judge, for that runtime
    const struct BuiltFile *counted; // itself, or the build that is counted and profiled for it
    Toolchain toolchain;
    const char *flags;       // as runs record them
    const char *folder;      // named by the hash of all that went into the build
    bool is_program;         // it reads standard input, and has no function to call
    int unsized_answer_rank; // of an array that it returns with no length; else 0
    int cached_integers;     // the runtime makes each larger integer anew; 0 if it has no such step

    const char *const *arguments; // that make the runtime start a driver (bench/worker/protocol.h)

    // Native code.
    const char *binary;         // a program, or a shared object for ordo's own worker (library.h)
    const char *compiled_name;  // what that calls the file; builds are shared between names
    const char *dialect;        // that the compiler took
    const char *const *watcher; // goes before its worker's command
    const char *const *watcher_environment;
    int log;           // where not 0, its worker's standard error
    bool is_sanitized; // a limit on addresses would break it
} BuiltFile;
