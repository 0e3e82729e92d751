#include "record/check.h"

#include <math.h>

const char *const INPUT_READING_NAMES[] = {"as_given", "less", "more", NULL};

static const Field EDGE_CASE_FIELDS[] = {
    {FIELD(EdgeCaseRecord, args, FIELD_JSON)},
    {FIELD(EdgeCaseRecord, input, FIELD_STRING), .optional = true},
    {FIELD(EdgeCaseRecord, got, FIELD_JSON)},
};
const Schema EDGE_CASE_SCHEMA = SCHEMA(EdgeCaseRecord, EDGE_CASE_FIELDS);

const char *const LEEWAY_NAMES[] = {"none", "order", "several", NULL};

static const Field CHECK_FIELDS[] = {
    {FIELD(CheckRecord, target, FIELD_STRING)},
    {FIELD(CheckRecord, status, FIELD_ENUM), .names = STATUS_NAMES},
    {FIELD(CheckRecord, cases, FIELD_INT)},
    {FIELD(CheckRecord, planned, FIELD_INT), .optional = true},
    {FIELD(CheckRecord, spared_large, FIELD_BOOL), .optional = true},
    {FIELD(CheckRecord, examples, FIELD_INT), .optional = true},
    {FIELD(CheckRecord, compared, FIELD_INT), .optional = true},
    {FIELD(CheckRecord, compared_with, FIELD_STRING), .optional = true},
    {FIELD(CheckRecord, is_reference, FIELD_BOOL), .optional = true},
    {FIELD(CheckRecord, must_fail, FIELD_BOOL), .optional = true},
    {FIELD(CheckRecord, is_example, FIELD_BOOL), .optional = true},
    {FIELD(CheckRecord, suspected, FIELD_ENUM), .names = STATUS_NAMES, .optional = true},
    {FIELD(CheckRecord, leeway, FIELD_ENUM), .names = LEEWAY_NAMES, .optional = true},
    {FIELD(CheckRecord, crashes_mostly, FIELD_BOOL), .optional = true},
    {FIELD(CheckRecord, near_examples, FIELD_STRING), .optional = true},
    {FIELD(CheckRecord, counterexample, FIELD_STRING), .optional = true},
    {FIELD(CheckRecord, input_text, FIELD_STRING), .optional = true},
    {FIELD(CheckRecord, reading, FIELD_ENUM), .names = INPUT_READING_NAMES, .optional = true},
    {FIELD(CheckRecord, sizes, FIELD_SIZES)},
    {FIELD(CheckRecord, expected, FIELD_JSON), .optional = true},
    {FIELD(CheckRecord, got, FIELD_JSON), .optional = true},
    {FIELD(CheckRecord, has_got, FIELD_BOOL)},
    {FAILURE_FIELD(CheckRecord, detail)},
    {FIELD(CheckRecord, only_slow, FIELD_BOOL)},
    {FIELD(CheckRecord, limit_seconds, FIELD_REAL), .optional = true},
    {LIST(CheckRecord, unreached_lines, unreached_count, FIELD_INT), .optional = true},
    {LIST(CheckRecord, edge_cases, edge_case_count, FIELD_OBJECT), .schema = &EDGE_CASE_SCHEMA,
     .optional = true},
    {LIST(CheckRecord, hazards, hazard_count, FIELD_OBJECT), .schema = &HAZARD_SCHEMA,
     .optional = true},
    {FIELD(CheckRecord, hazards_obstacle, FIELD_STRING), .optional = true},
};
const Schema CHECK_SCHEMA = SCHEMA(CheckRecord, CHECK_FIELDS);

bool check_passed(const CheckRecord *check) {
    return check->status == STATUS_OK || check->status == STATUS_AGREE ||
           check->status == STATUS_UNCHECKED;
}

bool check_leaves_no_cases(const CheckRecord *check) {
    return check != NULL && check->crashes_mostly && check->near_examples == NULL;
}

Status check_failure(const CheckRecord *check) {
    if (check_passed(check))
        return STATUS_OK;
    return check->status == STATUS_SUSPECT ? check->suspected : check->status;
}

bool check_found_fault(const CheckRecord *check) {
    return check != NULL && (check->status == STATUS_WRONG || check->status == STATUS_CRASH ||
                             (check->status == STATUS_TIMEOUT && !check->only_slow));
}

Measurement check_slow_call(const CheckRecord *check, const char *problem) {
    return (Measurement){.target = check->target,
                         .problem = problem,
                         .pattern = CHECK_CASE_NAME,
                         .sizes = check->sizes,
                         .status = STATUS_TIMEOUT,
                         .median_ns = NAN,
                         .peak_bytes = NAN,
                         .limit_seconds = check->limit_seconds};
}
