#include "problems/layout/guess.h"

#include "base/memory.h"
#include "problems/layout/read.h"
#include "problems/layout/words.h"

enum {
    MOST_PARTS = 8,
    WIDEST_LINE = 6, // of single values
    MOST_STEPS = 20000,
    MOST_SHOWN = 3,
    // What makes a layout less simple. Columns and a table tie, since only rules tell them apart.
    COST_OF_VALUE = 4,
    COST_OF_BLOCK = 4,
    COST_OF_ONE_LESS = 1,
    COST_OF_UNNAMED = 100,
};

// The value of a single argument, or one less. Its `arg` is -1 for none.
typedef struct {
    int arg;
    bool is_one_less;
} GuessedCount;

static const GuessedCount NO_COUNT = {.arg = -1};

// A line of a layout: `width` single values or an array, once or repeated.
typedef struct {
    GuessedCount repeats;
    GuessedCount length;
    size_t width;
} GuessedLine;

typedef struct {
    GuessedLine parts[MOST_PARTS];
    size_t part_count;
    size_t arg_count;
    int64_t value[MAX_ARGS]; // of a single integer; else -1
    int rank[MAX_ARGS];
    bool is_column[MAX_ARGS];
    bool is_count[MAX_ARGS];
    bool is_text[MAX_ARGS];
    int cost;
} PartialLayout;

typedef struct {
    const char *text;
    size_t width;
    size_t as_wide; // lines of this width from here on, without a break
} SampleLine;

typedef struct {
    Arena *arena;
    const Samples *samples;
    Mentions mentions;
    SampleLine *lines;
    size_t line_count;
    size_t steps;
    Lines best;
    int best_cost;
} LayoutSearch;

static bool is_taken(const char *const *names, const char *name) {
    for (size_t i = 0; i < MAX_ARGS; i++)
        if (names[i] != NULL && strcmp(names[i], name) == 0)
            return true;
    return false;
}

static const char *first_free(const char *const *names, const Mentions *mentions,
                              const char *letters, bool is_mentioned, Arena *arena) {
    for (; *letters != '\0'; letters++) {
        const char *name = arena_substring(arena, letters, 1);
        if ((mentions_find(mentions, name) != NULL) == is_mentioned && !is_taken(names, name))
            return name;
    }
    return NULL;
}

// What the rules bound as a number is no word, unless no number is left: they may mean its length.
static bool may_name(const Mention *mention, const PartialLayout *partial, const char **names,
                     size_t arg) {
    bool is_number_left = false;
    for (size_t i = 0; i < partial->arg_count; i++)
        is_number_left |= names[i] == NULL && !partial->is_text[i];
    return !is_number_left || !partial->is_text[arg] || partial->rank[arg] > 0 ||
           mention->string_rank >= 0 || mention->length_depth >= 0;
}

// Counts get the letters that judges use for them, arrays the names with an index, and the others
// what is left, in the order of the rules. False where a name of the rules is left over.
static bool give_names(const LayoutSearch *search, const PartialLayout *partial, const char **names,
                       int *cost) {
    static const char COUNTS[] = "nNmMkKqQtThHwW";
    const Mentions *mentions = &search->mentions;
    for (size_t i = 0; i < partial->arg_count; i++)
        if (partial->is_count[i])
            names[i] = first_free(names, mentions, COUNTS, true, search->arena);
    for (int pass = 0; pass < 3; pass++) {
        for (size_t k = 0; k < mentions->count; k++) {
            const Mention *mention = &mentions->items[k];
            bool is_scalar = !mention->is_indexed && strstr(COUNTS, mention->name) != NULL;
            if (pass != (mention->is_indexed ? 0 : is_scalar ? 1 : 2))
                continue;
            for (size_t i = 0; i < partial->arg_count && !is_taken(names, mention->name); i++)
                if (names[i] == NULL && may_name(mention, partial, names, i) &&
                    (pass == 2 || (partial->rank[i] > 0) == (pass == 0)))
                    names[i] = mention->name;
            for (size_t i = 0; pass == 1 && i < partial->arg_count; i++)
                if (names[i] == NULL && may_name(mention, partial, names, i) &&
                    !is_taken(names, mention->name))
                    names[i] = mention->name;
            if (!is_taken(names, mention->name))
                return false;
        }
    }
    for (size_t i = 0; i < partial->arg_count; i++) {
        *cost += names[i] == NULL && mentions->count > 0 ? COST_OF_UNNAMED : 0;
        const char *letters = partial->rank[i] == 0   ? "nmkqtpr"
                              : partial->is_column[i] ? "xyzuvw"
                                                      : "abcd";
        if (names[i] == NULL)
            names[i] = first_free(names, mentions, letters, false, search->arena);
        if (names[i] == NULL)
            names[i] = arena_printf(search->arena, "value%zu", i + 1);
    }
    return true;
}

