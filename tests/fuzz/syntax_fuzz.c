// One text through the one grammar, and then through all that reads its tree.
#include "base/memory.h"
#include "problems/rules/bind.h"
#include "problems/rules/infer.h"
#include "problems/rules/parser.h"
#include "tests/fuzz/target.h"

#include <string.h>

static double two(void *context, const char *name) {
    (void)context, (void)name;
    return 2;
}

static size_t rule_count(Arena *arena, const SyntaxTree *tree) {
    static const ArgSpec ARGS[] = {{"n", {BASE_INT, 0}, .is_inferred = true},
                                   {"a", .type = {BASE_LONG, 1}},
                                   {"t", .type = {BASE_INT, 2}},
                                   {"s", .type = {BASE_STRING, 0}},
                                   {"w", .type = {BASE_STRING, 1}},
                                   {"x", .type = {BASE_DOUBLE, 0}}};
    const Problem problem = {.args = ARGS, .arg_count = COUNT_OF(ARGS)};
    RuleList rules;
    Error error;
    if (formula_bind(arena, &problem, tree, &rules, &error))
        return rules.count;
    REQUIRE(error.kind == ERROR_INPUT && *error.message != '\0');
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *text = arena_substring(&arena, (const char *)data, size);
    RuleLine line = {.formula = syntax_parse(&arena, text)};
    REQUIRE(strcmp(line.formula->text, text) == 0);
    Real value;
    syntax_evaluate(line.formula, two, NULL, &value);
    const Mentions mentions = mentions_in(&arena, (RuleLines){&line, 1});
    bool is_guess;
    for (size_t i = 0; i < mentions.count; i++)
        REQUIRE(mention_type(&mentions.items[i], &is_guess).rank <= MAX_RANK);
    REQUIRE(rule_count(&arena, line.formula) == 0 || syntax_is_formula(line.formula));
    // Any tree may fill a hole.
    rule_count(&arena, SYNTAX(&arena, "1 <= @[i] <= @", line.formula, line.formula));
    rule_count(&arena, SYNTAX(&arena, "s in {@}", line.formula));
    rule_count(&arena, SYNTAX(&arena, "a in @", line.formula));
    arena_free(&arena);
    return 0;
}
