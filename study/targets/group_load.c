// Makes a group's problem from its manifest, the flags and the signatures of its files.
#include "study/targets/group.h"

#include "base/files.h"
#include "bench/languages/imports.h"
#include "bench/languages/signature/reads.h"
#include "bench/script/checker.h"
#include "bench/script/generator.h"
#include "gen/fingerprint.h"
#include "gen/rule_patterns.h"
#include "problems/load/load.h"
#include "study/targets/companions.h"

#include <stdlib.h>
#include <string.h>

static bool blame(const Setting *setting, Error *error) {
    error_prefix(error, "%s: ", setting->place);
    return false;
}

static bool open_setting(Arena *arena, const Setting *setting, const Source **source,
                         Error *error) {
    if (setting->value == NULL)
        return true;
    *source = source_open(arena, path_in(arena, setting->folder, setting->value), error);
    return *source != NULL || blame(setting, error);
}

static bool read_accept(Arena *arena, const Setting *setting, Problem *problem, Lineup *lineup,
                        Error *error) {
    const char *text = setting->value;
    if (text == NULL)
        return true;
    char *end;
    double tolerance = strtod(text, &end);
    const char *path = path_in(arena, setting->folder, text);
    bool is_tolerance = *end == '\0' && tolerance >= 0 && tolerance < 1;
    problem->accept.is_order_open = problem->accept.has_several = false;
    problem->accept.tolerance = is_tolerance ? tolerance : 0;
    if (strcmp(text, "exact") == 0)
        problem->accept.kind = ACCEPT_EXACT;
    else if (strcmp(text, "unordered") == 0)
        problem->accept.kind = ACCEPT_UNORDERED;
    else if (is_tolerance)
        problem->accept.kind = ACCEPT_TOLERANCE;
    else if (file_exists(path))
        return (lineup->checker = checker_open(arena, path, error)) != NULL ||
               blame(setting, error);
    else
        return FAIL(error, ERROR_INPUT,
                    "%s: accept takes exact, unordered, a tolerance below 1 such as 1e-6, or a "
                    "checker file; '%.200s' is none of them",
                    setting->place, text);
    return true;
}

// A declared problem's members are all files. Its reference, if it has one, comes after them.
static size_t source_count(const TargetGroup *group) {
    return group->member_count + (group->reference != NULL);
}

static const Source *source_at(const TargetGroup *group, size_t index) {
    return index < group->member_count ? group->members[index].source : group->reference;
}

// The names are those of file number `namer`; each type is that of the first file that states it.
static void declare_signature(Arena *arena, const TargetGroup *group, size_t namer,
                              Declaration *said) {
    for (size_t i = 0; i < source_count(group) && said->files_judge == JUDGE_NONE; i++)
        said->files_judge = source_at(group, i)->judge;
    if (said->is_program)
        return;
    const Source *first = source_at(group, namer);
    ArgSpec *args =
        memcpy(arena_alloc(arena, 1, sizeof first->args), first->args, sizeof first->args);
    for (size_t i = 0; i < source_count(group); i++) {
        const Source *other = source_at(group, i);
        if (other->arg_count != first->arg_count)
            continue;
        for (size_t k = 0; k < first->arg_count; k++)
            if (args[k].type.base == BASE_COUNT && other->args[k].type.base != BASE_COUNT) {
                args[k] = other->args[k];
                args[k].name = first->args[k].name;
            }
        for (size_t k = 0; k < first->arg_count && first->design == NULL; k++)
            said->is_char[k] |= other->is_char[k];
        said->has_nodes |= other->has_nodes;
        said->answer = said->answer.base == BASE_COUNT ? other->answer : said->answer;
    }
    if (said->arg_count == 0) {
        said->design = first->design;
        said->args = args;
        said->arg_count = first->arg_count;
    }
}

// A file that has both a function and code that reads input can serve as either.
static bool declare_program(Arena *arena, TargetGroup *group, Error *error) {
    Declaration *said = &group->manifest.declaration;
    said->is_program |= said->layout != NULL;
    for (size_t i = 0; i < source_count(group); i++)
        said->is_program |= source_at(group, i)->is_program;
    if (!said->is_program || group->member_count == 0)
        return true;
    Sketch *reads = arena_alloc(arena, 1, sizeof *reads);
    for (size_t i = 0; said->layout == NULL && i < group->member_count; i++) {
        const Source *source = source_at(group, i);
        const Sketch own = reads_of_program(arena, source->language, source->text);
        // A file that reads line by line tells more than one that reads words.
        if (own.count > 0 &&
            (reads->count == 0 || (reads->lines->is_loose && !own.lines->is_loose)))
            *reads = own;
    }
    said->reads = reads->count > 0 ? reads : NULL;
    return group->manifest.text != NULL || group->manifest.generator.value != NULL ||
           companions_add(arena, source_at(group, 0), said, error);
}