static const char *layout_text(Arena *arena, const PartialLayout *partial,
                               const char *const *names) {
    Buffer text = {0};
    size_t arg = 0;
    for (const GuessedLine *part = partial->parts; part < partial->parts + partial->part_count;
         part++) {
        buffer_add(&text, arg > 0 ? "; " : "");
        if (part->repeats.arg >= 0)
            buffer_printf(&text, "%s%s lines: ", names[part->repeats.arg],
                          part->repeats.is_one_less ? "-1" : "");
        for (size_t i = 0; i < part->width; i++)
            buffer_printf(&text, "%s%s", i > 0 ? " " : "", names[arg++]);
        if (part->length.arg >= 0)
            buffer_printf(&text, "[%s%s]", names[part->length.arg],
                          part->length.is_one_less ? "-1" : "");
    }
    return buffer_finish(&text, arena);
}

static void consider(LayoutSearch *search, const PartialLayout *partial) {
    const char *names[MAX_ARGS] = {0};
    int cost = partial->cost;
    if (!give_names(search, partial, names, &cost) ||
        (search->best.count > 0 && cost > search->best_cost))
        return;
    const char *text = layout_text(search->arena, partial, names);
    Error ignored;
    Layout *layout = layout_parse(search->arena, text, &ignored);
    for (size_t i = 0; i < search->samples->count; i++)
        if (layout == NULL ||
            !layout_widen(layout, search->samples->items[i].input.text, 0, &ignored))
            return;
    if (search->best.count == 0 || cost < search->best_cost)
        search->best = (Lines){0};
    search->best_cost = cost;
    *ARENA_PUSH(search->arena, search->best.items, search->best.count) = text;
}

static void extend(LayoutSearch *search, const PartialLayout *partial, size_t line);

static int64_t count_value(const PartialLayout *partial, GuessedCount count) {
    return count.arg < 0 ? 1 : partial->value[count.arg] - count.is_one_less;
}

static void use_count(PartialLayout *partial, GuessedCount count) {
    if (count.arg >= 0)
        partial->is_count[count.arg] = true;
    partial->cost += count.is_one_less ? COST_OF_ONE_LESS : 0;
}

static void try_part(LayoutSearch *search, const PartialLayout *before, size_t line,
                     GuessedLine part) {
    if (before->part_count == MOST_PARTS || before->arg_count + part.width > MAX_ARGS)
        return;
    PartialLayout partial = *before;
    partial.parts[partial.part_count++] = part;
    use_count(&partial, part.repeats);
    use_count(&partial, part.length);
    int rank = (part.repeats.arg >= 0) + (part.length.arg >= 0);
    partial.cost += rank > 0 ? COST_OF_BLOCK : COST_OF_VALUE * (int)part.width;
    const char *cursor = search->lines[line].text;
    for (size_t i = 0; i < part.width; i++) {
        size_t arg = partial.arg_count++;
        Word word = word_next(&cursor, strchrnul(cursor, '\n'));
        partial.rank[arg] = rank;
        partial.is_text[arg] = word_base(word) == BASE_STRING;
        partial.is_column[arg] = rank == 1 && part.length.arg < 0;
        if (rank > 0 || word_base(word) != BASE_INT || !word_to_integer(word, &partial.value[arg]))
            partial.value[arg] = -1;
    }
    extend(search, &partial, line + (size_t)count_value(before, part.repeats));
}

