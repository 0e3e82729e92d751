// All the languages, and the ways to look one up. No code outside this folder names one.
//
// To add a language:
// 1. Write NAME/rows.c: its Language and at least one Runtime.
// 2. Beside it, write the finder of its functions, its build steps, and a driver that speaks
//    bench/worker/protocol.h. javascript/ is the smallest model.
// 3. List it in table.c, and in the order of guesses in signature/signature.c.
// 4. Add its package to scripts/lib/packages.sh, and solutions in it to the tests.
//
// To add a runtime:
// 1. Add a Runtime row to its language's rows.c. With `leaves_counting`, growth comes from the
//    first runtime.
// 2. Adapt the driver where the runtime differs, as for PyPy's.
// 3. Add its package and a test.
#pragma once

#include "bench/languages/language.h"

extern const Language *const LANGUAGES[]; // ends with NULL

// By its id, an extension without its dot, or the tag of a block in Markdown; in any letter case.
// NULL for any other name, and for NULL.
const Language *language_named(const char *name);

// By the extension; NULL where that is missing or tells nothing.
const Language *language_of_path(const char *path);

// "Kotlin", where such a name or the code itself shows a language that ordo does not run; else
// NULL.
const char *language_foreign(const char *name, const char *code);

// What the built-in variants run on.
const Runtime *runtime_of_variants(void);

// An unknown name is an ERROR_INPUT that lists the runtimes.
bool runtime_check_name(const char *name, Error *error);

// What to use in place of the trap, in the language with this id; NULL where there is nothing.
const char *trap_remedy(const char *language, Trap trap);
