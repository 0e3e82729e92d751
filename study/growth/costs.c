#include "study/growth/costs.h"

#include "base/clock.h"
#include "base/memory.h"
#include "study/growth/crew.h"
#include "study/growth/ladder.h"
#include "study/growth/soundness.h"
#include "study/growth/sweep.h"
#include "study/memo.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STORED = 1000 };

// A count is waited for so long, and as long again as its instructions take at a slow pace.
static const double COUNT_SECONDS = 4;

// No such wait is long enough for so many instructions, and so many times those expected.
static const double HOPELESS_COST = 4e8, HOPELESS_FACTOR = 5;

// No new call is made after so many were given up, or so many more failed than answered.
enum { MOST_GIVEN_UP = 8, MOST_FAILED = 24 };

struct Costs {
    Arena arena;
    const Solver *solver;
    CostsSummary summary;
    SourceStatements statements;
    StatementsRun reach;
    bool keeps_order; // also through a member, which no statement that ran names
    Crew crew;
    Soundness soundness;
    Memo memo;
    Buffer stored; // of StoredCount, from earlier runs too
    size_t recalled_bytes;
    CallCost *known;
    size_t known_count;
    size_t given_up_count;
    int failed_lead;
    double seconds_allowed;
    double seconds_left;
    double deadline;
    double least_count; // of any call: the program's start-up. NaN before the first
};

double call_passes(const CallCost *call, uint32_t loop) {
    return fmaxf(loops_find(&call->loops, loop).passes,
                 loops_find(&call->lines.repeats, loop).passes);
}

double call_passes_for_a_unit(const CallCost *call, uint32_t loop, const Formula *formula) {
    return call_passes(call, loop) / fmax(sizes_formula_value(&call->sizes, formula), 1);
}

Costs *costs_create(const Solver *solver) {
    Costs *costs = memory_alloc(1, sizeof *costs);
    costs->solver = solver;
    costs->least_count = NAN;
    if (solver->file != NULL)
        costs->statements = statements_of(&costs->arena, solver->file->source);
    costs->summary.obstacle = count_obstacle();
    costs->summary.evidence = count_obstacle() == NULL ? EVIDENCE_INSTRUCTIONS : EVIDENCE_TIME;
    costs->memo = memo_of_solver(&costs->arena, solver,
                                 arena_printf(&costs->arena, "counts of %zu", sizeof(StoredCount)));
    memo_read(&costs->memo, &costs->stored);
    costs->recalled_bytes = costs->stored.length;
    crew_init(&costs->crew, solver);
    return costs;
}

void costs_destroy(Costs *costs) {
    if (costs == NULL)
        return;
    crew_free(&costs->crew);
    soundness_free(&costs->soundness);
    Buffer *stored = &costs->stored;
    size_t most = MAX_STORED * sizeof(StoredCount);
    size_t oldest = stored->length > most ? stored->length - most : 0;
    if (stored->length > costs->recalled_bytes)
        memo_write(&costs->memo, stored->bytes + oldest, stored->length - oldest);
    buffer_free(stored);
    arena_free(&costs->arena);
    free(costs);
}

void costs_allow(Costs *costs, double seconds, double wall_seconds) {
    costs->seconds_allowed = costs->seconds_left = seconds;
    costs->deadline = clock_seconds() + wall_seconds;
}

static double wall_seconds_left(const Costs *costs) {
    return fmin(machine_slowdown() * costs->seconds_left, costs->deadline - clock_seconds());
}

bool costs_are_over(const Costs *costs) {
    return wall_seconds_left(costs) <= 0;
}

bool costs_are_pressed(const Costs *costs) {
    return wall_seconds_left(costs) < costs->seconds_allowed / 2;
}

const CostsSummary *costs_summary(const Costs *costs) {
    return &costs->summary;
}

KnownCalls costs_known(const Costs *costs) {
    return (KnownCalls){costs->known, costs->known + costs->known_count};
}

void costs_turn_to_time(Costs *costs) {
    costs->summary.evidence = EVIDENCE_TIME;
    costs->known = NULL;
    costs->known_count = 0;
}

