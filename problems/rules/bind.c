#include "problems/rules/bind.h"

#include "base/utf8.h"
#include "problems/rules/choices.h"
#include "problems/rules/run_bind.h"

#include <string.h>

enum { MAX_MODULUS = 1000000000 };

// What stands between two signs of a chain, or before `is` or `in`: "u, v".
typedef struct {
    const Expr *at[MAX_LEAVES];
    size_t count;
} TermList;

static bool bind_terms(Binder *binder, const SyntaxTree *list, TermList *terms) {
    terms->count = 0;
    do
        if ((terms->at[terms->count] = term_bind(binder, list->parts.items[terms->count])) == NULL)
            return false;
    while (++terms->count < list->parts.count);
    return true;
}

// In "1 <= a <= 5, 1 <= b <= 9" the comma ends a chain; in "1 <= a, b <= 9" it does not.
static bool comma_ends_chain(const TermList *before, const TermList *terms) {
    for (size_t i = 0; i < terms->count && terms->count > 1; i++) {
        const Expr *term = terms->at[i];
        if (term->kind == EXPR_NUMBER || (term->left != NULL && term->kind != EXPR_ABS) ||
            (i > 0 &&
             (expr_is_same_leaf(term, terms->at[0]) || expr_is_same_leaf(term, before->at[0]))))
            return true;
    }
    return false;
}

static bool compare_all(Binder *binder, const TermList *left, const SyntaxTree *sign,
                        const TermList *right) {
    for (size_t i = 0; i < left->count; i++)
        for (size_t k = 0; k < right->count; k++)
            if (sign->is_turned ? !terms_compare(binder, right->at[k], sign->order, left->at[i])
                                : !terms_compare(binder, left->at[i], sign->order, right->at[k]))
                return false;
    return true;
}

static bool bind_chain(Binder *binder, const SyntaxTree *link) {
    TermList left, right;
    if (!bind_terms(binder, link->left, &left))
        return false;
    for (; link->kind == SYNTAX_COMPARISON; link = link->right) {
        const bool goes_on = link->right->kind == SYNTAX_COMPARISON;
        if (!bind_terms(binder, goes_on ? link->right->left : link->right, &right))
            return false;
        TermList following = right;
        if (goes_on && comma_ends_chain(&left, &right)) {
            memmove(following.at, following.at + 1, --following.count * sizeof(Expr *));
            right.count = 1;
        }
        if (!compare_all(binder, &left, link, &right))
            return false;
        left = following;
    }
    return true;
}

// len(answer) = n, where no argument has that name.
static bool is_answer_length(const Binder *binder, const SyntaxTree *formula) {
    const SyntaxTree *first = formula->left->parts.items[0];
    return formula->order == EQUAL &&
           formula->left->parts.count + formula->right->parts.count == 2 &&
           formula->right->kind == SYNTAX_LIST &&
           (first->kind == SYNTAX_LENGTH || first->kind == SYNTAX_BARS) &&
           first->left->kind == SYNTAX_NAME && strcmp(first->left->word, "answer") == 0 &&
           binder_arg(binder, "answer") < 0;
}

static bool add_answer_length(Binder *binder, const SyntaxTree *syntax) {
    const Expr *length = term_as_number(binder, term_bind(binder, syntax));
    Leaves leaves = {0};
    expr_leaves(length, &leaves);
    for (size_t i = 0; i < leaves.count && i < MAX_LEAVES; i++)
        if (leaves.at[i]->kind == EXPR_PLACE && !leaves.at[i]->place.is_length &&
            place_each_count(leaves.at[i]->place) > 0)
            return FAIL(binder->error, ERROR_INPUT, "the answer has only one length");
    return length != NULL &&
           binder_add(binder, (Rule){.kind = RULE_ANSWER_LENGTH, .comparison.left = length});
}

static bool bind_span(Binder *binder, const SyntaxTree *span, const Expr **low, const Expr **high) {
    *low = term_as_number(binder, term_bind(binder, span->left));
    *high = *low != NULL ? term_as_number(binder, term_bind(binder, span->right)) : NULL;
    if (*high == NULL)
        return false;
    Comparison ends = {*low, AT_MOST, *high};
    Leaves leaves = comparison_leaves(&ends);
    for (size_t i = 0; i < leaves.count && i < MAX_LEAVES; i++)
        if (leaves.at[i]->kind != EXPR_NAME && place_each_count(leaves.at[i]->place) > 0)
            return FAIL(binder->error, ERROR_INPUT, "the ends of a range must be single values");
    return true;
}

