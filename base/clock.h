#pragma once

// Seconds on a clock that never steps back.
double clock_seconds(void);
