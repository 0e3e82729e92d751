#include "problems/statement/settle.h"

#include "base/memory.h"
#include "base/regex.h"
#include "problems/rules/infer.h"

#include <string.h>

typedef enum {
    TOPIC_LENGTH = 1 << 0,
    TOPIC_VALUES = 1 << 1,
    TOPIC_FORMAT = 1 << 2,
    TOPIC_ORDER = 1 << 3,
    TOPIC_DISTINCT = 1 << 4,
    TOPIC_GRAPH = 1 << 5,
    TOPIC_COUNT = 1 << 6,
    TOPIC_TOTAL = 1 << 7,
    TOPIC_BRACKETS = 1 << 8,
    TOPIC_BEYOND_RULES = 1 << 9,
} LineTopic;

// Each line of words has one or more topics.
// clang-format off
static const struct {
    const char *words;
    LineTopic topic;
} TOPICS[] = {
    {"(?i)길이|크기|개수|\\b(?:length|size)\\b", TOPIC_LENGTH},
    {"(?i)^(?!.*(?:길이|크기|개수|합|length|size|sum|[개번] 이상)).*(?:이상|이하|미만|사이|범위|[<>≤≥]|between|range)|"
     "[소대]문자|알파벳|문자만|중 하나|letters?\\b|digits\\b|consists?\\b|either", TOPIC_VALUES},
    {"(?i)\"[^\"]{3,}\"|형식|공백|\\bformat|separated", TOPIC_FORMAT},
    {"(?i)정렬|[오내][름림]차순|sorted|creasing|scending", TOPIC_ORDER},
    {"(?i)중복|서로 다|유일|distinct|unique|duplicate|순열|permutation", TOPIC_DISTINCT},
    {"(?i)트리|그래프|연결|사이클|tree|graph|connected|cycle", TOPIC_GRAPH},
    {"(?i)정확히|적어도|하나씩|[1한] ?개씩|exactly|at least one", TOPIC_COUNT},
    {"(?i)총합|합[은이]|\\bsum\\b", TOPIC_TOTAL},
    {"(?i)괄호|parenthes|bracket|balanced", TOPIC_BRACKETS},
    {"(?i)경우|답|가능|소수|회전|answer|solution|possible|prime|rotated|\\b(?:if|unless)\\b", TOPIC_BEYOND_RULES},
};
// clang-format on

static bool has_sum(const SyntaxTree *syntax) {
    bool has = syntax != NULL &&
               (syntax->kind == SYNTAX_SUM || has_sum(syntax->left) || has_sum(syntax->right));
    for (size_t i = 0; syntax != NULL && i < syntax->parts.count; i++)
        has |= has_sum(syntax->parts.items[i]);
    return has;
}

static unsigned topics_of(const SyntaxTree *formula, const Mention *mention) {
    static const unsigned OF_TRAITS[TRAIT_MULTIPLE + 1] = {
        [TRAIT_GRAPH] = TOPIC_GRAPH | TOPIC_DISTINCT,
        [TRAIT_CONNECTED] = TOPIC_GRAPH | TOPIC_DISTINCT,
        [TRAIT_TREE] = TOPIC_GRAPH | TOPIC_DISTINCT,
        [TRAIT_DAG] = TOPIC_GRAPH | TOPIC_DISTINCT,
        [TRAIT_PERMUTATION] = TOPIC_DISTINCT | TOPIC_VALUES,
        [TRAIT_DISTINCT] = TOPIC_DISTINCT,
        [TRAIT_ASCENDING] = TOPIC_ORDER,
        [TRAIT_DESCENDING] = TOPIC_ORDER,
        [TRAIT_APPEARS] = TOPIC_COUNT,
        [TRAIT_BALANCED] = TOPIC_BRACKETS,
        [TRAIT_FORMAT] = TOPIC_FORMAT | TOPIC_VALUES};
    return formula->kind == SYNTAX_IS   ? OF_TRAITS[formula->trait]
           : has_sum(formula)           ? TOPIC_TOTAL
           : mention->length_depth >= 0 ? TOPIC_LENGTH
                                        : TOPIC_VALUES;
}

// Of the typed rules on the name; with NULL, on any.
static unsigned topics_typed(Arena *arena, RuleLines rules, const char *name) {
    unsigned topics = 0;
    for (RuleLine *rule = rules.items; rule < rules.items + rules.count; rule++) {
        const Mentions own = mentions_in(arena, (RuleLines){rule, rule->is_typed});
        for (size_t i = 0; i < own.count; i++)
            if (name == NULL || strcmp(own.items[i].name, name) == 0)
                topics |= topics_of(rule->formula, &own.items[i]);
    }
    return topics;
}

static bool is_settled(Arena *arena, const Problem *problem, RuleLines rules, const char *line) {
    unsigned topics = 0, settled = ~0U;
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++)
        topics |= regex_find(TOPICS[i].words, line, NULL) ? TOPICS[i].topic : 0;
    for (Match word; regex_find("[A-Za-z_]\\w*", line, &word); line = word.end[0])
        for (size_t i = 0; i < problem->arg_count; i++)
            if (strcasecmp(problem->args[i].name, match_group(arena, &word, 0)) == 0)
                settled &= topics_typed(arena, rules, problem->args[i].name);
    // With no name, a bound could be anything's.
    if (settled == ~0U)
        settled = topics_typed(arena, rules, NULL) & ~(unsigned)(TOPIC_LENGTH | TOPIC_VALUES);
    return topics != 0 && (topics & ~settled) == 0;
}

void unread_settle(Arena *arena, const Problem *problem, RuleLines rules, Lines *unread) {
    Lines left = {0};
    for (size_t i = 0; i < unread->count; i++) {
        // A typed sentence does not settle itself.
        bool is_typed = false;
        for (size_t k = 0; k < rules.count; k++)
            is_typed |= rules.items[k].is_typed && rules.items[k].sentence != NULL &&
                        strcmp(rules.items[k].sentence, unread->items[i]) == 0;
        if (is_typed || !is_settled(arena, problem, rules, unread->items[i]))
            lines_add(arena, &left, unread->items[i]);
    }
    *unread = left;
}