static bool add_bounds(Binder *binder, const Expr *low, const Expr *item, const Expr *high) {
    return terms_compare(binder, low, AT_MOST, item) && terms_compare(binder, item, AT_MOST, high);
}

static bool refuse_subject(Binder *binder) {
    return FAIL(binder->error, ERROR_INPUT,
                "this can be said of an array, a string, a column or columns such as (u, v)");
}

static bool is_column(const Problem *problem, Place place) {
    return place.depth == place_items(problem, place).depth && place_each_count(place) == 1;
}

// Sets the items that the subject speaks of, and ties the lengths of its columns.
static bool take_items(Binder *binder, const TermList *subject, Rule *rule) {
    const Problem *problem = binder->problem;
    Arena *arena = binder->arena;
    if (subject->count > MAX_COLUMNS)
        return refuse_subject(binder);
    for (size_t i = 0; i < subject->count; i++) {
        const Expr *term = subject->at[i];
        if (term->kind == EXPR_NAME)
            return FAIL(binder->error, ERROR_INPUT, "there is no argument '%s'", term->name);
        if (term->kind != EXPR_PLACE || term->place.is_length)
            return refuse_subject(binder);
        Place place = term->place;
        if (place.depth <= 1 && place_is_sequence(problem, place)) {
            rule->is_within = place.depth == 1;
            place = place_inside(place, EACH);
        }
        rule->is_within |= place_is_letter(problem, place);
        if (place_each_count(place) == 0 ||
            (rule->is_within && place.index[place.depth - 1] != EACH) ||
            (subject->count > 1 && !is_column(problem, place)))
            return refuse_subject(binder);
        rule->places[rule->place_count++] = place;
        if (place.arg != rule->places[0].arg &&
            !terms_compare(binder, expr_place(arena, place_length(place_cut(rule->places[0], 0))),
                           EQUAL, expr_place(arena, place_length(place_cut(place, 0)))))
            return false;
    }
    return true;
}

static bool add_distinct(Binder *binder, const TermList *subject) {
    Rule rule = {.kind = RULE_DISTINCT};
    return take_items(binder, subject, &rule) && binder_add(binder, rule);
}

static bool add_sorted(Binder *binder, const TermList *subject, int direction) {
    Rule rule = {.kind = RULE_SORTED, .direction = direction};
    return (subject->count == 1 || refuse_subject(binder)) && take_items(binder, subject, &rule) &&
           binder_add(binder, rule);
}

// A tree's values are stored from left to right.
static bool add_tree_trait(Binder *binder, const TermList *subject, Trait trait) {
    const Expr *tree = subject->at[0];
    if (tree->kind != EXPR_PLACE || tree->place.depth > 0 ||
        binder->problem->args[tree->place.arg].linking != LINKING_TREE)
        return FAIL(binder->error, ERROR_INPUT, "this can only be said of a TreeNode");
    if (trait == TRAIT_COMPLETE_TREE)
        return binder_add(binder,
                          (Rule){.kind = RULE_COMPLETE, .places = {tree->place}, .place_count = 1});
    return add_distinct(binder, subject) && add_sorted(binder, subject, 1);
}

// How many whole numbers low..high holds, plus `more`; the plain `n` for 1..n.
static const Expr *span_count(Arena *arena, const Expr *low, const Expr *high, Real more) {
    const Expr *rest = expr_join(arena, EXPR_SUBTRACT, expr_number(arena, 1 + more), low);
    if (high->kind == EXPR_SUBTRACT && high->right->kind == EXPR_NUMBER) {
        rest = expr_join(arena, EXPR_SUBTRACT, rest, high->right);
        high = high->left;
    }
    bool adds_nothing = rest->kind == EXPR_NUMBER && rest->number == 0;
    return adds_nothing ? high : expr_join(arena, EXPR_ADD, high, rest);
}

static bool holds_integers(const Problem *problem, Place place) {
    return value_type_is_integer(problem->args[place.arg].type) &&
           !place_is_sequence(problem, place);
}

static bool add_permutation(Binder *binder, const TermList *subject, const SyntaxTree *span) {
    Arena *arena = binder->arena;
    Rule rule = {.kind = RULE_DISTINCT};
    const Expr *low = NULL, *high = NULL;
    if (!take_items(binder, subject, &rule) || !bind_span(binder, span, &low, &high))
        return false;
    Place item = rule.places[0];
    if (subject->count > 1 || !holds_integers(binder->problem, item) ||
        (!rule.is_within && place_each_count(item) > 1))
        return FAIL(binder->error, ERROR_INPUT,
                    "a permutation is an array, a row or a column of integers");
    const Expr *length = expr_place(arena, place_length(place_cut(item, rule.is_within)));
    return terms_compare(binder, length, EQUAL, span_count(arena, low, high, 0)) &&
           add_bounds(binder, low, expr_place(arena, item), high) && binder_add(binder, rule);
}

