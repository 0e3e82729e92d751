#include "study/targets/walk.h"

#include "base/files.h"
#include "base/interrupt.h"
#include "base/regex.h"
#include "study/targets/folder.h"
#include "study/targets/targets.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { MAX_HASHED_BYTES = 64 << 20 };

typedef struct {
    Arena *arena;
    const char *root;
    const ProblemFlags *flags;
    SolutionTree *tree;
    Error *error;
} TreeWalk;

static bool is_among(const char *word, Lines words) {
    for (size_t i = 0; i < words.count; i++)
        if (strcmp(words.items[i], word) == 0)
            return true;
    return false;
}

static void add_line(Arena *arena, Lines *lines, const char *line) {
    *ARENA_PUSH(arena, lines->items, lines->count) = line;
}

static bool shares_a_language(Lines left, Lines right) {
    for (size_t i = 0; i < left.count; i++)
        for (size_t j = 0; j < right.count; j++)
            if (language_of_path(left.items[i]) == language_of_path(right.items[j]))
                return true;
    return false;
}

// A tree with a branch for each language has a problem's statement in each of them.
static Siblings *siblings_for(const TreeWalk *walk, const char *heading, Lines files) {
    SolutionTree *tree = walk->tree;
    for (size_t i = 0; heading != NULL && i < tree->count; i++) {
        Siblings *known = &tree->problems[i];
        if (known->heading != NULL && strcmp(known->heading, heading) == 0 &&
            !shares_a_language(known->files, files))
            return known;
    }
    Siblings *added = ARENA_PUSH(walk->arena, tree->problems, tree->count);
    added->heading = heading != NULL ? arena_string(walk->arena, heading) : NULL;
    return added;
}

// `heading` may be NULL. It takes `description`, of all that the answer about these files rests on.
static void add_problem(const TreeWalk *walk, Lines files, const char *heading,
                        Buffer *description) {
    Siblings *siblings = siblings_for(walk, heading, files);
    for (size_t i = 0; i < files.count; i++)
        add_line(walk->arena, &siblings->files, arena_string(walk->arena, files.items[i]));
    siblings->fingerprint =
        XXH3_64bits_withSeed(buffer_text(description), description->length, siblings->fingerprint);
    walk->tree->file_count += files.count;
    buffer_free(description);
}

// A statement's first line, and the link that stands in it or just below.
static const char *heading_of(Arena *arena, const TargetGroup *group) {
    const Declaration *said = &group->manifest.declaration;
    Match match;
    if (group->home == NULL || group->manifest.text != NULL || said->given_count == 0 ||
        !regex_find("\\A\\s*(?=(.*))(?:.*\\n){0,3}?.*?(https?://[^\\s)\"'<>]+)", said->given->text,
                    &match))
        return NULL;
    return arena_printf(arena, "%s %s", match_group(arena, &match, 1),
                        match_group(arena, &match, 2));
}

// Such as 1000.py and 1000.cpp.
static bool are_namesakes(const Source *left, const Source *right) {
    size_t length = (size_t)(strrchr(left->path, '.') - left->path) + 1;
    return strncmp(left->path, right->path, length) == 0 &&
           strchr(right->path + length, '.') == NULL && left->is_program == right->is_program &&
           left->arg_count == right->arg_count;
}

// Each group has one file, and loses it here.
static void add_namesakes(const TreeWalk *walk, Arena *arena, TargetGroup *loose, size_t count) {
    for (TargetGroup *first = loose; first < loose + count; first++) {
        Lines files = {0};
        Buffer description = {0};
        for (TargetGroup *other = first; other < loose + count; other++) {
            if (other->member_count == 0 ||
                !are_namesakes(first->members->source, other->members->source))
                continue;
            add_line(arena, &files, other->members->typed);
            group_describe(other, &description);
            other->member_count = 0;
        }
        if (files.count > 0)
            add_problem(walk, files, NULL, &description);
    }
}

// Among the files of many problems, a like signature is no evidence: only a like name is.
static void add_groups(const TreeWalk *walk, Arena *arena, TargetGroups groups, Lines *added) {
    size_t functions = 0, loose_count = 0;
    for (size_t i = 0; i < groups.count; i++)
        functions +=
            groups.items[i]->member_count > 0 && !groups.items[i]->members->source->is_program;
    TargetGroup *loose = NULL;
    for (size_t i = 0; i < groups.count; i++) {
        const TargetGroup *group = groups.items[i];
        bool is_loose = group->home == NULL && (functions > 1 || group->member_count == 1);
        Lines files = {0};
        for (Member *member = group->members; member < group->members + group->member_count;
             member++) {
            add_line(arena, added, member->typed);
            if (!is_loose) {
                add_line(arena, &files, member->typed);
                continue;
            }
            TargetGroup *alone = ARENA_PUSH(arena, loose, loose_count);
            *alone = *group;
            alone->members = member;
            alone->member_count = 1;
        }
        if (files.count == 0)
            continue;
        Buffer description = {0};
        group_describe(group, &description);
        add_problem(walk, files, heading_of(arena, group), &description);
    }
    add_namesakes(walk, arena, loose, loose_count);
}

