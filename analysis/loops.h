// How often the hottest instruction of each function ran in one call. Unlike the total, that does
// not move with what a pass of a loop costs: which branch it takes, or whether it allocates.
#pragma once

#include <stdint.h>

enum { LOOPS_KEPT = 128 };

// Among the loops of the source, which go by line number, the library's sorts count as one.
enum { LOOP_OF_SORTS = INT32_MAX };

// Among functions, all passes over memory count as one, with a round for so many bytes.
enum { LOOP_OF_PASSES = INT32_MAX - 1, BYTES_PER_ROUND = 16 };

typedef struct {
    uint32_t function;  // a hash of its name
    float passes;       // 0 for an unused place
    float instructions; // its own, in all
} Loop;

// The hottest, in falling order.
typedef struct {
    Loop of[LOOPS_KEPT];
} Loops;

// Notes that some instruction of the function ran so often.
void loops_note(Loops *loops, Loop loop);

// All 0 where the function is not among them.
Loop loops_find(const Loops *loops, uint32_t function);

// Adds each function's passes, times `factor`. One that is left with none is dropped.
void loops_add(Loops *loops, const Loops *other, double factor);
