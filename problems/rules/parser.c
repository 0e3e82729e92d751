#include "problems/rules/parser.h"

#include "base/memory.h"
#include "base/regex.h"
#include "base/utf8.h"
#include "problems/rules/scanner.h"

#include <string.h>

// The letters are enough for all of Hangul.
enum { MAX_FORMULA_BYTES = 2000, MAX_NESTING = 32, MAX_LETTERS = 20000 };

// Each function that takes one gives NULL, and sets its scanner's error, where it cannot go on.
typedef struct {
    Scanner scanner;
    const char *source;
    SyntaxList holes;
    int nesting;
} RuleParser;

static const SyntaxTree *node(RuleParser *parser, SyntaxTree syntax) {
    return syntax_new(parser->scanner.arena, syntax);
}

static const SyntaxTree *unary(RuleParser *parser, SyntaxKind kind, const SyntaxTree *left) {
    return left != NULL ? node(parser, (SyntaxTree){.kind = kind, .left = left}) : NULL;
}

// `syntax`, now that its right side is known.
static const SyntaxTree *with_right(RuleParser *parser, SyntaxTree syntax,
                                    const SyntaxTree *right) {
    syntax.right = right;
    return right != NULL ? node(parser, syntax) : NULL;
}

static const SyntaxTree *operation(RuleParser *parser, ExprKind kind, const SyntaxTree *left,
                                   const SyntaxTree *right) {
    return with_right(
        parser, (SyntaxTree){.kind = SYNTAX_OPERATION, .operation = kind, .left = left}, right);
}

static bool accept(RuleParser *parser, const char *symbol) {
    return scanner_accept(&parser->scanner, symbol);
}

static bool accept_words(RuleParser *parser, const char *words) {
    return scanner_accept_words(&parser->scanner, words);
}

static const SyntaxTree *give_up(RuleParser *parser) {
    scanner_give_up(&parser->scanner);
    return NULL;
}

static const SyntaxTree *closed(RuleParser *parser, const SyntaxTree *syntax, const char *symbol) {
    return syntax == NULL || accept(parser, symbol) ? syntax : give_up(parser);
}

static const SyntaxTree *parse_sum(RuleParser *parser);

// An expression that keeps its text.
static const SyntaxTree *parse_shown(RuleParser *parser) {
    scanner_peek(&parser->scanner);
    const char *start = parser->scanner.at;
    const SyntaxTree *syntax = parse_sum(parser);
    if (syntax == NULL || syntax->text != NULL)
        return syntax;
    const char *end = parser->scanner.at;
    while (end[-1] == ' ')
        end--;
    SyntaxTree shown = *syntax;
    shown.text = arena_substring(parser->scanner.arena, start, (size_t)(end - start));
    return node(parser, shown);
}

// "[i]", "[0]", ".length", "의 길이", "의 각 원소"
static const SyntaxTree *parse_parts(RuleParser *parser, const SyntaxTree *whole) {
    while (whole != NULL) {
        if (accept(parser, "[]")) {
            whole = unary(parser, SYNTAX_ITEM, whole);
        } else if (accept(parser, "[")) {
            whole = with_right(parser, (SyntaxTree){.kind = SYNTAX_ITEM, .left = whole},
                               closed(parser, parse_shown(parser), "]"));
        } else if (accept(parser, ".length") || accept(parser, ".size")) {
            accept(parser, "()");
            return unary(parser, SYNTAX_LENGTH, whole);
        } else if (!accept(parser, "의")) {
            break;
        } else if (accept(parser, "길이")) {
            return unary(parser, SYNTAX_LENGTH, whole);
        } else {
            if (!accept(parser, "각"))
                accept(parser, "모든");
            whole = closed(parser, unary(parser, SYNTAX_ITEM, whole), "원소");
        }
    }
    return whole;
}

static const SyntaxTree *parse_named(RuleParser *parser) {
    static const struct {
        const char *name;
        SyntaxKind kind;
    } FUNCTIONS[] = {{"len", SYNTAX_LENGTH},
                     {"length", SYNTAX_LENGTH},
                     {"count", SYNTAX_COUNT},
                     {"sum", SYNTAX_SUM},
                     {"abs", SYNTAX_ABS}};
    const char *name = scanner_name(&parser->scanner);
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (strcmp(name, FUNCTIONS[i].name) == 0 && accept(parser, "("))
            return closed(parser, unary(parser, FUNCTIONS[i].kind, parse_sum(parser)), ")");
    const bool is_min = strcmp(name, "min") == 0;
    if (!(is_min || strcmp(name, "max") == 0) || !accept(parser, "("))
        return parse_parts(parser, node(parser, (SyntaxTree){.kind = SYNTAX_NAME, .word = name}));
    const SyntaxTree *left = closed(parser, parse_sum(parser), ",");
    return left == NULL ? NULL
                        : operation(parser, is_min ? EXPR_MIN : EXPR_MAX, left,
                                    closed(parser, parse_sum(parser), ")"));
}

