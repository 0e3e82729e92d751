#include "findings/selection.h"

#include "findings/targets.h"

#include <string.h>

enum { MAX_LABEL_BYTES = 200 };

#define KEEP_THOSE_OF_TARGETS(arena, run, view, items, count)                                      \
    do {                                                                                           \
        (view).items = NULL;                                                                       \
        (view).count = 0;                                                                          \
        for (size_t at = 0; at < (run)->count; at++)                                               \
            if (run_target(&(view), (run)->items[at].target) != NULL)                              \
                *ARENA_PUSH(arena, (view).items, (view).count) = (run)->items[at];                 \
    } while (0)

// The name that a claim's target has in the view; NULL where it is left out.
static const char *name_in(const Run *run, const Run *view, const char *problem, const char *name) {
    const TargetRecord *target = run_variant(run, problem, name);
    target = target != NULL ? run_target(view, target->target) : NULL;
    return target != NULL ? target->label : NULL;
}

static void keep_claims(Arena *arena, const Run *run, const Run *view, ProblemRecord *problem) {
    Claim *claims = NULL;
    size_t count = 0;
    for (size_t i = 0; i < problem->claim_count; i++) {
        Claim claim = problem->claims[i];
        bool has_rival = claim.faster_than != NULL;
        claim.variant = name_in(run, view, problem->name, claim.variant);
        claim.faster_than = has_rival ? name_in(run, view, problem->name, claim.faster_than) : NULL;
        if (claim.variant != NULL && has_rival == (claim.faster_than != NULL))
            *ARENA_PUSH(arena, claims, count) = claim;
    }
    problem->claims = claims;
    problem->claim_count = count;
}

// `names` has the name of each target that stays, and NULL for the rest.
static Run view_of(Arena *arena, const Run *run, const char *const *names) {
    Run view = *run;
    view.arena = (Arena){0};
    view.targets = arena_alloc(arena, run->target_count, sizeof *view.targets);
    view.problems = arena_alloc(arena, run->problem_count, sizeof *view.problems);
    view.target_count = view.problem_count = 0;
    for (size_t i = 0; i < run->target_count; i++) {
        if (names[i] == NULL)
            continue;
        view.targets[view.target_count] = run->targets[i];
        view.targets[view.target_count++].label = names[i];
    }
    for (size_t i = 0; i < run->problem_count; i++) {
        if (targets_of(arena, &view, &run->problems[i]).count == 0)
            continue;
        view.problems[view.problem_count] = run->problems[i];
        keep_claims(arena, run, &view, &view.problems[view.problem_count++]);
    }
    KEEP_THOSE_OF_TARGETS(arena, run, view, checks, check_count);
    KEEP_THOSE_OF_TARGETS(arena, run, view, measurements, measurement_count);
    KEEP_THOSE_OF_TARGETS(arena, run, view, verdicts, verdict_count);
    KEEP_THOSE_OF_TARGETS(arena, run, view, profiles, profile_count);
    KEEP_THOSE_OF_TARGETS(arena, run, view, spaces, space_count);
    KEEP_THOSE_OF_TARGETS(arena, run, view, limits, limit_count);
    return view;
}

// The length of the target's name that starts `text` and is followed by `end` or by nothing; or 0.
// A file's name may itself hold a comma or an equals sign.
static size_t name_length(const TargetRecord *target, const char *text, char end) {
    const char *names[] = {target->target, target->label};
    for (size_t i = 0; i < 2; i++) {
        size_t length = strlen(names[i]);
        if (strncmp(text, names[i], length) == 0 && (text[length] == end || text[length] == '\0'))
            return length;
    }
    return 0;
}

static bool no_such_target(Arena *arena, const Run *run, const char *flag, const char *text,
                           const char *end, Error *error) {
    const char *all = "";
    for (size_t i = 0; i < run->target_count; i++)
        all = arena_printf(arena, "%s%s%s", all, i > 0 ? ", " : "", run->targets[i].target);
    return FAIL(error, ERROR_INPUT, "%s: this run has no target '%.*s'; it has %s", flag,
                (int)strcspn(text, end), text, all);
}

static bool keep_only(Arena *arena, const Run *run, const char *only, const char **names,
                      Error *error) {
    bool *kept = arena_alloc(arena, run->target_count, sizeof *kept);
    do {
        only += strspn(only, ", ");
        size_t length = 0;
        for (size_t i = 0; i < run->target_count; i++) {
            size_t own = name_length(&run->targets[i], only, ',');
            kept[i] |= own > 0;
            length = own > length ? own : length;
        }
        if (length == 0)
            return no_such_target(arena, run, "--only", only, ",", error);
        only += length;
    } while (only[strspn(only, ", ")] != '\0');
    for (size_t i = 0; i < run->target_count; i++)
        names[i] = kept[i] ? names[i] : NULL;
    return true;
}

static bool rename_target(Arena *arena, const Run *run, const char *label, const char **names,
                          Error *error) {
    bool found = false;
    for (size_t i = 0; i < run->target_count; i++) {
        size_t length = name_length(&run->targets[i], label, '=');
        if (length == 0)
            continue;
        const char *name = label + length + (label[length] == '=');
        if (name[strspn(name, " ")] == '\0' || strlen(name) > MAX_LABEL_BYTES)
            return FAIL(error, ERROR_INPUT,
                        "--label takes TARGET=NAME, with a name of 1 to %d bytes", MAX_LABEL_BYTES);
        names[i] = name;
        found = true;
    }
    return found || no_such_target(arena, run, "--label", label, "=", error);
}

bool run_select(Arena *arena, const Run *run, const char *only, const char *const *labels,
                size_t label_count, Run *view, Error *error) {
    *view = *run;
    if (only == NULL && label_count == 0)
        return true;
    const char **names = arena_alloc(arena, run->target_count, sizeof *names);
    for (size_t i = 0; i < run->target_count; i++)
        names[i] = run->targets[i].label;

    for (size_t i = 0; i < label_count; i++)
        if (!rename_target(arena, run, labels[i], names, error))
            return false;
    if (only != NULL && !keep_only(arena, run, only, names, error))
        return false;
    *view = view_of(arena, run, names);
    for (const TargetRecord *one = view->targets; one < view->targets + view->target_count; one++)
        for (const TargetRecord *other = view->targets; other < one; other++)
            if (strcmp(one->label, other->label) == 0 && strcmp(one->problem, other->problem) == 0)
                return FAIL(error, ERROR_INPUT, "--label gives %s and %s the same name, '%s'",
                            other->target, one->target, one->label);
    return true;
}

Run run_select_files(Arena *arena, const Run *run) {
    const char **names = arena_alloc(arena, run->target_count, sizeof *names);
    for (size_t i = 0; i < run->target_count; i++) {
        const TargetRecord *target = &run->targets[i];
        if (target->kind == TARGET_FILE ||
            (target->kind == TARGET_VARIANT &&
             !problem_has_file(run, run_problem(run, target->problem))))
            names[i] = target->label;
    }
    return view_of(arena, run, names);
}
