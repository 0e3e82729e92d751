// Time against size, for each sweep.
#include "plots/chart/album.h"
#include "plots/chart/trace.h"
#include "plots/chart/typeset.h"
#include "plots/chart/wording.h"
#include "plots/text/charts.h"

#include <math.h>
#include <string.h>

enum { PANEL_HEIGHT = 400, MAX_CROSSOVERS = 6, CROSSOVER_REACH = 60 };

// The axes stretch this far to show the time limit and the judge's maximum. Past that the data
// would be squeezed flat, so they are pointed to instead.
static const double LIMIT_REACH = 1000;
static const double MAXIMUM_REACH = 4;

typedef struct {
    Figure *figure;
    const SeriesRecord *sweep;
    Trace *traces;
    Label *labels; // one for each trace
    size_t count;
    Label *crossovers;
    size_t crossover_count;
    double limit_ns;
    double judge_size;
    Panel panel;
    Crowd crowd;
    Key key;
} TimeChart;

// The largest point at which anything is known; NULL where nothing is.
static const Sizes *last_measured(const Album *album, const ProblemRecord *problem,
                                  const SeriesRecord *sweep, Standings *standings) {
    for (size_t point = sweep->point_count; point-- > 0;) {
        const Sizes *sizes = &sweep->points[point];
        *standings = standings_at(album->arena, album->run, problem, sweep->pattern, sizes);
        if (standings->floor.outcome == OUTCOME_TIMED ||
            (standings->count > 0 && standings->places[0].measurement != NULL))
            return sizes;
    }
    return NULL;
}

static void collect_traces(TimeChart *chart) {
    Figure *figure = chart->figure;
    const Run *run = figure->run;
    chart->labels = arena_alloc(figure->arena, run->target_count, sizeof(Label));
    for (size_t i = 0; i < run->target_count; i++) {
        if (!target_is_of(&run->targets[i], figure->problem))
            continue;
        Trace trace = trace_of(figure->arena, run, chart->sweep, &run->targets[i]);
        if (trace_is_drawn(&trace)) {
            chart->labels[chart->count] = trace_label(figure, &trace);
            *ARENA_PUSH(figure->arena, chart->traces, chart->count) = trace;
        } else if (standing_failed(&trace.stop.standing)) {
            page_omit(figure, &trace.stop.standing, say_outcome(figure, &trace.stop.standing));
        }
    }
}

static const char *say_at_size(const TimeChart *chart, double size) {
    return SAY(chart->figure, AT_SIZES, "sizes", say_size(chart->figure, chart->sweep->axis, size));
}

// The fastest against the slowest that finished; then the first to give out, if it is a third.
static const char *finding(const TimeChart *chart, const Standings *standings, double size) {
    const Figure *figure = chart->figure;
    size_t rival = standings->timed_count > 1 ? standings->timed_count - 1 : 1;
    const char *first =
        say_finding(figure, standings, rival < standings->count ? &standings->places[rival] : NULL,
                    say_at_size(chart, size));
    const TracePoint *stop = NULL;
    for (size_t i = 0; i < chart->count; i++) {
        const Trace *trace = &chart->traces[i];
        if (trace->target->kind == TARGET_FILE)
            return first;
        if (trace->stop.standing.outcome != OUTCOME_NONE &&
            (stop == NULL || trace->stop.size < stop->size))
            stop = &trace->stop;
    }
    if (stop == NULL || standings->timed_count < 2)
        return first;
    return SAY(figure, FOUND_TWO, "first", first, "second",
               say_result(figure, &stop->standing, say_at_size(chart, stop->size)));
}

