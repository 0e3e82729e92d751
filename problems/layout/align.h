// Makes one layout of what several witnesses tell.
#pragma once

#include "problems/layout/samples.h"
#include "problems/layout/sketch.h"

// Gives `read` the names and nouns of the statement's `told`, and fills its gaps from that. False
// where the two cannot both be right.
bool sketch_align(Arena *arena, Sketch *read, const Sketch *told);

// Names what has no name, and gives each unknown count its likeliest value.
void sketch_fill(Arena *arena, Sketch *sketch);

void sketch_give_types(const Sketch *sketch, Layout *layout);

// With those types. NULL where it is no layout.
Layout *sketch_layout(Arena *arena, const Sketch *sketch);

// Moves the ends of loose lines, and sets letters together or apart, until it fits the samples;
// fields then learn from those whether they are text. False, with no change, where nothing fits.
bool sketch_fit(Arena *arena, Sketch *sketch, const Samples *samples);
