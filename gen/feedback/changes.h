// Random changes to a small case that keep the rules. They are made of the shrinker's edits
// (problems/edits.h), and serve the searches for costly and for wrong answers.
#pragma once

#include "gen/feedback/dictionary.h"
#include "gen/random.h"
#include "problems/rules/domain.h"

typedef struct {
    const Dictionary *dictionary;
    const Domain *domains; // of each variable
} Changes;

// Only a generator knows what makes its cases valid.
bool changes_suit(const Problem *problem);

Changes changes_of(const Problem *problem, const Dictionary *dictionary);

// Fills `changed` with a case within the judge's limits, a few changes away from `parent`, which
// may take parts of `other`. False, and nothing to free, where its few tries gave none.
bool changes_make(const Changes *changes, const Case *parent, const Case *other, Random *random,
                  Case *changed);
