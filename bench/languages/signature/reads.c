#include "bench/languages/signature/reads.h"

#include "base/regex.h"
#include "bench/languages/signature/read_idioms.h"

#include <string.h>

// A submission is far smaller, and these keep any file quick.
enum { MAX_SOURCE_BYTES = 128 << 10, MAX_STEPS = 20000, MAX_FIELDS = 64, MAX_CALL_DEPTH = 12 };

typedef struct {
    const char *name;
    const Outline *outline;
    bool is_entered; // it is being followed, or reads nothing
} Function;

// A variable's value, as a formula over the fields.
typedef struct {
    const char *variable;
    const char *value;
} KnownValue;

typedef struct {
    Arena *arena;
    Idioms idioms;
    Function *functions;
    size_t function_count;
    KnownValue *bindings; // the last of a variable holds
    size_t binding_count;
    Sketch read;
    Sketch names;        // one line, of all the fields so far
    size_t floor;        // the first line of the innermost loop
    bool is_in_words;    // words come from the last line that was read whole
    const char *assigns; // "n=", where the present function's answer is assigned so
    size_t steps;
    int depth;
    bool is_lost;
} ReadFollower;

static void collect(ReadFollower *follower, const Outline *outline, Buffer *all) {
    Match name;
    buffer_printf(all, "%s\n", outline->text);
    if (outline->kind == STATEMENT_FUNCTION &&
        regex_find("(\\w+)(?:=(?:async ?|function|\\[[&=]?\\])?)?\\(", outline->text, &name))
        *ARENA_PUSH(follower->arena, follower->functions, follower->function_count) =
            (Function){.name = match_group(follower->arena, &name, 1), .outline = outline};
    for (size_t i = 0; i < outline->count; i++)
        collect(follower, &outline->body[i], all);
}

static void bind(ReadFollower *follower, const char *variable, const char *value) {
    *ARENA_PUSH(follower->arena, follower->bindings, follower->binding_count) =
        (KnownValue){variable, value};
}

// COUNT_UNKNOWN where it is not arithmetic on what was read.
static const char *resolve(const ReadFollower *follower, const char *count) {
    if (count == NULL || count_is(count, COUNT_UNWRITTEN))
        return count;
    count = regex_replace(follower->arena, "\\(1<<(\\w+)\\)", "2^$1", count);
    count = regex_replace(follower->arena, "\\*\\*", "^", count);
    if (!regex_find("^(?!.*\\w\\()(?!.*(?://|--|\\+\\+))[-+*/^()\\w]{1,60}$", count, NULL))
        return COUNT_UNKNOWN;
    const char *out = "";
    for (Match name; regex_find("\\b[A-Za-z_]\\w*", count, &name); count = name.end[0]) {
        size_t i = follower->binding_count;
        const char *variable = match_group(follower->arena, &name, 0);
        while (i > 0 && strcmp(follower->bindings[i - 1].variable, variable) != 0)
            i--;
        const char *value = i > 0 ? follower->bindings[i - 1].value : COUNT_UNKNOWN;
        if (count_is(value, COUNT_UNKNOWN) || strlen(out) > 60)
            return COUNT_UNKNOWN;
        out = arena_printf(follower->arena,
                           strpbrk(value, "+-*/") != NULL ? "%s%.*s(%s)" : "%s%.*s%s", out,
                           (int)(name.start[0] - count), count, value);
    }
    return arena_printf(follower->arena, "%s%s", out, count);
}

static void add_read(ReadFollower *follower, SketchLine read) {
    Arena *arena = follower->arena;
    Sketch *sketch = &follower->read;
    follower->is_lost |= follower->names.lines->field_count + read.field_count > MAX_FIELDS;
    read.count = resolve(follower, read.count);
    for (SketchField *field = read.fields;
         !follower->is_lost && field < read.fields + read.field_count; field++) {
        const char *variable = field->name;
        field->name = sketch_free_name(arena, &follower->names, variable, field->length != NULL);
        sketch_add_field(arena, follower->names.lines, *field);
        bind(follower, variable,
             field->length == NULL && read.count == NULL ? field->name : COUNT_UNKNOWN);
    }
    if (read.is_loose && follower->is_in_words && sketch->count > follower->floor) {
        for (size_t i = 0; i < read.field_count; i++)
            sketch_add_field(arena, &sketch->lines[sketch->count - 1], read.fields[i]);
        return;
    }
    follower->is_in_words = read.is_loose ? follower->is_in_words : read.field_count == 0;
    sketch_add_line(arena, sketch, read);
}

static void follow(ReadFollower *follower, const Outline *outline);

