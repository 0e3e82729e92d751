#include "problems/load/find_layout.h"

#include "base/message.h"
#include "problems/layout/align.h"
#include "problems/layout/guess.h"
#include "problems/layout/sample_forms.h"
#include "problems/statement/input_bounds.h"
#include "problems/statement/input_format.h"
#include "problems/statement/input_guesses.h"
#include "problems/statement/input_prose.h"

typedef struct {
    Arena *arena;
    const LayoutEvidence *evidence;
    InputSentences sentences;
    Sketch drawn; // by the statement
    Sketch told;  // by its sentences
    Lines guesses;
    Error *error;
} Finder;

static bool is_sure(const Sketch *told) {
    for (size_t i = 0; i < told->count; i++)
        if (told->lines[i].is_vague && (told->count > 1 || told->lines[i].count != NULL) &&
            !item_is_text(told->lines[i].fields->kind))
            return false;
    return true;
}

// A sample settles it. With none, it must be `sure`.
static bool try_sketch(Finder *finder, Sketch *sketch, bool sure) {
    const Samples *samples = finder->evidence->samples;
    if (sketch->count == 0)
        return false;
    sketch_fill(finder->arena, sketch);
    if (sketch_is_complete(sketch) &&
        (samples->count > 0 ? sketch_fit(finder->arena, sketch, samples)
                            : sure && sketch_layout(finder->arena, sketch) != NULL))
        return true;
    Sketch varied = *sketch;
    if (samples->count > 0 && sample_forms_learn(finder->arena, &varied, samples) &&
        sketch_is_complete(&varied) && sketch_fit(finder->arena, &varied, samples)) {
        *sketch = varied;
        return true;
    }
    if (sketch_layout(finder->arena, sketch) != NULL)
        lines_add_once(finder->arena, &finder->guesses, sketch_text(finder->arena, sketch));
    return false;
}

static bool try_witness(Finder *finder, const Sketch *witness, Sketch *sketch) {
    if (witness == NULL)
        return false;
    *sketch = *witness;
    const bool agrees = sketch_align(finder->arena, sketch, &finder->told);
    return try_sketch(finder, sketch, agrees);
}

// The names are those of the sentences, which need not be all that the rules have.
static bool try_samples(Finder *finder, Sketch *sketch) {
    const Samples *samples = finder->evidence->samples;
    if (samples->count == 0)
        return false;
    const Lines texts = layout_guesses(finder->arena, samples, &(Mentions){0});
    size_t agreeing = 0;
    for (size_t i = 0; i < texts.count; i++) {
        Sketch each = sketch_of_layout(finder->arena,
                                       layout_parse(finder->arena, texts.items[i], finder->error));
        if (sketch_align(finder->arena, &each, &finder->told) && try_sketch(finder, &each, true)) {
            lines_add_once(finder->arena, &finder->guesses, sketch_text(finder->arena, &each));
            *sketch = each;
            agreeing++;
        }
    }
    return agreeing == 1;
}

static bool choose(Finder *finder, Sketch *sketch) {
    const Sketch *reads = finder->evidence->said->reads;
    *sketch = finder->drawn;
    if (try_sketch(finder, sketch, true) || try_witness(finder, reads, sketch))
        return true;
    const bool is_contradicted = reads != NULL && sketch_is_complete(reads);
    *sketch = sketch_copy(finder->arena, &finder->told);
    return try_sketch(finder, sketch, is_sure(sketch) && !is_contradicted) ||
           try_samples(finder, sketch);
}

static void ask(const Finder *finder) {
    Buffer list = {0};
    for (size_t i = 0; i < finder->guesses.count; i++)
        buffer_printf(&list, "\n  --stdin '%s'", finder->guesses.items[i]);
    if (list.length > 0)
        error_set(
            finder->error, ERROR_INPUT,
            "the statement, the samples and the program do not settle the layout of its input. "
            "Give it; the best guess comes first:%s",
            buffer_text(&list));
    else
        error_set(
            finder->error, ERROR_INPUT,
            "this program reads standard input, so ordo needs the layout of that input, such as\n"
            "  --stdin 'n m; a[n]; m lines: u v' --given '1 <= n, m <= 10^5; 1 <= a[i] <= 10^9; "
            "1 <= u, v <= n'\n"
            "or a sample input to work it out from: --example sample.txt");
    buffer_free(&list);
}

