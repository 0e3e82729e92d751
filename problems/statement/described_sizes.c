#include "problems/statement/described_sizes.h"

#include "base/memory.h"
#include "base/regex.h"
#include "problems/statement/places.h"

#include <string.h>

#define NAME "([A-Za-z]\\w*)"
#define SIZE "\\b([A-Za-z])\\b"
#define BY " ?[x×*] ?"
#define NAMES "(?<!\\bof |\\bfrom |\\bin )\\b((?:\\w+, )*\\w+(?:,? and \\w+)?)"

// clang-format off
static const struct {
    const char *pattern;
    int holders; // the groups
    int rows;
    int columns;
} WORDINGS[] = {
    {SIZE BY "([A-Za-z])\\b(?: [\\w-]+){0,3}? (?:matri(?:x|ces)|grids?|arrays?|board),? (?:called |named )?" NAMES, 3, 1, 2},
    {SIZE BY "([A-Za-z])\\b(?: [\\w-]+){0,2}? (matrix|grid|board)\\b", 3, 1, 2},
    {SIZE BY "([A-Za-z]) ?크기의(?: [\\d가-힣]+){0,3} " NAME, 3, 1, 2},
    {NAMES ",? (?:(?:both|each) )?(?:of|with) (?:size|dimensions?) " SIZE BY "([A-Za-z])\\b", 1, 2, 3},
    {NAMES ",? (?:(?:both|each) )?(?:of|with) (?:the same |equal |an? )?(?:length|size) " SIZE "(?! ?[-+x×*/]| and [A-Za-z],? resp)", 1, 2, 0},
    {NAMES " (?:of|consisting of|containing) " SIZE " (?:[\\w-]+ ){0,2}?(?:integers|numbers|strings|elements|characters)", 1, 2, 0},
    {"\\b(\\w+) and \\w+,? of (?:length|size)s? " SIZE " and [A-Za-z],? respectively", 1, 2, 0},
    {"\\b\\w+ and (\\w+),? of (?:length|size)s? [A-Za-z] and " SIZE ",? respectively", 1, 2, 0},
    {"길이가 " SIZE "인(?: [\\d가-힣]+){0,3} " NAME, 2, 1, 0},
};
// clang-format on

static bool lacks_equation(const Names *names, const char *size) {
    bool is_used = false;
    Match name;
    for (const char *at = names->constraints;
         regex_find("((?<![<>!=])==? ?)?\\b(\\w+)\\b( ?==?)?", at, &name); at = name.end[2]) {
        if (strcmp(match_group(names->arena, &name, 2), size) != 0)
            continue;
        if (name.start[1] != NULL || name.start[3] != NULL)
            return false;
        is_used = true;
    }
    return is_used;
}

static void equate(Names *names, const char *holder, const char *suffix, const char *size,
                   SyntaxList *formulas) {
    const char *said = arena_printf(names->arena, "%s%s.length == %s", holder, suffix, size);
    const SyntaxTree *formula =
        lacks_equation(names, size) ? places_parse(names, names_mark(names, said)) : NULL;
    if (formula != NULL)
        syntax_list_add(names->arena, formulas, formula);
}

static void equate_all(Names *names, const Match *match, size_t wording, SyntaxList *formulas) {
    Arena *arena = names->arena;
    const char *holders = match_group(arena, match, WORDINGS[wording].holders);
    const int columns = WORDINGS[wording].columns;
    for (Match word; regex_find("\\w+", holders, &word); holders = word.end[0]) {
        for (size_t i = 0; i < names->problem->arg_count; i++) {
            const char *name = names->stated[i];
            const Shape *shape = shape_at(shape_of(names->problem->args[i].type), columns > 0);
            if (strcmp(name, match_group(arena, &word, 0)) != 0 || shape == NULL ||
                !shape_is_sequence(shape))
                continue;
            equate(names, name, "", match_group(arena, match, WORDINGS[wording].rows), formulas);
            if (columns > 0)
                equate(names, name, "[i]", match_group(arena, match, columns), formulas);
        }
    }
}

void described_sizes_add(Names *names, SyntaxList *formulas) {
    const TextLines *lines = &names->statement->description;
    for (size_t line = 0; line < lines->count; line++) {
        for (size_t i = 0; i < COUNT_OF(WORDINGS); i++) {
            Match match;
            for (const char *at = lines->items[line].text;
                 regex_find(WORDINGS[i].pattern, at, &match); at = match.end[0])
                equate_all(names, &match, i, formulas);
        }
    }
}
