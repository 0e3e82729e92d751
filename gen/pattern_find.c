#include "base/suggest.h"
#include "gen/feedback/found.h"
#include "gen/recipe.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A recipe that was asked for by name lasts as the problems' own patterns do: until exit.
static Arena recipes;

const Pattern *pattern_find(const Problem *problem, const char *name, Error *error) {
    if (found_is_grown(name)) {
        const Pattern *grown = found_parse_grown(&recipes, problem, &name, error);
        return grown != NULL ? recipe_parse(&recipes, problem, grown, name, error) : NULL;
    }
    size_t count = 0;
    const Pattern *patterns = patterns_of(problem, &count);
    char *base = arena_substring(&recipes, name, strcspn(name, "+"));
    const char *steps = name + strlen(base);
    char *seed = strrchr(base, '@');
    bool has_seed = seed != NULL && isdigit((unsigned char)seed[1]) &&
                    seed[1 + strspn(seed + 1, "0123456789")] == '\0';
    if (has_seed)
        *seed++ = '\0';
    Suggestion suggestion = {.typed = base};
    for (size_t i = 0; i < count; i++) {
        if (strcmp(patterns[i].name, base) == 0) {
            const Pattern *pattern =
                has_seed ? found_with_seed(&recipes, &patterns[i], strtoull(seed, NULL, 10))
                         : &patterns[i];
            return recipe_parse(&recipes, problem, pattern, steps, error);
        }
        suggestion_offer(&suggestion, patterns[i].name);
    }
    error_set(error, ERROR_INPUT, "%s has no pattern '%.200s' (`ordo list` shows them all)",
              problem->name, base);
    suggestion_append(suggestion.best, error);
    return NULL;
}
