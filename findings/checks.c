#include "findings/checks.h"

#include "problems/accept.h"

#include <string.h>

static const char CHECK_WRONG_TYPE[] =
    MESSAGE("{target} gives an answer of the wrong type {where}");

static const char CHECK_CRASH[] = MESSAGE("{target} crashes {where}");

enum { MAX_DETAIL_BYTES = 160, MAX_HAZARDS = 3 };

// A detail may be a whole stack trace; a sentence takes the start of its first line.
static const char *with_detail(const Writer *writer, const char *sentence, const Failure *failure) {
    const char *detail = failure_words(writer->arena, writer->lang, failure);
    size_t length = detail == NULL ? 0 : strcspn(detail, "\n");
    if (length == 0)
        return sentence;
    bool cut = length > MAX_DETAIL_BYTES;
    if (cut) {
        length = MAX_DETAIL_BYTES;
        while (length > 0 && ((unsigned char)detail[length] & 0xC0) == 0x80)
            length--;
    }
    return arena_printf(writer->arena, "%s (%.*s%s)", sentence, (int)length, detail,
                        cut ? "…" : "");
}

static const char *text_of_pass(const CheckRecord *check, bool is_file) {
    if (check->must_fail)
        return MESSAGE("{target} is kept as a mistake, but no case shows one");
    if (check->status == STATUS_AGREE)
        return check->examples > 0
                   ? MESSAGE(
                         "{target} is right on the examples ({examples}), and gave the same answers as {other} on {compared} test cases")
                   : MESSAGE("{target} gave the same answers as {other} on {compared} test cases");
    if (check->status == STATUS_UNCHECKED)
        return check->examples > 0
                   ? MESSAGE(
                         "{target} passed the examples ({examples}) and failed on none of {cases} test cases, but its other answers were not checked")
                   : MESSAGE(
                         "{target} ran on {cases} test cases without failing, but its answers were not checked");
    if (check->is_reference && is_file)
        return MESSAGE(
            "{target} is the reference, so its answers are taken on trust; it failed on none of {cases} test cases");
    if (!check->is_reference && check->compared_with != NULL &&
        check->compared + check->examples < check->cases)
        return MESSAGE(
            "{target} gave the right answer on all {compared} test cases whose answer was known, of {cases}");
    if (check->spared_large)
        return MESSAGE(
            "{target} gave the right answer on all {cases} test cases that it finished, and was spared the larger ones");
    return check->planned > check->cases
               ? MESSAGE(
                     "{target} gave the right answer on all {cases} test cases that there was time for, of {planned} planned")
               : MESSAGE("{target} gave the right answer on all {cases} test cases");
}

static const char *text_of_failure(const CheckRecord *check) {
    switch (check_failure(check)) {
    case STATUS_WRONG:
        return !check->has_got ? CHECK_WRONG_TYPE
               : check->status == STATUS_SUSPECT
                   ? MESSAGE("{target} answers {got} {where}, where {expected} was expected")
                   : MESSAGE(
                         "{target} is wrong: {where} it answers {got}, and the right answer is {expected}");
    case STATUS_DISAGREE:
        return MESSAGE("{target} and {other} disagree {where}: {got} against {expected}");
    case STATUS_CRASH:
        return CHECK_CRASH;
    default:
        return check->only_slow
                   ? MESSAGE(
                         "{target} failed on none of the {cases} test cases that it finished, but ran past {limit} {where}")
                   : MESSAGE("{target} hangs: it gave no answer within {limit} {where}");
    }
}

static const char *sentence_of_hazards(const Writer *writer, const CheckRecord *check) {
    const char *lines = NULL;
    for (size_t i = 0; i < check->hazard_count && i < MAX_HAZARDS; i++)
        lines = phrase_join(writer, lines, ", ",
                            with_detail(writer,
                                        SAY(writer, "line {line}", "line",
                                            phrase_count(writer, check->hazards[i].line)),
                                        &check->hazards[i].detail));
    return lines != NULL
               ? SAY(writer,
                     "It has undefined behaviour, which another compiler may not forgive: {lines}.",
                     "lines", lines)
               : NULL;
}

