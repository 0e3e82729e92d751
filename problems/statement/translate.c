#include "problems/statement/translate.h"

#include "base/regex.h"
#include "problems/statement/described_sizes.h"
#include "problems/statement/description.h"
#include "problems/statement/linked.h"
#include "problems/statement/sentences.h"

#include <string.h>

enum { MAX_SENTENCE_BYTES = 2000, MAX_LIST_DEPTH = 16 };

// Meant as a formula, though perhaps a faulty one.
#define FORMULA                                                                                                                                                                                                  \
    "^(?!.*[A-Za-z]{2} [A-Za-z]+ [A-Za-z]{2})(?:[^가-힣]|의 길이|의 원소|\\d[억만])*[<>=≤≥≦≧≠](?:[^가-힣]|의 길이|의 원소|\\d[억만])*$|"                                           \
    "^[^ ]+(?:, [^ ]+)* (?:in [^ ]|is (?:(?:distinct|sorted|even|odd|ragged|balanced)(?: \\w+ending)?$|not a size|a (?:search|complete) tree$|a (?:multiple|power) of \\d+$|a [\\w ]+ (?:on|of) \\S+ ?\\.\\.))|" \
    "^[^ ]+(?:, [^ ]+)* (?:is \"[^\"]*\\{|appears? [\\w ]+ in [^ ]+$)|[<>=≤≥] [^ ]+ for i ?[>≥]"

typedef struct {
    Names names;
    Translation *out;
    RuleLines guessed; // these go last, so that they yield to what was said outright
    bool has_types;
    bool has_lost_powers;
} Translator;

static void add_rule(Translator *translator, const TextLine *line, const SyntaxTree *formula,
                     const char *sentence) {
    Names *names = &translator->names;
    const Statement *statement = names->statement;
    RuleLines *out = names->has_guessed ? &translator->guessed : &translator->out->rules;
    const bool is_flag = *statement->name == '-';
    *ARENA_PUSH(names->arena, out->items, out->count) = (RuleLine){
        .formula = formula,
        .place = is_flag ? statement->name
                         : arena_printf(names->arena, "%s:%zu", statement->name, line->number),
        .sentence = strcmp(formula->text, sentence) != 0 ? sentence : NULL,
        .is_typed = !statement->is_whole && !statement->is_html && !names->has_guessed};
}

// A plain paste of 10<sup>5</sup> is 105.
static const char *restore_powers(Translator *translator, const char *text) {
    Names *names = &translator->names;
    Buffer out = {0};
    for (
        Match power;
        translator->has_lost_powers &&
        regex_find(
            "(?<![\\w,.^])(?|(10)([3-9]|1[0-8])|(2)(31|63)(?= ?- ?1)|(?<=-)(2)(31|63))(?![\\w]|[,.]\\d)",
            text, &power);
        text = power.end[0]) {
        const char *meant =
            arena_printf(names->arena, "%s^%s", match_group(names->arena, &power, 1),
                         match_group(names->arena, &power, 2));
        names_assume(names, match_group(names->arena, &power, 0), meant);
        buffer_printf(&out, "%.*s%s", (int)(power.start[0] - text), text, meant);
    }
    buffer_add(&out, text);
    names->has_guessed = false;
    return buffer_finish(&out, names->arena);
}

static bool is_formula(const Translator *translator, const SyntaxTree *syntax) {
    return translator->has_types ? rules_is_formula(translator->names.problem, syntax)
                                 : syntax_is_formula(syntax);
}

