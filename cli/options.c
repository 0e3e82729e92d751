#include "cli/options.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/suggest.h"
#include "bench/languages/table.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SEED = 1, MAX_TITLE_BYTES = 600, MAX_JOBS = 256 };

static const FlagSpec FLAGS[] = {
    {FLAG_GIVEN, "--given", "RULES", MESSAGE("the rules, or a whole statement: text, a file or -")},
    {FLAG_EXAMPLE, "--example", "CASES", MESSAGE("cases, with or without answers: text or a file")},
    {FLAG_STDIN, "--stdin", "LAYOUT", MESSAGE("what a program reads: 'n; n lines: x'")},
    {FLAG_REFERENCE, "--reference", "FILE", MESSAGE("the solution that is trusted")},
    {FLAG_GEN, "--gen", "FILE", MESSAGE("a generator of cases, in Python or JavaScript")},
    {FLAG_ACCEPT, "--accept", "HOW",
     MESSAGE("exact, unordered, a tolerance such as 1e-6, or a checker file")},
    {FLAG_PROBLEM, "--problem", "NAME", MESSAGE("the files' problem: a built-in one, or a folder")},
    {FLAG_CLAIM, "--claim", "FORMULA", MESSAGE("the growth to judge, such as 'O(n log n)'")},
    {FLAG_SPACE, "--space", NULL, MESSAGE("judge the memory used beyond the input, not the time")},
    {FLAG_SIZE, "--size", "SIZES",
     MESSAGE("fix or tie sizes: n=300k,d=n/3; others stay at the judge's maximum")},
    {FLAG_SWEEP, "--sweep", "RANGE",
     MESSAGE("geometric steps of one size, both ends included: n=1k..300k")},
    {FLAG_PATTERN, "--pattern", "NAME", MESSAGE("the shape of the inputs; 'all' takes each")},
    {FLAG_SEED, "--seed", "N", MESSAGE("which inputs (default 1)")},
    {FLAG_LIMIT, "--limit", "SECONDS",
     MESSAGE("time limit of one call (default: the problem's, or 10)")},
    {FLAG_MEMORY, "--memory", "SIZE",
     MESSAGE("memory limit, such as 256MB (default: the problem's)")},
    {FLAG_JUDGE, "--judge", "NAME",
     MESSAGE("whose rules hold: programmers, leetcode, baekjoon, atcoder, codeforces")},
    {FLAG_RUNTIME, "--runtime", "NAME",
     MESSAGE("check and time with another runtime of the language")},
    {FLAG_QUICK, "--quick", NULL, MESSAGE("measure less, and give up on a slow call sooner")},
    {FLAG_FULL, "--full", NULL, MESSAGE("measure more, and wait longer for a slow call")},
    {FLAG_OUT, "--out", "DIR", MESSAGE("where the results go")},
    {FLAG_RESUME, "--resume", NULL,
     MESSAGE("finish the run in --out, with the flags that it began with")},
    {FLAG_JOBS, "--jobs", "N",
     MESSAGE("problems of a folder at once (default: one for each core)")},
    {FLAG_WATCH, "--watch", NULL,
     MESSAGE("answer again whenever a file or its statement is saved")},
    {FLAG_PAST_LIMITS, "--past-limits", NULL,
     MESSAGE("let solution files get sizes past the judge's limits")},
    {FLAG_LANG, "--lang", "en|ko", MESSAGE("language of all output; ORDO_LANG sets the default")},
    {FLAG_THEME, "--theme", "light|dark", MESSAGE("colours of charts")},
    {FLAG_FORMAT, "--format", "LIST", MESSAGE("chart formats among png,svg,pdf (default png,svg)")},
    {FLAG_TITLE, "--title", "TEXT", MESSAGE("your own title for charts and reports")},
    {FLAG_ONLY, "--only", "TARGET,...", MESSAGE("show these targets alone")},
    {FLAG_LABEL, "--label", "TARGET=NAME",
     MESSAGE("show a target under another name; may be repeated")},
    {FLAG_SCALE, "--scale", "linear|log", MESSAGE("axes of the charts of time")},
    {FLAG_ASPECT, "--aspect", "W:H", MESSAGE("shape of every chart, such as 16:9")},
    {FLAG_NO_FOOTER, "--no-footer", NULL,
     MESSAGE("leave the notes and the machine off the charts")},
    {FLAG_JSON, "--json", NULL, MESSAGE("print one JSON object and nothing else")},
    {FLAG_HELP, "--help", NULL, MESSAGE("show this help")},
};

