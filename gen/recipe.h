// A recipe is a pattern made of another and a step: a rearrangement, or one of gen/hard/. Its name
// lists the steps: "ascending+reverse+riffle" changes every sequence, "random+k.half" the argument
// k alone, and "path+edges.2.high" one column.
#pragma once

#include "gen/hard/take.h"
#include "gen/pattern.h"

// `arg` is an argument's number, or EVERY_SEQUENCE. Its cases are always valid, and no larger than
// the parent's: a step that would break that is left out.
const Pattern *recipe_extend(Arena *arena, const Problem *problem, const Pattern *parent,
                             const Rearrangement *how, int arg);

// As pattern_generate into `input`, which is the caller's to free; false where a step was left out.
bool recipe_generate(const Problem *problem, const Pattern *pattern, const Sizes *sizes,
                     uint64_t seed, Case *input);

// `steps` is the part of a name from its first '+' on. An unknown step, or one that the rules
// forbid, is an ERROR_INPUT.
const Pattern *recipe_parse(Arena *arena, const Problem *problem, const Pattern *base,
                            const char *steps, Error *error);

// The small cases on which steps are tried out: one with all sizes small, and one with great
// integers, which leave a target room to match the items.
typedef struct {
    const Pattern *base;
    Sizes sizes[2];
    Case cases[2];
    size_t count;
} RecipeTrial;

// recipe_parse in three parts, for many recipes of one base.
RecipeTrial recipe_trial_start(const Problem *problem, const Pattern *base);
const Pattern *recipe_try(Arena *arena, const RecipeTrial *trial, const char *steps, Error *error);
void recipe_trial_free(RecipeTrial *trial);

// For "on ... input": "sorted" where the pattern is `usual` and one step, or else its name.
Text recipe_adjective(const Pattern *pattern, const Pattern *usual);

// What the steps of a name, from its first '+' on, do: "in rising order; k: halved". NULL where one
// is not known.
const char *recipe_words(Arena *arena, const char *steps, Lang lang);

// Valid sizes, as near to these as the judge's limits and the rules let them be.
Sizes recipe_trial_sizes(const Problem *problem, double main_size, double others);
