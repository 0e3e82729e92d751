// This machine and this build, as a run records them.
#pragma once

#include "record/setup.h"

MachineRecord machine_describe(Arena *arena);
