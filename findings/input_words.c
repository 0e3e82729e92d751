#include "findings/input_words.h"

#include "gen/feedback/found_words.h"
#include "gen/recipe.h"

#include <string.h>

const char *phrase_input(const Writer *writer, const ProblemRecord *problem, const char *pattern) {
    if (strcmp(pattern, CHECK_CASE_NAME) == 0)
        return WORDS(writer, "a large case of the check");
    const char *names[MAX_ARGS], *steps = pattern;
    for (size_t i = 0; i < problem->argument_count && i < MAX_ARGS; i++)
        names[i] = problem->arguments[i].name;
    const char *grown = found_words(writer->arena, &steps, names, problem->argument_count);
    if (grown != NULL)
        return *steps == '\0' ? grown : pattern;
    steps += strcspn(pattern, "+");
    const char *base = arena_substring(writer->arena, pattern, (size_t)(steps - pattern));
    size_t at = 0;
    while (at < problem->pattern_count && strcmp(problem->patterns[at].name, base) != 0)
        at++;
    if (at == problem->pattern_count || problem->patterns[at].about.en == NULL)
        return pattern;
    const char *about = IN_LANG(writer, problem->patterns[at].about);
    if (*steps == '\0')
        return about;
    const char *changes = recipe_words(writer->arena, steps, writer->lang);
    // That steps start from the usual input goes without saying.
    return changes != NULL ? phrase_join(writer, at > 0 ? about : NULL, "; ", changes) : pattern;
}
