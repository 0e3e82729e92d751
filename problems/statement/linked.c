#include "problems/statement/linked.h"

#include "base/memory.h"
#include "base/regex.h"
#include "problems/argument.h"
#include "problems/design/design.h"

#include <string.h>

#define KIND                                                                                       \
    "(?:(?:given|input|original|binary|n-ary|search|singly|linked)[ -])*(?:trees?|lists?|BSTs?)"
#define WHOLE "(?:(?:the|each|both|every) )?(?:two )?" KIND
#define WITHIN "(?: (?:in|of) (?:" WHOLE "|§))?"
#define SEARCH_TREE "(?:valid )?(?:binary search tree(?: \\(BST\\))?|BST)"
#define COMPLETE_TREE "complete (?:binary )?tree"
#define SORTED_LISTS "(?:two )?sorted (?:singly[ -])?(?:linked[ -])?lists?"

// What an argument of nodes keeps anyway (problems/load/nodes.h).
#define IS_A_NODE                                                                                                                                                             \
    "^(?:(?:All )?\\w+(?:\\[i\\])?(?: and \\w+)? (?:(?:will )?exists?|is a node|are nodes)|.* is (?:-1|null) or (?:a valid index|is pointing to some node)) (?:in|of) " WHOLE \
    "(?: rooted at \\w+)?\\.?$"

// In order. § is the argument.
static const char *const OF_NODES[][2] = {
    {"(?i)(?:the )?(?:total )?number of (?:the )?nodes? (?:in|of) (?:the )?+"
     "(?!" WHOLE "\\b|(?:each|both|every|the)\\b)(\\w+)(?: (?:tree|list))?",
     "$1.length"},
    {"(?i)(?:the )?(?:total )?number of (?:the )?nodes?" WITHIN, "§.length"},
    {"(?i)(\\.length) (?:is|will be) (?:the range|in range)", "$1 is in the range"},
    {"(?i)(?:each|every) node(?:" WITHIN ") has an? (?:unique|distinct) value\\.?$|"
     "^(?:all )?(?:the )?(?:nodes (?:will )?have unique (?:values|Node\\.val)|(?:node'?s? )?(?:values|Node\\.val)" WITHIN
     " are (?:unique|distinct))\\.?$",
     "§ is distinct"},
    {"(?i)^(?:each|every) node has an? (?:unique|distinct) value ", "§[i] is distinct and "},
    {"(?i)\\b(?:(?:tree|list)?node\\.(?:val(?:ue)?|data)\\b|(?:each|every) node's value|"
     "(?:the )?value of (?:each|every) node" WITHIN ")",
     "§[i]"},
    {"(?i)^(?:§|" WHOLE ") is (?:guaranteed to be )?(?:a )?" SEARCH_TREE "\\.?$",
     "§ is a search tree"},
    {"(?i)^(?:§|" WHOLE ") is (?:guaranteed to be )?(?:complete|a " COMPLETE_TREE ")\\.?$",
     "§ is a complete tree"},
    {"(?i)^(?:§|" WHOLE ") is not empty\\.?$", "1 <= §.length"},
    {"(?i)^(?=the |each |both )" WHOLE "(?= (?:is|are) )", "§"},
};

// Some of a tree's sentences name it: they are then said of no other.
static const char *reword_for(Arena *arena, const char *sentence, const char *name, bool is_pairs) {
    const size_t length = strlen(name);
    const bool is_subject = strncmp(sentence, name, length) == 0 &&
                            regex_take(" is (?:guaranteed to be )?a " SEARCH_TREE,
                                       &(const char *){sentence + length}, NULL);
    const char *text = is_subject ? arena_printf(arena, "§%s", sentence + length) : sentence;
    if (strchr(name, '[') == NULL) // as in "-9 <= root.val <= 9", which means every node
        text = regex_replace(arena, arena_printf(arena, "\\b%s\\.val\\b(?= *[<≤])", name), "§[i]",
                             text);
    for (size_t i = 0; i < COUNT_OF(OF_NODES); i++)
        text = regex_replace(arena, OF_NODES[i][0], OF_NODES[i][1], text);
    if (strchr(name, '[') != NULL)
        text = regex_replace(arena, "§\\[i\\]", "§[j]", text);
    if (is_pairs)
        text = regex_replace(arena, "§\\[i\\]", "§[i][0]", text);
    Buffer named = {0};
    for (const char *at; (at = strstr(text, "§")) != NULL; text = at + strlen("§"))
        buffer_printf(&named, "%.*s%s", (int)(at - text), text, name);
    buffer_add(&named, text);
    return buffer_finish(&named, arena);
}

