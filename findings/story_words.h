// A story's sentences, for a reader who has never heard of ordo. Each but the title may be NULL.
#pragma once

#include "base/table.h"
#include "findings/story.h"

const char *story_title(const Story *story);

// The times at the judge's maximum, and on what input.
const char *story_opening(const Story *story);

// First a target's fault; or else how it grows, and whether it meets the limit.
const char *story_assessment(const Story *story, const TargetRecord *target);

// How its time rose along the sweep.
const char *story_rise(const Story *story, const TargetRecord *target);

// Every step's growth, time and memory.
Table story_table(const Story *story);

// The checks of the steps whose faults or slowness the post has not told already.
const char *story_checks(const Story *story);

// How it was measured, and what was assumed.
const char *story_footnote(const Story *story);