const FlagSpec *flag_specs(size_t *count) {
    *count = COUNT_OF(FLAGS);
    return FLAGS;
}

static bool parse_seed(const char *text, uint64_t *seed, Error *error) {
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    *seed = (uint64_t)value;
    return (text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0) ||
           FAIL(error, ERROR_INPUT, "--seed takes a whole number from 0 to %lld, not '%s'",
                (long long)INT64_MAX, text);
}

static bool parse_jobs(const char *text, size_t *jobs, Error *error) {
    char *end;
    long value = strtol(text, &end, 10);
    *jobs = (size_t)value;
    return (*end == '\0' && value >= 1 && value <= MAX_JOBS) ||
           FAIL(error, ERROR_INPUT, "--jobs takes a whole number from 1 to %d, not '%s'", MAX_JOBS,
                text);
}

// `names` ends with NULL. Gives the index, or -1.
static int choose(const char *flag, const char *text, const char *const *names, Error *error) {
    Suggestion suggestion = {.typed = text};
    Buffer choices = {0};
    int chosen = -1;
    for (int i = 0; names[i] != NULL; i++) {
        chosen = strcasecmp(text, names[i]) == 0 ? i : chosen;
        suggestion_offer(&suggestion, names[i]);
        buffer_printf(&choices, "%s%s",
                      i == 0                 ? ""
                      : names[i + 1] != NULL ? ", "
                                             : " or ",
                      names[i]);
    }
    if (chosen < 0) {
        error_set(error, ERROR_INPUT, "%s takes %s, not '%s'", flag, buffer_text(&choices), text);
        suggestion_append(suggestion.best, error);
    }
    buffer_free(&choices);
    return chosen;
}

static bool parse_formats(Arena *arena, const char *text, unsigned *formats, Error *error) {
    static const char *const names[] = {"png", "svg", "pdf", NULL};
    static const Format bits[] = {FORMAT_PNG, FORMAT_SVG, FORMAT_PDF};
    *formats = 0;
    for (char *rest = arena_string(arena, text), *name; (name = strsep(&rest, ",")) != NULL;) {
        int chosen = choose("--format", name + strspn(name, " "), names, error);
        if (chosen < 0)
            return false;
        *formats |= bits[chosen];
    }
    return true;
}

static bool parse_aspect(const char *text, double *aspect, Error *error) {
    char *end;
    double width = strtod(text, &end);
    *aspect = *end == ':' ? width / strtod(end + 1, &end) : 0;
    return (*end == '\0' && width > 0 && *aspect >= 0.5 && *aspect <= 3) ||
           FAIL(error, ERROR_INPUT,
                "--aspect takes a shape from 1:2 to 3:1, such as 16:9, not '%s'", text);
}

static bool set_plot_flag(Arena *arena, Flags flag, const char *value, PlotOptions *plot,
                          Error *error) {
    static const char *const languages[] = {[LANG_EN] = "en", [LANG_KO] = "ko", NULL};
    static const char *const themes[] = {[THEME_LIGHT] = "light", [THEME_DARK] = "dark", NULL};
    if (flag == FLAG_ASPECT)
        return parse_aspect(value, &plot->aspect, error);
    if (flag == FLAG_SCALE) {
        int chosen = choose("--scale", value, (const char *const[]){"linear", "log", NULL}, error);
        plot->scale = chosen == 0 ? SCALE_LINEAR : SCALE_LOG;
        return chosen >= 0;
    }
    if (flag == FLAG_FORMAT)
        return parse_formats(arena, value, &plot->formats, error);
    if (flag == FLAG_TITLE) {
        plot->title = value;
        return strlen(value) <= MAX_TITLE_BYTES ||
               FAIL(error, ERROR_INPUT, "--title is longer than %d bytes", MAX_TITLE_BYTES);
    }
    int chosen = flag == FLAG_LANG ? choose("--lang", value, languages, error)
                                   : choose("--theme", value, themes, error);
    if (chosen >= 0 && flag == FLAG_LANG)
        plot->lang = (Lang)chosen;
    else if (chosen >= 0)
        plot->theme = (Theme)chosen;
    return chosen >= 0;
}

