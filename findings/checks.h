// What a check or a timed call showed of a target's answers, and no more than it showed.
#pragma once

#include "findings/phrases.h"

const char *sentence_of_check(const Writer *writer, const CheckRecord *check);

// For a timed call that crashed or answered wrongly.
const char *sentence_of_failure(const Writer *writer, const Measurement *measurement);

// It has a case that fails or differs, sure or suspect; mere slowness is none. NULL gives false.
bool check_has_bad_case(const CheckRecord *check);

// Two targets that agree or differ say the same thing: true for the later one's check.
bool check_repeats_earlier(const Run *run, const CheckRecord *check);

// Why another answer may be right, and what to do; to be translated. NULL without leeway.
const char *leeway_text(Leeway leeway);
