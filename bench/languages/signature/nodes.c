#include "bench/languages/signature/nodes.h"

#include "base/regex.h"

#include <string.h>

// `fields` are those of one kind of node. With a `name`, only of that variable.
static bool reads_field(const Token *first, const Token *end, const char *name,
                        const char *fields) {
    for (const Token *token = first; token < end; token++)
        if (token_is(token, ".") && token_is_any(token + 1, fields) && !token_is(token + 2, "(") &&
            (name == NULL || (token_is(token - 1, name) && !token_is(token - 2, "."))))
            return true;
    return false;
}

// `label` is as ":rtype:".
static Type documented(const SourceParser *parser, const Signature *signature, const char *label) {
    const Token *first = parser->tokens.items + signature->body_start;
    const Token *end = parser->tokens.items + signature->body_end;
    while (first < end && first->kind != TOKEN_LITERAL)
        first++;
    const char *line = first < end ? strstr(parser_word(parser, first), label) : NULL;
    line = line != NULL ? line + strlen(label) : "";
    return parser_type_in(parser, line, strcspn(line, "\n"));
}

static Linking linking_by_use(const SourceParser *parser, const Signature *signature,
                              const char *name) {
    const Token *all = parser->tokens.items;
    const Token *first = all + signature->body_start, *end = all + signature->body_end;
    const Token *last = all + parser->tokens.count;
    if (reads_field(first, end, name, "left right") ||
        (regex_find("^root\\d?$", name, NULL) && reads_field(all, last, NULL, "left right")))
        return LINKING_TREE;
    return reads_field(first, end, name, "next") ||
                   (regex_find("^(?:head\\w?|l\\d|list\\d)$", name, NULL) &&
                    reads_field(all, last, NULL, "next"))
               ? LINKING_LIST
               : LINKING_NONE;
}

// The class of an object that the judge makes, such as a reader with a `get`; or NULL.
static const char *judges_class(const SourceParser *parser, const Signature *signature,
                                const char *name) {
    const Token *tokens = parser->tokens.items;
    const char *whole = arena_substring(parser->arena, parser->text,
                                        (size_t)(tokens[parser->tokens.count].text - parser->text));
    const char *text = arena_substring(parser->arena, parser->text,
                                       (size_t)(tokens[signature->body_end].text - parser->text));
    for (
        Match typed; regex_find(
            "(\\w+): ?(?:Optional\\[|(List\\[))?['\"]?(?!Any\\b|Optional\\b)([A-Z]\\w+)(?=['\"]?(?:[],)]|\\n))",
            text, &typed);
        text = typed.end[0]) {
        const char *class = match_group(parser->arena, &typed, 3);
        if (strcmp(match_group(parser->arena, &typed, 1), name) == 0 &&
            (typed.start[2] != NULL ||
             strstr(whole, arena_printf(parser->arena, "%s.", name)) != NULL) &&
            strstr(whole, arena_printf(parser->arena, "%s =", class)) == NULL)
            return class;
    }
    return NULL;
}

static void mark_untyped(const SourceParser *parser, const Signature *signature,
                         Parameter *parameter) {
    const Type type =
        documented(parser, signature, arena_printf(parser->arena, ":type %s:", parameter->name));
    const Linking linking = linking_by_use(parser, signature, parameter->name);
    const char *class = judges_class(parser, signature, parameter->name);
    if (type.linking != LINKING_NONE || type.is_other_node)
        parameter->type = type;
    else if (linking != LINKING_NONE)
        parameter->type = (Type){BASE_INT, 1, .linking = linking};
    else if (type.base == BASE_COUNT && class != NULL)
        parameter->type = (Type){BASE_COUNT, .foreign = class, .is_other_node = true};
}

// LeetCode has many classes called Node, and shows which in a comment. No driver reads one back.
static bool is_nary_tree(const SourceParser *parser, const Signature *signature, Type type) {
    const char *end = parser->tokens.items[parser->tokens.count].text;
    return type.is_other_node && regex_find("^_?Node$", type.foreign, NULL) &&
           type.rank == type.is_pointer && !signature->answer.is_void &&
           memmem(parser->text, (size_t)(end - parser->text), "children", strlen("children"));
}

void nodes_mark(const SourceParser *parser, Signature *signature) {
    bool has_root = false;
    const Type answer =
        parser->language->is_dynamic ? documented(parser, signature, ":rtype:") : signature->answer;
    signature->answer = answer.is_other_node ? answer : signature->answer;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        Parameter *parameter = &signature->parameters[i];
        Type *type = &parameter->type;
        if (parser->language->is_dynamic && type->base == BASE_COUNT && type->rank == 0 &&
            type->foreign == NULL)
            mark_untyped(parser, signature, parameter);
        if (i == 0 && is_nary_tree(parser, signature, *type))
            *type = (Type){BASE_INT, 1, .is_pointer = type->is_pointer, .linking = LINKING_NARY};
        if (type->linking != LINKING_TREE || type->rank != 1)
            continue;
        if (has_root && !regex_find("(?i)root|tree", parameter->name, NULL))
            *type = (Type){BASE_INT, 0, .linking = LINKING_NODE};
        has_root |= strcmp(parameter->name, "root") == 0;
    }
}

bool nodes_are_named(const SourceParser *parser) {
    for (const Token *token = parser->tokens.items; token->kind != TOKEN_END; token++)
        if (token_is_any(token, "TreeNode ListNode"))
            return true;
    return false;
}