static bool set_value(Arena *arena, Flags flag, const char *value, Options *options, Error *error) {
    StudyOptions *study = &options->study;
    ProblemFlags *problem = &options->problem;
    switch (flag) {
    case FLAG_SIZE: // repeats add up: --size n=10 --size d=5
        study->size =
            study->size != NULL ? arena_printf(arena, "%s,%s", study->size, value) : value;
        return true;
    case FLAG_SWEEP:
        study->sweep = value;
        return true;
    case FLAG_PATTERN:
        study->pattern = value;
        return true;
    case FLAG_SEED:
        return parse_seed(value, &study->seed, error);
    case FLAG_JOBS:
        return parse_jobs(value, &options->jobs, error);
    case FLAG_LIMIT:
        return limit_parse("--limit", value, &problem->limit_seconds, error);
    case FLAG_MEMORY:
        return memory_parse("--memory", value, &problem->memory_limit_bytes, error);
    case FLAG_JUDGE:
        return judge_find(value, &problem->judge, error);
    case FLAG_RUNTIME:
        problem->runtime = value;
        return runtime_check_name(value, error);
    case FLAG_OUT:
        options->out = value;
        return true;
    case FLAG_PROBLEM:
        problem->name = value;
        return true;
    case FLAG_GIVEN:
        *ARENA_PUSH(arena, problem->given.items, problem->given.count) = value;
        return true;
    case FLAG_EXAMPLE:
        *ARENA_PUSH(arena, problem->examples.items, problem->examples.count) = value;
        return true;
    case FLAG_STDIN:
        problem->layout = value;
        return true;
    case FLAG_REFERENCE:
        problem->reference = value;
        return true;
    case FLAG_GEN:
        problem->generator = value;
        return true;
    case FLAG_ACCEPT:
        problem->accept = value;
        return true;
    case FLAG_ONLY:
        options->only = value;
        return true;
    case FLAG_LABEL:
        *ARENA_PUSH(arena, options->labels, options->label_count) = value;
        return true;
    case FLAG_CLAIM:
        options->study.claim = value;
        return true;
    default:
        return set_plot_flag(arena, flag, value, &options->plot, error);
    }
}

static const FlagSpec *find_flag(const char *command, const char *name, Flags accepted,
                                 Error *error) {
    Suggestion suggestion = {.typed = name};
    for (const FlagSpec *spec = FLAGS; spec < FLAGS + COUNT_OF(FLAGS); spec++) {
        bool is_accepted = (spec->flag & accepted) != 0;
        if (strcmp(spec->name, name) == 0 && is_accepted)
            return spec;
        if (strcmp(spec->name, name) == 0) {
            error_set(error, ERROR_INPUT, "`ordo %s` does not take %s; see `ordo %s --help`",
                      command, name, command);
            return NULL;
        }
        if (is_accepted)
            suggestion_offer(&suggestion, spec->name);
    }
    error_set(error, ERROR_INPUT, "unknown flag '%s' (`ordo %s --help` lists them all)", name,
              command);
    suggestion_append(suggestion.best, error);
    return NULL;
}

