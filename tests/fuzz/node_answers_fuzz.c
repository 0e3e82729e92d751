// The nodes that a driver lists. The first byte is the links of a Node, and the second the rest.
#include "problems/node_answer.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2)
        return 0;
    const ArgSpec arg = {.linking = data[1] & 4 ? LINKING_LOOP : LINKING_LIST,
                         .links = data[0] % LINK_BIT(LINK_COUNT)};
    const Problem problem = {
        .args = &arg, .arg_count = 1, .has_rings = data[1] & 8, .wants_copy = data[1] & 16};
    Arena arena = {0};
    Buffer json = {0};
    const char *text = arena_substring(&arena, (const char *)data + 2, size - 2);
    const char *flaw = node_answer_write(&problem, (AnswerForm)(data[1] & 3), text, &json);
    REQUIRE(flaw != NULL || (*text != '@' || json.length > 0 || (data[1] & 3) == ANSWER_ONE_NODE));
    buffer_free(&json);
    arena_free(&arena);
    return 0;
}
