// What ordo and a worker say to each other. Ordo's own worker and every language driver speak it.
//
// Requests arrive on descriptor 3 and replies leave on descriptor 4; both are pipes. Standard input
// is empty, and standard output and error belong to the solution. A word is a little-endian int64.
// The worker sends one reply when it is ready, and then serves requests until they end. Ordo
// enforces time limits by killing it, and starts another.
//
//   request  four words: the operation, a, b, c.
//   reply    four words: status, cause, amount, and the bytes of the body that follows.
//   value    a word for its BaseType, one for its rank, and then as in problems/value_bytes.h.
//            Where it has no items, the base may be BASE_COUNT.
//   case     a word for the bytes of the rest; the answer's length and that of its rows, for C (0
//            where unknown); a word for the number of arguments; and a value for each.
#pragma once

#include "record/failure.h"

#include <stdint.h>

enum { PROTOCOL_REQUESTS = 3, PROTOCOL_REPLIES = 4, PROTOCOL_MAX_BODY_MIB = 128 };

// Every call gets its own copy of its case. Copying it and encoding the answer are outside the
// clock. A process that has served OP_TIME is never again asked for fresh program state.
typedef enum {
    // `a` cases follow, and replace the pool.
    OP_LOAD = 1,
    // A call on each of the `b` cases from `a` on, in fresh program state, and a reply for each:
    // the body is the answer, and `amount` its nanoseconds. With `c`, the solver is known to keep
    // no state.
    OP_CALL = 2,
    // `c` batches of `b` calls in the worker's lasting state, going round the pool from case `a`.
    // `amount` is the nanoseconds of all batches. The body holds a word for the case and a value
    // for each answer that differs from the last one sent for that case since it was loaded.
    OP_TIME = 3,
    // As OP_CALL; `amount` is the call's peak extra bytes, or -1 where the language cannot tell.
    OP_MEMORY = 4,
    // As OP_CALL, under callgrind or a profiler. Encoding is slow there, so an answer that is no
    // number may be left out.
    // The worker calls one marker function just before the call, and the other just after it.
    OP_COUNT = 5,
    // As OP_CALL; `amount` is the peak resident bytes of the call's process. Only for a worker that
    // forks: ordo looks at the others from outside.
    OP_RESIDENT = 6,
    // For a worker that was started with TRACE_VARIABLE set. Calls in fresh state on up to `b`
    // cases from `a` on, each stopped after `c` steps, and one reply: `amount` is how many calls it
    // made, at least one, and the body holds a trace for each. With `b` 0, a virtual machine sends
    // one trace that lists all its counters.
    OP_TRACE = 7,
} Operation;

#define TRACE_VARIABLE "ORDO_TRACE"

// A trace is 32-bit words: its TraceEnd, a count, and for so many counters a key and their runs. A
// step is one run of a counter. A key is an address in native code; else its low half is a line.
typedef enum { TRACE_RETURNED, TRACE_STOPPED, TRACE_FAILED } TraceEnd;
enum { TRACE_HEAD_WORDS = 2, TRACE_MOST_COUNTERS = 4096 };
// With one of these bits, a key stands for the library's work that its line calls. A sort of k
// items counts k log2 k runs, in whatever order they come, and a step in a heap, a search tree or a
// bisection of k items about log2 k.
#define TRACE_SORTING UINT32_C(0x40000000)
#define TRACE_ORDERING UINT32_C(0x20000000)

// The reply's `cause` is a Cause of record/failure.h.
typedef enum {
    REPLY_OK = 0,
    REPLY_NO_VALUE = 1, // without a cause, the body is a text that shows what came back
    // The body is the runtime's words, or for CAUSE_EXIT the status, and `amount` the user's line
    // if it is known. Without a body, `amount` is the wait status of the call's own process.
    REPLY_CRASH = 2,
} ReplyStatus;

typedef struct {
    int64_t operation;
    int64_t a;
    int64_t b;
    int64_t c;
} Request;

typedef struct {
    int64_t status;
    int64_t cause;
    int64_t amount;
    int64_t body_bytes;
} Reply;
