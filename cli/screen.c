#include "cli/screen.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "cli/check_output.h"
#include "cli/output.h"
#include "findings/explanation.h"
#include "findings/limit.h"
#include "findings/sentences.h"

#include <math.h>
#include <stdio.h>

enum { LABEL_COLUMNS = 8 };

// A time that rose by less than this corrects nothing.
static const double NOTABLE_FACTOR = 1.5, NOTABLE_NS = 1e6;

typedef struct ShownAnswers {
    bool has_heading;
    bool has_limit;
    Margin margin;
    bool has_failure;
    HotLine blamed; // its line is 0 until one is shown
    const char *blamed_growth;
} ShownAnswers;

// The final answers in their order, and the step that settles each.
static const struct {
    Topic topic;
    Step step;
} SLOTS[] = {{TOPIC_LIMIT, STEP_LIMIT},
             {TOPIC_WHY, STEP_PROFILE},
             {TOPIC_TIME, STEP_GROWTH},
             {TOPIC_MEMORY, STEP_SPACE},
             {TOPIC_LIMIT, STEP_TIME_TO_WORST}};

static void end_block(Screen *screen) {
    output_printf(screen->speaking_of != NULL ? "\n" : "");
    screen->speaking_of = NULL;
}

static const char *first_heading(const Writer *writer, const Solver *solver) {
    const CheckRecord *check = run_check(writer->run, solver->target);
    int64_t examples = 0;
    for (size_t i = 0; i < solver->problem->example_count; i++)
        examples += solver->problem->examples[i].has_expected;
    const char *name = phrase_target(writer, solver->target);
    return check != NULL  ? sentence_of_check(writer, check)
           : examples > 0 ? SAY(writer, "{target} is right on the examples ({examples}).", "target",
                                name, "examples", phrase_count(writer, examples))
                          : name;
}

static void speak_of(Screen *screen, const Writer *writer, const Lineup *lineup, size_t index) {
    const Solver *solver = &lineup->solvers[index];
    if (screen->speaking_of == solver->target)
        return;
    end_block(screen);
    output_heading("%s", screen->shown[index].has_heading ? phrase_target(writer, solver->target)
                                                          : first_heading(writer, solver));
    screen->shown[index].has_heading = true;
    screen->speaking_of = solver->target;
}

// `opening`, which may be NULL, goes before the first row.
static void print_rows(Screen *screen, const Writer *writer, const Lineup *lineup, size_t index,
                       Explanation explanation, const char *opening) {
    for (size_t i = 0; i < explanation.row_count; i++) {
        speak_of(screen, writer, lineup, index);
        const char *label = i == 0 ? explanation.label : "";
        int padding = LABEL_COLUMNS - (int)utf8_columns(label);
        output_paragraph(arena_printf(writer->arena, "  %s%*s", label, padding, ""),
                         phrase_join(writer, i == 0 ? opening : NULL, " ", explanation.rows[i]));
    }
}

static bool corrects(const Margin *now, const Margin *before) {
    return now->kind != before->kind || now->fit != before->fit ||
           now->memory_fit != before->memory_fit ||
           (now->adversary != NULL && before->adversary == NULL) ||
           now->call.median_ns > NOTABLE_FACTOR * before->call.median_ns + NOTABLE_NS ||
           (before->projected_call != NULL && now->projected_call != NULL &&
            fabs(log(now->projected_ns.value / before->projected_ns.value)) > log(NOTABLE_FACTOR));
}

static void show_limit(Screen *screen, const Writer *writer, const Lineup *lineup, size_t index) {
    ShownAnswers *shown = &screen->shown[index];
    const TargetRecord *target = run_target(writer->run, lineup->solvers[index].target);
    const LimitRecord *record = run_limit(writer->run, target->target);
    Margin margin = margin_of(writer->run, target);
    bool has_failure = target_failed(writer->run, target->target) ||
                       (record != NULL && record->failure.pattern != NULL);
    bool is_corrected = corrects(&margin, &shown->margin) || has_failure != shown->has_failure;
    bool is_projected = margin.projected_call != NULL && shown->margin.projected_call == NULL;
    Explanation explanation = explanation_of(writer, target, TOPIC_LIMIT);
    if (shown->has_limit && !is_corrected && !is_projected)
        return;
    const char *withdrawn = WORDS(writer, "no verdict, as it fails on another input");
    if (shown->has_limit && explanation.row_count == 0)
        explanation = (Explanation){explanation.label, &withdrawn, 1};
    else if (shown->has_limit && !is_corrected)
        explanation.row_count = 1;
    print_rows(screen, writer, lineup, index, explanation,
               shown->has_limit && is_corrected ? WORDS(writer, "corrected:") : NULL);
    shown->has_limit = explanation.row_count > 0;
    shown->margin = margin;
    shown->has_failure = has_failure;
}