// Takes the flag at *index, and steps *index to its last word.
static bool take_flag(Arena *arena, Flags accepted, const char *const *arguments, size_t count,
                      size_t *index, Options *options, Error *error) {
    size_t first = *index;
    const char *word = strcmp(arguments[first], "-h") == 0 ? "--help" : arguments[first];
    size_t length = strcspn(word, "=");
    const FlagSpec *spec =
        find_flag(arguments[0], arena_substring(arena, word, length), accepted, error);
    if (spec == NULL)
        return false;
    const char *value = word[length] == '=' ? word + length + 1 : NULL;
    if (spec->value == NULL && value != NULL)
        return FAIL(error, ERROR_INPUT, "%s takes no value", spec->name);
    if (spec->value != NULL && value == NULL && first + 1 < count &&
        strncmp(arguments[first + 1], "--", 2) != 0)
        value = arguments[++*index];
    if (spec->value != NULL && (value == NULL || value[0] == '\0'))
        return FAIL(error, ERROR_INPUT, "%s needs a value: %s %s", spec->name, spec->name,
                    spec->value);
    if (value != NULL && (options->given & spec->flag & ~FLAGS_REPEATED) != 0)
        return FAIL(error, ERROR_INPUT, "%s is given twice", spec->name);

    options->given |= spec->flag;
    for (size_t i = first; i <= *index && (spec->flag & FLAGS_UNRECORDED) == 0; i++)
        *ARENA_PUSH(arena, options->words, options->word_count) = arguments[i];
    for (size_t i = first; i <= *index && (spec->flag & (FLAGS_PROBLEM | FLAG_PAST_LIMITS)); i++)
        *ARENA_PUSH(arena, options->problem_words.items, options->problem_words.count) =
            arguments[i];
    return value == NULL || set_value(arena, spec->flag, value, options, error);
}

bool options_read_standard_input(const Options *options) {
    for (size_t i = 0; i < options->problem_words.count; i++) {
        const char *word = options->problem_words.items[i];
        if (strcmp(word, "-") == 0 ||
            (word[0] == '-' && strcmp(word + strcspn(word, "="), "=-") == 0))
            return true;
    }
    return false;
}

static bool apply_switches(Options *options, Error *error) {
    Flags given = options->given;
    options->study.effort = given & FLAG_QUICK  ? EFFORT_QUICK
                            : given & FLAG_FULL ? EFFORT_FULL
                                                : EFFORT_DEFAULT;
    options->study.limit_given = given & FLAG_LIMIT;
    options->study.past_limits = given & FLAG_PAST_LIMITS;
    options->resume = given & FLAG_RESUME;
    options->plot.no_footer = given & FLAG_NO_FOOTER;
    options->json = given & FLAG_JSON;
    if ((given & FLAGS_EFFORT) == FLAGS_EFFORT)
        return FAIL(error, ERROR_INPUT, "--quick and --full exclude each other");
    if ((given & FLAG_WATCH) && (options->resume || options_read_standard_input(options)))
        return FAIL(error, ERROR_INPUT, "--watch excludes --resume, and '-' for a file");
    return !options->resume || options->out != NULL ||
           FAIL(error, ERROR_INPUT, "--resume needs --out DIR, the folder of the run to finish");
}

bool options_parse(Arena *arena, Flags accepted, const char *const *arguments, size_t count,
                   Options *options, Error *error) {
    *options = (Options){
        .study = {.seed = DEFAULT_SEED},
        .plot = {.lang = message_language(), .formats = FORMAT_PNG | FORMAT_SVG},
    };
    *ARENA_PUSH(arena, options->words, options->word_count) = arguments[0];
    bool flags_ended = false;
    for (size_t i = 1; i < count; i++) {
        const char *word = arguments[i];
        bool ends_flags = !flags_ended && strcmp(word, "--") == 0;
        if (!flags_ended && !ends_flags && word[0] == '-' && word[1] != '\0') {
            if (!take_flag(arena, accepted | FLAGS_ALWAYS, arguments, count, &i, options, error))
                return false;
            continue;
        }
        *ARENA_PUSH(arena, options->words, options->word_count) = word;
        if (!ends_flags)
            *ARENA_PUSH(arena, options->operands, options->operand_count) = word;
        flags_ended = flags_ended || ends_flags;
    }
    return apply_switches(options, error);
}
