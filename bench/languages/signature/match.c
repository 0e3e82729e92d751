#include "bench/languages/signature/match.h"

#include "problems/argument.h"

#include <string.h>
#include <strings.h>

// Between overloads, each kind of evidence outweighs any amount of the kinds after it.
enum { FITS = 1 << 16, SAME_SHAPE = 1 << 8, SAME_COUNT = 1 };

bool signature_has_values(const Language *language, const Signature *signature, Error *error) {
    const char *name = signature->name;
    for (size_t i = 0; i <= signature->count; i++) {
        const Type *type =
            i < signature->count ? &signature->arguments[i].type : &signature->answer;
        if (type->is_other_node)
            return FAIL(
                error, ERROR_INPUT,
                "%s takes or returns a %s; ordo makes a ListNode, a TreeNode, and a Node that has only left, right, prev, next, parent, random or children",
                name, type->foreign);
        bool is_foreign = type->foreign != NULL && !language->is_dynamic;
        if (i < signature->required &&
            (is_foreign || type->rank > MAX_RANK - (type->linking == LINKING_TREE)))
            return FAIL(error, ERROR_INPUT,
                        "the parameter %s of %s is no number or string, and no array or table of "
                        "them",
                        signature->parameters[signature->arguments[i].parameter].name, name);
    }
    if (signature->lengthless != NULL)
        return FAIL(error, ERROR_INPUT,
                    "the array %s of %s needs its lengths after it, as the judge passes them",
                    signature->lengthless, name);
    if (signature->has_too_many)
        return FAIL(error, ERROR_INPUT, "%s takes more than %d arguments", name, MAX_ARGS);
    return true;
}

bool signature_is_callable(const Language *language, const Signature *signature, Error *error) {
    return signature_has_values(language, signature, error) &&
           (signature->count > 0 || signature->takes_any ||
            FAIL(error, ERROR_INPUT, "%s takes no arguments, so it has no input to vary",
                 signature->name));
}

// A number may be passed as any other.
static bool can_hold(Type declared, ValueType type) {
    if (declared.base == BASE_COUNT || type.base == BASE_COUNT)
        return declared.rank <= type.rank || type.base == BASE_COUNT;
    return declared.rank == type.rank &&
           (declared.base == BASE_STRING) == (type.base == BASE_STRING);
}

static bool is_of_kind(Type declared, ValueType type) {
    ValueType own = {declared.base, declared.rank};
    return own.rank == type.rank && own.base != BASE_COUNT &&
           (own.base == type.base || (value_type_is_integer(own) && value_type_is_integer(type)));
}

static bool can_take(const Language *language, Type declared, const ArgSpec *arg) {
    return language->is_dynamic
               ? declared.linking == LINKING_NONE || declared.linking == arg->linking
               : declared.linking == arg->linking && !declared.links == !arg->links &&
                     can_hold(declared, arg->type);
}

bool signature_takes(const Language *language, const Signature *signature, size_t first,
                     const ArgSpec *args, size_t count) {
    bool takes = language->is_dynamic || signature->count == first + count;
    for (size_t i = 0; i < count && first + i < signature->count; i++)
        takes &= can_take(language, signature->arguments[first + i].type, &args[i]);
    return takes;
}

static const char *argument_name(const Signature *signature, size_t index) {
    return signature->parameters[signature->arguments[index].parameter].name;
}

// 0 where the function cannot be called with the problem's arguments.
static int score(const Signature *signature, const Language *language, const Problem *problem) {
    size_t count = problem->arg_count;
    bool takes_fewer = count > signature->count && !signature->takes_any;
    Error ignored;
    // JavaScript leaves the parameters that it was given nothing for undefined.
    if (takes_fewer || (count < signature->required && language->lexicon != LEXICON_JAVASCRIPT) ||
        !signature_is_callable(language, signature, &ignored))
        return 0;
    int total = FITS + (count == signature->required && !signature->takes_any ? SAME_COUNT : 0);
    for (size_t index = 0; index < count && index < signature->count; index++) {
        const ArgSpec *arg = &problem->args[index];
        if (!can_take(language, signature->arguments[index].type, arg))
            return 0;
        total += is_of_kind(signature->arguments[index].type, arg->type) ? SAME_SHAPE : 0;
    }
    return total;
}

