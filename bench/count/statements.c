#include "bench/count/statements.h"

#include "base/regex.h"

#include <string.h>

bool statement_is(const SourceStatement *all, int index, StatementKind kind) {
    return index != NO_STATEMENT && all[index].outline->kind == kind;
}

int statement_function(const SourceStatement *all, int index) {
    int function = all[index].parent;
    while (function != NO_STATEMENT && !statement_is(all, function, STATEMENT_FUNCTION))
        function = all[function].parent;
    return function;
}

bool statement_returns(const SourceStatement *all, int index) {
    return regex_find("^return\\b", all[index].outline->text, NULL);
}

int statement_leaves(const SourceStatement *all, int index) {
    if (!regex_find("^(?:break|return)\\b", all[index].outline->text, NULL))
        return NO_STATEMENT;
    int loop = all[index].parent;
    while (loop != NO_STATEMENT && all[loop].outline->kind == STATEMENT_BRANCH)
        loop = all[loop].parent;
    return loop != NO_STATEMENT && all[loop].outline->kind == STATEMENT_LOOP ? loop : NO_STATEMENT;
}

// A range of iterators, a slice, a built-in on one argument, or a method that visits every item.
static const char WHOLE_CONTAINER_CALL[] =
    "\\b[cr]?begin\\(.*,[^,]*\\b[cr]?end\\(|\\w\\[(?:\\d*::|[^][?:]*:(?!:))|"
    "(?<![.:\\w])(?:sum|min|max|any|all|list|set|tuple|Counter|strlen)\\([^,()]+\\)|"
    "\\.(?:remove|index|indexOf|lastIndexOf|includes|splice|shift|unshift|replace|replaceAll|"
    "join|split|reverse|slice|concat|substr(?!\\([^,]*,\\d+\\))|substring|stream|fill|map|filter|reduce|forEach|"
    "every|some)\\(";

// m = (l + r) / 2, and m = l + (r - l) / 2.
static const char MIDDLE[] = "=[\\w.(]+\\+[\\w(+-]+\\)?(?:>>>?1|//?2)\\b";

static void flatten(const Outline *head, int parent, SourceStatements *all) {
    int previous = NO_STATEMENT;
    for (size_t i = 0; i < head->count && all->count < MAX_STATEMENTS; i++) {
        const Outline *each = &head->body[i];
        int index = (int)all->count++;
        all->items[index] = (SourceStatement){
            each,
            parent,
            previous,
            each->kind == STATEMENT_LOOP || regex_find("\\bfor\\b", each->text, NULL),
            .walks = regex_find(WHOLE_CONTAINER_CALL, each->text, NULL),
            .keeps_order = regex_find(
                "(?i)(?<!c)heap|priority_?queue|tree(?:map|set)|rb_tree_tag|sorted(?:list|set|dict)|"
                "\\b(?:multi)?(?:set|map)<(?-i)(?<![MS]..<)|bisect|insort|(?:low|upp)er_bound\\(|"
                "\\.binarySearch\\(|binary_search\\(.*begin|::binary_search|"
                "(?i)equal_range|n(?:larg|small)est(?!\\(\\d+,)|"
                "partial_sort\\((?![^,]+,[^,]+\\+ ?\\d+,)",
                each->text, NULL),
            .collects =
                regex_find("[[{].*\\bfor\\b.*\\bif\\b.*[]}]|\\.filter\\(", each->text, NULL),
            .takes_digits = regex_find("gcd\\(|lcm\\(|\\b(?:str|bin|String|isqrt)\\(|"
                                       "\\bpow\\((?:(?:[^(),]|\\([^()]*\\))*,){2}|"
                                       "to_?\\w*[sS]tring\\(|valueOf\\(|BigInt",
                                       each->text, NULL),
            .multiplies = regex_find("=.*[\\w)\\]](?:\\*|<<)|(?:\\*|<<)=", each->text, NULL),
            .sorts = regex_find(
                "\\b(?:(?:sort|sorted|stable_sort|qsort)\\(|new (?:PriorityQueue|Tree(?:Map|Set))\\b)",
                each->text, NULL)};
        int left = statement_leaves(all->items, index);
        if (left != NO_STATEMENT)
            all->items[left].may_stop_early =
                !regex_find("(?i)^(?:do|while[ (](?:true|1)\\)?|for\\([^;]*;;.*)$",
                            all->items[left].outline->text, NULL);
        flatten(each, index, all);
        all->items[index].is_open_ended =
            each->kind == STATEMENT_LOOP &&
            (all->items[index].may_stop_early || regex_find("^while\\b", each->text, NULL)) &&
            !regex_find("\\b(?:[2-9]|\\d\\d)|[\"'{]|(?:in|of|:) ?[[(]", each->text, NULL);
        if (parent != NO_STATEMENT && regex_find(MIDDLE, each->text, NULL))
            all->items[parent].bisects = true;
        previous = index;
    }
}

