#include "problems/reader/reader.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "problems/design/pasted.h"
#include "problems/reader/assignments.h"
#include "problems/reader/characters.h"
#include "problems/reader/forms.h"

#include <stdlib.h>

// "21.0" is an int where the answer is one, but 2^40 is no error there: the answer is just wrong.
static ValueType expected_type(const Problem *problem, const Literal *expected) {
    if (!literal_fits(expected, problem->answer))
        return expected->type;
    if (value_type_is_integer(problem->answer) && expected->type.base != BASE_LONG)
        return problem->answer;
    return literal_type_within(expected, problem->answer);
}

static void build_argument(Reader *reader, const Literal *literal, const ArgSpec *arg,
                           Value *value) {
    for (size_t i = 0; arg->linking == LINKING_PAIRS && literal->has_null && i < literal->count;
         i++) {
        Literal *row = literal->parts[i];
        if (row->has_null && literal_is_array(row) && row->count == 2 && row->parts[1]->has_null) {
            row->parts[1]->has_null = false;
            row->parts[1]->number = -1;
        }
    }
    if (linking_is_tree(arg->linking))
        literal_to_tree(reader, literal, arg, value);
    else
        literal_to_value(reader, literal, arg->type, value);
}

static void build_example(Reader *reader, const PastedCase *pasted, Example *example) {
    const Problem *problem = reader->problem;
    const Literal *expected = pasted->expected;
    *example =
        (Example){.input.problem = problem, .line = pasted->line, .has_expected = expected != NULL};
    for (size_t i = 0; i < problem->arg_count; i++)
        build_argument(reader, pasted->args[i], &problem->args[i], &example->input.args[i]);
    if (expected != NULL)
        literal_to_answer(reader, expected, expected_type(problem, expected), &example->expected);
    Error broken;
    if (!reader->is_refused && problem->validate != NULL &&
        !problem_check_case(&example->input, LIMITS_PRODUCT, &broken))
        reader_error(reader, pasted->line, "%s", broken.message);
}

static void start_reading(Reader *reader, const char *text, uint32_t first_line) {
    char *simple = arena_string(&reader->arena, text);
    characters_simplify(simple);
    reader->is_refused = !lex(&reader->arena, simple, first_line, reader->has_strings,
                              reader->has_nulls, &reader->lexed, reader->error);
    reader->at = reader->lexed.first;
}