// Those that went past the judge's limits by ordo's own choice.
static SizeSet unasked_sizes(const Costs *costs, const CallCost *call) {
    const Problem *problem = costs->solver->problem;
    Error ignored;
    if (!call->is_extended || problem_check_sizes(problem, &call->sizes, LIMITS_JUDGE, &ignored))
        return 0;
    SizeSet past = 0;
    for (size_t i = 0; i < problem->size_count; i++)
        past |= call->sizes.value[i] > problem->sizes[i].judge_max ? SIZE_BIT(i) : 0;
    return past != 0 ? past : ~0U; // a limit on their product or sum
}

bool costs_is_unsound_at(const Costs *costs, const CallCost *call) {
    return (costs->summary.unsound & unasked_sizes(costs, call)) != 0;
}

static void note_faults(Costs *costs, const CostTask *task) {
    CostsSummary *summary = &costs->summary;
    task->call->has_failed = task_has_failed(task);
    if (isnan(task->call->cost) && unasked_sizes(costs, task->call) != 0) {
        // One that answered was only too dear to count, as a product soon is.
        const bool has_answered =
            task->plain.status == CALL_ANSWERED && !call_is_fault(&task->counted);
        summary->unsound |=
            task->call->is_probe || has_answered ? 0 : unasked_sizes(costs, task->call);
        task->call->has_failed = false;
        return;
    }
    if (call_is_fault(&task->plain) &&
        (summary->status == STATUS_OK ||
         (summary->failed.is_in_doubt && !task->call->is_in_doubt))) {
        summary->status = task->plain.status == CALL_CRASHED ? STATUS_CRASH : STATUS_WRONG;
        summary->failure = call_failure(&costs->arena, &task->plain);
        summary->failed = *task->call;
    }
    if (call_is_fault(&task->counted) && summary->obstacle == NULL)
        summary->obstacle = arena_printf(&costs->arena, "under valgrind alone it ends with %s",
                                         call_failure_words(&costs->arena, &task->counted));
    if (isnan(task->call->cost) && !call_is_fault(&task->plain) && !call_is_fault(&task->counted) &&
        costs->given_up_count++ == 0)
        summary->given_up = *task->call;
}

static void remember(Costs *costs, const CostTask *task) {
    const CallCost *call = task->call;
    *ARENA_PUSH(&costs->arena, costs->known, costs->known_count) = *call;
    costs->summary.spent += fmax(call->cost, 0) + call->overhead + CALL_OVERHEAD;
    costs->failed_lead += call->has_failed ? 1 : -1;
    costs->least_count = fmin(costs->least_count, call->cost);
    if (task->is_new)
        buffer_append(&costs->stored, &task->entry, sizeof task->entry);
}

// A tiny case meets many a condition by chance, and that tells nothing of the loop behind it.
static void note_reach(Costs *costs, const CallCost *call) {
    enum { TINY_SIZE = 8 };
    const Problem *problem = costs->solver->problem;
    for (size_t i = 0; call->lines.is_known && i < call->sizes.count; i++) {
        if (call->sizes.value[i] <= TINY_SIZE)
            continue;
        costs->summary.has_lines = true;
        statement_set_add(&costs->reach.reached, &call->lines.reach.reached);
        statement_set_add(&costs->reach.went_far, &call->lines.reach.went_far);
        // Beside a large number, a loop over a few items still ends by chance.
        if (!problem->sizes[i].is_integer ||
            strcmp(problem->sizes[i].name, problem->main_size) == 0)
            statement_set_add(&costs->reach.finished, &call->lines.reach.finished);
    }
    costs->keeps_order |= call->lines.keeps_order;
    costs->summary.has_counted_sorts |= call_passes(call, LOOP_OF_SORTS) > 0;
}

// Where a call was given up, so are the larger ones on its pattern.
static bool recall(const Costs *costs, CallCost *call) {
    bool is_hopeless = false;
    for (const CallCost *known = costs->known; known < costs->known + costs->known_count; known++) {
        if (strcmp(known->pattern->name, call->pattern->name) != 0)
            continue;
        if (known->seed == call->seed && sizes_equal(&known->sizes, &call->sizes)) {
            *call = *known;
            return true;
        }
        is_hopeless |=
            isnan(known->cost) && !known->has_failed && sizes_within(&known->sizes, &call->sizes);
    }
    return is_hopeless;
}

static bool has_stopped(const Costs *costs) {
    const CostsSummary *summary = &costs->summary;
    return (summary->status != STATUS_OK && !summary->failed.is_in_doubt) ||
           (summary->obstacle != NULL && summary->evidence == EVIDENCE_INSTRUCTIONS) ||
           costs->given_up_count >= MOST_GIVEN_UP || costs->failed_lead >= MOST_FAILED;
}

