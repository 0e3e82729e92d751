// Draws a run's charts and writes its reports, for `run`, `verify` and `plot`.
#pragma once

#include "plots/charts.h"

#include <jansson.h>

// Prints the gallery's warnings. If gnuplot fails, the reports are still written, and the error
// gives the `ordo plot` command to try later.
bool publish_reports(Arena *arena, const Run *run, const PlotOptions *options, const char *folder,
                     Gallery *gallery, Error *error);

// The same, and the post. Redrawing must not call this: the author may have edited the post.
bool publish_run(Arena *arena, const Run *run, const PlotOptions *options, const char *folder,
                 Gallery *gallery, Error *error);

// The paths of the gallery's images, as a JSON array.
json_t *publish_chart_paths(const Gallery *gallery, const char *folder);

void publish_warnings(const Gallery *gallery);

// Where the charts and reports are: as closing lines, or as JSON keys.
void publish_print_paths(const Gallery *gallery, const char *folder);
void publish_add_json(const Gallery *gallery, const char *folder, json_t *object);

// The same of the posts alone.
void publish_print_posts(const Gallery *gallery, const char *folder);
void publish_add_posts(const Gallery *gallery, const char *folder, json_t *object);
