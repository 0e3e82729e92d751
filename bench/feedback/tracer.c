#include "bench/feedback/tracer.h"

#include "base/memory.h"
#include "bench/feedback/blocks.h"
#include "bench/languages/signature/tokens.h"
#include "bench/profile/line_table.h"

#include <stdlib.h>

// Steps stop a loop of the file's own. This stops one within a library.
static const double REQUEST_SECONDS = 5;

// Making a case and handing it over, and a request with its new process.
static const double CASE_SECONDS = 1e-5, BYTE_SECONDS = 2e-8, REQUEST_COST_SECONDS = 4e-4;

// The worker may use this many times what the counts say, and this much for its start.
static const double MOST_SLOWDOWN = 3, START_SECONDS = 1.5;

enum { SLOTS = 2 * MAX_COUNTERS, LINE_MASK = 0xFFFF };

struct Tracer {
    Arena arena;
    Solver solver;
    Worker *worker;
    LineTable lines;
    Buffer words; // of the last traces
    double spent_seconds;
    bool has_lost_worker;
    uint32_t keys[MAX_COUNTERS]; // what the driver calls each counter
    size_t counter_count;
    uint16_t slots[SLOTS]; // a hash table of the counters, from 1
};

Tracer *tracer_create(const Solver *solver) {
    static const char *const ENVIRONMENT[] = {TRACE_VARIABLE "=1", NULL};
    if (solver->file == NULL)
        return NULL;
    Tracer *tracer = memory_alloc(1, sizeof *tracer);
    tracer->solver = solver_for_counting(solver);
    if (solver_is_native(solver))
        tracer->solver.file =
            file_rebuild(&tracer->arena, solver->file, BUILD_COUNTERS, &(Error){0});
    if (tracer->solver.file == NULL) {
        tracer_destroy(tracer);
        return NULL;
    }
    tracer->lines.file = tracer->solver.file;
    tracer->worker = worker_create_for(&tracer->solver,
                                       (WorkerPlan){PURPOSE_TRACING, .environment = ENVIRONMENT});
    return tracer;
}

void tracer_destroy(Tracer *tracer) {
    if (tracer == NULL)
        return;
    worker_destroy(tracer->worker);
    buffer_free(&tracer->words);
    arena_free(&tracer->lines.arena);
    arena_free(&tracer->arena);
    free(tracer);
}

// Those that find no room share the last.
static uint32_t counter_of(Tracer *tracer, uint32_t key) {
    uint32_t slot = key * UINT32_C(2654435761) / (UINT32_MAX / SLOTS + 1);
    while (tracer->slots[slot] != 0 && tracer->keys[tracer->slots[slot] - 1] != key)
        slot = (slot + 1) % SLOTS;
    if (tracer->slots[slot] == 0 && tracer->counter_count < MAX_COUNTERS) {
        tracer->keys[tracer->counter_count++] = key;
        tracer->slots[slot] = (uint16_t)tracer->counter_count;
    }
    return tracer->slots[slot] != 0 ? tracer->slots[slot] - 1U : MAX_COUNTERS - 1;
}

// A trace's head takes the room of one pair. Where the words hold no whole trace, it has failed.
static Trace take_trace(const Buffer *words, size_t *at) {
    const CounterRuns *pairs = (const void *)words->bytes;
    size_t left = words->length / sizeof *pairs - *at;
    if (left == 0 || pairs[*at].counter > TRACE_FAILED || pairs[*at].runs >= left)
        return (Trace){.end = TRACE_FAILED};
    Trace trace = {(TraceEnd)pairs[*at].counter, pairs + *at + 1, pairs[*at].runs, 0};
    *at += 1 + trace.count;
    return trace;
}

bool tracer_run(Tracer *tracer, const Case *cases, size_t count, int64_t most_steps, Trace *traces,
                Error *error) {
    TracedCalls calls = {cases, count, most_steps, .words = &tracer->words};
    if (count > 0 && !worker_trace(tracer->worker, &calls, REQUEST_SECONDS, error))
        return false;
    const TraceCosts *costs = &solver_runtime(&tracer->solver)->trace_costs;
    tracer->has_lost_worker |= calls.traced < count;
    tracer->spent_seconds +=
        solver_is_program(&tracer->solver)
            ? (double)count * costs->program_ns / 1e9
            : (double)count * costs->call_ns / 1e9 + (double)calls.requests * REQUEST_COST_SECONDS;
    for (size_t i = 0, at = 0; i < count; i++) {
        traces[i] = take_trace(&tracer->words, &at);
        for (size_t k = at - traces[i].count; k < at; k++) {
            CounterRuns *item = (CounterRuns *)(void *)tracer->words.bytes + k;
            item->counter = counter_of(tracer, item->counter);
            traces[i].steps += item->runs;
        }
        tracer->spent_seconds += CASE_SECONDS + (double)case_bytes(&cases[i]) * BYTE_SECONDS +
                                 (double)traces[i].steps * costs->step_ns / 1e9;
    }
    return true;
}

