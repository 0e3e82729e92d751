#include "gen/rules/probes.h"

#include "gen/rules/maker.h"
#include "problems/layout/write.h"
#include "problems/rules/size_choice.h"
#include "problems/rules/solver.h"

#include <math.h>

// How a single value is chosen from what is left to it.
typedef enum { AIM_NEAR_ZERO, AIM_ANY_SCALE, AIM_AN_END, AIM_LEAST, AIM_GREATEST } Aim;

typedef struct {
    const Problem *problem;
    Random *random;
    int64_t reach; // how far from 0, or from the least, lengths and small values go
    Aim integers;  // that set no length
    bool is_large; // sizes are the judge's greatest, but for the one that is singled out
    int singled_out;
    Aim singled_aim;
} ProbePlan;

enum { TINY_CASES_PER_STEP = 60, TINY_STEPS = 4, MEDIUM_LENGTH = 300, LARGE_STYLES = 3 };
enum { FURTHER_BLOCKS = 2 };

static int64_t aim_at(const ProbePlan *plan, Aim aim, Range range) {
    Domain domain = domain_between(range.low, range.high);
    Style near_zero = {.window = WINDOW_NEAR_ZERO, .width = plan->reach + 1};
    if (aim == AIM_AN_END) {
        Style end = {.window = (Window)random_int(plan->random, WINDOW_LOWEST, WINDOW_NEAR_ZERO)};
        end.width = random_int(plan->random, 1, 3);
        domain = draw_window(domain, end, 0);
    } else if (aim == AIM_ANY_SCALE) {
        near_zero.width =
            random_any_scale(plan->random, 1, (int64_t)fminl(domain_size(&domain), MAX_SIZE));
        domain = draw_window(domain, near_zero, 0);
    } else if (aim == AIM_NEAR_ZERO) {
        domain = draw_window(domain, near_zero, 0);
    } else {
        return aim == AIM_LEAST ? range.low : range.high;
    }
    return random_between(plan->random, domain.first, domain.last);
}

static int64_t pick(void *context, size_t variable, Range range) {
    const ProbePlan *plan = context;
    const Rules *rules = plan->problem->rules;
    int size = model_size_of(rules, variable);
    bool sets_length = size_choice_sets_length(rules, variable);
    if (plan->is_large && size >= 0 && size == plan->singled_out)
        return aim_at(plan, plan->singled_aim, range);
    if (plan->is_large && (sets_length || plan->integers == AIM_GREATEST))
        return size >= 0 ? plan->problem->sizes[size].judge_max : range.high;
    if (size < 0 && !sets_length && plan->integers == AIM_NEAR_ZERO &&
        random_one_in(plan->random, 4))
        return aim_at(plan, AIM_AN_END, range);
    int64_t value = aim_at(plan, sets_length ? AIM_NEAR_ZERO : plan->integers, range);
    if (size < 0 || plan->integers != AIM_NEAR_ZERO)
        return value;
    int64_t small = plan->problem->sizes[size].small_max;
    return value < small ? value : small;
}

// State that a program keeps from one block to the next shows where the blocks differ.
static void add_blocks(Case *input, ProbePlan *plan, Style style, const Ranges *solved) {
    const Rules *rules = input->problem->rules;
    const Layout *layout = input->problem->layout;
    if (layout == NULL || layout->block == NULL || plan->is_large)
        return;
    Ranges shared = rules->box[LIMITS_JUDGE];
    for (size_t arg = 0; arg < layout->arg_count; arg++) {
        const size_t variable = model_find(rules, (Place){.arg = arg});
        if (arg - layout->block->first_arg < layout->block->arg_count)
            continue;
        if (arg_shape(input->problem, arg)->kind != SHAPE_SCALAR)
            return;
        shared.of[variable] = solved->of[variable];
    }
    for (int i = 0; i < FURTHER_BLOCKS; i++) {
        Ranges box = shared;
        if (!solver_search(&(System){.rules = rules}, &box, pick, plan))
            return;
        Case other = case_create(input->problem);
        maker_fill(&other, LIMITS_JUDGE, &box, style, plan->random);
        layout_add_block(input, &other);
        case_free(&other);
    }
}

