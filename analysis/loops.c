#include "analysis/loops.h"

#include <stddef.h>

// The last place, where it has none.
static size_t place_of(const Loops *loops, uint32_t function) {
    size_t at = 0;
    while (at + 1 < LOOPS_KEPT && loops->of[at].function != function)
        at++;
    return at;
}

void loops_note(Loops *loops, Loop loop) {
    if (loop.passes <= loops->of[LOOPS_KEPT - 1].passes)
        return;
    size_t at = place_of(loops, loop.function);
    if (loop.passes <= loops->of[at].passes)
        return;
    for (; at > 0 && loops->of[at - 1].passes < loop.passes; at--)
        loops->of[at] = loops->of[at - 1];
    loops->of[at] = loop;
}

Loop loops_find(const Loops *loops, uint32_t function) {
    Loop loop = loops->of[place_of(loops, function)];
    return loop.function == function ? loop : (Loop){0};
}

void loops_add(Loops *loops, const Loops *other, double factor) {
    const Loops *both[] = {loops, other};
    Loops sum = {0};
    for (size_t each = 0; each < 2; each++) {
        for (size_t i = 0; i < LOOPS_KEPT && both[each]->of[i].passes > 0; i++) {
            uint32_t function = both[each]->of[i].function;
            Loop own = loops_find(loops, function), added = loops_find(other, function);
            loops_note(&sum, (Loop){function, (float)(own.passes + factor * added.passes),
                                    (float)(own.instructions + factor * added.instructions)});
        }
    }
    *loops = sum;
}
