// The charts of a run, laid out but not yet drawn.
#pragma once

#include "plots/chart/figure.h"

typedef struct {
    Arena *arena;
    const Run *run;
    const PlotOptions *options;
    Figure **figures;
    size_t count;
} Album;

Album album_of_run(Arena *arena, const Run *run, const PlotOptions *options);
Album album_of_comparison(Arena *arena, const Comparison *comparison, const PlotOptions *options);
void album_free(Album *album);

// A blank figure, named PROBLEM-KIND-DETAIL as far as that is a safe file name, and like no other.
Figure *album_add(Album *album, const ProblemRecord *problem, const char *kind, const char *detail);

// The same, with the series' axes for detail, and its pattern unless that is the default.
Figure *album_add_series(Album *album, const ProblemRecord *problem, const char *kind,
                         const SeriesRecord *series);

// One file for each kind of chart. Each adds as many as the run has data for.
void ranking_chart(Album *album, const ProblemRecord *problem);
void time_charts(Album *album, const ProblemRecord *problem);
void verdict_charts(Album *album, const ProblemRecord *problem);
void winners_charts(Album *album, const ProblemRecord *problem);
void patterns_chart(Album *album, const ProblemRecord *problem);
void memory_chart(Album *album, const ProblemRecord *problem);
void change_chart(Album *album, const ProblemRecord *problem, const Comparison *comparison);
