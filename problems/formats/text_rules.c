#include "problems/formats/text_rules.h"

#include "base/utf8.h"
#include "problems/part.h"
#include "problems/rules/bind.h"
#include "problems/rules/build.h"
#include "problems/rules/choices.h"
#include "problems/rules/domain.h"
#include "problems/rules/on_text.h"
#include "problems/rules/parser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FIELD_RULE(arena, lines, ...)                                                              \
    rule_lines_add(arena, lines,                                                                   \
                   (RuleLine){SYNTAX(arena, __VA_ARGS__), .gives_way = true, .is_inner = true})

static bool is_stop(const StringFormat *format, int64_t letter) {
    Buffer text = {0};
    letter_append(&text, letter);
    const bool is_found = strstr(format->stops, text.bytes) != NULL;
    buffer_free(&text);
    return is_found;
}

static bool take_length(const StringFormat *format, Rule *rule, TextLimits *limits) {
    const Comparison *sides = &rule->comparison;
    const bool is_upper = sides->right->kind == EXPR_NUMBER;
    const Expr *length = is_upper ? sides->left : sides->right;
    const Expr *bound = is_upper ? sides->right : sides->left;
    if (bound->kind != EXPR_NUMBER || length->kind != EXPR_PLACE || !length->place.is_length ||
        sides->order == UNEQUAL)
        return false;
    if (is_upper || sides->order == EQUAL)
        limits->longest = fminl(limits->longest, bound->number - (sides->order == LESS));
    if (!is_upper || sides->order == EQUAL)
        limits->shortest = fmaxl(limits->shortest, bound->number + (sides->order == LESS));
    rule->is_lifted |= is_upper && format->arg_count > 0; // as the fields' sizes are
    return true;
}

static bool take_alphabet(Arena *arena, const StringFormat *format, const Rule *rule,
                          TextLimits *limits, RuleLines *lines) {
    const Place letters = rule->comparison.left->place;
    if (letters.is_length || letters.index[letters.depth - 1] != EACH ||
        limits->alphabet.items != NULL)
        return false;
    limits->alphabet = rule->choices;
    Buffer text = {0};
    for (size_t i = 0; i < rule->choices.count; i++)
        if (!is_stop(format, rule->choices.items[i]))
            letter_append(&text, rule->choices.items[i]);
    const SyntaxTree *allowed = syntax_quoted(arena, buffer_finish(&text, arena));
    for (size_t i = 0; i < format->arg_count; i++) {
        const FormField *field = format_field(format, format->first_arg + i);
        if (field->is_word)
            FIELD_RULE(arena, lines, "@ in @", syntax_name(arena, field->name), allowed);
    }
    return true;
}

// Strings of one form differ where their fields do, and are in order where their one padded field
// is.
static bool take_trait(Arena *arena, const StringFormat *format, const Rule *rule,
                       RuleLines *lines) {
    const Form *form = format->forms;
    if (format->count > 1 || form->listed > 0 || form->count == 0 || form->count > MAX_COLUMNS ||
        rule->place_count > 1 || rule->is_within || !place_equal(rule->places[0], format->place) ||
        place_each_count(format->place) != 1)
        return false;
    const char *names = form->fields[0].name;
    for (size_t i = 1; i < form->count; i++)
        names = arena_printf(arena, "%s, %s", names, form->fields[i].name);
    const char *trait = rule->kind == RULE_DISTINCT ? "distinct"
                        : rule->direction > 0       ? "sorted"
                                                    : "sorted descending";
    FIELD_RULE(arena, lines, arena_printf(arena, "(%s) is %s", names, trait), NULL);
    return rule->kind == RULE_DISTINCT ||
           (form->count == 1 && form->fields[0].width + form->fields[0].clock > 0);
}

static bool take_rule(Arena *arena, const StringFormat *format, Rule *rule, TextLimits *limits,
                      RuleLines *lines) {
    return rule->kind == RULE_COMPARE ? take_length(format, rule, limits)
           : rule->kind == RULE_CHOICE
               ? take_alphabet(arena, format, rule, limits, lines)
               : (rule->kind == RULE_DISTINCT || rule->kind == RULE_SORTED) &&
                     take_trait(arena, format, rule, lines);
}

