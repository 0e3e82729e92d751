#include "problems/rules/terms.h"

#include "base/suggest.h"
#include "base/utf8.h"
#include "problems/layout/layout.h"
#include "problems/rules/on_text.h"

#include <math.h>
#include <string.h>

enum { MAX_INDEX = 1000000 };

static const Real LARGEST_NUMBER = 0x1p63L;

#define NO_TERM(binder, ...) (error_set((binder)->error, ERROR_INPUT, __VA_ARGS__), NULL)

int binder_arg(const Binder *binder, const char *name) {
    for (size_t i = 0; i < binder->problem->arg_count; i++)
        if (strcmp(binder->problem->args[i].name, name) == 0)
            return (int)i;
    return -1;
}

static const char *text_of(const Binder *binder, Place place) {
    return place_text(binder->arena, binder->problem, place);
}

static const Expr *checked(Binder *binder, const Expr *expr) {
    if (expr->kind == EXPR_NUMBER && !(fabsl(expr->number) <= LARGEST_NUMBER))
        return NO_TERM(binder, "a number overflows: it must fit in 64 bits, up to about 9.2e18");
    return expr;
}

const Expr *term_as_number(Binder *binder, const Expr *expr) {
    if (expr == NULL || expr->kind != EXPR_PLACE ||
        !place_is_sequence(binder->problem, expr->place))
        return expr;
    const char *name = text_of(binder, expr->place);
    if (binder->problem->args[expr->place.arg].type.base == BASE_STRING)
        return NO_TERM(binder, "%s is text, not a number; its length is len(%s)", name, name);
    Expr items = *expr;
    items.place = place_innermost(binder->problem, expr->place);
    return expr_new(binder->arena, items);
}

static const Expr *join(Binder *binder, ExprKind kind, const Expr *left, const Expr *right) {
    left = right != NULL ? term_as_number(binder, left) : NULL;
    right = left != NULL ? term_as_number(binder, right) : NULL;
    if (right == NULL)
        return NULL;
    if (right->kind == EXPR_NUMBER && kind == EXPR_DIVIDE && right->number == 0)
        return NO_TERM(binder, "the rule divides by zero");
    if (right->kind == EXPR_NUMBER && kind == EXPR_POWER && right->number != floorl(right->number))
        return NO_TERM(binder, "an exponent must be a whole number");
    return checked(binder, expr_join(binder->arena, kind, left, right));
}

// Rules speak of the items of a program's column: len(row) and row[0] are of each string.
static bool is_column_of_strings(const Binder *binder, const Expr *expr) {
    const Layout *layout = binder->problem->layout;
    return layout != NULL && expr->kind == EXPR_PLACE && expr->place.depth == 0 &&
           place_is_string(binder->problem, place_inside(expr->place, EACH)) &&
           layout_find_name(layout, binder->problem->args[expr->place.arg].name).kind ==
               LAYOUT_VALUE;
}

// So do they of a format's fields: len(x) and x[0] are of the x in each string.
static Place place_in_each_string(const Binder *binder, Place place) {
    const FormatPlaces *formats = binder->problem->format_places;
    Place own = place;
    while (formats != NULL && place.depth == 0 && own.depth < formats->field_depth[place.arg])
        own = place_inside(own, EACH);
    return place_is_sequence(binder->problem, own) ? own : place;
}

static const Expr *length_of(Binder *binder, const Expr *expr, bool is_count) {
    if (expr->kind != EXPR_PLACE || !place_is_sequence(binder->problem, expr->place))
        return NO_TERM(binder, "only an array, a row or a string has a length");
    Expr length = *expr;
    if (!is_count && is_column_of_strings(binder, expr))
        length.place = place_inside(length.place, EACH);
    length.place = is_count ? length.place : place_in_each_string(binder, length.place);
    // Judges write a table's width as the length of its first row.
    if (length.place.depth == 1 && length.place.index[0] == 0)
        length.place.index[0] = EACH;
    length.place.is_length = true;
    return expr_new(binder->arena, length);
}

static const Expr *item_of(Binder *binder, const Expr *whole, int index, char counter) {
    if (whole->kind != EXPR_PLACE)
        return NO_TERM(binder, "only an array, a row or a string has items");
    if (!place_is_sequence(binder->problem, whole->place))
        return NO_TERM(binder, "%s has no items", text_of(binder, whole->place));
    Expr item = *whole;
    if (item.place.depth == 0)
        item.counter = counter;
    item.place = place_inside(item.place, index);
    return expr_new(binder->arena, item);
}

