#include "record/limit.h"

static const Field CALL_FIELDS[] = {
    {FIELD(Measurement, pattern, FIELD_STRING)},
    {FIELD(Measurement, target, FIELD_STRING)},
    {FIELD(Measurement, problem, FIELD_STRING)},
    {FIELD(Measurement, sizes, FIELD_SIZES)},
    {FIELD(Measurement, status, FIELD_ENUM), .names = STATUS_NAMES},
    {FIELD(Measurement, is_unlike_examples, FIELD_BOOL), .optional = true},
    {FAILURE_FIELD(Measurement, detail)},
    {FIELD(Measurement, limit_seconds, FIELD_REAL), .optional = true},
    {FIELD(Measurement, median_ns, FIELD_REAL), .optional = true},
    {FIELD(Measurement, peak_bytes, FIELD_REAL), .optional = true},
};
static const Schema CALL_SCHEMA = SCHEMA(Measurement, CALL_FIELDS);

static const Field LIMIT_FIELDS[] = {
    {FIELD(LimitRecord, target, FIELD_STRING)},
    {FIELD(LimitRecord, inputs_timed, FIELD_INT), .optional = true},
    {FIELD(LimitRecord, slowest, FIELD_OBJECT), .schema = &CALL_SCHEMA, .optional = true},
    {FIELD(LimitRecord, point, FIELD_SIZES)},
    {FIELD(LimitRecord, file, FIELD_STRING), .optional = true},
    {FIELD(LimitRecord, largest, FIELD_OBJECT), .schema = &CALL_SCHEMA, .optional = true},
    {FIELD(LimitRecord, failure, FIELD_OBJECT), .schema = &CALL_SCHEMA, .optional = true},
    {FIELD(LimitRecord, rerun, FIELD_OBJECT), .schema = &CALL_SCHEMA, .optional = true},
    {FIELD(LimitRecord, rerun_runtime, FIELD_STRING), .optional = true},
    {FIELD(LimitRecord, adversary, FIELD_OBJECT), .schema = &CALL_SCHEMA, .optional = true},
    {FIELD(LimitRecord, adversary_file, FIELD_STRING), .optional = true},
    {FIELD(LimitRecord, adversary_counts, FIELD_BOOL), .optional = true},
    {FIELD(LimitRecord, is_early, FIELD_BOOL), .optional = true},
};
const Schema LIMIT_SCHEMA = SCHEMA(LimitRecord, LIMIT_FIELDS);
