#include "base/interrupt.h"

#include "base/memory.h"

#include <signal.h>

static volatile sig_atomic_t arrived;
static _Thread_local volatile sig_atomic_t arrived_here;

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

static void note_signal_here(int number) {
    arrived_here = number;
}

void interrupt_thread(pthread_t thread) {
    sigaction(SIGUSR2, &(struct sigaction){.sa_handler = note_signal_here}, NULL);
    pthread_kill(thread, SIGUSR2);
}

int interrupt_signal(void) {
    return arrived != 0 ? arrived : arrived_here;
}

bool interrupt_check(Error *error) {
    return interrupt_signal() == 0 || FAIL(error, ERROR_INTERRUPTED, "interrupted");
}