bool text_rules_take(Arena *arena, Problem *problem, RuleLines *lines, TextLimits *limits,
                     RuleLine *faulty) {
    Formats *formats = (Formats *)problem->formats; // it is still being loaded
    const RuleLines given = *lines;
    RuleList on_text = {0};
    for (size_t i = 0; i < formats->count; i++)
        limits[i] = (TextLimits){.longest = INFINITY};
    for (const RuleLine *line = given.items; line < given.items + given.count; line++) {
        RuleList rules = {0};
        if (!formula_bind(arena, problem->opened, line->formula, &rules, &(Error){0}))
            continue;
        for (Rule *rule = rules.items; rule < rules.items + rules.count; rule++) {
            bool is_on_text = false;
            for (size_t i = 0; i < formats->count; i++) {
                if (!rule_is_on_text(rule, formats->items[i].place))
                    continue;
                is_on_text = true;
                *faulty = *(limits[i].line = line);
                if (!take_rule(arena, &formats->items[i], rule, &limits[i], lines))
                    return false;
            }
            if (is_on_text)
                *ARENA_PUSH(arena, on_text.items, on_text.count) = *rule;
        }
    }
    formats->on_text = model_build(arena, problem->opened, on_text);
    return formats->on_text != NULL;
}

// The strings that a word is drawn from, or the word itself.
static const Variable *word_variable(const Problem *opened, size_t arg) {
    const Rules *rules = opened->rules;
    const size_t own = model_find(rules, place_items(opened, (Place){.arg = arg}));
    const Variable *word = own != NONE ? &rules->variables[own] : NULL;
    return word != NULL && word->source != NONE ? &rules->variables[word->source] : word;
}

static Real letters_in(const char *text) {
    Real count = 0;
    for (; *text != '\0'; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

static Real digits_of(const FormField *field, int64_t number) {
    Buffer text = {0};
    form_print_number(field, number, &text);
    const Real count = (Real)text.length;
    buffer_free(&text);
    return count;
}

// Of all that the place covers, within the judge's limits.
static Range range_at(const Problem *opened, Place place) {
    const Rules *rules = opened->rules;
    Range all = {INT64_MAX, -INT64_MAX};
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Range range = rules->box[LIMITS_JUDGE].of[i];
        if (rules->variables[i].kind != VARIABLE_NAME &&
            place_covers(place, rules->variables[i].place))
            all = (Range){range.low < all.low ? range.low : all.low,
                          range.high > all.high ? range.high : all.high};
    }
    return all;
}

static Interval field_length(const Problem *opened, const FormField *field) {
    const Place items = place_items(opened, (Place){.arg = field->arg});
    const Variable *word = field->is_word ? word_variable(opened, field->arg) : NULL;
    if (!field->is_word) {
        const Range range = range_at(opened, items);
        const int64_t least = range.low > 0 ? range.low : range.high < 0 ? range.high : 0;
        return (Interval){digits_of(field, least),
                          fmaxl(digits_of(field, range.low), digits_of(field, range.high))};
    }
    const Range range = range_at(opened, place_length(word != NULL ? word->place : items));
    Interval length = {(Real)range.low, (Real)range.high};
    for (size_t i = 0; word != NULL && i < word->words.count; i++) {
        const Real own = letters_in(word->words.items[i]);
        length =
            (Interval){i > 0 ? fminl(length.low, own) : own, i > 0 ? fmaxl(length.high, own) : own};
    }
    return length;
}

// A string has `once` letters, and `each` more for each item of its list.
typedef struct {
    Interval once;
    Interval each;
    Interval items;
} FormLength;

static Place list_length(const Problem *opened, const Form *form) {
    const Place items = place_items(opened, (Place){.arg = form->fields[0].arg});
    return place_length(place_cut(items, items.depth - 1));
}

static FormLength form_length(const Problem *opened, const Form *form) {
    const Real between = letters_in(form->separator), fixed = letters_in(form->end) - between;
    FormLength length = {{fixed, fixed}, {between, between}, {0, 0}};
    for (size_t i = 0; i < form->count; i++) {
        const Interval own = field_length(opened, &form->fields[i]);
        const Real before = letters_in(form->fields[i].before);
        Interval *sum = i < form->listed ? &length.each : &length.once;
        *sum = (Interval){sum->low + own.low, sum->high + own.high};
        sum = i > 0 ? sum : &length.once;
        *sum = (Interval){sum->low + before, sum->high + before};
    }
    if (form->listed > 0) {
        const Range items = range_at(opened, list_length(opened, form));
        length.items = (Interval){(Real)items.low, (Real)items.high};
    }
    return length;
}

static void bound(Arena *arena, const Problem *opened, Place length, Real low, Real high,
                  RuleLines *lines) {
    const SyntaxTree *subject = syntax_place(arena, opened, length);
    if (low > 1 && low <= MAX_LENGTH)
        FIELD_RULE(arena, lines, "@ <= @", syntax_integer(arena, (int64_t)ceill(low)), subject);
    if (high >= 0 && high <= MAX_LENGTH)
        FIELD_RULE(arena, lines, "@ <= @", subject, syntax_integer(arena, (int64_t)high));
}

// A list gives way in its length; other forms in their words, each by an equal share.
void text_rules_fit(Arena *arena, const Problem *opened, const StringFormat *format,
                    const TextLimits *limits, RuleLines *lines) {
    for (const Form *form = format->forms; form < format->forms + format->count; form++) {
        const FormLength length = form_length(opened, form);
        const Real lacking = limits->shortest - length.once.low;
        const Real room = limits->longest - length.once.high;
        if (form->listed > 0) {
            bound(arena, opened, list_length(opened, form), lacking / length.each.low,
                  room / length.each.high, lines);
            continue;
        }
        Real words = 0;
        for (size_t i = 0; i < form->count; i++)
            words += form->fields[i].is_word;
        for (const FormField *field = form->fields; field < form->fields + form->count; field++) {
            const Interval own = field_length(opened, field);
            if (field->is_word)
                bound(arena, opened, place_length(place_items(opened, (Place){.arg = field->arg})),
                      lacking > 0 ? own.low + lacking / words : 0,
                      room < 0 ? own.high + room / words : INFINITY, lines);
        }
    }
}

static bool allows(const TextLimits *limits, int64_t letter) {
    return limits->alphabet.items == NULL ||
           bsearch(&letter, limits->alphabet.items, limits->alphabet.count, sizeof letter,
                   choices_compare) != NULL;
}

// `format` is NULL for text that is no word, and so may hold stops.
static bool allows_text(const TextLimits *limits, const StringFormat *format, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        const int64_t letter = utf8_next(&text, end);
        if (!allows(limits, letter) || (format != NULL && is_stop(format, letter)))
            return false;
    }
    return true;
}

