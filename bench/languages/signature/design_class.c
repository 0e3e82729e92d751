#include "bench/languages/signature/design_class.h"

#include <ctype.h>
#include <string.h>

static bool is_same(const char *name, const char *other) {
    return name != NULL && other != NULL && strcmp(name, other) == 0;
}

bool signature_is_constructor(const Signature *signature) {
    return is_same(signature->name, signature_owner(signature)) ||
           is_same(signature->name, "__init__") || is_same(signature->name, "constructor");
}

bool signature_is_called(const SourceParser *parser, const Signature *const *callers, size_t count,
                         const Signature *callee) {
    for (size_t i = 0; i < count; i++) {
        if (is_same(callers[i]->name, callee->name))
            continue;
        for (size_t at = callers[i]->body_start; at < callers[i]->body_end; at++)
            if (token_is(&parser->tokens.items[at], callee->name))
                return true;
    }
    return false;
}

// LeetCode ends its template with a comment that shows the class in use, on an object `obj`.
static bool template_shows(const SourceParser *parser, const char *form, const char *name) {
    const char *use = arena_printf(parser->arena, "%s%s(", form, name);
    const char *end = parser->tokens.items[parser->tokens.count].text;
    return memmem(parser->text, (size_t)(end - parser->text), use, strlen(use)) != NULL;
}

static bool is_used_by_template(const SourceParser *parser, const char *class) {
    return template_shows(parser, "obj = ", class) || template_shows(parser, "obj = new ", class);
}

static bool names_class(const SourceParser *parser, const Signature *signature, const char *class) {
    for (size_t at = signature->body_start; at < signature->body_end; at++)
        if (token_is(&parser->tokens.items[at], class))
            return true;
    return false;
}

// An older JavaScript class is a function of that name.
static const char *class_of(const SourceParser *parser, const Signature *signature) {
    const Signatures *found = &parser->found;
    for (size_t i = 0; signature_owner(signature) == NULL && i < found->count; i++)
        if (is_same(signature_owner(&found->items[i]), signature->name))
            return signature->name;
    return signature_owner(signature);
}

static bool is_method(const Signature *signature) {
    return signature_owner(signature) != NULL && !signature_is_constructor(signature) &&
           !signature->is_static && signature->name[0] != '_';
}

// As Stack2 or Stack_slow beside Stack.
static bool is_second_try(const char *class, const char *other) {
    const size_t length = other != NULL ? strlen(other) : 0;
    return length > 0 && strncmp(class, other, length) == 0 &&
           (isdigit((unsigned char)class[length]) || class[length] == '_');
}

// A helper class is nested, or another class makes use of it.
static int claim_of(const SourceParser *parser, const Signature *method) {
    const char *class = signature_owner(method);
    bool is_helper = method->scope_count > 1;
    for (size_t i = 0; i < parser->found.count; i++) {
        const Signature *other = &parser->found.items[i];
        is_helper |= class_of(parser, other) != NULL && !is_same(class_of(parser, other), class) &&
                     !is_same(other->name, "main") && names_class(parser, other, class);
        is_helper |= is_second_try(class, class_of(parser, other));
    }
    return 1 + !is_helper + 2 * is_same(class, "Solution") + 4 * is_used_by_template(parser, class);
}

// Of equals the last, since helpers are defined first.
static const char *pick_class(const SourceParser *parser) {
    const char *best = NULL;
    int most = 0;
    for (size_t i = 0; i < parser->found.count; i++) {
        const Signature *each = &parser->found.items[i];
        const int claim = is_method(each) ? claim_of(parser, each) : -1;
        if (claim >= most) {
            most = claim;
            best = signature_owner(each);
        }
    }
    return best;
}

