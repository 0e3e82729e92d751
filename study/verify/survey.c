#include "study/verify/survey.h"

#include <math.h>
#include <string.h>

static const double SIDE_SHARE = 0.25;
static const double DIAGONAL_SHARE = 0.35;
static const double CRAMPED_SHARE = 0.7;

// Over fewer doublings than this, a bounded effect can pass for growth.
static const double SHORT_OCTAVES = 5;

static const double CLEAN_ERROR = 0.005;
static const double LOWERING = 100;

typedef struct {
    const Counting *counting;
    const Question *question;
    const Problem *problem;
    Budget budget;
    const Stage *stage;
    double done; // in budgets
    Survey *survey;
    Trace *along[MAX_SIZES];
    Sighting sightings[3 * MAX_SIZES + 1];
    size_t sighting_count;
} Surveyor;

// On one pattern, or with NULL on the worst.
static Trace *follow_on(Surveyor *surveyor, const Line *line, const Pattern *pattern,
                        double share) {
    const Stage *stage = surveyor->stage;
    Counting counting = *surveyor->counting;
    Growth claimed = formula_on(&surveyor->question->claim, line_course(line));
    counting.suspect = &claimed;
    counting.others_are_small = line->held_small;
    if (pattern != NULL) {
        counting.patterns = pattern;
        counting.pattern_count = 1;
    }
    double whole = surveyor->problem->size_count > 1 ? 1 + SIDE_SHARE + DIAGONAL_SHARE : 1;
    bool moves_others = (line_moving(line) | line->lagging) != SIZE_BIT(line->axis);
    study_advance(stage->study,
                  stage->from + (stage->to - stage->from) * fmin(surveyor->done / whole, 1),
                  "%s as %s grows%s", stage->target, surveyor->problem->sizes[line->axis].name,
                  moves_others ? ", and others with it" : "");
    surveyor->done += share;
    Trace *trace = &surveyor->survey->traces[surveyor->survey->count++];
    return trace_line(&counting, line, share * surveyor->budget.instructions, trace) ? trace : NULL;
}

static Trace *follow(Surveyor *surveyor, const Line *line, double share) {
    return follow_on(surveyor, line, NULL, share);
}

// The other sizes are small, so that a term in this size alone is not drowned by theirs.
static Line side_line(const Surveyor *surveyor, size_t axis) {
    const Problem *problem = surveyor->problem;
    Line line = line_along(problem, axis, surveyor->question->line.limits);
    line.held_small = true;
    for (size_t i = 0; i < problem->size_count; i++) {
        const SizeSpec *spec = &problem->sizes[i];
        if (i != axis)
            line_hold(&line, i, fmax(cbrt((double)spec->judge_max), 1.5 * (double)spec->judge_min));
    }
    return line;
}

// The judge's maximum, or the largest value at which a call costs no more than `most`.
static double affordable_value(const Trace *trace, double judge_max, double most) {
    const Curve *curve = &trace->curve;
    if (curve->count < 2)
        return curve->count == 0 ? judge_max : curve->size[0];
    size_t at = curve->count - 1;
    while (at > 0 && (curve->size[at] > judge_max || curve->cost[at] > most))
        at--;
    Curve top = curve_from(curve, curve_tail(curve, 1, 2));
    double power = fmax(curve_trend(&top, true).slope, 0);
    if (curve->cost[at] * pow(judge_max / curve->size[at], power) <= most)
        return judge_max;
    return pow(10, floor(log10(curve->size[at])));
}

// A size left at the judge's maximum is lowered where it alone would use up the budget.
static Line affordable_line(const Surveyor *surveyor, Line line, double share) {
    for (size_t i = 0; i < surveyor->problem->size_count; i++) {
        if (i == line.axis || line.rules.rule[i].kind != SIZE_FREE || surveyor->along[i] == NULL)
            continue;
        double judge_max = (double)surveyor->problem->sizes[i].judge_max;
        double most = share * surveyor->budget.instructions / 16;
        double value = affordable_value(surveyor->along[i], judge_max, most);
        if (value < judge_max) {
            line_hold(&line, i, value);
            line.held_lower = true;
        }
    }
    return line;
}

static bool follow_axes(Surveyor *surveyor) {
    const Problem *problem = surveyor->problem;
    const Line *asked = &surveyor->question->line;
    size_t main = problem_main_axis(problem);
    for (size_t i = 0; i < problem->size_count; i++) {
        if (i == main)
            continue;
        Line line = side_line(surveyor, i);
        surveyor->along[i] = follow(surveyor, &line, SIDE_SHARE);
        if (surveyor->along[i] == NULL)
            return false;
    }
    bool is_asked = line_moving(asked) == SIZE_BIT(main);
    double share = is_asked ? surveyor->budget.asked_share : DIAGONAL_SHARE;
    Line line = affordable_line(
        surveyor, is_asked ? *asked : line_along(problem, main, asked->limits), share);
    surveyor->survey->main = surveyor->along[main] = follow(surveyor, &line, share);
    if (surveyor->survey->main == NULL)
        return false;
    surveyor->survey->asked = is_asked ? surveyor->survey->main : NULL;
    surveyor->survey->worst = surveyor->survey->main->pattern;
    return true;
}