static bool add_graph(Binder *binder, const TermList *subject, GraphKind kind,
                      const SyntaxTree *span) {
    const Problem *problem = binder->problem;
    Arena *arena = binder->arena;
    Rule rule = {.kind = RULE_GRAPH, .graph = kind};
    const Expr *low = NULL, *high = NULL;
    if (!take_items(binder, subject, &rule) || !bind_span(binder, span, &low, &high))
        return false;
    Place *ends = rule.places;
    if (rule.place_count == 1 && ends[0].depth == 1 && place_is_sequence(problem, ends[0])) {
        ends[1] = place_inside(ends[0], 1);
        ends[0] = place_inside(ends[0], 0);
        rule.place_count = 2;
    }
    if (rule.place_count < 2 || !holds_integers(problem, ends[0]) ||
        !holds_integers(problem, ends[1]) || place_equal(ends[0], ends[1]))
        return FAIL(binder->error, ERROR_INPUT,
                    "a graph is a table of integers, or two columns such as (u, v)");
    rule.place_count = 2;
    rule.comparison = (Comparison){low, AT_MOST, high};
    const Expr *edges = expr_place(arena, place_length(place_cut(ends[0], 0)));
    const Expr *others = span_count(arena, low, high, -1);
    const Expr *pairs = expr_join(arena, EXPR_MULTIPLY, span_count(arena, low, high, 0), others);
    pairs = expr_join(arena, EXPR_DIVIDE, pairs, expr_number(arena, 2));
    return (kind == GRAPH_TREE ? terms_compare(binder, edges, EQUAL, others)
                               : terms_compare(binder, edges, AT_MOST, pairs)) &&
           (kind != GRAPH_CONNECTED || terms_compare(binder, others, AT_MOST, edges)) &&
           add_bounds(binder, low, expr_place(arena, ends[0]), high) &&
           add_bounds(binder, low, expr_place(arena, ends[1]), high) && binder_add(binder, rule);
}

static bool add_of_one(Binder *binder, const Expr *subject, Rule rule) {
    rule.comparison.left = term_as_number(binder, subject);
    if (rule.comparison.left == NULL)
        return false;
    bool is_whole = subject->kind == EXPR_NAME ||
                    (subject->kind == EXPR_PLACE &&
                     (subject->place.is_length ||
                      value_type_is_integer(binder->problem->args[subject->place.arg].type)));
    return is_whole ? binder_add(binder, rule)
                    : FAIL(binder->error, ERROR_INPUT,
                           "this can be said of an integer, of items or of a length");
}

static bool add_multiple(Binder *binder, const Expr *subject, int64_t modulus, int64_t remainder) {
    if (modulus < 1 || modulus > MAX_MODULUS || remainder < 0 || remainder >= modulus)
        return FAIL(binder->error, ERROR_INPUT,
                    "a divisor must be from 1 to 10^9, and above the remainder");
    return add_of_one(binder, subject,
                      (Rule){.kind = RULE_MULTIPLE, .modulus = modulus, .remainder = remainder});
}

static bool add_power_of_two(Binder *binder, const Expr *subject) {
    enum { POWERS = 63 };
    int64_t *powers = arena_alloc(binder->arena, POWERS, sizeof *powers);
    for (int i = 0; i < POWERS; i++)
        powers[i] = (int64_t)1 << i;
    return add_of_one(binder, subject, (Rule){.kind = RULE_CHOICE, .choices = {powers, POWERS}});
}

static bool add_ragged(Binder *binder, const TermList *subject) {
    Rule rule = {.kind = RULE_RAGGED};
    if (!take_items(binder, subject, &rule))
        return false;
    return place_is_sequence(binder->problem, rule.places[0])
               ? binder_add(binder, rule)
               : FAIL(binder->error, ERROR_INPUT, "only rows or strings can be ragged");
}

static bool add_text_set(Binder *binder, Place place, SyntaxList parts);