// A method's string or array is one item of its column.
static const char *reword_columns(const Names *names, const char *text) {
    const Problem *problem = names->problem;
    Buffer out = {0};
    // As in "value in get and put will be ...".
    text = regex_replace(names->arena, "^(\\w+) in \\w+(?:(?:,| and|, and) \\w+)+ (?=will be |is )",
                         "$1 ", text);
    for (Match word;
         regex_find("(\\blen\\()?\\b(\\w+)(?:(\\[i\\])|(?=(\\.length|\\[)|(?(1)\\)|(*FAIL))))",
                    text, &word);
         text = word.end[0]) {
        const int arg = names_arg_of(names, match_group(names->arena, &word, 2));
        const bool has_i = word.start[3] != NULL, is_indexed = has_i || *word.end[0] == '[';
        const bool needs_row =
            arg > (int)problem->design->order &&
            (!is_indexed || (names->statement->is_whole && problem->args[arg].type.rank > 1));
        buffer_printf(&out, "%.*s%s", (int)(word.end[0] - text), text,
                      !needs_row ? ""
                      : has_i    ? "[j]"
                                 : "[i]");
    }
    buffer_add(&out, text);
    return buffer_finish(&out, names->arena);
}

// Where times rise strictly, the sentence stays unread: a column repeats items that no call uses.
static bool reword_rising(const Names *names, const char *sentence, Lines *lines) {
    Match rising;
    if (!regex_find(
            "\\b(\\w+)(?: values?| of \\w+)? (?:is|are) (?:(?:monotonically|(strictly)) increasing|(?:in )?non-decreasing)",
            sentence, &rising) ||
        names_arg_of(names, match_group(names->arena, &rising, 1)) <=
            (int)names->problem->design->order)
        return false;
    lines_add(names->arena, lines,
              arena_printf(names->arena, "%s is sorted", match_group(names->arena, &rising, 1)));
    return rising.start[2] == NULL;
}

#define CALLS                                                                                      \
    "(?i)^(?|(?:at most|there will be at most) (.+?) (?:total )?calls?(?: in total| total)? "      \
    "(?:will be |are )?(?:made )?(?:in total )?(?:(?:to|for) (.*))?|"                              \
    "the (?:total )?number of calls (?=.* (?:not exceed|is at most) (.+?)\\.?$)(.*))$"

// What a sentence says of the number of calls.
typedef struct {
    const char *most; // NULL where it says nothing
    uint64_t methods; // a bit for each that it counts
} CallLimit;

static uint64_t all_methods(const DesignSpec *design) {
    return design->method_count < 64 ? (1ULL << design->method_count) - 1 : UINT64_MAX;
}

static CallLimit call_limit(const Names *names, const char *sentence) {
    const DesignSpec *design = names->problem->design;
    Match match;
    if (!regex_find(CALLS, sentence, &match))
        return (CallLimit){0};
    CallLimit limit = {.most = match_group(names->arena, &match, 1)};
    const char *list = match_group(names->arena, &match, 2);
    for (Match word; regex_find("\\w+", list, &word); list = word.end[0]) {
        const Method *method = design_method(design, match_group(names->arena, &word, 0));
        limit.methods |= method != NULL ? 1ULL << (method - design->methods) : 0;
    }
    limit.methods = limit.methods != 0 ? limit.methods : all_methods(design);
    return limit;
}

// Where each method has a limit of its own, their sum is that of all calls.
static void reword_call_limit(const Names *names, CallLimit limit, Lines *lines) {
    const DesignSpec *design = names->problem->design;
    Arena *arena = names->arena;
    const char *total = limit.most, *counted = NULL;
    for (size_t i = 0; limit.methods != all_methods(design) && i < design->method_count; i++)
        if (limit.methods >> i & 1)
            counted = arena_printf(arena, "%s%s\"%s\"", counted != NULL ? counted : "",
                                   counted != NULL ? ", " : "", design->methods[i].name);
    if (counted != NULL)
        lines_add(arena, lines,
                  arena_printf(arena, "%s appears at most %s times in " DESIGN_ORDER, counted,
                               limit.most));
    for (size_t i = 0; i < names->statement->constraints.count; i++) {
        const CallLimit other = call_limit(names, names->statement->constraints.items[i].text);
        if (other.most != NULL && (other.methods & limit.methods) == 0) {
            total = arena_printf(arena, "%s + %s", total, other.most);
            limit.methods |= other.methods;
        }
    }
    if (limit.methods == all_methods(design))
        lines_add(arena, lines, arena_printf(arena, DESIGN_SIZE " <= %s", total));
}