static bool add_solutions(const TreeWalk *walk, Arena *arena, Lines files) {
    TargetGroups groups;
    if (!targets_sort(arena, files, walk->flags, &groups, walk->error))
        return false;
    Lines added = {0};
    add_groups(walk, arena, groups, &added);
    // Each of the rest will say why it cannot be run, which may be its folder's ordo.yaml.
    for (size_t i = 0; i < files.count; i++) {
        if (is_among(files.items[i], added))
            continue;
        Buffer description = {0};
        Error told_by_the_run;
        file_read(source_path_of(arena, files.items[i]), MAX_HASHED_BYTES, &description,
                  &told_by_the_run);
        buffer_add(&description, groups.refusal != NULL ? groups.refusal : "");
        add_problem(walk, (Lines){&files.items[i], 1}, NULL, &description);
    }
    return true;
}

// Those of the readable files that are no generator or checker.
static Lines solutions_among(const TreeWalk *walk, Arena *arena, const char *folder, Lines files) {
    const char *path = path_in(arena, folder, MANIFEST_NAME);
    Manifest manifest;
    Passage text;
    Error ignored;
    if (!file_exists(path) || !passage_read(arena, path, &text, &ignored) ||
        !manifest_read(arena, &text, &manifest, &ignored))
        manifest = (Manifest){0};
    problem_flags_name_files(walk->flags, &manifest);
    Lines all = folder_solutions(arena, folder, &manifest), kept = {0};
    for (size_t i = 0; i < all.count; i++)
        if (is_among(source_path_of(arena, all.items[i]), files))
            add_line(arena, &kept, all.items[i]);
    return kept;
}

static bool holds_solutions(Arena *arena, const char *parent, const char *name) {
    return strcmp(name, "node_modules") != 0 &&
           !file_exists(arena_printf(arena, "%s/%s/pyvenv.cfg", parent, name)) &&
           !(strcmp(name, MISTAKES_FOLDER) == 0 &&
             file_exists(path_in(arena, parent, MANIFEST_NAME)));
}

// A file inside the tree is found under its own name.
static bool leads_to_new_file(const TreeWalk *walk, const char *link) {
    char *real = realpath(link, NULL);
    size_t length = strlen(walk->root);
    bool is_new = real != NULL && !folder_exists(real) &&
                  !(strncmp(real, walk->root, length) == 0 && real[length] == '/' &&
                    strstr(real + length, "/.") == NULL);
    free(real);
    return is_new;
}

static void sort_entry(const TreeWalk *walk, Arena *arena, const char *folder, const char *name,
                       Lines *files, Lines *folders) {
    size_t *passed_over = walk->tree->passed_over;
    const char *path = path_in(arena, folder, arena_string(arena, name));
    const char *dot = strrchr(name, '.');
    struct stat facts;
    bool is_there = lstat(path, &facts) == 0;
    if (is_there && S_ISLNK(facts.st_mode) && !leads_to_new_file(walk, path)) {
        passed_over[PASSED_LINK]++;
    } else if (is_there && S_ISDIR(facts.st_mode)) {
        if (holds_solutions(arena, folder, name))
            add_line(walk->arena, folders, arena_string(walk->arena, path));
    } else if (is_there && language_of_path(path) == NULL) {
        passed_over[PASSED_LANGUAGE] += dot != NULL && language_foreign(dot + 1, "") != NULL;
    } else if (stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && access(path, R_OK) == 0) {
        add_line(arena, files, path);
    } else {
        passed_over[PASSED_UNREADABLE]++;
    }
}

static bool walk_folder(const TreeWalk *walk, const char *folder, Lines *folders) {
    Arena arena = {0};
    Lines files = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    walk->tree->passed_over[PASSED_UNREADABLE] += count < 0;
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            sort_entry(walk, &arena, folder, entries[i]->d_name, &files, folders);
        free(entries[i]);
    }
    free((void *)entries);
    bool is_well = files.count == 0 ||
                   add_solutions(walk, &arena, solutions_among(walk, &arena, folder, files));
    arena_free(&arena);
    return is_well && interrupt_check(walk->error);
}

bool tree_walk(Arena *arena, const char *root, const ProblemFlags *flags, SolutionTree *tree,
               Error *error) {
    const TreeWalk walk = {arena, root, flags, tree, error};
    Lines folders = {0};
    add_line(arena, &folders, root);
    bool is_well = true;
    for (size_t i = 0; is_well && i < folders.count; i++)
        is_well = walk_folder(&walk, folders.items[i], &folders);
    return is_well;
}
