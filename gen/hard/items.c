// Runs of numbers.
#include "base/message.h"
#include "gen/hard/step.h"
#include "gen/prime.h"

// So many different primes defeat a memo of the last answer, and are quickly found.
enum { PRIME_COUNT = 256, LEAST_LARGE_PRIME = 30 };

enum { TINY_VALUES = 3 };

static bool fill_with(CaseField *field, int64_t code) {
    for (size_t i = 0; i < field->count; i++)
        field->codes[i] = code;
    return true;
}

static bool zeros(CaseFields *fields, CaseField *field) {
    return (void)fields, field->zero != field->one && fill_with(field, field->zero);
}

static bool ones(CaseFields *fields, CaseField *field) {
    return (void)fields, fill_with(field, field->one);
}

static bool heaviest(CaseFields *fields, CaseField *field) {
    return (void)fields, fill_with(field, field->domain.last);
}

// So many codes from that of 1 on; they start lower where the range ends first.
static Range run_from_one(const CaseField *field, size_t length) {
    Domain run = field->domain;
    if ((Real)run.last - (Real)field->one >= (Real)length)
        return (Range){field->one, field->one + (int64_t)length - 1};
    run = draw_window(run, (Style){.window = WINDOW_HIGHEST}, length);
    return (Range){run.first, run.last};
}

static bool consecutive(CaseFields *fields, CaseField *field) {
    Range run = run_from_one(field, field->count);
    for (size_t i = 0; i < field->count; i++)
        field->codes[i] = run.low + (int64_t)i % (run.high - run.low + 1);
    return (void)fields, true;
}

// `steps` codes above `code`, or the last.
static int64_t above(const CaseField *field, int64_t code, size_t steps) {
    return (Real)code + (Real)steps < (Real)field->domain.last ? code + (int64_t)steps
                                                               : field->domain.last;
}

static bool countdown(CaseFields *fields, CaseField *field) {
    const size_t zeros = fields->maker.rules->variables[field->variable].across.is_distinct ? 1 : 2;
    for (size_t i = 0; i < field->count; i++)
        field->codes[i] =
            above(field, field->zero, i + zeros < field->count ? field->count - zeros - i : 0);
    return domain_size(&field->domain) > TINY_VALUES;
}

static bool evens(CaseFields *fields, CaseField *field) {
    int64_t two = field_code(field, 2);
    Real room = ((Real)field->domain.last - (Real)two) / 2 + 1;
    size_t period = room < (Real)field->count ? (size_t)room : field->count;
    for (size_t i = 0; i < field->count; i++)
        field->codes[i] = above(field, two, 2 * (i % period));
    return (void)fields, domain_value(&field->domain, two) == 2;
}

static bool draw_from_one(CaseFields *fields, CaseField *field, size_t values) {
    Range run = run_from_one(field, values);
    for (size_t i = 0; i < field->count; i++)
        field->codes[i] = random_between(fields->maker.random, run.low, run.high);
    return domain_size(&field->domain) > (Real)values;
}

static bool small(CaseFields *fields, CaseField *field) {
    return draw_from_one(fields, field, field->count);
}

static bool within(CaseFields *fields, CaseField *field) {
    int64_t most = 0;
    for (const CaseField *each = fields->items; each < fields->items + fields->count; each++) {
        const Value *number = &fields->maker.input->args[each->place.arg];
        if ((each->kinds & FIELD_OF_ONE) && value_integer(number, 0) > most)
            most = value_integer(number, 0);
    }
    return most > 0 && draw_from_one(fields, field, (size_t)most);
}

static bool tiny(CaseFields *fields, CaseField *field) {
    return draw_from_one(fields, field, TINY_VALUES);
}

// The first `period` codes, over and over.
static bool repeat(CaseField *field, size_t period) {
    for (size_t i = period; period > 0 && i < field->count; i++)
        field->codes[i] = field->codes[i - period];
    return period > 0;
}