static const Expr *bind_name(Binder *binder, const char *name) {
    const Layout *layout = binder->problem->layout;
    const LayoutName field = layout != NULL ? layout_find_name(layout, name) : (LayoutName){0};
    if (field.kind == LAYOUT_LENGTH)
        return expr_place(binder->arena,
                          place_length(place_inside((Place){.arg = field.arg}, EACH)));
    int arg = binder_arg(binder, name);
    const size_t length = strlen(name);
    const bool has_subscript = arg < 0 && length > 2 && name[length - 2] == '_' &&
                               (name[length - 1] == 'i' || name[length - 1] == 'j');
    if (has_subscript)
        arg = binder_arg(binder, arena_substring(binder->arena, name, length - 2));
    if (arg < 0)
        return expr_new(binder->arena, (Expr){.kind = EXPR_NAME, .name = name});
    const Expr *whole = expr_place(binder->arena, (Place){.arg = (size_t)arg});
    return has_subscript ? item_of(binder, whole, EACH, name[length - 1]) : whole;
}

static const Expr *bind_place(Binder *binder, const SyntaxTree *syntax, bool is_measured);

// What has a length or items must be an argument, or a part of one.
static const Expr *bind_container(Binder *binder, const SyntaxTree *syntax, bool is_measured) {
    const Expr *container = bind_place(binder, syntax, is_measured);
    if (container == NULL || container->kind != EXPR_NAME)
        return container;
    Suggestion suggestion = {.typed = container->name};
    for (size_t i = 0; i < binder->problem->arg_count; i++)
        suggestion_offer(&suggestion, binder->problem->args[i].name);
    error_set(binder->error, ERROR_INPUT, "there is no argument '%s'", container->name);
    suggestion_append(suggestion.best, binder->error);
    return NULL;
}

// `is_measured`: a length or a further index is taken of it.
static const Expr *bind_place(Binder *binder, const SyntaxTree *syntax, bool is_measured) {
    if (syntax->kind != SYNTAX_ITEM)
        return syntax->kind == SYNTAX_NAME ? bind_name(binder, syntax->word)
                                           : term_bind(binder, syntax);
    const Expr *whole = bind_container(binder, syntax->left, true);
    const SyntaxTree *index = syntax->right;
    if (whole == NULL || index == NULL)
        return whole != NULL ? item_of(binder, whole, EACH, 0) : NULL;
    const char *letter = index->kind == SYNTAX_NAME && strlen(index->word) == 1 ? index->word : "";
    if (!is_measured && *letter != 'i' && is_column_of_strings(binder, whole))
        whole = item_of(binder, whole, EACH, 'i');
    if (*letter != 'i' && whole->kind == EXPR_PLACE && binder->problem->format_places != NULL &&
        whole->place.depth == 0)
        whole = expr_place(binder->arena, place_in_each_string(binder, whole->place));
    if (*letter != '\0' && (binder_arg(binder, letter) < 0 || strchr("ijk", *letter) != NULL))
        return item_of(binder, whole, EACH, *letter);
    const Expr *number = term_bind(binder, index);
    if (number == NULL)
        return NULL;
    if (number->kind != EXPR_NUMBER || fabsl(number->number) > MAX_INDEX ||
        number->number != floorl(number->number))
        return NO_TERM(binder,
                       "an index must be a letter, such as i, or a small number; -1 is the last");
    return item_of(binder, whole, (int)number->number, 0);
}

static const Expr *magnitude_of(Binder *binder, const Expr *expr) {
    expr = term_as_number(binder, expr);
    return expr != NULL ? expr_join(binder->arena, EXPR_ABS, expr, NULL) : NULL;
}

static const Expr *sum_of(Binder *binder, const Expr *expr) {
    expr = term_as_number(binder, expr);
    if (expr == NULL)
        return NULL;
    if (expr->kind != EXPR_PLACE || place_each_count(expr->place) != 1 ||
        expr->place.index[0] != EACH || place_is_letter(binder->problem, expr->place))
        return NO_TERM(binder, "a sum is of an array, a column, or lengths such as len(a[i])");
    return expr_new(binder->arena, (Expr){.kind = EXPR_SUM, .place = expr->place});
}

