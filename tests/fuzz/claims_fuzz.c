#include "analysis/claim.h"
#include "tests/fuzz/target.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const SizeNames NAMES = {3, {"n", "m", "d"}};
    Arena arena = {0};
    Formula formula;
    Error error = {0};
    if (claim_parse(arena_substring(&arena, (const char *)data, size), &NAMES, &formula, &error)) {
        REQUIRE(formula.count > 0 && formula_same(&formula, &formula));
        const char *text = formula_text(&arena, &formula, &NAMES);
        Formula again;
        // A product of sums may grow past the longest claim when it is multiplied out.
        REQUIRE(strlen(text) > CLAIM_MAX_BYTES ||
                (claim_parse(text, &NAMES, &again, &error) && formula_same(&formula, &again)));
    } else {
        REQUIRE(error.kind == ERROR_INPUT && error.message[0] != '\0');
    }
    arena_free(&arena);
    return 0;
}
