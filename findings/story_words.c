#include "findings/story_words.h"

#include "base/memory.h"
#include "base/units.h"
#include "findings/input_words.h"
#include "findings/limit_words.h"
#include "findings/sentences.h"
#include "findings/verdict_words.h"

#include <string.h>

static const char *joined(const Writer *writer, const char *const *sentences, size_t count) {
    const char *all = NULL;
    for (size_t i = 0; i < count; i++)
        all = phrase_join(writer, all, " ", sentences[i]);
    return all;
}

static const char *time_growth(const Writer *writer, const TargetRecord *target) {
    const VerdictRecord *verdict = target_verdict(writer->run, target->target);
    return verdict == NULL || target_failed(writer->run, target->target)
               ? NULL
               : complexity_text(writer->arena, verdict_complexity(verdict));
}

static const char *space_growth(const Writer *writer, const TargetRecord *target) {
    const SpaceRecord *space = run_space(writer->run, target->target);
    return space != NULL ? complexity_text(writer->arena, space->space) : NULL;
}

// With its pattern in words, for the sentences that name one.
static Measurement in_words(const Story *story, const Measurement *call) {
    Measurement copy = *call;
    if (strcmp(call->pattern, CHECK_CASE_NAME) != 0)
        copy.pattern = phrase_input(story->writer, story->problem, call->pattern);
    return copy;
}

const char *story_title(const Story *story) {
    const Writer *writer = story->writer;
    const char *first = story->slowest != NULL ? time_growth(writer, story->slowest->target) : NULL;
    const char *last =
        time_growth(writer, story->fastest != NULL ? story->fastest->target
                                                   : story->steps.items[story->steps.count - 1]);
    const char *times = story_times(story);
    const char *text = story->is_comparison ? MESSAGE("{problem}: {count} solutions compared")
                       : last == NULL       ? "{problem}"
                       : first == NULL || strcmp(first, last) == 0
                           ? MESSAGE("{problem} in O({last})")
                           : MESSAGE("{problem}, from O({first}) to O({last})");
    const char *title =
        SAY(writer, text, "problem", IN_LANG(writer, story->problem->title), "first", first, "last",
            last, "count", phrase_count(writer, (int64_t)story->steps.count));
    if (story->is_comparison && story->slowest != NULL &&
        !standing_beats(story->fastest, story->slowest))
        return title;
    return phrase_join(writer, title, story->is_comparison ? ", " : ": ", times);
}

const char *story_opening(const Story *story) {
    const Writer *writer = story->writer;
    const Standing *fast = story->fastest, *slow = story->slowest;
    if (fast == NULL)
        return NULL;
    const SeriesRecord *sweep = story->ranking.sweep;
    Speedup lead = slow != NULL && slow->result == RESULT_TIMED
                       ? lead_between(fast->measurement, slow->measurement).speedup
                       : (Speedup){.kind = SPEEDUP_UNKNOWN};
    const char *all[] = {
        SAY(writer,
            slow != NULL ? "{slow} takes {slow_time} {where}, and {fast} takes {time}."
                         : "{fast} takes {time} {where}.",
            "where", story_place(story), "fast", fast->target->label, "time",
            story_time(writer, sweep, fast), "slow", slow != NULL ? slow->target->label : "",
            "slow_time", slow != NULL ? story_time(writer, sweep, slow) : ""),
        lead.kind == SPEEDUP_MEASURED        ? SAY(writer, "That is {ratio} faster.", "ratio",
                                                   phrase_ratio(writer, lead.ratio.value))
        : lead.kind == SPEEDUP_NO_DIFFERENCE ? WORDS(writer, "The difference is within the noise.")
                                             : NULL,
        SAY(writer, "The input has {sizes}: {input}.", "sizes",
            sizes_describe(writer->arena, &story->ranking.sizes), "input",
            phrase_input(writer, story->problem, story->ranking.pattern))};
    return joined(writer, all, COUNT_OF(all));
}

