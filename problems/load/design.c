#include "problems/load/design.h"

#include "base/message.h"
#include "base/regex.h"
#include "problems/design/pasted.h"
#include "problems/load/nodes.h"
#include "problems/rules/parser.h"
#include "problems/value_json.h"

#include <ctype.h>
#include <string.h>

// As code or as a quoted name, also in HTML: get(, "get", &quot;get&quot;, <code>get</code>.
static bool mentions(const char *text, const char *name) {
    for (const char *at = text; (at = strcasestr(at, name)) != NULL; at++) {
        const char after = at[strlen(name)];
        if ((at == text || !isalnum((unsigned char)at[-1])) && after != '\0' &&
            (strchr("(\"`&", after) != NULL || strncmp(at + strlen(name), "</code", 6) == 0))
            return true;
    }
    return false;
}

bool design_is_named_in(const DesignSpec *design, const char *text) {
    return mentions(text, design->name);
}

// Where the statement describes the class, it names every method.
static bool is_called(const Declaration *said, const char *described, const Method *method) {
    bool is_mentioned = mentions(described, method->name);
    for (size_t i = 0; i < said->example_count; i++)
        is_mentioned |= mentions(said->examples[i].text, method->name);
    return is_mentioned || (!design_is_named_in(said->design, described) && !method->is_helper);
}

static void widen(ArgSpec *args, size_t count, const json_t *passed) {
    for (size_t i = 0; i < count && i < json_array_size(passed); i++) {
        ValueType type = args[i].type;
        if (args[i].is_inferred && args[i].linking == LINKING_NONE &&
            value_type_widen(&type, json_array_get(passed, i)))
            args[i].type = type;
    }
}

// A parameter that no example shows is taken for an int.
static bool settle_types(ArgSpec *args, size_t count, bool has_examples, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (args[i].type.base == BASE_COUNT && !has_examples)
            return FAIL(error, ERROR_INPUT,
                        "nothing tells the type of %s; give a case with --example", args[i].name);
        args[i].type.base = args[i].type.base == BASE_COUNT ? BASE_INT : args[i].type.base;
    }
    return true;
}

static bool give_types(DesignSpec *design, ArgSpec *fixed, PastedRuns runs, Error *error) {
    for (const PastedCalls *run = runs.items; run < runs.items + runs.count; run++) {
        widen(fixed, design->order, json_array_get(run->arguments, 0));
        for (size_t i = 1; i < json_array_size(run->methods); i++) {
            Method *method =
                (Method *)design_method(design, json_string_value(json_array_get(run->methods, i)));
            if (method != NULL)
                widen(method->parameters, method->count, json_array_get(run->arguments, i));
        }
    }
    bool ok = settle_types(fixed, design->order, runs.count > 0, error);
    for (Method *each = design->methods; ok && each < design->methods + design->method_count;
         each++)
        ok = settle_types(each->parameters, each->count, runs.count > 0, error);
    return ok;
}

// Parameters of one name share a column, since rules know them by it.
static bool add_column(Arena *arena, Method *method, size_t parameter, ArgSpec *args,
                       Problem *problem, Error *error) {
    ArgSpec column = method->parameters[parameter];
    if (column.linking != LINKING_NONE || !value_type_repeat(&column.type))
        return FAIL(error, ERROR_INPUT,
                    "the parameter %s of %s is no number or string, and no array of them",
                    column.name, method->name);
    size_t at = 0;
    for (; at < problem->arg_count; at++) {
        if (strcmp(args[at].name, column.name) != 0)
            continue;
        if (at > problem->design->order && value_type_equal(args[at].type, column.type))
            break;
        column.name = arena_printf(arena, "%s_%s", method->name, column.name);
    }
    if (at == MAX_ARGS)
        return FAIL(error, ERROR_INPUT, "%s takes more than %d arguments", problem->design->name,
                    MAX_ARGS - 1);
    args[method->columns[parameter] = at] = column;
    problem->arg_count += at == problem->arg_count;
    return true;
}

