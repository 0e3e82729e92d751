// Whether a solver keeps to the judge's limits on time and memory, on the worst input that is
// found.
#pragma once

#include "study/study.h"

// After the solver's growth was judged: adds its LimitRecord, and saves a file's worst input.
bool study_limit(const Study *study, const Lineup *lineup, const Solver *solver, Error *error);

// The same before that, on the patterns that there is time for. A miss stands. A failure is left
// for study_limit to find, since it would keep the growth from being judged.
bool study_early_limit(const Study *study, const Lineup *lineup, const Solver *solver,
                       Error *error);
