#include "problems/load/nodes.h"

#include "base/regex.h"

#include <string.h>

void nodes_add_unpassed(const char *text, ArgSpec *args, size_t *count) {
    if (*count == 0 || *count == MAX_ARGS)
        return;
    if (args->linking == LINKING_NODE) {
        const bool is_tree = links_have(args->links, LINK_LEFT);
        memmove(args + 1, args, (*count)++ * sizeof *args);
        *args = (ArgSpec){is_tree ? "root" : "head",
                          {BASE_INT, 1},
                          .linking = is_tree ? LINKING_TREE : LINKING_LIST,
                          .links = args[1].links,
                          .is_unpassed = true};
    } else if (*count == 1 && args->linking == LINKING_LIST && args->type.rank == 1 &&
               regex_find("\\bpos\\b(?:\\s|&nbsp;)*=", text, NULL)) {
        args[(*count)++] =
            (ArgSpec){"pos", {BASE_INT, 0}, .linking = LINKING_LOOP, .is_unpassed = true};
    }
}

void nodes_read_statement(const Statement *statement, Problem *problem) {
    if (!problem->has_nodes)
        return;
    problem->has_rings |= statement_describes(
        statement, "(?i)\\bcircular (?:\\w+[ -])?linked list|원형 ?연결 ?리스트");
    problem->wants_copy |= statement_describes(statement, "(?i)\\bdeep copy\\b|깊은 ?복사");
}

Lines nodes_own_rules(Arena *arena, const Problem *problem) {
    Lines rules = {0};
    const char *whole = NULL;
    for (const ArgSpec *arg = problem->args; arg < problem->args + problem->arg_count; arg++) {
        const char *name = arg->name;
        if (arg->linking == LINKING_TREE || arg->linking == LINKING_LIST) {
            whole = name;
        } else if (arg->linking == LINKING_NODE && whole != NULL) {
            lines_add(
                arena, &rules,
                arena_printf(arena, "%s%s in %s", name, arg->type.rank > 0 ? "[i]" : "", whole));
        } else if (arg->linking == LINKING_LOOP && whole != NULL) {
            lines_add(arena, &rules, arena_printf(arena, "-1 <= %s < len(%s)", name, whole));
        } else if (arg->linking == LINKING_PAIRS) {
            lines_add(arena, &rules, arena_printf(arena, "len(%s[i]) = 2", name));
            lines_add(arena, &rules, arena_printf(arena, "-1 <= %s[i][1] < len(%s)", name, name));
        }
    }
    return rules;
}
