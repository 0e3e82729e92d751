// Formulas, one a line. Whatever is read must give valid cases.
#include "gen/rule_patterns.h"
#include "gen/suite.h"
#include "problems/formats/formats.h"
#include "problems/rules/capacity.h"
#include "problems/rules/parser.h"
#include "tests/fuzz/target.h"

#include <string.h>

enum { MOST_LINES = 12, MOST_ITEMS = 2000, SMALL_CASES = 6, TRIAL_SIZE = 40 };

static void try_cases(Arena *arena, Problem *problem) {
    Error error;
    REQUIRE(rule_patterns_attach(arena, problem, &error));
    Suite suite = {problem, 1, 0.01, .largest = problem_judge_maximum(problem)};
    suite_plan(&suite, arena);
    for (size_t i = 0; i < SMALL_CASES; i++) {
        Case input = suite_case(&suite, SCALE_SMALL, i);
        REQUIRE(problem_check_case(&input, LIMITS_JUDGE, &error));
        case_free(&input);
    }
}

// Its least case is small, and so is any that has small sizes.
static bool is_cheap(const Rules *rules) {
    Ranges box = rules->box[LIMITS_JUDGE];
    for (size_t i = 0; i < rules->variable_count; i++)
        if (model_size_of(rules, i) >= 0 && rules->witness.of[i].high <= TRIAL_SIZE)
            box.of[i].high = 1;
    return capacity_case_items(rules, &box) <= MOST_ITEMS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ArgSpec args[] = {{"n", {BASE_INT, 0}, .is_inferred = true},
                      {"a", .type = {BASE_LONG, 1}},
                      {"t", .type = {BASE_INT, 2}},
                      {"s", .type = {BASE_STRING, 0}},
                      {"w", .type = {BASE_STRING, 1}},
                      {"x", .type = {BASE_DOUBLE, 0}}};
    Problem problem = {.name = "fuzz", .args = args, .arg_count = COUNT_OF(args)};
    Arena arena = {0};
    RuleLine lines[MOST_LINES];
    size_t count = 0;
    char *rest = arena_substring(&arena, (const char *)data, size);
    for (char *text; count < MOST_LINES && (text = strsep(&rest, "\n")) != NULL;)
        lines[count++] = (RuleLine){syntax_parse(&arena, text + (*text == '!')), "fuzz", NULL,
                                    .is_typed = *text == '!'};
    Error error;
    if (formats_read_rules(&arena, &problem, (RuleLines){lines, count}, &error) &&
        is_cheap(problem_opened(&problem)->rules))
        try_cases(&arena, &problem);
    arena_free(&arena);
    return 0;
}
