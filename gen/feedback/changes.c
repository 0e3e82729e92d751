#include "gen/feedback/changes.h"

#include "base/utf8.h"
#include "problems/edits.h"
#include "problems/formats/fields.h"
#include "problems/rules/measure.h"
#include "problems/tree.h"

#include <math.h>
#include <string.h>

enum { TRIES = 6, MOST_CHANGES = 4, MOST_PLACES = 256 };

typedef struct {
    const Changes *changes;
    const Rules *rules;
    Case *input;
    Random *random;
} Changing;

bool changes_suit(const Problem *problem) {
    return problem_opened(problem)->rules != NULL && !problem->has_generator &&
           problem->arg_count > 0;
}

Changes changes_of(const Problem *problem, const Dictionary *dictionary) {
    const Rules *rules = problem_opened(problem)->rules;
    Domain *domains = arena_alloc(dictionary->arena, rules->variable_count, sizeof *domains);
    for (size_t i = 0; i < rules->variable_count; i++)
        domains[i] = domain_of(rules, &rules->box[LIMITS_JUDGE], i);
    return (Changes){dictionary, domains};
}

static size_t below(Random *random, size_t count) {
    return count > 0 ? (size_t)random_between(random, 0, (int64_t)count - 1) : 0;
}

// A random way down an argument, to a number, a letter or an empty sequence.
typedef struct {
    Place at;
    Part parts[MAX_DEPTH + 1];
} Path;

static Path any_path(const Changing *changing) {
    Path path = {.at.arg = below(changing->random, changing->input->problem->arg_count)};
    Part part = path.parts[0] = part_of(&changing->input->args[path.at.arg]);
    while (shape_is_sequence(part.shape) && part_length(part) > 0) {
        size_t index = below(changing->random, part_length(part));
        path.at = place_inside(path.at, (int)index);
        part = path.parts[path.at.depth] = part_member(part, index);
    }
    return path;
}

static Part end_of(const Path *path) {
    return path->parts[path->at.depth];
}

// The narrowest that speaks of the place, or NONE.
static size_t variable_at(const Rules *rules, Place at) {
    size_t found = NONE;
    for (size_t i = 0; i < rules->variable_count; i++) {
        const Variable *variable = &rules->variables[i];
        if (variable->kind != VARIABLE_NAME && place_covers(variable->place, at) &&
            (found == NONE || place_covers(rules->variables[found].place, variable->place)))
            found = i;
    }
    return found;
}

// Some number, letter or length of the case.
static Real any_number(const Changing *changing, bool may_be_length) {
    Path path = any_path(changing);
    Part part = path.parts[may_be_length ? below(changing->random, (size_t)path.at.depth)
                                         : (size_t)path.at.depth];
    return shape_is_sequence(part.shape) ? (Real)part_length(part) : part_number(part);
}

static Real any_literal(const Changing *changing, bool is_letter) {
    const Dictionary *known = changing->changes->dictionary;
    if (is_letter && known->words.count > 0) {
        const char *word = known->words.items[below(changing->random, known->words.count)];
        return (unsigned char)word[below(changing->random, strlen(word))];
    }
    return known->number_count > 0
               ? (Real)known->numbers[below(changing->random, known->number_count)]
               : 0;
}

// Code turns on equalities, so most new values are others that it meets, or lie next to them.
static Real new_number(const Changing *changing, Part old, const Domain *domain, int64_t scale) {
    Random *random = changing->random;
    Real nudge = random_one_in(random, 3) ? (Real)random_int(random, -1, 1) : 0;
    Real other = any_number(changing, random_one_in(random, 3));
    int64_t code = domain_code_near(domain, 0);
    switch (random_int(random, 0, 11)) {
    case 0:
    case 1:
        return part_number(old) + (Real)random_int(random, -2, 2);
    case 2:
        return other + any_number(changing, true);
    case 3:
        return random_one_in(random, 3) ? -other : other * any_number(changing, true);
    case 4:
    case 5:
        return any_literal(changing, old.shape->kind == SHAPE_LETTER) + nudge;
    case 6:
        code = random_one_in(random, 2) ? domain->first : domain->last;
        break;
    case 7:
        code = random_between(random, domain->first, domain->last);
        break;
    case 8:
        nudge = (Real)(random_any_scale(random, 1, random_one_in(random, 4) ? 1 << 20 : 8) - 1);
        break;
    default:
        return other + nudge;
    }
    return (Real)domain_value(domain, code) / (Real)scale + nudge;
}

static int64_t nearest_value(const Domain *domain, Real number) {
    Real bounded = fmaxl(fminl(roundl(number), (Real)INT64_MAX), (Real)-INT64_MAX);
    return domain_value(domain, domain_code_near(domain, (int64_t)bounded));
}

