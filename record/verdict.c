#include "record/verdict.h"

#include "analysis/claim.h"
#include "base/memory.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *key;
    size_t offset;
} EXPONENTS[] = {{"factorial", offsetof(Growth, factorial)},
                 {"rate", offsetof(Growth, rate)},
                 {"power", offsetof(Growth, power)},
                 {"logs", offsetof(Growth, logs)},
                 {"loglogs", offsetof(Growth, loglogs)}};

static double *exponent_of(Growth *growth, size_t index) {
    return (double *)((char *)growth + EXPONENTS[index].offset);
}

// The key of a term's minimum, which no size can be named.
static const char MINIMUM[] = "min()";

static json_t *write_growth(Growth growth) {
    json_t *factor = json_object();
    for (size_t i = 0; i < COUNT_OF(EXPONENTS); i++)
        if (*exponent_of(&growth, i) != 0)
            json_object_set_new(factor, EXPONENTS[i].key, json_real(*exponent_of(&growth, i)));
    return factor;
}

static json_t *write_term(Term term, const SizeNames *names) {
    json_t *factors = json_object(), *least_of = json_array();
    for (size_t size = 0; size < names->count; size++) {
        if (!growth_is_constant(term.in[size]))
            json_object_set_new(factors, names->name[size], write_growth(term.in[size]));
        if (term.least_of & SIZE_BIT(size))
            json_array_append_new(least_of, schema_string(names->name[size]));
    }
    json_t *minimum = write_growth(term.in_least);
    json_object_set_new(minimum, "of", least_of);
    if (term.least_of != 0)
        json_object_set(factors, MINIMUM, minimum);
    json_decref(minimum);
    return factors;
}

static json_t *write_complexity(const void *item) {
    const Complexity *complexity = *(const Complexity *const *)item;
    if (complexity == NULL)
        return json_null();
    json_t *sizes = json_array(), *terms = json_array();
    for (size_t i = 0; i < complexity->names.count; i++)
        json_array_append_new(sizes, schema_string(complexity->names.name[i]));
    for (size_t i = 0; i < complexity->formula.count; i++)
        json_array_append_new(terms, write_term(complexity->formula.terms[i], &complexity->names));
    return json_pack("{soso}", "sizes", sizes, "terms", terms);
}

static bool read_growth(const json_t *factor, Growth *growth) {
    static const double LARGEST_EXPONENT = 1000;
    for (size_t i = 0; i < COUNT_OF(EXPONENTS); i++) {
        const json_t *exponent = json_object_get(factor, EXPONENTS[i].key);
        if (exponent != NULL &&
            !(json_is_number(exponent) && fabs(json_number_value(exponent)) <= LARGEST_EXPONENT))
            return false;
        *exponent_of(growth, i) = json_number_value(exponent);
    }
    return true;
}

static bool read_term(const json_t *factors, const SizeNames *names, Term *term) {
    const json_t *minimum = json_object_get(factors, MINIMUM);
    const json_t *least_of = json_object_get(minimum, "of");
    size_t found = 0;
    for (size_t size = 0; size < names->count; size++) {
        const json_t *factor = json_object_get(factors, names->name[size]);
        found += json_is_object(factor);
        if (!read_growth(factor, &term->in[size]))
            return false;
        for (size_t i = 0; i < json_array_size(least_of); i++) {
            const char *name = json_string_value(json_array_get(least_of, i));
            term->least_of |= name != NULL && !strcmp(name, names->name[size]) ? SIZE_BIT(size) : 0;
        }
    }
    found += __builtin_popcount(term->least_of) >= 2;
    return json_is_object(factors) && found == json_object_size(factors) &&
           read_growth(minimum, &term->in_least);
}

static bool read_complexity(const json_t *value, Arena *arena, void *item) {
    const json_t *sizes = json_object_get(value, "sizes"), *terms = json_object_get(value, "terms");
    Formula formula = {.count = json_array_size(terms)};
    SizeNames names = {.count = json_array_size(sizes)};
    if (formula.count == 0 || formula.count > FORMULA_TERMS || names.count > FORMULA_SIZES)
        return false;
    for (size_t i = 0; i < names.count; i++) {
        if (!json_is_string(json_array_get(sizes, i)))
            return false;
        names.name[i] = arena_string(arena, json_string_value(json_array_get(sizes, i)));
    }
    for (size_t i = 0; i < formula.count; i++)
        if (!read_term(json_array_get(terms, i), &names, &formula.terms[i]))
            return false;
    *(const Complexity **)item = complexity_create(arena, &formula, &names);
    return true;
}

