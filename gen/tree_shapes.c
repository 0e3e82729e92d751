#include "gen/tree_shapes.h"

#include "base/message.h"
#include "problems/rules/model.h"
#include "problems/tree.h"

#include <limits.h>

// The depth of node `i`, counted from the left.

static int left_chain(int i) {
    return -i;
}

static int right_chain(int i) {
    return i;
}

static int comb(int i) {
    return i % 2 == 1 ? i : INT_MAX;
}

static const struct TreeShape {
    Linking linking;
    const char *name;
    const char *about;
    int (*depth)(int i); // NULL for a complete tree
} SHAPES[] = {
    {LINKING_TREE, "chain", MESSAGE("a tree whose nodes have only right children"), right_chain},
    {LINKING_TREE, "left_chain", MESSAGE("a tree whose nodes have only left children"), left_chain},
    {LINKING_TREE, "balanced", MESSAGE("a complete tree"), NULL},
    {LINKING_TREE, "comb", MESSAGE("a chain with a leaf at each node"), comb},
    {LINKING_NARY, "deep", MESSAGE("a tree whose nodes have one child each"), right_chain},
    {LINKING_NARY, "wide", MESSAGE("a tree of a root and its children"), left_chain},
};

static bool has_rule(const Problem *problem, size_t arg, RuleKind kind) {
    const RuleList *rules = &problem_opened(problem)->rules->list;
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i].kind == kind && rules->items[i].places[0].arg == arg)
            return true;
    return false;
}

// One that must be complete gets no depths, and so stays complete through any change.
static bool may_have_any_shape(const Problem *problem, size_t arg) {
    return linking_is_tree(problem->args[arg].linking) && !has_rule(problem, arg, RULE_COMPLETE);
}

static const struct TreeShape *any_shape(Linking linking, Random *random) {
    size_t first = 0, count = 0;
    for (size_t i = COUNT_OF(SHAPES); i-- > 0;) {
        first = SHAPES[i].linking == linking ? i : first;
        count += SHAPES[i].linking == linking;
    }
    return &SHAPES[first + (size_t)random_int(random, 0, (int)count - 1)];
}

static void give_shape(Value *tree, const struct TreeShape *shape) {
    tree_make_complete(tree);
    for (size_t i = 0; shape->depth != NULL && i < tree->count; i++)
        tree->depths[i] = shape->depth((int)i);
}

// The judges name different nodes, where the tree has enough.
static void draw_nodes(Case *input, const Value *tree, Random *random) {
    size_t at = tree->count;
    for (size_t i = 0; tree->count > 0 && i < input->problem->arg_count; i++) {
        if (input->problem->args[i].linking != LINKING_NODE || input->args[i].type.rank > 0 ||
            !has_rule(input->problem, i, RULE_MEMBER))
            continue;
        const int64_t last = (int64_t)tree->count - 1;
        const int64_t step = random_between(random, at < tree->count && last > 0, last);
        at = (at + (size_t)step) % tree->count;
        value_set_integer(&input->args[i], 0, value_integer(tree, at));
    }
}

void tree_shapes_draw(Case *input, bool is_varied, Random *random) {
    for (size_t i = input->problem->arg_count; i-- > 0;) {
        Value *tree = &input->args[i];
        const Linking linking = input->problem->args[i].linking;
        if (!linking_is_tree(linking))
            continue;
        const bool is_free = may_have_any_shape(input->problem, i);
        if (is_free && is_varied && random_one_in(random, 3))
            give_shape(tree, any_shape(linking, random));
        else if (is_free) // as inserting its values in a random order would leave a search tree
            random_fill(random, tree_make_depths(tree), tree->count, 0, INT_MAX - 1);
        draw_nodes(input, tree, random);
    }
}

static void fill(const Pattern *pattern, Case *input, const Sizes *sizes, Random *random) {
    const Problem *problem = input->problem;
    problem->patterns->fill(problem->patterns, input, sizes, random);
    for (size_t i = 0; i < problem->arg_count; i++)
        if (may_have_any_shape(problem, i))
            give_shape(&input->args[i], pattern->data);
}

PatternTable tree_shapes_patterns(Arena *arena, const Problem *problem) {
    Linking linking = LINKING_NONE;
    for (size_t i = 0; i < problem->arg_count; i++)
        linking = may_have_any_shape(problem, i) ? problem->args[i].linking : linking;
    size_t count = 0;
    Pattern *rows = arena_alloc(arena, COUNT_OF(SHAPES), sizeof *rows);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (SHAPES[i].linking == linking)
            rows[count++] = (Pattern){
                .name = SHAPES[i].name, .about = SHAPES[i].about, .fill = fill, .data = &SHAPES[i]};
    return (PatternTable){rows, count};
}
