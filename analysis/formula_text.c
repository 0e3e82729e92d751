#include "analysis/formula.h"

#include "base/buffer.h"

#include <math.h>

static bool is_near(double value, double wanted) {
    return fabs(value - wanted) < 1e-9;
}

static void add_exponent(Buffer *text, double exponent) {
    static const char *const RAISED[] = {"", "", "²", "³", "⁴"};
    for (int whole = 1; whole <= 4; whole++) {
        if (is_near(exponent, whole)) {
            buffer_add(text, RAISED[whole]);
            return;
        }
    }
    buffer_printf(text, "^%.4g", exponent);
}

static void add_separator(Buffer *text, const char *separator) {
    if (text->length > 0)
        buffer_add(text, separator);
}

static void add_powers(Buffer *text, Growth growth, const char *name) {
    if (is_near(growth.power, 0.5)) {
        add_separator(text, "·");
        buffer_printf(text, "√%s", name);
    } else if (growth.power > 0 && !is_near(growth.power, 0)) {
        add_separator(text, "·");
        buffer_add(text, name);
        add_exponent(text, growth.power);
    }
    if (growth.rate > 0) {
        add_separator(text, "·");
        buffer_printf(text, "%.4g^%s", exp(growth.rate), name);
    }
    if (growth.factorial > 0) {
        add_separator(text, "·");
        buffer_printf(text, "%s!", name);
    }
}

// A negative exponent divides.
static void add_factor(Buffer *text, const char *before, double exponent, const char *after) {
    if (is_near(exponent, 0))
        return;
    if (exponent < 0 && text->length == 0)
        buffer_add(text, "1");
    add_separator(text, exponent < 0 ? " / " : " ");
    buffer_add(text, before);
    add_exponent(text, fabs(exponent));
    buffer_add(text, after);
}

static char *joined_names(Arena *arena, SizeSet sizes, const SizeNames *names,
                          const char *between) {
    Buffer text = {0};
    for (size_t i = 0; i < names->count; i++) {
        if (sizes & SIZE_BIT(i)) {
            add_separator(&text, between);
            buffer_add(&text, names->name[i]);
        }
    }
    return buffer_finish(&text, arena);
}

char *minimum_text(Arena *arena, SizeSet sizes, const SizeNames *names) {
    return arena_printf(arena, "min(%s)", joined_names(arena, sizes, names, ", "));
}

static char *term_text(Arena *arena, const Term *term, const SizeNames *names) {
    Buffer text = {0};
    const char *least = minimum_text(arena, term->least_of, names);
    for (size_t i = 0; i < names->count; i++)
        add_powers(&text, term->in[i], names->name[i]);
    add_powers(&text, term->in_least, least);
    for (size_t i = 0; i <= names->count; i++) {
        const char *name = i < names->count ? names->name[i] : least;
        Growth growth = i < names->count ? term->in[i] : term->in_least;
        add_factor(&text, "log", growth.logs, arena_printf(arena, " %s", name));
        add_factor(&text, "log", growth.loglogs, arena_printf(arena, " log %s", name));
        add_factor(&text, name, fmin(growth.power, 0), "");
    }
    if (text.length == 0)
        buffer_add(&text, "1");
    return buffer_finish(&text, arena);
}

// The size of a term's one logarithm, which is taken out of it; none where it has not just one.
static SizeSet take_logarithm(Term *term) {
    SizeSet sizes = 0;
    for (size_t i = 0; i < FORMULA_SIZES; i++)
        sizes |= term->in[i].logs != 0 ? SIZE_BIT(i) : 0;
    if (__builtin_popcount(sizes) != 1 || term->in[__builtin_ctz(sizes)].logs != 1)
        return 0;
    term->in[__builtin_ctz(sizes)].logs = 0;
    return term_sizes(term) != 0 ? sizes : 0;
}

char *formula_text(Arena *arena, const Formula *formula, const SizeNames *names) {
    Buffer text = {0};
    for (size_t i = 0; i < formula->count; i++) {
        // Terms that differ only in the size under a logarithm are written as one.
        Formula bare = {1, {formula->terms[i]}};
        SizeSet logs = take_logarithm(bare.terms);
        size_t first = i;
        for (; logs != 0 && i + 1 < formula->count; i++) {
            Formula next = {1, {formula->terms[i + 1]}};
            SizeSet other = take_logarithm(next.terms);
            if (other == 0 || !formula_same(&bare, &next))
                break;
            logs |= other;
        }
        add_separator(&text, " + ");
        buffer_add(&text, term_text(arena, i > first ? bare.terms : &formula->terms[i], names));
        if (i > first)
            buffer_printf(&text, " log(%s)", joined_names(arena, logs, names, "·"));
    }
    return buffer_finish(&text, arena);
}

const char *complexity_text(Arena *arena, const Complexity *complexity) {
    if (complexity == NULL)
        return NULL;
    return complexity_is_exponential(complexity)
               ? "exponential"
               : formula_text(arena, &complexity->formula, &complexity->names);
}
