#include "problems/statement/places.h"

#include "base/regex.h"

#include <string.h>

typedef struct {
    const SyntaxTree *name;
    ValueType type;
    int item_depth;                       // of its numbers or whole strings
    const SyntaxTree *indices[MAX_DEPTH]; // NULL for each item
    int depth;
    bool is_length;
    bool is_sum;
    int starred; // how many levels a [*] stands for
} MarkedPlace;

static bool take_indices(const SyntaxTree *tree, MarkedPlace *parts) {
    if (tree->kind != SYNTAX_ITEM) {
        parts->name = tree;
        return tree->kind == SYNTAX_NAME;
    }
    if (!take_indices(tree->left, parts))
        return false;
    const bool is_known = parts->type.base != BASE_COUNT;
    const bool is_text = parts->type.base == BASE_STRING;
    const bool is_star = tree->right != NULL && strcmp(tree->right->text, "$") == 0;
    parts->starred = is_star ? parts->item_depth - parts->depth : parts->starred;
    if (is_star && is_text && parts->depth == 0 && parts->item_depth == 0)
        return false; // a number within a string
    if (is_star && (is_known || parts->depth > 0))
        parts->depth = parts->depth > parts->item_depth ? parts->depth : parts->item_depth;
    else if (parts->depth == (is_known ? parts->item_depth + is_text : MAX_DEPTH))
        return false;
    else
        parts->indices[parts->depth++] = is_star ? NULL : tree->right;
    return true;
}

static bool cut(const Names *names, const char *place, MarkedPlace *parts) {
    const int arg = names_arg_of(names, place);
    *parts = (MarkedPlace){.type = arg >= 0 ? names->problem->args[arg].type
                                            : (ValueType){BASE_COUNT, 0},
                           .is_sum = *place == '+'};
    parts->item_depth = shape_item_depth(shape_of(parts->type));
    parts->is_length = place[parts->is_sum] == '#';
    place += parts->is_sum + parts->is_length;
    return take_indices(
        syntax_parse(names->arena, regex_replace(names->arena, "\\[\\*\\]", "[$$]", place)), parts);
}

ValueType place_type(const Names *names, const char *place) {
    MarkedPlace parts;
    if (!cut(names, place, &parts) || parts.is_length || parts.is_sum)
        return (ValueType){BASE_INT, 0};
    return (ValueType){parts.type.base,
                       parts.item_depth > parts.depth ? parts.item_depth - parts.depth : 0};
}

static const SyntaxTree *build(Arena *arena, const MarkedPlace *parts) {
    static const char *const EACH_AT[MAX_DEPTH] = {"@[i]", "@[j]", "@[k]"};
    const SyntaxTree *tree = syntax_name(arena, parts->name->word);
    for (int i = 0; i < parts->depth && i < MAX_DEPTH; i++)
        tree =
            SYNTAX(arena, parts->indices[i] != NULL ? "@[@]" : EACH_AT[i], tree, parts->indices[i]);
    tree = parts->is_length ? SYNTAX(arena, "len(@)", tree) : tree;
    return parts->is_sum ? SYNTAX(arena, "sum(@)", tree) : tree;
}

// Statements leave out "의 길이": they bound a string, or an array whose items have bounds already.
static bool lacks_its_length(const Names *names, const MarkedPlace *parts) {
    if (parts->type.base == BASE_STRING)
        return parts->depth <= parts->item_depth;
    const int arg = names_arg_of(names, parts->name->word);
    if (arg < 0 || parts->depth > 0 || parts->item_depth == 0)
        return false;
    const char *name = names->stated[arg];
    return strstr(names->constraints, arena_printf(names->arena, "%s의 원소", name)) != NULL &&
           strstr(names->constraints, arena_printf(names->arena, "%s의 길이", name)) == NULL;
}

static void make_number(Names *names, MarkedPlace *parts) {
    const bool is_text = parts->type.base == BASE_STRING;
    if (parts->is_length) {
        parts->is_length =
            is_text || parts->type.base == BASE_COUNT || parts->depth < parts->item_depth;
    } else if (parts->is_sum) {
        parts->depth -= parts->depth > 0 && parts->depth == parts->item_depth &&
                        parts->indices[parts->depth - 1] == NULL;
    } else if (lacks_its_length(names, parts)) {
        const char *said = build(names->arena, parts)->text;
        parts->is_length = true;
        names_assume(names, said, build(names->arena, parts)->text);
    } else if (parts->depth < parts->item_depth) {
        parts->depth = parts->item_depth;
    }
}

const SyntaxTree *place_tree(Names *names, const char *place, PlaceUse use) {
    MarkedPlace parts;
    if (!cut(names, place, &parts))
        return NULL;
    const bool is_measure = parts.is_length || parts.is_sum;
    if (use == AS_NUMBER || use == AS_LENGTH) {
        parts.is_length |= use == AS_LENGTH && !parts.is_sum;
        make_number(names, &parts);
    } else if (use == AS_CONTAINER && !is_measure && parts.depth > 0) {
        const SyntaxTree *last = parts.indices[parts.depth - 1];
        const bool is_each = last == NULL || (*last->text >= 'a' && *last->text <= 'z');
        // In a table, "all values differ" is not said of each row alone.
        if (parts.starred > 1 || (is_each && last != NULL && parts.depth > 1))
            return NULL;
        parts.depth -= is_each;
    } else if (use == AS_LETTER && parts.type.base == BASE_STRING) {
        parts.depth = parts.item_depth + 1;
    } else if (use == AS_LETTER) {
        parts.depth +=
            parts.depth < MAX_DEPTH && (parts.depth == 0 || parts.indices[parts.depth - 1] == NULL);
    }
    return build(names->arena, &parts);
}

typedef struct {
    Names *names;
    PlaceUse use;
    bool are_compared; // two places, and nothing else
} PlaceFiller;

static const SyntaxTree *fill_place(void *context, const char *mark) {
    const PlaceFiller *filler = context;
    const char *place = regex_replace(filler->names->arena, "[«»]", "", mark);
    const bool is_text =
        filler->are_compared && place_type(filler->names, place).base == BASE_STRING;
    return place_tree(filler->names, place, is_text ? AS_WRITTEN : filler->use);
}

// Two strings in an order are as likely times or dates as lengths.
static bool compares_strings(const Names *names, const char *marked) {
    Match sides;
    if (!regex_find("^«([^»]+)» ?(?:(!=|≠|==?)|[<>]=?|[≤≥]) ?«([^»]+)»$", marked, &sides))
        return false;
    return sides.start[2] != NULL ||
           (place_type(names, match_group(names->arena, &sides, 1)).base == BASE_STRING &&
            place_type(names, match_group(names->arena, &sides, 3)).base == BASE_STRING);
}

const SyntaxTree *places_parse(Names *names, const char *marked) {
    // Beside a quote, a string stands for itself.
    PlaceFiller filler = {names, strpbrk(marked, "\"'") != NULL ? AS_WRITTEN : AS_NUMBER,
                          compares_strings(names, marked)};
    return syntax_fill(names->arena, marked, "«[^»]+»", fill_place, &filler);
}
