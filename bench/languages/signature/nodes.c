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
                         Parameter *parameter, bool has_only_node) {
    const Type type =
        documented(parser, signature, arena_printf(parser->arena, ":type %s:", parameter->name));
    const Linking linking = linking_by_use(parser, signature, parameter->name);
    const char *class = judges_class(parser, signature, parameter->name);
    if (type.linking != LINKING_NONE || type.is_other_node)
        parameter->type = type;
    else if (linking != LINKING_NONE && has_only_node)
        parameter->type = (Type){BASE_COUNT, .foreign = "Node", .is_other_node = true};
    else if (linking != LINKING_NONE)
        parameter->type = (Type){BASE_INT, 1, .linking = linking};
    else if (type.base == BASE_COUNT && class != NULL)
        parameter->type = (Type){BASE_COUNT, .foreign = class, .is_other_node = true};
}

// A Node links back as it links forth.
static NodeLinks completed(NodeLinks links) {
    const NodeLinks sides = LINK_BIT(LINK_LEFT) | LINK_BIT(LINK_RIGHT);
    if (links & (sides | LINK_BIT(LINK_PARENT)))
        return (links | sides) & ~LINK_BIT(LINK_PREV);
    return links & (LINK_BIT(LINK_PREV) | LINK_BIT(LINK_RANDOM)) ? links | LINK_BIT(LINK_NEXT)
                                                                 : links;
}

// LeetCode shows its class Node in a comment, which a file may have lost. 0 for an unknown kind.
static NodeLinks links_of_node(const SourceParser *parser, bool *is_shown) {
    Arena *arena = parser->arena;
    const char *text =
        arena_substring(arena, parser->text,
                        (size_t)(parser->tokens.items[parser->tokens.count].text - parser->text));
    Match found;
    *is_shown = regex_find(
        "(?s)\\b(?:class|struct|function) _?Node(?: ?\\([^)]*\\))?\\s*[:{].*?(?=\\*/|\"\"\"|'''|\\n(?!public:)[^\\s#/*{]|$)",
        text, &found);
    text = *is_shown ? match_group(arena, &found, 0) : text;
    if (*is_shown && regex_find("(?:char|[sS]tring) val\\b|\\bval ?= ?[\"']|\\? [\"']", text, NULL))
        return 0;
    NodeLinks links = 0;
    for (; *is_shown
               ? regex_find(
                     "(?:(?:self|this)\\.|Node[ *>]+)(?!val\\b)(\\w+) ?(?:;|=(?!=)|,(?= ?self))",
                     text, &found)
               : regex_find("(?<!self|this)(?:\\.|->)(\\w+)\\b(?!\\()", text, &found);
         text = found.end[1]) {
        NodeLink link = 0;
        while (link < LINK_COUNT && strcmp(LINK_NAMES[link], match_group(arena, &found, 1)) != 0)
            link++;
        if (link == LINK_COUNT &&
            (*is_shown || regex_find("^(?:child|neighbors|isLeaf)\\b", found.start[1], NULL)))
            return 0;
        links |= link < LINK_COUNT ? LINK_BIT(link) : 0;
    }
    return links_have(links, LINK_CHILDREN) ? LINK_BIT(LINK_CHILDREN) : completed(links);
}

static void mark_node(NodeLinks links, Type *type) {
    const int arrays = type->rank - type->is_pointer;
    const Linking linking = links_have(links, LINK_CHILDREN) ? LINKING_NARY
                            : links_have(links, LINK_LEFT)   ? LINKING_TREE
                            : links_have(links, LINK_RANDOM) ? LINKING_PAIRS
                                                             : LINKING_LIST;
    if (links != 0 && type->is_other_node && regex_find("^_?Node$", type->foreign, NULL) &&
        arrays == 0)
        *type = (Type){BASE_INT, 1 + (linking == LINKING_PAIRS), .is_pointer = type->is_pointer,
                       .linking = linking, .links = links};
}

// Whether it is one of the nodes of a tree or list, which it may lead back to if that is not
// passed.
static bool is_part(const Parameter *parameter, bool has_root) {
    const Type *type = &parameter->type;
    const bool leads_back =
        links_have(type->links, LINK_PARENT) || links_have(type->links, LINK_PREV);
    return (leads_back || (has_root && type->linking == LINKING_TREE)) &&
           !regex_find("(?i)root|tree|head", parameter->name, NULL);
}

void nodes_mark(const SourceParser *parser, Signature *signature) {
    const bool is_dynamic = parser->language->is_dynamic;
    bool has_root = false, takes_node = false, is_shown = false;
    const NodeLinks links = links_of_node(parser, &is_shown);
    const Type answer = is_dynamic ? documented(parser, signature, ":rtype:") : signature->answer;
    signature->answer = answer.is_other_node ? answer : signature->answer;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        Parameter *parameter = &signature->parameters[i];
        Type *type = &parameter->type;
        if (is_dynamic && type->base == BASE_COUNT && type->rank == 0 && type->foreign == NULL)
            mark_untyped(parser, signature, parameter, is_shown && !nodes_are_named(parser));
        // Links back are there for a node that comes with the tree.
        if (has_root && links_have(signature->parameters->type.links, LINK_PARENT) &&
            type->base == BASE_COUNT && type->foreign == NULL)
            *type = signature->parameters->type;
        mark_node(links, type);
        takes_node |= type->links != 0;
        if (is_part(parameter, has_root))
            *type =
                (Type){BASE_INT, type->rank - 1, .is_pointer = type->is_pointer && type->rank > 1,
                       .linking = LINKING_NODE, .links = type->links};
        has_root |= type->linking == LINKING_TREE && strcmp(parameter->name, "root") == 0;
    }
    if (takes_node)
        mark_node(links, &signature->answer);
}

bool nodes_are_named(const SourceParser *parser) {
    for (const Token *token = parser->tokens.items; token->kind != TOKEN_END; token++)
        if (token_is_any(token, "TreeNode ListNode"))
            return true;
    return false;
}