static const char *sentence_of_growth(const Story *story, const TargetRecord *target) {
    const Writer *writer = story->writer;
    const VerdictRecord *verdict = target_verdict(writer->run, target->target);
    if (verdict == NULL)
        return NULL;
    const char *time = time_growth(writer, target), *memory = space_growth(writer, target);
    if (time == NULL) {
        VerdictRecord plain = *verdict;
        plain.typical_growth = plain.typical_at_most = NULL;
        const char *known = verdict_words(writer, &plain).growth;
        return known != NULL
                   ? SAY(writer, "As far as it was measured, {finding}.", "finding", known)
                   : NULL;
    }
    const char *all[] = {
        SAY(writer,
            memory != NULL
                ? "Its time complexity is O({time}), and its space complexity O({space})."
                : "Its time complexity is O({time}).",
            "time", time, "space", memory),
        verdict->typical_growth != NULL && verdict->curve_count > 0
            ? SAY(writer,
                  "That is its worst case ({worst}); on usual input the time grows with {axis} like {usual}.",
                  "worst", phrase_input(writer, story->problem, verdict->curves->pattern), "axis",
                  verdict->curves->axis, "usual",
                  complexity_text(writer->arena, verdict->typical_growth))
            : NULL,
        verdict->value_cap > 0
            ? SAY(writer, "An item has only {values} possible values, which caps that growth.",
                  "values", phrase_count(writer, verdict->value_cap))
            : NULL};
    return joined(writer, all, COUNT_OF(all));
}

static const char *sentence_of_limit(const Story *story, const TargetRecord *target,
                                     const Margin *margin) {
    const Writer *writer = story->writer;
    if (margin->kind == MARGIN_UNMEASURED)
        return NULL;
    const Measurement *end = margin->projected_call;
    bool is_projected = end != NULL && margin->call.status != STATUS_OK;
    Measurement call = in_words(story, is_projected ? end : &margin->call);
    Standing standing = standing_of(writer->run, target, &call);
    bool is_told = story->fastest != NULL &&
                   measurements_share_point(&margin->call, story->fastest->measurement);
    const char *text =
        margin->fit == FITS_YES
            ? is_told
                  ? MESSAGE(
                        "It stays within {limit}: no input found is slower than the one above, which takes {time}.")
                  : MESSAGE(
                        "It stays within {limit}: the slowest input found takes {time}, at {point}.")
        : margin->fit == FITS_UNKNOWN
            ? MESSAGE(
                  "The slowest input found takes {time}, at {point}, which does not settle whether it passes.")
        : margin->kind == MARGIN_PROJECTED
            ? MESSAGE("It would miss {limit} at {point}, where it takes {time}.")
        : is_projected || call.status == STATUS_OK
            ? MESSAGE("It misses {limit} at {point}, where it takes {time}.")
            : MESSAGE("It misses {limit} at {point}.");
    const char *time = is_projected ? SAY(writer, "{time} (projected)", "time",
                                          phrase_rough_time(writer, margin->projected_ns))
                                    : story_time(writer, NULL, &standing);
    return SAY(writer, text, "limit", phrase_limit(writer, story->problem, margin->limit_seconds),
               "point", phrase_point(writer, &call), "time", time);
}

const char *story_assessment(const Story *story, const TargetRecord *target) {
    const Writer *writer = story->writer;
    const CheckRecord *check = run_check(writer->run, target->target);
    const Measurement *failure = failed_measurement(writer->run, target->target);
    if (check_found_fault(check))
        return sentence_of_check(writer, check);
    if (failure != NULL) {
        Measurement call = in_words(story, failure);
        return sentence_of_failure(writer, &call);
    }
    if (target_failed(writer->run, target->target)) {
        Standing standing = standing_overall(writer->run, target);
        return arena_printf(writer->arena, "%s.", title_of_result(writer, &standing, ""));
    }
    Margin margin = margin_of(writer->run, target);
    const char *all[] = {
        sentence_of_growth(story, target), sentence_of_limit(story, target, &margin),
        margin.adversary != NULL && margin.ordinary == NULL
            ? WORDS(writer, "A test built against it makes it far slower.")
            : NULL,
        margin.rerun_fit == FITS_YES
            ? SAY(writer, "With {runtime} that input takes {time}, within the limit.", "runtime",
                  margin.rerun_runtime, "time", phrase_time(writer, margin.rerun->median_ns))
            : NULL,
        margin.memory_fit == FITS_NO ? WORDS(writer, "It is over the memory limit.") : NULL};
    return phrase_if_valid(writer, joined(writer, all, COUNT_OF(all)),
                           story->problem->has_doubt &&
                               (margin.fit == FITS_NO || margin.memory_fit == FITS_NO));
}

