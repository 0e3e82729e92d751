// Timed batches of calls, in the worker's own process.
#pragma once

#include "bench/channel.h"
#include "bench/native/entry.h"
#include "bench/native/store.h"

// Serves OP_TIME.
void batches_time(const Entry *entry, const Store *store, const Request *request, Message *message);