static bool is_cramped(const Trace *trace) {
    return trace->line.problem->size_count > 1 && line_is_cramped(&trace->line);
}

static bool is_clean(const Trace *trace) {
    return range_is_decided(trace->fit.range) && trace->fit.error < CLEAN_ERROR;
}

// Within tight limits a line may never leave its first regime: each move digs deeper into a large
// board, which the moves allowed do not empty, and that looks like a square. The growth in a size
// is the same whatever the others are, so the main line is taken again with the others small, and
// cannot be said to grow faster than that one does.
static bool retry_cramped_main(Surveyor *surveyor) {
    Survey *survey = surveyor->survey;
    Trace *first = survey->main;
    bool is_above_linear = growth_compare(first->fit.range.most, (Growth){.power = 1}) > 0;
    if (!is_cramped(first) || (is_clean(first) && !is_above_linear))
        return true;
    Line line = side_line(surveyor, first->line.axis);
    const Trace *second = follow_on(surveyor, &line, NULL, CRAMPED_SHARE);
    if (second == NULL)
        return false;
    bool is_users_own =
        first->line.is_asked_for || (first == survey->asked && surveyor->question->ties != NULL);
    bool is_slower = growth_compare(second->fit.best, first->fit.best) < 0;
    if (!is_users_own && range_is_decided(second->fit.range) &&
        (is_slower || (!is_clean(first) && 2 * second->fit.error < first->fit.error)))
        *first = *second;
    else if (!isnan(second->fit.error))
        first->fit.range.least = growth_slower(first->fit.range.least, second->fit.range.least);
    survey->count--;
    return true;
}

// With the others small, a short line may be mostly noise. It is taken again with them large.
static bool retry_cramped_sides(Surveyor *surveyor) {
    for (size_t i = 0; i < surveyor->problem->size_count; i++) {
        Trace *first = surveyor->along[i];
        if (first == surveyor->survey->main || !is_cramped(first) || is_clean(first))
            continue;
        Line line = line_along(surveyor->problem, i, first->line.limits);
        const Trace *second = follow_on(surveyor, &line, first->pattern, SIDE_SHARE);
        if (second == NULL)
            return false;
        if (range_is_decided(second->fit.range) && 2 * second->fit.error < first->fit.error &&
            range_holds(first->fit.range, second->fit.best))
            *first = *second;
        surveyor->survey->count--;
    }
    return true;
}

// Where the other sizes make calls so dear that the main line is short and open, it is taken again
// with them lower, which leaves room for a longer one.
static bool retry_dear_axis(Surveyor *surveyor) {
    Trace *first = surveyor->survey->main;
    if (range_is_decided(first->fit.range) || first->end != END_OF_BUDGET ||
        first->curve.count == 0)
        return true;
    Line line = first->line;
    bool can_lower = false;
    for (size_t i = 0; i < surveyor->problem->size_count; i++) {
        bool is_set = first == surveyor->survey->asked &&
                      surveyor->question->line.rules.rule[i].kind != SIZE_FREE;
        if (i == line.axis || is_set || surveyor->along[i]->fit.range.least.power == 0)
            continue;
        line_hold(&line, i, (double)first->points[0].value[i] / LOWERING);
        line.held_lower = can_lower = true;
    }
    if (!can_lower)
        return true;
    const Trace *second = follow_on(surveyor, &line, first->pattern, DIAGONAL_SHARE);
    if (second == NULL)
        return false;
    // It must reach well past the first line, and agree with what that one allows.
    if (range_is_decided(second->fit.range) && range_holds(first->fit.range, second->fit.best) &&
        second->curve.size[second->curve.count - 1] > 4 * first->curve.size[first->curve.count - 1])
        *first = *second;
    surveyor->survey->count--;
    return true;
}

static bool follow_the_rest(Surveyor *surveyor) {
    Survey *survey = surveyor->survey;
    const Problem *problem = surveyor->problem;
    if (survey->asked == NULL) {
        double share = surveyor->budget.asked_share;
        Line line = affordable_line(surveyor, surveyor->question->line, share);
        survey->asked = follow(surveyor, &line, share);
        if (survey->asked == NULL)
            return false;
    }
    survey->diagonal = survey->asked;
    if (line_moving(&survey->asked->line) == SIZE_BIT(problem->size_count) - 1)
        return true;
    Line line = line_along(problem, survey->main->line.axis, survey->main->line.limits);
    for (size_t i = 0; i < problem->size_count; i++)
        if (i != line.axis)
            line_tie(&line, i);
    survey->diagonal = follow(surveyor, &line, DIAGONAL_SHARE);
    return survey->diagonal != NULL;
}

