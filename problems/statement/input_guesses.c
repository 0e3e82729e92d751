#include "problems/statement/input_guesses.h"

#include "base/regex.h"

#include <string.h>

enum { MOST_CHOICES = 12 };

typedef struct {
    InputBounds *bounds;
    const char *input;       // the section's text
    const char *description; // and that of the problem
} Guesser;

static void assume(Guesser *guesser, const char *formula) {
    input_bounds_add(guesser->bounds, formula);
    RuleLines *rules = &guesser->bounds->out->rules;
    rules->items[rules->count - 1].is_guess = true;
}

static bool says(const Guesser *guesser, const char *pattern) {
    return regex_find(pattern, guesser->input, NULL) ||
           regex_find(pattern, guesser->description, NULL);
}

// The letters that the pattern finds in the input section, or else in the description.
static const char *legend(const Guesser *guesser, const char *pattern) {
    Arena *arena = guesser->bounds->arena;
    const char *found = "";
    for (int pass = 0; pass < 2 && strlen(found) < 2; pass++) {
        Match match;
        for (const char *at = pass == 0 ? guesser->input : guesser->description;
             strlen(found) < MOST_CHOICES && regex_find(pattern, at, &match); at = match.end[0]) {
            const char *letter = match_group(arena, &match, 1);
            const bool is_name = match.start[0] == match.start[1] &&
                                 sketch_find(guesser->bounds->sketch, letter) != NULL;
            if (strstr(found, letter) == NULL && !is_name)
                found = arena_printf(arena, "%s%s", found, letter);
        }
    }
    return found;
}

#define FROM_ZERO "(?<![\\d,])0번?부터 \\w ?- ?1|from 0 to|\\b0, \\.\\.\\., \\w-1"
#define NAMED "(?=\\([가-힣]| ?(?:[은는]|으?로만?|[이가와과]|이면|이며|인 경우|또는|혹은)[ ,])"
#define DIGIT "(?|(?<=[은는] )([01])(?=, [가-힣])|(?<![\\w,.^-])(\\d)" NAMED ")"

static bool is_grid(const Subject *subject) {
    return subject->line->count != NULL && subject->line->field_count == 1 &&
           (subject->field->noun == NULL ||
            regex_find(GRID_NOUN "|숫자|정보|줄", subject->field->noun, NULL));
}

static void guess_text(Guesser *guesser, Subject *subject) {
    InputBounds *bounds = guesser->bounds;
    Arena *arena = bounds->arena;
    SketchField *field = subject->field;
    const char *length = subject_amount(arena, subject);
    if (field->letters != NULL || field->kind == ITEM_LETTER) {
        input_bounds_add(bounds, arena_printf(arena, "%s = %s", length,
                                              field->letters != NULL ? field->letters : "1"));
    } else if (!subject->has_high && field->length == NULL && subject->line->field_count == 1) {
        const char *spare = sketch_spare_count(bounds->sketch, subject->line);
        const bool is_square = is_grid(subject) && field->noun != NULL &&
                               !count_is(subject->line->count, COUNT_UNWRITTEN);
        if (spare != NULL || is_square)
            assume(guesser, arena_printf(arena, "%s = %s", length,
                                         spare != NULL ? spare : subject->line->count));
    }
    if (subject->has_letters)
        return;
    const char *letters = legend(
        guesser,
        field->kind == ITEM_DIGITS
            ? DIGIT
            : "(?|['\"] ?([!#-&(-\\[\\]-~]) ?['\"]|(?<![\\w,.^'-])([A-Z\\d#*]|(?<= )\\.)" NAMED
              ")");
    if (regex_find("\\D.*\\D", letters, NULL) && !is_grid(subject))
        letters = regex_replace(arena, "\\d", "", letters);
    if (strlen(letters) > 1 || field->kind == ITEM_DIGITS)
        assume(guesser, arena_printf(arena, "%s in \"%s\"", subject_letter(arena, subject),
                                     strlen(letters) > 1 ? letters : "01"));
}

// The count of what is numbered: the first single integer, in the subject's block if it has one.
static const char *vertices_before(const InputBounds *bounds, const Subject *subject) {
    const char *first = NULL;
    for (const Subject *other = bounds->subjects; other < subject; other++) {
        const SketchField *field = other->field;
        if (subject_is_many(other) || field->kind > ITEM_INTEGER ||
            other->line->in_block != subject->line->in_block)
            continue;
        if (field->noun != NULL &&
            regex_find("(?:정점|노드|도시|컴퓨터|학생|사람)[가-힣]* (?:개?수)|vertices|nodes",
                       field->noun, NULL))
            return field->name;
        first = first != NULL ? first : field->name;
    }
    return first;
}

static bool is_open_number(const Subject *subject) {
    return subject->field->kind <= ITEM_INTEGER && !subject->has_high;
}

// Nothing bounds it, or the count of the vertices does.
static bool may_be_vertex(const InputBounds *bounds, const Subject *subject, const char *vertices) {
    Arena *arena = bounds->arena;
    const char *name = arena_printf(arena, " %s ", subject->field->name);
    for (size_t i = 0; i < bounds->out->rules.count; i++) {
        const char *text = bounds->out->rules.items[i].formula->text;
        Match top;
        if (regex_find("^(?!0 ?<=)(.*)<= ?(\\w+)$", text, &top) &&
            count_is(match_group(arena, &top, 2), vertices) &&
            strstr(regex_replace(arena, "\\W+|^|$", " ", match_group(arena, &top, 1)), name) !=
                NULL)
            return true;
    }
    return is_open_number(subject);
}

static bool is_query(const Subject *subject) {
    return subject->field->noun != NULL &&
           regex_find("질문|쿼리|질의|구간|quer", subject->field->noun, NULL);
}

