// The least skill level at which a row of puzzles is solved within a time limit.
//
// A player of level L solves n puzzles of difficulty up to d, in order. Puzzle i takes times[i],
// and fails once for each point by which diffs[i] is above L. A failure costs times[i] +
// times[i-1]. The answer is the least level, from 1, whose total time is at most `limit`. diffs[0]
// is 1, and the times alone fit the limit.
//
// Under a random limit the answer would nearly always be 1, so each pattern chooses its answer and
// derives the limit.
#pragma once

#include "gen/pattern.h"
#include "gen/probe.h"

enum { PUZZLE_DIFFS, PUZZLE_TIMES, PUZZLE_LIMIT }; // arguments
enum { PUZZLE_N, PUZZLE_D };                       // sizes
enum { PUZZLE_MAX_TIME = 10000 };
#define PUZZLE_JUDGE_LIMIT INT64_C(1000000000000000)
#define PUZZLE_PRODUCT_LIMIT INT64_C(4000000000000000000)

int puzzle_hardest(const Case *input);

// The time that all the puzzles take at this level: at most 2e18 within product limits.
int64_t puzzle_total(const Case *input, int64_t level);

// A random limit nearly always gives the answer 1, so a case is made the other way round: choose
// the answer, then derive the limit.

// Uniform difficulties in 1..d and times in 1..max_time. With n > 1, some difficulty is d.
void puzzle_make_uniform(Case *input, size_t n, int d, int max_time, Random *random);

// Where the limit lies among those that give one answer.
typedef enum {
    SLACK_NONE,   // the total at the answer equals it
    SLACK_MOST,   // the total one level lower misses it by 1
    SLACK_RANDOM, // anywhere between those
} Slack;

// Sets the limit so that the answer is `answer`, moved into 1..the highest difficulty.
void puzzle_plant_answer(Case *input, int64_t answer, Slack slack, Random *random);

extern const PatternTable puzzle_patterns;
extern const ProbeTable puzzle_probes;

bool puzzle_validate(const Case *input, Limits limits, Error *error);
void puzzle_shrink(Shrinker *shrinker);
