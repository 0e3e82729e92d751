// A user's file as it was read, before it has a problem: its language, and what there is to call.
#pragma once

#include "bench/languages/signature/design_class.h"
#include "bench/languages/signature/match.h"
#include "problems/design/design.h"

typedef struct {
    const char *path;   // without ":FUNCTION"
    const char *folder; // absolute, ending in a slash
    const Language *language;
    const char *text; // valid UTF-8

    JudgeId judge;    // what its form shows, if anything
    bool reads_input; // it mentions standard input somewhere, if only in a test harness
    bool is_program;  // there is no function to call, and the rest is unset

    const char *function;
    size_t line;
    // Without C's length parameters, and without those that have a default.
    ArgSpec args[MAX_ARGS];
    bool is_char[MAX_ARGS]; // its strings have one letter each
    size_t arg_count;
    ValueType answer;         // its base is BASE_COUNT where the signature does not tell
    bool returns_nothing;     // so its first argument is the answer
    bool needs_answer_length; // C: it returns an array and no length
    bool answers_nodes;
    bool has_nodes; // it takes or gives some, or is a script that may

    Signatures signatures; // all its definitions of that name

    // For a design class, all above is of its constructor.
    const DesignSpec *design;
    DesignClass class; // its methods are the design's, in that order
} Source;

// The second step of source_open (bench/languages/file.h), after source_read.
bool source_find_function(Arena *arena, Source *source, Error *error);

// The FILE of FILE:FUNCTION: the word itself, unless it is no file and ends in ":FUNCTION".
const char *source_path_of(Arena *arena, const char *word);

// NULL where the file's class has no method of that name.
const Signature *source_method(const Source *source, const Method *method);

// As signatures_match, for a function or a class.
const Signature *source_match(const Source *source, const Problem *problem, Error *error);

// The best evidence that the function is meant for this problem's arguments, taken by position.
Fit source_fit(const Source *source, const Problem *problem);