static void add_method(const SourceParser *parser, DesignClass *class, const Signature *method) {
    for (Signature *same = class->methods.items; same < class->methods.items + class->methods.count;
         same++) {
        if (!is_same(same->name, method->name))
            continue;
        // Overloads with more parameters are the helpers of the one with the fewest.
        if (method->is_public > same->is_public ||
            (method->is_public == same->is_public && method->count < same->count))
            *same = *method;
        return;
    }
    *ARENA_PUSH(parser->arena, class->methods.items, class->methods.count) = *method;
}

static void mark_helpers(const SourceParser *parser, DesignClass *class) {
    const Signature *all[MAX_SIGNATURES];
    bool has_public = false;
    for (size_t i = 0; i < class->methods.count; i++)
        has_public |= (all[i] = &class->methods.items[i])->is_public;
    for (size_t i = 0; i < class->methods.count; i++) {
        Signature *method = &class->methods.items[i];
        if (is_used_by_template(parser, class->name))
            method->is_public = template_shows(parser, "obj.", method->name) ||
                                template_shows(parser, "obj->", method->name);
        else if (parser->language->is_dynamic || !has_public)
            method->is_public = !signature_is_called(parser, all, class->methods.count, method);
    }
}

static DesignClass find_class(const SourceParser *parser) {
    DesignClass class = {.name = pick_class(parser), .prefix = ""};
    bool has_creator = false;
    for (size_t i = 0; class.name != NULL && i < parser->found.count; i++) {
        const Signature *each = &parser->found.items[i];
        if (!is_same(class_of(parser, each), class.name))
            continue;
        const bool is_creator = signature_owner(each) == NULL || signature_is_constructor(each);
        if (is_creator && (!has_creator || each->is_public))
            class.creator = *each;
        has_creator |= is_creator;
        if (is_method(each) && (each->is_public || parser->language->lexicon != LEXICON_CPP))
            add_method(parser, &class, each);
    }
    if (!has_creator && class.methods.count > 0)
        class.creator = (Signature){.line = class.methods.items->line};
    class.creator.name = class.name;
    class.creator.scope_count = 0;
    mark_helpers(parser, &class);
    return class;
}

// In C its functions are named after it, and take the object first: stackCreate, stackPush.
static DesignClass find_functions(const SourceParser *parser) {
    DesignClass class = {0};
    const Signature *const end = parser->found.items + parser->found.count;
    for (const Signature *each = parser->found.items; each < end; each++) {
        const char *suffix = strstr(each->name, "Create");
        if (!is_same(suffix, "Create") || suffix == each->name)
            continue;
        char *name = arena_substring(parser->arena, each->name, (size_t)(suffix - each->name));
        class = (DesignClass){
            .name = name, .creator = *each, .prefix = arena_string(parser->arena, name)};
        name[0] = (char)toupper((unsigned char)name[0]);
    }
    for (const Signature *each = parser->found.items; class.name != NULL && each < end; each++) {
        const size_t length = strlen(class.prefix);
        if (strncmp(each->name, class.prefix, length) == 0 && each->parameter_count > 0 &&
            isupper((unsigned char)each->name[length]) && !is_same(each->name + length, "Create") &&
            !is_same(each->name + length, "Free"))
            add_method(parser, &class, each);
    }
    return class;
}

DesignClass design_class_find(const SourceParser *parser) {
    DesignClass class =
        parser->language->lexicon == LEXICON_C ? find_functions(parser) : find_class(parser);
    class.methods.language = parser->language;
    // With one method and no constructor, a class is only a function's home.
    size_t offered = 0;
    for (size_t i = 0; i < class.methods.count; i++)
        offered += class.methods.items[i].is_public;
    const bool is_home =
        parser->language->lexicon != LEXICON_C && class.creator.required == 0 &&
        class.name != NULL &&
        (is_same(class.name, "Solution") ||
         (offered < 2 && class.creator.body_end == 0 && !is_used_by_template(parser, class.name)));
    class.is_certain = class.name != NULL &&
                       (is_same(class.name, "Solution") || is_used_by_template(parser, class.name));
    return offered == 0 || is_home ? (DesignClass){0} : class;
}
