#include "plots/time_line.h"

#include <math.h>

enum { PROJECTION_STEPS = 24, CURVE_STEPS = 8 };

TimeLine line_of(Arena *arena, const Run *run, const SeriesRecord *sweep,
                 const TargetRecord *target) {
    TimeLine line = {.target = target, .stop.standing = {.target = target, .result = RESULT_NONE}};

    for (size_t i = 0; i < sweep->point_count; i++) {
        LinePoint point = {(double)sizes_get(&sweep->points[i], sweep->axis),
                           standing_at(run, target, sweep->pattern, &sweep->points[i])};
        if (!axis_can_show(point.size))
            continue;
        line.last_size = point.size;
        if (point.standing.result == RESULT_TIMED) {
            *ARENA_PUSH(arena, line.points, line.count) = point;
            line.stop.standing = (Standing){.target = target, .result = RESULT_NONE};
        } else if (line.stop.standing.result == RESULT_NONE ||
                   (line.stop.standing.stopped_early && point.standing.result == RESULT_RAN_OUT &&
                    !point.standing.stopped_early)) {
            line.stop = point;
        }
    }
    line.is_projected = line.count > 0 && line.stop.standing.result == RESULT_RAN_OUT &&
                        sweep_projection(run, sweep, target->target, &line.projection) &&
                        projection_is_settled(&line.projection);
    return line;
}

bool line_timed_out(const TimeLine *line) {
    return line->stop.standing.result == RESULT_RAN_OUT && !line->stop.standing.stopped_early;
}

bool line_is_drawn(const TimeLine *line) {
    return line->count > 0 || line_timed_out(line);
}

Label line_label(const Figure *figure, const TimeLine *line, const char *axis) {
    const Standing *stop = &line->stop.standing;
    bool is_untold =
        stop->result == RESULT_NONE || (stop->stopped_early && figure->options->is_for_post);
    const char *note = is_untold ? NULL : figure_result(figure, NULL, stop);
    if (line_timed_out(line))
        note = SAY(figure->writer, "timed out at {size}", "size",
                   phrase_size(figure->writer, axis, line->stop.size));
    return (Label){.name = figure_name(figure, line->target),
                   .note = note,
                   .colour = figure_look(figure, line->target).text_colour,
                   .is_minor = line->target->kind == TARGET_FLOOR,
                   .target = line->target};
}

void line_draw_band(Figure *figure, TimeLine *line) {
    if (line->count == 0)
        return;
    Buffer rows = {0};
    for (size_t i = 0; i < line->count; i++) {
        Estimate time = measurement_time(line->points[i].standing.measurement);
        buffer_printf(&rows, "%.0f %g %g %g\n", line->points[i].size, time.value,
                      axis_can_show(time.low) ? time.low : time.value,
                      axis_can_show(time.high) ? time.high : time.value);
        page_credit(figure, &line->points[i].standing);
    }
    line->datablock =
        figure_datablock(figure, line->target->label, "size median_ns low_ns high_ns", &rows);
    if (figure->options->scale == SCALE_LINEAR)
        figure_plot(figure, "%s using 1:3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb muted",
                    line->datablock);
    else if (line->count > 1)
        figure_plot(figure, "%s using 1:3:4 with filledcurves fs transparent solid 0.22 lc %s",
                    line->datablock,
                    figure_colour(figure, figure_look(figure, line->target).colour));
}

// Sizes lie far apart on a linear axis, so they are joined as they are on log axes: by a power.
static const char *joining_curve(Figure *figure, const TimeLine *line) {
    Buffer rows = {0};
    for (const LinePoint *to = line->points + 1; to < line->points + line->count; to++) {
        double from_ns = standing_ns(&to[-1].standing);
        for (int step = 0; step <= CURVE_STEPS; step++) {
            double share = (double)step / CURVE_STEPS;
            buffer_printf(&rows, "%g %g\n", to[-1].size * pow(to->size / to[-1].size, share),
                          from_ns * pow(standing_ns(&to->standing) / from_ns, share));
        }
    }
    return figure_datablock(figure, line->target->label, "size interpolated_ns", &rows);
}

