// Every target at the judge's maximum, or at the run's headline point, as bars.
#include "findings/sentences.h"
#include "plots/kinds.h"
#include "plots/page.h"
#include "plots/rows.h"
#include "plots/typeset.h"

#include <math.h>

// By whether nobody stated it.
static const char *const TIME_LIMIT[] = {MESSAGE("time limit {limit}"),
                                         MESSAGE("assumed limit {limit}")};

// Bars from zero tell ratios truly, but past this span the shortest could not be seen.
static const double LINEAR_SPAN = 40;

static RowCell speedup_cell(Figure *figure, const Ranking *ranking, const Headline *headline,
                            const Standing *standing) {
    const Writer *writer = figure->writer;
    const Palette *palette = figure->palette;
    if (standing_failed(standing))
        return (RowCell){phrase_result(writer, standing), NULL, palette->alert};
    const char *ended = standing->result == RESULT_TIMED
                            ? NULL
                            : WORDS(writer, standing->stopped_early ? "stopped" : "timed out");
    if (standing == headline->baseline)
        return (RowCell){WORDS(writer, "baseline"), ended, palette->muted};
    Lead lead = lead_over_baseline(figure->run, ranking, headline, standing);
    if (lead.speedup.kind == SPEEDUP_UNKNOWN)
        return (RowCell){ended != NULL ? ended : "", NULL,
                         standing->stopped_early ? palette->muted : palette->alert};
    return (RowCell){phrase_speedup(writer, lead.speedup), phrase_lead_size(writer, ranking, lead),
                     lead.speedup.kind == SPEEDUP_NO_DIFFERENCE ? palette->muted : palette->ink};
}

static Panel write_rows(Figure *figure, const Ranking *ranking) {
    const Writer *writer = figure->writer;
    Headline headline = headline_of(figure->arena, figure->run, ranking);
    const Standing *baseline = headline.baseline;
    Row *rows = arena_alloc(figure->arena, ranking->count, sizeof *rows);
    for (size_t i = 0; i < ranking->count; i++) {
        const Standing *place = &ranking->places[i];
        const char *time = standing_failed(place) ? "–" : phrase_time_cell(writer, place);
        rows[i] = (Row){.target = place->target,
                        .cells = {{time, NULL, figure->palette->ink},
                                  speedup_cell(figure, ranking, &headline, place)}};
        page_credit(figure, place);
    }
    const char *headers[] = {WORDS(writer, "time"), baseline != NULL
                                                        ? SAY(writer, "vs {name}", "name",
                                                              figure_name(figure, baseline->target))
                                                        : ""};
    return rows_lay_out(figure, rows, ranking->count, headers);
}

static Extent extent_of(const Figure *figure, const Ranking *ranking) {
    Extent times = {0};
    for (size_t i = 0; i < ranking->count; i++)
        extent_add(&times, standing_ns(&ranking->places[i]));
    // A lone bar says nothing without something to stand against.
    if (ranking->timed_count < 2)
        extent_add(&times, problem_shared_limit(figure->run, figure->problem) * 1e9);
    return times;
}

static void draw_bars(Figure *figure, const Panel *panel, const Ranking *ranking, ChartKey *key) {
    for (size_t i = 0; i < ranking->count; i++) {
        const Standing *standing = &ranking->places[i];
        if (standing->result == RESULT_TIMED) {
            rows_bar(figure, i, standing->target, panel->x.low,
                     measurement_time(standing->measurement));
            key_add(figure, key,
                    (KeyEntry){SAMPLE_LINE, WORDS(figure->writer, "interval of the median"),
                               figure->palette->ink, .dash = DASH_SOLID});
        } else if (standing->result == RESULT_RAN_OUT) {
            Spot at = panel_spot(panel, standing_ns(standing), (double)i);
            const char *colour = figure_look(figure, standing->target).colour;
            figure_marker(figure, at, MARKER_CROSS, colour);
            figure_line(figure, (Spot){at.x + 9, at.y}, (Spot){at.x + 28, at.y},
                        (Stroke){.colour = colour, .width = 1.6, .has_head = true});
            key_add(figure, key,
                    (KeyEntry){SAMPLE_MARKER,
                               WORDS(figure->writer, "did not finish: a bound, not a time"),
                               figure->palette->muted, .marker = MARKER_CROSS});
        }
    }
}