static const char *default_name(Arena *arena, const TargetGroup *group) {
    char *real = realpath(group->home != NULL ? group->home : group->members[0].source->path, NULL);
    const char *path = arena_string(arena, real != NULL ? real : "/problem/");
    free(real);
    const char *folder = path_base_name(path_folder(arena, path));
    const char *name = path_base_name(path);
    if (group->home != NULL && folder[0] != '\0')
        return folder;
    return arena_substring(arena, name, 1 + strcspn(name + 1, "."));
}

// The rules may use the parameter names of any of the files.
static bool load_declared(Arena *arena, const TargetGroup *group, Problem *problem, Error *error) {
    Manifest common = group->manifest;
    const Setting *script = &common.generator;
    const Generator *generator = NULL;
    if (script->value != NULL) {
        generator = generator_open(arena, path_in(arena, script->folder, script->value),
                                   &common.declaration, error);
        if (generator == NULL)
            return blame(script, error);
    }
    for (size_t namer = 0; namer < group->member_count; namer++) {
        Manifest manifest = common;
        Declaration *said = &manifest.declaration;
        said->name = default_name(arena, group);
        Error later;
        declare_signature(arena, group, namer, said);
        if (generator != NULL)
            generator_tell_types(arena, generator, said);
        if (!manifest_load(arena, &manifest, problem, namer == 0 ? error : &later))
            continue;
        if (generator != NULL)
            generator_attach(generator, problem);
        return generator != NULL || rule_patterns_attach(arena, problem, error);
    }
    return false;
}

static bool adapt_built_in(Arena *arena, const TargetGroup *group, const ProblemFlags *flags,
                           Problem *problem, Error *error) {
    *problem = *group->built_in;
    const char *flag = problem_flags_define(flags);
    if (flag != NULL)
        return FAIL(error, ERROR_INPUT, "%s is for a problem of your own, and %s is built in", flag,
                    problem->name);
    return problem_add_examples(arena, &group->manifest.declaration, problem, error);
}

static void add_file_text(Arena *arena, const Setting *setting, Buffer *all) {
    if (setting->value == NULL)
        return;
    const char *path = source_path_of(arena, path_in(arena, setting->folder, setting->value));
    Buffer text = {0};
    Error ignored;
    file_read(path, SIZE_MAX, &text, &ignored);
    buffer_append(all, buffer_text(&text), text.length);
    imports_append(path, buffer_text(&text), all);
    buffer_free(&text);
}

const char *manifest_fingerprint(Arena *arena, const Manifest *manifest) {
    const Declaration *said = &manifest->declaration;
    Buffer all = {0};
    buffer_add(&all, manifest->text != NULL ? manifest->text : "");
    for (size_t i = 0; i < said->given_count; i++)
        buffer_add(&all, said->given[i].text);
    for (size_t i = 0; i < said->example_count; i++)
        buffer_add(&all, said->examples[i].text);
    add_file_text(arena, &manifest->generator, &all);
    add_file_text(arena, &manifest->accept, &all);
    add_file_text(arena, &manifest->reference, &all);
    add_file_text(arena, &manifest->oracle, &all);
    Fingerprint fingerprint = fingerprint_bytes(buffer_text(&all), all.length);
    bool is_empty = all.length == 0;
    buffer_free(&all);
    return is_empty ? NULL : arena_string(arena, fingerprint.hex);
}

bool group_load(Arena *arena, TargetGroup *group, const ProblemFlags *flags, Problem *problem,
                Lineup *lineup, Error *error) {
    Manifest *manifest = &group->manifest;
    bool loaded = problem_flags_apply(arena, flags, manifest, error) &&
                  open_setting(arena, &manifest->reference, &group->reference, error) &&
                  open_setting(arena, &manifest->oracle, &group->oracle, error) &&
                  (group->built_in != NULL ? adapt_built_in(arena, group, flags, problem, error)
                                           : declare_program(arena, group, error) &&
                                                 load_declared(arena, group, problem, error)) &&
                  read_accept(arena, &manifest->accept, problem, lineup, error);
    if (!loaded)
        return false;
    problem->source = group->source;
    problem_flags_set_limits(flags, problem);
    lineup->problem = problem;
    lineup->manifest = manifest;
    lineup->declaration_xxh3 = manifest_fingerprint(arena, manifest);
    return true;
}
