#include "findings/story.h"

#include "findings/limit.h"

#include <string.h>

// Where the limit is not known, a solution that takes this many times another's is called slow.
static const double FAR_SLOWER = 10;

static void add_step(Story *story, const TargetRecord *target) {
    for (size_t i = 0; i < story->steps.count; i++)
        if (story->steps.items[i] == target)
            return;
    *ARENA_PUSH(story->writer->arena, story->steps.items, story->steps.count) = target;
}

// Two that ran out at the ranking's point are told apart at the last size that either finished.
static bool is_slower(const Story *story, const Standing *one, const Standing *other) {
    const Run *run = story->writer->run;
    const SeriesRecord *sweep = story->ranking.sweep;
    Standing left = *one, right = *other;
    for (size_t i = sweep != NULL ? sweep->point_count : 0;
         i-- > 0 && left.result != RESULT_TIMED && right.result != RESULT_TIMED;) {
        left = standing_at(run, one->target, sweep->pattern, &sweep->points[i]);
        right = standing_at(run, other->target, sweep->pattern, &sweep->points[i]);
    }
    return standing_compare(&left, &right) > 0;
}

static void add_ranked(Story *story) {
    const Ranking *ranking = &story->ranking;
    const Standing **places = NULL;
    size_t count = 0;
    for (const Standing *place = ranking->places; place < ranking->places + ranking->count;
         place++) {
        if (standing_failed(place) || !target_competes(story->writer->run, place->target))
            continue;
        size_t at = count;
        *ARENA_PUSH(story->writer->arena, places, count) = place;
        for (; at > 0 && is_slower(story, place, places[at - 1]); at--)
            places[at] = places[at - 1];
        places[at] = place;
    }
    for (size_t i = 0; i < count; i++)
        add_step(story, places[i]->target);
    story->fastest = count > 0 ? places[count - 1] : NULL;
    story->slowest = count > 1 ? places[0] : NULL;
}

bool story_finds_slow(const Story *story, const TargetRecord *target) {
    Margin margin = margin_of(story->writer->run, target);
    const Standing *slowest = story->slowest;
    if (margin.kind == MARGIN_UNSURE || margin.kind == MARGIN_UNMEASURED)
        return slowest != NULL && slowest->target == target &&
               (slowest->result == RESULT_RAN_OUT ||
                (margin.kind == MARGIN_UNSURE &&
                 standing_ns(slowest) > FAR_SLOWER * standing_ns(story->fastest)));
    return margin.kind >= MARGIN_STOPPED || margin.kind == MARGIN_CLOSE ||
           margin.kind == MARGIN_OUTGROWN;
}

Story story_of(const Writer *writer, const ProblemRecord *problem) {
    const Run *run = writer->run;
    Story story = {.writer = writer, .problem = problem};
    ranking_main(writer->arena, run, problem, &story.ranking);
    Targets all = targets_of(writer->arena, run, problem);
    for (size_t i = 0; i < all.count; i++)
        if (target_failed(run, all.items[i]->target))
            add_step(&story, all.items[i]);
    story.is_comparison = all.count > 1 && story.steps.count == 0;
    add_ranked(&story);
    for (size_t i = 0; i < all.count; i++)
        add_step(&story, all.items[i]);
    for (size_t i = 0; i < all.count; i++) {
        const TargetRecord *target = story.steps.items[i];
        story.is_comparison &=
            !story_finds_slow(&story, target) && margin_of(run, target).memory_fit != FITS_NO;
        if (story.explained == NULL && !target_failed(run, target->target))
            story.explained = target;
    }
    story.explained = story.is_comparison ? NULL : story.explained;
    return story;
}

const char *story_time(const Writer *writer, const SeriesRecord *sweep, const Standing *standing) {
    Estimate time;
    if (standing->is_suspect)
        return WORDS(writer, "fails on an input that may be invalid");
    if (standing->result != RESULT_RAN_OUT)
        return phrase_result(writer, standing);
    if (projected_time(writer->run, sweep, standing->measurement, &time) &&
        time.value > standing_ns(standing))
        return SAY(writer, "{time} (projected)", "time",
                   phrase_rough_time(writer, (Estimate){.value = time.value}));
    return SAY(writer, "more than {time}", "time", phrase_time(writer, standing_ns(standing)));
}

const char *story_times(const Story *story) {
    const Writer *writer = story->writer;
    if (story->fastest == NULL)
        return NULL;
    const char *first =
        story->slowest != NULL ? story_time(writer, story->ranking.sweep, story->slowest) : NULL;
    return phrase_join(writer, first, " → ",
                       story_time(writer, story->ranking.sweep, story->fastest));
}

const char *story_place(const Story *story) {
    const Ranking *ranking = &story->ranking;
    const char *axis = ranking->sweep != NULL ? ranking->sweep->axis : story->problem->main_size;
    const Sizes *maximum = &story->problem->judge_maximum;
    const Measurement *call = story->fastest != NULL ? story->fastest->measurement : NULL;
    if (call != NULL && measurement_is_judged(story->writer->run, call) &&
        story->problem->assumed_size == NULL &&
        sizes_get(&ranking->sizes, axis) >= sizes_get(maximum, axis))
        return WORDS(story->writer, "at the judge's maximum");
    return SAY(story->writer, "at {place}", "place",
               sizes_describe(story->writer->arena, &ranking->sizes));
}

const char *story_finding(const Story *story) {
    const char *times = story_times(story);
    if (times == NULL)
        return NULL;
    const Writer *writer = story->writer;
    const char *names =
        phrase_join(writer, story->slowest != NULL ? story->slowest->target->label : NULL, " → ",
                    story->fastest->target->label);
    return SAY(writer, "{names}: {times} {where}", "names", names, "times", times, "where",
               story_place(story));
}

bool size_label_adds(const SizeRecord *size) {
    const char *label = text_in(&size->label, LANG_EN), *last_word = strrchr(label, ' ');
    return *label != '\0' && strcmp(last_word != NULL ? last_word + 1 : label, size->name) != 0;
}