// `subject` is one term, or the columns of "(u, v)".
static bool add_trait(Binder *binder, const TermList *subject, const SyntaxTree *is) {
    static const GraphKind GRAPHS[] = {[TRAIT_GRAPH] = GRAPH_ANY,
                                       [TRAIT_CONNECTED] = GRAPH_CONNECTED,
                                       [TRAIT_TREE] = GRAPH_TREE,
                                       [TRAIT_DAG] = GRAPH_DAG};
    int64_t modulus = 0, remainder = 0;
    switch (is->trait) {
    case TRAIT_PERMUTATION:
        return add_permutation(binder, subject, is->right);
    case TRAIT_DISTINCT:
        return add_distinct(binder, subject);
    case TRAIT_ASCENDING:
    case TRAIT_DESCENDING:
        return add_sorted(binder, subject, is->trait == TRAIT_ASCENDING ? 1 : -1);
    case TRAIT_SEARCH_TREE:
    case TRAIT_COMPLETE_TREE:
        return add_tree_trait(binder, subject, is->trait);
    case TRAIT_RAGGED:
        return add_ragged(binder, subject);
    case TRAIT_APPEARS:
        return run_bind_count(binder, subject->at[0], is);
    case TRAIT_BALANCED:
        return run_bind_balanced(binder, subject->at[0]);
    case TRAIT_FORMAT: // a string's fields are arguments of their own, and it holds just its form
        return term_is_text(binder, subject->at[0]) &&
               add_text_set(binder, subject->at[0]->place, is->parts);
    case TRAIT_NO_SIZE:
        return add_of_one(binder, subject->at[0], (Rule){.kind = RULE_NO_SIZE});
    case TRAIT_EVEN:
    case TRAIT_ODD:
        return add_multiple(binder, subject->at[0], 2, is->trait == TRAIT_ODD);
    case TRAIT_POWER_OF_TWO:
        return add_power_of_two(binder, subject->at[0]);
    case TRAIT_MULTIPLE:
        return term_integer(binder, is->right, &modulus) &&
               (is->parts.count == 0 || term_integer(binder, is->parts.items[0], &remainder)) &&
               add_multiple(binder, subject->at[0], modulus, remainder);
    default:
        return add_graph(binder, subject, GRAPHS[is->trait], is->right);
    }
}

typedef struct {
    int64_t *items;
    size_t count;
} Gathered;

static bool add_choice(Binder *binder, const Expr *subject, Gathered gathered) {
    if (gathered.count == 0)
        return FAIL(binder->error, ERROR_INPUT, "there is nothing to choose from");
    size_t count =
        choices_sort_unique(gathered.items, gathered.count, sizeof(int64_t), choices_compare);
    return binder_add(binder, (Rule){.kind = RULE_CHOICE,
                                     .comparison.left = subject,
                                     .choices = {gathered.items, count}});
}

static void gather_letters(Arena *arena, Gathered *letters, const char *text) {
    for (const char *end = text + strlen(text); text < end;)
        *ARENA_PUSH(arena, letters->items, letters->count) = utf8_next(&text, end);
}

static bool add_alphabet(Binder *binder, Place place, SyntaxList parts) {
    Gathered letters = {0};
    for (size_t i = 0; i < parts.count; i++) {
        const SyntaxTree *part = parts.items[i];
        if (part->kind == SYNTAX_QUOTED)
            gather_letters(binder->arena, &letters, part->word);
        else
            for (int64_t code = (int64_t)part->left->number; code <= (int64_t)part->right->number;
                 code++)
                *ARENA_PUSH(binder->arena, letters.items, letters.count) = code;
    }
    return add_choice(binder, expr_place(binder->arena, place_innermost(binder->problem, place)),
                      letters);
}

// The words may do without quotes.
static bool add_text_set(Binder *binder, Place place, SyntaxList parts) {
    Lines words = {0};
    for (size_t i = 0; i < parts.count; i++)
        lines_add(binder->arena, &words,
                  parts.items[i]->kind == SYNTAX_QUOTED ? parts.items[i]->word
                                                        : parts.items[i]->text);
    if (!place_is_letter(binder->problem, place)) {
        while (!place_is_string(binder->problem, place))
            place = place_inside(place, EACH);
        words.count =
            choices_sort_unique(words.items, words.count, sizeof(char *), choices_compare_words);
        return binder_add(
            binder,
            (Rule){.kind = RULE_WORDS, .places = {place}, .place_count = 1, .words = words});
    }
    Gathered letters = {0};
    for (size_t i = 0; i < words.count; i++) {
        gather_letters(binder->arena, &letters, words.items[i]);
        if (letters.count != i + 1)
            return FAIL(binder->error, ERROR_INPUT, "'%s' is not one letter", words.items[i]);
    }
    return add_choice(binder, expr_place(binder->arena, place), letters);
}

