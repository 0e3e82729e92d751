#include "problems/layout/layout.h"
#include "problems/part.h"
#include "problems/rules/assume.h"
#include "problems/rules/capacity.h"
#include "problems/rules/choices.h"
#include "problems/rules/cursor.h"
#include "problems/rules/runs.h"

#include <math.h>

// A range is no guess from the examples, and may well narrow others.
#define CHOOSE(set, ...) rule_set_assume(set, SYNTAX((set)->arena, __VA_ARGS__))

// Large enough to judge growth, and small enough to be quick.
enum { USUAL_TOP = 100000, USUAL_SIDE = 1000, USUAL_WORD = 10, USUAL_ITEMS = 1000000 };

// Room for distinct items not to fill their range.
enum { DISTINCT_TOP = 1000000000 };

// What a statement's maxima are capped to, for one argument.
enum { CAPPED_ITEMS = 10000000 };

// So few values, each seen this often, are taken for all that there are.
enum { FEW_VALUES = 4, TIMES_SEEN = 3 };

static const Real GREATEST_TOP = 1e18L;

static Real power_of_ten_from(Real least) {
    Real power = 1;
    while (power < least && power < GREATEST_TOP)
        power *= 10;
    return power;
}

static Real usual_length(const RuleSet *set, size_t length) {
    const Variable *variable = &set->rules->variables[length];
    ValueType type = set->problem->args[variable->place.arg].type;
    if (variable->place.depth > 0) {
        bool is_even =
            variable->kind == VARIABLE_SCALAR || model_representative(set->rules, length) != length;
        return is_even && variable->place.depth == 1 &&
                       !shape_is_sequence(shape_at(shape_of(type), 2))
                   ? USUAL_SIDE
                   : USUAL_WORD;
    }
    Ranges one_row = set->wide;
    one_row.of[length].high = 1;
    Real rows = USUAL_ITEMS / capacity_arg_items(set->rules, &one_row, variable->place.arg);
    return fmaxl(USUAL_WORD, fminl(USUAL_TOP, power_of_ten_from(rows / 3)));
}

static Interval usual_range(const RuleSet *set, size_t index) {
    const Variable *variable = &set->rules->variables[index];
    size_t length = model_length_equal_to(set->rules, index);
    Interval seen;
    bool is_seen = rule_set_seen(set, index, &seen);
    Real scale = (Real)variable->scale;
    Interval known = {(Real)set->wide.of[index].low / scale,
                      (Real)set->wide.of[index].high / scale};
    Real top = length != NONE                 ? usual_length(set, length)
               : variable->across.is_distinct ? DISTINCT_TOP
                                              : USUAL_TOP;
    top = fmaxl(top,
                power_of_ten_from(fmaxl(2 * known.low, is_seen ? fmaxl(seen.high, -seen.low) : 0)));
    Real least = fminl(is_seen ? floorl(seen.low) : 1, known.high <= 1 ? known.high - 1 : 1);
    // Strings that are always as long have a fixed form, such as a date.
    if (length == index && is_seen && seen.low == seen.high && seen.low > 0 &&
        place_is_string(set->problem, place_cut(variable->place, variable->place.depth)) &&
        (variable->place.depth > 0
             ? count_seen(set, variable->place) >= FEW_VALUES
             : set->problem->example_count > 1 && (set->problem->arg_count > 2 || seen.high == 1)))
        return seen;
    if (length != NONE) // many problems need two items, and say so nowhere else
        return (Interval){!is_seen ? 1 : fminl(seen.low, variable->place.depth == 0 ? 2 : 1), top};
    if (is_seen && variable_is_items(variable) && seen.low == 0 && seen.high > 0 &&
        seen.high < FEW_VALUES && variable->scale == 1 && !variable->across.is_distinct &&
        (Real)count_seen(set, variable->place) >= TIMES_SEEN * (seen.high + 1) - 2)
        return seen;
    return (Interval){least >= 0 ? least : -fmaxl(top, power_of_ten_from(-2 * least)), top};
}

static const SyntaxTree *tree_of_variable(const RuleSet *set, size_t index) {
    const Variable *variable = &set->rules->variables[index];
    return variable->kind == VARIABLE_NAME ? syntax_name(set->arena, variable->name)
                                           : tree_of(set, variable->place);
}

