// The hot lines of a built-in variant, whose source is built as a user's file would be.
#pragma once

#include "study/study.h"

// Of the lineup's naive variant, or else its slowest; nothing where it has a user's file. Without a
// compiler there is only a warning.
bool study_profile_slow_variant(const Study *study, const Lineup *lineup, Error *error);
