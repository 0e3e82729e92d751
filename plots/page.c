#include "plots/page.h"

#include "findings/checks.h"
#include "findings/input_words.h"
#include "findings/limit_words.h"
#include "plots/quote.h"
#include "plots/typeset.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    TOP_MARGIN = 22,
    BOTTOM_MARGIN = 16,

    TITLE_SIZE = 25,
    LEAST_TITLE_SIZE = 22,
    SUBTITLE_SIZE = 16,
    FOOTER_SIZE = 13,
    SAMPLE_WIDTH = 22,
    KEY_GAP = 18,
};

static void add_paragraph(Figure *figure, Pen pen, const char *text, size_t max_lines) {
    figure->height = figure_paragraph(figure, (Spot){PAGE_LEFT, figure->height}, pen, text,
                                      figure->right - PAGE_LEFT,
                                      figure->options->is_narrow ? 2 * max_lines : max_lines);
}

void page_heading(Figure *figure, const char *finding, const char *what, const char *pattern,
                  const char *sizes) {
    const Writer *writer = figure->writer;
    const Palette *palette = figure->palette;
    const char *chosen = figure->options->title;
    bool is_chosen = chosen != NULL && chosen[strspn(chosen, " ")] != '\0';
    figure->title = quote_printable(figure->arena, is_chosen ? chosen : finding);
    const char *subtitle =
        phrase_join(writer, IN_LANG(writer, figure->problem->title), " · ", what);
    if (pattern != NULL)
        subtitle = phrase_join(writer, subtitle, " · ",
                               figure->options->is_for_post
                                   ? phrase_input(writer, figure->problem, pattern)
                                   : SAY(writer, "{pattern} input", "pattern", pattern));
    subtitle = phrase_join(writer, subtitle, " · ", sizes);
    figure->alt_text =
        quote_printable(figure->arena, arena_printf(figure->arena, "%s. %s.", finding, subtitle));

    figure->height = TOP_MARGIN;
    // A title that is only a little too long for one line is set smaller.
    double size = floor((figure->right - PAGE_LEFT) / typeset_width(figure->title, 1));
    size = size >= LEAST_TITLE_SIZE && size < TITLE_SIZE ? size : TITLE_SIZE;
    size = figure->options->is_narrow ? LEAST_TITLE_SIZE : size;
    add_paragraph(figure, (Pen){size, palette->ink, ALIGN_LEFT, FACE_BOLD}, figure->title, 3);
    figure->height += 5;
    if (is_chosen)
        add_paragraph(figure, (Pen){SUBTITLE_SIZE, palette->ink, ALIGN_LEFT, FACE_BOLD}, finding,
                      2);
    add_paragraph(figure, (Pen){SUBTITLE_SIZE, palette->muted, ALIGN_LEFT, FACE_REGULAR}, subtitle,
                  3);
    figure->height += 16;
}

void page_describe(Figure *figure, const char *fact) {
    if (fact == NULL)
        return;
    figure->alt_text = arena_printf(figure->arena, "%s %s.", figure->alt_text,
                                    quote_printable(figure->arena, fact));
}

void page_describe_ranking(Figure *figure, const Ranking *ranking) {
    const Writer *writer = figure->writer;
    const char *all = NULL;
    for (const Standing *place = ranking->places; place < ranking->places + ranking->count; place++)
        all = phrase_join(writer, all, ", ",
                          phrase_join(writer, figure_name(figure, place->target), " ",
                                      figure_result(figure, ranking->sweep, place)));
    page_describe(figure, phrase_join(writer, phrase_sizes(writer, &ranking->sizes), ": ", all));
}

void key_add(Figure *figure, ChartKey *key, KeyEntry entry) {
    for (size_t i = 0; i < key->count; i++)
        if (strcmp(key->entries[i].text, entry.text) == 0 &&
            strcmp(key->entries[i].colour, entry.colour) == 0)
            return;
    *ARENA_PUSH(figure->arena, key->entries, key->count) = entry;
}

static void draw_sample(Figure *figure, const KeyEntry *entry, Spot left) {
    Spot right = {left.x + SAMPLE_WIDTH, left.y};
    if (entry->kind == SAMPLE_SWATCH)
        figure_fill(figure, (Box){left.x, left.y - 7, right.x, left.y + 7}, entry->colour, false);
    else if (entry->kind == SAMPLE_LINE)
        figure_line(figure, left, right,
                    (Stroke){.colour = entry->colour, .width = 1.6, .dash = entry->dash});
    else
        figure_marker(figure, (Spot){right.x - 8, left.y}, entry->marker, entry->colour);
}

