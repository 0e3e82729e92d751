// A look at a lone file that takes no time, so that the limit need not wait for the whole check.
#pragma once

#include "study/study.h"

// Sets `is_clean` where the lineup is one file that nobody is compared with, which gives each
// example's answer and does not fail on a few small cases. It records nothing.
bool study_glance(const Study *study, const Lineup *lineup, bool *is_clean, Error *error);