static const char *complexity_words(Arena *arena, const void *item) {
    return complexity_text(arena, *(const Complexity *const *)item);
}

const Codec COMPLEXITY_CODEC = {sizeof(Complexity *), write_complexity, read_complexity,
                                complexity_words};

static void convert(Arena *arena, const Schema *schema, const SizeNames *names, json_t *object) {
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        json_t *value = json_object_get(object, field->key);
        for (size_t i = 0; field->type == FIELD_OBJECT && i < json_array_size(value); i++)
            convert(arena, field->schema, names, json_array_get(value, i));
        Formula formula;
        Error ignored;
        if (field->codec == &COMPLEXITY_CODEC && json_is_string(value) &&
            claim_parse(json_string_value(value), names, &formula, &ignored)) {
            const Complexity *complexity = complexity_create(arena, &formula, names);
            json_object_set_new(object, field->key, write_complexity(&complexity));
        }
    }
}

void complexities_from_text(const Schema *schema, const Sizes *sizes, json_t *object) {
    Arena arena = {0};
    SizeNames names = {0};
    for (; names.count < sizes->count; names.count++)
        names.name[names.count] = sizes->name[names.count];
    convert(&arena, schema, &names, object);
    arena_free(&arena);
}

bool curve_runs_away(const CurveRecord *curve) {
    enum { FEW_ITEMS = 100 };
    const Complexity *most = curve->growth != NULL ? curve->growth : curve->at_most;
    if (curve->point_count == 0 || curve->end != END_OF_BUDGET)
        return curve->point_count > 0 && curve->end == END_OF_PATIENCE;
    return complexity_is_exponential(most) ||
           (most == NULL &&
            sizes_get(&curve->points[curve->point_count - 1], curve->axis) < FEW_ITEMS);
}

bool verdict_goes_past_limits(const VerdictRecord *verdict) {
    for (size_t i = 0; i < verdict->curve_count; i++)
        if (verdict->curves[i].past_limits)
            return true;
    return false;
}

const char *const VERDICT_NAMES[] = {"tight", "loose", "refuted", "inconclusive", NULL};

const char *const EVIDENCE_NAMES[] = {"instructions", "time", NULL};

static const char *const END_NAMES[] = {"range", "judge_range", "budget", "patience", NULL};

static const Field SHAPE_FIELDS[] = {
    {FIELD(ShapeRecord, formula, FIELD_STRING)},
    {LIST(ShapeRecord, values, value_count, FIELD_REAL), .optional = true},
};
static const Schema SHAPE_SCHEMA = SCHEMA(ShapeRecord, SHAPE_FIELDS);

static const Field LOOP_FIELDS[] = {{LIST(LoopRecord, passes, count, FIELD_REAL)}};
static const Schema LOOP_SCHEMA = SCHEMA(LoopRecord, LOOP_FIELDS);

static const Field TIMED_FIELDS[] = {
    {FIELD(TimedCall, sizes, FIELD_SIZES)},
    {FIELD(TimedCall, nanoseconds, FIELD_REAL)},
};
static const Schema TIMED_SCHEMA = SCHEMA(TimedCall, TIMED_FIELDS);