static void guess_edges(Guesser *guesser, Subject *first) {
    InputBounds *bounds = guesser->bounds;
    Arena *arena = bounds->arena;
    const char *vertices = vertices_before(bounds, first), *count = first->line->count;
    if (vertices == NULL || count_is(count, vertices) || first->has_letters ||
        !may_be_vertex(bounds, first, vertices) || !may_be_vertex(bounds, first + 1, vertices))
        return;
    const bool is_tree = count_is(count, arena_printf(arena, "%s-1", vertices)) &&
                         says(guesser, "트리|tree|도로|간선");
    if (is_query(first) ||
        (!is_tree && !says(guesser, "그래프|간선|graph|\\broads?\\b|\\bedges\\b") &&
         !regex_find("도로|연결|친구|관계|비교|먼저|의존|edge|road", guesser->input, NULL)))
        return;
    const char *kind =
        is_tree ? "tree"
        : says(guesser, "위상|사이클[이은] (?:없|존재하지)|acyclic") ||
                regex_find("먼저|선행|순서를|비교", guesser->input, NULL)
            ? "DAG"
        : says(
              guesser,
              "연결 ?그래프|모든 [^.]*(?:(?:갈|도달할|이동할) ?수 있|연결)|is connected|connected (?:undirected )?graph")
            ? "connected graph"
            : "graph";
    const bool is_from_zero = says(guesser, FROM_ZERO);
    assume(guesser,
           arena_printf(arena,
                        is_from_zero ? "(%s, %s) is a %s on 0..%s-1" : "(%s, %s) is a %s on 1..%s",
                        first->field->name, first[1].field->name, kind, vertices));
    first[0].has_high = first[1].has_high = true;
}

static void guess_number(Guesser *guesser, Subject *subject) {
    InputBounds *bounds = guesser->bounds;
    Arena *arena = bounds->arena;
    const SketchField *field = subject->field;
    const SketchLine *line = subject->line;
    if (is_open_number(subject) && field->noun != NULL &&
        regex_find("테스트|test", field->noun, NULL) && bounds->sketch->blocks == NULL &&
        !subject_is_many(subject))
        assume(guesser, arena_printf(arena, "%s <= 100", field->name));
    if (!is_open_number(subject) || sketch_counts_with(bounds->sketch, field->name))
        return;
    const char *amount = subject_amount(arena, subject),
               *vertices = vertices_before(bounds, subject);
    const char *digits = field->length != NULL ? legend(guesser, DIGIT) : "";
    const bool is_index =
        (field->noun != NULL &&
         regex_find("번호|정점|위치|구간|질문|index|vertex", field->noun, NULL)) ||
        line->has_forms ||
        (line->count != NULL && line->field_count > 1 && !count_is(line->count, vertices)) ||
        (!count_is(line->count, vertices) && !count_is(field->length, vertices) &&
         says(guesser, "그래프|간선|도로"));
    if (strlen(digits) > 1 && strchr(digits, '0') != NULL)
        assume(guesser, arena_printf(arena, "%s in {%s}", amount,
                                     regex_replace(arena, "(?<=.)(?=.)", ", ", digits)));
    else if (is_index && vertices != NULL && says(guesser, FROM_ZERO))
        assume(guesser, arena_printf(arena, "0 <= %s < %s", amount, vertices));
    else if (is_index && vertices != NULL)
        assume(guesser, arena_printf(arena, "%s%s <= %s", subject->has_low ? "" : "1 <= ", amount,
                                     vertices));
}

// Two positions in one line of queries are mostly an interval.
static void guess_interval(Guesser *guesser, const Subject *first) {
    if (says(guesser, "구간|번째 ?(?:수|원소)?부터|segment|interval") && is_open_number(first) &&
        is_open_number(first + 1))
        assume(guesser, arena_printf(guesser->bounds->arena, "%s <= %s", first->field->name,
                                     first[1].field->name));
}

static void guess_permutation(Guesser *guesser, Subject *subject) {
    const InputSentences *sentences = guesser->bounds->sentences;
    const SketchField *field = subject->field;
    if (field->length == NULL || subject->line->count != NULL ||
        field->sentence >= sentences->count || item_is_text(field->kind) ||
        !regex_find("순열|permutation", sentences->items[field->sentence].text, NULL))
        return;
    assume(guesser, arena_printf(guesser->bounds->arena, "%s is a permutation of 1..%s",
                                 field->name, field->length));
    subject->has_high = true;
}

static const char *all_text(Arena *arena, const TextLines *lines) {
    Buffer text = {0};
    for (size_t i = 0; i < lines->count; i++)
        buffer_printf(&text, "%s \n", lines->items[i].text);
    return buffer_finish(&text, arena);
}

void input_bounds_guess(InputBounds *bounds) {
    Guesser guesser = {bounds, "", ""};
    if (bounds->statement != NULL) {
        guesser.input = all_text(bounds->arena, &bounds->statement->constraints);
        guesser.description = all_text(bounds->arena, &bounds->statement->description);
    }
    bounds->at = bounds->sentences->count;
    for (Subject *subject = bounds->subjects; subject < bounds->subjects + bounds->count;
         subject++) {
        const SketchLine *line = subject->line;
        if (line->count != NULL && subject + 1 < bounds->subjects + bounds->count &&
            subject[1].line == line && subject->field->length == NULL &&
            subject[1].field->length == NULL && subject->field == line->fields) {
            guess_edges(&guesser, subject);
            guess_interval(&guesser, subject);
        }
        guess_permutation(&guesser, subject);
        if (item_is_text(subject->field->kind))
            guess_text(&guesser, subject);
        else
            guess_number(&guesser, subject);
    }
}
