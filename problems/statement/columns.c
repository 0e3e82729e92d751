#include "problems/statement/columns.h"

#include "base/regex.h"

#include <string.h>

enum { MAX_ALIASES = 100 };

// A name, or a Korean noun.
#define COLUMN "(?:[A-Za-z_]\\w*+|\"?[가-힣A-Za-z ]*[가-힣][가-힣A-Za-z ]*\"?)"
#define COLUMNS "((?:" COLUMN ", ?)++" COLUMN ")"

// Whether the examples, if there are any, let the argument be `width` columns.
static bool has_width(const Problem *problem, int arg, size_t width) {
    const bool is_array = arg >= 0 && shape_is_array(shape_of(problem->args[arg].type));
    for (size_t i = 0; i < problem->example_count && is_array; i++) {
        const Value *value = &problem->examples[i].input.args[arg];
        if (shape_is_flat_array(shape_of(value->type))
                ? value->count != width
                : value_is_ragged(value) || value->count != value->rows * width)
            return false;
    }
    return is_array || (arg >= 0 && problem->args[arg].type.base == BASE_COUNT);
}

static int find_holder(const Names *names, const char *marked, size_t width, int near) {
    const Problem *problem = names->problem;
    int found = has_width(problem, near, width) ? near : -1;
    Match place;
    for (const char *at = marked; regex_find("«([^»]+)»", at, &place); at = place.end[0]) {
        const int arg = names_arg_of(names, match_group(names->arena, &place, 1));
        found = has_width(problem, arg, width) ? arg : found;
    }
    int fitting = 0;
    int last = -1;
    for (int arg = 0; found < 0 && arg < (int)problem->arg_count; arg++) {
        if (shape_is_table(shape_of(problem->args[arg].type)) && has_width(problem, arg, width)) {
            fitting++;
            last = arg;
        }
    }
    return found >= 0 ? found : fitting == 1 ? last : -1;
}

static const char *learn_shape(Names *names, const char *text, const Match *shape, int near,
                               size_t *width) {
    Lines columns = {0};
    const char *list = match_group(names->arena, shape, 1);
    for (Match column; regex_take("([^,]+)(?:, *|$)", &list, &column);)
        lines_add(names->arena, &columns, match_group(names->arena, &column, 1));
    const char *before =
        names_mark(names, arena_substring(names->arena, text, (size_t)(shape->start[0] - text)));
    const int arg = find_holder(names, before, columns.count, near);
    if (arg < 0 || names->alias_count + columns.count > MAX_ALIASES)
        return NULL;
    const ArgSpec *spec = &names->problem->args[arg];
    const char *row = arena_printf(names->arena, "%s%s", spec->name,
                                   shape_is_flat_array(shape_of(spec->type)) ? "" : "[]");
    for (size_t i = 0; i < columns.count; i++)
        *ARENA_PUSH(names->arena, names->aliases, names->alias_count) =
            (Alias){columns.items[i], arena_printf(names->arena, "%s[%zu]", row, i)};
    *width = columns.count;
    return row;
}

const char *columns_learn(Names *names, const char *text, int near, size_t *width) {
    Match shape;
    if (!regex_find("(?|\\[" COLUMNS "\\]|(?:순서대로|값|\\] =) \\K\\(" COLUMNS "\\))", text,
                    &shape))
        return NULL;
    const char *row = learn_shape(names, text, &shape, near, width);
    // A sentence may give several arguments their shapes.
    for (text = shape.end[0]; regex_find("= \\[" COLUMNS "\\]", text, &shape); text = shape.end[0])
        learn_shape(names, text, &shape, -1, &(size_t){0});
    return row;
}
