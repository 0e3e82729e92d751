#include "problems/layout/layout.h"

#include "base/regex.h"
#include "problems/rules/infer.h"
#include "problems/rules/parser.h"

#include <string.h>

int layout_find_arg(const Layout *layout, const char *name) {
    for (size_t i = 0; i < layout->arg_count; i++)
        if (strcmp(layout->args[i].name, name) == 0)
            return (int)i;
    return -1;
}

Lines layout_names(Arena *arena, const Layout *layout) {
    Lines names = {0};
    Match name;
    for (const char *at = layout->text; regex_find(
             "(?:\"[^\"]*\"|\\b(?:lines?|times|EOF)\\b)(*SKIP)(*FAIL)|\\b[A-Za-z_]\\w*", at, &name);
         at = name.end[0])
        lines_add_once(arena, &names, match_group(arena, &name, 0));
    return names;
}

Layout *layout_verbatim(Arena *arena) {
    Layout *layout = arena_alloc(arena, 1, sizeof *layout);
    layout->text = "";
    layout->shape = (Shape){.kind = SHAPE_SCALAR, .arg_count = 1};
    layout->is_open_ended = true;
    layout->args[layout->arg_count++] = (ArgSpec){.name = "input", .type = {BASE_STRING, 0}};
    return layout;
}

bool layout_is_verbatim(const Layout *layout) {
    return layout->shape.kind == SHAPE_SCALAR;
}

static LayoutName find_name(const Layout *layout, const Shape *shape, const char *name) {
    if (shape->has_own_count && strcmp(shape->count->text, name) == 0)
        return (LayoutName){LAYOUT_LENGTH, shape->first_arg};
    if (shape->kind == SHAPE_SCALAR && strcmp(layout->args[shape->first_arg].name, name) == 0)
        return (LayoutName){LAYOUT_VALUE, shape->first_arg};
    LayoutName found = {LAYOUT_UNKNOWN, 0};
    if (shape->kind == SHAPE_REPEAT)
        found = find_name(layout, shape->item, name);
    if (found.kind == LAYOUT_VALUE && shape->item->kind == SHAPE_SCALAR)
        found.kind = LAYOUT_ARRAY;
    for (size_t i = 0; i < shape->field_count && found.kind == LAYOUT_UNKNOWN; i++)
        found = find_name(layout, &shape->fields[i], name);
    return found;
}

LayoutName layout_find_name(const Layout *layout, const char *name) {
    return find_name(layout, &layout->shape, name);
}

// The repeat around the argument that lies within `depth` others; NULL where there is none.
static const Shape *repeat_around(const Shape *shape, size_t arg, int depth) {
    if (shape->kind == SHAPE_REPEAT)
        return depth == 0 ? shape : repeat_around(shape->item, arg, depth - 1);
    for (size_t i = 0; i < shape->field_count; i++)
        if (arg - shape->fields[i].first_arg < shape->fields[i].arg_count)
            return repeat_around(&shape->fields[i], arg, depth);
    return NULL;
}

static void imply(Arena *arena, RuleLines *rules, const SyntaxTree *formula) {
    rule_lines_add(arena, rules, (RuleLine){formula, "--stdin", .is_typed = true});
}

static void imply_choices(Arena *arena, const Layout *layout, const Shape *shape,
                          RuleLines *rules) {
    if (shape->is_choice)
        imply(arena, rules,
              SYNTAX(arena, "1 <= @ <= @", syntax_name(arena, layout->args[shape->first_arg].name),
                     syntax_integer(arena, (int64_t)shape->field_count)));
    if (shape->is_block && shape->count->kind == SYNTAX_NAME)
        imply(arena, rules, SYNTAX(arena, "1 <= @", shape->count));
    if (shape->kind == SHAPE_REPEAT)
        imply_choices(arena, layout, shape->item, rules);
    for (size_t i = 0; i < shape->field_count; i++)
        imply_choices(arena, layout, &shape->fields[i], rules);
}

