// How a case lies on a program's standard input: a shape, printed as lines. docs/rules.md has the
// notation:
//
//   n m; a[n]; m lines: u v; n lines: row[m]; m lines: k items[k]; 0 0
//   t; t times: { n q; q lines: "push" x | "pop" }; EOF
#pragma once

#include "problems/problem.h"
#include "problems/shape.h"

struct Mentions;  // problems/rules/infer.h
struct RuleLines; // problems/rules/syntax.h

enum { LAYOUT_MAX_FORMS = 16 }; // of one line

typedef struct Layout {
    const char *text;       // its lines, set apart by "; "
    Shape shape;            // a record of lines, and of repeats of one
    ArgSpec args[MAX_ARGS]; // ints, until rules or a sample tell more
    size_t arg_count;
    bool is_count[MAX_ARGS]; // some formula uses it
    bool is_open_ended;      // a program may have to read until the input ends
    bool has_forms;
    const Shape *block; // within `shape`; NULL for none
    bool is_worked_out; // from a sample
} Layout;

Layout *layout_parse(Arena *arena, const char *text, Error *error);

// For a generator that makes the text itself: that is the one argument.
Layout *layout_verbatim(Arena *arena);
bool layout_is_verbatim(const Layout *layout);

// -1 where there is no such argument.
int layout_find_arg(const Layout *layout, const char *name);

// All that it has: of arguments, and of counts that are none.
Lines layout_names(Arena *arena, const Layout *layout);

typedef enum {
    LAYOUT_UNKNOWN,
    LAYOUT_VALUE,  // n; on a repeated line, a column
    LAYOUT_ARRAY,  // a[n]; on a repeated line, a table
    LAYOUT_LENGTH, // the k of `m lines: k a[k]`, which is no argument
} LayoutNameKind;

typedef struct {
    LayoutNameKind kind;
    size_t arg; // for LAYOUT_LENGTH, the table that it measures
} LayoutName;

LayoutName layout_find_name(const Layout *layout, const char *name);

// The rules that the layout implies, such as "count(u) = n-1", and then those that were given. A
// sum over the blocks becomes a bound on each block's share.
struct RuleLines layout_rules(Arena *arena, const Layout *layout, struct RuleLines given);

// A name with a length or an alphabet becomes a string, and one with a decimal bound a double.
void layout_take_types(Layout *layout, const struct Mentions *mentions);
