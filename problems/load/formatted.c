#include "problems/load/formatted.h"

#include "problems/formats/formats.h"
#include "problems/formats/learn.h"
#include "problems/rules/bind.h"
#include "problems/rules/cursor.h"
#include "problems/rules/infer.h"
#include "problems/rules/parser.h"

#include <string.h>

void formatted_add_chars(Arena *arena, const Problem *problem, const bool is_char[MAX_ARGS],
                         RuleLines *rules) {
    for (size_t arg = 0; arg < problem->arg_count; arg++) {
        if (!is_char[arg])
            continue;
        const Place length = place_length(place_items(problem, (Place){.arg = arg}));
        const SyntaxTree *formula = SYNTAX(arena, "@ = 1", syntax_place(arena, problem, length));
        rule_lines_add(arena, rules, (RuleLine){.formula = formula});
    }
}

// A statement's "U X" or "C" reads as two words, until the examples show that they are forms.
static bool lists_no_words(Arena *arena, const Problem *problem, const RuleLine *line) {
    RuleList bound;
    if (line->is_typed || !formula_bind(arena, problem, line->formula, &bound, &(Error){0}) ||
        bound.items->kind != RULE_WORDS || bound.items->is_format)
        return false;
    for (size_t i = 0; i < problem->example_count; i++)
        for (Cursor word = {.input = &problem->examples[i].input, .place = bound.items->places[0]};
             cursor_next(&word);)
            if (!lines_have(&bound.items->words, word.text))
                return true;
    return false;
}

const Problem *formatted_learn(Arena *arena, Problem *problem, RuleLines *rules) {
    const RuleLines all = *rules;
    *rules = (RuleLines){0};
    for (size_t i = 0; i < all.count; i++) {
        if (lists_no_words(arena, problem, &all.items[i]))
            rules_set_aside(arena, problem, &all.items[i], &(Error){0});
        else
            rule_lines_add(arena, rules, all.items[i]);
    }
    formats_learn(arena, problem, rules);
    return formats_preview(arena, problem, *rules);
}

static const char *said_by(const RuleLine *line) {
    return line->sentence != NULL ? line->sentence : line->formula->text;
}

// Not one in which a noun or another name was taken for a field.
static bool is_on_field(Arena *arena, RuleLine line, const char *field) {
    const Mentions mentions = mentions_in(arena, (RuleLines){&line, 1});
    return mentions_find(&mentions, field) != NULL &&
           (line.sentence == NULL || strstr(line.sentence, field) != NULL);
}

void formatted_take_sentences(Arena *arena, const Problem *problem, const Problem *opened,
                              const Translation *again, RuleLines *rules, Lines *unread) {
    const RuleLines known = *rules;
    Lines read = {0}, left = {0};
    for (size_t i = 0; i < again->rules.count; i++) {
        const RuleLine line = again->rules.items[i];
        size_t arg = problem->arg_count;
        while (arg < opened->arg_count && !is_on_field(arena, line, opened->args[arg].name))
            arg++;
        bool is_new = arg < opened->arg_count;
        for (size_t k = 0; is_new && k < known.count; k++)
            is_new = strcmp(said_by(&known.items[k]), said_by(&line)) != 0 ||
                     !is_on_field(arena, known.items[k], opened->args[arg].name);
        if (is_new)
            rule_lines_add(arena, rules, line);
        if (arg < opened->arg_count && line.sentence != NULL &&
            !lines_have(&again->unread, line.sentence))
            lines_add(arena, &read, line.sentence);
    }
    for (size_t i = 0; i < unread->count; i++)
        if (!lines_have(&read, unread->items[i]))
            lines_add(arena, &left, unread->items[i]);
    *unread = left;
}
