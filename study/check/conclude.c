#include "study/check/conclude.h"

#include "problems/layout/write.h"
#include "problems/rules/invariants.h"

#include <math.h>

static void describe_failure(Arena *arena, const CaseTally *tally, CheckRecord *record) {
    const Attempt *failure = &tally->failure;
    Buffer json = {0};
    case_print_json(&tally->failing, &json);
    record->status = failure->status;
    record->counterexample = buffer_finish(&json, arena);
    record->input_text = layout_input_text(arena, &tally->failing);
    record->is_example = tally->is_example;
    record->sizes = problem_sizes_of(&tally->failing);
    record->expected =
        failure->expected.is_known ? answer_json(arena, &failure->expected.answer) : NULL;
    record->has_got = failure->call.status == CALL_ANSWERED;
    record->got = record->has_got ? answer_json(arena, &failure->got) : NULL;
    record->detail = call_failure(arena, &failure->call);
    if (failure->expected.by != NULL)
        record->compared_with = failure->expected.by->target;
    if (failure->status == STATUS_TIMEOUT) {
        record->only_slow = !tally->is_hang;
        record->limit_seconds = failure->limit_seconds;
    }
    record->leeway = failure->leeway;
    if (failure->leeway != LEEWAY_NONE ||
        (!tally->is_example &&
         (case_is_in_doubt(&tally->failing) || failure->expected.broke_reference))) {
        record->suspected = record->status;
        record->status = STATUS_SUSPECT;
    }
}

// The same difference, as the target that answered first sees it.
static void describe_other_side(Arena *arena, const Checked *other, CheckRecord *record) {
    describe_failure(arena, &other->tally, record);
    const char *own_answer = record->expected;
    record->expected = record->got;
    record->got = own_answer;
    record->has_got = true;
    record->detail = (Failure){0};
    record->compared_with = other->solver->target;
}

// A target that answered first was compared wherever a later one matched it.
static void count_comparisons(const Expectations *expectations, const Solver *solver,
                              CheckRecord *record, bool *with_trusted) {
    for (size_t set = 0; set < SET_COUNT; set++) {
        record->planned += (int64_t)expectations->count[set];
        for (size_t i = 0; i < expectations->count[set]; i++) {
            const Expected *known = &expectations->known[set][i];
            record->compared += known->is_peers && known->was_matched && known->by == solver;
            *with_trusted |= known->by != NULL && !known->is_peers;
            if (known->by != NULL && known->by != solver && record->compared_with == NULL)
                record->compared_with = known->by->target;
        }
    }
}

CheckRecord check_conclude(Arena *arena, const Expectations *expectations, const Checked *all,
                           size_t count, size_t index) {
    const Solver *solver = all[index].solver;
    const CaseTally *tally = &all[index].tally;
    const Lineup *lineup = expectations->lineup;
    CheckRecord record = {.target = solver->target,
                          .cases = tally->passed,
                          .examples = tally->examples,
                          .compared = tally->compared,
                          .is_reference = solver == lineup->reference || solver == lineup->oracle,
                          .must_fail = lineup_expects_failure(lineup, solver),
                          .spared_large = tally->was_spared,
                          .limit_seconds = NAN};
    bool with_trusted = false;
    record.planned = tally->guided;
    count_comparisons(expectations, solver, &record, &with_trusted);
    if (tally->failure.status != STATUS_OK) {
        describe_failure(arena, tally, &record);
        return record;
    }
    for (const Checked *other = all; other < all + count; other++) {
        const Attempt *failure = &other->tally.failure;
        if (other->solver == solver || lineup_expects_failure(lineup, other->solver))
            continue;
        if (failure->status == STATUS_DISAGREE && failure->expected.by == solver) {
            describe_other_side(arena, other, &record);
            return record;
        }
        if (!with_trusted && record.compared_with == NULL && other->tally.compared > 0)
            record.compared_with = other->solver->target;
    }
    if (record.compared == 0 && !expectations_trust(expectations, solver))
        record.status = STATUS_UNCHECKED;
    else
        record.status = with_trusted ? STATUS_OK : STATUS_AGREE;
    record.unreached_lines = tally->unreached_lines;
    record.unreached_count = tally->unreached_count;
    record.edge_cases = tally->edge_cases;
    record.edge_case_count = record.status == STATUS_UNCHECKED ? tally->edge_case_count : 0;
    if (record.status == STATUS_UNCHECKED && lineup->reference != NULL)
        record.compared_with = lineup->reference->target;
    return record;
}