static bool allows_field(const Problem *opened, const StringFormat *format, const FormField *field,
                         const TextLimits *limits) {
    const Rules *rules = opened->rules;
    if (!field->is_word)
        return allows_text(limits, NULL, field->clock > 0 ? ":0123456789" : "0123456789") &&
               (range_at(opened, place_items(opened, (Place){.arg = field->arg})).low >= 0 ||
                allows(limits, '-'));
    const Variable *word = word_variable(opened, field->arg);
    bool is_allowed = word != NULL && field_length(opened, field).low > 0;
    for (size_t i = 0; is_allowed && i < word->words.count; i++)
        is_allowed = allows_text(limits, format, word->words.items[i]);
    if (!is_allowed || word->words.items != NULL)
        return is_allowed;
    const Domain letters = domain_of(rules, &rules->box[LIMITS_JUDGE],
                                     model_find(rules, place_inside(word->place, EACH)));
    for (int64_t code = letters.first; is_allowed && code <= letters.last; code++)
        is_allowed = allows(limits, domain_value(&letters, code)) &&
                     !is_stop(format, domain_value(&letters, code));
    return is_allowed;
}

bool text_rules_hold(const Problem *opened, const StringFormat *format, const TextLimits *limits) {
    bool holds = true;
    for (const Form *form = format->forms; form < format->forms + format->count; form++) {
        const FormLength length = form_length(opened, form);
        holds &= length.once.low + length.items.low * length.each.low >= limits->shortest &&
                 length.once.high + length.items.high * length.each.high <= limits->longest &&
                 allows_text(limits, NULL, form->end) && allows_text(limits, NULL, form->separator);
        for (const FormField *field = form->fields; field < form->fields + form->count; field++)
            holds &= allows_text(limits, NULL, field->before) &&
                     allows_field(opened, format, field, limits);
    }
    return holds;
}