static void fill(Case *input, ProbePlan plan, Style style) {
    plan.problem = problem_opened(input->problem);
    const Rules *rules = plan.problem->rules;
    const System system = {.rules = rules};
    Ranges box = rules->box[LIMITS_JUDGE];
    if (!solver_search(&system, &box, pick, &plan))
        box = rules->witness;
    style.is_varied = true;
    maker_fill(input, LIMITS_JUDGE, &box, style, plan.random);
    add_blocks(input, &plan, style, &box);
}

static Style any_style(Random *random, Window first, Window last, int most_width) {
    Style style = {.window = (Window)random_int(random, (int)first, (int)last)};
    style.width = random_int(random, 1, most_width);
    if (random_one_in(random, 3))
        style.spread = (Spread)random_int(random, SPREAD_RANDOM, SPREAD_COUNT - 1);
    return style;
}

// The least sizes first, with so few values that most such cases come up.
static void fill_tiny(Case *input, size_t index, Random *random) {
    int64_t reach = (int64_t)(index < TINY_STEPS ? 0 : 1 + index / TINY_CASES_PER_STEP);
    Style style = {.window = index % 2 == 0 ? WINDOW_NEAR_ZERO : WINDOW_LOWEST,
                   .width = 2 + (int64_t)(index / 2 % 3)};
    fill(input, (ProbePlan){.random = random, .reach = reach}, style);
}

static void fill_repeats(Case *input, size_t index, Random *random) {
    (void)index;
    Style style = any_style(random, WINDOW_LOWEST, WINDOW_NEAR_ZERO, 10);
    fill(input, (ProbePlan){.random = random, .reach = 10}, style);
}

static void fill_ends(Case *input, size_t index, Random *random) {
    Style style = any_style(random, WINDOW_LOWEST, WINDOW_HIGHEST, 2);
    if (index % 2 == 0)
        style = (Style){.spread = SPREAD_EXTREMES};
    fill(input,
         (ProbePlan){.random = random, .reach = 1 + (int64_t)index % 5, .integers = AIM_AN_END},
         style);
}

static void fill_medium(Case *input, size_t index, Random *random) {
    (void)index;
    int64_t reach = random_any_scale(random, 10, MEDIUM_LENGTH);
    Style style = any_style(random, WINDOW_WHOLE, WINDOW_NEAR_ZERO, (int)reach);
    fill(input, (ProbePlan){.random = random, .reach = reach, .integers = AIM_ANY_SCALE}, style);
}

// Sums overflow first where everything is greatest. Then each size goes to its own two ends.
static void fill_large(Case *input, size_t index, Random *random) {
    ProbePlan plan = {
        .random = random, .integers = AIM_GREATEST, .is_large = true, .singled_out = -1};
    Style style = {0};
    if (index < 2) {
        style = (Style){.window = index == 0 ? WINDOW_HIGHEST : WINDOW_LOWEST, .width = 1};
    } else if (index < LARGE_STYLES) {
        plan.integers = AIM_ANY_SCALE;
    } else {
        plan.singled_out = (int)(index - LARGE_STYLES) / 2;
        plan.singled_aim = (index - LARGE_STYLES) % 2 == 0 ? AIM_LEAST : AIM_ANY_SCALE;
    }
    fill(input, plan, style);
}

ProbeTable rule_probes(Arena *arena, const Problem *problem) {
    size_t sizes = problem_opened(problem)->rules->size_count;
    const Probe rows[] = {
        {SCALE_SMALL, (size_t)TINY_CASES_PER_STEP * TINY_STEPS, true, fill_tiny},
        {SCALE_SMALL, 200, false, fill_repeats},
        {SCALE_MEDIUM, 30, false, fill_ends},
        {SCALE_MEDIUM, 40, false, fill_medium},
        {SCALE_LARGE, LARGE_STYLES + (sizes > 1 ? 2 * sizes : 0), true, fill_large},
    };
    Probe *kept = arena_alloc(arena, COUNT_OF(rows), sizeof *kept);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        kept[i] = rows[i];
    return (ProbeTable){kept, COUNT_OF(rows)};
}
