#include "problems/statement/input_phrases.h"

#include "base/regex.h"
#include "base/utf8.h"
#include "problems/statement/phrases.h"

#define NAMES "«\\w+»(?:(?:,|[와과]| and|, and) ?«\\w+»)*+"
#define CONDITION                                                                                  \
    "(?i)[가-힣]면[ ,]|[인일의] 경우(?![는가] 없)|예를 들|\\b(?:if|when|unless|for example)\\b"

// A bit for each of the subjects.
typedef uint64_t SubjectSet;
enum { MOST_SUBJECTS = 64 };

typedef enum { WANTS_LOW, WANTS_HIGH, WANTS_LETTERS, WANTS_MANY } Want;

typedef struct {
    InputBounds *bounds;
    const char *text;  // of the clause
    const char *topic; // its words for the subject; "" for none
    SubjectSet named;
    SubjectSet bounded; // by an earlier phrase on this topic
    Buffer rest;
    Buffer letters;
    Lines words;
    Lines values;
    bool is_guess;
} InputClause;

static SubjectSet named_in(const InputBounds *bounds, const char *text) {
    SubjectSet set = 0;
    for (size_t i = 0; i < bounds->count && i < MOST_SUBJECTS; i++)
        if (strstr(text, arena_printf(bounds->arena, "«%s»", bounds->subjects[i].field->name)) !=
            NULL)
            set |= (SubjectSet)1 << i;
    return set;
}

static bool lacks(const InputBounds *bounds, const Subject *subject, Want want) {
    const bool is_text = item_is_text(subject->field->kind);
    return want == WANTS_LETTERS
               ? !subject->has_letters &&
                     (is_text || (subject->field->kind == ITEM_UNKNOWN && !subject->has_high &&
                                  !sketch_counts_with(bounds->sketch, subject->field->name)))
           : want == WANTS_MANY ? subject_is_many(subject)
           : is_text && (subject->field->letters != NULL || subject->field->kind == ITEM_LETTER)
               ? false
           : want == WANTS_LOW ? !subject->has_low
                               : !subject->has_high;
}

// How many of the topic's words the statement's noun for it has; the last counts most.
static int likeness(const InputBounds *bounds, const char *topic, const Subject *subject) {
    int score = 0;
    for (Match word; subject->field->noun != NULL &&
                     regex_find("([가-힣]+?|\\w+)(?:들?의|들)?(?: |$)", topic, &word);
         topic = word.end[0]) {
        const char *own = match_group(bounds->arena, &word, 1);
        if (!regex_find(
                "^(?:[이그각수값개]|모든|정수|숫자|원소|자연수|주어지는|입력으로|[Tt]he|of)$", own,
                NULL) &&
            strstr(subject->field->noun, own) != NULL)
            score += *word.end[0] == '\0' ? 2 : 1;
    }
    return score;
}

// Those whose noun is most like the topic, else the latest that still lack what is said.
static SubjectSet meant_by_noun(InputClause *clause, Want want) {
    const InputBounds *bounds = clause->bounds;
    const bool is_all = regex_find("(?i)모든|입력으로|\\ball\\b", clause->topic, NULL);
    const bool is_count =
        regex_find("(?:[개횟]수|합|의 수)$|number of|\\bsum", clause->topic, NULL) &&
        !regex_find("글자|문자", clause->topic, NULL);
    SubjectSet best = 0;
    size_t best_score = 0;
    for (size_t i = 0; i < bounds->count && i < MOST_SUBJECTS; i++) {
        const Subject *subject = &bounds->subjects[i];
        const int like = !is_count && regex_find("테스트|test", clause->topic, NULL)
                             ? 0
                             : likeness(bounds, clause->topic, subject);
        if (subject->field->sentence > bounds->at || !lacks(bounds, subject, want) ||
            (is_count && (like == 0 || regex_find("합$|\\bsum|total", clause->topic, NULL))) ||
            (like == 0 && subject->field->sentence < bounds->at && want != WANTS_MANY &&
             sketch_counts_with(bounds->sketch, subject->field->name) && i + 1 < bounds->count &&
             subject[1].field->sentence <= bounds->at))
            continue;
        const size_t score =
            1 + (size_t)like * 1000 +
            (is_all || like > 0 ? 0 : (size_t)(subject->line - bounds->sketch->lines));
        best = score > best_score ? 0 : best;
        best_score = score > best_score ? score : best_score;
        best |= score == best_score ? (SubjectSet)1 << i : 0;
    }
    clause->is_guess |= (best & (best - 1)) != 0 && !is_all;
    return best;
}

