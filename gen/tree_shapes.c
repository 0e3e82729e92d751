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
    const char *name;
    const char *about;
    int (*depth)(int i); // NULL for a complete tree
} SHAPES[] = {
    {"chain", MESSAGE("a tree whose nodes have only right children"), right_chain},
    {"left_chain", MESSAGE("a tree whose nodes have only left children"), left_chain},
    {"balanced", MESSAGE("a complete tree"), NULL},
    {"comb", MESSAGE("a chain with a leaf at each node"), comb},
};

// One that must be complete gets no depths, and so stays complete through any change.
static bool may_have_any_shape(const Problem *problem, size_t arg) {
    const RuleList *rules = &problem_opened(problem)->rules->list;
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i].kind == RULE_COMPLETE && rules->items[i].places[0].arg == arg)
            return false;
    return problem->args[arg].linking == LINKING_TREE;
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
        if (input->problem->args[i].linking != LINKING_NODE)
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
        if (input->problem->args[i].linking != LINKING_TREE)
            continue;
        const bool is_free = may_have_any_shape(input->problem, i);
        if (is_free && is_varied && random_one_in(random, 3))
            give_shape(tree, &RANDOM_ITEM(random, SHAPES));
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
    bool has_tree = false;
    for (size_t i = 0; i < problem->arg_count; i++)
        has_tree |= may_have_any_shape(problem, i);
    Pattern *rows = arena_alloc(arena, COUNT_OF(SHAPES), sizeof *rows);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        rows[i] = (Pattern){
            .name = SHAPES[i].name, .about = SHAPES[i].about, .fill = fill, .data = &SHAPES[i]};
    return (PatternTable){rows, has_tree ? COUNT_OF(SHAPES) : 0};
}
