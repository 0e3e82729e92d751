// Charts of a recorded run, drawn by gnuplot, each beside its standalone script.
#pragma once

#include "findings/comparison.h"
#include "plots/options.h"

typedef struct {
    const char *problem;
    const char *stem; // its files are FOLDER/STEM.png, .svg, .pdf and .gp: "charts/puzzle-time-n"
    const char *title;
    const char *alt_text;
    unsigned formats;       // those that were written
    const char *narrow_svg; // the same for a phone, or NULL
    ChartKind kind;
} Chart;

typedef struct {
    Chart *charts; // in the order of a report
    size_t count;
    const char **warnings;
    size_t warning_count;
    Lang lang;
    bool has_post;      // post.md was written beside the reports
    const char **posts; // the file of each problem's post
    size_t post_count;
} Gallery;

// Draws every chart that the run has data for. After a failure, the gallery holds those drawn.
bool charts_draw(Arena *arena, const Run *run, const PlotOptions *options, const char *folder,
                 Gallery *gallery, Error *error);

// Those that tell each problem's story, in a folder of their own.
bool charts_draw_for_post(Arena *arena, const Run *run, const PlotOptions *options,
                          const char *folder, Gallery *gallery, Error *error);

bool charts_draw_comparison(Arena *arena, const RunComparison *comparison,
                            const PlotOptions *options, const char *folder, Gallery *gallery,
                            Error *error);