// The word that is assigned to, or else the one before the parameters; "" for none.
static const char *function_name(Arena *arena, const Outline *function) {
    Match match;
    bool is_named =
        function->kind == STATEMENT_FUNCTION &&
        (regex_find("(\\w+)=(?:\\[|\\(|function|async|\\w+[=-]>)", function->text, &match) ||
         regex_find("(\\w+)\\(", function->text, &match));
    return is_named ? match_group(arena, &match, 1) : "";
}

static bool calls(const Outline *statement, const char *name) {
    const char *text = statement->text;
    for (Match match;
         statement->kind != STATEMENT_FUNCTION && regex_find("\\b\\w+\\(", text, &match);
         text = match.end[0])
        if ((size_t)(match.end[0] - match.start[0]) == strlen(name) + 1 &&
            strncmp(match.start[0], name, strlen(name)) == 0)
            return true;
    return false;
}

bool statement_may_grow(const SourceStatement *statement) {
    return statement->loops || statement->sorts || statement->walks || statement->recurses ||
           statement->calls_work;
}

// Returns whether any was not marked before.
static bool mark_callers(SourceStatements *all, size_t function, const char *name) {
    bool does_work = false, has_marked = false;
    for (size_t i = function + 1; i < all->count && all->items[i].parent >= (int)function; i++) {
        all->items[i].recurses |= calls(all->items[i].outline, name);
        does_work |= statement_may_grow(&all->items[i]);
    }
    for (size_t i = 0; does_work && i < all->count; i++)
        if (!all->items[i].calls_work && calls(all->items[i].outline, name))
            all->items[i].calls_work = has_marked = true;
    return has_marked;
}

static bool is_in_loop(const SourceStatement *all, int index) {
    while (index != NO_STATEMENT && !all[index].loops)
        index = all[index].parent;
    return index != NO_STATEMENT;
}

static void mark_collectors(Arena *arena, SourceStatements *all, size_t maker) {
    static const char EMPTY_CONTAINER[] =
        "(?|(\\w+)=(?:\\[\\]|\\{\\}|[\\w.]*\\b(?:set|dict|list|deque|Counter)\\(\\)|"
        "[\\w.]*defaultdict\\(|new \\w*(?:Map|Set|List|Deque|Queue|Stack)(?:<.*>)?\\(\\))|"
        "^(?:std::)?(?:\\w*(?:map|set|queue)|vector|deque|stack|list)<.*> ?(\\w+);?$)";
    Match match;
    if (!regex_find(EMPTY_CONTAINER, all->items[maker].outline->text, &match))
        return;
    const char *name = match_group(arena, &match, 1);
    for (size_t i = maker + 1; i < all->count; i++) {
        const char *text = all->items[i].outline->text;
        for (; regex_find("\\b(\\w+)(?:\\[|\\.(?:push|app|add|put|set|emplace|insert|offer))", text,
                          &match);
             text = match.end[0])
            all->items[i].collects |=
                strcmp(match_group(arena, &match, 1), name) == 0 && is_in_loop(all->items, (int)i);
    }
}

SourceStatements statements_of(Arena *arena, const Source *source) {
    Outline file = outline_of(arena, source->language->lexicon, source->text);
    SourceStatements all = {arena_alloc(arena, MAX_STATEMENTS, sizeof(SourceStatement)), 0,
                            source->is_program};
    flatten(&file, NO_STATEMENT, &all);
    for (size_t i = 0; i < all.count; i++)
        mark_collectors(arena, &all, i);
    for (bool has_marked = true; has_marked;) {
        has_marked = false;
        for (size_t i = 0; i < all.count; i++) {
            const char *name = function_name(arena, all.items[i].outline);
            has_marked |= *name != '\0' && mark_callers(&all, i, name);
        }
    }
    return all;
}