static const SyntaxTree *parse_hole(RuleParser *parser) {
    size_t before = 0;
    for (const char *at = parser->source; at < parser->scanner.at; at++)
        before += *at == SCANNER_HOLE;
    if (before >= parser->holes.count || parser->holes.items[before]->kind == SYNTAX_FAULT)
        return give_up(parser);
    parser->scanner.at++;
    return parser->holes.items[before];
}

static const SyntaxTree *parse_atom(RuleParser *parser) {
    Scanner *scanner = &parser->scanner;
    SyntaxTree atom = {.kind = scanner_at_digit(scanner) ? SYNTAX_NUMBER : SYNTAX_QUOTED};
    const char *start = scanner->at;
    if (atom.kind == SYNTAX_NUMBER) {
        atom.number = scanner_number(scanner);
        atom.word = arena_substring(scanner->arena, start, (size_t)(scanner->at - start));
        return node(parser, atom);
    }
    if (scanner_at_quote(scanner))
        return scanner_quoted(scanner, &atom.word) ? node(parser, atom) : NULL;
    if (*start == SCANNER_HOLE)
        return parse_parts(parser, parse_hole(parser));
    if (scanner_at_name(scanner))
        return parse_named(parser);
    if (accept(parser, "(") || accept(parser, "{"))
        return closed(parser, parse_sum(parser), *start == '(' ? ")" : "}");
    return accept(parser, "|") ? closed(parser, unary(parser, SYNTAX_BARS, parse_sum(parser)), "|")
                               : give_up(parser);
}

static const SyntaxTree *parse_power(RuleParser *parser) {
    static const SyntaxTree ZERO = {.kind = SYNTAX_NUMBER, .word = "0", .is_constant = true};
    if (parser->nesting == MAX_NESTING) {
        error_set(parser->scanner.error, ERROR_INPUT, "the rule is nested more than %d deep",
                  MAX_NESTING);
        return NULL;
    }
    parser->nesting++;
    const SyntaxTree *power = NULL;
    if (accept(parser, "-")) {
        power = operation(parser, EXPR_SUBTRACT, &ZERO, parse_power(parser));
    } else {
        accept(parser, "+");
        power = parse_atom(parser);
        if (power != NULL && (accept(parser, "^") || accept(parser, "**")))
            power = operation(parser, EXPR_POWER, power, parse_power(parser));
    }
    parser->nesting--;
    return power;
}

// "2n", "n(n - 1)" and "2 x 10^5" are products too.
static bool accept_times(Scanner *scanner, const SyntaxTree *left) {
    if (scanner_accept(scanner, "*") || scanner_peek(scanner) == '(')
        return true;
    if (!left->is_constant)
        return false;
    const char *at = scanner->at;
    if (scanner_accept(scanner, "x") && scanner_at_digit(scanner))
        return true;
    scanner->at = at;
    return at[-1] != ' ' && (unsigned char)*at < 0x80 &&
           (scanner_at_name(scanner) || *at == SCANNER_HOLE);
}

static const SyntaxTree *parse_product(RuleParser *parser) {
    const SyntaxTree *product = parse_power(parser);
    while (product != NULL) {
        if (accept_times(&parser->scanner, product))
            product = operation(parser, EXPR_MULTIPLY, product, parse_power(parser));
        else if (accept(parser, "/"))
            product = operation(parser, EXPR_DIVIDE, product, parse_power(parser));
        else
            break;
    }
    return product;
}

static const SyntaxTree *parse_sum(RuleParser *parser) {
    const SyntaxTree *sum = parse_product(parser);
    while (sum != NULL && (accept(parser, "+") || accept(parser, "-"))) {
        const ExprKind kind = parser->scanner.at[-1] == '+' ? EXPR_ADD : EXPR_SUBTRACT;
        sum = operation(parser, kind, sum, parse_product(parser));
    }
    return sum;
}

