#include "problems/load/program.h"
#include "problems/formats/formats.h"

#include "base/memory.h"
#include "problems/layout/read.h"
#include "problems/load/generated.h"
#include "problems/rules/infer.h"

#include <string.h>

static void free_example(void *data) {
    Example *example = data;
    case_free(&example->input);
    value_free(&example->expected);
}

static bool blame_sample(const Sample *sample, Error *error) {
    error_prefix(error, "%s:", sample->input.name);
    return false;
}

static bool read_example(const Problem *problem, const Sample *sample, Example *example,
                         Error *error) {
    if (!layout_read(problem, sample->input.text, sample->input.lines_before, &example->input,
                     error))
        return blame_sample(sample, error);
    example->line = sample->input.lines_before + 1;
    example->has_expected = sample->output != NULL;
    if (example->has_expected) {
        value_make_empty(&example->expected, problem->answer);
        value_push_string(&example->expected, sample->output, strlen(sample->output));
    }
    return true;
}

static bool read_examples(Arena *arena, const Samples *samples, Problem *problem, Error *error) {
    Example *examples = arena_alloc(arena, samples->count, sizeof *examples);
    for (size_t i = 0; i < samples->count; i++) {
        if (!read_example(problem, &samples->items[i], &examples[i], error))
            return false;
        arena_on_free(arena, free_example, &examples[i]);
    }
    problem->examples = examples;
    problem->example_count = samples->count;
    return true;
}

bool program_read_samples(Arena *arena, const Passage *passage, Samples *samples, Error *error) {
    const size_t first = samples->count;
    if (!samples_read(arena, passage, samples, error))
        return false;
    for (size_t i = first; i < samples->count; i++) {
        const Passage *input = &samples->items[i].input;
        if (input->text[strspn(input->text, " \t\n")] == '\0')
            return FAIL(error, ERROR_INPUT, "%s:%zu: the sample input is empty", input->name,
                        input->lines_before + 1);
    }
    return true;
}

bool program_declare(Arena *arena, const Declaration *declaration, const Samples *samples,
                     Layout *layout, RuleLines rules, Problem *problem, Error *error) {
    const Mentions mentions = mentions_in(arena, rules);
    layout_take_types(layout, &mentions);
    for (size_t i = 0; declaration->has_generator && i < layout->arg_count; i++)
        if (layout->args[i].type.base == BASE_INT)
            layout->args[i].type.base = BASE_LONG; // no rule need tell how large it makes them
    problem->layout = layout;
    problem->args = layout->args;
    problem->arg_count = layout->arg_count;
    problem->answer = (ValueType){BASE_STRING, 0};
    problem->accept.by_words = true;
    rules = layout_rules(arena, layout, rules);
    for (size_t i = 0; i < samples->count; i++) {
        const Passage *text = &samples->items[i].input;
        if (!layout_widen(layout, text->text, text->lines_before, error))
            return blame_sample(&samples->items[i], error);
    }
    // Where a line leaves some of its columns out, the values that fill them tell nothing.
    return (layout->has_forms || read_examples(arena, samples, problem, error)) &&
           (declaration->has_generator
                ? generated_read_rules(arena, &declaration->generator_sizes, &rules, problem, error)
                : formats_read_rules(arena, problem, rules, error)) &&
           (!layout->has_forms || read_examples(arena, samples, problem, error));
}

static void measure_nothing(const Case *input, Sizes *sizes) {
    (void)input, (void)sizes;
}

static bool validate_text(const Case *input, Limits limits, Error *error) {
    Case read;
    if (!layout_read(input->problem->by_rules, value_string(&input->args[0], 0), 0, &read, error)) {
        error_prefix(error, "its line ");
        return false;
    }
    bool is_valid = problem_check_case(&read, limits, error);
    case_free(&read);
    return is_valid;
}

bool program_read_cases(Arena *arena, const Problem *problem, const Passage *passage,
                        CaseList *list, Error *error) {
    const Layout *layout = layout_verbatim(arena);
    Problem *verbatim = arena_alloc(arena, 1, sizeof *verbatim);
    *verbatim = (Problem){.name = problem->name,
                          .args = layout->args,
                          .arg_count = layout->arg_count,
                          .answer = problem->answer,
                          .accept = problem->accept,
                          .layout = layout,
                          .by_rules = problem,
                          .measure = measure_nothing,
                          .validate = validate_text};
    Samples samples = {0};
    if (!samples_read(arena, passage, &samples, error))
        return false;
    *list =
        (CaseList){.cases = memory_alloc(samples.count, sizeof(Example)), .count = samples.count};
    for (size_t i = 0; i < samples.count; i++)
        read_example(verbatim, &samples.items[i], &list->cases[i], error);
    return true;
}