static void show_why(Screen *screen, const Writer *writer, const Lineup *lineup, size_t index) {
    ShownAnswers *shown = &screen->shown[index];
    const TargetRecord *target = run_target(writer->run, lineup->solvers[index].target);
    const ProfileRecord *profile = run_profile(writer->run, target->target);
    HotLine hot = profile != NULL && profile->line_count > 0 ? profile->lines[0] : (HotLine){0};
    const char *growth = complexity_text(writer->arena, hot.growth);
    bool was_shown = shown->blamed.line != 0;
    bool differs =
        hot.line != shown->blamed.line || (growth != NULL && shown->blamed_growth != NULL &&
                                           strcmp(growth, shown->blamed_growth) != 0);
    bool adds = (hot.trap != TRAP_NONE && hot.trap != shown->blamed.trap) ||
                (growth != NULL && shown->blamed_growth == NULL);
    if (was_shown ? hot.line == 0 || !(differs || adds)
                  : hot.line == 0 && screen->done[STEP_PROFILE] == 0)
        return;
    print_rows(screen, writer, lineup, index, explanation_of(writer, target, TOPIC_WHY),
               was_shown && differs ? WORDS(writer, "corrected:") : NULL);
    shown->blamed = hot;
    shown->blamed_growth = growth;
}

// Where the file has had its heading, the check gets a row.
static bool show_check(Screen *screen, const Writer *writer, const Lineup *lineup, Error *error) {
    const Run *run = writer->run;
    const CheckRecord *check = run_check(run, lineup->solvers->target);
    if (screen->has_check || check == NULL)
        return true;
    screen->has_check = true;
    if (screen->shown->has_heading) {
        const char *sentence = sentence_of_check(writer, check);
        print_rows(screen, writer, lineup, 0, (Explanation){WORDS(writer, "check"), &sentence, 1},
                   NULL);
        if (screen->shown->has_limit)
            show_limit(screen, writer, lineup, 0);
    }
    if (!check_print_failures(screen->arena, run, lineup->problem->name, screen->options, error))
        return false;
    if (check_exit_status(run) != EXIT_FINE || check->hazard_count > 0) {
        screen->speaking_of = NULL;
        output_printf("\n");
    }
    return true;
}

static void show_final(Screen *screen, const Writer *writer, const Lineup *lineup) {
    for (; screen->solver < lineup->count; screen->solver++) {
        size_t index = screen->solver;
        const TargetRecord *target = run_target(writer->run, lineup->solvers[index].target);
        if (check_found_fault(run_check(writer->run, target->target)))
            continue;
        for (; screen->slot < COUNT_OF(SLOTS); screen->slot++) {
            Topic topic = SLOTS[screen->slot].topic;
            if (screen->done[SLOTS[screen->slot].step] <= index)
                return;
            if (topic == TOPIC_LIMIT)
                show_limit(screen, writer, lineup, index);
            else if (topic == TOPIC_WHY)
                show_why(screen, writer, lineup, index);
            else
                print_rows(screen, writer, lineup, index, explanation_of(writer, target, topic),
                           NULL);
        }
        screen->slot = 0;
    }
}

static void show_closing(Screen *screen, const Writer *writer, const Lineup *lineup) {
    for (size_t i = 0; screen->earlier != NULL && i < lineup->count; i++) {
        Lines changes = watch_changes(screen->earlier, writer, lineup->solvers[i].target);
        print_rows(screen, writer, lineup, i,
                   (Explanation){WORDS(writer, "changed"), changes.items, changes.count}, NULL);
    }
    end_block(screen);
    const Run *run = writer->run;
    Ranking ranking;
    if (!ranking_main(writer->arena, run, run_problem(run, lineup->problem->name), &ranking))
        return;
    const char *lead = sentence_of_lead(writer, headline_of(writer->arena, run, &ranking).lead);
    if (lead == NULL)
        return;
    output_paragraph("", lead);
    output_printf("\n");
}

bool screen_show(void *context, const Run *run, const Lineup *lineup, Step step, size_t solvers,
                 Error *error) {
    Screen *screen = context;
    const Writer writer = {screen->arena, run, screen->options->plot.lang};
    if (step == STEP_GLANCE)
        *screen =
            (Screen){screen->arena, screen->options, screen->earlier,
                     .shown = arena_alloc(screen->arena, lineup->count, sizeof(ShownAnswers))};
    screen->done[step] = solvers;
    if (!show_check(screen, &writer, lineup, error))
        return false;
    const LimitRecord *limit = run_limit(run, lineup->solvers[solvers - 1].target);
    if (step == STEP_GLANCE && !screen->has_check)
        speak_of(screen, &writer, lineup, 0);
    else if (step == STEP_EARLY_LIMIT && limit != NULL && limit->is_early)
        show_limit(screen, &writer, lineup, solvers - 1);
    else if (step == STEP_EARLY_PROFILE && screen->shown[solvers - 1].has_limit)
        show_why(screen, &writer, lineup, solvers - 1);
    show_final(screen, &writer, lineup);
    if (step == STEP_TIME_TO_WORST)
        show_closing(screen, &writer, lineup);
    fflush(stdout); // also into a pipe, an answer goes as soon as it is known
    return true;
}
