// A test program that runs one test on each of some solution files, and is their worker too.
#pragma once

#include "base/scratch.h"
#include "bench/worker/worker.h"
#include "tests/unit/testing.h"

#include <glob.h>
#include <stdlib.h>

static Arena arena;

// The rest of the line after `key`, or NULL.
static inline const char *note(const char *text, const char *key) {
    const char *found = strstr(text, key);
    if (found == NULL)
        return NULL;
    found += strlen(key);
    return arena_substring(&arena, found, strcspn(found, "\n"));
}

// The test's state is the path. An argument takes the place of `pattern`.
static inline int test_each_file(int argc, char **argv, const char *pattern,
                                 CMUnitTestFunction test) {
    if (argc > 1 && strcmp(argv[1], WORKER_COMMAND) == 0)
        return worker_main(argc, argv);
    const char *cache = scratch_folder(&arena, &(Error){0});
    glob_t files;
    if (cache == NULL || setenv("XDG_CACHE_HOME", cache, 1) != 0 ||
        glob(argc > 1 ? argv[1] : pattern, 0, NULL, &files) != 0)
        return 1;
    struct CMUnitTest *tests = arena_alloc(&arena, files.gl_pathc, sizeof *tests);
    for (size_t i = 0; i < files.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){
            .name = files.gl_pathv[i], .test_func = test, .initial_state = files.gl_pathv[i]};
    int failures = _cmocka_run_group_tests(pattern, tests, files.gl_pathc, NULL, NULL);
    globfree(&files);
    scratch_remove();
    arena_free(&arena);
    return failures;
}
