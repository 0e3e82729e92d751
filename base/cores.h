// Which core a process runs on. Where the system has no say in that, these do nothing.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

// The core that ordo is on now, or -1.
int cores_current(void);

// How many ordo may use.
size_t cores_count(void);

// Whether every thread that wants to run, this one included, has a core at this moment.
bool cores_have_room(void);

// Calls `work` with each share from 0 to `count` - 1, side by side, and waits for all. Shares past
// the first are left out where no thread can be had, so they must take their tasks from one queue.
void cores_share(size_t count, void (*work)(void *context, size_t share), void *context);

// With -1, the process may use every core that ordo may.
void cores_pin(pid_t process, int core);