// The user's rules speak for themselves. Their names are the fields', or else take their places.
static void note_typed(Finder *finder, InputBounds *bounds) {
    RuleLines typed = {0};
    for (size_t i = 0; i < finder->evidence->rough.rules.count; i++)
        if (finder->evidence->rough.rules.items[i].is_typed)
            rule_lines_add(finder->arena, &typed, finder->evidence->rough.rules.items[i]);
    const Mentions mentions = mentions_in(finder->arena, typed);
    for (int is_new = 0; is_new <= 1; is_new++) {
        for (const Mention *name = mentions.items; name < mentions.items + mentions.count; name++) {
            const bool is_known = sketch_find(bounds->sketch, name->name) != NULL;
            Subject *subject =
                is_known != is_new ? input_bounds_find(bounds, name->name, name->is_indexed) : NULL;
            if (subject == NULL)
                continue;
            if (!bounds->sketch->is_named && sketch_find(bounds->sketch, name->name) == NULL &&
                !subject->is_mentioned)
                sketch_rename(finder->arena, bounds->sketch, subject->field, name->name);
            subject->is_mentioned = subject->has_high = subject->has_low = true;
            subject->has_letters = name->string_rank >= 0;
            if (name->length_depth < 0 && name->string_rank < 0 && name->depth == 0 &&
                subject->field->kind == ITEM_TEXT)
                subject->field->kind = ITEM_UNKNOWN;
        }
    }
}

static void read_bounds(Finder *finder, Sketch *sketch, Translation *out) {
    Statement *statement = finder->evidence->statement;
    InputBounds bounds =
        input_bounds_start(finder->arena, sketch, statement, &finder->sentences, out);
    const TextLines unread = input_bounds_read(&bounds);
    note_typed(finder, &bounds);
    input_bounds_guess(&bounds);
    if (statement != NULL)
        statement->constraints = unread;
}

static Layout *keep_typed(Finder *finder, Translation *out) {
    Layout *layout = layout_parse(finder->arena, finder->evidence->said->layout, finder->error);
    if (layout == NULL || finder->evidence->statement == NULL)
        return layout;
    Sketch sketch = sketch_of_layout(finder->arena, layout);
    sketch.is_named = true;
    sketch_align(finder->arena, &sketch, finder->drawn.count > 0 ? &finder->drawn : &finder->told);
    read_bounds(finder, &sketch, out);
    sketch_give_types(&sketch, layout);
    return layout;
}

Layout *layout_find(Arena *arena, const LayoutEvidence *evidence, Translation *out, Error *error) {
    Finder finder = {.arena = arena, .evidence = evidence, .error = error};
    Statement *statement = evidence->statement;
    if (evidence->said->layout == NULL && evidence->said->has_generator)
        return layout_verbatim(arena);
    if (statement != NULL) {
        finder.drawn = input_format_take(arena, &statement->constraints);
        finder.sentences = input_sentences(arena, &statement->constraints);
        if (finder.drawn.count == 0)
            finder.told = input_prose_read(arena, &finder.sentences, &statement->description);
    }
    if (evidence->said->layout != NULL)
        return keep_typed(&finder, out);
    // With no word on its lines, the samples and the names in the rules tell the most.
    const bool has_only_samples =
        finder.drawn.count + finder.told.count == 0 && evidence->samples->count > 0;
    const Mentions mentions = mentions_in(arena, evidence->rough.rules);
    Error of_samples;
    Layout *layout =
        has_only_samples ? layout_guess(arena, evidence->samples, &mentions, &of_samples) : NULL;
    if (layout != NULL)
        return layout;
    Sketch sketch;
    if (!(has_only_samples ? try_witness(&finder, evidence->said->reads, &sketch)
                           : choose(&finder, &sketch))) {
        ask(&finder);
        *error = has_only_samples ? of_samples : *error;
        return NULL;
    }
    read_bounds(&finder, &sketch, out);
    layout = sketch_layout(arena, &sketch);
    if (layout == NULL) {
        ask(&finder);
        return NULL;
    }
    layout->is_worked_out = true;
    if (evidence->samples->count == 0)
        lines_add(arena, &out->assumed, translated("the layout, which no sample confirms"));
    return layout;
}