static SubjectSet meant(InputClause *clause, Want want, const char *after) {
    Match names;
    if (clause->named != 0)
        return clause->named;
    if (*clause->topic == '\0' &&
        regex_find("^(?:(?!개)[가-힣 \\d,]){0,24}?(" NAMES ")(?!개|번|보다|이[상하]| [a-z]+s\\b)",
                   after, &names))
        return named_in(clause->bounds, match_group(clause->bounds->arena, &names, 1));
    if (want > WANTS_HIGH)
        return meant_by_noun(clause, want);
    return clause->bounded = clause->bounded != 0 ? clause->bounded : meant_by_noun(clause, want);
}

// NULL where the meaning needs what a subject here cannot tell.
static const char *fill(Arena *arena, const char *meaning, const Match *match,
                        const Subject *subject) {
    const char *out = "";
    for (Match hole; regex_find("\\$(\\d)|\\{(\\w+)\\}", meaning, &hole); meaning = hole.end[0]) {
        const char *kind = match_group(arena, &hole, 2);
        if (hole.start[1] == NULL && (subject == NULL || !regex_find("^[vco]$", kind, NULL)))
            return NULL;
        out = arena_printf(
            arena, "%s%.*s%s", out, (int)(hole.start[0] - meaning), meaning,
            hole.start[1] != NULL
                ? regex_replace(arena, "[«»]", "", match_group(arena, match, *hole.start[1] - '0'))
            : *kind == 'v' ? subject_amount(arena, subject)
                           : subject->field->name);
    }
    return arena_printf(arena, "%s%s", out, meaning);
}

static void state_of(InputClause *clause, Subject *subject, const Phrase *phrase,
                     const Match *match) {
    Arena *arena = clause->bounds->arena;
    SketchField *field = subject->field;
    const bool is_low = regex_find("<=? \\{v\\}", phrase->meaning, NULL),
               is_high = strstr(phrase->meaning, "{v} <") != NULL;
    const bool is_length = regex_find("길이|length|\\d ?글?자", clause->text, NULL);
    if ((phrase->kind == PHRASE_LEAST && subject->has_low) ||
        (strstr(phrase->meaning, "{v}") == NULL && !subject_is_many(subject)))
        return;
    if (item_is_text(field->kind) && !is_length && !subject->has_letters &&
        field->letters == NULL && (is_low || is_high) &&
        !regex_find("문자|단어|string|줄", clause->text, NULL))
        field->kind = ITEM_INTEGER;
    const char *formulas = fill(arena, phrase->meaning, match, subject);
    if (is_high && !is_low && regex_find("절[댓대]값|absolute", clause->text, NULL)) {
        formulas = regex_replace(arena, "^(\\S+) ", "abs($1) ", formulas);
        subject->has_low = true;
    }
    for (Match formula; formulas != NULL && regex_take(" ?([^;]+);?", &formulas, &formula);)
        input_bounds_add(clause->bounds, match_group(arena, &formula, 1));
    subject->has_low |= is_low;
    subject->has_high |= is_high;
    subject->is_mentioned = true;
}

// "A와 B는 서로 다르다" is about one line.
static bool read_pair(InputClause *clause, SubjectSet set, const Phrase *phrase) {
    if (__builtin_popcountll(set) != 2 || strcmp(phrase->meaning, "{c} is distinct") != 0)
        return false;
    const Subject *subjects = clause->bounds->subjects;
    const Subject *first = &subjects[__builtin_ctzll(set)],
                  *second = &subjects[63 - __builtin_clzll(set)];
    if (first->line == second->line && first->field->length == NULL &&
        !item_is_text(first->field->kind))
        input_bounds_add(clause->bounds, arena_printf(clause->bounds->arena, "%s != %s",
                                                      first->field->name, second->field->name));
    clause->is_guess |= clause->named == 0;
    return true;
}

