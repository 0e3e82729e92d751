#include "problems/statement/places.h"

#include "base/regex.h"

#include <string.h>

enum { MAX_DEPTH = MAX_RANK + 1 };

typedef struct {
    const char *name;
    ValueType type;
    const char *indices[MAX_DEPTH]; // NULL for each item
    int depth;
    bool is_length;
    bool is_sum;
} Parts;

static bool cut(const Names *names, const char *place, Parts *parts) {
    const int arg = names_arg_of(names, place);
    *parts =
        (Parts){.type = arg >= 0 ? names->problem->args[arg].type : (ValueType){BASE_COUNT, 0}};
    parts->is_sum = *place == '+';
    place += parts->is_sum;
    parts->is_length = *place == '#';
    place += parts->is_length;
    parts->name = arena_substring(names->arena, place, strcspn(place, "["));
    place += strlen(parts->name);
    const bool is_known = parts->type.base != BASE_COUNT;
    const bool is_text = parts->type.base == BASE_STRING;
    for (Match index; regex_take("\\[([^]]*)\\]", &place, &index);) {
        const char *text = match_group(names->arena, &index, 1);
        if (*text == '*' && is_text && parts->depth == 0 && parts->type.rank == 0)
            return false; // a number within a string
        if (*text == '*' && (is_known || parts->depth > 0)) {
            parts->depth = parts->depth > parts->type.rank ? parts->depth : parts->type.rank;
            continue;
        }
        if (parts->depth == (is_known ? parts->type.rank + is_text : MAX_DEPTH))
            return false;
        parts->indices[parts->depth++] = *text == '\0' || *text == '*' ? NULL : text;
    }
    return *place == '\0';
}

ValueType place_type(const Names *names, const char *place) {
    Parts parts;
    if (!cut(names, place, &parts) || parts.is_length || parts.is_sum)
        return (ValueType){BASE_INT, 0};
    return (ValueType){parts.type.base,
                       parts.type.rank > parts.depth ? parts.type.rank - parts.depth : 0};
}

static const char *print(Arena *arena, const Parts *parts) {
    Buffer text = {0};
    buffer_printf(&text, "%s%s%s", parts->is_sum ? "sum(" : "", parts->is_length ? "len(" : "",
                  parts->name);
    for (int i = 0; i < parts->depth; i++) {
        if (parts->indices[i] != NULL)
            buffer_printf(&text, "[%s]", parts->indices[i]);
        else
            buffer_printf(&text, "[%c]", 'i' + i);
    }
    buffer_printf(&text, "%s%s", parts->is_length ? ")" : "", parts->is_sum ? ")" : "");
    return buffer_finish(&text, arena);
}

// Statements leave out "의 길이": they bound a string, or an array whose items have bounds already.
static bool lacks_its_length(const Names *names, const Parts *parts) {
    if (parts->type.base == BASE_STRING)
        return parts->depth <= parts->type.rank;
    const int arg = names_arg_of(names, parts->name);
    if (arg < 0 || parts->depth > 0 || parts->type.rank == 0)
        return false;
    const char *name = names->stated[arg];
    return strstr(names->constraints, arena_printf(names->arena, "%s의 원소", name)) != NULL &&
           strstr(names->constraints, arena_printf(names->arena, "%s의 길이", name)) == NULL;
}

static void make_number(Names *names, Parts *parts) {
    const bool is_text = parts->type.base == BASE_STRING;
    if (parts->is_length) {
        parts->is_length =
            is_text || parts->type.base == BASE_COUNT || parts->depth < parts->type.rank;
    } else if (parts->is_sum) {
        parts->depth -= parts->depth > 0 && parts->depth == parts->type.rank &&
                        parts->indices[parts->depth - 1] == NULL;
    } else if (lacks_its_length(names, parts)) {
        const char *said = print(names->arena, parts);
        parts->is_length = true;
        names_assume(names, said, print(names->arena, parts));
    } else if (parts->depth < parts->type.rank) {
        parts->depth = parts->type.rank;
    }
}

const char *place_render(Names *names, const char *place, PlaceUse use) {
    Parts parts;
    if (!cut(names, place, &parts))
        return NULL;
    const bool is_measure = parts.is_length || parts.is_sum;
    if (use == AS_NUMBER || use == AS_LENGTH) {
        parts.is_length |= use == AS_LENGTH && !parts.is_sum;
        make_number(names, &parts);
    } else if (use == AS_CONTAINER && !is_measure && parts.depth > 0) {
        const char *last = parts.indices[parts.depth - 1];
        // In a table, "all values differ" is not said of each row alone.
        if (parts.depth > 1 && strstr(place, "[*]") != NULL)
            return NULL;
        parts.depth -= last == NULL || (*last >= 'a' && *last <= 'z');
    } else if (use == AS_LETTER && parts.type.base == BASE_STRING) {
        parts.depth = parts.type.rank + 1;
    } else if (use == AS_LETTER) {
        parts.depth +=
            parts.depth < MAX_DEPTH && (parts.depth == 0 || parts.indices[parts.depth - 1] == NULL);
    }
    return print(names->arena, &parts);
}

const char *places_render_all(Names *names, const char *marked) {
    Buffer text = {0};
    // Beside a quote, a string stands for itself.
    const PlaceUse use = strpbrk(marked, "\"'") != NULL ? AS_WRITTEN : AS_NUMBER;
    const bool are_compared = regex_find("^«[^»]+» ?(?:!=|≠|==?) ?«[^»]+»$", marked, NULL);
    bool ok = true;
    for (Match match; ok && regex_find("«([^»]+)»", marked, &match); marked = match.end[0]) {
        const char *place = match_group(names->arena, &match, 1);
        const bool is_text = are_compared && place_type(names, place).base == BASE_STRING;
        const char *written = place_render(names, place, is_text ? AS_WRITTEN : use);
        ok = written != NULL;
        buffer_printf(&text, "%.*s%s", (int)(match.start[0] - marked), marked, ok ? written : "");
    }
    buffer_add(&text, marked);
    const char *whole = buffer_finish(&text, names->arena);
    return ok ? whole : NULL;
}
