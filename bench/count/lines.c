#include "bench/count/lines.h"

#include "analysis/fit/thresholds.h"
#include "base/memory.h"
#include "base/regex.h"
#include "bench/feedback/tracer.h"

#include <math.h>
#include <stdlib.h>

static const double MOST_TRACED_SECONDS = 2;
static const double MANY_ROUNDS = 12;

struct LineCounter {
    Arena arena;
    Tracer *tracer;
    SourceStatements statements;
    size_t line_count;
    bool counts_blocks; // so only the first statement of each has a count
};

LineCounter *line_counter_create(const Solver *solver) {
    Tracer *tracer = tracer_create(solver);
    if (tracer == NULL)
        return NULL;
    LineCounter *counter = memory_alloc(1, sizeof *counter);
    counter->tracer = tracer;
    counter->statements = statements_of(&counter->arena, solver->file->source);
    for (size_t i = 0; i < counter->statements.count; i++)
        if (counter->line_count <= counter->statements.items[i].outline->last_line)
            counter->line_count = counter->statements.items[i].outline->last_line + 1;
    counter->counts_blocks = solver_is_native(solver);
    return counter;
}

void line_counter_destroy(LineCounter *counter) {
    if (counter == NULL)
        return;
    tracer_destroy(counter->tracer);
    arena_free(&counter->arena);
    free(counter);
}

// A statement that begins no block runs as often as what leads straight to it. A loop's body may
// begin on the line of its head, and then runs less often than the test there.
static double shared_runs(const SourceStatement *all, int index, const LineRuns *line_runs,
                          const double *runs) {
    int previous = all[index].previous, parent = all[index].parent;
    while (statement_is(all, previous, STATEMENT_FUNCTION))
        previous = all[previous].previous;
    if (previous != NO_STATEMENT)
        return statement_is(all, previous, STATEMENT_PLAIN) ? runs[previous] : 0;
    if (statement_is(all, parent, STATEMENT_LOOP) &&
        !regex_find("&&|\\|\\|", all[parent].outline->text, NULL)) {
        LineRuns head = line_runs[all[parent].outline->line];
        return head.least < head.most ? head.least : 0;
    }
    return statement_is(all, parent, STATEMENT_FUNCTION) ? runs[parent] : 0;
}

// gcc puts a function's one exit on the line of its last `return`, which then seems to run at every
// call. Whether earlier ones, on lines of their own, account for all of those runs.
static bool is_only_the_exit(const SourceStatement *all, int index, const LineRuns *line_runs,
                             double runs) {
    if (!statement_returns(all, index))
        return false;
    int function = statement_function(all, index);
    double earlier = 0;
    for (int i = function + 1; i < index; i++)
        if (statement_returns(all, i) && statement_function(all, i) == function &&
            all[i].outline->line > all[i - 1].outline->last_line)
            earlier += line_runs[all[i].outline->line].least;
    return earlier == runs;
}

// The loop, function or call with a callback that repeats a statement; at the top level, itself.
static int repeater_of(const SourceStatement *all, int index) {
    int parent = all[index].loops ? index : all[index].parent;
    while (statement_is(all, parent, STATEMENT_BRANCH) ||
           statement_is(all, parent, STATEMENT_GROUP))
        parent = all[parent].parent;
    return parent != NO_STATEMENT && !statement_is(all, index, STATEMENT_FUNCTION) ? parent : index;
}

static double entries_of(const SourceStatement *all, int loop, const double *runs) {
    const int before = statement_is(all, all[loop].previous, STATEMENT_PLAIN) ? all[loop].previous
                                                                              : all[loop].parent;
    return before != NO_STATEMENT ? fmax(runs[before], 1) : 1;
}

// A bisection that is entered often adds up many rounds among a single item.
static bool goes_far(const SourceStatement *all, int loop, const double *runs) {
    const double rounds =
        fmax(runs[loop], all[loop].outline->count > 0 ? runs[(loop + 1) % MAX_STATEMENTS] : 0);
    return rounds > MANY_ROUNDS &&
           (!all[loop].bisects || rounds > FIT.least_passes * entries_of(all, loop, runs));
}