bool tracer_line_runs(Tracer *tracer, const Trace *trace, LineRuns *runs, size_t line_count,
                      Error *error) {
    uint64_t *calls = memory_alloc(trace->count + 1, sizeof *calls);
    size_t *lines = memory_alloc(trace->count + 1, sizeof *lines);
    for (size_t i = 0; i < trace->count; i++) {
        uint32_t key = tracer->keys[trace->items[i].counter] & ~(TRACE_SORTING | TRACE_ORDERING);
        calls[i] = key - 1; // native code's key is where the counter returns to
        lines[i] = key & LINE_MASK;
    }
    bool is_well = !solver_is_native(&tracer->solver) ||
                   line_table_look_up(&tracer->lines, calls, trace->count, lines, error);
    for (size_t i = 0; is_well && i < trace->count; i++) {
        LineRuns *line = &runs[lines[i] < line_count ? lines[i] : 0];
        const uint32_t key = tracer->keys[trace->items[i].counter], own = trace->items[i].runs;
        if (key & TRACE_SORTING) {
            line->sorting += (float)own;
        } else if (key & TRACE_ORDERING) {
            line->ordering += (float)own;
        } else {
            line->least = line->least == 0 || own < line->least ? own : line->least;
            line->most = own > line->most ? own : line->most;
        }
    }
    free(calls);
    free(lines);
    return is_well;
}

double tracer_spent_seconds(const Tracer *tracer) {
    return tracer->spent_seconds;
}

int64_t tracer_steps_in(const Tracer *tracer, double seconds) {
    return (int64_t)(seconds * 1e9 / solver_runtime(&tracer->solver)->trace_costs.step_ns);
}

bool tracer_is_blind(const Tracer *tracer) {
    return tracer->has_lost_worker ||
           worker_seconds(tracer->worker) > START_SECONDS + MOST_SLOWDOWN * tracer->spent_seconds;
}

static bool mark_lines(Tracer *tracer, LineReach *reach, size_t line_count, Error *error) {
    if (solver_is_native(&tracer->solver))
        return blocks_mark_lines(tracer->solver.file, tracer->keys, tracer->counter_count, reach,
                                 line_count, error);
    if (!worker_trace(tracer->worker, &(TracedCalls){.words = &tracer->words}, REQUEST_SECONDS,
                      error))
        return false;
    Trace all = take_trace(&tracer->words, &(size_t){0});
    for (size_t i = 0; i < all.count + tracer->counter_count; i++) {
        size_t line =
            (i < all.count ? all.items[i].counter : tracer->keys[i - all.count]) & LINE_MASK;
        if (line < line_count)
            reach[line] = i < all.count ? LINE_UNREACHED : LINE_REACHED;
    }
    return true;
}

bool tracer_unreached_lines(Tracer *tracer, Arena *arena, int64_t **lines, size_t *count,
                            Error *error) {
    const Source *source = tracer->solver.file->source;
    size_t length = strlen(source->text);
    LineReach *reach = memory_alloc(length + 2, sizeof *reach);
    bool is_well = mark_lines(tracer, reach, length + 2, error);
    *lines = NULL;
    *count = 0;
    // Compilers put code of their own on braces and on the head of a class.
    Tokens tokens = tokens_scan(source->language->lexicon, source->text, length);
    const char *at = source->text;
    int64_t line = 1;
    for (const Token *token = tokens.items; is_well && token->kind != TOKEN_END; token++) {
        for (; at < token->text; at++)
            line += *at == '\n';
        if (token->kind != TOKEN_WORD || token_is_any(token, "public static final else"))
            continue;
        if (reach[line] == LINE_UNREACHED && !token_is_any(token, "class struct"))
            *ARENA_PUSH(arena, *lines, *count) = line;
        reach[line] = LINE_WITHOUT_CODE;
    }
    tokens_free(&tokens);
    free(reach);
    return is_well;
}