static bool read_rule(InputClause *clause, const Phrase *phrase, const Match *match) {
    InputBounds *bounds = clause->bounds;
    const char *said = match_group(bounds->arena, match, 0);
    const Want want = strstr(phrase->meaning, "{v} <") != NULL ? WANTS_HIGH
                      : strstr(phrase->meaning, "{v}") != NULL ? WANTS_LOW
                                                               : WANTS_MANY;
    // "2개 이상의 섬" and "1일부터 N일까지" count and number other things.
    if (regex_find("\\{(?![vco]\\})|^\\$1 is|\\{v\\} = ", phrase->meaning, NULL) ||
        (regex_find("[\\d»] ?[개명가]", said, NULL) &&
         !regex_find("수$|글자|문자", clause->topic, NULL) &&
         !regex_find("^의? ?글자", match->end[0], NULL)) ||
        (regex_find("^«.*[와과] ?«|부터.*»|부터.*[^\\d ]까지", said, NULL) &&
         !regex_find("번호|한 ?번씩", clause->text, NULL)) ||
        (phrase->kind == PHRASE_RULES && regex_find("적어도|하나|at least", clause->text, NULL)))
        return false;
    const SubjectSet set = meant(clause, want, match->end[0]);
    const bool is_pair = read_pair(clause, set, phrase);
    for (size_t i = 0; !is_pair && i < bounds->count && i < MOST_SUBJECTS; i++)
        if ((set >> i & 1) != 0)
            state_of(clause, &bounds->subjects[i], phrase, match);
    return set != 0 || phrase->kind == PHRASE_LEAST;
}

static bool read_phrase(InputClause *clause, const Phrase *phrase, const Match *match) {
    Arena *arena = clause->bounds->arena;
    const char *first = match_group(arena, match, 1);
    switch (phrase->kind) {
    case PHRASE_LETTERS:
        // Words with spaces would be several to most programs.
        if (strchr(phrase->meaning, '"') == NULL &&
            (strcmp(phrase->meaning, "0-9") != 0 || clause->letters.length > 0))
            buffer_printf(&clause->letters, " %s", fill(arena, phrase->meaning, match, NULL));
        return true;
    case PHRASE_WORD:
        if (*match->start[0] == '"' || *match->start[0] == '\'')
            lines_add_once(arena, &clause->words, first);
        return true;
    case PHRASE_VALUE:
        if (regex_find("^-?\\d+$", match_group(arena, match, 0), NULL) ||
            regex_find("^-?\\d+ $", match_group(arena, match, 0), NULL))
            lines_add_once(arena, &clause->values, first);
        return strchr(first, '\xC2') != NULL;
    case PHRASE_RULES:
    case PHRASE_AMOUNT:
    case PHRASE_LEAST:
        return *phrase->meaning == '\0' || read_rule(clause, phrase, match);
    default:
        return phrase->kind == PHRASE_LENGTH || phrase->kind == PHRASE_NOUN;
    }
}

static void scan(InputClause *clause, const char *at) {
    while (*at != '\0') {
        if (regex_take("절[댓대]값[이은]", &at, NULL))
            continue; // state_of sees to it
        const char *start = at;
        Match match;
        size_t i = 0;
        while (*at != ' ' && i < PHRASE_COUNT &&
               (PHRASES[i].kind == PHRASE_PROSE || !regex_take(PHRASES[i].pattern, &at, &match)))
            i++;
        // A word of one syllable may be the start of a longer one.
        const bool is_part = at - start <= 3 && regex_find("^[가-힣]", at, NULL) &&
                             regex_find("^[가-힣]", start, NULL);
        if (at > start && !is_part && read_phrase(clause, &PHRASES[i], &match))
            continue;
        if (at == start && !regex_take("\\w+|«\\w+»", &at, NULL))
            utf8_next(&at, at + strlen(at));
        buffer_append(&clause->rest, start, (size_t)(at - start));
    }
}

static const char *joined(Arena *arena, const Lines *parts, const char *form, const char *between) {
    const char *out = "";
    for (size_t i = 0; i < parts->count; i++)
        out = arena_printf(arena, "%s%s%s%s%s", out, i > 0 ? between : "", form, parts->items[i],
                           form);
    return out;
}