const char *leeway_text(Leeway leeway) {
    static const char *const TEXTS[] = {
        [LEEWAY_ORDER] = MESSAGE(
            "It differs only in order, which the statement may leave open. Say what is accepted with --accept: unordered, exact or a checker file."),
        [LEEWAY_SEVERAL] = MESSAGE(
            "The statement seems to accept several answers, so this one may be right too. Say what is accepted with --accept: a checker file, or exact.")};
    return TEXTS[leeway];
}

const char *sentence_of_check(const Writer *writer, const CheckRecord *check) {
    Arena *arena = writer->arena;
    const TargetRecord *target = run_target(writer->run, check->target);
    const char *text = check_passed(check) ? text_of_pass(check, target->kind == TARGET_FILE)
                                           : text_of_failure(check);
    const TargetRecord *other = run_target(writer->run, check->compared_with);
    const char *sentence =
        SAY(writer, text, "target", phrase_name(writer, target), "other",
            other != NULL ? phrase_name(writer, other) : check->compared_with, "cases",
            phrase_count(writer, check->cases), "planned", phrase_count(writer, check->planned),
            "examples", phrase_count(writer, check->examples), "compared",
            phrase_count(writer, check->compared + check->examples), "where",
            SAY(writer, check->is_example ? "on an example" : "on a case with {sizes}", "sizes",
                sizes_describe(arena, &check->sizes)),
            "expected", answer_json_shown(arena, check->expected, check->got), "got",
            answer_json_shown(arena, check->got, check->expected), "limit",
            phrase_seconds(writer, check->limit_seconds));
    bool has_cause = text == CHECK_CRASH || text == CHECK_WRONG_TYPE;
    sentence = arena_printf(arena, "%s.",
                            has_cause ? with_detail(writer, sentence, &check->detail) : sentence);
    if (check->leeway != LEEWAY_NONE)
        return phrase_join(
            writer, phrase_join(writer, sentence, " ", WORDS(writer, leeway_text(check->leeway))),
            " ", sentence_of_hazards(writer, check));
    bool has_doubt =
        check->status == STATUS_SUSPECT || (check->hazard_count > 0 && check_passed(check) &&
                                            run_problem(writer->run, target->problem)->has_doubt);
    sentence = phrase_if_valid(
        writer, phrase_join(writer, sentence, " ", sentence_of_hazards(writer, check)), has_doubt);
    return phrase_join(
        writer, sentence, " ",
        check->near_examples != NULL
            ? WORDS(
                  writer,
                  "It passes the examples and crashes on most generated cases, so a rule is likely missing. It was measured on an example repeated, which may be far from its worst input.")
        : check->crashes_mostly
            ? WORDS(
                  writer,
                  "It passes the examples and crashes on most generated cases, so a rule is likely missing, and its growth and time were not judged.")
            : NULL);
}

const char *sentence_of_failure(const Writer *writer, const Measurement *measurement) {
    bool has_doubt = target_has_doubt(writer->run, measurement->target);
    const char *text =
        measurement->status == STATUS_CRASH
            ? MESSAGE("{target} crashed while it was timed at {point}")
        : failure_is_of_type(&measurement->detail)
            ? MESSAGE("{target} gave an answer of the wrong type while it was timed at {point}")
        : has_doubt ? MESSAGE("{target} gave an unexpected answer while it was timed at {point}")
                    : MESSAGE("{target} gave a wrong answer while it was timed at {point}");
    const char *sentence = SAY(writer, text, "target", phrase_target(writer, measurement->target),
                               "point", phrase_point(writer, measurement));
    return phrase_if_valid(
        writer,
        arena_printf(writer->arena, "%s.", with_detail(writer, sentence, &measurement->detail)),
        has_doubt);
}

bool check_has_bad_case(const CheckRecord *check) {
    return check != NULL && !check_passed(check) && !check->only_slow;
}

bool check_repeats_earlier(const Run *run, const CheckRecord *check) {
    const CheckRecord *other = run_check(run, check->compared_with);
    return other != NULL && other < check && check->hazard_count == 0 &&
           other->status == check->status && check_failure(other) == check_failure(check) &&
           (check->status == STATUS_AGREE || check_failure(check) == STATUS_DISAGREE) &&
           other->compared_with != NULL && strcmp(other->compared_with, check->target) == 0;
}
