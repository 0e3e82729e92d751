// Time against size, for each sweep.
#include "findings/sentences.h"
#include "plots/kinds.h"
#include "plots/time_marks.h"

#include <math.h>

enum { PANEL_HEIGHT = 400, LEAST_PANEL_HEIGHT = 220, LEAST_CURVE_POINTS = 3 };

// The axes stretch this far to show the time limit and the judge's maximum. Past that the data
// would be squeezed flat, so they are pointed to instead.
static const double LIMIT_REACH = 1000;
static const double LINEAR_LIMIT_REACH = 3;
static const double MAXIMUM_REACH = 4;

// A projection gets its figure where that is at most this many times the limit. In a post it is
// the story.
static const double PROJECTION_REACH = 30, POST_PROJECTION_REACH = 1e4;

// At the largest point at which anything is known; false where nothing is.
static bool rank_last(const Writer *writer, const ProblemRecord *problem, const SeriesRecord *sweep,
                      Ranking *ranking) {
    for (size_t point = sweep->point_count; point-- > 0;) {
        *ranking =
            ranking_at(writer->arena, writer->run, problem, sweep->pattern, &sweep->points[point]);
        ranking->sweep = sweep;
        if (ranking->floor.result == RESULT_TIMED ||
            (ranking->count > 0 && ranking->places[0].measurement != NULL))
            return true;
    }
    return false;
}

// Some line would be drawn; and where the user has files, the sweep has something to say of them.
static bool is_worth_drawing(const Writer *writer, const ProblemRecord *problem,
                             const SeriesRecord *sweep) {
    Targets targets = targets_of(writer->arena, writer->run, problem);
    bool has_line = false;
    bool tells_of_file = false;
    for (size_t i = 0; i < targets.count; i++) {
        TimeLine line = line_of(writer->arena, writer->run, sweep, targets.items[i]);
        has_line |= line_is_drawn(&line);
        tells_of_file |= line.target->kind == TARGET_FILE &&
                         (line.count > 0 || line.stop.standing.result != RESULT_NONE);
    }
    return has_line && tells_of_file == problem_has_file(writer->run, problem);
}

static void collect_lines(TimeChart *chart) {
    Figure *figure = chart->figure;
    const Run *run = figure->run;
    chart->labels = arena_alloc(figure->arena, 2 * run->target_count, sizeof(Label));
    for (size_t i = 0; i < run->target_count; i++) {
        if (!target_is_of(&run->targets[i], figure->problem))
            continue;
        TimeLine line = line_of(figure->arena, run, chart->sweep, &run->targets[i]);
        if (line_is_drawn(&line)) {
            chart->labels[chart->count] = line_label(figure, &line, chart->sweep->axis);
            *ARENA_PUSH(figure->arena, chart->lines, chart->count) = line;
        } else if (line.stop.standing.result != RESULT_NONE) {
            page_omit(figure, &line.stop.standing,
                      figure_result(figure, NULL, &line.stop.standing));
        }
    }
}

static bool is_linear(const TimeChart *chart) {
    return chart->figure->options->scale == SCALE_LINEAR;
}

// At the end of the sweep, where that is near enough to the limit to be on the chart.
static bool has_projected_end(const TimeChart *chart, const TimeLine *line, Estimate *time) {
    const SeriesRecord *sweep = chart->sweep;
    const Run *run = chart->figure->run;
    return line->is_projected && !is_linear(chart) &&
           projected_time(run, sweep,
                          run_measurement(run, line->target->target, sweep->pattern,
                                          &sweep->points[sweep->point_count - 1]),
                          time) &&
           time->value <=
               chart->limit_ns *
                   (chart->figure->options->is_for_post ? POST_PROJECTION_REACH : PROJECTION_REACH);
}

static void collect_projections(TimeChart *chart) {
    const Writer *writer = chart->figure->writer;
    chart->label_count = chart->count;
    Estimate time;
    for (size_t i = 0; i < chart->count; i++)
        if (has_projected_end(chart, &chart->lines[i], &time))
            chart->labels[chart->label_count++] =
                (Label){.name = SAY(writer, "projected: {time}", "time",
                                    phrase_rough_time(writer, (Estimate){.value = time.value})),
                        .colour = chart->labels[i].colour,
                        .is_minor = true,
                        .target = chart->lines[i].target};
}

static Extent extent_of_times(const TimeChart *chart) {
    Extent times = {0};
    for (const TimeLine *line = chart->lines; line < chart->lines + chart->count; line++) {
        Estimate time;
        for (size_t point = 0; point < line->count; point++) {
            time = measurement_time(line->points[point].standing.measurement);
            extent_add(&times, time.low);
            extent_add(&times, time.value);
            extent_add(&times, time.high);
        }
        if (line_timed_out(line))
            extent_add(&times, standing_ns(&line->stop.standing));
        if (has_projected_end(chart, line, &time))
            extent_add(&times, time.value);
    }
    if (times.high == 0 ||
        chart->limit_ns < times.high * (is_linear(chart) ? LINEAR_LIMIT_REACH : LIMIT_REACH))
        extent_add(&times, chart->limit_ns);
    return times;
}