// Its test ran more often than its body, or what follows it more often than its breaks. A loop that
// went round often has shown its cost however it ended, and one that went round once has not.
static bool has_finished(const SourceStatements *statements, int loop, const LineRuns *line_runs,
                         const double *runs) {
    const SourceStatement *all = statements->items;
    double rounds = 0, breaks = 0;
    int after = loop + 1;
    for (; after < (int)statements->count && all[after].parent >= loop; after++) {
        rounds = all[after].parent == loop && rounds == 0 ? runs[after] : rounds;
        if (statement_leaves(all, after) == loop && all[after].outline->text[0] == 'b')
            breaks += line_runs[all[after].outline->line].least;
    }
    bool is_followed = after < (int)statements->count && all[after].previous == loop;
    if (runs[loop] <= 2 && rounds <= 1 && after > loop + 1)
        return false;
    return !all[loop].may_stop_early || runs[loop] > rounds ||
           rounds > MANY_ROUNDS * entries_of(all, loop, runs) ||
           (is_followed ? runs[after] > breaks : runs[loop] > 0);
}

static void count_statements(const LineCounter *counter, const LineRuns *line_runs,
                             LineCounts *counts) {
    const SourceStatement *all = counter->statements.items;
    double runs[MAX_STATEMENTS] = {0};
    for (int i = 0; i < (int)counter->statements.count; i++) {
        double ordering = 0;
        for (size_t line = all[i].outline->line; line <= all[i].outline->last_line; line++) {
            runs[i] = fmax(runs[i], line_runs[line].most);
            ordering += line_runs[line].ordering;
        }
        counts->keeps_order |= ordering > 0;
        if (runs[i] == 0 && counter->counts_blocks && !statement_is(all, i, STATEMENT_FUNCTION))
            runs[i] = shared_runs(all, i, line_runs, runs);
        else if (counter->counts_blocks && is_only_the_exit(all, i, line_runs, runs[i]))
            runs[i] = 0;
        // What holds a statement ran too, and so did a plain one just before it.
        for (int at = i; runs[i] > 0 && at != NO_STATEMENT;
             at = statement_is(all, all[at].previous, STATEMENT_PLAIN) &&
                          !statement_is(all, at, STATEMENT_FUNCTION)
                      ? all[at].previous
                      : all[at].parent)
            counts->reach.reached.words[at / 64] |= UINT64_C(1) << at % 64;
        const float rounds = (float)fmax(runs[i], ordering);
        loops_note(&counts->repeats,
                   (Loop){(uint32_t)all[repeater_of(all, i)].outline->line, rounds, rounds});
    }
    for (int i = 0; i < (int)counter->statements.count; i++) {
        const uint64_t bit = (uint64_t)statement_is(all, i, STATEMENT_LOOP) << i % 64;
        if (bit != 0 && has_finished(&counter->statements, i, line_runs, runs))
            counts->reach.finished.words[i / 64] |= bit;
        if (bit != 0 && goes_far(all, i, runs))
            counts->reach.went_far.words[i / 64] |= bit;
    }
}

bool line_counter_call(LineCounter *counter, const Case *input, LineCounts *counts, Error *error) {
    *counts = (LineCounts){0};
    Trace trace;
    if (!tracer_run(counter->tracer, input, 1,
                    tracer_steps_in(counter->tracer, MOST_TRACED_SECONDS), &trace, error))
        return false;
    if (trace.end != TRACE_RETURNED)
        return true;
    LineRuns *runs = memory_alloc(counter->line_count + 1, sizeof *runs);
    counts->is_known = tracer_line_runs(counter->tracer, &trace, runs, counter->line_count, error);
    count_statements(counter, runs, counts);
    float sorts = 0;
    for (uint32_t line = 0; line < counter->line_count; line++) {
        loops_note(&counts->sorts, (Loop){line, runs[line].sorting, runs[line].sorting});
        sorts += runs[line].sorting;
    }
    loops_note(&counts->repeats, (Loop){LOOP_OF_SORTS, sorts, sorts});
    free(runs);
    return counts->is_known;
}