// Draws the rule and names it above the panel, no further left than `free_from`; returns where
// the name ends. A name with no room goes into the key.
static double name_rule(Figure *figure, const Panel *panel, double value, KeyEntry entry,
                        double free_from, ChartKey *key) {
    rows_rule(
        figure, panel, value,
        (Stroke){.colour = entry.colour, .width = 1.4, .dash = entry.dash, .over_data = true});
    double width = typeset_width(entry.text, SMALL_SIZE);
    double left = fmin(panel_spot(panel, value, 0).x - width / 2, panel->box.right + 8 - width);
    if (left < free_from) {
        key_add(figure, key, entry);
        return free_from;
    }
    figure_text(figure, (Spot){left + width / 2, panel->box.top - 12},
                (Pen){SMALL_SIZE, entry.colour, ALIGN_CENTRE, FACE_REGULAR}, entry.text);
    return left + width + 10;
}

static void draw_rules(Figure *figure, const Panel *panel, const Standing *floor, ChartKey *key) {
    double free_from = PAGE_LEFT;
    if (floor->result == RESULT_TIMED) {
        const char *text =
            SAY(figure->writer, "read floor {time}", "time", phrase_result(figure->writer, floor));
        KeyEntry entry = {SAMPLE_LINE, text, figure->palette->ink, .dash = DASH_DOTTED};
        free_from = name_rule(figure, panel, standing_ns(floor), entry, free_from, key);
        page_note(figure, WORDS(figure->writer, "The read floor only reads the input."));
        page_describe(figure, text);
    }
    double limit_ns = problem_shared_limit(figure->run, figure->problem) * 1e9;
    KeyEntry entry = {SAMPLE_LINE,
                      SAY(figure->writer, TIME_LIMIT[figure->problem->limit_basis != LIMIT_STATED],
                          "limit", phrase_time(figure->writer, limit_ns)),
                      figure->palette->alert, .dash = DASH_SOLID};
    if (axis_covers(&panel->x, limit_ns))
        name_rule(figure, panel, limit_ns, entry, free_from, key);
}

void ranking_chart(Figures *figures, const Ranking *ranking) {
    if (ranking->count == 0)
        return;
    const Writer *writer = figures->writer;
    Figure *figure = figures_add(figures, ranking->problem, CHART_RANKING, "");
    Extent times = extent_of(figure, ranking);
    AxisScale scale = figure->options->scale;
    bool is_log = scale == SCALE_LOG || times.high == 0 ||
                  (scale == SCALE_AUTO && times.high > LINEAR_SPAN * times.low);
    extent_add(&times, standing_ns(&ranking->floor));
    for (size_t i = 0; i < ranking->timed_count; i++) {
        extent_add(&times, ranking->places[i].measurement->ci_ns[0]);
        extent_add(&times, ranking->places[i].measurement->ci_ns[1]);
    }

    const char *place = sizes_equal(&ranking->sizes, &ranking->problem->judge_maximum)
                            ? WORDS(writer, "the judge's maximum")
                            : phrase_sizes(writer, &ranking->sizes);
    page_heading(figure,
                 title_of_ranking(writer, ranking, SAY(writer, "at {place}", "place", place)),
                 WORDS(writer, is_log ? "time per call, log scale" : "time per call"),
                 ranking->pattern, sizes_describe(figure->arena, &ranking->sizes));
    page_describe_ranking(figure, ranking);

    Panel panel = write_rows(figure, ranking);
    double length = panel.box.right - panel.box.left;
    panel.x = is_log ? axis_log(times, UNIT_TIME, length, 30, PANEL_X_TIC_SPACING)
                     : axis_from_zero(times.high * length / (length - 30), UNIT_TIME, length,
                                      PANEL_X_TIC_SPACING);
    panel_open(figure, &panel);
    ChartKey key = {0};
    draw_bars(figure, &panel, ranking, &key);
    draw_rules(figure, &panel, &ranking->floor, &key);
    page_key(figure, &key);
    page_finish(figure);
}