static Panel lay_out(const TimeChart *chart) {
    Extent sizes = {0};
    Extent times = {0};
    double gutter = 0;
    for (size_t i = 0; i < chart->sweep->point_count; i++)
        extent_add(&sizes, (double)sizes_get(&chart->sweep->points[i], chart->sweep->axis));
    for (size_t i = 0; i < chart->count; i++) {
        const Trace *trace = &chart->traces[i];
        for (size_t point = 0; point < trace->count; point++) {
            Estimate time = measurement_time(trace->points[point].standing.measurement);
            extent_add(&times, time.low);
            extent_add(&times, time.value);
            extent_add(&times, time.high);
        }
        extent_add(&times, standing_ns(&trace->stop.standing));
        gutter = fmax(gutter, LABEL_GAP + label_width(&chart->labels[i]));
    }
    if (times.high == 0 || chart->limit_ns < times.high * LIMIT_REACH)
        extent_add(&times, chart->limit_ns);
    double last_size = sizes.high;
    if (chart->judge_size < sizes.high * MAXIMUM_REACH &&
        chart->judge_size > sizes.low / MAXIMUM_REACH)
        extent_add(&sizes, chart->judge_size);

    double top = chart->figure->height + LINE_HEIGHT;
    double height = fmax(PANEL_HEIGHT, labels_height(chart->labels, chart->count));
    Box box = {PAGE_LEFT + PANEL_Y_TICS_WIDTH, top, PAGE_RIGHT - fmax(gutter, 20), top + height};
    Panel panel = {box, axis_log(sizes, UNIT_COUNT, box.right - box.left, 12, PANEL_X_TIC_SPACING),
                   axis_log(times, UNIT_TIME, height, 26, PANEL_Y_TIC_SPACING)};
    axis_force_tic(&panel.x, last_size, UNIT_COUNT, 48);
    return panel;
}

static void mark_judge_maximum(TimeChart *chart) {
    Figure *figure = chart->figure;
    const Box *box = &chart->panel.box;
    if (!axis_can_show(chart->judge_size))
        return;
    const char *text = typeset_elide(figure->arena,
                                     SAY(figure, TIME_JUDGE_MAXIMUM, "size",
                                         say_size(figure, chart->sweep->axis, chart->judge_size)),
                                     SMALL_SIZE, 250);
    double x = panel_spot(&chart->panel, chart->judge_size, chart->panel.y.low).x;
    if (axis_covers(&chart->panel.x, chart->judge_size)) {
        Spot top = {x, box->top - 2};
        Spot bottom = {x, box->bottom};
        figure_line(figure, top, bottom,
                    (Stroke){.colour = figure->palette->muted, .width = 1.4, .dash = DASH_DOTTED});
        crowd_add_line(&chart->crowd, top, bottom);
    } else {
        text = arena_printf(figure->arena, x > box->right ? "%s →" : "← %s", text);
    }
    double half = typeset_width(text, SMALL_SIZE) / 2;
    x = fmin(fmax(x, box->left + half), fmin(box->right, PAGE_RIGHT - half));
    figure_text(figure, (Spot){x, box->top - LINE_HEIGHT},
                (Pen){SMALL_SIZE, figure->palette->muted, ALIGN_CENTRE, false}, text);
}

static void mark_time_limit(TimeChart *chart) {
    Figure *figure = chart->figure;
    const Box *box = &chart->panel.box;
    if (!axis_can_show(chart->limit_ns))
        return;
    bool is_shown = axis_covers(&chart->panel.y, chart->limit_ns);
    Label label = {.anchor = {box->left, box->top + LINE_HEIGHT / 2.0},
                   .name = SAY(figure, *(is_shown ? &TIME_LIMIT : &TIME_LIMIT_ABOVE), "limit",
                               say_time(figure, chart->limit_ns)),
                   .colour = figure->palette->alert,
                   .is_minor = true};
    if (is_shown) {
        double y = panel_spot(&chart->panel, chart->panel.x.low, chart->limit_ns).y;
        figure_line(figure, (Spot){box->left, y}, (Spot){box->right, y},
                    (Stroke){.colour = label.colour, .width = 1.1});
        crowd_add_line(&chart->crowd, (Spot){box->left, y}, (Spot){box->right, y});
        label.anchor.y = y - 13;
    }
    // As far left as the data leaves room.
    for (int step = 0; step < 40; step++) {
        label.anchor.x = box->left - 6 + step * 15;
        if (label_place(&chart->crowd, &label, LABEL_GAP))
            return;
    }
    page_note(figure, arena_printf(figure->arena, "%s.", label.name));
}

// Lower is better, so the lowest crossovers matter most; those of a user's file more still.
static double crossover_rank(const Crossover *crossover) {
    bool has_file = crossover->winner->kind == TARGET_FILE || crossover->loser->kind == TARGET_FILE;
    return log(crossover->time_ns / crossover->size.value) - (has_file ? 1000 : 0);
}

