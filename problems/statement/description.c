#include "problems/statement/description.h"

#include "base/regex.h"
#include "problems/statement/columns.h"
#include "problems/statement/harmless.h"
#include "problems/statement/linked.h"

#include <string.h>

#define SORTED "정렬된|정렬되어|\\bsorted"
#define ORDERED "(?:in|de)creasing|(?:a|de)scending"
#define DISTINCT "서로 다른|중복되지|중복[이은]? ?없|\\bdistinct|\\bunique\\b"
#define SAME_LENGTH                                                                                \
    "(?:길이|크기)가 (?:서로 )?(?:같|동일)|같은 (?:길이|크기)|(?:same|equal) (?:length|size)"
#define HINT                                                                                                         \
    "(?i)" SORTED "|" DISTINCT "|" SAME_LENGTH                                                                       \
    "|순열|트리|보장|항상|주어지지 않|가정[합한]|이진수|"                                        \
    "\\b(?:permutation|tree|valid|binary|guaranteed?|assume|connected|exactly one|disjoint|non-overlapping|" ORDERED \
    ")\\b"
#define OF_THE_INPUT "(?i)주어|입력|가정|보장|given|assume|guarantee|there is an?\\b"

static bool is_length_of_whole(const SyntaxTree *list) {
    const SyntaxTree *first = list->parts.items[0];
    return first->kind == SYNTAX_LENGTH && first->left->kind == SYNTAX_NAME;
}

// len(a) = len(b), also within a chain and with a name between them.
static bool equates_lengths(const SyntaxTree *link) {
    for (bool has_length = false; link->kind == SYNTAX_COMPARISON; link = link->right) {
        has_length = link->order == EQUAL && (has_length || is_length_of_whole(link->left));
        const SyntaxTree *next =
            link->right->kind == SYNTAX_COMPARISON ? link->right->left : link->right;
        if (has_length && next->parts.items[0]->kind == SYNTAX_LENGTH)
            return true;
    }
    return false;
}

static bool is_binary(const SyntaxTree *choices) {
    const SyntaxTree *const *parts = choices->parts.items;
    if (choices->kind == SYNTAX_SET)
        return choices->parts.count == 2 && strcmp(parts[0]->text, "0") == 0 &&
               strcmp(parts[1]->text, "1") == 0;
    return choices->parts.count == 1 && parts[0]->kind == SYNTAX_QUOTED &&
           strcmp(parts[0]->word, "01") == 0;
}

// The words of a description that a formula accounts for, or NULL.
static const char *words_for(const SyntaxTree *formula) {
    static const char *const OF_TRAITS[TRAIT_MULTIPLE + 1] = {
        [TRAIT_ASCENDING] = "(?i)" SORTED "|" ORDERED,
        [TRAIT_DESCENDING] = "(?i)" SORTED "|" ORDERED,
        [TRAIT_CONNECTED] = "(?i)connected",
        [TRAIT_DISTINCT] = "(?i)" DISTINCT,
        [TRAIT_SEARCH_TREE] = "(?i)" DISTINCT,
        [TRAIT_TREE] = "(?i)트리|tree|connected",
        [TRAIT_PERMUTATION] = "(?i)순열|permutation|" DISTINCT};
    if (formula->kind == SYNTAX_IS)
        return OF_TRAITS[formula->trait];
    if (formula->kind == SYNTAX_IN)
        return is_binary(formula->right) ? "(?i)이진수|binary" : NULL;
    if (regex_find("^0 ?(?:<=|≤) ?\\S+\\] ?(?:<=|≤) ?1$", formula->text, NULL))
        return "(?i)binary";
    return equates_lengths(formula) ? "(?i)" SAME_LENGTH : NULL;
}

bool hint_is_covered(Arena *arena, const Hint *hint, RuleLines rules) {
    const char *rest = hint->words;
    for (size_t i = 0; i < rules.count; i++) {
        const char *words = words_for(rules.items[i].formula);
        rest = words != NULL ? regex_replace(arena, words, "", rest) : rest;
    }
    return !regex_find(HINT, rest, NULL);
}

// Only where it is plain which arrays or strings are meant.
static const SyntaxTree *likely_formula(Names *names, const char *text) {
    const SyntaxTree *named[MAX_ARGS];
    size_t count = 0;
    const char *marked = names_mark(names, text);
    for (size_t i = 0; i < names->problem->arg_count; i++) {
        const ArgSpec *arg = &names->problem->args[i];
        if (shape_is_sequence(shape_of(arg->type)) &&
            strstr(marked, arena_printf(names->arena, "«%s»", arg->name)) != NULL)
            named[count++] = syntax_name(names->arena, arg->name);
    }
    const char *form = count == 2 && regex_find("(?i)" SAME_LENGTH, text, NULL) ? "len(@) = len(@)"
                       : count == 2 && regex_find("(?i)two sorted", text, NULL) ? "@, @ is sorted"
                       : count == 1 && regex_find("(?i)" DISTINCT, text, NULL)  ? "@ is distinct"
                       : count == 1 && regex_find("(?i)" SORTED, text, NULL)    ? "@ is sorted"
                                                                                : NULL;
    return form != NULL ? syntax_build(names->arena, form, named) : NULL;
}

Hints description_scan(Names *names) {
    const TextLines *lines = &names->statement->description;
    const size_t assumed = names->assumed->count;
    Hints hints = {0};
    for (size_t i = 0; i < lines->count; i++) {
        TextLine sentence = lines->items[i];
        const char *at = sentence.text;
        for (Match match; regex_take(" ?(.{1,600}?(?:[.?!](?= |$)|$))", &at, &match);) {
            sentence.text = match_group(names->arena, &match, 1);
            if (regex_find("^(?:예를 들어|For example|\\w+: https?:)", sentence.text, NULL) ||
                sentence_is_about_answers(sentence.text))
                continue;
            const char *given = regex_replace(
                names->arena,
                "(?i)(주어(?:질|졌을) 때|, (?:you need to )?(?:return|find|check|determine)\\b|^return\\b).*",
                "$1", sentence.text);
            // Elsewhere in prose, brackets may hold anything.
            if (regex_find("= \\[|\\] = \\(|\\] ?(?:의 ?)?(?:형태|형식|꼴)", given, NULL))
                columns_learn(names, given, -1, &(size_t){0});
            given = linked_strip(names, given);
            if (!regex_find(HINT, given, NULL))
                continue;
            // Two arguments "of the same length" are the input, unless a term is being defined.
            const Hint hint = {sentence, linked_strip(names, sentence.text),
                               likely_formula(names, given)};
            if (regex_find(OF_THE_INPUT, given, NULL) ||
                (hint.formula != NULL &&
                 regex_find("(?i)^(?!.*\\bif\\b).*(?:" SAME_LENGTH ")", given, NULL)))
                *ARENA_PUSH(names->arena, hints.items, hints.count) = hint;
        }
    }
    names->assumed->count = assumed;
    return hints;
}
