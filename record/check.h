// What `check` found of one target.
#pragma once

#include "problems/accept.h"
#include "record/hazard.h"
#include "record/timing.h"

// What a program reads, against what the layout gives.
typedef enum { READS_AS_GIVEN, READS_LESS, READS_MORE } InputReading;
extern const char *const INPUT_READING_NAMES[];
extern const char *const LEEWAY_NAMES[];

// A tiny case with the file's answer, for the user to check by eye.
typedef struct {
    const char *args;  // a JSON object
    const char *input; // the same as a program reads it; NULL for a function
    const char *got;   // JSON
} EdgeCaseRecord;

extern const Schema EDGE_CASE_SCHEMA;

typedef struct {
    const char *target;
    Status status;   // never skipped
    int64_t cases;   // on which it did not fail
    int64_t planned; // more than `cases` where its time ran out, or it failed
    // A reference or built-in variant that was too slow for some cases, and was spared their like.
    bool spared_large;

    // Format 1 has none of these; there, every case was compared with a reference.
    int64_t examples;          // whose own answer it gave
    int64_t compared;          // other cases, on which its answer was that of another solution
    const char *compared_with; // such a solution, or the one that it differs from; may be NULL
    bool is_reference;         // so its answers are taken for right
    bool must_fail;            // its folder keeps it as a mistake

    InputReading reading;

    // Only from `ordo check`, for a file that did not fail.
    int64_t *unreached_lines; // by any small case
    size_t unreached_count;
    EdgeCaseRecord *edge_cases; // where its answers are unchecked
    size_t edge_case_count;

    // C and C++.
    HazardRecord *hazards;
    size_t hazard_count;
    const char *hazards_obstacle; // why some or all could not be looked for; else NULL

    // The rest describes the failing case, and is unset where there is none.
    const char *counterexample; // a JSON object with the judge's argument names
    const char *input_text;     // the same as a program reads it; NULL for a function
    bool is_example;            // so it is valid for sure
    Status suspected;           // for STATUS_SUSPECT: what the status is if the case is valid
    Leeway leeway;              // for STATUS_SUSPECT: why the answer may be right on a valid case
    bool crashes_mostly;        // on generated cases, so the rules are in doubt
    const char *near_examples; // then a pattern that repeats an example, and that it takes; or NULL
    Sizes sizes;
    const char *expected; // JSON, as is `got`; NULL where nothing gave an answer to expect
    const char *got;      // where has_got
    bool has_got;         // false for a crash, a time-out, and an answer that is no value
    Failure detail;       // the signal, the exception, or the answer that is no value
    // For a time-out: it failed in no other way, and is slow only on large cases. False means a
    // hang.
    bool only_slow;
    double limit_seconds; // that the time-out ran past
} CheckRecord;

extern const Schema CHECK_SCHEMA;

// Nothing failed or differed: ok, agree or unchecked.
bool check_passed(const CheckRecord *check);

// It takes no case that ordo can make. NULL gives false.
bool check_leaves_no_cases(const CheckRecord *check);

// What went wrong, whether or not the case is sure to be valid.
Status check_failure(const CheckRecord *check);

// A wrong answer, a crash or a hang on a valid case; mere slowness is none. NULL gives false.
bool check_found_fault(const CheckRecord *check);

// The case on which it was too slow, as a call of the limit step.
Measurement check_slow_call(const CheckRecord *check, const char *problem);
