#include "problems/formats/declare.h"

#include "base/utf8.h"
#include "problems/rules/bind.h"
#include "problems/rules/cursor.h"
#include "problems/rules/infer.h"
#include "problems/rules/on_text.h"
#include "problems/rules/parser.h"

#include <ctype.h>
#include <string.h>

#define INNER_RULE(arena, lines, ...)                                                              \
    rule_lines_add(arena, lines,                                                                   \
                   (RuleLine){.formula = SYNTAX(arena, __VA_ARGS__), .is_inner = true})

typedef struct {
    Arena *arena;
    Problem *problem;
    Problem *opened;
    ArgSpec *args;
    FormatPlaces *places;
    Mentions mentions;
    Error *error;
} FormatDeclaring;

static bool take_place(FormatDeclaring *declaring, StringFormat *format) {
    const Problem *problem = declaring->problem;
    RuleList rules;
    if (!formats_suit(problem))
        return FAIL(
            declaring->error, ERROR_INPUT,
            "a format is for a function's strings, and not beside a layout, nodes, a class or a generator");
    if (!formula_bind(declaring->arena, problem, format->line.formula, &rules, declaring->error))
        return false;
    format->place = rules.items[0].places[0];
    bool is_own = rules.count == 1 && format->line.formula->left->parts.count == 1 &&
                  (format->place.depth == 0 || format->place.index[0] == EACH);
    for (size_t i = 0; i < declaring->places->count; i++)
        is_own &= !place_covers(declaring->places->strings[i], format->place) &&
                  !place_covers(format->place, declaring->places->strings[i]);
    if (!is_own || declaring->places->count == MAX_ARGS)
        return FAIL(declaring->error, ERROR_INPUT,
                    "a string, an array's strings or a column has one format of its own");
    declaring->places->strings[declaring->places->count++] = format->place;
    return true;
}

static bool take_forms(FormatDeclaring *declaring, StringFormat *format) {
    const SyntaxList texts = format->line.formula->parts;
    if (texts.count > MAX_FORMS)
        return FAIL(declaring->error, ERROR_INPUT, "a format may have at most %d forms", MAX_FORMS);
    format->forms = arena_alloc(declaring->arena, texts.count, sizeof(Form));
    for (format->count = 0; format->count < texts.count; format->count++) {
        Form *form = &format->forms[format->count];
        if (!form_parse(declaring->arena, texts.items[format->count]->word, form, declaring->error))
            return false;
        if (form->listed > 0 && (texts.count > 1 || place_each_count(format->place) == MAX_RANK))
            return FAIL(declaring->error, ERROR_INPUT,
                        "a list must be the only form of a string, an array's strings or a column");
        if (form->count > 0 && texts.count > 1 && format->place.depth == 0)
            return FAIL(declaring->error, ERROR_INPUT,
                        "only the strings of an array may have fields in several forms");
    }
    return true;
}

static bool take_field(FormatDeclaring *declaring, StringFormat *format, FormField *field,
                       bool is_listed) {
    size_t *count = &declaring->opened->arg_count;
    for (field->arg = 0; field->arg < *count; field->arg++)
        if (strcmp(declaring->args[field->arg].name, field->name) == 0)
            break;
    const FormField *same = field->arg < *count ? format_field(format, field->arg) : field;
    if (field->arg < format->first_arg || same->width != field->width ||
        same->clock != field->clock)
        return FAIL(declaring->error, ERROR_INPUT, "the name %.100s is used twice", field->name);
    if (field->arg == MAX_ARGS)
        return FAIL(declaring->error, ERROR_INPUT,
                    "arguments and fields together may be at most %d", MAX_ARGS);
    const int depth = declaring->places->field_depth[field->arg] = place_each_count(format->place);
    declaring->args[field->arg] =
        (ArgSpec){.name = field->name, .type = {BASE_LONG, depth + is_listed}};
    *count += field->arg == *count;
    format->arg_count = *count - format->first_arg;
    return true;
}

// The rules give it letters, words, a length of its own, or strings to be drawn from.
static bool is_called_text(const FormatDeclaring *declaring, RuleLines lines, size_t arg) {
    const ArgSpec *field = &declaring->args[arg];
    const Mention *mention = mentions_find(&declaring->mentions, field->name);
    const bool is_listed = field->type.rank > declaring->places->field_depth[arg];
    for (size_t i = 0; mention != NULL && i < lines.count; i++) {
        const SyntaxTree *in = lines.items[i].formula;
        const Mentions own = mentions_in(declaring->arena, (RuleLines){&lines.items[i], 1});
        for (size_t k = 0; in->kind == SYNTAX_IN && in->right->kind == SYNTAX_NAME && k < arg; k++)
            if (strcmp(declaring->args[k].name, in->right->word) == 0 &&
                mentions_find(&own, field->name) != NULL)
                return declaring->args[k].type.base == BASE_STRING;
    }
    return mention != NULL && (mention->string_rank >= 0 ||
                               mention->length_depth >= (is_listed ? field->type.rank : 0));
}

