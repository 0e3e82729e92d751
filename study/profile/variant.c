#include "study/profile/variant.h"

#include "base/files.h"
#include "base/scratch.h"
#include "record/lookup.h"
#include "study/profile/hot_lines.h"

static const Solver *slow_variant(const Run *run, const Lineup *lineup) {
    const LimitRecord *slowest = run_slowest_limit(run, lineup->problem->name);
    const char *names[] = {run_problem(run, lineup->problem->name)->naive,
                           slowest != NULL ? slowest->target : NULL};
    for (size_t i = 0; i < 2 * lineup->count; i++) {
        const char *name = names[i / lineup->count];
        if (name != NULL && strcmp(name, lineup->solvers[i % lineup->count].target) == 0)
            return &lineup->solvers[i % lineup->count];
    }
    return NULL;
}

static const BuiltFile *build_source(Arena *arena, const Solver *solver, Error *error) {
    const char *text = variant_source(solver->problem, solver->variant);
    const char *folder = scratch_folder(arena, error);
    if (folder == NULL)
        return NULL;
    const char *path = arena_printf(arena, "%s/%s.c", folder, solver->variant->name);
    const Source *source =
        file_write(path, text, strlen(text), error) ? source_open(arena, path, error) : NULL;
    return source != NULL ? file_build(arena, source, solver->problem, NULL, error) : NULL;
}

bool study_profile_slow_variant(const Study *study, const Lineup *lineup, Error *error) {
    const Solver *variant = lineup_has_file(lineup) ? NULL : slow_variant(study->run, lineup);
    if (variant == NULL || run_profile(study->run, variant->target) != NULL)
        return true;
    Arena arena = {0};
    Solver file = {variant->target, variant->label, variant->problem,
                   .file = build_source(&arena, variant, error)};
    if (file.file == NULL && error->kind != ERROR_INTERRUPTED)
        study_warn(study, "%s has no hot lines: %s", variant->target, error->message);
    bool is_well =
        file.file != NULL ? study_profile(study, &file, error) : error->kind != ERROR_INTERRUPTED;
    arena_free(&arena);
    return is_well;
}
