#include "plots/verdict_words.h"

VerdictWords verdict_words(Arena *arena, const Run *run, const VerdictRecord *verdict, Lang lang) {
    (void)run;
    (void)lang;
    return (VerdictWords){.headline = arena_printf(arena, "%s: %s", verdict->target,
                                                   VERDICT_NAMES[verdict->verdict])};
}
