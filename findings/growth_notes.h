// What must be said beside a growth, wherever it is shown.
#pragma once

#include "findings/phrases.h"

Lines growth_notes(const Writer *writer, const VerdictRecord *verdict);
