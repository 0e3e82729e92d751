#include "findings/overview.h"

#include "base/files.h"
#include "base/memory.h"
#include "findings/checks.h"
#include "findings/hot_lines.h"
#include "findings/limit.h"

#include <math.h>
#include <string.h>

const char *overview_column_title(Lang lang, OverviewColumn column) {
    static const char *const TITLES[COLUMN_COUNT] = {
        MESSAGE("solution"), MESSAGE("answers"),       MESSAGE("time"), MESSAGE("memory"),
        MESSAGE("limit"),    MESSAGE("line to blame"), MESSAGE("note")};
    return translated_to(lang, TITLES[column]);
}

const char *overview_tone_title(Lang lang, Tone tone) {
    static const char *const TITLES[] = {[TONE_PLAIN] = MESSAGE("not run"),
                                         [TONE_GOOD] = MESSAGE("nothing found"),
                                         [TONE_DOUBT] = MESSAGE("in doubt"),
                                         [TONE_BAD] = MESSAGE("failing")};
    return translated_to(lang, TITLES[tone]);
}

static const char *sibling_name(const Writer *writer, const char *target) {
    return target != NULL ? path_base_name(target) : WORDS(writer, "the reference");
}

// STATUS_OK where nothing failed. Slowness is for the margin to tell.
static Status fault_of(const Run *run, const char *target) {
    const CheckRecord *check = run_check(run, target);
    const LimitRecord *limit = run_limit(run, target);
    if (check_has_bad_case(check))
        return check->status;
    Status fault = target_fault(run, target);
    if (fault == STATUS_OK && limit != NULL && limit->failure.pattern != NULL)
        fault = limit->failure.status;
    return fault != STATUS_OK && target_has_doubt(run, target) ? STATUS_SUSPECT : fault;
}

static const char *answers_cell(const Writer *writer, const CheckRecord *check, Status fault) {
    static const char *const FAULTS[] = {[STATUS_TIMEOUT] = MESSAGE("hang"),
                                         [STATUS_CRASH] = MESSAGE("crash"),
                                         [STATUS_WRONG] = MESSAGE("wrong answer"),
                                         [STATUS_DISAGREE] = MESSAGE("differs from {other}"),
                                         [STATUS_SUSPECT] =
                                             MESSAGE("fails on an input that may be invalid")};
    if (check != NULL && check->leeway != LEEWAY_NONE)
        return WORDS(writer, "another answer, which may be right");
    const char *text = fault != STATUS_OK              ? FAULTS[fault]
                       : check->status == STATUS_AGREE ? MESSAGE("agrees with {other}")
                       : check->is_reference           ? MESSAGE("the reference")
                       : check->status == STATUS_OK    ? MESSAGE("no wrong answer found")
                       : check->examples > 0           ? MESSAGE("examples pass")
                                                       : MESSAGE("not checked");
    return SAY(writer, text, "other", sibling_name(writer, check->compared_with));
}

static void set_growth(const Writer *writer, const Complexity *growth, OverviewColumn column,
                       OverviewRow *row) {
    static const double EXPONENTIAL_WEIGHT = 100, LOG_WEIGHT = 0.01;
    const char *text = complexity_text(writer->arena, growth);
    row->cells[column] = WORDS(writer, "undecided");
    if (complexity_is_exponential(growth)) {
        row->cells[column] = WORDS(writer, "exponential");
        row->weights[column] = EXPONENTIAL_WEIGHT;
    } else if (growth != NULL) {
        Growth whole = formula_along(&growth->formula, ~0U);
        row->cells[column] = arena_printf(writer->arena, "O(%s)", text);
        row->weights[column] = whole.power + LOG_WEIGHT * whole.logs;
    }
}

static const Complexity *time_growth(const Run *run, const TargetRecord *target) {
    const VerdictRecord *verdict = target_verdict(run, target->target);
    if (verdict == NULL || target_failed(run, target->target))
        return NULL;
    return complexity_is_exponential(verdict->growth) ? verdict->growth
                                                      : verdict_complexity(verdict);
}

