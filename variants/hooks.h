// The compiled part of a built-in problem: its variants' code, and what rules cannot say.
//
// To add a variant:
// 1. Write variants/PROBLEM/NAME.c as a submission: `solution` with the judge's C signature, which
//    the build renames, all else static, and none of ordo's headers. It may change its arguments,
//    must keep nothing between calls, and must be right up to the product limits.
// 2. Add its `complexity` and `idea`, in both languages, under `solutions` in ordo.yaml, before the
//    floor. One that is wrong on purpose is mistakes/NAME, and comes last; `ordo check` must expose
//    it.
// 3. Run `ordo check` and `ordo verify` on it.
//
// To add a pattern, add a row and its code to gen/PROBLEM/patterns.c, or to probes.c for cases that
// only `check` uses. It must be valid at all sizes within product limits, and within judge limits
// when its sizes are. Draw only from gen/random.h. Growth is fitted on it, so keep its shape across
// sizes, and its cost across seeds. A changed pattern changes the fingerprints in
// tests/unit/patterns_test.c, and makes older runs incomparable.
//
// To add a built-in problem:
// 1. Add PROBLEM(name) to variants/all.def; variants/cards/ is the smallest model.
// 2. Write variants/name/ordo.yaml with `given`, `url`, `reference`, `oracle`, `floor`, `arguments`
//    and `answer` (no signature is read), and `second_oracle`: another variant that is fast at the
//    judge's maximum.
// 3. Write variants/name/table.c: how to pass the arguments, and the Hooks for what rules cannot
//    say, whose code goes into gen/name/.
#pragma once

#include "gen/pattern.h"
#include "gen/probe.h"
#include "variants/variant.h"

typedef struct {
    const char *name;
    VariantCall call;
} VariantCode;

typedef struct {
    const VariantCode *code;
    size_t code_count;
    const PatternTable *patterns;
    const ProbeTable *probes;
    // As in Problem. `validate` is NULL where the rules say it all.
    bool (*validate)(const Case *input, Limits limits, Error *error);
    void (*shrink)(Shrinker *shrinker);
} Hooks;