static void translate_part(Translator *translator, const TextLine *line, const char *sentence,
                           const char *reworded, int *near) {
    Names *names = &translator->names;
    const bool is_typed = !names->statement->is_whole && !names->statement->is_html;
    const char *text = restore_powers(translator, reworded);
    const SyntaxTree *as_written = syntax_parse(names->arena, text);
    if (is_typed && names->alias_count == 0 && is_formula(translator, as_written)) {
        add_rule(translator, line, as_written, sentence);
        return;
    }
    SyntaxList formulas = {0};
    bool is_read =
        strlen(text) <= MAX_SENTENCE_BYTES && sentences_read(names, text, near, &formulas);
    size_t kept = 0;
    for (size_t i = 0; i < formulas.count; i++) {
        if (!translator->has_types || rules_is_formula(names->problem, formulas.items[i]))
            formulas.items[kept++] = formulas.items[i];
    }
    is_read &= kept == formulas.count;
    // rules_read says what is wrong with a typed one.
    const bool is_faulty =
        is_typed && regex_find(FORMULA, text, NULL) && (!is_read || names->has_guessed);
    if (is_faulty || (!is_read && kept == 0 && is_formula(translator, as_written))) {
        names->has_guessed = false;
        add_rule(translator, line, as_written, sentence);
        return;
    }
    for (size_t i = 0; i < kept; i++)
        add_rule(translator, line, formulas.items[i], sentence);
    if (!is_read)
        lines_add(names->arena, &translator->out->unread, sentence);
}

static void translate_constraints(Translator *translator) {
    Names *names = &translator->names;
    const TextLines *lines = &names->statement->constraints;
    struct {
        int depth;
        int arg;
    } above[MAX_LIST_DEPTH];
    size_t count = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const TextLine *line = &lines->items[i];
        while (count > 0 && above[count - 1].depth >= line->depth)
            count--;
        int near = count > 0 ? above[count - 1].arg : -1;
        const char *at = line->text;
        for (Match part;
             regex_take("[; ]*+((?:\"[^\"]*+\"|';'|[^; ]| ++(?!;|$))++)", &at, &part);) {
            const char *sentence = match_group(names->arena, &part, 1);
            const Lines reworded = linked_reword(names, sentence);
            for (size_t k = 0; k < reworded.count; k++)
                translate_part(translator, line, sentence, reworded.items[k], &near);
        }
        if (at[strspn(at, "; ")] != '\0')
            lines_add(names->arena, &translator->out->unread, at);
        if (count < MAX_LIST_DEPTH) {
            above[count].depth = line->depth;
            above[count++].arg = near;
        }
    }
}

// After the constraints: a hint is shown unless they say the same.
static void add_hints(Translator *translator, const Hints *hints) {
    Names *names = &translator->names;
    Translation *out = translator->out;
    names->has_guessed = true;
    for (size_t i = 0; i < hints->count; i++) {
        const Hint *hint = &hints->items[i];
        if (hint_is_covered(names->arena, hint, out->rules))
            continue;
        lines_add(names->arena, &out->unread, hint->sentence.text);
        if (hint->formula != NULL && translator->has_types && is_formula(translator, hint->formula))
            add_rule(translator, &hint->sentence, hint->formula, hint->sentence.text);
    }
}

void statement_translate(Arena *arena, const Statement *statement, const Problem *problem,
                         const char *const *stated, Translation *out) {
    Translator translator = {.names = {.arena = arena,
                                       .problem = problem,
                                       .statement = statement,
                                       .stated = stated,
                                       .assumed = &out->assumed},
                             .out = out,
                             .has_types = problem->arg_count > 0};
    for (size_t i = 0; i < problem->arg_count; i++)
        translator.has_types &= problem->args[i].type.base != BASE_COUNT;
    names_start(&translator.names);
    const char *all = translator.names.constraints;
    const bool is_pasted =
        statement->is_whole || strstr(all, ".length") != NULL || strstr(all, "의 길이") != NULL;
    translator.has_lost_powers =
        is_pasted && !statement->is_html && !regex_find("[\\^⁰¹²³⁴-⁹]|\\*\\*|\\de\\d", all, NULL);

    const Hints hints = description_scan(&translator.names);
    translate_constraints(&translator);
    SyntaxList described = linked_rules(&translator.names);
    described_sizes_add(&translator.names, &described);
    for (size_t i = 0; i < described.count; i++)
        add_rule(&translator, statement->description.items, described.items[i],
                 described.items[i]->text);
    add_hints(&translator, &hints);
    for (size_t i = 0; i < translator.guessed.count; i++)
        rule_lines_add(arena, &out->rules, translator.guessed.items[i]);
}
