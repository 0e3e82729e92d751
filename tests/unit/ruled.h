// A problem from a list of arguments and its rules, for the tests of what is made from rules.
#pragma once

#include "gen/rule_patterns.h"
#include "problems/formats/formats.h"
#include "problems/load/load.h"
#include "problems/rules/parser.h"
#include "problems/rules/rules.h"

#include <string.h>

typedef struct {
    Arena arena;
    Problem problem;
    Error error;
} Ruled;

// "prices:int[] k:long"; a type that ends in ? is inferred.
static inline size_t ruled_args(Arena *arena, const char *signature, ArgSpec *args) {
    size_t count = 0;
    char *rest = arena_string(arena, signature);
    for (char *word; (word = strsep(&rest, " ")) != NULL; count++) {
        args[count].name = strsep(&word, ":");
        args[count].is_inferred = strchr(word, '?') != NULL;
        word[strcspn(word, "?")] = '\0';
        for (BaseType base = BASE_BOOL; base < BASE_COUNT; base++)
            for (int rank = 0; rank <= MAX_RANK; rank++)
                if (strcmp(value_type_name((ValueType){base, rank}), word) == 0)
                    args[count].type = (ValueType){base, rank};
    }
    return count;
}

// `rules` are set apart by ';'. One that starts with ? is as from a statement. `examples` may be
// NULL. Free the arena whatever it returns.
static inline bool ruled_load(Ruled *ruled, const char *signature, const char *rules,
                              const char *examples) {
    *ruled = (Ruled){0};
    Arena *arena = &ruled->arena;
    ArgSpec *args = arena_alloc(arena, MAX_ARGS, sizeof *args);
    Declaration said = {.name = "toy",
                        .args = args,
                        .arg_count = ruled_args(arena, signature, args),
                        .answer = {BASE_INT, 0},
                        .examples = &(Passage){.name = "--example", .text = examples},
                        .example_count = examples != NULL};
    if (!problem_load(arena, &said, &ruled->problem, &ruled->error))
        return false;
    ruled->problem.opened = NULL; // the examples alone may have taught a format
    ruled->problem.formats = NULL;
    RuleLines lines = {0};
    char *rest = arena_string(arena, rules);
    for (char *text; (text = strsep(&rest, ";")) != NULL;) {
        text += strspn(text, " ");
        if (*text != '\0')
            rule_lines_add(arena, &lines,
                           (RuleLine){syntax_parse(arena, text + (*text == '?')), "--given", NULL,
                                      .is_typed = *text != '?'});
    }
    return formats_read_rules(arena, &ruled->problem, lines, &ruled->error) &&
           rule_patterns_attach(arena, &ruled->problem, &ruled->error);
}

static inline const char *ruled_join(Arena *arena, Lines lines) {
    Buffer text = {0};
    for (size_t i = 0; i < lines.count; i++)
        buffer_printf(&text, "%s%s", i > 0 ? "; " : "", lines.items[i]);
    return buffer_finish(&text, arena);
}

// "n=1..100 m=2..5"
static inline const char *ruled_sizes(Ruled *ruled) {
    Buffer text = {0};
    for (size_t i = 0; i < ruled->problem.size_count; i++) {
        const SizeSpec *size = &ruled->problem.sizes[i];
        buffer_printf(&text, "%s%s=%lld..%lld", i > 0 ? " " : "", size->name,
                      (long long)size->judge_min, (long long)size->judge_max);
    }
    return buffer_finish(&text, &ruled->arena);
}