static bool add_number_set(Binder *binder, const Expr *subject, SyntaxList parts) {
    Gathered numbers = {0};
    for (size_t i = 0; i < parts.count; i++) {
        int64_t *number = ARENA_PUSH(binder->arena, numbers.items, numbers.count);
        *number = strcasecmp(parts.items[i]->text, "true") == 0;
        if (*number == 0 && strcasecmp(parts.items[i]->text, "false") != 0 &&
            !term_integer(binder, parts.items[i], number))
            return false;
    }
    return add_choice(binder, subject, numbers);
}

static bool add_member(Binder *binder, Place place, size_t source) {
    const ArgSpec *args = binder->problem->args;
    ValueType type = args[place.arg].type, pool = args[source].type;
    bool is_alike =
        type.base == pool.base || (value_type_is_integer(type) && value_type_is_integer(pool));
    if (!is_alike || !shape_is_flat_array(shape_of(pool)) || place.arg == source ||
        place.is_length || place_is_letter(binder->problem, place))
        return FAIL(binder->error, ERROR_INPUT,
                    "items can only be drawn from another flat array of their type");
    place = place_items(binder->problem, place);
    Place items = place_inside((Place){.arg = source}, EACH);
    return binder_add(binder,
                      (Rule){.kind = RULE_MEMBER, .places = {place, items}, .place_count = 2});
}

static bool add_choices(Binder *binder, const Expr *subject, const SyntaxTree *choices) {
    if (subject->kind != EXPR_PLACE && subject->kind != EXPR_NAME)
        return FAIL(binder->error, ERROR_INPUT, "`in` must follow an argument or a part of one");
    const bool is_place = subject->kind == EXPR_PLACE;
    const int source =
        is_place && choices->kind == SYNTAX_NAME ? binder_arg(binder, choices->word) : -1;
    if (source >= 0)
        return add_member(binder, subject->place, (size_t)source);
    const bool is_text = is_place && !subject->place.is_length &&
                         binder->problem->args[subject->place.arg].type.base == BASE_STRING;
    if (is_text && choices->kind == SYNTAX_SET)
        return add_text_set(binder, subject->place, choices->parts);
    if (is_text)
        return choices->parts.count > 0
                   ? add_alphabet(binder, subject->place, choices->parts)
                   : FAIL(
                         binder->error, ERROR_INPUT,
                         "text is `in` letters, a set or an array, such as a-z or {\"up\", \"down\"}");
    subject = term_as_number(binder, subject);
    if (choices->kind == SYNTAX_SET)
        return add_number_set(binder, subject, choices->parts);
    const Expr *low = NULL, *high = NULL;
    return choices->kind == SYNTAX_SPAN
               ? bind_span(binder, choices, &low, &high) && add_bounds(binder, low, subject, high)
               : FAIL(binder->error, ERROR_INPUT,
                      "a number is `in` a range, a set or an array, such as 1..n or {0, 1}");
}

static bool bind_formula(Binder *binder, const SyntaxTree *formula) {
    if (formula->kind == SYNTAX_FAULT)
        return FAIL(binder->error, ERROR_INPUT, "%s", formula->word);
    if (!syntax_is_formula(formula))
        return FAIL(binder->error, ERROR_INPUT, "the rule ends too soon");
    if (formula->kind == SYNTAX_COMPARISON)
        return is_answer_length(binder, formula)
                   ? add_answer_length(binder, formula->right->parts.items[0])
                   : bind_chain(binder, formula) && run_bind_indices(binder, formula);
    TermList subjects;
    if (!bind_terms(binder, formula->left, &subjects))
        return false;
    if (formula->left->kind == SYNTAX_TUPLE)
        return add_trait(binder, &subjects, formula);
    for (size_t i = 0; i < subjects.count; i++)
        if (formula->kind == SYNTAX_IS
                ? !add_trait(binder, &(TermList){{subjects.at[i]}, 1}, formula)
                : !add_choices(binder, subjects.at[i], formula->right))
            return false;
    return true;
}

bool formula_bind(Arena *arena, const Problem *problem, const SyntaxTree *formula, RuleList *rules,
                  Error *error) {
    Binder binder = {.arena = arena, .problem = problem, .error = error};
    if (!bind_formula(&binder, formula))
        return false;
    if (binder.grouped != NULL && !binder.has_doubles)
        return FAIL(
            error, ERROR_INPUT,
            "the point in %s may set thousands apart or start a fraction; write the number without it",
            binder.grouped);
    *rules = binder.rules;
    const RuleKind last = rules->items[rules->count - 1].kind;
    for (size_t i = 0; i < rules->count; i++) {
        rules->items[i].text = formula->text;
        rules->items[i].is_format = syntax_is_format(formula);
        rules->items[i].is_implied = last == RULE_GRAPH || last == RULE_DISTINCT;
    }
    return true;
}
