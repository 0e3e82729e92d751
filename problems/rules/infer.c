#include "problems/rules/infer.h"

#include <math.h>
#include <string.h>

typedef struct {
    Arena *arena;
    Mentions found;
    const SyntaxTree *formula;
    bool is_on_subjects;
    bool has_reals;
} Inference;

const Mention *mentions_find(const Mentions *mentions, const char *name) {
    for (size_t i = 0; i < mentions->count; i++)
        if (strcmp(mentions->items[i].name, name) == 0)
            return &mentions->items[i];
    return NULL;
}

static void raise_to(int *value, int least) {
    *value = *value > least ? *value : least;
}

// A side of a comparison such as 0.5, -1.0 or 1e-9; not 2.5 * 10^5, 1.5e6 or 10.000.
static bool has_real_bound(const SyntaxTree *syntax) {
    if (syntax->kind == SYNTAX_NUMBER)
        return syntax->number != floorl(syntax->number) ||
               (strchr(syntax->word, '.') != NULL && !syntax_may_be_grouped(syntax) &&
                syntax->word[strspn(syntax->word, "0123456789,.")] == '\0');
    if (syntax->kind == SYNTAX_OPERATION)
        return syntax->is_constant && syntax->operation == EXPR_SUBTRACT &&
               has_real_bound(syntax->right);
    for (size_t i = 0; i < syntax->parts.count; i++)
        if (has_real_bound(syntax->parts.items[i]))
            return true;
    return syntax->kind >= SYNTAX_SPAN && syntax->right != NULL &&
           (has_real_bound(syntax->left) || has_real_bound(syntax->right));
}

// In {"up", "down"} the choices are whole strings; in {"L", "R"}, a-z and "()" they are letters.
// Returns whether they are an alphabet.
static bool note_choices(const SyntaxTree *choices, int depth, Mention *mention) {
    const bool is_alphabet =
        choices->kind == SYNTAX_LETTERS ||
        (choices->kind == SYNTAX_SPAN && choices->parts.count > 0 && !choices->left->is_constant);
    const SyntaxTree *first = choices->kind == SYNTAX_SET ? choices->parts.items[0] : choices;
    if (is_alphabet || first->kind == SYNTAX_QUOTED)
        mention->string_rank =
            (!is_alphabet && strlen(first->word) > 1) || depth == 0 ? depth : depth - 1;
    return is_alphabet;
}

// How many ranks the subject of `is` must have.
static int rank_for(const SyntaxTree *is) {
    return is->trait < TRAIT_PERMUTATION && is->left->parts.count == 1 ? 2
                                                                       : is->trait < TRAIT_RAGGED;
}

static bool is_on_text(const SyntaxTree *is) {
    return is->trait == TRAIT_BALANCED || is->trait == TRAIT_FORMAT ||
           (is->trait == TRAIT_APPEARS && is->right->parts.items[0]->kind == SYNTAX_QUOTED);
}

// `around` is the kind of node that holds the name with its indexes.
static void note(Inference *inference, const char *name, int depth, SyntaxKind around) {
    Mentions *found = &inference->found;
    Mention *mention = (Mention *)mentions_find(found, name);
    if (mention == NULL) {
        mention = ARENA_PUSH(inference->arena, found->items, found->count);
        *mention = (Mention){.name = name, .length_depth = -1, .item_rank = -1, .string_rank = -1};
    }
    const SyntaxTree *formula = inference->formula;
    const bool is_length = around == SYNTAX_LENGTH || around == SYNTAX_BARS;
    const bool is_plain = around == SYNTAX_LIST || around == SYNTAX_TUPLE;
    const int rank = is_plain && formula->kind == SYNTAX_IS && depth == 0
                         ? rank_for(formula)
                         : depth + (is_length || around == SYNTAX_COUNT || around == SYNTAX_SUM);
    const bool has_alphabet =
        is_plain && formula->kind == SYNTAX_IN && note_choices(formula->right, depth, mention);
    if (is_plain && formula->kind == SYNTAX_IS && mention->string_rank < 0 && is_on_text(formula))
        mention->string_rank = depth;
    mention->is_subject |= inference->is_on_subjects;
    mention->is_indexed |= depth > 0 && !has_alphabet;
    mention->has_reals |= inference->has_reals && !is_length;
    raise_to(&mention->depth, depth);
    raise_to(&mention->rank, rank);
    if (is_length)
        raise_to(&mention->length_depth, depth);
    else if (around != SYNTAX_COUNT)
        raise_to(&mention->item_rank, rank);
}

static void visit(Inference *inference, const SyntaxTree *syntax, SyntaxKind around) {
    int depth = 0;
    for (; syntax != NULL && syntax->kind == SYNTAX_ITEM; syntax = syntax->left)
        depth++;
    if (syntax == NULL)
        return;
    if (syntax->kind == SYNTAX_NAME)
        note(inference, syntax->word, depth, around);
    for (size_t i = 0; i < syntax->parts.count; i++)
        visit(inference, syntax->parts.items[i], syntax->kind);
    visit(inference, syntax->left, syntax->kind);
    if (syntax->kind < SYNTAX_IN)
        visit(inference, syntax->right, syntax->kind);
}

Mentions mentions_in(Arena *arena, RuleLines lines) {
    Inference inference = {.arena = arena, .is_on_subjects = true};
    for (size_t i = 0; i < lines.count; i++) {
        inference.formula = lines.items[i].formula;
        inference.has_reals = has_real_bound(inference.formula);
        if (syntax_is_formula(inference.formula))
            visit(&inference, inference.formula, SYNTAX_FAULT);
    }
    inference.is_on_subjects = inference.has_reals = false;
    for (size_t i = 0; i < lines.count; i++)
        if ((inference.formula = lines.items[i].formula)->kind == SYNTAX_IS)
            visit(&inference, inference.formula->right, SYNTAX_IS);
    return inference.found;
}

ValueType mention_type(const Mention *mention, bool *is_guess) {
    *is_guess = mention == NULL || (mention->string_rank < 0 && mention->item_rank < mention->rank);
    if (mention == NULL)
        return (ValueType){BASE_COUNT, 0};
    const int text_rank = mention->string_rank;
    if (text_rank >= 0 || mention->rank > MAX_RANK)
        return (ValueType){BASE_STRING,
                           text_rank >= 0 && text_rank < MAX_RANK ? text_rank : MAX_RANK};
    return (ValueType){mention->has_reals ? BASE_DOUBLE : BASE_INT, mention->rank};
}
