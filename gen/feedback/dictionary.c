#include "gen/feedback/dictionary.h"

#include "base/utf8.h"
#include "problems/rules/model.h"

#include <string.h>

enum { MOST_ENTRIES = 128, LONGEST_WORD = 64, ITEMS_PER_ARGUMENT = 4 };

void dictionary_add_number(Dictionary *dictionary, int64_t number) {
    for (size_t i = 0; i < dictionary->number_count; i++)
        if (dictionary->numbers[i] == number)
            return;
    if (dictionary->number_count < MOST_ENTRIES)
        *ARENA_PUSH(dictionary->arena, dictionary->numbers, dictionary->number_count) = number;
}

void dictionary_add_word(Dictionary *dictionary, const char *bytes, size_t length) {
    if (length > 0 && length <= LONGEST_WORD && dictionary->words.count < MOST_ENTRIES &&
        utf8_is_valid(bytes, length))
        lines_add_once(dictionary->arena, &dictionary->words,
                       arena_substring(dictionary->arena, bytes, length));
}

static void add_items(Dictionary *dictionary, const Value *value) {
    for (size_t i = 0; i < value->count && i < ITEMS_PER_ARGUMENT; i++) {
        if (value->type.base == BASE_STRING)
            dictionary_add_word(dictionary, value_string(value, i), strlen(value_string(value, i)));
        else if (value->type.base != BASE_DOUBLE)
            dictionary_add_number(dictionary, value_integer(value, i));
    }
}

Dictionary dictionary_of(Arena *arena, const Problem *problem) {
    Dictionary dictionary = {.arena = arena};
    problem = problem_opened(problem);
    for (size_t i = 0; i < problem->example_count && i < ITEMS_PER_ARGUMENT; i++)
        for (size_t arg = 0; arg < problem->arg_count; arg++)
            add_items(&dictionary, &problem->examples[i].input.args[arg]);
    for (size_t i = 0; problem->rules != NULL && i < problem->rules->variable_count; i++) {
        Lines words = problem->rules->variables[i].words;
        for (size_t k = 0; k < words.count && k < MOST_ENTRIES / 4; k++)
            dictionary_add_word(&dictionary, words.items[k], strlen(words.items[k]));
    }
    return dictionary;
}