static bool is_judges(const Language *language, const Signature *signature) {
    const char *owner = signature_owner(signature);
    if (language->lexicon == LEXICON_JAVA || strcmp(signature->name, "solution") != 0)
        return owner != NULL && strcmp(owner, "Solution") == 0;
    return signature->scope_count == 0;
}

// Overloads with more parameters are mostly the helpers of the one with the fewest.
const Signature *signatures_main(const Signatures *signatures) {
    const Signature *best = signatures->items;
    int most = -1;
    for (size_t index = 0; index < signatures->count; index++) {
        const Signature *each = &signatures->items[index];
        Error ignored;
        int points = 4 * signature_is_callable(signatures->language, each, &ignored) +
                     2 * is_judges(signatures->language, each) + each->is_public;
        if (points > most || (points == most && each->required < best->required)) {
            most = points;
            best = each;
        }
    }
    return best;
}

// Of equal overloads, the one in the class that the judge calls wins; else the first.
static int best_score(const Signatures *signatures, const Problem *problem,
                      const Signature **best) {
    int most = 0;
    for (size_t index = 0; index < signatures->count; index++) {
        const Signature *each = &signatures->items[index];
        int points = score(each, signatures->language, problem);
        if (points > 0 && is_judges(signatures->language, each))
            points += FITS;
        if (points > most) {
            most = points;
            *best = each;
        }
    }
    return most;
}

Fit signatures_fit(const Signatures *signatures, const Problem *problem) {
    const Signature *best = NULL;
    if (best_score(signatures, problem, &best) == 0 || best == NULL)
        return FIT_NONE;
    const Language *language = signatures->language;
    if (!is_judges(language, best) && is_judges(language, signatures_main(signatures)))
        return FIT_NONE;
    const Type *answer = &best->answer;
    if (!signatures->language->is_dynamic && answer->foreign == NULL &&
        !can_hold(*answer, problem->answer))
        return FIT_NONE;
    bool has_names = best->count >= problem->arg_count, has_types = has_names;
    for (size_t i = 0; i < problem->arg_count && i < best->count; i++) {
        has_names &= strcasecmp(argument_name(best, i), problem->args[i].name) == 0;
        has_types &= is_of_kind(best->arguments[i].type, problem->args[i].type);
    }
    if (!has_names && problem->arg_count < best->required)
        return FIT_NONE;
    return has_names ? FIT_BY_NAMES : has_types ? FIT_BY_TYPES : FIT_BY_COUNT;
}

static void describe_argument(const ArgSpec *arg, const Language *language, Buffer *out) {
    const char *name = arg->name;
    int rank = arg->type.rank;
    if (language->is_dynamic || arg->type.base == BASE_COUNT) {
        buffer_add(out, name);
        return;
    }
    if (arg->linking != LINKING_NONE) {
        buffer_printf(out, "%s %s", argument_type_name(arg), name);
        return;
    }
    const char *base = language->type_names[arg->type.base];
    if (language->lexicon == LEXICON_JAVA)
        buffer_printf(out, "%s%.*s %s", base, 2 * rank, "[][]", name);
    else if (language->lexicon == LEXICON_CPP)
        buffer_printf(out, "%.*s%s%.*s %s", 7 * rank, "vector<vector<", base, rank, ">>", name);
    else
        buffer_printf(out, "%s %.*s%s", base, rank, "**", name);
    if (language->lexicon == LEXICON_C && rank == 1)
        buffer_printf(out, ", size_t %s_len", name);
    if (language->lexicon == LEXICON_C && rank == 2)
        buffer_printf(out, ", size_t %s_rows, size_t %s_cols", name, name);
}

const Signature *signatures_match(const Signatures *signatures, const Problem *problem,
                                  Error *error) {
    const Signature *best = NULL;
    if (best_score(signatures, problem, &best) > 0)
        return best;
    Buffer wanted = {0};
    for (size_t index = 0; index < problem->arg_count; index++) {
        buffer_add(&wanted, index > 0 ? ", " : "");
        describe_argument(&problem->args[index], signatures->language, &wanted);
    }
    best = signatures_main(signatures);
    error_set(error, ERROR_INPUT,
              "the parameters of %s on line %zu do not fit the problem:\n  %s: %s(%s)", best->name,
              best->line, problem->name, best->name, buffer_text(&wanted));
    buffer_free(&wanted);
    return NULL;
}