static void mark_crossovers(TimeChart *chart) {
    Figure *figure = chart->figure;
    size_t count = 0;
    const Crossover *all = sweep_crossovers(figure->arena, figure->run, chart->sweep, &count);
    Label *labels = NULL;
    size_t marked = 0;
    for (size_t i = 0; i < count; i++) {
        size_t better = 0;
        for (size_t other = 0; other < count; other++)
            better += crossover_rank(&all[other]) < crossover_rank(&all[i]);
        if (better >= MAX_CROSSOVERS || !axis_covers(&chart->panel.y, all[i].time_ns))
            continue;
        const char *size = say_size(figure, chart->sweep->axis, all[i].size.value);
        Label label = {.anchor = panel_spot(&chart->panel, all[i].size.value, all[i].time_ns),
                       .name = arena_printf(figure->arena, "≈ %s", strrchr(size, ' ') + 1),
                       .colour = figure->palette->ink,
                       .is_minor = true};
        *ARENA_PUSH(figure->arena, labels, marked) = label;
        figure_marker(figure, label.anchor, MARKER_RING, label.colour);
        crowd_add_marker(&chart->crowd, label.anchor);
        page_describe(figure, SAY(figure, TIME_CROSSOVER, "name", say_name(figure, all[i].winner),
                                  "other", say_name(figure, all[i].loser), "size", size));
        key_add(figure, &chart->key,
                (KeyEntry){SAMPLE_MARKER, WORDS(figure, KEY_CROSSOVER), label.colour,
                           .marker = MARKER_RING});
    }
    if (marked < count)
        page_note(figure, WORDS(figure, TIME_MORE_CROSSOVERS));
    chart->crossovers = labels;
    chart->crossover_count = marked;
}

static void draw(TimeChart *chart) {
    Figure *figure = chart->figure;
    chart->panel = lay_out(chart);
    chart->crowd = (Crowd){.figure = figure, .area = chart->panel.box};
    panel_open(figure, &chart->panel);
    for (size_t i = 0; i < chart->count; i++) {
        trace_draw_band(figure, &chart->traces[i]);
        if (chart->traces[i].count > 1)
            key_add(figure, &chart->key,
                    (KeyEntry){.kind = SAMPLE_SWATCH,
                               .text = WORDS(figure, KEY_INTERVAL),
                               .colour = palette_tint(figure->arena, figure->options->theme,
                                                      figure->palette->muted, 0.25)});
    }
    for (size_t i = 0; i < chart->count; i++)
        chart->labels[i].anchor =
            trace_draw(figure, &chart->panel, &chart->traces[i], &chart->crowd, &chart->key);
    mark_crossovers(chart);
    mark_judge_maximum(chart);
    mark_time_limit(chart);
    labels_name_lines(&chart->crowd, chart->labels, chart->count);
    for (size_t i = 0; i < chart->crossover_count; i++)
        label_place(&chart->crowd, &chart->crossovers[i], CROSSOVER_REACH);
    figure->height = panel_caption(figure, &chart->panel, say_axis(figure, chart->sweep->axis));
    page_key(figure, &chart->key);
    page_finish(figure);
}

static void time_chart(Album *album, const ProblemRecord *problem, const SeriesRecord *sweep) {
    Standings standings;
    const Sizes *last = last_measured(album, problem, sweep, &standings);
    if (last == NULL)
        return;
    Figure *figure = album_add_series(album, problem, "time", sweep);
    TimeChart chart = {.figure = figure,
                       .sweep = sweep,
                       .limit_ns = album->run->header.limit_seconds * 1e9,
                       .judge_size = (double)sizes_get(&problem->judge_maximum, sweep->axis)};
    collect_traces(&chart);
    double size = (double)sizes_get(last, sweep->axis);
    page_heading(figure, finding(&chart, &standings, size),
                 say_parts(figure, WORDS(figure, TIME_SUBTITLE),
                           SAY(figure, ON_PATTERN, "pattern", sweep->pattern),
                           say_other_sizes(figure, sweep->points, sweep->point_count, sweep->axis,
                                           NULL, sweep->ties),
                           NULL));
    if (standings.count > 0)
        page_describe(figure,
                      arena_printf(figure->arena, "%s: %s", say_size(figure, sweep->axis, size),
                                   say_standings(figure, &standings)));
    draw(&chart);
}

void time_charts(Album *album, const ProblemRecord *problem) {
    for (size_t i = 0; i < album->run->series_count; i++) {
        const SeriesRecord *series = &album->run->series[i];
        if (series->kind == SERIES_SWEEP && strcmp(series->problem, problem->name) == 0)
            time_chart(album, problem, series);
    }
}