static bool outgrows(const Complexity *large, const Complexity *small) {
    if (large == NULL || small == NULL || complexity_is_exponential(small))
        return false;
    return complexity_is_exponential(large) || (formula_within(&small->formula, &large->formula) &&
                                                !formula_within(&large->formula, &small->formula));
}

const TargetRecord *overview_outgrown(const Run *run, const TargetRecord *target) {
    const TargetRecord *best = target;
    for (const TargetRecord *other = run->targets; other < run->targets + run->target_count;
         other++)
        if (strcmp(other->problem, target->problem) == 0 &&
            fault_of(run, other->target) == STATUS_OK &&
            outgrows(time_growth(run, best), time_growth(run, other)))
            best = other;
    return best != target ? best : NULL;
}

static const char *note_of_sibling(const Writer *writer, const TargetRecord *target) {
    const TargetRecord *better = overview_outgrown(writer->run, target);
    return better == NULL
               ? NULL
               : SAY(writer, "It grows faster than its sibling {other}, which is O({growth}).",
                     "other", sibling_name(writer, better->target), "growth",
                     complexity_text(writer->arena, time_growth(writer->run, better)));
}

static void set_margin(const Writer *writer, const TargetRecord *target, const Margin *margin,
                       OverviewRow *row) {
    static const char *const CELLS[] = {[FITS_UNKNOWN] = MESSAGE("no verdict: {time} of {limit}"),
                                        [FITS_YES] = MESSAGE("within: {time} of {limit}"),
                                        [FITS_NO] = MESSAGE("over: {time} of {limit}")};
    if (margin->kind == MARGIN_UNMEASURED)
        return;
    const Measurement *call = &margin->call;
    double ns = call->status == STATUS_OK ? call->median_ns : call->limit_seconds * 1e9;
    const char *time = phrase_time(writer, ns);
    if (call->status != STATUS_OK && margin->projected_call != NULL) {
        ns = margin->projected_ns.value;
        time = SAY(writer, "{time} (projected)", "time",
                   phrase_rough_time(writer, (Estimate){ns, ns, ns}));
    } else if (call->status != STATUS_OK) {
        time = arena_printf(writer->arena, "> %s", time);
    }
    const char *limit = phrase_seconds(writer, margin->limit_seconds);
    if (run_problem(writer->run, target->problem)->limit_basis != LIMIT_STATED)
        limit = SAY(writer, "{limit} (assumed)", "limit", limit);
    row->cells[COLUMN_MARGIN] = SAY(writer, CELLS[margin->fit], "time", time, "limit", limit);
    row->weights[COLUMN_MARGIN] =
        fmax(ns / 1e9 / margin->limit_seconds, margin->kind >= MARGIN_PROJECTED);
    if (margin->memory_fit == FITS_NO && margin->largest != NULL)
        row->weights[COLUMN_MARGIN] =
            fmax(row->weights[COLUMN_MARGIN],
                 margin->largest->peak_bytes / (double)margin->memory_limit_bytes);
}

static const char *notes_of(const Writer *writer, const TargetRecord *target,
                            const Margin *margin) {
    const CheckRecord *check = run_check(writer->run, target->target);
    bool is_open = margin->kind != MARGIN_UNMEASURED && margin->fit != FITS_YES;
    const char *notes[] = {
        margin->memory_fit == FITS_NO ? WORDS(writer, "It is over the memory limit.") : NULL,
        note_of_sibling(writer, target),
        margin->adversary != NULL ? WORDS(writer, "A test built against it makes it far slower.")
                                  : NULL,
        check != NULL && check->hazard_count > 0
            ? SAY(writer, "Line {line} has undefined behaviour.", "line",
                  phrase_count(writer, check->hazards->line))
            : NULL,
        is_open && run_problem(writer->run, target->problem)->has_doubt
            ? WORDS(writer, "Some limits were assumed or unread.")
            : NULL,
        is_open && problem_was_noisy(writer->run, target->problem)
            ? WORDS(writer, "The machine was noisy.")
            : NULL};
    const char *all = NULL;
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        all = phrase_join(writer, all, " ", notes[i]);
    return all;
}

