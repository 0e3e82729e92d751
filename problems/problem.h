// What a problem declares. Everything outside gen/ and variants/ works from this alone.
#pragma once

#include "base/text.h"
#include "problems/accept.h"
#include "problems/case.h"
#include "problems/judge.h"
#include "problems/links.h"
#include "problems/sizes.h"

typedef struct {
    const char *name;
    ValueType type;   // its base is BASE_COUNT until something has told it
    bool is_inferred; // no signature fixes the type, so an int may become a long
    Linking linking;
    NodeLinks links;  // where its nodes are of the class Node; else 0
    bool is_unpassed; // it only shapes the nodes that the function gets
} ArgSpec;

// A case that came with the problem or from the user.
typedef struct {
    Case input;
    size_t line;
    bool has_expected;
    Value expected;
} Example;

typedef struct {
    const char **items;
    size_t count;
} Lines;

void lines_add(Arena *arena, Lines *lines, const char *text);
void lines_add_once(Arena *arena, Lines *lines, const char *text);
bool lines_have(const Lines *lines, const char *text);

typedef struct {
    const char *name; // one letter, as claims write it
    Text label;       // "puzzles"
    int64_t judge_min;
    int64_t judge_max;
    int64_t product_min;
    int64_t product_max;
    int64_t step;        // valid sizes are its multiples
    int64_t sweep_start; // where the default sweep of this size begins
    int64_t small_max;   // with every size up to this, even the reference answers at once
    bool is_integer;     // it is an argument's value, and no length
    bool is_of_words;    // it is the greatest length of the strings in an array
    // What the rules allow of this size alone, where they gave it. The least may be 0 or below,
    // and the greatest more than can go with the others' judge_max.
    int64_t allowed_min;
    int64_t allowed_max;
    bool is_assumed;       // nobody stated how great it may be
    const int64_t *listed; // its only values, rising, where a rule lists them
    size_t listed_count;
} SizeSpec;

typedef enum { LIMITS_JUDGE, LIMITS_PRODUCT } Limits;

typedef struct {
    int64_t least;
    int64_t greatest;
} SizeRange;

// The limits' own range, widened to all that the rules allow of this size alone.
SizeRange size_range(const SizeSpec *size, Limits limits);

// What write-ups say of one variant. Each part that is set is tested; the claim needs them all.
typedef struct {
    Text statement;
    const char *variant;     // its name within the problem
    const char *formula;     // it grows like this...
    const char *ties;        // ...with sizes set as by --size; NULL: at the judge's maximum
    const char *other_ties;  // a second reading, shown beside the first
    const char *faster_than; // it beats this variant at the judge's maximum
    bool is_right;           // it gives right answers
    bool fits_limit;         // it is within the time limit at the judge's maximum
    bool misses_limit;       // or it is not
} Claim;

typedef struct Shrinker Shrinker;

struct Problem {
    const char *name;
    Text title;
    Text summary;
    const char *origin; // "Programmers lesson 340212"
    const char *url;
    const char *source; // where ordo took the problem from, in words
    JudgeId judge;
    double judge_seconds;
    double limit_seconds; // of one call: --limit, or the judge's
    LimitBasis limit_basis;
    bool forbids_extra_time;    // the limits are the same in every language, whatever the judge
    int64_t memory_limit_bytes; // 0 where none is known

    const ArgSpec *args;
    size_t arg_count;
    ValueType answer; // its base is BASE_COUNT where nothing has told it
    Accept accept;
    const struct Layout *layout;     // how a case becomes standard input; NULL for a function
    const struct DesignSpec *design; // how it becomes the calls of a class; else NULL
    bool has_nodes;                  // among its arguments or in its answer
    bool has_rings;                  // its lists are circular
    bool wants_copy;                 // no node of the input may be in the answer
    const Example *examples;
    size_t example_count;

    const struct Rules *rules;
    // Where strings have formats, the rules are those of `opened` (problems/formats/fields.h).
    const struct Formats *formats;
    const Problem *opened;
    const struct FormatPlaces *format_places; // of an opened problem
    bool lost_inner_rule;                     // so its cases cannot be closed
    const Problem *by_rules;                  // as the rules alone have it, where this one differs
    Lines stated;                             // the rules as they were read, as formulas
    Lines assumed;                            // what they left open, and ordo chose
    Lines unread;                             // lines that were given, and not understood in full
    size_t unread_limits; // how many of those are on time or memory, and so not on the input
    bool has_prose;       // a statement describes the input in words, which are not read
    bool has_generator;   // which is trusted to know what the rules do not say

    const SizeSpec *sizes;
    size_t size_count;
    int64_t item_values; // how many an integer item or a letter may take, at most; 0 if unknown

    const char *main_size;    // what the default sweep varies
    const char *grid_axes[2]; // of the map of who wins where; NULL for a problem with one size
    const char *naive;        // the variant that speed-ups are measured from
    const Claim *claims;
    size_t claim_count;

    // Set by the folders above: gen/pattern.h, gen/probe.h, variants/variant.h.
    const struct Pattern *patterns; // the first is the default
    size_t pattern_count;
    const struct Probe *probes;
    size_t probe_count;
    const struct Variant *variants; // none but for a built-in problem
    size_t variant_count;

    // The solutions that give expected answers, by name; each may be NULL.
    const char *reference;     // follows the statement most literally
    const char *oracle;        // plain and fast, for cases on which the reference is too slow
    const char *second_oracle; // fast enough at the judge's maximum, and of another idea

    // The least sizes that the case fits.
    void (*measure)(const Case *input, Sizes *sizes);
    // The rules beyond the ranges of the sizes. The message names the rule and the place.
    bool (*validate)(const Case *input, Limits limits, Error *error);
    // See problem_fit_sizes. May be NULL.
    bool (*fit_sizes)(const Problem *problem, Sizes *sizes, unsigned firm, Limits limits,
                      Error *error);
    // Offers smaller cases, each kind of step once (problems/shrink/shrinker.h). May be NULL.
    void (*shrink)(Shrinker *shrinker);
};

// The one that has the rules.
static inline const Problem *problem_opened(const Problem *problem) {
    return problem->opened != NULL ? problem->opened : problem;
}

// Whether a generated case may be one that the judge would not give.
bool problem_has_doubt(const Problem *problem);

// The user's own time limit, which holds as it is in every language.
void problem_set_limit(Problem *problem, double seconds);

Sizes problem_judge_maximum(const Problem *problem);
Sizes problem_sizes_of(const Case *input);
bool problem_is_small(const Case *input);
bool problem_check_size(const Problem *problem, size_t index, int64_t value, Limits limits,
                        Error *error);
bool problem_check_each_size(const Problem *problem, const Sizes *sizes, Limits limits,
                             Error *error);

// Where rules bind sizes to each other, moves those whose bit is not in `firm` as little as it
// takes for a case to exist. Where none does, that is an ERROR_INPUT.
bool problem_fit_sizes(const Problem *problem, Sizes *sizes, unsigned firm, Limits limits,
                       Error *error);

// Each is within the limits, and a case has them all.
bool problem_check_sizes(const Problem *problem, const Sizes *sizes, Limits limits, Error *error);
bool problem_check_case(const Case *input, Limits limits, Error *error);

// The valid value of size number `index` that is nearest to `wanted`.
int64_t problem_nearest_size(const Problem *problem, size_t index, double wanted, Limits limits);