static const Expr *bind_letter(Binder *binder, const char *text) {
    const char *end = text + strlen(text);
    uint32_t code = text < end ? utf8_next(&text, end) : 0;
    if (code == 0 || text < end)
        return NO_TERM(binder, "only single letters compare; for words, write a in {\"yes\"}");
    return expr_new(binder->arena, (Expr){.kind = EXPR_NUMBER, .number = code, .is_letter = true});
}

static const Expr *bind_number(Binder *binder, const SyntaxTree *number) {
    const char *word = number->word;
    if (strlen(word) == 2 && binder_arg(binder, word + 1) >= 0)
        return NO_TERM(
            binder, "%s after a number may be the argument or a unit; write a * or all the digits",
            word + 1);
    binder->grouped = syntax_may_be_grouped(number) ? word : binder->grouped;
    return checked(binder, expr_number(binder->arena, number->number));
}

static bool is_double(const Binder *binder, const Expr *expr) {
    return expr != NULL && expr->kind == EXPR_PLACE &&
           binder->problem->args[expr->place.arg].type.base == BASE_DOUBLE;
}

static const Expr *bind_bars(Binder *binder, const SyntaxTree *syntax) {
    const Expr *inner = bind_place(binder, syntax, true);
    binder->has_doubles |= is_double(binder, inner);
    bool has_length = inner != NULL && inner->kind == EXPR_PLACE &&
                      place_is_sequence(binder->problem, inner->place);
    // A program's column of numbers is spoken of by its items.
    if (has_length && binder->problem->layout != NULL)
        has_length = binder->problem->args[inner->place.arg].type.base == BASE_STRING;
    return has_length ? length_of(binder, inner, false) : magnitude_of(binder, inner);
}

const Expr *term_bind(Binder *binder, const SyntaxTree *syntax) {
    const Expr *first = NULL;
    switch (syntax->kind) {
    case SYNTAX_NUMBER:
        return bind_number(binder, syntax);
    case SYNTAX_QUOTED:
        return bind_letter(binder, syntax->word);
    case SYNTAX_NAME:
    case SYNTAX_ITEM:
        first = bind_place(binder, syntax, false);
        binder->has_doubles |= is_double(binder, first);
        return first;
    case SYNTAX_LENGTH:
    case SYNTAX_COUNT:
        first = bind_container(binder, syntax->left, true);
        return first != NULL ? length_of(binder, first, syntax->kind == SYNTAX_COUNT) : NULL;
    case SYNTAX_BARS:
        return bind_bars(binder, syntax->left);
    case SYNTAX_ABS:
        return magnitude_of(binder, term_bind(binder, syntax->left));
    case SYNTAX_SUM:
        return sum_of(binder, term_bind(binder, syntax->left));
    case SYNTAX_OPERATION:
        first = term_bind(binder, syntax->left);
        return first != NULL
                   ? join(binder, syntax->operation, first, term_bind(binder, syntax->right))
                   : NULL;
    default:
        return NO_TERM(binder, "a number or a name is needed here");
    }
}

bool term_is_text(Binder *binder, const Expr *expr) {
    if (expr->kind == EXPR_NAME)
        return FAIL(binder->error, ERROR_INPUT, "there is no argument '%s'", expr->name);
    return (expr->kind == EXPR_PLACE && !expr->place.is_length &&
            binder->problem->args[expr->place.arg].type.base == BASE_STRING &&
            !place_is_letter(binder->problem, expr->place)) ||
           FAIL(binder->error, ERROR_INPUT, "this can be said of a string, or of each string");
}

bool term_integer(Binder *binder, const SyntaxTree *syntax, int64_t *number) {
    const Expr *expr = term_bind(binder, syntax);
    if (expr == NULL)
        return false;
    if (expr->kind != EXPR_NUMBER || expr->number != floorl(expr->number) ||
        fabsl(expr->number) >= LARGEST_NUMBER)
        return FAIL(binder->error, ERROR_INPUT, "a whole number is needed here");
    *number = (int64_t)expr->number;
    return true;
}

// A rule may single out one item, a column, or a position in every string; not a row.
static bool check_place(Binder *binder, Place place) {
    bool is_one_item = place_each_count(place) == 0 && !place.is_length &&
                       !place_is_sequence(binder->problem, place) && place.depth <= MAX_RANK;
    bool is_general = place.depth == 0 || place.index[0] == EACH;
    if (shape_is_table(arg_shape(binder->problem, place.arg)) && place.depth >= 2)
        is_general &= place.index[1] >= 0 && (place.depth == 2 || place.index[2] == EACH);
    if (is_one_item || is_general)
        return true;
    return FAIL(binder->error, ERROR_INPUT, "a rule cannot single out %s",
                place_text(binder->arena, binder->problem, place));
}

