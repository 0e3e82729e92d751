// Calls that each start from the program state that loading left.
#pragma once

#include "bench/worker/native/answer.h"
#include "bench/worker/native/store.h"

// Serves OP_CALL and the operations like it. False where ordo has hung up.
bool fresh_calls(const Entry *entry, const Store *store, const Request *request);
