#include "base/interrupt.h"

#include "base/memory.h"

#include <signal.h>

static volatile sig_atomic_t arrived;

static void note_signal(int number) {
    arrived = number;
}

void interrupt_install(void) {
    static const int stopping[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(stopping); i++) {
        struct sigaction inherited;
        sigaction(stopping[i], NULL, &inherited);
        bool under_nohup = stopping[i] == SIGHUP && inherited.sa_handler == SIG_IGN;
        if (!under_nohup)
            sigaction(stopping[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int interrupt_signal(void) {
    return arrived;
}

bool interrupt_check(Error *error) {
    return arrived == 0 || FAIL(error, ERROR_INTERRUPTED, "interrupted");
}