static void read_once(Reader *reader, const Passage *passage) {
    const Problem *problem = reader->problem;
    reader->has_nulls = problem->has_nodes;
    Buffer names = {0};
    for (size_t i = 0; i < problem->arg_count; i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", problem->args[i].name);
    reader->argument_names = buffer_finish(&names, &reader->arena);
    const uint32_t first_line = (uint32_t)passage->lines_before + 1;
    start_reading(reader, passage->text, first_line);
    forms_read(reader, reader->lexed.end);
    assignments_settle(reader);
    for (size_t i = 0; i < reader->case_count; i++)
        for (size_t arg = 0; arg < problem->arg_count; arg++)
            if (reader->cases[i]->args[arg] == NULL)
                reader_error(reader, reader->cases[i]->line,
                             "this case has no value for %s (%s takes %s)", problem->args[arg].name,
                             problem->name, reader->argument_names);
    if (reader->case_count == 0)
        reader_error(reader, first_line,
                     "found no case; %s takes %s, with each array in brackets and each string in "
                     "quotes",
                     problem->name, reader->argument_names);
}

// Quotes make strings where the problem may have some. Failing that, they are a spreadsheet's.
static Reader read_pasted(const Problem *problem, const Passage *passage, Error *error) {
    Reader reader = {
        .problem = problem, .error = error, .has_strings = !value_type_is_number(problem->answer)};
    for (size_t i = 0; i < problem->arg_count; i++)
        reader.has_strings |= !value_type_is_number(problem->args[i].type);
    read_once(&reader, passage);
    if (reader.is_refused && reader.has_strings) {
        Error ignored;
        reader_free(&reader);
        reader = (Reader){.problem = problem, .error = &ignored};
        read_once(&reader, passage);
        reader.is_refused |= !reader.lexed.has_quoted_array;
        reader.error = error;
    }
    return reader;
}

static bool finish(Reader *reader, const Passage *passage) {
    if (reader->is_refused)
        error_prefix(reader->error, "%s:", passage->name);
    reader_free(reader);
    return !reader->is_refused;
}

static bool read_calls(const Problem *problem, const Passage *passage, CaseList *list,
                       Error *error) {
    Arena arena = {0};
    PastedRuns runs = {0};
    Passage simple = *passage;
    characters_simplify((char *)(simple.text = arena_string(&arena, passage->text)));
    bool ok = design_find_cases(&arena, problem->design, &simple, &runs, error);
    *list = (CaseList){.cases = memory_alloc(runs.count + 1, sizeof *list->cases)};
    for (size_t i = 0; ok && i < runs.count; i++) {
        ok = design_read_case(problem, &runs.items[i], &list->cases[list->count++], error);
        if (!ok)
            error_prefix(error, "%s:%zu: ", passage->name, runs.items[i].line);
    }
    if (!ok)
        case_list_free(list);
    arena_free(&arena);
    return ok;
}

bool cases_read_passage(const Problem *problem, const Passage *passage, CaseList *list,
                        Error *error) {
    if (problem->design != NULL)
        return read_calls(problem, passage, list, error);
    Reader reader = read_pasted(problem, passage, error);
    *list = (CaseList){.cases = memory_alloc(reader.case_count + 1, sizeof *list->cases)};
    for (size_t i = 0; i < reader.case_count && !reader.is_refused; i++)
        build_example(&reader, reader.cases[i], &list->cases[list->count++]);
    if (reader.is_refused)
        case_list_free(list);
    else if (reader.warning != NULL)
        list->warning =
            memory_copy_string(arena_printf(&reader.arena, "%s:%s", passage->name, reader.warning));
    return finish(&reader, passage);
}

bool cases_read(const Problem *problem, const char *name, const Buffer *bytes, CaseList *list,
                Error *error) {
    Arena arena = {0};
    const Passage passage = {name, 0, encoding_decode(&arena, buffer_text(bytes), bytes->length)};
    const bool ok = cases_read_passage(problem, &passage, list, error);
    arena_free(&arena);
    return ok;
}

void case_list_move(CaseList *from, CaseList *to) {
    to->cases = memory_resize(to->cases, to->count + from->count + 1, sizeof *to->cases);
    for (size_t i = 0; i < from->count; i++)
        to->cases[to->count++] = from->cases[i];
    from->count = 0;
    case_list_free(from);
}

void case_list_free(CaseList *list) {
    for (size_t i = 0; i < list->count; i++) {
        case_free(&list->cases[i].input);
        value_free(&list->cases[i].expected);
    }
    free(list->cases);
    free(list->warning);
    *list = (CaseList){0};
}

bool cases_widen_types(const Problem *problem, const Passage *passage, ValueType *types,
                       Error *error) {
    Reader reader = read_pasted(problem, passage, error);
    for (size_t at = 0; at < reader.case_count; at++) {
        for (size_t i = 0; i <= problem->arg_count && !reader.is_refused; i++) {
            const bool is_answer = i == problem->arg_count;
            const Literal *literal =
                is_answer ? reader.cases[at]->expected : reader.cases[at]->args[i];
            const ValueType declared = is_answer ? problem->answer : problem->args[i].type;
            if (literal != NULL && declared.base == BASE_COUNT &&
                !value_type_join(&types[i], literal->type))
                reader_error(&reader, literal->lexeme->line,
                             "%s is of another type than the same value of an earlier case",
                             lexeme_excerpt(literal->lexeme).text);
        }
    }
    return finish(&reader, passage);
}

// NULL where the text is anything else.
static const Literal *parse_lone_value(Reader *reader, const char *text) {
    start_reading(reader, text, 1);
    const Lexeme *at = reader->at + 1;
    const Literal *literal =
        reader->is_refused ? NULL : literal_parse_or_null(reader, &at, COMMAS_GROUP);
    return literal != NULL && literal->flaw == NULL && at + 1 == reader->lexed.end ? literal : NULL;
}

// Without a `value`, widens *type.
static bool read_lone_value(const char *text, ValueType *type, Value *value) {
    Error ignored;
    Reader reader = {.error = &ignored, .has_strings = true};
    const Literal *literal = parse_lone_value(&reader, text);
    const bool fits = literal != NULL && (value != NULL ? literal_fits(literal, *type)
                                                        : value_type_join(type, literal->type));
    if (fits && value != NULL)
        literal_to_value(&reader, literal, *type, value);
    reader_free(&reader);
    return fits && !reader.is_refused;
}

bool text_widen_type(const char *text, ValueType *type) {
    return read_lone_value(text, type, NULL);
}

bool text_to_value(const char *text, ValueType type, Value *value) {
    return read_lone_value(text, &type, value);
}

bool text_to_nodes(const char *text, const ArgSpec *arg, Value *value) {
    Error ignored;
    Reader reader = {.error = &ignored, .has_nulls = true};
    const Literal *literal = parse_lone_value(&reader, text);
    const bool fits =
        literal != NULL && (arg != NULL ? literal_fits(literal, arg->type) : literal->has_null);
    if (fits && arg != NULL)
        build_argument(&reader, literal, arg, value);
    else if (fits)
        literal_to_answer(&reader, literal, literal->type, value);
    reader_free(&reader);
    return fits && !reader.is_refused;
}