// No size alone can make the cost grow faster than all together do. Where a short line seems to,
// it is filling up something that another size bounds.
static void reconcile(Survey *survey) {
    Growth most = survey->diagonal->fit.range.most;
    for (size_t i = 0; i < survey->count; i++) {
        Trace *trace = &survey->traces[i];
        if (curve_octaves(&trace->curve) < SHORT_OCTAVES)
            trace->fit.range.least = growth_slower(trace->fit.range.least, most);
    }
}

static void note(Arena *arena, Surveyor *surveyor, Sighting sighting) {
    surveyor->sightings[surveyor->sighting_count++] = sighting;
    surveyor->survey->candidates = candidates_find(arena, surveyor->problem->size_count,
                                                   surveyor->sightings, surveyor->sighting_count);
}

static Sighting sighting_of(const Trace *trace) {
    return (Sighting){.course = line_course(&trace->line), .range = trace->fit.range};
}

// Along the axes and the diagonal, n² + m and n² + n·m look alike. The part of the cost that is
// owed to m tells them apart.
static bool take_parts(Arena *arena, Surveyor *surveyor) {
    const Trace *diagonal = surveyor->survey->diagonal;
    for (size_t i = 0; i < surveyor->problem->size_count; i++) {
        Sighting part = {.course = line_course(&diagonal->line), .owed_to = SIZE_BIT(i)};
        Growth own = surveyor->along[i]->fit.range.most;
        if (growth_compare(own, diagonal->fit.range.least) >= 0 || own.power == 0 ||
            !candidates_differ(&surveyor->survey->candidates, &part))
            continue;
        if (!trace_part_owed_to(surveyor->counting, diagonal, i, &part.range))
            return false;
        note(arena, surveyor, part);
    }
    return true;
}

// So do n log d + d and n + d log n, until one size lags behind the other. Where that was needed,
// a claim in several sizes gets every such line: the cost may follow none of the candidates.
static bool take_slants(Arena *arena, Surveyor *surveyor) {
    Survey *survey = surveyor->survey;
    const Question *question = surveyor->question;
    size_t size_count = surveyor->problem->size_count;
    bool wants_all = question->in_several_sizes && survey->candidates.count != 1;
    size_t taken = 0;
    for (size_t i = 0; i < size_count; i++) {
        Line line = line_along(surveyor->problem, i, question->line.limits);
        line_lag_others(&line);
        bool could_help =
            taken > 0 ||
            (range_is_decided(survey->diagonal->fit.range) &&
             candidates_differ(&survey->candidates, &(Sighting){.course = line_course(&line)}));
        if (line.to < 8 * line.from || !(wants_all || could_help))
            continue;
        const Trace *trace = follow(surveyor, &line, SIDE_SHARE);
        if (trace == NULL)
            return false;
        note(arena, surveyor, sighting_of(trace));
        taken++;
    }
    survey->has_all_slants = taken == size_count;
    return true;
}

static bool find_candidates(Arena *arena, Surveyor *surveyor) {
    for (size_t i = 0; i < surveyor->problem->size_count; i++)
        surveyor->sightings[surveyor->sighting_count++] = sighting_of(surveyor->along[i]);
    note(arena, surveyor, sighting_of(surveyor->survey->diagonal));
    return surveyor->problem->size_count == 1 ||
           (take_parts(arena, surveyor) && take_slants(arena, surveyor));
}

// Formulas that are left only because the others fell, and that all lie below the diagonal's best
// fit, more likely miss a term of a kind that no candidate has, such as a minimum of sizes.
static void drop_candidates_if_all_fall_short(Survey *survey) {
    const Trace *diagonal = survey->diagonal;
    for (size_t i = 0; i < survey->candidates.count; i++)
        if (growth_compare(formula_along(&survey->candidates.formulas[i], ~0U),
                           diagonal->fit.best) >= 0)
            return;
    if (!range_is_decided(diagonal->fit.range))
        survey->candidates.count = 0;
}

// One formula that agrees with every line settles what a single line left open.
static void settle_lines(Survey *survey) {
    for (size_t i = 0; survey->candidates.count == 1 && i < survey->count; i++) {
        Trace *trace = &survey->traces[i];
        Growth growth = formula_on(survey->candidates.formulas, line_course(&trace->line));
        if (!range_is_decided(trace->fit.range) && growth_compare(trace->fit.best, growth) == 0)
            trace->fit.range = (GrowthRange){growth, growth};
    }
}

bool survey_conduct(Arena *arena, const Counting *counting, const Question *question, Budget budget,
                    const Stage *stage, Survey *survey) {
    memset(survey, 0, sizeof *survey);
    Surveyor surveyor = {counting, question, question->line.problem,
                         budget,   stage,    .survey = survey};
    if (!follow_axes(&surveyor) || !retry_cramped_main(&surveyor) ||
        !retry_cramped_sides(&surveyor) || !retry_dear_axis(&surveyor) ||
        !follow_the_rest(&surveyor))
        return false;
    reconcile(survey);
    if (!find_candidates(arena, &surveyor))
        return false;
    drop_candidates_if_all_fall_short(survey);
    settle_lines(survey);
    return true;
}