static const SyntaxTree *parse_list(RuleParser *parser, SyntaxKind kind) {
    SyntaxTree list = {.kind = kind};
    do {
        if (kind != SYNTAX_SET && list.parts.count == MAX_LEAVES)
            return give_up(parser);
        const SyntaxTree *part = kind == SYNTAX_SET ? parse_shown(parser) : parse_sum(parser);
        if (part == NULL)
            return NULL;
        syntax_list_add(parser->scanner.arena, &list.parts, part);
    } while (accept(parser, ","));
    return node(parser, list);
}

// `low` itself, where no dots follow it.
static const SyntaxTree *parse_span_from(RuleParser *parser, const SyntaxTree *low) {
    if (low == NULL || !(accept(parser, "...") || accept(parser, "..") || accept(parser, "~")))
        return low;
    return with_right(parser, (SyntaxTree){.kind = SYNTAX_SPAN, .left = low}, parse_sum(parser));
}

static const SyntaxTree *parse_span(RuleParser *parser) {
    const SyntaxTree *span = parse_span_from(parser, parse_sum(parser));
    return span == NULL || span->kind == SYNTAX_SPAN ? span : give_up(parser);
}

// "a-z"
static const SyntaxTree *parse_letter_span(RuleParser *parser, size_t *total) {
    const char *at = parser->scanner.at, *end = at + strlen(at);
    const uint32_t first = utf8_next(&at, end);
    if (at + 1 >= end || (*at != '-' && *at != '~'))
        return give_up(parser);
    at++;
    const uint32_t last = utf8_next(&at, end);
    const bool spans_surrogates = first < 0xD800 && last > 0xD800;
    if (first == SCANNER_HOLE || last < first || spans_surrogates ||
        (*total += last - first) > MAX_LETTERS)
        return give_up(parser);
    parser->scanner.at = at;
    return node(
        parser,
        (SyntaxTree){
            .kind = SYNTAX_SPAN,
            .left = node(parser, (SyntaxTree){.kind = SYNTAX_NUMBER, .word = "", .number = first}),
            .right =
                node(parser, (SyntaxTree){.kind = SYNTAX_NUMBER, .word = "", .number = last})});
}

// a-zA-Z " .", to the end.
static const SyntaxTree *parse_letters(RuleParser *parser) {
    SyntaxTree letters = {.kind = SYNTAX_LETTERS};
    for (size_t total = 0; scanner_peek(&parser->scanner) != '\0'; accept(parser, ",")) {
        const bool is_quoted =
            scanner_at_quote(&parser->scanner) || *parser->scanner.at == SCANNER_HOLE;
        const SyntaxTree *part = is_quoted ? parse_atom(parser) : parse_letter_span(parser, &total);
        if (part == NULL || (is_quoted && part->kind != SYNTAX_QUOTED))
            return part == NULL ? NULL : give_up(parser);
        syntax_list_add(parser->scanner.arena, &letters.parts, part);
    }
    return letters.parts.count > 0 ? node(parser, letters) : give_up(parser);
}

// What follows `in`: a set, letters, a span or an array.
static const SyntaxTree *parse_choices(RuleParser *parser) {
    Scanner *scanner = &parser->scanner;
    if (accept(parser, "{")) {
        scanner->commas_separate = true;
        return closed(parser, parse_list(parser, SYNTAX_SET), "}");
    }
    const char *start = scanner->at;
    const SyntaxTree *letters = parse_letters(parser);
    const char *end = scanner->at;
    scanner->at = start;
    const SyntaxTree *other = parse_span_from(parser, parse_sum(parser));
    if (letters == NULL)
        return other;
    const bool is_span =
        other != NULL && other->kind == SYNTAX_SPAN && scanner_peek(scanner) == '\0';
    scanner->at = end;
    if (!is_span)
        return letters;
    SyntaxTree either = *other;
    either.parts = letters->parts;
    return node(parser, either);
}

// "U {x}" or "D {x}"
static const SyntaxTree *parse_forms(RuleParser *parser, const SyntaxTree *subject) {
    SyntaxTree is = {.kind = SYNTAX_IS, .trait = TRAIT_FORMAT, .left = subject};
    do {
        const SyntaxTree *form = parse_atom(parser);
        if (form == NULL || form->kind != SYNTAX_QUOTED)
            return form != NULL ? give_up(parser) : NULL;
        syntax_list_add(parser->scanner.arena, &is.parts, form);
    } while (accept_words(parser, "or"));
    return node(parser, is);
}

