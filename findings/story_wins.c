#include "findings/story_wins.h"

#include "base/units.h"
#include "findings/input_words.h"

// Less memory than another's counts from this share on.
static const double LEANER_SHARE = 0.9;

static bool wins_at(const Story *story, const TargetRecord *target, const char *pattern,
                    const Sizes *sizes) {
    const Writer *writer = story->writer;
    Ranking ranking = ranking_at(writer->arena, writer->run, story->problem, pattern, sizes);
    Headline headline = headline_of(writer->arena, writer->run, &ranking);
    return ranking.count == story->steps.count && headline.is_clearly_fastest &&
           headline.fastest->target == target;
}

static const char *wins_by_size(const Story *story, const TargetRecord *target) {
    const Writer *writer = story->writer;
    const SeriesRecord *sweep = story->ranking.sweep;
    const char *ranges = NULL;
    for (size_t from = 0, to; sweep != NULL && from < sweep->point_count; from = to + 1) {
        for (to = from;
             to < sweep->point_count && wins_at(story, target, sweep->pattern, &sweep->points[to]);)
            to++;
        if (to == from)
            continue;
        const char *first = phrase_count(writer, sizes_get(&sweep->points[from], sweep->axis));
        const char *last = phrase_count(writer, sizes_get(&sweep->points[to - 1], sweep->axis));
        ranges = phrase_join(writer, ranges, ", ",
                             phrase_join(writer, first, "–", to - from > 1 ? last : NULL));
        if (to - from == sweep->point_count)
            return SAY(writer, "It is the fastest at every size measured, {axis} = {sizes}.",
                       "axis", sweep->axis, "sizes", ranges);
    }
    if (sweep == NULL && wins_at(story, target, story->ranking.pattern, &story->ranking.sizes))
        return SAY(writer, "It is the fastest {where}.", "where", story_place(story));
    return ranges != NULL ? SAY(writer, "It is the fastest at {axis} = {sizes}.", "axis",
                                sweep->axis, "sizes", ranges)
                          : NULL;
}

// The winner of the story's own input needs no list of others.
static const char *wins_by_input(const Story *story, const TargetRecord *target) {
    const Writer *writer = story->writer;
    const Ranking *ranking = &story->ranking;
    const char *inputs = NULL;
    for (size_t i = 0; target != story->fastest->target && i < story->problem->pattern_count; i++) {
        const char *pattern = story->problem->patterns[i].name;
        if (wins_at(story, target, pattern, &ranking->sizes))
            inputs =
                phrase_join(writer, inputs, " / ", phrase_input(writer, story->problem, pattern));
    }
    return inputs != NULL
               ? SAY(writer, "It is the fastest on another input: {inputs}.", "inputs", inputs)
               : NULL;
}

static const char *wins_by_memory(const Story *story, const TargetRecord *target) {
    const Ranking *ranking = &story->ranking;
    Standing own = standing_at(story->writer->run, target, ranking->pattern, &ranking->sizes);
    bool is_leanest = own.result == RESULT_TIMED, is_alone = true, beats_one = false;
    for (size_t i = 0; is_leanest && i < ranking->count; i++) {
        const Standing *other = &ranking->places[i];
        is_leanest = other->result == RESULT_TIMED &&
                     own.measurement->peak_bytes <= other->measurement->peak_bytes;
        bool beats = is_leanest &&
                     own.measurement->peak_bytes < LEANER_SHARE * other->measurement->peak_bytes;
        beats_one |= beats;
        is_alone &= beats || other->target == target;
    }
    return is_leanest && beats_one
               ? SAY(story->writer,
                     is_alone ? "It needs the least extra memory, {bytes}."
                              : "None needs less extra memory than its {bytes}.",
                     "bytes", units_bytes(own.measurement->peak_bytes).text)
               : NULL;
}

const char *story_wins(const Story *story, const TargetRecord *target) {
    const Writer *writer = story->writer;
    if (story->slowest == NULL)
        return NULL;
    return phrase_join(
        writer, phrase_join(writer, wins_by_size(story, target), " ", wins_by_input(story, target)),
        " ", wins_by_memory(story, target));
}