// From its first timed size to its last; NULL where it has not two.
const char *story_rise(const Story *story, const TargetRecord *target) {
    const Writer *writer = story->writer;
    const SeriesRecord *sweep = story->ranking.sweep;
    const Measurement *first = NULL;
    const Measurement *last = NULL;
    for (size_t i = 0; sweep != NULL && i < sweep->point_count; i++) {
        Standing standing = standing_at(writer->run, target, sweep->pattern, &sweep->points[i]);
        last = standing.result == RESULT_TIMED ? standing.measurement : last;
        first = first != NULL ? first : last;
    }
    if (first == last)
        return NULL;
    return SAY(writer, "A call took {first} at {from}, and {last} at {to}.", "from",
               phrase_size(writer, sweep->axis, (double)sizes_get(&first->sizes, sweep->axis)),
               "to", phrase_size(writer, sweep->axis, (double)sizes_get(&last->sizes, sweep->axis)),
               "first", phrase_time(writer, first->median_ns), "last",
               phrase_time(writer, last->median_ns));
}

static const char *growth_cell(const Writer *writer, const char *measured, const char *declared) {
    if (measured != NULL)
        return arena_printf(writer->arena, "O(%s)", measured);
    return declared != NULL
               ? SAY(writer, "O({time}) (in theory)", "time", phrase_formula(writer, declared))
               : NULL;
}

enum { RESULT_COLUMNS = 6 };

static void fill_row(const Story *story, const TargetRecord *target,
                     const char *cells[RESULT_COLUMNS]) {
    const Writer *writer = story->writer;
    const Ranking *ranking = &story->ranking;
    Standing standing = standing_at(writer->run, target, ranking->pattern, &ranking->sizes);
    const Measurement *call = standing.measurement;
    const Standing *slowest = story->slowest;
    bool is_timed = standing.result == RESULT_TIMED;
    cells[0] = target->label;
    cells[1] = growth_cell(writer, time_growth(writer, target), target->complexity);
    cells[2] = growth_cell(writer, space_growth(writer, target), NULL);
    cells[3] = story_time(writer, ranking->sweep, &standing);
    if (is_timed && slowest != NULL && slowest->result == RESULT_TIMED && slowest->target != target)
        cells[4] = phrase_speedup(writer, lead_between(call, slowest->measurement).speedup);
    if (is_timed && call->peak_bytes >= 0)
        cells[5] = arena_string(writer->arena, units_bytes(call->peak_bytes).text);
}

Table story_table(const Story *story) {
    const Writer *writer = story->writer;
    Table table = {.arena = writer->arena};
    size_t rows = story->steps.count;
    if (rows < 2 || story->ranking.count == 0)
        return (Table){.arena = writer->arena, .alignment = "l"};
    const char *titles[RESULT_COLUMNS] = {WORDS(writer, "solution"),
                                          WORDS(writer, "time complexity"),
                                          WORDS(writer, "space complexity"),
                                          SAY(writer, "time at {sizes}", "sizes",
                                              sizes_describe(writer->arena, &story->ranking.sizes)),
                                          WORDS(writer, "against the slowest"),
                                          WORDS(writer, "extra memory")};
    const char *(*cells)[RESULT_COLUMNS] = arena_alloc(writer->arena, rows, sizeof *cells);
    bool is_shown[RESULT_COLUMNS] = {0};
    for (size_t row = 0; row < rows; row++) {
        fill_row(story, story->steps.items[row], cells[row]);
        for (size_t i = 0; i < RESULT_COLUMNS; i++)
            is_shown[i] |= cells[row][i] != NULL;
    }
    for (size_t i = 0; i < RESULT_COLUMNS; i++)
        if (is_shown[i])
            table_add_column(&table, i < RESULT_COLUMNS / 2 ? 'l' : 'r', titles[i]);
    for (size_t i = 0; i < rows * RESULT_COLUMNS; i++)
        if (is_shown[i % RESULT_COLUMNS])
            table_add(&table, cells[i / RESULT_COLUMNS][i % RESULT_COLUMNS]);
    return table;
}