// What follows `is`.
static const SyntaxTree *parse_trait(RuleParser *parser, const SyntaxTree *subject) {
    static const struct {
        const char *words;
        Trait trait;
    } TRAITS[] = {
        {"a graph on", TRAIT_GRAPH},
        {"a connected graph on", TRAIT_CONNECTED},
        {"a tree on", TRAIT_TREE},
        {"a DAG on", TRAIT_DAG},
        {"a permutation of", TRAIT_PERMUTATION},
        {"a complete tree", TRAIT_COMPLETE_TREE},
        {"a search tree", TRAIT_SEARCH_TREE},
        {"distinct", TRAIT_DISTINCT},
        {"unique", TRAIT_DISTINCT},
        {"sorted descending", TRAIT_DESCENDING},
        {"sorted ascending", TRAIT_ASCENDING},
        {"sorted", TRAIT_ASCENDING},
        {"ragged", TRAIT_RAGGED},
        {"balanced", TRAIT_BALANCED},
        {"not a size", TRAIT_NO_SIZE},
        {"even", TRAIT_EVEN},
        {"odd", TRAIT_ODD},
        {"a power of 2", TRAIT_POWER_OF_TWO},
        {"a multiple of", TRAIT_MULTIPLE},
    };
    if (scanner_at_quote(&parser->scanner) || *parser->scanner.at == SCANNER_HOLE)
        return parse_forms(parser, subject);
    for (size_t i = 0; i < COUNT_OF(TRAITS); i++) {
        const SyntaxTree is = {.kind = SYNTAX_IS, .trait = TRAITS[i].trait, .left = subject};
        const bool suits =
            is.trait < TRAIT_NO_SIZE || subject->kind == SYNTAX_LIST || subject->parts.count == 1;
        if (suits && accept_words(parser, TRAITS[i].words))
            return is.trait <= TRAIT_PERMUTATION ? with_right(parser, is, parse_span(parser))
                   : is.trait == TRAIT_MULTIPLE  ? with_right(parser, is, parse_sum(parser))
                                                 : node(parser, is);
    }
    return give_up(parser);
}

// What follows `appears`: "once in a", "at least 2 times in a".
static const SyntaxTree *parse_appearances(RuleParser *parser, const SyntaxTree *counted) {
    Arena *arena = parser->scanner.arena;
    SyntaxTree is = {.kind = SYNTAX_IS, .trait = TRAIT_APPEARS, .right = counted};
    is.is_turned = accept_words(parser, "at least");
    is.order = is.is_turned || accept_words(parser, "at most") ? AT_MOST : EQUAL;
    accept_words(parser, "exactly");
    const SyntaxTree *times = accept_words(parser, "once")    ? syntax_integer(arena, 1)
                              : accept_words(parser, "twice") ? syntax_integer(arena, 2)
                                                              : parse_sum(parser);
    if (times == NULL || !(accept_words(parser, "times in") || accept_words(parser, "in")))
        return times != NULL ? give_up(parser) : NULL;
    syntax_list_add(arena, &is.parts, times);
    return (is.left = parse_list(parser, SYNTAX_LIST)) != NULL ? node(parser, is) : NULL;
}

// "for i >= 1", "for i != 0"
static const SyntaxTree *parse_first_index(RuleParser *parser, SyntaxTree chain) {
    const bool is_inclusive = accept(parser, ">=");
    if (accept(parser, "!= 0")) {
        syntax_list_add(parser->scanner.arena, &chain.parts,
                        syntax_integer(parser->scanner.arena, 1));
        return node(parser, chain);
    }
    const SyntaxTree *first =
        is_inclusive || accept(parser, ">") ? parse_sum(parser) : give_up(parser);
    if (first == NULL)
        return NULL;
    syntax_list_add(
        parser->scanner.arena, &chain.parts,
        operation(parser, EXPR_ADD, first, syntax_integer(parser->scanner.arena, !is_inclusive)));
    return node(parser, chain);
}

// "n % 2 = 0"
static const SyntaxTree *parse_remainder(RuleParser *parser, const SyntaxTree *subject) {
    SyntaxTree is = {.kind = SYNTAX_IS, .trait = TRAIT_MULTIPLE, .left = subject};
    const SyntaxTree *modulus = parse_sum(parser);
    if (modulus == NULL || (!accept(parser, "==") && closed(parser, modulus, "=") == NULL))
        return NULL;
    syntax_list_add(parser->scanner.arena, &is.parts, parse_sum(parser));
    return is.parts.items[0] != NULL ? with_right(parser, is, modulus) : NULL;
}

