#include "base/errand.h"

#include "base/interrupt.h"

static void *run(void *argument) {
    const Errand *errand = argument;
    errand->work(errand->context);
    return NULL;
}

void errand_start(Errand *errand, void (*work)(void *context), void *context) {
    *errand = (Errand){.work = work, .context = context};
    errand->is_out = pthread_create(&errand->thread, NULL, run, errand) == 0;
}

void errand_recall(Errand *errand) {
    if (!errand->is_out)
        return;
    interrupt_thread(errand->thread);
    pthread_join(errand->thread, NULL);
    errand->is_out = false;
}
