#include "plots/figure.h"

#include "findings/story.h"
#include "plots/quote.h"
#include "plots/typeset.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SLUG_LENGTH = 40, MAX_CLAUSE_LENGTH = 512 };

// Letters, digits, '_' and '-' of the text, in lower case and of bounded length; may be empty.
static char *figure_slug(Arena *arena, const char *text) {
    char *slug = arena_alloc(arena, MAX_SLUG_LENGTH + 2, 1);
    size_t length = 0;
    bool after_gap = false;
    for (; *text != '\0' && length < MAX_SLUG_LENGTH; text++) {
        char letter = *text >= 'A' && *text <= 'Z' ? (char)(*text - 'A' + 'a') : *text;
        bool kept =
            (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
        if (kept && after_gap && length > 0)
            slug[length++] = '-';
        if (kept)
            slug[length++] = letter;
        after_gap = !kept;
    }
    return slug;
}

static bool is_taken(const Figures *figures, const char *name) {
    for (size_t i = 0; i < figures->count; i++)
        if (strcmp(figures->items[i]->name, name) == 0)
            return true;
    return false;
}

Figure *figures_add(Figures *figures, const ProblemRecord *problem, ChartKind kind,
                    const char *detail) {
    static const char *const KINDS[] = {"time",     "ranking", "verdict",      "winners",
                                        "patterns", "memory",  "before-after", "source"};
    Arena *arena = figures->writer->arena;
    const char *first = figure_slug(arena, problem->name);
    const char *last = figure_slug(arena, detail);
    const char *wanted = arena_printf(arena, "%s-%s%s%s", *first != '\0' ? first : "problem",
                                      KINDS[kind], *last != '\0' ? "-" : "", last);
    const char *name = wanted;
    for (size_t number = 2; is_taken(figures, name); number++)
        name = arena_printf(arena, "%s-%zu", wanted, number);

    Figure *figure = arena_alloc(arena, 1, sizeof *figure);
    *figure = (Figure){.writer = figures->writer,
                       .arena = arena,
                       .run = figures->writer->run,
                       .problem = problem,
                       .options = figures->options,
                       .palette = palette_of(figures->options->theme),
                       .kind = kind,
                       .right = (figures->options->is_narrow ? NARROW_PAGE_WIDTH : PAGE_WIDTH) -
                                PAGE_LEFT,
                       .name = name};
    if (figures->trial != NULL)
        figure->slack = floor(PAGE_WIDTH / figures->options->aspect) -
                        figures->trial->items[figures->count]->height;
    *ARENA_PUSH(arena, figures->items, figures->count) = figure;
    return figure;
}

Figure *figures_add_series(Figures *figures, const ProblemRecord *problem, ChartKind kind,
                           const SeriesRecord *series) {
    bool is_default =
        figures->options->is_for_post ||
        (problem->pattern_count > 0 && strcmp(series->pattern, problem->patterns[0].name) == 0);
    return figures_add(figures, problem, kind,
                       arena_printf(figures->writer->arena, "%s %s %s", series->axis,
                                    series->second_axis != NULL ? series->second_axis : "",
                                    is_default ? "" : series->pattern));
}

void figures_free(Figures *figures) {
    for (size_t i = 0; i < figures->count; i++) {
        buffer_free(&figures->items[i]->data);
        buffer_free(&figures->items[i]->commands);
        buffer_free(&figures->items[i]->plot);
    }
}

const char *figure_name(const Figure *figure, const TargetRecord *target) {
    return typeset_elide(figure->arena, phrase_name(figure->writer, target), TEXT_SIZE,
                         LABEL_MAX_WIDTH);
}

const char *figure_result(const Figure *figure, const SeriesRecord *sweep,
                          const Standing *standing) {
    return figure->options->is_for_post ? story_time(figure->writer, sweep, standing)
                                        : phrase_result(figure->writer, standing);
}

const char *figure_axis_name(const Figure *figure, const char *size) {
    for (size_t i = 0; i < figure->problem->size_count; i++) {
        const SizeRecord *record = &figure->problem->sizes[i];
        if (strcmp(record->name, size) == 0 && size_label_adds(record))
            return arena_printf(figure->arena, "%s (%s)", size,
                                IN_LANG(figure->writer, record->label));
    }
    return size;
}

bool boxes_overlap(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

Look figure_look(const Figure *figure, const TargetRecord *target) {
    return palette_look(figure->options->theme, target);
}

const char *figure_colour(const Figure *figure, const char *colour) {
    const Palette *palette = figure->palette;
    if (colour == palette->ink)
        return "rgb ink";
    if (colour == palette->muted)
        return "rgb muted";
    if (colour == palette->faint)
        return "rgb faint";
    if (colour == palette->paper)
        return "rgb paper";
    return arena_printf(figure->arena, "rgb \"%s\"", colour);
}

const char *figure_marker_style(const Figure *figure, Marker marker, double scale) {
    // Sizes that make the shapes look equally large.
    static const struct {
        int type;
        double size;
    } POINTS[] = {
        [MARKER_CIRCLE] = {7, 1.35},        [MARKER_SQUARE] = {5, 1.2},
        [MARKER_TRIANGLE] = {9, 1.5},       [MARKER_DIAMOND] = {13, 1.55},
        [MARKER_TRIANGLE_DOWN] = {11, 1.5}, [MARKER_RING] = {6, 2.3},
    };
    return arena_printf(figure->arena, "pt %d ps %.3g * %s", POINTS[marker].type,
                        POINTS[marker].size * scale, marker == MARKER_DIAMOND ? "diamond" : "dot");
}

static const char *place(const Figure *figure, Spot spot) {
    return arena_printf(figure->arena, "screen px(%.5g), py(%.5g)", spot.x, spot.y);
}

void figure_record_text(Figure *figure, Spot at, Pen pen, const char *text) {
    double width = typeset_width(text, pen.size);
    double left = at.x - width * (int)pen.align / 2;
    *ARENA_PUSH(figure->arena, figure->letterings, figure->lettering_count) =
        (Lettering){quote_printable(figure->arena, text),
                    {left, at.y - pen.size / 2, left + width, at.y + pen.size / 2}};
}

void figure_text(Figure *figure, Spot at, Pen pen, const char *text) {
    static const char *const FACES[] = {"regular", "bold", "formula", "bold_formula", "code"};
    static const char *const ALIGNS[] = {"left", "center", "right"};
    figure_record_text(figure, at, pen, text);
    buffer_printf(&figure->commands, "set label %s at %s %s font %s(%g) tc %s front\n",
                  quote_string(figure->arena, text), place(figure, at), ALIGNS[pen.align],
                  FACES[pen.face], pen.size, figure_colour(figure, pen.colour));
}

double figure_paragraph(Figure *figure, Spot at, Pen pen, const char *text, double width,
                        size_t max_lines) {
    Paragraph paragraph = typeset_wrap(figure->arena, text, pen.size, width, max_lines);
    if (pen.face == FACE_BOLD &&
        (strstr(text, "²") != NULL || strstr(text, "³") != NULL || strstr(text, "⁴") != NULL))
        pen.face = FACE_BOLD_FORMULA;
    double pitch = pen.size + 7;
    for (size_t i = 0; i < paragraph.count; i++) {
        figure_text(figure, (Spot){at.x, at.y + pitch / 2}, pen, paragraph.lines[i]);
        at.y += pitch;
    }
    return at.y;
}

void figure_line(Figure *figure, Spot from, Spot to, Stroke stroke) {
    buffer_printf(
        &figure->commands, "set arrow from %s to %s %s lc %s lw %g dt %d %s\n", place(figure, from),
        place(figure, to), stroke.has_head ? "head size screen 0.007, 30 fixed" : "nohead",
        figure_colour(figure, stroke.colour), stroke.width,
        stroke.dash != 0 ? (int)stroke.dash : DASH_SOLID, stroke.over_data ? "front" : "back");
}

void figure_marker(Figure *figure, Spot at, Marker marker, const char *colour) {
    // gnuplot's own cross is too thin to see in an SVG.
    if (marker == MARKER_CROSS) {
        Stroke stroke = {.colour = colour, .width = 2.2, .over_data = true};
        figure_line(figure, (Spot){at.x - 5, at.y - 5}, (Spot){at.x + 5, at.y + 5}, stroke);
        figure_line(figure, (Spot){at.x - 5, at.y + 5}, (Spot){at.x + 5, at.y - 5}, stroke);
        return;
    }
    buffer_printf(&figure->commands, "set label \"\" at %s point %s lw 2 lc %s front\n",
                  place(figure, at), figure_marker_style(figure, marker, 1.1),
                  figure_colour(figure, colour));
}

void figure_fill(Figure *figure, Box box, const char *colour, bool over_data) {
    buffer_printf(&figure->commands, "set object rect from %s to %s fc %s fs solid noborder %s\n",
                  place(figure, (Spot){box.left, box.top}),
                  place(figure, (Spot){box.right, box.bottom}), figure_colour(figure, colour),
                  over_data ? "front" : "behind");
}

const char *figure_datablock(Figure *figure, const char *about, const char *columns, Buffer *rows) {
    char *name = arena_printf(figure->arena, "$data%zu_%s", ++figure->block_count,
                              figure_slug(figure->arena, about));
    for (char *hyphen = name; (hyphen = strchr(hyphen, '-')) != NULL;)
        *hyphen = '_';
    buffer_printf(&figure->data, "\n# %s\n%s << END\n%sEND\n", columns, name, buffer_text(rows));
    buffer_free(rows);
    return name;
}

void figure_plot(Figure *figure, const char *format, ...) {
    char clause[MAX_CLAUSE_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clause, sizeof clause, format, arguments);
    va_end(arguments);
    buffer_printf(&figure->plot, "%s%s", figure->plot.length > 0 ? ", \\\n     " : "", clause);
}

void figure_flush(Figure *figure) {
    // With nothing to plot, gnuplot would draw neither axes nor text.
    buffer_printf(&figure->commands, "plot %s\nunset label; unset arrow; unset object\n",
                  figure->plot.length > 0 ? buffer_text(&figure->plot) : "1e40");
    buffer_clear(&figure->plot);
}