// The items of one comparison go in step: a[i] < b[i].
static bool check_leaves(Binder *binder, const Comparison *comparison) {
    Leaves leaves = comparison_leaves(comparison);
    if (leaves.count > MAX_LEAVES)
        return FAIL(binder->error, ERROR_INPUT, "a comparison may name at most %d values",
                    MAX_LEAVES);
    const Expr *first = NULL;
    for (size_t i = 0; i < leaves.count; i++) {
        const Expr *leaf = leaves.at[i];
        if (leaf->kind != EXPR_NAME && !check_place(binder, leaf->place))
            return false;
        if (leaf->kind != EXPR_PLACE || place_each_count(leaf->place) == 0)
            continue;
        first = first != NULL ? first : leaf;
        if (place_each_count(leaf->place) != place_each_count(first->place) ||
            (leaf->counter != first->counter && leaf->counter != 0 && first->counter != 0 &&
             !leaf->place.is_length))
            return FAIL(binder->error, ERROR_INPUT,
                        "items compare only at the same index; see `a is distinct` and `a is "
                        "sorted`");
    }
    return true;
}

bool binder_add(Binder *binder, Rule rule) {
    for (size_t i = 0; i < rule.place_count; i++)
        if (!check_place(binder, rule.places[i]))
            return false;
    *ARENA_PUSH(binder->arena, binder->rules.items, binder->rules.count) = rule;
    return check_leaves(binder, &rule.comparison);
}

static bool is_letter(const Binder *binder, const Expr *expr) {
    return expr->is_letter ||
           (expr->kind == EXPR_PLACE && place_is_letter(binder->problem, expr->place));
}

// Beside a letter, a string means its letters, and 0 means "0".
static const Expr *facing(Binder *binder, const Expr *expr, const Expr *other) {
    if (!is_letter(binder, other) || is_letter(binder, expr))
        return term_as_number(binder, expr);
    Expr letter = *expr;
    if (expr->kind == EXPR_PLACE)
        letter.place = place_innermost(binder->problem, expr->place);
    if (expr->kind == EXPR_NUMBER && expr->number >= 0 && expr->number <= 9 &&
        expr->number == floorl(expr->number))
        letter = (Expr){.kind = EXPR_NUMBER, .number = '0' + expr->number, .is_letter = true};
    if (is_letter(binder, &letter))
        return expr_new(binder->arena, letter);
    error_set(binder->error, ERROR_INPUT, "a letter is compared with a number");
    return NULL;
}

static bool is_array_item(const Expr *leaf) {
    return leaf->kind == EXPR_PLACE && leaf->place.depth > 0 && leaf->place.index[0] == EACH;
}

// a[i] < b[i] can only be said of arrays of one length.
static bool tie_lengths(Binder *binder, const Comparison *comparison) {
    Arena *arena = binder->arena;
    Leaves leaves = comparison_leaves(comparison);
    const Expr *first = NULL;
    for (size_t i = 0; i < leaves.count; i++) {
        const Expr *leaf = leaves.at[i];
        if (!is_array_item(leaf) || leaf->place.is_length)
            continue;
        const Expr *length = expr_place(arena, place_length(place_cut(leaf->place, 0)));
        if (first != NULL && first->place.arg != leaf->place.arg &&
            !binder_add(binder, (Rule){.comparison = {first, EQUAL, length}}))
            return false;
        first = first != NULL ? first : length;
    }
    return true;
}

bool terms_compare(Binder *binder, const Expr *left, Order order, const Expr *right) {
    if (left->kind == EXPR_ABS && (order == LESS || order == AT_MOST)) {
        right = term_as_number(binder, right);
        const Expr *zero = expr_number(binder->arena, 0);
        return right != NULL && terms_compare(binder, left->left, order, right) &&
               terms_compare(binder, expr_join(binder->arena, EXPR_SUBTRACT, zero, right), order,
                             left->left);
    }
    Comparison comparison = {facing(binder, left, right), order, NULL};
    comparison.right = comparison.left != NULL ? facing(binder, right, left) : NULL;
    if (comparison.right == NULL)
        return false;
    if (comparison_leaves(&comparison).count == 0)
        return FAIL(binder->error, ERROR_INPUT, "the rule compares two plain numbers");
    return binder_add(binder, (Rule){.comparison = comparison}) && tie_lengths(binder, &comparison);
}
