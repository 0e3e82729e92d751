// A run's measurements, as `bench` and `run` give them with --json.
#pragma once

#include "record/run.h"

// An array; where a point was measured twice, the later one stands.
json_t *measurements_json(const Run *run);

// A wrong answer or a crash. A time-out is a result, not a finding.
bool measurements_have_finding(const Run *run);
