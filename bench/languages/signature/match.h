// Holds a file's signatures against the arguments that a problem declares.
#pragma once

#include "bench/languages/signature/definition.h"
#include "problems/problem.h"

typedef enum { FIT_NONE, FIT_BY_COUNT, FIT_BY_TYPES, FIT_BY_NAMES } Fit;

Fit signatures_fit(const Signatures *signatures, const Problem *problem);

// Picks, of at least one, the definition to call. No fit is an ERROR_INPUT that shows the problem's
// signature.
const Signature *signatures_match(const Signatures *signatures, const Problem *problem,
                                  Error *error);

// The one to go by where there is no problem yet.
const Signature *signatures_main(const Signatures *signatures);

// Whether the arguments from number `first` on could be these.
bool signature_takes(const Language *language, const Signature *signature, size_t first,
                     const ArgSpec *args, size_t count);

// Whether a case can supply its arguments. If not, an ERROR_INPUT that says why.
bool signature_is_callable(const Language *language, const Signature *signature, Error *error);

// The same for a constructor or a method of a design class, which may have none.
bool signature_has_values(const Language *language, const Signature *signature, Error *error);
