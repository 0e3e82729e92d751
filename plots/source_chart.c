// A file's source, with each line's share of the work beside it.
#include "base/units.h"
#include "base/utf8.h"
#include "findings/hot_lines.h"
#include "plots/kinds.h"
#include "plots/page.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINES = 24,
    ROW_HEIGHT = 24,
    NUMBER_RIGHT = PAGE_LEFT + 32,
    CODE_LEFT = NUMBER_RIGHT + 16,
    SHARE_WIDTH = 62,
    TAB_COLUMNS = 4,
};

// Of a letter of the typeface for code, in its size.
static const double COLUMN_WIDTH = 0.602;
static const double LEAST_SHARE_SHOWN = 0.005;

typedef struct {
    const char *code; // without its indentation
    size_t indent;
    int64_t distance; // to the nearest line that is blamed
} SourceRow;

static SourceRow *rows_of(Arena *arena, const char *source, size_t *count) {
    SourceRow *rows = NULL;
    for (*count = 0; *source != '\0'; source += *source == '\n') {
        SourceRow row = {.distance = INT64_MAX};
        for (; *source == ' ' || *source == '\t'; source++)
            row.indent += *source == '\t' ? TAB_COLUMNS : 1;
        row.code = arena_substring(arena, source, strcspn(source, "\r\n"));
        source += strcspn(source, "\n");
        *ARENA_PUSH(arena, rows, *count) = row;
    }
    return rows;
}

// How far around the blamed lines there is room to show.
static int64_t reach_of(const SourceRow *rows, size_t count) {
    for (int64_t reach = MOST_LINES;; reach--) {
        size_t shown = 0;
        for (size_t i = 0; i < count; i++)
            shown += rows[i].distance <= reach;
        if (shown <= MOST_LINES || reach == 0)
            return reach;
    }
}

static const char *cut_to(Arena *arena, const char *code, size_t columns) {
    char *cut = arena_string(arena, code);
    if (utf8_columns(cut) <= columns)
        return cut;
    size_t length = strlen(cut) < 4 * columns ? strlen(cut) : 4 * columns;
    do {
        while (length > 1 && (cut[length - 1] & 0xC0) == 0x80)
            length--;
        cut[--length] = '\0';
    } while (length > 0 && utf8_columns(cut) >= columns);
    return arena_printf(arena, "%s…", cut);
}

static void draw_row(Figure *figure, const SourceRow *row, int64_t line, double share) {
    const Palette *palette = figure->palette;
    double y = figure->height + ROW_HEIGHT / 2.0, column = COLUMN_WIDTH * TEXT_SIZE;
    size_t columns = (size_t)((figure->right - SHARE_WIDTH - CODE_LEFT) / column);
    size_t indent = row->indent < columns / 2 ? row->indent : columns / 2;
    if (share >= LEAST_SHARE_SHOWN) {
        figure_fill(figure,
                    (Box){PAGE_LEFT, figure->height, figure->right, figure->height + ROW_HEIGHT},
                    palette_tint(figure->arena, figure->options->theme, palette->alert,
                                 0.04 + 0.36 * share),
                    false);
        figure_text(figure, (Spot){figure->right - 8, y},
                    (Pen){TEXT_SIZE, palette->ink, ALIGN_RIGHT, FACE_BOLD},
                    units_percent(share).text);
    }
    figure_text(figure, (Spot){NUMBER_RIGHT, y},
                (Pen){SMALL_SIZE, palette->muted, ALIGN_RIGHT, FACE_CODE},
                arena_printf(figure->arena, "%d", (int)line));
    if (*row->code != '\0')
        figure_text(figure, (Spot){CODE_LEFT + (double)indent * column, y},
                    (Pen){TEXT_SIZE, palette->ink, ALIGN_LEFT, FACE_CODE},
                    cut_to(figure->arena, row->code, columns - indent));
    figure->height += ROW_HEIGHT;
}

void source_chart(Figures *figures, const ProblemRecord *problem, const TargetRecord *target) {
    const Writer *writer = figures->writer;
    const ProfileRecord *profile = run_profile(writer->run, target->target);
    BlamedLine blamed[MAX_BLAMED_LINES];
    size_t blamed_count = hot_lines_blame(writer, profile, blamed), count;
    if (blamed_count == 0)
        return;
    SourceRow *rows = rows_of(writer->arena, target->source, &count);
    for (size_t i = 0; i < count * blamed_count; i++) {
        int64_t distance = llabs((int64_t)(i % count) + 1 - blamed[i / count].line);
        rows[i % count].distance =
            distance < rows[i % count].distance ? distance : rows[i % count].distance;
    }
    Figure *figure = figures_add(figures, problem, CHART_SOURCE, target->label);
    page_heading(figure,
                 SAY(writer, "{name}: {place} does {share} of the work", "name",
                     figure_name(figure, target), "place", blamed->place, "share",
                     units_percent(hot_lines_share(profile, blamed->line)).text),
                 WORDS(writer, "each line's share of the work"), profile->pattern,
                 sizes_describe(figure->arena, &profile->sizes));
    // gnuplot draws only around a plot.
    buffer_add(&figure->commands,
               "\nunset border; unset tics; set xrange [0:1]; set yrange [0:1]\n");
    double top = figure->height;
    int64_t reach = reach_of(rows, count);
    for (size_t i = 0; i < count; i++) {
        if (rows[i].distance > reach)
            continue;
        if (figure->height > top && rows[i - 1].distance > reach) {
            figure_line(
                figure, (Spot){PAGE_LEFT, figure->height + 6},
                (Spot){figure->right, figure->height + 6},
                (Stroke){.colour = figure->palette->muted, .width = 1, .dash = DASH_DOTTED});
            figure->height += 12;
        }
        draw_row(figure, &rows[i], (int64_t)i + 1, hot_lines_share(profile, (int64_t)i + 1));
    }
    figure->height += fmax(figure->slack, 0);
    page_credit(figure, &(Standing){.target = target, .result = RESULT_NONE});
    page_finish(figure);
}