static OverviewRow blank_row(const char *name) {
    OverviewRow row = {.cells[COLUMN_FILE] = name};
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        row.weights[i] = i >= COLUMN_TIME && i <= COLUMN_MARGIN ? -1 : NAN;
    return row;
}

static OverviewRow copied(OverviewRow row, Arena *arena) {
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        row.cells[i] = row.cells[i] != NULL ? arena_string(arena, row.cells[i]) : NULL;
    row.code = row.code != NULL ? arena_string(arena, row.code) : NULL;
    return row;
}

OverviewRow overview_row(const Writer *writer, const TargetRecord *target, const char *name,
                         Arena *arena) {
    const Run *run = writer->run;
    const CheckRecord *check = run_check(run, target->target);
    const SpaceRecord *space = run_space(run, target->target);
    Status fault = fault_of(run, target->target);
    Margin margin = margin_of(run, target);
    OverviewRow row = blank_row(name);
    row.cells[COLUMN_ANSWERS] = check != NULL ? answers_cell(writer, check, fault) : NULL;
    if (target_verdict(run, target->target) != NULL && !target_failed(run, target->target))
        set_growth(writer, time_growth(run, target), COLUMN_TIME, &row);
    if (space != NULL)
        set_growth(writer, space->space, COLUMN_MEMORY, &row);
    set_margin(writer, target, &margin, &row);
    BlamedLine blamed[MAX_BLAMED_LINES];
    if (hot_lines_blame(writer, run_profile(run, target->target), blamed) > 0) {
        row.cells[COLUMN_BLAME] = blamed->place;
        row.code = blamed->code;
    }
    row.cells[COLUMN_NOTE] = notes_of(writer, target, &margin);

    bool has_failed = fault != STATUS_OK && fault != STATUS_SUSPECT;
    row.kind = row.weights[COLUMN_MARGIN] >= 1 || margin.memory_fit == FITS_NO ? ROW_OVER
               : has_failed                                                    ? ROW_FAILED
               : margin.kind != MARGIN_UNMEASURED                              ? ROW_TIMED
                                                                               : ROW_UNTIMED;
    row.tone = has_failed || margin.fit == FITS_NO || margin.memory_fit == FITS_NO ? TONE_BAD
               : fault != STATUS_OK || margin.fit != FITS_YES                      ? TONE_DOUBT
                                                                                   : TONE_GOOD;
    return copied(row, arena);
}

// A toolchain says much, and its first error tells most.
static const char *gist_of(Arena *arena, const char *words, const char *path) {
    const char *error = strstr(words, "error: ");
    const char *start = error != NULL ? error : words;
    char *gist = arena_substring(arena, start, strcspn(start, "\n"));
    size_t folder = (size_t)(path_base_name(path) - path);
    for (char *at; folder > 1 && (at = memmem(gist, strlen(gist), path, folder)) != NULL;)
        memmove(at, at + folder, strlen(at + folder) + 1);
    return gist;
}

OverviewRow overview_unrun_row(const Writer *writer, const UnrunRecord *file, const char *name,
                               Arena *arena) {
    OverviewRow row = blank_row(name);
    row.kind = ROW_NOT_RUN;
    row.cells[COLUMN_ANSWERS] = WORDS(writer, "not run");
    row.cells[COLUMN_NOTE] = gist_of(
        writer->arena, failure_words(writer->arena, writer->lang, &file->detail), file->target);
    return copied(row, arena);
}

int overview_row_compare(const void *left, const void *right) {
    const OverviewRow *first = left, *second = right;
    if (first->kind != second->kind)
        return first->kind < second->kind ? -1 : 1;
    if (first->weights[COLUMN_MARGIN] != second->weights[COLUMN_MARGIN])
        return first->weights[COLUMN_MARGIN] > second->weights[COLUMN_MARGIN] ? -1 : 1;
    return strcmp(first->cells[COLUMN_FILE], second->cells[COLUMN_FILE]);
}
