// All that was said of a problem, by flags, by an ordo.yaml and by a solution's signature, before
// any of it is understood.
#pragma once

#include "problems/passage.h"
#include "problems/problem.h"

typedef struct {
    const char *name; // where NULL, a statement's title
    Text title;       // where NULL, a statement's title, or else the name
    const char *url;
    double limit_seconds;       // 0: a statement's, or else the default
    int64_t memory_limit_bytes; // 0: a statement's, or else none
    JudgeId judge;              // JUDGE_NONE: that of `url`, a statement's, or else the file's
    JudgeId files_judge;        // what the form of the solution's file shows

    // From the signature; none for a program.
    const ArgSpec *args;
    size_t arg_count;
    bool is_char[MAX_ARGS]; // its strings have one letter each
    ValueType answer;
    bool has_nodes;
    const struct DesignSpec *design; // then `args` are those of its constructor

    bool is_program;            // it reads standard input
    const char *layout;         // NULL: to be worked out
    const struct Sketch *reads; // what its source shows of that; or NULL
    bool has_generator;         // so what the rules leave open is the generator's to choose
    Lines generator_sizes;

    Passage *given; // rules, or whole statements
    size_t given_count;
    Passage *examples;
    size_t example_count;
    Lines quoted; // the texts of those that stood in YAML's quotes, and have lost them
} Declaration;
