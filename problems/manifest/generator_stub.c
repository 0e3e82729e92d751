#include "problems/manifest/generator_stub.h"

#include "base/regex.h"
#include "problems/formats/declare.h"
#include "problems/rules/cursor.h"
#include "problems/rules/domain.h"
#include "problems/rules/variables.h"
#include "problems/value_json.h"

#include <string.h>

enum { MOST_CHOICES = 100, MOST_SAMPLES = 12 };

typedef struct {
    Arena *arena;
    const Problem *problem;
    const Rules *rules;
} StubWriting;

// In the generator's parameters; NULL where it needs anything else.
static const char *expr_text(const StubWriting *stub, const Expr *expr) {
    static const char *const FORMS[EXPR_ABS + 1] = {
        [EXPR_ADD] = "+", [EXPR_SUBTRACT] = "-", [EXPR_MULTIPLY] = "*", [EXPR_DIVIDE] = "//"};
    if (expr->kind == EXPR_NUMBER)
        return arena_printf(stub->arena, "%.0Lf", expr->number);
    if (expr->kind == EXPR_VARIABLE) {
        const int size = model_size_of(stub->rules, expr->variable);
        return size >= 0 ? stub->problem->sizes[size].name : NULL;
    }
    const char *left = FORMS[expr->kind] != NULL ? expr_text(stub, expr->left) : NULL;
    const char *right = left != NULL ? expr_text(stub, expr->right) : NULL;
    return right != NULL ? arena_printf(stub->arena, "(%s %s %s)", left, FORMS[expr->kind], right)
                         : NULL;
}

// A size that bounds the variable on that side, else the number that does.
static const char *bound_text(const StubWriting *stub, size_t variable, bool is_upper) {
    const Rules *rules = stub->rules;
    const Range range = rules->box[LIMITS_JUDGE].of[variable];
    const char *text =
        arena_printf(stub->arena, "%lld", (long long)(is_upper ? range.high : range.low));
    for (const Relation *relation = rules->relations;
         relation < rules->relations + rules->relation_count; relation++) {
        const Order order = relation->comparison.order;
        const Expr *other = relation_other_side(relation, variable);
        const char *own =
            other != NULL && other->kind != EXPR_NUMBER ? expr_text(stub, other) : NULL;
        if (own != NULL && order == EQUAL)
            return own;
        if (own != NULL && order != UNEQUAL && (other == relation->comparison.right) == is_upper)
            text = arena_printf(stub->arena, "%s(%s, %s%s)", is_upper ? "min" : "max", text, own,
                                order != LESS ? ""
                                : is_upper    ? " - 1"
                                              : " + 1");
    }
    return text;
}

static const char *text_of(const StubWriting *stub, const char *text) {
    Buffer json = {0};
    string_print_json(text, &json);
    return buffer_finish(&json, stub->arena);
}

static const char *choice_text(const StubWriting *stub, Lines choices) {
    Buffer text = {0};
    for (size_t i = 0; i < choices.count; i++)
        buffer_printf(&text, "%s%s", i > 0 ? ", " : "", choices.items[i]);
    return arena_printf(stub->arena, "random.choice([%s])", buffer_finish(&text, stub->arena));
}

static const char *number_text(const StubWriting *stub, size_t variable) {
    const Variable *subject = &stub->rules->variables[variable];
    const int size = model_size_of(stub->rules, variable);
    if (size >= 0)
        return stub->problem->sizes[size].name;
    Lines choices = {0};
    for (size_t i = 0; subject->scale == 1 && i < subject->choices.count && i < MOST_CHOICES; i++)
        lines_add(stub->arena, &choices,
                  arena_printf(stub->arena, "%lld", (long long)subject->choices.items[i]));
    if (choices.count > 0)
        return choice_text(stub, choices);
    const char *low = bound_text(stub, variable, false), *high = bound_text(stub, variable, true);
    const char *text = strcmp(low, high) == 0
                           ? low
                           : arena_printf(stub->arena, "random.randint(%s, %s)", low, high);
    return subject->scale > 1
               ? arena_printf(stub->arena, "%s / %lld", text, (long long)subject->scale)
               : text;
}

static const char *length_text(const StubWriting *stub, Place place) {
    const size_t length = model_find(stub->rules, place_length(place));
    return length != NONE ? number_text(stub, length) : "1";
}

