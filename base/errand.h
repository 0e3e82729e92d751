// Work on a thread of its own that nobody waits for, and that can be called off.
#pragma once

#include <pthread.h>
#include <stdbool.h>

typedef struct {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    bool is_out;
} Errand;

// Where no thread can be had, the work is left undone. The errand must stay where it is.
void errand_start(Errand *errand, void (*work)(void *context), void *context);

// Work that is still under way sees an interrupt. Returns once it has ended.
void errand_recall(Errand *errand);