bool design_declare(Arena *arena, const Declaration *said, const char *described, ArgSpec *args,
                    Problem *problem, Error *error) {
    DesignSpec *design = arena_alloc(arena, 1, sizeof *design);
    *design = (DesignSpec){.name = said->design->name, .order = problem->arg_count};
    problem->design = design;
    Match line;
    if (regex_find(
            "(?im)^(?!.*https?://).*(?:\\brandom(?:ly)?\\b|\\b(?:same|equal) probability|equally likely).*",
            described, &line))
        design->by_chance = match_group(arena, &line, 0);
    for (size_t i = 0; i < said->design->method_count; i++)
        if (is_called(said, described, &said->design->methods[i]))
            *ARENA_PUSH(arena, design->methods, design->method_count) = said->design->methods[i];
    if (design->method_count == 0)
        return FAIL(error, ERROR_INPUT, "the statement names no method of %s", design->name);
    if (design->order == MAX_ARGS)
        return FAIL(error, ERROR_INPUT, "%s takes more than %d arguments", design->name,
                    MAX_ARGS - 1);
    PastedRuns runs = {0};
    for (size_t i = 0; i < said->example_count; i++)
        if (!design_find_cases(arena, design, &said->examples[i], &runs, error))
            return false;
    if (!give_types(design, args, runs, error))
        return false;
    args[problem->arg_count++] = (ArgSpec){.name = DESIGN_ORDER, .type = {BASE_STRING, 1}};
    for (Method *each = design->methods; each < design->methods + design->method_count; each++)
        for (size_t i = 0; i < each->count; i++)
            if (!add_column(arena, each, i, args, problem, error))
                return false;
    return true;
}

static void add_rule(Arena *arena, RuleLines *rules, const char *text) {
    rule_lines_add(arena, rules,
                   (RuleLine){syntax_parse(arena, text), DESIGN_SIZE, .is_typed = true});
}

RuleLines design_own_rules(Arena *arena, const Problem *problem) {
    const DesignSpec *design = problem->design;
    RuleLines rules = {0};
    const Lines of_nodes = nodes_own_rules(arena, problem);
    for (size_t i = 0; i < of_nodes.count; i++) {
        add_rule(arena, &rules, of_nodes.items[i]);
        rules.items[i].is_typed = false; // an example may name a node that its tree lacks
    }
    if (design == NULL)
        return rules;
    for (size_t i = design->order; i < problem->arg_count; i++)
        add_rule(arena, &rules,
                 arena_printf(arena, "1 <= " DESIGN_SIZE " = len(%s)", problem->args[i].name));
    Buffer names = {0};
    for (size_t i = 0; i < design->method_count; i++)
        buffer_printf(&names, "%s\"%s\"", i > 0 ? ", " : "", design->methods[i].name);
    add_rule(arena, &rules,
             arena_printf(arena, DESIGN_ORDER "[i] in {%s}", buffer_finish(&names, arena)));
    return rules;
}

static Lines without(Arena *arena, Lines lines, RuleLines own) {
    Lines shown = {0};
    for (size_t i = 0; i < lines.count; i++) {
        size_t same = 0;
        while (same < own.count && strcmp(own.items[same].formula->text, lines.items[i]) != 0)
            same++;
        if (same == own.count)
            lines_add(arena, &shown, lines.items[i]);
    }
    return shown;
}

void design_finish(Arena *arena, RuleLines own, Problem *problem) {
    const DesignSpec *design = problem->design;
    problem->stated = without(arena, problem->stated, own);
    problem->unread = without(arena, problem->unread, own);
    if (design == NULL)
        return;
    if (design->by_chance != NULL)
        lines_add_once(arena, &problem->unread, design->by_chance);
    // Such as pop() and next(), which may need something to be there.
    for (const Method *each = design->methods; each < design->methods + design->method_count;
         each++)
        if (each->count == 0 && !problem->has_generator)
            lines_add_once(arena, &problem->assumed,
                           translated("any method may be called at any time"));
}
