#include "study/targets/companions.h"

#include "base/files.h"
#include "base/regex.h"
#include "problems/layout/editor_tests.h"
#include "problems/load/load.h"
#include "study/targets/folder.h"

#include <dirent.h>
#include <string.h>

enum { MOST_NUMBERED = 100 };

bool companion_header(Arena *arena, const Source *source, Passage *statement) {
    Match comment;
    if (!regex_find("\\A\\s*+(?|/\\*((?:[^*]++|\\*(?!/))*+)|\"\"\"((?:[^\"]++|\"(?!\"\"))*+)|"
                    "((?:[ \\t]*+(?://|#(?![a-z])).*+\\s*+)++))",
                    source->text, &comment))
        return false;
    *statement = (Passage){.name = source->path};
    for (const char *at = source->text; at < comment.start[1]; at++)
        statement->lines_before += *at == '\n';
    // leetcode-cli's own lines are no part of the problem.
    const char *text =
        regex_replace(arena, "(?m)^[ \\t]*(?://+|#+|\\*+)(?: ?(?:@lc |Testcase Example:).*| )?|\\r",
                      "", match_group(arena, &comment, 1));
    statement->text = regex_replace(arena, "(?m)^\\[\\d+\\] ", "# ", text);
    return statement_fits(statement->text, source->args, source->arg_count);
}

// The declaration's arrays may be shared.
static void add_passage(Arena *arena, Passage **passages, size_t *count, Passage passage) {
    Passage *more = arena_alloc(arena, *count + 1, sizeof *more);
    for (size_t i = 0; i < *count; i++)
        more[i] = (*passages)[i];
    more[(*count)++] = passage;
    *passages = more;
}

// cph keeps the tests of a.cpp in .cph/.a.cpp_HASH.prob.
static const char *editor_file(Arena *arena, const Source *source) {
    const char *folder = path_in(arena, path_folder(arena, source->path), ".cph"), *found = NULL;
    const char *start = arena_printf(arena, ".%s_", path_base_name(source->path));
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        const char *ending = strrchr(entry->d_name, '.');
        if (strncmp(entry->d_name, start, strlen(start)) == 0 && strcmp(ending, ".prob") == 0 &&
            (found == NULL || strcmp(entry->d_name, found) < 0))
            found = arena_string(arena, entry->d_name);
    }
    if (listing != NULL)
        closedir(listing);
    return found != NULL ? path_in(arena, folder, found) : NULL;
}

static bool add_example(Arena *arena, const char *path, Declaration *said, Error *error) {
    Passage example;
    if (!passage_read(arena, path, &example, error))
        return false;
    add_passage(arena, &said->examples, &said->example_count, example);
    return true;
}

// Only in a problem's own folder: elsewhere they may be another program's.
static bool add_numbered(Arena *arena, const char *folder, Declaration *said, Error *error) {
    for (int number = 1; number <= MOST_NUMBERED; number++) {
        const char *input = path_in(arena, folder, arena_printf(arena, "input%d.txt", number));
        if (!file_exists(input) ||
            !file_exists(path_in(arena, folder, arena_printf(arena, "output%d.txt", number))))
            break;
        if (!add_example(arena, input, said, error))
            return false;
    }
    return true;
}

static bool is_only_solution(Arena *arena, const char *folder) {
    return folder_solutions(arena, folder != NULL ? folder : ".", &(Manifest){0}).count <= 1;
}

const char *companion_readme(Arena *arena, const char *folder) {
    const char *english = path_in(arena, folder, "README_EN.md");
    return file_exists(english) ? english : path_in(arena, folder, "README.md");
}

bool companions_add(Arena *arena, const Source *source, Declaration *said, Error *error) {
    const char *folder = path_folder(arena, source->path);
    Passage readme;
    const bool has_readme =
        passage_read(arena, companion_readme(arena, folder), &readme, &(Error){0}) &&
        statement_fits(readme.text, NULL, 0);
    if (has_readme && said->given_count == 0)
        add_passage(arena, &said->given, &said->given_count, readme);
    if (said->example_count == 0) {
        const char *saved = editor_file(arena, source);
        if (!(saved != NULL ? add_example(arena, saved, said, error)
                            : !(has_readme || is_only_solution(arena, folder)) ||
                                  add_numbered(arena, folder, said, error)))
            return false;
    }
    for (size_t i = 0; i < said->example_count; i++) {
        EditorTests tests;
        if (!editor_tests_are(&said->examples[i]))
            continue;
        if (!editor_tests_read(arena, &said->examples[i], &tests, error))
            return false;
        said->url = said->url != NULL ? said->url : tests.url;
        add_passage(arena, &said->given, &said->given_count, tests.limits);
    }
    return true;
}