static void add_stops(Buffer *stops, const char *fixed, bool follows_word) {
    for (const char *at = fixed; *at != '\0'; at++) {
        const bool is_first = at == fixed || (follows_word && (*at & 0xC0) == 0x80);
        follows_word &= is_first;
        if (follows_word || ((unsigned char)*at < 0x80 && !isalnum((unsigned char)*at)))
            buffer_add_char(stops, *at);
    }
}

// Only a number's width, or the change between digits and letters, parts fields with nothing
// between.
static bool add_joint(Buffer *stops, const FormField *field, const char *fixed,
                      const FormField *next) {
    add_stops(stops, fixed, field != NULL && field->is_word);
    if (field == NULL || field->width + field->clock > 0)
        return true;
    if (*fixed == '\0' && next != NULL)
        buffer_add(stops, "-0123456789");
    return *fixed != '\0' ? field->is_word || !isdigit((unsigned char)*fixed)
                          : next == NULL || next->is_word != field->is_word;
}

// `words` has a bit for each field that is no number. False where the fields cannot be told apart.
static bool set_words(Arena *arena, StringFormat *format, unsigned words) {
    Buffer stops = {0};
    bool is_clear = true;
    for (Form *form = format->forms; form < format->forms + format->count; form++) {
        for (size_t i = 0; i < form->count; i++)
            form->fields[i].is_word = (words >> (form->fields[i].arg - format->first_arg) & 1) != 0;
        for (size_t i = 0; i <= form->count; i++)
            is_clear &= add_joint(&stops, i > 0 ? &form->fields[i - 1] : NULL,
                                  i < form->count ? form->fields[i].before : form->end,
                                  i < form->count ? &form->fields[i] : NULL);
        if (form->listed > 0)
            is_clear &=
                add_joint(&stops, &form->fields[form->listed - 1], form->separator, form->fields);
        for (const Form *other = format->forms; other < form; other++)
            is_clear &= !forms_overlap(other, form);
    }
    format->stops = buffer_finish(&stops, arena);
    return is_clear;
}

static bool fits_examples(const Problem *problem, const StringFormat *format) {
    for (size_t i = 0; i < problem->example_count; i++)
        for (Cursor string = {.input = &problem->examples[i].input, .place = format->place};
             cursor_next(&string);)
            if (format_form_of(format, string.text) == NULL)
                return false;
    return true;
}

// A field is a number, unless the rules or the examples make it a word.
static bool give_types(FormatDeclaring *declaring, RuleLines lines, StringFormat *format) {
    unsigned said = 0, numbers = 0;
    for (size_t i = 0; i < format->arg_count; i++) {
        const FormField *field = format_field(format, format->first_arg + i);
        numbers |= (unsigned)(field->width + field->clock > 0) << i;
        said |= (unsigned)is_called_text(declaring, lines, format->first_arg + i) << i;
    }
    said &= ~numbers;
    unsigned words = said;
    while (declaring->problem->example_count > 0 && words < 1U << format->arg_count &&
           ((words & (said | numbers)) != said || !set_words(declaring->arena, format, words) ||
            !fits_examples(declaring->problem, format)))
        words++;
    words = words < 1U << format->arg_count ? words : said; // so that an example is blamed
    for (size_t i = 0; i < format->arg_count; i++)
        declaring->args[format->first_arg + i].type.base = words >> i & 1 ? BASE_STRING : BASE_LONG;
    return set_words(declaring->arena, format, words) ||
           FAIL(declaring->error, ERROR_INPUT,
                "its fields or its forms cannot be told apart; put fixed text between them");
}