// Where rules bound each member of a record, as in [x, y], nothing is left to assume of them all.
static bool take_members_range(RuleSet *set, size_t index) {
    const Variable *items = &set->rules->variables[index];
    if (!variable_is_items(items) || items->place.is_length || items->scale > 1)
        return false;
    const Place record = place_cut(items->place, items->place.depth - 1);
    const size_t length = model_find(set->rules, place_length(record));
    if (length == NONE || set->wide.of[length].high > WIDEST_RECORD)
        return false;
    Range hull = {INT64_MAX, INT64_MIN};
    for (int i = 0; i < set->wide.of[length].high; i++) {
        const size_t member = model_find(set->rules, place_inside(record, i));
        if (member == NONE || rule_set_is_open(set, member, false) ||
            rule_set_is_open(set, member, true))
            return false;
        const Range own = set->wide.of[member];
        hull = (Range){own.low < hull.low ? own.low : hull.low,
                       own.high > hull.high ? own.high : hull.high};
    }
    if (!CHOOSE(set, "@ <= @ <= @", syntax_integer(set->arena, hull.low),
                tree_of(set, items->place), syntax_integer(set->arena, hull.high)))
        return false;
    rule_set_count_as_stated(set);
    return true;
}

static void assume_range(RuleSet *set, size_t index) {
    bool is_open_below = rule_set_is_open(set, index, false);
    bool is_open_above = rule_set_is_open(set, index, true);
    if ((!is_open_below && !is_open_above) || take_members_range(set, index))
        return;
    Interval usual = usual_range(set, index);
    const SyntaxTree *subject = tree_of_variable(set, model_representative(set->rules, index));
    // Other rules may need more room.
    for (int64_t low = (int64_t)usual.low, high = (int64_t)usual.high;; high *= 100) {
        const SyntaxTree *least = syntax_integer(set->arena, low),
                         *most = syntax_integer(set->arena, high);
        if ((!is_open_above   ? CHOOSE(set, "@ <= @", least, subject)
             : !is_open_below ? CHOOSE(set, "@ <= @", subject, most)
                              : CHOOSE(set, "@ <= @ <= @", least, subject, most)) ||
            (Real)high > GREATEST_TOP / 100 || high <= 0)
            return;
        low = model_length_equal_to(set->rules, index) != NONE ? 0 : -high;
    }
}

// Whole classes of letters, unless the examples keep to a few.
static const SyntaxTree *alphabet_rule(Arena *arena, const SyntaxTree *subject,
                                       const int64_t *letters, size_t count, bool are_few) {
    static const char *const CLASSES[] = {"a-z", "A-Z", "0-9"};
    bool has_class[3] = {count == 0};
    Buffer others = {0};
    for (size_t i = 0; i < count; i++) {
        size_t kind = 0;
        while (kind < 3 && (letters[i] < CLASSES[kind][0] || letters[i] > CLASSES[kind][2]))
            kind++;
        if (kind < 3 && !are_few)
            has_class[kind] = true;
        else
            letter_append(&others, letters[i]);
    }
    const char *form = "@ in ";
    for (size_t kind = 0; kind < 3; kind++)
        form = arena_printf(arena, "%s%s", form, has_class[kind] ? CLASSES[kind] : "");
    if (others.length > 0)
        form = arena_printf(arena, has_class[0] || has_class[1] || has_class[2] ? "%s @" : "%s@",
                            form);
    return SYNTAX(arena, form, subject, syntax_quoted(arena, buffer_finish(&others, arena)));
}

static void assume_alphabet(RuleSet *set, size_t index) {
    Place place = set->rules->variables[index].place;
    if (!rule_set_is_open(set, index, true))
        return;
    size_t seen = count_seen(set, place), count = 0;
    int64_t *letters = arena_alloc(set->arena, seen + set->rules->list.count + 2, sizeof *letters);
    for (size_t i = 0; i < set->rules->list.count; i++) {
        const Rule *rule = &set->rules->list.items[i];
        if (rule->kind == RULE_COUNT && run_variable(set->rules, rule) == index)
            letters[count++] = rule->choices.items[0];
    }
    const Rule *run = run_rule_of(set->rules, index);
    if (run != NULL && seen == 0)
        letters[count++] = run->kind == RULE_BALANCED ? '(' : 'a';
    if (run != NULL && seen == 0 && run->kind == RULE_BALANCED)
        letters[count++] = ')';
    for (size_t i = 0; i < set->problem->example_count; i++)
        for (Cursor item = {.input = &set->problem->examples[i].input, .place = place};
             cursor_next(&item);)
            letters[count++] = (int64_t)item.number;
    count = choices_sort_unique(letters, count, sizeof *letters, choices_compare);
    const SyntaxTree *subject = tree_of(set, place);
    const bool are_few =
        count > 1 && ((count <= FEW_VALUES && seen >= TIMES_SEEN * count) ||
                      (run != NULL && seen > 0 && count <= (size_t)2 * FEW_VALUES));
    if (!rule_set_assume(set, alphabet_rule(set->arena, subject, letters, count, are_few)))
        CHOOSE(set, "@ in !-~", subject);
}

