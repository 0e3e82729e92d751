// Brief checks that passed are kept, so that `explain` need not repeat them on unchanged files.
#pragma once

#include "study/study.h"

// Adds the checks of all the lineup's solvers to the run, or of none.
bool checks_recall(const Study *study, const Lineup *lineup, bool *are_known, Error *error);

void checks_keep(const Study *study, const Lineup *lineup);
