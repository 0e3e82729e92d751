#include "problems/formats/field_guesses.h"

#include "base/regex.h"
#include "problems/formats/fields.h"
#include "problems/rules/cursor.h"
#include "problems/rules/rule_set.h"

#include <math.h>

enum { MINUTES_A_DAY = 24 * 60, MINUTES_IN_TWO_DIGITS = 100 * 60, MAX_WORDS = 12 };

typedef struct {
    Arena *arena;
    const Problem *opened;
    const Formats *formats;
    RuleLines *lines;
} FieldGuessing;

#define GUESS(guessing, ...)                                                                       \
    rule_lines_add(                                                                                \
        (guessing)->arena, (guessing)->lines,                                                      \
        (RuleLine){.formula = SYNTAX((guessing)->arena, __VA_ARGS__), .is_guess = true})

static const SyntaxTree *name_at(const FieldGuessing *guessing, size_t arg) {
    return syntax_name(guessing->arena, guessing->opened->args[arg].name);
}

// NULL for one of the problem's own arguments.
static const StringFormat *format_of(const FieldGuessing *guessing, size_t arg) {
    for (size_t i = 0; i < guessing->formats->count; i++)
        if (arg - guessing->formats->items[i].first_arg < guessing->formats->items[i].arg_count)
            return &guessing->formats->items[i];
    return NULL;
}

static bool seen_range(const FieldGuessing *guessing, size_t arg, Interval *seen) {
    *seen = (Interval){INFINITY, -INFINITY};
    for (size_t i = 0; i < guessing->opened->example_count; i++) {
        Interval own = *seen;
        cursor_extremes(&guessing->opened->examples[i].input,
                        place_items(guessing->opened, whole(arg)), &own);
        *seen = (Interval){fminl(seen->low, own.low), fmaxl(seen->high, own.high)};
    }
    return seen->low <= seen->high;
}

static void guess_range(const FieldGuessing *guessing, size_t arg, Real low, Real high) {
    GUESS(guessing, "@ <= @ <= @", syntax_integer(guessing->arena, (int64_t)low),
          name_at(guessing, arg), syntax_integer(guessing->arena, (int64_t)high));
}

static bool is_year(const FieldGuessing *guessing, const StringFormat *format, size_t arg) {
    Interval seen;
    return arg - format->first_arg < format->arg_count &&
           arg + 2 < format->first_arg + format->arg_count &&
           format_field(format, arg + 1)->width == 2 && format_field(format, arg + 2)->width == 2 &&
           !format_field(format, arg)->is_word && seen_range(guessing, arg, &seen) &&
           seen.low >= 1900 && seen.high < 2100;
}

// The items of a list get the usual range, since few values would hide a sort's cost.
static void guess_number(const FieldGuessing *guessing, const StringFormat *format, size_t arg) {
    const FormField *field = format_field(format, arg);
    Interval seen;
    const bool is_seen = seen_range(guessing, arg, &seen);
    Real top = 10;
    while (is_seen && top < fmaxl(seen.high, -seen.low))
        top *= 10;
    const Real minute = field->clock > 2 ? 60 : 1;
    // Past a day it is a duration. Its least is a guess apart, since an order may settle the rest.
    const bool is_duration = field->clock > 0 && is_seen && seen.high > MINUTES_A_DAY * minute;
    if (is_duration)
        GUESS(guessing, "1 <= @", name_at(guessing, arg));
    if (is_duration)
        GUESS(guessing, "@ <= @", name_at(guessing, arg),
              syntax_integer(guessing->arena, (int64_t)(MINUTES_IN_TWO_DIGITS * minute) - 1));
    else if (field->clock > 0)
        guess_range(guessing, arg, 0, MINUTES_A_DAY * minute - 1);
    else if (is_year(guessing, format, arg))
        guess_range(guessing, arg, seen.low, seen.high);
    else if (is_year(guessing, format, arg - 1))
        guess_range(guessing, arg, 1, 12);
    else if (is_year(guessing, format, arg - 2))
        guess_range(guessing, arg, 1, fmaxl(28, seen.high));
    else if (is_seen && field->width == 0 && format->forms->listed == 0)
        guess_range(guessing, arg, seen.low < 0 ? -top : fminl(seen.low, 1), top);
}

