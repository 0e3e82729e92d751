#include "base/forked.h"

#include "base/scratch.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t forked_start(int (*work)(void *context), void *context, Error *error) {
    fflush(NULL);
    pid_t parent = getpid(), child = fork();
    if (child < 0)
        error_set(error, ERROR_MACHINE, "cannot start %s: %s", "ordo", strerror(errno));
    if (child != 0)
        return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    _exit(getppid() == parent ? work(context) : 0);
}

void forked_drop(pid_t child) {
    kill(child, SIGKILL);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    scratch_remove_abandoned();
}