typedef enum { INNER_LENGTHS, ROW_LENGTHS, LENGTHS, SCALARS, ITEMS, LETTERS, TURN_COUNT } Turn;

// What others depend on comes first.
static Turn turn_of(const Rules *rules, const Variable *variable) {
    if (variable->kind == VARIABLE_NAME || variable->kind == VARIABLE_SEQUENCE)
        return TURN_COUNT;
    if (variable->place.is_length && variable->is_derived)
        return SCALARS;
    if (variable->place.is_length)
        return variable->place.depth == 2   ? INNER_LENGTHS
               : variable->place.depth == 1 ? ROW_LENGTHS
                                            : LENGTHS;
    if (place_is_letter(rules->problem, variable->place))
        return LETTERS;
    return variable->place.depth == 0 ? SCALARS : ITEMS;
}

void assume_ranges(RuleSet *set) {
    Turn end = set->problem->has_generator ? ITEMS : TURN_COUNT;
    for (Turn turn = INNER_LENGTHS; turn < end; turn++) {
        for (size_t i = 0; i < set->rules->variable_count; i++) {
            if (turn_of(set->rules, &set->rules->variables[i]) != turn)
                continue;
            if (turn == LETTERS)
                assume_alphabet(set, i);
            else
                assume_range(set, i);
        }
    }
}

// The longest of the argument's lengths that can still be lowered, or NONE.
static size_t longest_length(const RuleSet *set, size_t arg, const bool *is_stuck) {
    const Rules *rules = set->rules;
    size_t best = NONE;
    for (size_t i = 0; i < rules->variable_count; i++)
        if (variable_is_length(&rules->variables[i]) && rules->variables[i].place.arg == arg &&
            !model_is_part_of_pool(rules, i) && !is_stuck[i] &&
            (best == NONE || set->wide.of[i].high >= set->wide.of[best].high))
            best = i;
    return best;
}

static void cap_argument(RuleSet *set, size_t arg, Real most_items) {
    bool is_stuck[MAX_VARIABLES] = {false}, is_capped[MAX_VARIABLES] = {false};
    RuleSet trial = *set;
    for (size_t length; capacity_arg_items(set->rules, &trial.wide, arg) > most_items &&
                        (length = longest_length(&trial, arg, is_stuck)) != NONE;) {
        Range *range = &trial.wide.of[length];
        Real power = power_of_ten_from((Real)range->high / 10);
        int64_t lower = (int64_t)(3 * power < (Real)range->high ? 3 * power : power);
        Interval seen;
        is_stuck[length] = lower < range->low || lower == range->high ||
                           (rule_set_seen(set, length, &seen) && seen.high > (Real)lower);
        for (size_t i = 0; !is_stuck[length] && i < set->rules->variable_count; i++)
            if (set->rules->variables[i].same == set->rules->variables[length].same)
                trial.wide.of[i].high = lower;
        is_capped[model_representative(set->rules, length)] |= !is_stuck[length];
    }
    for (size_t i = 0; i < set->rules->variable_count; i++)
        if (is_capped[i])
            CHOOSE(set, "@ <= @", tree_of_variable(set, i),
                   syntax_integer(set->arena, trial.wide.of[i].high));
}

// Fewer blocks, so that each may still be of the greatest size.
static void cap_blocks(RuleSet *set) {
    const Layout *layout = set->problem->layout;
    if (layout == NULL || layout->block == NULL)
        return;
    Real items = 0;
    for (size_t arg = 0; arg < layout->arg_count; arg++)
        items += capacity_arg_items(set->rules, &set->wide, arg);
    CHOOSE(set, "@ <= @", layout->block->count,
           syntax_integer(set->arena, (int64_t)fmaxl(1, CAPPED_ITEMS / items)));
}

void assume_caps(RuleSet *set) {
    size_t large = 0;
    for (size_t arg = 0; arg < set->problem->arg_count; arg++)
        large += capacity_arg_items(set->rules, &set->wide, arg) > USUAL_ITEMS;
    for (size_t arg = 0; arg < set->problem->arg_count; arg++)
        cap_argument(set, arg, large > 2 ? USUAL_ITEMS : CAPPED_ITEMS);
    cap_blocks(set);
}