void page_key(Figure *figure, const ChartKey *key) {
    if (key->count == 0)
        return;
    Spot at = {PAGE_LEFT, figure->height + 20};
    for (size_t i = 0; i < key->count; i++) {
        const KeyEntry *entry = &key->entries[i];
        const char *text =
            typeset_elide(figure->arena, entry->text, SMALL_SIZE, (figure->right - PAGE_LEFT) - 40);
        double indent = entry->kind == SAMPLE_MARKER ? 6 : 0;
        double width = SAMPLE_WIDTH + 6 - indent + typeset_width(text, SMALL_SIZE);
        if (at.x + width > figure->right)
            at = (Spot){PAGE_LEFT, at.y + 23};
        draw_sample(figure, entry, (Spot){at.x - indent, at.y});
        figure_text(figure, (Spot){at.x + SAMPLE_WIDTH + 6 - indent, at.y},
                    (Pen){SMALL_SIZE, figure->palette->muted, ALIGN_LEFT, FACE_REGULAR}, text);
        at.x += width + KEY_GAP;
    }
    figure->height = at.y + 8;
}

static void add_once(Figure *figure, Phrases *phrases, const char *text) {
    for (size_t i = 0; i < phrases->count; i++)
        if (strcmp(phrases->items[i], text) == 0)
            return;
    *ARENA_PUSH(figure->arena, phrases->items, phrases->count) = text;
}

void page_note(Figure *figure, const char *note) {
    add_once(figure, &figure->notes, note);
}

void page_omit(Figure *figure, const Standing *standing, const char *why) {
    add_once(figure, &figure->omissions,
             SAY(figure->writer, "{text} ({aside})", "text", figure_name(figure, standing->target),
                 "aside", why));
}

void page_credit(Figure *figure, const Standing *standing) {
    const TargetRecord *target = standing->target;
    if (target->kind == TARGET_FILE)
        add_once(figure, &figure->toolchains, target->toolchain);
    else
        add_once(figure, &figure->toolchains, figure->run->header.machine.compiler);
    if (standing->stopped_early && !figure->options->is_for_post)
        page_note(figure, SAY(figure->writer, "Slow calls were stopped before {limit}.", "limit",
                              phrase_limit(figure->writer, figure->problem,
                                           target_limit_seconds(figure->run, target))));
    if (figure->problem->has_doubt)
        page_note(figure, WORDS(figure->writer, "Inputs may differ from the judge's."));
    if (standing->result != RESULT_TIMED)
        return;
    const CheckRecord *check = run_check(figure->run, target->target);
    if (check_has_bad_case(check) &&
        (check_failure(check) == STATUS_DISAGREE || check->leeway != LEEWAY_NONE))
        page_note(figure, WORDS(figure->writer, "The solutions' answers differ on some input."));
    else if (target_failed(figure->run, target->target) || check_has_bad_case(check))
        page_note(figure, SAY(figure->writer, "{name} failed on another input.", "name",
                              figure_name(figure, target)));
    if (standing->measurement->first_calls)
        page_note(figure, WORDS(figure->writer, "Times are of first calls, with no warm-up."));
    if (problem_was_noisy(figure->run, figure->problem->name))
        page_note(figure, WORDS(figure->writer, "The machine was noisy."));
}

static const char *joined(Figure *figure, const Phrases *phrases, const char *between) {
    Buffer out = {0};
    for (size_t i = 0; i < phrases->count; i++)
        buffer_printf(&out, "%s%s", i > 0 ? between : "", phrases->items[i]);
    return buffer_finish(&out, figure->arena);
}

static const char *footer(Figure *figure) {
    const HeaderRecord *header = &figure->run->header;
    Phrases parts = {0};
    if (header->machine.cpu != NULL)
        add_once(figure, &parts, header->machine.cpu);
    for (size_t i = 0; i < figure->toolchains.count; i++)
        add_once(figure, &parts, figure->toolchains.items[i]);
    const char *seed = arena_printf(figure->arena, "%" PRIu64, header->seed);
    add_once(figure, &parts, SAY(figure->writer, "seed {seed}", "seed", seed));
    add_once(figure, &parts, arena_printf(figure->arena, "ordo %s", header->ordo));
    return joined(figure, &parts, " · ");
}

void page_finish(Figure *figure) {
    if (figure->omissions.count > 0)
        page_note(figure, SAY(figure->writer, "Not shown: {names}.", "names",
                              joined(figure, &figure->omissions, ", ")));
    if (figure->run->header.effort == EFFORT_QUICK)
        page_note(figure, WORDS(figure->writer, "Quick run: less was measured than usual."));
    if (!figure->run->finished && figure->run->journal == 0)
        page_note(figure, WORDS(figure->writer, "The run did not finish."));
    Pen pen = {FOOTER_SIZE, figure->palette->muted, ALIGN_LEFT, FACE_REGULAR};
    if (!figure->options->no_footer) {
        figure->height += 12;
        add_paragraph(figure, pen, joined(figure, &figure->notes, " "), 5);
        add_paragraph(figure, pen, footer(figure), 3);
    }
    figure->height = ceil(figure->height + BOTTOM_MARGIN);
    figure_flush(figure);
}
