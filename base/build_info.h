// How this binary was built.
#pragma once

extern const char *const BUILD_VERSION;
extern const char *const BUILD_COMMIT;            // "unknown" outside a git checkout
extern const char *const BUILD_COMPILER;          // "gcc 12.2.0"
extern const char *const BUILD_FLAGS;             // what the variants were compiled with
extern const char *const BUILD_SOLVER_FLAGS;      // the part of them that users' C and C++ gets too
extern const char *const BUILD_BENCHMARK_VERSION; // Google Benchmark's
extern const int BUILD_SANITIZED;                 // such a build does not run under valgrind
