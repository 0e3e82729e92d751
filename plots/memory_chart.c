// Time against memory at the headline point.
#include "base/units.h"
#include "plots/kinds.h"
#include "plots/labels.h"
#include "plots/page.h"
#include "plots/panel.h"

#include <math.h>

enum { PANEL_HEIGHT = 380, X_MARGIN = 70, Y_MARGIN = 36, ZERO_GAP = 90 };

static bool has_memory(const Standing *standing) {
    return standing->result == RESULT_TIMED && standing->measurement->peak_bytes >= 0;
}

static double bytes_of(const Standing *standing) {
    return standing->measurement->peak_bytes;
}

static const char *say_cost(const Figure *figure, const Standing *standing) {
    return phrase_join(figure->writer, phrase_result(figure->writer, standing), " · ",
                       units_bytes(bytes_of(standing)).text);
}

// `places` are the fastest first; `is_fastest` says that the first is clearly ahead of all
// others, also of those left off the chart.
static const char *finding(const Figure *figure, const Standing *places, size_t count,
                           bool is_fastest) {
    const Standing *subject = NULL;
    const Standing *leanest = places;
    for (const Standing *place = places; place < places + count; place++) {
        if (subject == NULL && place->target->kind == TARGET_FILE)
            subject = place;
        if (bytes_of(place) < bytes_of(leanest))
            leanest = place;
    }
    subject = subject != NULL ? subject : places;
    const char *sentence = MESSAGE("{name} takes {time} and {bytes} of extra memory");
    if (subject == places && is_fastest)
        sentence =
            leanest == places
                ? MESSAGE("{name} is fastest, and none shown needs less memory")
                : MESSAGE("{name} is fastest, with {bytes} of extra memory; {other} needs {least}");
    return SAY(figure->writer, sentence, "name", figure_name(figure, subject->target), "time",
               phrase_result(figure->writer, subject), "bytes", units_bytes(bytes_of(subject)).text,
               "other", figure_name(figure, leanest->target), "least",
               units_bytes(bytes_of(leanest)).text);
}

// A log axis has no zero, so it gets a place of its own on the left, at `zero`.
static Axis memory_axis(const Standing *places, size_t count, double length, double *zero) {
    Extent bytes = {0};
    bool has_zero = false;
    for (size_t i = 0; i < count; i++) {
        has_zero |= bytes_of(&places[i]) < 1;
        if (bytes_of(&places[i]) >= 1)
            extent_add(&bytes, bytes_of(&places[i]));
    }
    double gap = has_zero ? ZERO_GAP : 0;
    Axis axis = axis_log(bytes, UNIT_BYTES, length - gap, X_MARGIN, PANEL_X_TIC_SPACING);
    *zero = axis_value(&axis, -gap * 0.8);
    axis.low = axis_value(&axis, -gap);
    axis.length = length;
    if (has_zero)
        axis.tics[axis.tic_count++] = (Tic){*zero, "0 B"};
    return axis;
}

static void draw_points(Figure *figure, const Standing *places, size_t count) {
    Extent times = {0};
    for (size_t i = 0; i < count; i++) {
        extent_add(&times, places[i].measurement->ci_ns[0]);
        extent_add(&times, places[i].measurement->ci_ns[1]);
    }
    double height = fmax(PANEL_HEIGHT + figure->slack, 40 * (double)count);
    Box box = {PAGE_LEFT + PANEL_Y_TICS_WIDTH, figure->height + 8, PAGE_RIGHT - 30,
               figure->height + 8 + height};
    double zero;
    Panel panel = {box, memory_axis(places, count, box.right - box.left, &zero),
                   axis_log(times, UNIT_TIME, height, Y_MARGIN, PANEL_Y_TIC_SPACING)};
    panel_open(figure, &panel);

    Obstacles obstacles = {.figure = figure, .area = box};
    Label *labels = arena_alloc(figure->arena, count, sizeof *labels);
    for (size_t i = 0; i < count; i++) {
        const Standing *place = &places[i];
        Look look = figure_look(figure, place->target);
        Estimate time = measurement_time(place->measurement);
        Buffer row = {0};
        buffer_printf(&row, "%.0f %g %g %g\n", floor(bytes_of(place)), time.value, time.low,
                      time.high);
        const char *points = arena_printf(
            figure->arena, "%s using ($1 > 0 ? $1 : %.6e)",
            figure_datablock(figure, place->target->label, "bytes median_ns low_ns high_ns", &row),
            zero);
        const char *colour = figure_colour(figure, look.colour);
        figure_plot(figure, "%s:3:(0):($4 - $3) with vectors nohead lw 1.5 lc %s", points, colour);
        figure_plot(figure, "%s:2 with points %s lc %s", points,
                    figure_marker_style(figure, look.marker, 1.45), colour);
        double x = bytes_of(place) >= 1 ? bytes_of(place) : zero;
        labels[i] = (Label){.anchor = panel_spot(&panel, x, time.value),
                            .name = figure_name(figure, place->target),
                            .note = say_cost(figure, place),
                            .colour = look.text_colour,
                            .target = place->target};
        obstacles_add_marker(&obstacles, labels[i].anchor);
        obstacles_add_line(&obstacles, panel_spot(&panel, x, time.low),
                           panel_spot(&panel, x, time.high));
        page_describe(figure, arena_printf(figure->arena, "%s %s",
                                           figure_name(figure, place->target), labels[i].note));
        page_credit(figure, place);
    }
    for (size_t i = 0; i < count; i++)
        label_force(&obstacles, &labels[i]);
    figure->height =
        panel_caption(figure, &panel, WORDS(figure->writer, "peak extra memory of one call"));
    KeyEntry whisker = {SAMPLE_LINE, WORDS(figure->writer, "interval of the median"),
                        figure->palette->muted, .dash = DASH_SOLID};
    page_key(figure, &(ChartKey){&whisker, 1});
}

void memory_chart(Figures *figures, const Ranking *ranking) {
    const Writer *writer = figures->writer;
    Standing *places = NULL;
    size_t count = 0;
    bool shows_file = false;
    for (size_t i = 0; i < ranking->count; i++) {
        if (!has_memory(&ranking->places[i]))
            continue;
        *ARENA_PUSH(writer->arena, places, count) = ranking->places[i];
        shows_file |= ranking->places[i].target->kind == TARGET_FILE;
    }
    if (count < 2 || shows_file != problem_has_file(writer->run, ranking->problem))
        return;

    Figure *figure = figures_add(figures, ranking->problem, CHART_MEMORY, "");
    Headline headline = headline_of(writer->arena, writer->run, ranking);
    bool is_fastest = headline.is_clearly_fastest && headline.fastest->target == places->target;
    page_heading(figure, finding(figure, places, count, is_fastest),
                 WORDS(writer, "time per call against extra memory, log-log"), ranking->pattern,
                 sizes_describe(figure->arena, &ranking->sizes));
    draw_points(figure, places, count);
    for (size_t i = 0; i < ranking->count; i++) {
        const Standing *place = &ranking->places[i];
        if (!has_memory(place))
            page_omit(figure, place,
                      place->result == RESULT_TIMED ? WORDS(figure->writer, "memory not measured")
                                                    : figure_result(figure, ranking->sweep, place));
    }
    page_finish(figure);
}
