#include "bench/languages/signature/type_words.h"

static const char INT_WORDS[] =
    "int short signed unsigned byte int16_t uint16_t int32_t uint32_t Integer Short number";
static const char *const BASE_WORDS[BASE_COUNT] = {
    [BASE_BOOL] = "bool _Bool boolean Boolean",
    [BASE_INT] = INT_WORDS,
    [BASE_LONG] = "long size_t ssize_t ptrdiff_t int64_t uint64_t __int128 __int128_t Long bigint",
    [BASE_DOUBLE] = "double float Double Float",
    [BASE_STRING] = "string String str string_view",
};
static const char CHAR_WORDS[] = "char Character character";
static const char CONTAINER_WORDS[] = "vector deque list List ArrayList LinkedList Collection "
                                      "Iterable Sequence tuple Tuple Array";
static const char FOREIGN_WORDS[] = "map unordered_map Map HashMap dict Dict pair set Set HashSet "
                                    "unordered_set array queue stack BigInteger";
static const char OTHER_NODE_WORDS[] = "DataFrame Node _Node NestedInteger";

Type type_of_word(Arena *arena, const Token *word) {
    Type type = {.base = BASE_COUNT,
                 .rank = token_is_any(word, CONTAINER_WORDS),
                 .is_char = token_is_any(word, CHAR_WORDS),
                 .is_void = token_is(word, "void"),
                 .is_other_node = token_is_any(word, OTHER_NODE_WORDS)};
    if (token_is_any(word, "ListNode TreeNode"))
        return (Type){BASE_INT,
                      .linking = token_is(word, "ListNode") ? LINKING_LIST : LINKING_TREE};
    for (BaseType base = 0; base < BASE_COUNT; base++)
        if (token_is_any(word, BASE_WORDS[base]) || (type.is_char && base == BASE_STRING))
            type.base = base;
    if (type.is_other_node || token_is_any(word, FOREIGN_WORDS))
        type.foreign = arena_substring(arena, word->text, word->length);
    return type;
}