static bool primes(CaseFields *fields, CaseField *field) {
    const Domain *domain = &field->domain;
    bool are_distinct = fields->maker.rules->variables[field->variable].across.is_distinct;
    const size_t wanted = are_distinct || field->count < PRIME_COUNT ? field->count : PRIME_COUNT;
    int64_t top = domain_value(domain, domain->last), least = domain_value(domain, domain->first);
    least = are_distinct || least > top / 2 ? least : top / 2;
    if (top < LEAST_LARGE_PRIME)
        return false;
    const size_t count = primes_between(least, top, wanted, field->codes);
    for (size_t i = 0; i < count; i++)
        field->codes[i] = field_code(field, field->codes[i]);
    return repeat(field, count);
}

static bool divisible(CaseFields *fields, CaseField *field) {
    int64_t top = domain_value(&field->domain, field->domain.last);
    return (void)fields, top >= LEAST_LARGE_PRIME &&
                             fill_with(field, field_code(field, most_divisible_at_most(top)));
}

static bool powers(CaseFields *fields, CaseField *field) {
    int64_t top = domain_value(&field->domain, field->domain.last);
    size_t count = 0;
    for (uint64_t power = 1; top > TINY_VALUES && power <= (uint64_t)top && count < field->count;
         power *= 2)
        field->codes[count++] = field_code(field, (int64_t)power);
    return (void)fields, repeat(field, count);
}

// Each stride is (d, d - 1) or (d + 1, d), whose slopes differ by 1/d², the least there can be.
static bool collinear(CaseFields *fields, CaseField *x) {
    CaseField *y = x + 1;
    field_read(fields, y);
    Real stride = (domain_size(&x->domain) - 1) / (Real)x->count - 1;
    if (stride < 2 || stride > (Real)INT64_MAX / 2)
        return false;
    x->codes[0] = x->domain.first;
    y->codes[0] = y->domain.first;
    for (size_t i = 1; i < x->count; i++) {
        x->codes[i] = x->codes[i - 1] + (int64_t)stride + (int64_t)(i % 2);
        y->codes[i] = y->codes[i - 1] + (int64_t)stride + (int64_t)(i % 2) - 1;
    }
    return y->is_changed = true;
}

// clang-format off
static const HardStep STEPS[] = {
    {"consecutive", FIELD_OF_NUMBERS, consecutive, MESSAGE("1, 2, 3, … in order")},
    {"countdown", FIELD_OF_NUMBERS, countdown, MESSAGE("a countdown that ends early: …, 2, 1, 0, 0")},
    {"evens", FIELD_OF_NUMBERS, evens, MESSAGE("2, 4, 6, … in order")},
    {"powers", FIELD_OF_NUMBERS, powers, MESSAGE("powers of two: 1, 2, 4, 8, …")},
    {"primes", FIELD_OF_NUMBERS, primes, MESSAGE("large primes")},
    {"divisible", FIELD_OF_NUMBERS | FIELD_OF_ONE, divisible, MESSAGE("numbers with many divisors")},
    {"small", FIELD_OF_NUMBERS, small, MESSAGE("random values no greater than their count")},
    {"within", FIELD_OF_NUMBERS, within, MESSAGE("random values no greater than the number given")},
    {"tiny", FIELD_OF_NUMBERS, tiny, MESSAGE("three small values at random")},
    {"zeros", FIELD_OF_NUMBERS | FIELD_OF_DIGITS, zeros, MESSAGE("all 0")},
    {"ones", FIELD_OF_NUMBERS | FIELD_OF_DIGITS, ones, MESSAGE("all 1, or the nearest value allowed")},
    {"heaviest", FIELD_OF_NUMBERS, heaviest, MESSAGE("every value as great as allowed")},
    {"collinear", FIELD_OF_POINTS, collinear, MESSAGE("points that are nearly in one line")},
};
// clang-format on
const HardSteps ITEM_STEPS = {STEPS, COUNT_OF(STEPS)};