static void follow_body(ReadFollower *follower, const Outline *outline) {
    for (size_t i = 0; i < outline->count; i++)
        follow(follower, &outline->body[i]);
}

static void call(ReadFollower *follower, const char *name, const char *statement) {
    for (Function *function = follower->functions;
         function < follower->functions + follower->function_count; function++) {
        if (function->is_entered || strcmp(function->name, name) != 0 ||
            follower->depth == MAX_CALL_DEPTH)
            continue;
        const size_t before = follower->names.lines->field_count, bound = follower->binding_count;
        const char *outer = follower->assigns;
        Match target;
        follower->assigns = regex_find("^[^(=]+=", statement, &target)
                                ? match_group(follower->arena, &target, 0)
                                : "";
        function->is_entered = true;
        follower->depth++;
        follow_body(follower, function->outline);
        follower->depth--;
        function->is_entered = follower->names.lines->field_count == before;
        follower->binding_count = function->is_entered ? bound : follower->binding_count;
        follower->assigns = outer;
        return;
    }
}

// Gives how many values it reads itself.
static size_t follow_text(ReadFollower *follower, const char *text) {
    Arena *arena = follower->arena;
    Match match;
    if (regex_take("return\\b ?", &text, NULL))
        text = arena_printf(arena, "%s%s", follower->assigns, text);
    const StatementReads reads = idioms_read(&follower->idioms, text);
    follower->is_lost |= reads.is_lost;
    for (size_t i = 0; i < reads.read.count; i++)
        add_read(follower, reads.read.lines[i]);
    if (reads.read.count == 0 && regex_find("^(?:[\\w ]+ )?(\\w+)=([^=]+)$", text, &match)) {
        const char *value = resolve(follower, match_group(arena, &match, 2));
        // `int n = 0` comes before the reading, and may be changed in any way.
        bind(follower, match_group(arena, &match, 1), count_is(value, "0") ? COUNT_UNKNOWN : value);
    }
    for (const char *at = text; regex_find("\\b(\\w+)\\(", at, &match); at = match.end[0]) {
        const char *name = match_group(arena, &match, 1);
        if (reads.read.count == 0 || !idioms_know(name))
            call(follower, name, text);
    }
    return reads.read.count;
}

// The value that a loop stops at: `if (n == 0) break`, or `while (cin >> n && n != 0)`.
static const char *last_word(Arena *arena, const Outline *loop) {
    const char *test = regex_find("&&|,", loop->text, NULL) ? loop->text : NULL;
    for (size_t i = 0; test == NULL && i < loop->count; i++) {
        const Outline *branch = &loop->body[i];
        if (branch->kind == STATEMENT_BRANCH && branch->count > 0 &&
            regex_find("^(?:break|return|(?:sys\\.)?exit)\\b", branch->body[branch->count - 1].text,
                       NULL))
            test = branch->text;
    }
    Match value;
    if (test == NULL ||
        regex_find("(?i)eof|null|fail|scanf[^&]*$|''|\"\"|isEmpty|cin[^&,]*$", test, NULL))
        return NULL;
    if (!regex_find("(?:[=!]=|equals\\()(?|(-?\\d+)|[\"']([^\"']+)[\"'])", test, &value))
        return regex_find("!\\w|&&\\w+\\)|,\\w+\\)|not ", test, NULL) ? "0" : NULL;
    const char *word = match_group(arena, &value, 1);
    return regex_find("^[-\\d ]+$", word, NULL) ? word : arena_printf(arena, "\"%s\"", word);
}

static const char *ending_of(Arena *arena, const Outline *loop, const SketchLine *first) {
    const char *word = last_word(arena, loop), *ending = word;
    for (size_t i = 1; word != NULL && strchr(word, ' ') == NULL && i < first->field_count; i++)
        ending = arena_printf(arena, "%s %s", ending, word);
    return word != NULL ? ending : "EOF";
}

// Words and arrays of them, which may as well stand on one line. Its own count is more often
// that of a test case, where nothing but their number came before.
static bool is_one_line(const ReadFollower *follower, size_t first) {
    const Sketch *sketch = &follower->read;
    const bool follows_one_value = first == 0 || (first == 1 && sketch->lines->field_count == 1);
    for (size_t i = first; i < sketch->count; i++) {
        const SketchLine *line = &sketch->lines[i];
        if (line->count != NULL || (i > first && (!line->is_loose || !line[-1].is_loose)))
            return false;
        if (i > first && line->fields->length != NULL &&
            (follows_one_value || line[-1].fields->length != NULL))
            return false;
    }
    return true;
}

