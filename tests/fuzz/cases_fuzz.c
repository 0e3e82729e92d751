#include "base/encoding.h"

#include "base/utf8.h"
#include "gen/fingerprint.h"
#include "problems/design/design.h"
#include "problems/reader/reader.h"
#include "tests/fuzz/target.h"
#include "variants/built_in.h"

#include <string.h>

static void require_round_trip(const Case *input) {
    Buffer json = {0};
    case_print_json(input, &json);
    CaseList again;
    Error error;
    REQUIRE(cases_read(input->problem, "again", &json, &again, &error) && again.count == 1);
    REQUIRE(strcmp(fingerprint_cases(input, 1).hex,
                   fingerprint_cases(&again.cases[0].input, 1).hex) == 0);
    case_list_free(&again);
    buffer_free(&json);
}

// As for --example, where the cases give the types.
static void read_untyped(const uint8_t *data, size_t size) {
    ArgSpec args[] = {{.name = "a", .type.base = BASE_COUNT},
                      {.name = "b", .type.base = BASE_COUNT}};
    const Problem problem = {.name = "p", .args = args, .arg_count = 2, .answer.base = BASE_COUNT};
    ValueType types[] = {args[0].type, args[1].type, problem.answer};
    Arena arena = {0};
    const Passage passage = {"in", 0, encoding_decode(&arena, (const char *)data, size)};
    Error error;
    CaseList list = {0};
    if (cases_widen_types(&problem, &passage, types, &error)) {
        for (size_t i = 0; i < 2; i++)
            args[i].type =
                (ValueType){types[i].base == BASE_COUNT ? BASE_INT : types[i].base, types[i].rank};
        cases_read_passage(&problem, &passage, &list, &error);
    }
    case_list_free(&list);
    arena_free(&arena);
}

// What is printed of a tree or of a class's calls reads back as it is.
static void read_linked(const Problem *problem, const Buffer *bytes) {
    CaseList list, again;
    Error error;
    if (!cases_read(problem, "in", bytes, &list, &error)) {
        REQUIRE(error.kind == ERROR_INPUT && strtol(error.message + strlen("in:"), NULL, 10) > 0);
        return;
    }
    Buffer first = {0}, second = {0};
    case_print_json(&list.cases->input, &first);
    REQUIRE(cases_read(problem, "again", &first, &again, &error) && again.count == 1);
    case_print_json(&again.cases->input, &second);
    REQUIRE(strcmp(buffer_text(&first), buffer_text(&second)) == 0);
    buffer_free(&first);
    buffer_free(&second);
    case_list_free(&again);
    case_list_free(&list);
}

static void read_nodes_and_calls(const Buffer *bytes) {
    const ArgSpec root = {"root", {BASE_INT, 1}, .linking = LINKING_TREE};
    const ArgSpec nodes[] = {root, {"lists", {BASE_INT, 2}, .linking = LINKING_LIST}};
    read_linked(
        &(Problem){
            .name = "p", .args = nodes, .arg_count = 2, .answer = {BASE_INT, 2}, .has_nodes = true},
        bytes);
    const ArgSpec flat[] = {root,
                            {DESIGN_ORDER, .type = {BASE_STRING, 1}},
                            {"key", .type = {BASE_INT, 1}},
                            {"word", .type = {BASE_STRING, 1}}};
    Method methods[] = {{.name = "put", .columns = {2, 3}, .count = 2}, {.name = "all"}};
    const DesignSpec box = {"Box", 1, methods, .method_count = 2};
    read_linked(&(Problem){.name = "p", .args = flat, .arg_count = 4, .design = &box}, bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_untyped(data, size);
    Buffer bytes = {0};
    buffer_append(&bytes, data, size);
    read_nodes_and_calls(&bytes);
    for (size_t i = 0; i < problem_count(); i++) {
        CaseList list;
        Error error = {0};
        if (cases_read(problem_at(i), "in", &bytes, &list, &error)) {
            require_round_trip(&list.cases[list.count - 1].input);
        } else {
            REQUIRE(error.kind == ERROR_INPUT &&
                    strtol(error.message + strlen("in:"), NULL, 10) > 0);
            REQUIRE(utf8_is_valid(error.message, strlen(error.message)));
        }
        case_list_free(&list);
    }
    buffer_free(&bytes);
    return 0;
}