// Where the rules would make mere letters of a string that has a format, the examples' serve.
static const char *string_text(const StubWriting *stub, Place place, size_t variable) {
    const Rules *rules = stub->rules;
    Lines choices = {0};
    const Lines words = rules->variables[variable].words;
    bool has_format = false;
    for (size_t i = 0; stub->problem->formats != NULL && i < stub->problem->formats->count; i++)
        has_format |= place_covers(stub->problem->formats->items[i].place, place);
    for (size_t i = 0; has_format && i < stub->problem->example_count; i++)
        for (Cursor string = {.input = &stub->problem->examples[i].input, .place = place};
             choices.count < MOST_SAMPLES && cursor_next(&string);)
            lines_add_once(stub->arena, &choices, text_of(stub, string.text));
    for (size_t i = 0; !has_format && i < words.count; i++)
        lines_add(stub->arena, &choices, text_of(stub, words.items[i]));
    if (choices.count > 0)
        return choice_text(stub, choices);
    const Domain letters =
        domain_of(rules, &rules->box[LIMITS_JUDGE], model_find(rules, place_inside(place, EACH)));
    Buffer alphabet = {0};
    for (int64_t code = letters.first; code <= letters.last && code - letters.first < MOST_CHOICES;
         code++)
        letter_append(&alphabet, domain_value(&letters, code));
    return arena_printf(stub->arena, "\"\".join(random.choices(%s, k=%s))",
                        text_of(stub, buffer_finish(&alphabet, stub->arena)),
                        length_text(stub, place));
}

static const char *value_text(const StubWriting *stub, Place place) {
    const Rules *rules = stub->rules;
    const Shape *shape = place_shape(stub->problem, place);
    const size_t variable = model_find(rules, place);
    const BaseType base = stub->problem->args[place.arg].type.base;
    if (shape->kind == SHAPE_STRING)
        return string_text(stub, place, variable);
    if (!shape_is_array(shape))
        return arena_printf(stub->arena, base == BASE_BOOL ? "bool(%s)" : "%s",
                            number_text(stub, variable));
    const Place item = place_inside(place, EACH);
    const size_t items = model_find(rules, item);
    if (items == NONE) {
        size_t columns[MAX_VARIABLES];
        const char *row = "";
        for (size_t i = 0, count = variables_columns(rules, place.arg, columns); i < count; i++)
            row = arena_printf(stub->arena, "%s%s%s", row, i > 0 ? ", " : "",
                               value_text(stub, rules->variables[columns[i]].place));
        return arena_printf(stub->arena, "[%s]", row);
    }
    const Variable *own = &rules->variables[items];
    const char *list =
        own->across.is_distinct && variable_is_items(own) && own->scale == 1 && place.depth == 0
            ? arena_printf(stub->arena, "random.sample(range(%s, %s + 1), %s)",
                           bound_text(stub, items, false), bound_text(stub, items, true),
                           length_text(stub, place))
            : arena_printf(stub->arena, "[%s for _ in range(%s)]", value_text(stub, item),
                           length_text(stub, place));
    return own->across.direction == 0
               ? list
               : arena_printf(stub->arena, "sorted(%s%s)", list,
                              own->across.direction < 0 ? ", reverse=True" : "");
}

const char *generator_stub_text(Arena *arena, const Problem *problem) {
    if (problem->unread.count == problem->unread_limits || problem->example_count == 0 ||
        !formats_suit(problem))
        return NULL;
    const StubWriting stub = {arena, problem, problem_opened(problem)->rules};
    Buffer text = {0};
    buffer_add(&text,
               "# Cases of the examples' shape. Make them meet the rules, and these lines too:\n");
    for (size_t i = 0; i < problem->unread.count - problem->unread_limits; i++)
        buffer_printf(&text, "#   %s\n",
                      regex_replace(arena, "\\p{Cc}", " ", problem->unread.items[i]));
    buffer_add(&text, "import random\n\n\ndef generate(");
    for (size_t i = 0; i < problem->size_count; i++)
        buffer_printf(&text, "%s%s", i > 0 ? ", " : "", problem->sizes[i].name);
    buffer_add(&text, "):\n    return {\n");
    for (size_t arg = 0; arg < problem->arg_count; arg++)
        buffer_printf(&text, "        %s: %s,\n", text_of(&stub, problem->args[arg].name),
                      value_text(&stub, (Place){.arg = arg}));
    buffer_add(&text, "    }\n");
    return buffer_finish(&text, arena);
}