// In the call with the most rounds so far, where fixed costs weigh least.
static double cost_of_a_round(const Costs *costs) {
    static const double DEAREST_ROUND =
        1000; // more is a library's work, and need not rise with them
    double rounds = 1, cost = 0;
    for (const CallCost *call = costs->known; call < costs->known + costs->known_count; call++) {
        if (call->lines.repeats.of->passes > rounds && !isnan(call->cost)) {
            rounds = call->lines.repeats.of->passes;
            cost = call->cost - costs->least_count;
        }
    }
    return fmin(fmax(cost / rounds, 1), DEAREST_ROUND);
}

bool costs_measure(Costs *costs, CallCost *calls, size_t count, double expected, Error *error) {
    static const double UNKNOWN_START_UP = 5e8, OVERTIME_SECONDS = 4;
    double start_up = isnan(costs->least_count) ? UNKNOWN_START_UP : costs->least_count;
    double started = clock_seconds(), slowdown = machine_slowdown();
    CrewJob job = {costs->summary.evidence == EVIDENCE_TIME ? JOB_TIME : JOB_COUNT,
                   {costs->solver, &costs->stored, costs->given_up_count,
                    fmin(COUNT_SECONDS + (start_up + expected) / SLOW_PACE,
                         fmax(costs->deadline - started, 0) + OVERTIME_SECONDS),
                    (HOPELESS_COST + HOPELESS_FACTOR * expected) / cost_of_a_round(costs)},
                   started + wall_seconds_left(costs),
                   .tasks = memory_alloc(count + 1, sizeof(CostTask))};
    for (CallCost *call = calls; call < calls + count; call++) {
        call->cost = NAN;
        call->has_failed = false;
        if (!recall(costs, call) && !has_stopped(costs) && !costs_is_unsound_at(costs, call))
            job.tasks[job.count++].call = call;
    }
    const bool is_well = crew_carry_out(&costs->crew, &job, error);
    costs->seconds_left -= (clock_seconds() - started) / slowdown;
    for (size_t i = 0; is_well && i < job.count; i++) {
        note_faults(costs, &job.tasks[i]);
        remember(costs, &job.tasks[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (!calls[i].is_probe) // no curve has it, so a loop that it alone drives is not fitted
            note_reach(costs, &calls[i]);
    if (costs->summary.has_lines)
        costs->summary.coverage = coverage_of(&costs->statements, &costs->reach);
    costs->summary.coverage.keeps_order |=
        costs->keeps_order && costs->summary.coverage.names_order;
    free(job.tasks);
    return is_well;
}

bool costs_trace(Costs *costs, CallCost *calls, size_t count, Error *error) {
    static const double GRACE_SECONDS = 3; // traces are cheap, and the last checks rest on them
    const double started = clock_seconds();
    CrewJob job = {JOB_TRACE,
                   {.solver = costs->solver},
                   started + wall_seconds_left(costs) + GRACE_SECONDS,
                   .tasks = memory_alloc(count + 1, sizeof(CostTask))};
    for (CallCost *call = calls; call < calls + count; call++) {
        call->lines = (LineCounts){0};
        if (!costs_is_unsound_at(costs, call))
            job.tasks[job.count++].call = call;
    }
    const bool is_well = crew_carry_out(&costs->crew, &job, error);
    free(job.tasks);
    costs->seconds_left -= (clock_seconds() - started) / machine_slowdown();
    return is_well;
}

bool costs_time(Costs *costs, CallCost *call, Error *error) {
    CostTask task = {.call = call};
    CrewJob job = {JOB_TIME_ROUGHLY,
                   {costs->solver, .given_up_count = costs->given_up_count},
                   INFINITY,
                   &task,
                   1};
    if (!crew_carry_out(&costs->crew, &job, error))
        return false;
    note_faults(costs, &task);
    return true;
}

bool costs_check_soundness(Costs *costs, const CallCost *call, Error *error) {
    SizeSet past = unasked_sizes(costs, call);
    bool is_sound = true;
    if (past != 0 && !costs_is_unsound_at(costs, call) &&
        !soundness_check(&costs->soundness, costs->solver, call->pattern, &call->sizes, call->seed,
                         &is_sound, error))
        return false;
    costs->summary.unsound |= is_sound ? 0 : past;
    return true;
}