static bool holds_nodes(const ArgSpec *arg) {
    return linking_array_rank(arg->linking, arg->type.rank) < arg->type.rank;
}

Lines linked_reword(const Names *names, const char *sentence) {
    const Problem *problem = names->problem;
    Arena *arena = names->arena;
    Lines lines = {0};
    if (problem->design != NULL) {
        const CallLimit limit = call_limit(names, sentence);
        if (limit.most != NULL) {
            reword_call_limit(names, limit, &lines);
            return lines;
        }
        if (!reword_rising(names, sentence, &lines))
            lines_add(arena, &lines, reword_columns(names, sentence));
        if (!problem->has_nodes || lines.count > 1)
            return lines;
        sentence = lines.items[--lines.count];
    }
    for (size_t i = 0; i < problem->arg_count; i++) {
        const Linking linking = problem->args[i].linking;
        if ((linking == LINKING_NODE || linking == LINKING_LOOP || linking == LINKING_PAIRS) &&
            regex_find(IS_A_NODE, sentence, NULL))
            return lines;
        if (!holds_nodes(&problem->args[i]))
            continue;
        const char *name = names->stated[i];
        const ArgSpec *arg = &problem->args[i];
        const bool is_array = linking_array_rank(arg->linking, arg->type.rank) > 0;
        const char *text =
            reword_for(arena, sentence, is_array ? arena_printf(arena, "%s[i]", name) : name,
                       arg->linking == LINKING_PAIRS);
        if (arg->linking == LINKING_PAIRS &&
            statement_describes(names->statement, "list of length n\\b"))
            text = regex_replace(arena, "\\bn\\b", arena_printf(arena, "%s.length", name), text);
        if (strcmp(text, sentence) != 0)
            lines_add_once(arena, &lines, text);
    }
    if (lines.count == 0)
        lines_add(arena, &lines, sentence);
    return lines;
}

#define GIVEN "(?i)\\b(?:given|consider|over)\\b(?:(?!\\b(?:return|if|whether|to|into)\\b)[^,.])* "

SyntaxList linked_rules(const Names *names) {
    Arena *arena = names->arena;
    SyntaxList rules = {0};
    for (size_t i = 0; i < names->problem->arg_count; i++) {
        const ArgSpec *arg = &names->problem->args[i];
        const char *form =
            arg->linking == LINKING_TREE && statement_describes(names->statement, GIVEN SEARCH_TREE)
                ? "@ is a search tree"
            : arg->linking == LINKING_TREE &&
                    statement_describes(names->statement,
                                        GIVEN "(?:complete|perfect) (?:binary )?tree")
                ? "@ is a complete tree"
            : arg->linking == LINKING_LIST &&
                    statement_describes(names->statement, GIVEN SORTED_LISTS)
                ? (arg->type.rank > 1 ? "@[i] is sorted" : "@ is sorted")
                : NULL;
        if (form != NULL)
            syntax_list_add(arena, &rules, SYNTAX(arena, form, syntax_name(arena, arg->name)));
    }
    return rules;
}

// Words on an order stay unless they made a rule, or are about the answer.
const char *linked_strip(const Names *names, const char *sentence) {
    Arena *arena = names->arena;
    if (!names->problem->has_nodes)
        return sentence;
    sentence = regex_replace(arena, "(?i), (?:determine|check|say|decide) (?:if|whether)\\b.*", "",
                             sentence);
    if (statement_describes(names->statement, GIVEN SORTED_LISTS))
        sentence = regex_replace(arena, "(?i)" SORTED_LISTS, "", sentence);
    if (statement_describes(names->statement, GIVEN COMPLETE_TREE))
        sentence = regex_replace(arena, "(?i)" COMPLETE_TREE, "", sentence);
    if (statement_describes(names->statement, GIVEN SEARCH_TREE) ||
        !problem_takes(names->problem, LINKING_TREE))
        sentence = regex_replace(arena, "(?i)" SEARCH_TREE, "", sentence);
    else
        sentence = regex_replace(arena, "\\bBST", "binary search tree", sentence);
    return regex_replace(
        arena,
        "(?i)\\b(?:complete|perfect|full|balanced|search)(?: binary)? tree(*SKIP)(*FAIL)|(?:binary )?\\btree",
        "", sentence);
}