static Spot draw_measured(Figure *figure, const Panel *panel, const TimeLine *line,
                          Obstacles *obstacles) {
    Look look = figure_look(figure, line->target);
    const char *colour = figure_colour(figure, look.colour);
    if (line->count == 1)
        figure_plot(figure, "%s using 1:3:(0):($4 - $3) with vectors nohead lw 1.5 lc %s",
                    line->datablock, colour);
    bool is_floor = line->target->kind == TARGET_FLOOR;
    if (is_floor)
        page_note(figure, WORDS(figure->writer, "The read floor only reads the input."));
    if (line->count > 1)
        figure_plot(figure, "%s using 1:2 with lines lw %g lc %s",
                    panel->x.is_log ? line->datablock : joining_curve(figure, line),
                    line->target->kind == TARGET_FILE ? 3.4
                    : is_floor                        ? 1.4
                                                      : 2.2,
                    colour);
    figure_plot(figure, "%s using 1:2 with points %s lc %s", line->datablock,
                figure_marker_style(figure, look.marker, is_floor ? 0.5 : 1), colour);
    Spot last = {0};
    for (size_t i = 0; i < line->count; i++) {
        const LinePoint *point = &line->points[i];
        Spot spot = panel_spot(panel, point->size, standing_ns(&point->standing));
        obstacles_add_marker(obstacles, spot);
        if (i > 0)
            obstacles_add_line(obstacles, last, spot);
        last = spot;
    }
    return last;
}

// To the end of the sweep or the top of the panel, whichever it meets first.
static void draw_projection(Figure *figure, const Panel *panel, const TimeLine *line,
                            Obstacles *obstacles) {
    const Projection *projection = &line->projection;
    double end = fmin(line->last_size, projection_size_at(projection, panel->y.high));
    Buffer rows = {0};
    Spot last = panel_spot(panel, projection->size, projection->time_ns);
    for (int step = 0; step <= PROJECTION_STEPS; step++) {
        double size =
            projection->size * pow(end / projection->size, (double)step / PROJECTION_STEPS);
        double time = projection_time_ns(projection, size);
        buffer_printf(&rows, "%g %g\n", size, time);
        Spot spot = panel_spot(panel, size, time);
        obstacles_add_line(obstacles, last, spot);
        last = spot;
    }
    figure_plot(figure, "%s using 1:2 with lines lw 1.6 dt %d lc %s",
                figure_datablock(figure, line->target->label, "size projected_ns", &rows),
                DASH_DASHED, figure_colour(figure, figure_look(figure, line->target).colour));
}

Spot line_draw(Figure *figure, const Panel *panel, const TimeLine *line, Obstacles *obstacles,
               ChartKey *key) {
    const char *muted = figure->palette->muted;
    Spot end = {0};
    if (line->count > 0)
        end = draw_measured(figure, panel, line, obstacles);
    if (line->is_projected) {
        draw_projection(figure, panel, line, obstacles);
        key_add(figure, key,
                (KeyEntry){SAMPLE_LINE, WORDS(figure->writer, "projection, not measured"), muted,
                           .dash = DASH_DASHED});
    }
    page_credit(figure, &line->stop.standing);
    if (!line_timed_out(line) || !axis_covers(&panel->y, standing_ns(&line->stop.standing)))
        return end;
    Spot at = panel_spot(panel, line->stop.size, standing_ns(&line->stop.standing));
    figure_marker(figure, at, MARKER_CROSS, figure_look(figure, line->target).colour);
    obstacles_add_marker(obstacles, at);
    key_add(figure, key,
            (KeyEntry){SAMPLE_MARKER, WORDS(figure->writer, "timed out"), muted,
                       .marker = MARKER_CROSS});
    return line->count > 0 ? end : at;
}
