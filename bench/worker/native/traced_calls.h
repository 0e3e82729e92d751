// Calls of a build with counters (bench/languages/c/driver/counters.c), many to a forked child.
#pragma once

#include "bench/worker/native/answer.h"
#include "bench/worker/native/store.h"

// Serves OP_TRACE. False where ordo has hung up.
bool traced_calls(const Entry *entry, const Store *store, const Request *request);
