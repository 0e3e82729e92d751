// Where each of several solutions is the best.
#pragma once

#include "findings/story.h"

// At which sizes and on which inputs the target is clearly the fastest, and whether it needs the
// least memory. NULL where it wins nothing.
const char *story_wins(const Story *story, const TargetRecord *target);