// Each block has one such number: n, n * m, len(s).
static bool is_one_in_block(const Layout *layout, const SyntaxTree *syntax, bool is_measured) {
    if (syntax->kind == SYNTAX_OPERATION)
        return (syntax->left->is_constant || is_one_in_block(layout, syntax->left, false)) &&
               (syntax->right->is_constant || is_one_in_block(layout, syntax->right, false));
    if (syntax->kind == SYNTAX_LENGTH || syntax->kind == SYNTAX_BARS)
        return is_one_in_block(layout, syntax->left, true);
    const int arg = syntax->kind == SYNTAX_NAME ? layout_find_arg(layout, syntax->word) : -1;
    return arg >= 0 && (size_t)arg >= layout->block->first_arg &&
           (is_measured || !shape_is_array(shape_of(layout->args[arg].type)));
}

static const SyntaxTree *share_sums(Arena *arena, const Layout *layout, const SyntaxTree *syntax) {
    if (syntax == NULL)
        return NULL;
    if (syntax->kind == SYNTAX_SUM && is_one_in_block(layout, syntax->left, false))
        return syntax_new(arena, (SyntaxTree){.kind = SYNTAX_OPERATION,
                                              .operation = EXPR_MULTIPLY,
                                              .left = layout->block->count,
                                              .right = syntax->left});
    if (syntax->kind != SYNTAX_COMPARISON && syntax->kind != SYNTAX_LIST &&
        syntax->kind != SYNTAX_OPERATION)
        return syntax;
    SyntaxTree copy = *syntax;
    copy.left = share_sums(arena, layout, syntax->left);
    copy.right = share_sums(arena, layout, syntax->right);
    copy.parts = (SyntaxList){0};
    for (size_t i = 0; i < syntax->parts.count; i++)
        syntax_list_add(arena, &copy.parts, share_sums(arena, layout, syntax->parts.items[i]));
    return syntax_new(arena, copy);
}

static bool has_sum(RuleLines rules) {
    for (size_t i = 0; i < rules.count; i++)
        if (strstr(rules.items[i].formula->text, "sum(") != NULL)
            return true;
    return false;
}

RuleLines layout_rules(Arena *arena, const Layout *layout, RuleLines given) {
    RuleLines rules = {0};
    for (size_t arg = 0; arg < layout->arg_count; arg++) {
        const SyntaxTree *name = syntax_name(arena, layout->args[arg].name);
        const Shape *repeat;
        for (int depth = 0; (repeat = repeat_around(&layout->shape, arg, depth)) != NULL; depth++) {
            const char *form = repeat->has_own_count ? "@ is ragged"
                               : depth == 0          ? "count(@) = @"
                                                     : "len(@[i]) = @";
            imply(arena, &rules, SYNTAX(arena, form, name, repeat->count));
        }
    }
    imply_choices(arena, layout, &layout->shape, &rules);
    const Mentions mentions = mentions_in(arena, given);
    const SyntaxTree *blocks = layout->block != NULL ? layout->block->count : NULL;
    // Every block may be of the greatest size.
    if (blocks != NULL && blocks->kind == SYNTAX_NAME &&
        mentions_find(&mentions, blocks->word) == NULL && !has_sum(given))
        rule_lines_add(arena, &rules,
                       (RuleLine){SYNTAX(arena, "@ <= 10", blocks), .is_guess = true});
    for (size_t i = 0; i < given.count; i++) {
        RuleLine line = given.items[i];
        if (layout->block != NULL)
            line.formula = share_sums(arena, layout, line.formula);
        rule_lines_add(arena, &rules, line);
    }
    return rules;
}

void layout_take_types(Layout *layout, const Mentions *mentions) {
    for (size_t arg = 0; arg < layout->arg_count; arg++) {
        const Mention *mention = mentions_find(mentions, layout->args[arg].name);
        if (mention == NULL || layout->is_count[arg])
            continue;
        ValueType *type = &layout->args[arg].type;
        const int depth = shape_item_depth(shape_of(*type));
        const bool is_array = layout_find_name(layout, mention->name).kind == LAYOUT_ARRAY;
        if (mention->string_rank >= 0 || mention->depth > depth ||
            mention->length_depth >= (is_array ? depth : 0))
            type->base = BASE_STRING;
        else if (mention->has_reals)
            type->base = BASE_DOUBLE;
    }
}