static void tie_field(const FormatDeclaring *declaring, const StringFormat *format, size_t arg,
                      RuleLines *lines) {
    Arena *arena = declaring->arena;
    const Problem *opened = declaring->opened;
    const FormField *field = format_field(format, arg);
    const SyntaxTree *name = syntax_name(arena, field->name);
    const int depth = declaring->places->field_depth[arg], rank = opened->args[arg].type.rank;
    Place own = {.arg = arg};
    unsigned forms = 0;
    for (size_t i = 0; i < format->count; i++)
        forms |= (unsigned)(form_field(&format->forms[i], arg) != NULL) << i;
    if (forms + 1 != 1U << format->count)
        declaring->places->forms[arg] = forms | 1U << (MAX_FORMS + format->first_arg);
    for (int i = 0; i < rank; own = place_inside(own, EACH), i++) {
        Place twin = i < depth ? place_cut(format->place, i) : own;
        twin.arg = i < depth ? twin.arg : format->first_arg;
        const SyntaxTree *length = syntax_place(arena, opened, place_length(own));
        if (twin.arg != arg)
            INNER_RULE(arena, lines, "@ = @", length,
                       syntax_place(arena, opened, place_length(twin)));
        else
            INNER_RULE(arena, lines, "1 <= @", length);
    }
    if (rank == MAX_RANK && depth < rank)
        INNER_RULE(arena, lines, "@ is ragged", name);
    if (field->is_word)
        INNER_RULE(arena, lines, "1 <= @", syntax_place(arena, opened, place_length(own)));
    else if (rank == 0)
        INNER_RULE(arena, lines, "@ is not a size", name);
    Lines stops = {0};
    for (const char *at = format->stops, *end = at + strlen(at); field->is_word && at < end;) {
        const char *start = at;
        utf8_next(&at, end);
        lines_add_once(arena, &stops, arena_substring(arena, start, (size_t)(at - start)));
    }
    for (size_t i = 0; i < stops.count; i++)
        INNER_RULE(arena, lines, "@ != @", name, syntax_quoted(arena, stops.items[i]));
    if (field->width + field->clock > 0)
        INNER_RULE(arena, lines, "0 <= @ <= @", name, syntax_integer(arena, form_greatest(field)));
}

static void free_example(void *example) {
    case_free(&((Example *)example)->input);
}

static bool open_examples(const FormatDeclaring *declaring, Example *examples) {
    for (size_t i = 0; i < declaring->problem->example_count; i++) {
        Case input = declaring->problem->examples[i].input;
        input.problem = declaring->problem;
        case_free(&examples[i].input);
        if (!fields_open(&input, FIELDS_PACKED, &examples[i].input, declaring->error)) {
            error_prefix(declaring->error, "in example %zu, ", i + 1);
            return false;
        }
    }
    return true;
}

static bool take_format(FormatDeclaring *declaring, StringFormat *format, RuleLines *lines) {
    format->first_arg = declaring->opened->arg_count;
    if (!take_place(declaring, format) || !take_forms(declaring, format))
        return false;
    for (Form *form = format->forms; form < format->forms + format->count; form++)
        for (size_t i = 0; i < form->count; i++)
            if (!take_field(declaring, format, &form->fields[i], i < form->listed))
                return false;
    if (!give_types(declaring, *lines, format))
        return false;
    for (size_t i = 0; i < format->arg_count; i++)
        tie_field(declaring, format, format->first_arg + i, lines);
    return true;
}

bool formats_declare(Arena *arena, Problem *problem, RuleLines *lines, RuleLine *faulty,
                     Error *error) {
    FormatDeclaring declaring = {arena,
                                 problem,
                                 arena_alloc(arena, 1, sizeof(Problem)),
                                 arena_alloc(arena, MAX_ARGS, sizeof(ArgSpec)),
                                 arena_alloc(arena, 1, sizeof(FormatPlaces)),
                                 mentions_in(arena, *lines),
                                 error};
    Formats *formats = arena_alloc(arena, 1, sizeof *formats);
    Example *examples = arena_alloc(arena, problem->example_count, sizeof *examples);
    for (size_t i = 0; i < problem->example_count; i++)
        arena_on_free(arena, free_example, &examples[i]);
    *declaring.opened = *problem;
    declaring.opened->args =
        memcpy(declaring.args, problem->args, problem->arg_count * sizeof(ArgSpec));
    declaring.opened->examples = examples;
    declaring.opened->format_places = declaring.places;
    declaring.places->first_field = problem->arg_count;
    problem->formats = formats;
    problem->opened = declaring.opened;
    for (size_t i = 0; i < lines->count; i++) {
        if (!syntax_is_format(lines->items[i].formula))
            continue;
        StringFormat *format = ARENA_PUSH(arena, formats->items, formats->count);
        format->line = *faulty = lines->items[i];
        if (!take_format(&declaring, format, lines) || !open_examples(&declaring, examples))
            return false;
    }
    return true;
}