// Sets one item; or a run or a box of them, to one value or in steps; or all that equal it.
static void change_items(const Changing *changing, const Path *path) {
    Random *random = changing->random;
    size_t variable = variable_at(changing->rules, path->at);
    if (variable == NONE || shape_is_sequence(end_of(path).shape))
        return;
    const Domain *domain = &changing->changes->domains[variable];
    int64_t scale = changing->rules->variables[variable].scale;
    scale = scale > 1 ? scale : 1;
    Real old = part_number(end_of(path)),
         number = new_number(changing, end_of(path), domain, scale);
    bool is_spread = random_one_in(random, 2), takes_equal = is_spread && random_one_in(random, 5);
    Real step = is_spread && random_one_in(random, 3) ? (Real)random_int(random, -2, 2) : 0;
    Place wide = path->at, first = path->at, last = path->at, places[MOST_PLACES];
    for (int depth = 0; is_spread && depth < wide.depth; depth++) {
        if (changing->rules->variables[variable].place.index[depth] != EACH ||
            (!takes_equal && depth + 1 < wide.depth && random_one_in(random, 2)))
            continue;
        int length = (int)part_length(path->parts[depth]);
        wide.index[depth] = EACH;
        first.index[depth] = takes_equal || random_one_in(random, 2) ? 0 : first.index[depth];
        last.index[depth] = takes_equal ? INT_MAX : random_int(random, last.index[depth], length);
    }
    size_t count = 0;
    for (Cursor item = {.input = changing->input, .place = wide};
         count < MOST_PLACES && cursor_next(&item);) {
        bool is_chosen = !takes_equal || item.number == old;
        for (int depth = 0; depth < wide.depth; depth++)
            is_chosen &= item.at.index[depth] >= first.index[depth] &&
                         item.at.index[depth] <= last.index[depth];
        places[count] = item.at;
        count += is_chosen;
    }
    // The new value comes last, as often it is what a run must end in.
    for (size_t i = 0; i < count && domain->first <= domain->last; i++)
        edit_set_code(changing->input, variable, places[i],
                      nearest_value(domain, (number + step * (Real)(count - 1 - i)) * (Real)scale));
    if (path->at.depth == 0 && number < old)
        edit_mend(changing->input, variable);
}

// A word of the dictionary, or a piece of one of the case's strings.
static void add_any_word(const Changing *changing, Buffer *out) {
    Random *random = changing->random;
    Lines words = changing->changes->dictionary->words;
    Path path = any_path(changing);
    if (end_of(&path).shape->kind == SHAPE_LETTER &&
        (words.count == 0 || random_one_in(random, 2))) {
        const char *text =
            part_text(random_one_in(random, 2) ? end_of(&path) : path.parts[path.at.depth - 1]);
        buffer_append(out, text, (size_t)random_any_scale(random, 1, (int64_t)strlen(text)));
    } else if (words.count > 0) {
        buffer_add(out, words.items[below(random, words.count)]);
    }
}

// Puts words in the place of a string, into it, over a part of it, or over all of it.
static void change_string(const Changing *changing, Part string) {
    enum { REPLACE, INSERT, OVERWRITE, TILE };
    Random *random = changing->random;
    const char *old = part_text(string);
    size_t length = strlen(old), start = random_one_in(random, 3) ? 0 : below(random, length + 1);
    int how = random_int(random, REPLACE, TILE);
    Buffer text = {0}, word = {0};
    add_any_word(changing, &word);
    buffer_append(&text, old, how == INSERT || how == OVERWRITE ? start : 0);
    do {
        buffer_add(&text, buffer_text(&word));
        if (random_one_in(random, 2)) {
            buffer_clear(&word);
            add_any_word(changing, &word);
        }
    } while (how == TILE && word.length > 0 && text.length < length);
    if (how != REPLACE && (how == INSERT || text.length < length))
        buffer_add(&text, old + (how == INSERT ? start : text.length));
    size_t kept = how >= OVERWRITE ? length : text.length;
    if (utf8_is_valid(buffer_text(&text), kept))
        value_set_string(&changing->input->args[string.value - changing->input->args], string.at,
                         buffer_text(&text), kept);
    buffer_free(&text);
    buffer_free(&word);
}

typedef struct {
    enum { MOVE_SWAP, MOVE_REVERSE, MOVE_COPY, MOVE_TILE, MOVE_SORT, MOVE_REPEAT, MOVE_CUT } kind;
    size_t start; // of a run
    size_t count;
    size_t to;
} Move;

static size_t select_moved(const void *context, Part array, size_t *order) {
    const Move *move = context;
    size_t length = part_length(array), start = move->start, end = start + move->count;
    size_t added = move->kind == MOVE_REPEAT && end <= length ? move->count : 0;
    for (size_t i = 0; i < length + added; i++) {
        size_t from = i;
        if (move->kind == MOVE_SWAP)
            from = i == start ? move->to : i == move->to ? start : i;
        else if (move->kind == MOVE_REVERSE && i >= start && i < end)
            from = start + end - 1 - i;
        else if (move->kind == MOVE_COPY && i >= move->to && i < move->to + move->count)
            from = start + i - move->to;
        else if (move->kind == MOVE_TILE && i >= start)
            from = start + (i - start) % move->count;
        else if (i >= end)
            from = i - added;
        order[i] = from < length ? from : i;
    }
    return length + added;
}

