// An input in words that need no manual.
#pragma once

#include "findings/phrases.h"

// For any pattern's or recipe's name: "items in rising order", "in rising order; k: halved". A name
// that is not known comes back as it is.
const char *phrase_input(const Writer *writer, const ProblemRecord *problem, const char *pattern);
