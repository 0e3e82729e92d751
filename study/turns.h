// Several ordos that work through one folder of solutions count side by side, and time alone.
#pragma once

#include "base/error.h"

typedef enum { TURN_SHARED, TURN_ALONE } TurnKind;

// Takes turns from now on, with every process that has joined by this folder.
bool turns_join(const char *folder, Error *error);

// Gives up the turn at hand, and waits for such a one. Without turns_join it does nothing.
bool turn_take(TurnKind turn, Error *error);