// Number 0 is NO_COUNT; then come each argument and one less than it.
static GuessedCount nth_count(size_t number) {
    return number == 0 ? NO_COUNT : (GuessedCount){(int)(number - 1) / 2, number % 2 == 0};
}

static void extend(LayoutSearch *search, const PartialLayout *partial, size_t line) {
    if ((search->best.count > 0 && partial->cost > search->best_cost) ||
        ++search->steps > MOST_STEPS)
        return;
    if (line == search->line_count) {
        consider(search, partial);
        return;
    }
    const SampleLine *sample = &search->lines[line];
    for (size_t i = 0; i <= 2 * partial->arg_count; i++) {
        GuessedCount repeats = nth_count(i);
        int64_t rows = count_value(partial, repeats);
        if (rows < 1 || (size_t)rows > sample->as_wide)
            continue;
        if (sample->width <= WIDEST_LINE)
            try_part(search, partial, line, (GuessedLine){repeats, NO_COUNT, sample->width});
        for (size_t k = 1; k <= 2 * partial->arg_count; k++)
            if (count_value(partial, nth_count(k)) == (int64_t)sample->width)
                try_part(search, partial, line, (GuessedLine){repeats, nth_count(k), 1});
    }
}

static void split_lines(LayoutSearch *search, const char *text) {
    while (*text != '\0') {
        const char *end = strchrnul(text, '\n');
        size_t width = word_count(text, end);
        if (width > 0)
            *ARENA_PUSH(search->arena, search->lines, search->line_count) =
                (SampleLine){text, width, 1};
        text = end + (*end == '\n');
    }
    for (size_t i = search->line_count; i-- > 1;)
        if (search->lines[i - 1].width == search->lines[i].width)
            search->lines[i - 1].as_wide += search->lines[i].as_wide;
}

static void refuse(const LayoutSearch *search, Error *error) {
    if (search->best.count == 0 || search->steps > MOST_STEPS) {
        error_set(error, ERROR_INPUT,
                  "cannot work out a layout that fits the sample and the names in the rules. "
                  "Give one, such as --stdin 'n m; a[n]; m lines: u v', or a generator with --gen");
        return;
    }
    Buffer list = {0};
    for (size_t i = 0; i < search->best.count && i < MOST_SHOWN; i++)
        buffer_printf(&list, "\n  --stdin '%s'", search->best.items[i]);
    error_set(error, ERROR_INPUT,
              "more than one layout fits the sample. Give another sample, or the layout:%s",
              buffer_text(&list));
    buffer_free(&list);
}

static LayoutSearch search_layouts(Arena *arena, const Samples *samples, const Mentions *mentions) {
    LayoutSearch search = {
        .arena = arena,
        .samples = samples,
    };
    for (size_t i = 0; i < mentions->count; i++)
        if (mentions->items[i].is_subject)
            *ARENA_PUSH(arena, search.mentions.items, search.mentions.count) = mentions->items[i];
    // The longest shows the most: in a short one, a count of 1 fits anything.
    const char *longest = samples->items[0].input.text;
    for (size_t i = 1; i < samples->count; i++)
        if (strlen(samples->items[i].input.text) > strlen(longest))
            longest = samples->items[i].input.text;
    split_lines(&search, longest);
    extend(&search, &(PartialLayout){0}, 0);
    return search;
}

Lines layout_guesses(Arena *arena, const Samples *samples, const Mentions *mentions) {
    const LayoutSearch search = search_layouts(arena, samples, mentions);
    return search.steps > MOST_STEPS ? (Lines){0} : search.best;
}

Layout *layout_guess(Arena *arena, const Samples *samples, const Mentions *mentions, Error *error) {
    const LayoutSearch search = search_layouts(arena, samples, mentions);
    if (search.best.count != 1 || search.steps > MOST_STEPS) {
        refuse(&search, error);
        return NULL;
    }
    Layout *layout = layout_parse(arena, search.best.items[0], error);
    layout->is_worked_out = true;
    return layout;
}