static void repeat_lines(ReadFollower *follower, size_t first, const char *count,
                         bool was_in_words) {
    Sketch *sketch = &follower->read;
    SketchLine *line = &sketch->lines[first];
    if (!is_one_line(follower, first)) {
        follower->is_lost |= sketch->blocks != NULL;
        sketch->blocks = count;
        for (size_t i = first; i < sketch->count; i++)
            sketch->lines[i].in_block = true;
        return;
    }
    for (size_t i = first + 1; i < sketch->count; i++) {
        line->has_forms |= sketch->lines[i].has_forms;
        for (size_t k = 0; k < sketch->lines[i].field_count; k++)
            sketch_add_field(follower->arena, line, sketch->lines[i].fields[k]);
    }
    sketch->count = first + 1;
    const bool is_inside = line->is_loose && was_in_words && first > follower->floor;
    const bool is_lone = line->field_count == 1 && line->fields->length == NULL;
    if (!is_inside && (!line->is_loose || !is_lone || count_is(count, COUNT_UNWRITTEN))) {
        line->count = count;
        return;
    }
    follower->is_lost |= !is_lone;
    line->fields->length = count;
    if (is_inside) {
        sketch->count--;
        sketch_add_field(follower->arena, line - 1, *line->fields);
    }
}

static void follow_loop(ReadFollower *follower, const Outline *loop) {
    Arena *arena = follower->arena;
    Sketch *sketch = &follower->read;
    const char *count = idioms_loop_count(&follower->idioms, loop->text);
    const bool is_endless = count_is(count, COUNT_UNWRITTEN);
    const bool reads_count = !is_endless && follow_text(follower, loop->text) > 0;
    const SketchLine *all = follower->names.lines;
    if (reads_count && strstr(loop->text, "range(") != NULL && all->field_count > 0) {
        count =
            regex_replace(arena, "int\\([^+]*\\)", all->fields[all->field_count - 1].name, count);
        bind(follower, all->fields[all->field_count - 1].name,
             all->fields[all->field_count - 1].name);
    }
    count = resolve(follower, count);
    const size_t first = sketch->count, outer = follower->floor;
    const bool was_in_words = follower->is_in_words;
    follower->floor = first;
    if (is_endless)
        follow_text(follower,
                    regex_replace(arena, "^for (\\w+) in .*stdin$", "$1=input()", loop->text));
    follow_body(follower, loop);
    follower->floor = outer;
    if (sketch->count == first || follower->is_lost)
        return;
    if (is_endless) {
        follower->is_lost |= sketch->ending != NULL;
        sketch->ending = ending_of(arena, loop, &sketch->lines[first]);
    }
    repeat_lines(follower, first, count, was_in_words);
}

// What only some lines hold makes them lines of several forms.
static void follow_branch(ReadFollower *follower, const Outline *branch) {
    follow_text(follower, branch->text);
    const size_t before = follower->names.lines->field_count, first = follower->read.count;
    follow_body(follower, branch);
    if (follower->names.lines->field_count == before ||
        regex_find("__name__|require\\.main", branch->text, NULL))
        return;
    follower->is_lost |= first == follower->floor;
    if (first > 0)
        follower->read.lines[first - 1].has_forms = true;
}

static void follow(ReadFollower *follower, const Outline *outline) {
    follower->is_lost |= ++follower->steps > MAX_STEPS;
    if (follower->is_lost || outline->kind == STATEMENT_FUNCTION)
        return;
    if (outline->kind == STATEMENT_LOOP)
        follow_loop(follower, outline);
    else if (outline->kind == STATEMENT_BRANCH)
        follow_branch(follower, outline);
    else if (outline->kind == STATEMENT_GROUP)
        follow_body(follower, outline);
    else
        follow_text(follower, outline->text);
}

Sketch reads_of_program(Arena *arena, const Language *language, const char *text) {
    if (strlen(text) > MAX_SOURCE_BYTES)
        return (Sketch){0};
    const Outline file = outline_of(arena, language->lexicon, text);
    ReadFollower follower = {
        .arena = arena, .idioms = {.arena = arena, .lexicon = language->lexicon}, .assigns = ""};
    Buffer all = {0};
    collect(&follower, &file, &all);
    follower.idioms.all = buffer_finish(&all, arena);
    sketch_add_line(arena, &follower.names, (SketchLine){0});
    follow(&follower, &file);
    if (!language->is_dynamic)
        call(&follower, "main", "");
    for (size_t i = 0; i < follower.read.count; i++)
        follower.is_lost |= follower.read.lines[i].field_count == 0;
    return follower.is_lost ? (Sketch){0} : follower.read;
}
