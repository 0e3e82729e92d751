// Sentences that restrict no input, so that nothing is lost by passing them over. A mistake here
// turns a suspect failure into a sure one, so whatever may restrict is kept.
#pragma once

#include <stdbool.h>

// Each takes a marked text (names.h).

// It speaks of the answer or the tests, gives an example, or only permits.
bool sentence_is_harmless(const char *marked);

// It says what a value means, or how it is to be treated.
bool clause_is_explanation(const char *marked);

// It has a word by which statements narrow their input.
bool words_may_restrict(const char *marked);

// So it says nothing of the input, whatever words it has.
bool sentence_is_about_answers(const char *text);
