// A run's measurements for other tools.
#pragma once

#include "record/run.h"

// Writes measurements.csv, and benchmark.json for Google Benchmark's compare.py, into its folder.
bool run_export(const Run *run, Error *error);
