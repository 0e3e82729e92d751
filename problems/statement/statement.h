// A judge's statement, cut into its parts. A text with none of the judges' headings is all
// constraints.
#pragma once

#include "problems/statement/stated_limits.h"
#include "problems/statement/tables.h"

typedef struct {
    const char *name; // of its passage
    const char *text; // all of it, with its letters composed
    bool is_whole;    // it has a heading for its constraints or examples
    bool is_html;     // so its powers are intact

    // Each is NULL, or 0, where the statement does not say.
    const char *title;
    Provenance provenance;
    StatedLimits limits;
    Accept accept;
    const char *any_answer; // the line that lets a solution choose among right answers

    TextLines description; // plain, as are the constraints
    TextLines constraints; // with a program's input section
    ExampleTables tables;
    Passage samples; // a program's, as problems/layout/samples.h reads them; may be empty

} Statement;

bool statement_read(Arena *arena, const Passage *passage, Statement *statement, Error *error);

// Whether a line of its description matches.
bool statement_describes(const Statement *statement, const char *pattern);
