// Keys that collide in the standard libraries' hash tables, all of which hash an integer to about
// itself. Only an adversary would give them.
#include "base/message.h"
#include "gen/hard/step.h"

#include <math.h>

// The bucket counts through which libstdc++'s unordered containers grow, each when the last is
// full.
static const int64_t BUCKET_COUNTS[] = {13,     29,     59,      127,     257,    541,   1109,
                                        2357,   5087,   10273,   20753,   42043,  85229, 172933,
                                        351061, 712697, 1447153, 2938679, 5967347};

enum { LEAST_KEYS = 16 };

// The greatest key, where all from 1 to it are allowed; else 0.
static int64_t greatest_key(const CaseField *field) {
    int64_t top = domain_value(&field->domain, field->domain.last);
    return domain_value(&field->domain, field->one) == 1 && field->domain.modulus == 1 &&
                   field->domain.choices.items == NULL
               ? top
               : 0;
}

static bool are_distinct(const CaseFields *fields, const CaseField *field) {
    return fields->maker.rules->variables[field->variable].across.is_distinct;
}

// Over and over, where they may repeat.
static bool put_multiples(CaseFields *fields, CaseField *field, int64_t factor, int64_t keys) {
    for (size_t i = 0; keys > 0 && i < field->count; i++)
        field->codes[i] = field_code(field, factor * (1 + (int64_t)i % keys));
    field->cut_length = are_distinct(fields, field) && field->rows == 1 ? (size_t)keys : 0;
    return keys >= LEAST_KEYS;
}

// A chain is as long as there are keys, and every look-up after the table's last growth walks it.
static bool bucket_prime(CaseFields *fields, CaseField *field) {
    const int64_t top = greatest_key(field), count = (int64_t)field->count;
    int64_t best = 1, best_keys = 0, most_work = 0;
    for (size_t i = 1; i < COUNT_OF(BUCKET_COUNTS); i++) {
        int64_t buckets = BUCKET_COUNTS[i], before = BUCKET_COUNTS[i - 1];
        int64_t keys = top / buckets < buckets ? top / buckets : buckets;
        keys = keys < count ? keys : count;
        int64_t work = keys * ((are_distinct(fields, field) ? keys : count) - before);
        if (keys > before && work > most_work) {
            best = buckets;
            best_keys = keys;
            most_work = work;
        }
    }
    return put_multiples(fields, field, best, best_keys);
}

// java.util.HashMap folds a key's high half onto its low one.
static bool bucket_folded(CaseFields *fields, CaseField *field) {
    enum { BOTH_HALVES = 0x10001 };
    int64_t keys = greatest_key(field) / BOTH_HALVES;
    return put_multiples(fields, field, BOTH_HALVES, keys < UINT16_MAX ? keys : UINT16_MAX);
}

// CPython looks for the key 1 in slot 1, then from slot i in slot 5i + 1; a set also in the
// `neighbours` after each. Small keys, which lie in their own slots, fill that path. Then the rest
// of the items are 1.
static bool block_path(CaseField *field, size_t slots, size_t keys, size_t neighbours,
                       Arena *arena) {
    if (keys < LEAST_KEYS || (int64_t)slots >= greatest_key(field))
        return false;
    bool *is_taken = arena_alloc(arena, slots, sizeof(bool));
    size_t count = 0;
    for (size_t slot = 1; count < keys; slot = (5 * slot + 1) % slots) {
        for (size_t at = slot; at <= slot + (slot + neighbours < slots ? neighbours : 0); at++) {
            if (!is_taken[at] && count < keys)
                field->codes[count++] = field_code(field, (int64_t)(at > 1 ? at : at + slots));
            is_taken[at] = true;
        }
    }
    while (count < field->count)
        field->codes[count++] = field->one;
    return true;
}

// A dict doubles when it is two thirds full.
static bool bucket_probed(CaseFields *fields, CaseField *field) {
    size_t slots = 8, keys = field->count / 2;
    while (slots * 2 / 3 < keys + 2 && (int64_t)slots * 2 < greatest_key(field))
        slots *= 2;
    keys = keys + 2 <= slots * 2 / 3 ? keys : slots * 2 / 3 - 2;
    return block_path(field, slots, keys, 0, &fields->maker.arena);
}

// A set grows when it is three fifths full: fourfold, and once it is large, twofold.
static bool bucket_runs(CaseFields *fields, CaseField *field) {
    enum { LARGE_SET = 50000, NEIGHBOURS = 9 };
    size_t slots = 8, keys = field->count / 2, room = 2;
    while (room < keys) {
        size_t next = slots * (room > LARGE_SET ? 2 : 4);
        if ((int64_t)next >= greatest_key(field))
            break;
        slots = next;
        room = (slots - 1) * 3 / 5 - 2;
    }
    return block_path(field, slots, keys < room ? keys : room, NEIGHBOURS, &fields->maker.arena);
}

// clang-format off
static const HardStep STEPS[] = {
    {"bucket_prime", FIELD_OF_NUMBERS, bucket_prime, MESSAGE("keys that share one bucket of an unordered_map or unordered_set")},
    {"bucket_probed", FIELD_OF_NUMBERS, bucket_probed, MESSAGE("keys that collide in a dict or Counter")},
    {"bucket_runs", FIELD_OF_NUMBERS, bucket_runs, MESSAGE("keys that collide in a set")},
    {"bucket_folded", FIELD_OF_NUMBERS, bucket_folded, MESSAGE("keys that share one bucket of a HashMap or HashSet")},
};
// clang-format on
const HardSteps BUCKET_STEPS = {STEPS, COUNT_OF(STEPS)};
