#include "plots/layout.h"

#include "findings/story.h"
#include "plots/kinds.h"

static void add_story(Figures *figures, const ProblemRecord *problem) {
    Story story = story_of(figures->writer, problem);
    const Ranking *ranking = &story.ranking;
    if (ranking->sweep != NULL)
        time_chart(figures, problem, ranking->sweep, story_finding(&story));
    else if (ranking->count > 1 && ranking->timed_count == ranking->count)
        ranking_chart(figures, ranking);
    if (story.explained != NULL)
        source_chart(figures, problem, story.explained);
    if (story.is_comparison && ranking->count > 0)
        memory_chart(figures, ranking);
}

static void add_problem(Figures *figures, const ProblemRecord *problem) {
    const Writer *writer = figures->writer;
    Ranking ranking;
    bool is_ranked = ranking_main(writer->arena, writer->run, problem, &ranking);
    time_charts(figures, problem);
    if (figures->options->is_narrow)
        return;
    if (is_ranked)
        ranking_chart(figures, &ranking);
    verdict_charts(figures, problem);
    winners_charts(figures, problem);
    if (is_ranked) {
        patterns_chart(figures, &ranking);
        memory_chart(figures, &ranking);
    }
}

static Figures lay_out(const Writer *writer, const RunComparison *comparison,
                       const PlotOptions *options, const Figures *trial) {
    Figures figures = {.writer = writer, .options = options, .trial = trial};
    for (size_t i = 0; i < writer->run->problem_count; i++) {
        const ProblemRecord *problem = &writer->run->problems[i];
        if (options->is_for_post)
            add_story(&figures, problem);
        else if (comparison == NULL)
            add_problem(&figures, problem);
        else if (run_problem(comparison->before, problem->name) != NULL)
            change_chart(&figures, problem, comparison);
    }
    return figures;
}

// A page's height is known only once it is full, so a given shape takes a trial first.
static Figures lay_out_to_shape(Arena *arena, const Run *run, const RunComparison *comparison,
                                const PlotOptions *options) {
    Writer *writer = arena_alloc(arena, 1, sizeof *writer);
    *writer = (Writer){arena, run, options->lang};
    Figures trial = lay_out(writer, comparison, options, NULL);
    if (options->aspect == 0)
        return trial;
    Figures figures = lay_out(writer, comparison, options, &trial);
    figures_free(&trial);
    figures.trial = NULL;
    return figures;
}

Figures figures_of_run(Arena *arena, const Run *run, const PlotOptions *options) {
    return lay_out_to_shape(arena, run, NULL, options);
}

Figures figures_of_comparison(Arena *arena, const RunComparison *comparison,
                              const PlotOptions *options) {
    return lay_out_to_shape(arena, comparison->after, comparison, options);
}
