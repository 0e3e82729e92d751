#include "plots/chart/album.h"

#include "record/lookup.h"

#include <string.h>

static bool is_taken(const Album *album, const char *name) {
    for (size_t i = 0; i < album->count; i++)
        if (strcmp(album->figures[i]->name, name) == 0)
            return true;
    return false;
}

Figure *album_add(Album *album, const ProblemRecord *problem, const char *kind,
                  const char *detail) {
    Arena *arena = album->arena;
    const char *first = figure_slug(arena, problem->name);
    const char *last = figure_slug(arena, detail);
    const char *wanted = arena_printf(arena, "%s-%s%s%s", *first != '\0' ? first : "problem", kind,
                                      *last != '\0' ? "-" : "", last);
    const char *name = wanted;
    for (size_t number = 2; is_taken(album, name); number++)
        name = arena_printf(arena, "%s-%zu", wanted, number);

    Figure *figure = arena_alloc(arena, 1, sizeof *figure);
    *figure = (Figure){.arena = arena,
                       .run = album->run,
                       .problem = problem,
                       .options = album->options,
                       .palette = palette_of(album->options->theme),
                       .name = name};
    *ARENA_PUSH(arena, album->figures, album->count) = figure;
    return figure;
}

Figure *album_add_series(Album *album, const ProblemRecord *problem, const char *kind,
                         const SeriesRecord *series) {
    bool is_default =
        problem->pattern_count > 0 && strcmp(series->pattern, problem->patterns[0].name) == 0;
    return album_add(album, problem, kind,
                     arena_printf(album->arena, "%s %s %s", series->axis,
                                  series->second_axis != NULL ? series->second_axis : "",
                                  is_default ? "" : series->pattern));
}

Album album_of_run(Arena *arena, const Run *run, const PlotOptions *options) {
    Album album = {.arena = arena, .run = run, .options = options};
    for (size_t i = 0; i < run->problem_count; i++) {
        const ProblemRecord *problem = &run->problems[i];
        time_charts(&album, problem);
        ranking_chart(&album, problem);
        verdict_charts(&album, problem);
        winners_charts(&album, problem);
        patterns_chart(&album, problem);
        memory_chart(&album, problem);
    }
    return album;
}

Album album_of_comparison(Arena *arena, const Comparison *comparison, const PlotOptions *options) {
    const Run *after = comparison->after;
    Album album = {.arena = arena, .run = after, .options = options};
    for (size_t i = 0; i < after->problem_count; i++)
        if (run_problem(comparison->before, after->problems[i].name) != NULL)
            change_chart(&album, &after->problems[i], comparison);
    return album;
}

void album_free(Album *album) {
    for (size_t i = 0; i < album->count; i++)
        figure_free(album->figures[i]);
}
