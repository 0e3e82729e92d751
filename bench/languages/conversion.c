#include "bench/languages/conversion.h"

#include "bench/languages/signature/tokens.h"
#include "problems/argument.h"

#include <string.h>

static bool expects_array(const Problem *problem) {
    const Example *first = problem->examples;
    return problem->example_count > 0 && first->has_expected &&
           (first->expected.is_json ? *value_string(&first->expected, 0) == '['
                                    : first->expected.type.rank > 0);
}

AnswerForm conversion_answer_form(const Source *source, const Problem *problem) {
    if (problem == NULL || problem->layout != NULL)
        return ANSWER_FLAT;
    if (problem->design != NULL)
        return ANSWER_RESULTS;
    // A script need not say what it returns.
    const bool may_be_nodes =
        source->language->is_dynamic && source->answer.base == BASE_COUNT && problem->has_nodes;
    const bool is_first = source->returns_nothing && problem->args[0].linking != LINKING_NONE;
    if (is_first || source->returns_nothing || !(source->answers_nodes || may_be_nodes))
        return is_first ? ANSWER_NODES : ANSWER_FLAT;
    return (problem_takes(problem, LINKING_NODE) || problem_takes(problem, LINKING_LOOP)) &&
                   !expects_array(problem)
               ? ANSWER_ONE_NODE
               : ANSWER_NODES;
}

size_t conversion_argument_count(const Problem *problem) {
    return problem->design != NULL ? problem->design->order : problem->arg_count;
}

const char *conversion_links(const Build *build) {
    const Problem *problem = build->file->problem;
    char *links = arena_alloc(build->arena, MAX_ARGS + 1, 1);
    for (size_t i = 0;
         problem != NULL && build->signature != NULL && i < conversion_argument_count(problem);
         i++) {
        const ArgSpec *arg = &problem->args[i];
        const char *letters = linking_array_rank(arg->linking, arg->type.rank) > 0 ? "ltn" : "LTN";
        links[i] =
            arg->linking == LINKING_NONE ? '-' : letters[linking_kind(arg->linking, arg->links)];
    }
    return links;
}

Lines conversion_link_names(const Build *build, NodeKind kind) {
    const Problem *problem = build->file->problem;
    const NodeLinks links = links_of_kind(kind, problem != NULL ? problem_node_links(problem) : 0);
    Lines names = {0};
    for (NodeLink link = 0; link < LINK_COUNT; link++)
        if (links_have(links, link))
            lines_add(build->arena, &names, LINK_NAMES[link]);
    return names;
}

bool conversion_is_nary(Lines links) {
    return lines_have(&links, LINK_NAMES[LINK_CHILDREN]);
}

void conversion_add_file(Build *build) {
    const Problem *problem = build->file->problem;
    const DesignSpec *design = problem != NULL ? problem->design : NULL;
    Buffer text = {0};
    buffer_printf(&text, "%s\n%d\n", conversion_links(build),
                  (int)conversion_answer_form(build->source, problem));
    const Lines links = conversion_link_names(build, KIND_NODE);
    for (size_t i = 0; i < links.count; i++)
        buffer_printf(&text, "%s%s", i > 0 ? " " : "", links.items[i]);
    for (size_t i = 0; design != NULL && i < design->method_count; i++)
        buffer_printf(&text, "\n%s %zu", source_method(build->source, &design->methods[i])->name,
                      design->methods[i].count);
    build_add_file(build, "conversion", buffer_finish(&text, build->arena));
}

NodeClass conversion_node_class(const Build *build, NodeKind kind) {
    const char *name = NODE_CLASS_NAMES[kind];
    const Source *source = build->source;
    Tokens tokens = tokens_scan(source->language->lexicon, source->text, strlen(source->text));
    NodeClass found = {0};
    const Token *outer = NULL;
    long depth = 0;
    for (const Token *token = tokens.items; token->kind != TOKEN_END; token++) {
        depth += token_is(token, "{") - token_is(token, "}");
        const bool is_tagged = token_is_any(token - 1, "struct class namespace");
        outer = is_tagged && depth == 0 ? token : outer;
        if (!token_is(token, name))
            continue;
        found.is_used = true;
        found.is_tagged |= is_tagged;
        // The last is the end of a typedef.
        if (is_tagged ? !token_is_any(token + 1, "{ : final extends implements")
                      : !(token_is(token - 1, "}") && token_is_any(token + 1, "; ,")))
            continue;
        found.is_defined = true;
        if (depth > 0 && outer != NULL)
            found.outer = arena_substring(build->arena, outer->text, outer->length);
    }
    tokens_free(&tokens);
    return found;
}