// Sequences of one length are often columns of one table, so they mostly move together.
static void change_order(const Changing *changing, const Path *path) {
    Random *random = changing->random;
    Place at = place_cut(path->at, (int)below(random, (size_t)path->at.depth));
    size_t length = part_length(path->parts[at.depth]);
    size_t variable = variable_at(changing->rules, place_length(at));
    Move move = {.kind = MOVE_SWAP + (unsigned)random_int(random, MOVE_SWAP, MOVE_CUT)};
    move.start = below(random, length);
    move.count = (size_t)random_any_scale(random, 1, (int64_t)(length - move.start));
    move.to = below(random, length);
    bool is_tied = variable != NONE &&
                   changing->rules->variables[variable].kind == VARIABLE_SCALAR &&
                   (move.kind >= MOVE_REPEAT || random_one_in(random, 2));
    if (move.kind == MOVE_SORT) {
        edit_sort(changing->input, at, move.to % 2 == 0 ? 1 : -1);
    } else if (move.kind == MOVE_CUT && is_tied) {
        edit_cut(changing->input, variable, move.start, move.count);
        edit_mend(changing->input, variable);
    } else if (move.kind == MOVE_CUT) {
        edit_remove(changing->input, at, move.start, move.count);
    } else if (is_tied) {
        edit_rearrange_all(changing->input, variable, select_moved, &move);
    } else {
        edit_rearrange(changing->input, at, select_moved, &move);
    }
}

// Moves a node just above or below another.
static void change_shape(Random *random, Value *tree) {
    if (tree->depth_count != tree->count)
        tree_make_complete(tree);
    int other = tree->depths[below(random, tree->count)];
    other += random_one_in(random, 2) ? other < INT_MAX : -(other > INT_MIN);
    tree->depths[below(random, tree->count)] = other;
}

static void change_once(const Changing *changing, const Case *other) {
    Random *random = changing->random;
    Path path = any_path(changing);
    Part holder = end_of(&path);
    if (path.at.depth > 0 && holder.shape->kind == SHAPE_LETTER)
        holder = path.parts[path.at.depth - 1];
    if (random_one_in(random, 24)) {
        value_free(&changing->input->args[path.at.arg]);
        changing->input->args[path.at.arg] = value_copy(&other->args[path.at.arg]);
    } else if (linking_is_tree(changing->input->problem->args[path.at.arg].linking) &&
               path.at.depth > 0 && random_one_in(random, 3)) {
        change_shape(random, &changing->input->args[path.at.arg]);
    } else if (holder.shape->kind == SHAPE_STRING && random_one_in(random, 3)) {
        change_string(changing, holder);
    } else if (path.at.depth > 0 && random_one_in(random, 3)) {
        change_order(changing, &path);
    } else {
        change_items(changing, &path);
    }
}

// A string that is set leaves its old text behind, which would pile up over generations.
static void drop_old_text(Case *input) {
    for (Value *value = input->args; value < input->args + input->problem->arg_count; value++) {
        if (value->type.base != BASE_STRING)
            continue;
        Value packed = {0};
        value_make_empty(&packed, value->type);
        part_push(&packed, part_of(value));
        value_free(value);
        *value = packed;
    }
}

// Strings with a format change in their fields.
static bool change_fields(const Changes *changes, const Case *parent, const Case *other,
                          Random *random, Case *changed) {
    Case opened[3];
    Error ignored;
    fields_open(parent, FIELDS_ALIGNED, &opened[0], &ignored);
    fields_open(other, FIELDS_ALIGNED, &opened[1], &ignored);
    bool is_made = changes_make(changes, &opened[0], &opened[1], random, &opened[2]);
    *changed = (Case){.problem = parent->problem};
    if (is_made)
        fields_close(&opened[2], changed);
    for (int i = 0; i < 2 + is_made; i++)
        case_free(&opened[i]);
    is_made = is_made && problem_check_case(changed, LIMITS_JUDGE, &ignored);
    if (!is_made)
        case_free(changed);
    return is_made;
}

bool changes_make(const Changes *changes, const Case *parent, const Case *other, Random *random,
                  Case *changed) {
    if (parent->problem->opened != NULL)
        return change_fields(changes, parent, other, random, changed);
    const Changing changing = {changes, parent->problem->rules, changed, random};
    Error ignored;
    for (int tries = 0; tries < TRIES; tries++) {
        *changed = case_copy(parent);
        for (int64_t left = tries < TRIES / 2 ? random_any_scale(random, 1, MOST_CHANGES) : 1;
             left > 0; left--)
            change_once(&changing, other);
        edit_restore_order(changed);
        if (problem_check_case(changed, LIMITS_JUDGE, &ignored)) {
            drop_old_text(changed);
            return true;
        }
        case_free(changed);
    }
    return false;
}
