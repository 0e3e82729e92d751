// Complexity claims as people write them: O(n log n), nLogn, N*N, n², \(O(n^2)\), n^2 + m.
#pragma once

#include "analysis/formula.h"

enum { CLAIM_MAX_BYTES = 200, CLAIM_MAX_NESTING = 16 };

// Gives the simplified formula. What cannot be read is an ERROR_INPUT that names the position, in
// characters from 1, and points at it on a line of its own.
bool claim_parse(const char *text, const SizeNames *names, Formula *formula, Error *error);