static Panel lay_out(const TimeChart *chart) {
    Extent sizes = {0};
    for (size_t i = 0; i < chart->sweep->point_count; i++)
        extent_add(&sizes, (double)sizes_get(&chart->sweep->points[i], chart->sweep->axis));
    double last_size = sizes.high;
    if (chart->judge_size < sizes.high * MAXIMUM_REACH &&
        chart->judge_size > sizes.low / MAXIMUM_REACH)
        extent_add(&sizes, chart->judge_size);
    Extent times = extent_of_times(chart);

    double top = chart->figure->height + LINE_HEIGHT;
    double names = labels_height(chart->labels, chart->label_count);
    double height = fmax(fmax(LEAST_PANEL_HEIGHT, names),
                         fmax(PANEL_HEIGHT, 1.8 * names) + chart->figure->slack);
    Box box = {PAGE_LEFT + PANEL_Y_TICS_WIDTH, top,
               chart->figure->right - labels_gutter(chart->labels, chart->label_count),
               top + height};
    double width = box.right - box.left;
    if (is_linear(chart))
        return (Panel){box,
                       axis_from_zero(sizes.high * 1.015, UNIT_COUNT, width, PANEL_X_TIC_SPACING),
                       axis_from_zero(times.high * 1.1, UNIT_TIME, height, PANEL_Y_TIC_SPACING)};
    Panel panel = {box, axis_log(sizes, UNIT_COUNT, width, 12, PANEL_X_TIC_SPACING),
                   axis_log(times, UNIT_TIME, height, 26, PANEL_Y_TIC_SPACING)};
    axis_force_tic(&panel.x, last_size, 48);
    return panel;
}

static void draw(TimeChart *chart) {
    Figure *figure = chart->figure;
    chart->panel = lay_out(chart);
    chart->obstacles = (Obstacles){.figure = figure, .area = chart->panel.box};
    panel_open(figure, &chart->panel);
    for (size_t i = 0; i < chart->count; i++) {
        line_draw_band(figure, &chart->lines[i]);
        if (chart->lines[i].count > 1)
            key_add(figure, &chart->key,
                    (KeyEntry){.kind = is_linear(chart) ? SAMPLE_LINE : SAMPLE_SWATCH,
                               .text = WORDS(figure->writer, "interval of the median"),
                               .colour = palette_tint(figure->arena, figure->options->theme,
                                                      figure->palette->muted,
                                                      is_linear(chart) ? 1 : 0.25)});
    }
    Label *projection = &chart->labels[chart->count];
    for (size_t i = 0; i < chart->count; i++) {
        const TimeLine *line = &chart->lines[i];
        chart->labels[i].anchor =
            line_draw(figure, &chart->panel, line, &chart->obstacles, &chart->key);
        Estimate time;
        if (has_projected_end(chart, line, &time))
            (projection++)->anchor = panel_spot(&chart->panel, line->last_size, time.value);
    }
    mark_crossovers(chart);
    mark_judge_maximum(chart);
    mark_time_limit(chart);
    labels_name_lines(&chart->obstacles, chart->labels, chart->label_count);
    name_crossovers(chart);
    figure->height =
        panel_caption(figure, &chart->panel, figure_axis_name(figure, chart->sweep->axis));
    page_key(figure, &chart->key);
    page_finish(figure);
}

// On linear axes a line that gives out early would be a mere stroke, so the chart ends with it.
static const SeriesRecord *up_to_last_stop(const Figure *figure, const SeriesRecord *sweep) {
    Targets targets = timed_targets_of(figure->arena, figure->run, figure->problem);
    SeriesRecord *shown = arena_alloc(figure->arena, 1, sizeof *shown);
    *shown = *sweep;
    size_t longest = 0;
    for (size_t i = 0; i < targets.count; i++) {
        TimeLine line = line_of(figure->arena, figure->run, sweep, targets.items[i]);
        if (line.stop.standing.result == RESULT_RAN_OUT && line.count > longest)
            longest = line.count;
    }
    if (longest >= LEAST_CURVE_POINTS)
        shown->point_count = longest + 1;
    return shown;
}

void time_chart(Figures *figures, const ProblemRecord *problem, const SeriesRecord *sweep,
                const char *title) {
    const Writer *writer = figures->writer;
    Ranking ranking;
    if (!rank_last(writer, problem, sweep, &ranking) || !is_worth_drawing(writer, problem, sweep))
        return;
    Figure *figure = figures_add_series(figures, problem, CHART_TIME, sweep);
    TimeChart chart = {.figure = figure,
                       .sweep = sweep,
                       .limit_ns = problem_shared_limit(writer->run, problem) * 1e9,
                       .judge_size = (double)sizes_get(&problem->judge_maximum, sweep->axis)};
    const Measurement *last = ranking.count > 0 ? ranking.places->measurement : NULL;
    if (last != NULL && last->is_corner)
        chart.judge_size = fmax(chart.judge_size, sweep_size_at(sweep, sweep->point_count - 1));
    if (is_linear(&chart))
        chart.sweep = up_to_last_stop(figure, sweep);
    collect_lines(&chart);
    collect_projections(&chart);
    const char *size =
        phrase_size(writer, sweep->axis, (double)sizes_get(&ranking.sizes, sweep->axis));
    page_heading(figure,
                 title != NULL
                     ? title
                     : title_of_ranking(writer, &ranking, SAY(writer, "at {place}", "place", size)),
                 WORDS(writer, is_linear(&chart) ? "time per call" : "time per call, log-log"),
                 sweep->pattern,
                 phrase_other_sizes(writer, sweep->points, sweep->point_count, sweep->axis, NULL));
    page_describe_ranking(figure, &ranking);
    draw(&chart);
}

void time_charts(Figures *figures, const ProblemRecord *problem) {
    for (size_t i = 0; i < figures->writer->run->series_count; i++) {
        const SeriesRecord *series = &figures->writer->run->series[i];
        if (is_sweep_of(series, problem))
            time_chart(figures, problem, series, NULL);
    }
}
