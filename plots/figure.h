// One chart in the making: a page, filled from the top down, and the gnuplot commands that draw it.
// Places are pixels from the top left corner.
#pragma once

#include "base/buffer.h"
#include "findings/phrases.h"
#include "plots/palette.h"

enum {
    PAGE_WIDTH = 960,
    PAGE_LEFT = 30,
    PAGE_RIGHT = 930,
    NARROW_PAGE_WIDTH = 520,
    // At a blog's 700 px, these come to 11 and 10 px.
    TEXT_SIZE = 15,
    SMALL_SIZE = 14,
    HEADING_SIZE = 17, // of a panel
    LINE_HEIGHT = 19,
    LABEL_MAX_WIDTH = 200,
};

typedef struct {
    double x;
    double y;
} Spot;

typedef struct {
    double left;
    double top;
    double right;
    double bottom;
} Box;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// NanumGothic's ² and ³ are too small to tell apart, so formulas have a face of their own.
typedef enum { FACE_REGULAR, FACE_BOLD, FACE_FORMULA, FACE_BOLD_FORMULA, FACE_CODE } Face;

typedef struct {
    double size;
    const char *colour;
    Align align;
    Face face;
} Pen;

// The values are gnuplot's dash types; templates/chart.gp defines them.
typedef enum { DASH_SOLID = 1, DASH_DASHED, DASH_DOTTED } Dash;

typedef struct {
    const char *colour;
    double width;
    Dash dash;
    bool over_data;
    bool has_head;
} Stroke;

typedef struct {
    const char *text;
    Box box;
} Lettering;

typedef struct {
    const char **items;
    size_t count;
} Phrases;

typedef struct {
    const Writer *writer;
    Arena *arena; // the writer's, as is the run
    const Run *run;
    const ProblemRecord *problem;
    const PlotOptions *options;
    const Palette *palette;

    ChartKind kind;
    const TargetRecord *target; // of a verdict
    const char *name;           // of its files
    const char *title;
    const char *alt_text;
    double right;  // margin, in place of PAGE_RIGHT on a narrow page
    double height; // of what is on the page so far
    double slack;  // what its panel should gain in height, or lose, for the page to have its shape

    Lettering *letterings; // all its text
    size_t lettering_count;
    Phrases notes; // these three go to the foot of the page
    Phrases toolchains;
    Phrases omissions;

    Buffer data;     // datablocks
    Buffer commands; // all else
    Buffer plot;     // the clauses of the open panel's plot command
    size_t block_count;
    bool has_panel;
} Figure;

typedef struct Figures {
    const Writer *writer;
    const PlotOptions *options;
    const struct Figures *trial; // the same at their own heights, where a shape is asked for
    Figure **items;
    size_t count;
} Figures;

// A blank figure, named PROBLEM-KIND-DETAIL as far as that is a safe file name, and like no other.
Figure *figures_add(Figures *figures, const ProblemRecord *problem, ChartKind kind,
                    const char *detail);

// The same, with the series' axes for detail, and its pattern unless that is the default.
Figure *figures_add_series(Figures *figures, const ProblemRecord *problem, ChartKind kind,
                           const SeriesRecord *series);

void figures_free(Figures *figures);

// A target's name, cut to a length that a label can bear.
const char *figure_name(const Figure *figure, const TargetRecord *target);

// What came of a call: "12 ms". `sweep`, which leads up to it, may be NULL.
const char *figure_result(const Figure *figure, const SeriesRecord *sweep,
                          const Standing *standing);

// "n (puzzles)"
const char *figure_axis_name(const Figure *figure, const char *size);

bool boxes_overlap(Box a, Box b);

Look figure_look(const Figure *figure, const TargetRecord *target);

// The colour as a script writes it: a palette's colours by name, so that one edit changes them.
const char *figure_colour(const Figure *figure, const char *colour);

// The options of a plot or a label that draw a target's marker; `scale` 1 is 9 pixels wide.
const char *figure_marker_style(const Figure *figure, Marker marker, double scale);

// `at.y` is the middle of the line.
void figure_text(Figure *figure, Spot at, Pen pen, const char *text);

// Records text that gnuplot places itself, such as a tic's label.
void figure_record_text(Figure *figure, Spot at, Pen pen, const char *text);

// Lines below `at.y`; returns where they end.
double figure_paragraph(Figure *figure, Spot at, Pen pen, const char *text, double width,
                        size_t max_lines);

void figure_line(Figure *figure, Spot from, Spot to, Stroke stroke);
void figure_marker(Figure *figure, Spot at, Marker marker, const char *colour);
void figure_fill(Figure *figure, Box box, const char *colour, bool over_data);

// Makes a datablock of the rows and empties them; returns its name. `about` may be a user's text.
const char *figure_datablock(Figure *figure, const char *about, const char *columns, Buffer *rows);

// Adds a clause to the open panel's plot command.
void figure_plot(Figure *figure, const char *format, ...) PRINTF_LIKE(2);

// Draws the open panel, with all the text and rules set since the panel before it.
void figure_flush(Figure *figure);
