// A .prob file: the tests and limits that the editor plug-in cph saves, as JSON.
#pragma once

#include "problems/layout/sample.h"

typedef struct {
    Samples samples;
    const char *url; // NULL for none
    Passage limits;  // in a statement's words
} EditorTests;

bool editor_tests_are(const Passage *passage);
bool editor_tests_read(Arena *arena, const Passage *passage, EditorTests *tests, Error *error);