const char *story_checks(const Story *story) {
    const Writer *writer = story->writer;
    const char *all = NULL;
    bool are_all_right = story->steps.count > 2;
    int64_t fewest = INT64_MAX;
    for (size_t i = 0; i < story->steps.count; i++) {
        const CheckRecord *check = run_check(writer->run, story->steps.items[i]->target);
        are_all_right &= check != NULL && check->status == STATUS_OK &&
                         story->steps.items[i]->kind == TARGET_VARIANT &&
                         !target_failed(writer->run, check->target);
        fewest = check != NULL && check->cases < fewest ? check->cases : fewest;
        if (check != NULL && !check->only_slow && !check_repeats_earlier(writer->run, check) &&
            !target_failed(writer->run, check->target))
            all = phrase_join(writer, all, " ", sentence_of_check(writer, check));
    }
    return are_all_right
               ? SAY(writer,
                     "None gave a wrong answer, and each ran on at least {cases} test cases.",
                     "cases", phrase_count(writer, fewest))
               : all;
}

const char *story_footnote(const Story *story) {
    const Writer *writer = story->writer;
    const Run *run = writer->run;
    const ProblemRecord *problem = story->problem;
    bool has_first_calls = false, has_cold_call = false, has_projection = false;
    for (size_t i = 0; i < story->ranking.count; i++) {
        const Standing *place = &story->ranking.places[i];
        Margin margin = margin_of(run, place->target);
        has_first_calls |= place->result == RESULT_TIMED && place->measurement->first_calls;
        has_cold_call |= measurement_has_time(&margin.call) && margin.call.sample_count == 0;
        has_projection |= margin.projected_call != NULL;
    }
    const char *assumed = NULL;
    for (size_t i = 0; i < problem->assumed_count; i++)
        assumed = phrase_join(writer, assumed, "; ", problem->assumed[i]);
    const char *notes[] = {
        SAY(writer, "Measured with ordo {version} on {machine}.", "version", run->header.ordo,
            "machine",
            phrase_join(writer, run->header.machine.cpu, ", ", phrase_toolchains(writer, problem))),
        story->ranking.count > 0 ? WORDS(writer, "A time is the median of one call.") : NULL,
        has_first_calls ? WORDS(writer, "Calls were not warmed up.")
        : has_cold_call
            ? WORDS(
                  writer,
                  "A slowest input is timed without warming up, as a judge does, so it can take longer than in the chart.")
            : NULL,
        has_projection
            ? WORDS(writer,
                    "A projected time was not waited for, but worked out from smaller inputs.")
            : NULL,
        run->verdict_count > 0 ? WORDS(writer, "Complexities were measured, not proved.") : NULL,
        problem->limit_basis == LIMIT_UNPUBLISHED
            ? WORDS(writer, "The judge does not publish its time limit.")
        : problem->limit_basis != LIMIT_STATED
            ? WORDS(writer, "The problem states no time limit, so one was assumed.")
            : NULL,
        assumed != NULL ? SAY(writer, "The inputs assume what the problem does not say: {rules}.",
                              "rules", assumed)
                        : NULL,
        problem->unread_count > 0
            ? WORDS(
                  writer,
                  "Not every condition of the problem was applied, so the inputs may differ from the judge's.")
            : NULL,
        run->header.effort == EFFORT_QUICK ? WORDS(writer, "It was a quick run.") : NULL,
        problem_was_noisy(run, problem->name) ? WORDS(writer, "The machine was noisy.") : NULL,
        !run->finished && run->journal == 0 ? WORDS(writer, "The run did not finish.") : NULL};
    return joined(writer, notes, COUNT_OF(notes));
}
