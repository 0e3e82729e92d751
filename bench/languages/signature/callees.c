#include "bench/languages/signature/callees.h"

#include "bench/languages/signature/nodes.h"

#include <string.h>

static bool is_same(const char *name, const char *other) {
    return name != NULL && other != NULL && strcmp(name, other) == 0;
}

static bool reads_input(const SourceParser *parser) {
    for (const Token *token = parser->tokens.items; token->kind != TOKEN_END; token++) {
        bool is_call = token_is(token + 1, "(") &&
                       (token == parser->tokens.items || !token_is(token - 1, "def"));
        bool is_first_descriptor = is_call && token_is(token + 2, "0");
        if (token_is_any(token, "stdin cin readFileSync createInterface") ||
            (is_call && token_is_any(token, "scanf scanf_s getchar getchar_unlocked gets input")) ||
            (is_first_descriptor && token_is_any(token, "open read")) ||
            (token_is(token, "System") && token_is(token + 1, ".") && token_is(token + 2, "in")) ||
            (token_is(token, "IO") && token_is(token + 1, ".") && token_is(token + 2, "readln")))
            return true;
    }
    return false;
}

typedef struct {
    const Signature *items[MAX_SIGNATURES];
    size_t count;
} SignatureGroup;

static void add_name(const SourceParser *parser, Callees *callees, const char *name) {
    for (size_t i = 0; i < callees->count; i++)
        if (is_same(callees->names[i], name))
            return;
    *ARENA_PUSH(parser->arena, callees->names, callees->count) = name;
}

// The judge calls a public method, and on an object where there is such a one.
static int exposure(const Signature *signature) {
    const bool is_judges = is_same(signature_owner(signature), "Solution");
    return 2 * signature->is_public + (is_judges && signature->is_public && !signature->is_static);
}

static void add_uncalled(const SourceParser *parser, const SignatureGroup *group,
                         Callees *callees) {
    int most = 0;
    for (size_t i = 0; i < group->count; i++)
        most = exposure(group->items[i]) > most ? exposure(group->items[i]) : most;
    // Functions that call each other in a circle are all named.
    for (int pass = 0; pass < 2 && callees->count == 0; pass++)
        for (size_t i = 0; i < group->count; i++)
            if (exposure(group->items[i]) == most &&
                (pass == 1 ||
                 !signature_is_called(parser, group->items, group->count, group->items[i])))
                add_name(parser, callees, group->items[i]->name);
}

static bool is_class_name(const Signatures *found, const char *name) {
    for (size_t i = 0; i < found->count; i++)
        if (is_same(signature_owner(&found->items[i]), name))
            return true;
    return is_same(name, "TreeNode") || is_same(name, "ListNode");
}

Callees callees_pick(const SourceParser *parser) {
    Callees callees = {.reads_input = reads_input(parser), .names_nodes = nodes_are_named(parser)};
    SignatureGroup judges = {0}, functions = {0}, methods = {0};
    for (size_t i = 0; i < parser->found.count; i++) {
        const Signature *each = &parser->found.items[i];
        const char *owner = signature_owner(each);
        bool is_judges = is_same(owner, "Solution");
        callees.has_main |= is_same(each->name, "main");
        if (signature_is_constructor(each) || is_same(each->name, "main") ||
            is_class_name(&parser->found, each->name))
            continue;
        SignatureGroup *group = is_judges                          ? &judges
                                : owner == NULL || each->is_static ? &functions
                                                                   : &methods;
        group->items[group->count++] = each;
    }
    const SignatureGroup *group = judges.count > 0      ? &judges
                                  : functions.count > 0 ? &functions
                                                        : &methods;
    add_uncalled(parser, group, &callees);
    callees.is_judges = group == &judges;
    // Beside a function to call, a class is its helper, unless the judge's template says otherwise.
    const DesignClass class = design_class_find(parser);
    if (class.name != NULL &&
        (group == &methods || class.is_certain || (*class.prefix != '\0' && callees.count > 1)))
        callees.design = class;
    return callees;
}