// An alphabet, or a list of values, is complete only at the clause's end.
static void state_choices(InputClause *clause) {
    InputBounds *bounds = clause->bounds;
    Arena *arena = bounds->arena;
    const bool is_list = regex_find("이루어|구성|중 ?하나|또는|혹은|consist|either|\\bor\\b|one of",
                                    clause->text, NULL);
    const bool has_values = is_list && clause->values.count > 1 && clause->letters.length == 0;
    bool are_letters = true;
    for (size_t i = 0; i < clause->words.count; i++)
        are_letters &=
            strlen(clause->words.items[i]) == 1 && strchr("\"\\ ", *clause->words.items[i]) == NULL;
    if (clause->letters.length == 0 && !(is_list && clause->words.count > 0) && !has_values)
        return;
    const SubjectSet set =
        clause->named != 0
            ? clause->named
            : meant_by_noun(clause, WANTS_LETTERS) |
                  (has_values && clause->words.count == 0 ? meant_by_noun(clause, WANTS_HIGH) : 0);
    clause->is_guess |= set == 0;
    for (size_t i = 0; i < bounds->count && i < MOST_SUBJECTS; i++) {
        Subject *subject = &bounds->subjects[i];
        SketchField *field = subject->field;
        if ((set >> i & 1) == 0 || subject->has_letters ||
            (!has_values && !lacks(bounds, subject, WANTS_LETTERS)))
            continue;
        const bool is_numbers = has_values && !item_is_text(field->kind);
        field->kind = is_numbers || item_is_text(field->kind) ? field->kind : ITEM_TEXT;
        const char *own = joined(arena, has_values ? &clause->values : &clause->words, "", "");
        if (is_numbers || (!are_letters && clause->letters.length == 0))
            input_bounds_add(
                bounds, arena_printf(arena, "%s in {%s}",
                                     regex_replace(arena, "^len\\((.*)\\)$", "$1",
                                                   subject_amount(arena, subject)),
                                     joined(arena, is_numbers ? &clause->values : &clause->words,
                                            is_numbers ? "" : "\"", ", ")));
        else
            input_bounds_add(
                bounds,
                arena_printf(arena, are_letters && *own != '\0' ? "%s in%s \"%s\"" : "%s in%s",
                             subject_letter(arena, subject), buffer_text(&clause->letters), own));
        subject->has_letters = true;
        subject->has_low |= is_numbers || !are_letters;
        subject->has_high |= is_numbers || !are_letters;
    }
    if (has_values && set != 0) {
        const char *rest =
            regex_replace(arena, "\\d+", "", arena_string(arena, buffer_text(&clause->rest)));
        buffer_clear(&clause->rest);
        buffer_add(&clause->rest, rest);
    }
}

#define TOPIC                                                                                      \
    "(?|([^,]{0,60}?(?:" NAMES                                                                     \
    "[^,]{0,20}?)?)(?<![지하되있없않같작에내또루오받넘많]) ?[은는](?= )|(" NAMES                   \
    "|(?:[Tt]he|[Ee]ach|[Aa]ll) [^,.]*?) (?=is|are|consists|does|will|has))"

const char *input_phrases_read(InputBounds *bounds, const char *marked) {
    Arena *arena = bounds->arena;
    InputClause clause = {.bounds = bounds, .topic = ""};
    const char *rest = "";
    const char *clauses =
        regex_replace(arena,
                      "(?<=[고며데]),? (?=" TOPIC
                      ")|(?<=[고며]|[\\d수]), (?=«)|; |(?<=[가-힣»])\\((?=[^)]*[가-힣])",
                      "\n", marked);
    for (Match part, topic; regex_take("\n*([^\n]+)", &clauses, &part);) {
        const char *at = clause.text = match_group(arena, &part, 1);
        if (regex_find(CONDITION, at, NULL))
            return arena_printf(arena, "%s ?", rest);
        regex_take("(?:[ ,]|단,|또,|이 ?때,?|여기서,?|그리고|에는?)+", &at, NULL);
        if (regex_take(TOPIC, &at, &topic)) {
            const char *words = match_group(arena, &topic, 1);
            const bool goes_on = regex_find("^(?:그 )?(?:길이|범위|절[댓대]값)$", words, NULL) &&
                                 *clause.topic != '\0';
            Match names;
            if (!goes_on) {
                clause.topic = words;
                clause.named =
                    regex_find("(" NAMES ")(?: ?의 (?:각 |모든 )?(?:원소|길이|값|절[댓대]값))?$",
                               words, &names)
                        ? named_in(bounds, match_group(arena, &names, 1))
                        : 0;
            }
            clause.bounded = 0;
        }
        scan(&clause, at);
        state_choices(&clause);
        rest = arena_printf(arena, "%s %s%s", rest, buffer_finish(&clause.rest, arena),
                            clause.is_guess ? "?" : "");
        buffer_free(&clause.letters);
        clause.words = clause.values = (Lines){0};
    }
    return rest;
}