// `left` itself, where no sign follows it.
static const SyntaxTree *parse_chain(RuleParser *parser, const SyntaxTree *left) {
    static const struct {
        const char *symbol;
        Order order;
    } SIGNS[] = {{"<=", AT_MOST}, {"=<", AT_MOST}, {">=", AT_MOST}, {"!=", UNEQUAL},
                 {"==", EQUAL},   {"<", LESS},     {">", LESS},     {"=", EQUAL}};
    for (size_t i = 0; left != NULL && i < COUNT_OF(SIGNS); i++)
        if (accept(parser, SIGNS[i].symbol))
            return with_right(parser,
                              (SyntaxTree){.kind = SYNTAX_COMPARISON,
                                           .order = SIGNS[i].order,
                                           .is_turned = *SIGNS[i].symbol == '>',
                                           .left = left},
                              parse_chain(parser, parse_list(parser, SYNTAX_LIST)));
    return left;
}

static bool accept_is(RuleParser *parser) {
    return accept_words(parser, "is") || accept_words(parser, "are");
}

static const SyntaxTree *parse_whole(RuleParser *parser) {
    const SyntaxTree *left =
        accept(parser, "(") ? closed(parser, parse_list(parser, SYNTAX_TUPLE), ")") : NULL;
    if (left != NULL && accept_is(parser))
        return parse_trait(parser, left);
    parser->scanner.at = parser->source;
    if ((left = parse_list(parser, SYNTAX_LIST)) == NULL)
        return NULL;
    if (left->parts.count == 1 && accept(parser, "%"))
        return parse_remainder(parser, left);
    if (accept_is(parser))
        return parse_trait(parser, left);
    if (accept_words(parser, "in"))
        return with_right(parser, (SyntaxTree){.kind = SYNTAX_IN, .left = left},
                          parse_choices(parser));
    if (accept_words(parser, "appears") || accept_words(parser, "appear"))
        return parse_appearances(parser, left);
    const SyntaxTree *chain = parse_chain(parser, left);
    if (chain != NULL && chain != left &&
        (accept_words(parser, "for i") || accept_words(parser, "for all i")))
        return parse_first_index(parser, *chain);
    return chain == left && left->parts.count == 1 ? parse_span_from(parser, left->parts.items[0])
                                                   : chain;
}

// `text` is the tree's, whatever comes of the source.
static const SyntaxTree *parser_run(Arena *arena, const char *source, const char *text,
                                    SyntaxList holes) {
    Error error;
    const SyntaxTree *tree = NULL;
    if (strlen(text) > MAX_FORMULA_BYTES) {
        error_set(&error, ERROR_INPUT, "a rule may be at most %d bytes long", MAX_FORMULA_BYTES);
    } else if (!utf8_is_valid(text, strlen(text))) {
        error_set(&error, ERROR_INPUT, "the rule is not valid UTF-8");
    } else {
        source = scanner_plain_text(arena, source);
        RuleParser parser = {{.arena = arena, .error = &error, .at = source}, source, holes, 0};
        tree = parse_whole(&parser);
        tree = tree == NULL || scanner_peek(&parser.scanner) == '\0' ? tree : give_up(&parser);
    }
    SyntaxTree root =
        tree != NULL ? *tree : (SyntaxTree){.word = arena_string(arena, error.message)};
    root.text = text;
    return syntax_new(arena, root);
}

const SyntaxTree *syntax_parse(Arena *arena, const char *text) {
    return parser_run(arena, text, text, (SyntaxList){0});
}

const SyntaxTree *syntax_fill(Arena *arena, const char *form, const char *hole, HoleFiller fill,
                              void *context) {
    Buffer source = {0}, shown = {0};
    SyntaxList trees = {0};
    const SyntaxTree *tree = &(SyntaxTree){0};
    for (Match match; regex_find(hole, form, &match); form = match.end[0]) {
        if ((tree = fill(context, match_group(arena, &match, 0))) == NULL)
            break;
        syntax_list_add(arena, &trees, tree);
        buffer_printf(&source, "%.*s\uFFFC", (int)(match.start[0] - form), form);
        buffer_printf(&shown, "%.*s%s", (int)(match.start[0] - form), form, tree->text);
    }
    buffer_add(&source, form);
    buffer_add(&shown, form);
    const char *with_holes = buffer_finish(&source, arena), *text = buffer_finish(&shown, arena);
    return tree != NULL ? parser_run(arena, with_holes, text, trees) : NULL;
}

static const SyntaxTree *next_tree(void *context, const char *hole) {
    (void)hole;
    const SyntaxTree *const **next = context;
    return *(*next)++;
}

const SyntaxTree *syntax_build(Arena *arena, const char *form, const SyntaxTree *const *trees) {
    return syntax_fill(arena, form, "@", next_tree, (void *)&trees);
}