static const Field CURVE_FIELDS[] = {
    {FIELD(CurveRecord, axis, FIELD_STRING)},
    {FIELD(CurveRecord, pattern, FIELD_STRING)},
    {LIST(CurveRecord, points, point_count, FIELD_SIZES)},
    {LIST(CurveRecord, costs, cost_count, FIELD_REAL)},
    {COMPLEXITY_FIELD(CurveRecord, growth)},
    {FIELD(CurveRecord, fit_error, FIELD_REAL), .optional = true},
    {COMPLEXITY_FIELD(CurveRecord, runner_up)},
    {FIELD(CurveRecord, runner_up_error, FIELD_REAL), .optional = true},
    {LIST(CurveRecord, shapes, shape_count, FIELD_OBJECT), .schema = &SHAPE_SCHEMA},
    {COMPLEXITY_FIELD(CurveRecord, at_least)},
    {COMPLEXITY_FIELD(CurveRecord, at_most)},
    {FIELD(CurveRecord, fitted_from, FIELD_INT), .optional = true},
    {FIELD(CurveRecord, seeds, FIELD_INT), .optional = true},
    {FIELD(CurveRecord, patterns, FIELD_INT), .optional = true},
    {FIELD(CurveRecord, held_lower, FIELD_BOOL), .optional = true},
    {FIELD(CurveRecord, past_limits, FIELD_BOOL), .optional = true},
    {FIELD(CurveRecord, end, FIELD_ENUM), .names = END_NAMES, .optional = true},
    {FIELD(CurveRecord, start_up, FIELD_REAL), .optional = true},
    {LIST(CurveRecord, loops, loop_count, FIELD_OBJECT), .schema = &LOOP_SCHEMA, .optional = true},
    {FIELD(CurveRecord, breakpoint, FIELD_REAL), .optional = true},
    {FIELD(CurveRecord, held_small, FIELD_BOOL), .optional = true},
};
const Schema CURVE_SCHEMA = SCHEMA(CurveRecord, CURVE_FIELDS);

static const Field VERDICT_FIELDS[] = {
    {FIELD(VerdictRecord, target, FIELD_STRING)},
    {FIELD(VerdictRecord, claim, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, asked, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, ties, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, verdict, FIELD_ENUM), .names = VERDICT_NAMES},
    {FIELD(VerdictRecord, evidence, FIELD_ENUM), .names = EVIDENCE_NAMES},
    {COMPLEXITY_FIELD(VerdictRecord, growth)},
    {COMPLEXITY_FIELD(VerdictRecord, growth_all)},
    {LIST(VerdictRecord, curves, curve_count, FIELD_OBJECT), .schema = &CURVE_SCHEMA},
    {FIELD(VerdictRecord, worst_pattern, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, recipes_tried, FIELD_INT), .optional = true},
    {FIELD(VerdictRecord, costliest_recipe, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, given_up_pattern, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, given_up_sizes, FIELD_SIZES), .optional = true},
    {COMPLEXITY_FIELD(VerdictRecord, typical_growth)},
    {COMPLEXITY_FIELD(VerdictRecord, typical_at_most)},
    {FIELD(VerdictRecord, typical_pattern, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, worst_input, FIELD_TEXT), .optional = true},
    {FIELD(VerdictRecord, projected_instructions, FIELD_REAL), .optional = true},
    {FIELD(VerdictRecord, rests_on, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, claim_holds, FIELD_BOOL), .optional = true},
    {FIELD(VerdictRecord, not_counted, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, failure, FIELD_ENUM), .names = STATUS_NAMES, .optional = true},
    {FAILURE_FIELD(VerdictRecord, failure_detail)},
    {FIELD(VerdictRecord, failure_pattern, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, failure_sizes, FIELD_SIZES), .optional = true},
    {FIELD(VerdictRecord, failure_seed, FIELD_SEED), .optional = true},
    {FIELD(VerdictRecord, suspect, FIELD_BOOL), .optional = true},
    {FIELD(VerdictRecord, value_cap, FIELD_INT), .optional = true},
    {COMPLEXITY_FIELD(VerdictRecord, growth_past_cap)},
    {FIELD(VerdictRecord, constants, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, few_values, FIELD_INT), .optional = true},
    {COMPLEXITY_FIELD(VerdictRecord, growth_if_more)},
    {FIELD(VerdictRecord, exponential_line, FIELD_INT), .optional = true},
    {FIELD(VerdictRecord, exponential_runs, FIELD_STRING), .optional = true},
    {FIELD(VerdictRecord, undriven_line, FIELD_INT), .optional = true},
    {FIELD(VerdictRecord, value_line, FIELD_INT), .optional = true},
    {LIST(VerdictRecord, time_disagrees, timed_count, FIELD_OBJECT), .schema = &TIMED_SCHEMA,
     .optional = true},
};
const Schema VERDICT_SCHEMA = SCHEMA(VerdictRecord, VERDICT_FIELDS);
