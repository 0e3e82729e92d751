// Ctrl-C and its kin stop ordo between steps, so that what is finished is kept.
#pragma once

#include "base/error.h"

#include <pthread.h>

// Catches SIGINT, SIGTERM and SIGHUP, without restarting system calls. A second one ends ordo at
// once. Ignores SIGPIPE and SIGXFSZ, so that a failed write is an error like any other.
void interrupt_install(void);

// As a signal would, but for that thread alone.
void interrupt_thread(pthread_t thread);

// The signal that arrived, or 0.
int interrupt_signal(void);

// False, with ERROR_INTERRUPTED, once a signal has arrived.
bool interrupt_check(Error *error);
