#include "study/growth/soundness.h"

#include "study/growth/ladder.h"

bool soundness_check(Soundness *soundness, const Solver *solver, const Pattern *pattern,
                     const Sizes *sizes, uint64_t seed, bool *is_sound, Error *error) {
    *is_sound = !solver_is_native(solver);
    if (*is_sound)
        return true;
    if (soundness->watch == NULL)
        soundness->watch = watch_create(solver, BUILD_SANITIZERS, error);
    if (soundness->watch == NULL)
        return error->kind != ERROR_INTERRUPTED;
    Case input = pattern_generate(solver->problem, pattern, sizes, seed);
    CallResult result;
    Reports reports;
    bool is_well = watch_call(soundness->watch, &input, call_wait_seconds(PLAIN_SECONDS, 0),
                              &result, &reports, error);
    *is_sound = is_well && result.status == CALL_ANSWERED;
    for (size_t i = 0; *is_sound && i < reports.count; i++)
        *is_sound = reports.items[i].kind == HAZARD_OVERFLOW;
    case_free(&input);
    return is_well;
}

void soundness_free(Soundness *soundness) {
    if (soundness->watch != NULL)
        watch_destroy(soundness->watch);
}