// Times in one row, or beside a lone time, mostly keep an order.
static void guess_order(const FieldGuessing *guessing, const StringFormat *format, size_t arg) {
    const int clock = format_field(format, arg)->clock;
    for (size_t other = 0; clock > 0 && guessing->opened->example_count > 0 && other < arg;
         other++) {
        const StringFormat *own = format_of(guessing, other);
        if (own == NULL || format_field(own, other)->clock != clock ||
            own->count + format->count > 2 ||
            (own->place.arg != format->place.arg && own->place.depth > 0 &&
             format->place.depth > 0))
            continue;
        const SyntaxTree *first = name_at(guessing, other), *second = name_at(guessing, arg);
        GUESS(guessing, "@ < @", first, second);
        GUESS(guessing, "@ <= @", first, second);
        GUESS(guessing, "@ <= @", second, first);
    }
}

static void guess_word(const FieldGuessing *guessing, const StringFormat *format, size_t arg) {
    const Problem *opened = guessing->opened;
    Arena *arena = guessing->arena;
    Lines words = {0};
    size_t count = 0;
    bool are_codes = true, has_long_word = false, has_number = false;
    for (size_t i = 0; i < opened->example_count; i++) {
        const Value *values = &opened->examples[i].input.args[arg];
        for (size_t k = 0; k < values->count && words.count <= MAX_WORDS; k++, count++) {
            lines_add_once(arena, &words, value_string(values, k));
            has_long_word |= regex_find("\\pL{3}", value_string(values, k), NULL);
            are_codes &= !regex_find("\\p{Ll}", value_string(values, k), NULL);
            has_number |= regex_find("^-?\\d+$", value_string(values, k), NULL);
        }
    }
    for (size_t source = 0; source < arg && count > 0; source++) {
        const StringFormat *own = format_of(guessing, source);
        if (opened->args[source].type.base == BASE_STRING && (own == NULL || own->count == 1) &&
            own != format)
            GUESS(guessing, "@ in @", name_at(guessing, arg), name_at(guessing, source));
    }
    if (count >= LEAST_ROWS_TO_TELL && format->count == 1 && format->forms->listed == 0 &&
        arg == format->first_arg)
        GUESS(guessing, "@ is distinct", name_at(guessing, arg));
    // Words in capitals that seldom come again are a sentence's, and no codes.
    const bool is_sentence = format->forms->listed > 0 && has_long_word && 2 * words.count > count;
    if (count == 0 || is_sentence || !(are_codes || has_number))
        return;
    SyntaxList trees = {0};
    const char *set = "@";
    syntax_list_add(arena, &trees, name_at(guessing, arg));
    for (size_t i = 0; i < words.count; i++) {
        syntax_list_add(arena, &trees, syntax_quoted(arena, words.items[i]));
        set = i > 0 ? arena_printf(arena, "%s, @", set) : set;
    }
    rule_lines_add(arena, guessing->lines,
                   (RuleLine){.formula = syntax_build(arena, arena_printf(arena, "@ in {%s}", set),
                                                      trees.items),
                              .is_guess = true});
}

void field_guesses_add(Arena *arena, const Problem *problem, RuleLines *lines) {
    const FieldGuessing guessing = {arena, problem->opened, problem->formats, lines};
    for (size_t arg = problem->arg_count; arg < problem->opened->arg_count; arg++) {
        const StringFormat *format = format_of(&guessing, arg);
        // Many problems need two items, and say so nowhere else.
        if (arg == format->first_arg && format->forms->listed > 0 && problem->example_count > 0)
            GUESS(&guessing, "2 <= len(@)", name_at(&guessing, arg));
        guess_order(&guessing, format, arg);
        (format_field(format, arg)->is_word ? guess_word : guess_number)(&guessing, format, arg);
    }
}
