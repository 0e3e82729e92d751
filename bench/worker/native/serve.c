// Ordo's own worker: it serves built-in variants and users' C and C++ through the same code.
#include "bench/worker/native/batches.h"
#include "bench/worker/native/fresh_call.h"
#include "bench/worker/native/heap.h"
#include "bench/worker/native/stack.h"
#include "bench/worker/native/traced_calls.h"
#include "bench/worker/worker.h"
#include "variants/built_in.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

enum { WORKER_ARGUMENTS = 3 };

_Static_assert(sizeof(OrdoArg) == sizeof(Arg) && offsetof(OrdoArg, rows) == offsetof(Arg, rows),
               "a variant reads a OrdoArg as an Arg");

static bool open_library(const char *path, Entry *entry, Error *error) {
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const OrdoLibrary *library = handle != NULL ? dlsym(handle, ORDO_LIBRARY_SYMBOL) : NULL;
    if (library == NULL)
        return FAIL(error, ERROR_INPUT, "%s", dlerror());
    *entry = (Entry){.library = *library};
    *(void **)&entry->trace = dlsym(handle, "ordo_trace");
    return true;
}

// From the worker's three arguments (bench/worker/launch.h).
static bool entry_open(char *const *arguments, Entry *entry, Error *error) {
    if (strcmp(arguments[0], WORKER_SERVES_LIBRARY) == 0)
        return open_library(arguments[2], entry, error);
    *entry = (Entry){.variant = variant_code(arguments[1], arguments[2])};
    if (entry->variant == NULL)
        return FAIL(error, ERROR_INPUT, "%s has no variant %s", arguments[1], arguments[2]);
    return true;
}

static bool serve_request(const Entry *entry, Store *store) {
    Request request;
    if (!store_read_bytes(&request, sizeof request))
        return false;
    if (request.operation == OP_LOAD)
        return store_load(store, (size_t)request.a) && answer_send(&(Reply){0}, NULL);
    if (request.operation == OP_TIME)
        return batches_time(entry, store, &request);
    if (request.operation == OP_TRACE)
        return traced_calls(entry, store, &request);
    return fresh_calls(entry, store, &request);
}

int worker_main(int argc, char **argv) {
    if (argc < WORKER_ARGUMENTS || fcntl(PROTOCOL_REPLIES, F_SETFD, FD_CLOEXEC) != 0)
        return 2;
    stack_explain_overflow();
    heap_extent();
    Entry entry;
    Error error;
    if (!entry_open(argv + argc - WORKER_ARGUMENTS, &entry, &error)) {
        answer_send_crash(CAUSE_LOAD, error.message);
        return 1;
    }
    if (!answer_send(&(Reply){0}, NULL))
        return 1;
    Store store = {0};
    while (serve_request(&entry, &store))
        continue;
    return 0;
}
