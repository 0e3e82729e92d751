// Trees, lists and design classes: their notation, their generated cases, and being timed on them.
#include "tests/unit/testing.h"

#include "base/files.h"
#include "base/scratch.h"
#include "bench/languages/file.h"
#include "bench/worker/worker.h"
#include "gen/rule_patterns.h"
#include "gen/suite.h"
#include "problems/edits.h"
#include "problems/load/load.h"
#include "problems/reader/reader.h"
#include "problems/shrink/shrinker.h"
#include "problems/tree.h"

#include <stdlib.h>

enum { RULE_SETS = 60, LIMIT_SECONDS = 120 };

static Arena arena;
static const char *folder;

static const Source *open_source(const char *name, const char *text) {
    Error error = {0};
    const char *path = arena_printf(&arena, "%s/%s", folder, name);
    assert_true(file_write(path, text, strlen(text), &error));
    const Source *source = source_open(&arena, path, &error);
    assert_string_equal(error.message, "");
    return source;
}

static const Problem *load(const Source *source, const char *given) {
    const Declaration said = {.args = source->args,
                              .arg_count = source->arg_count,
                              .answer = source->answer,
                              .has_nodes = source->has_nodes,
                              .design = source->design,
                              .given = &(Passage){.name = "README.md", .text = given},
                              .given_count = 1};
    Problem *problem = arena_alloc(&arena, 1, sizeof *problem);
    Error error = {0};
    if (!problem_load(&arena, &said, problem, &error) ||
        !rule_patterns_attach(&arena, problem, &error))
        fail_msg("%s\n%s", given, error.message);
    return problem;
}

static const char *printed(const Case *input) {
    Buffer text = {0};
    case_print_json(input, &text);
    return buffer_finish(&text, &arena);
}

static Case read_case(const Problem *problem, const char *text) {
    CaseList list;
    Error error = {0};
    if (!cases_read_passage(problem, &(Passage){.name = "case", .text = text}, &list, &error))
        fail_msg("%s\n%s", text, error.message);
    const Case input = case_copy(&list.cases->input);
    case_list_free(&list);
    return input;
}

// By the links that a solution gets, and not by how the tree is stored.
static bool is_search_tree(const int *links, size_t node, int64_t low, int64_t high) {
    const int *own = links + 3 * node;
    return low < own[0] && own[0] < high &&
           (own[1] == 0 || is_search_tree(links, (size_t)own[1], low, own[0])) &&
           (own[2] == 0 || is_search_tree(links, (size_t)own[2], own[0], high));
}

// It meets the rules, and reads back as it is printed. Frees it.
static void expect_sound(Case *input, const char *rules) {
    const Problem *problem = input->problem;
    const char *text = printed(input);
    Error error;
    if (!problem_check_case(input, LIMITS_JUDGE, &error))
        fail_msg("%s\n%s\n%s", rules, error.message, text);
    if (lines_have(&problem->stated, "root is a search tree") && input->args[0].count > 0) {
        Value links = tree_links(&input->args[0]);
        assert_true(is_search_tree(links.ints, 0, INT64_MIN, INT64_MAX));
        value_free(&links);
    }
    Case again = read_case(problem, text);
    assert_string_equal(printed(&again), text);
    case_free(&again);
    case_free(input);
}

static Trial always_fails(void *context, const Case *candidate) {
    (void)context, (void)candidate;
    return TRIAL_FAILS;
}

static void try_cases(const Problem *problem, uint64_t seed, const char *rules) {
    Suite suite = {problem, seed, 1, .largest = problem_judge_maximum(problem)};
    for (size_t i = 0; i < problem->pattern_count; i++) {
        Case input = pattern_generate(problem, &problem->patterns[i], &suite.largest, seed);
        expect_sound(&input, rules);
    }
    suite_plan(&suite, &arena);
    for (Scale scale = SCALE_SMALL; scale < SCALE_COUNT; scale++) {
        for (size_t i = seed % 11; i < suite.count[scale]; i += 11) {
            Case input = suite_case(&suite, scale, i);
            expect_sound(&input, rules);
        }
    }
    Shrinker shrinker = {suite_case(&suite, SCALE_MEDIUM, 0), LIMITS_JUDGE,
                         .try_case = always_fails};
    shrinker_run(&shrinker);
    expect_sound(&shrinker.best, rules);
}

TEST(every_case_meets_its_rules) {
    static const char *const FAMILIES[][3] = {
        {"def f(root: TreeNode, k: int): return 0", "len(root) <= 40",
         "The number of nodes in the tree is in the range [0, 30].|-9 <= Node.val <= 50|"
         "root is a search tree|All the values in the tree are unique.|1 <= k <= len(root)|"
         "Node.val is 0 or 1.|len(root) is odd|root[i] <= k|The tree is guaranteed to be complete."},
        {"def f(root: TreeNode, p: TreeNode, q: TreeNode): return 0",
         "2 <= len(root) <= 40\n- root is distinct",
         "root is a search tree|0 <= root[i] <= 50|p and q will exist in the tree.|p != q"},
        {"def f(head: ListNode, lists: List[ListNode]): return 0",
         "len(head) <= 20\n- len(lists) <= 9\n- len(lists[i]) <= 9",
         "head is sorted|lists[i] is sorted|lists is ragged|0 <= len(lists[i])|0 <= len(head)|"
         "-5 <= Node.val <= 5|The number of nodes in the list is even."},
        {"def f(a: List[int], k: int): return 0", "len(a) <= 9\n- k in a",
         "a is distinct|0 <= len(a)|-5 <= a[i] <= 20|2 <= k <= 9"},
        {"class Box:\n def __init__(self, n: int, root: TreeNode): pass\n"
         " def put(self, key: int, word: str): pass\n def get(self, key: int): return 0\n"
         " def span(self, low: int, high: int, at: List[int]): return 0\n def pop(self): return 0",
         "calls <= 40\n- len(root) <= 9\n- word.length <= 5\n- at.length <= 3",
         "0 <= key < n|1 <= n <= 9|0 <= low <= high <= n|word consists of digits.|"
         "At most 5 calls will be made to pop.|pop is never called on an empty box.|"
         "key is monotonically increasing.|0 <= at[i] <= 7|At most 30 calls will be made."},
    };
    for (uint64_t seed = 0; seed < RULE_SETS; seed++) {
        const char *const *family = FAMILIES[seed % COUNT_OF(FAMILIES)];
        Random random = random_from_seed(seed);
        const char *rules = arena_printf(&arena, "Constraints:\n\n- %s\n", family[1]);
        char *rest = arena_string(&arena, family[2]);
        for (const char *rule; (rule = strsep(&rest, "|")) != NULL;)
            if (random_one_in(&random, 2))
                rules = arena_printf(&arena, "%s- %s\n", rules, rule);
        try_cases(load(open_source("a.py", family[0]), rules), seed, rules);
    }
}

TEST(the_judges_sentences_become_rules) {
    static const char *const ROWS[][3] = {
        {"def f(l1, l2): return l1.next or l2.next",
         "Given two sorted linked lists, merge them.\n\nConstraints:\n\n"
         "- The number of nodes in both lists is in the range [0, 50].\n- 0 <= Node.val <= 9",
         "0 <= len(l1) <= 50; 0 <= len(l2) <= 50; 0 <= l1[i] <= 9; 0 <= l2[i] <= 9; "
         "l1 is sorted; l2 is sorted; "},
        {"def f(root: TreeNode): return 0",
         "Given the root of a binary tree, say if it is a binary search tree.\n\nConstraints:\n\n"
         "- The number of nodes in the tree is in the range [1, 9].\n- 0 <= Node.val <= 9\n"
         "- All Node.val are unique.",
         "1 <= len(root) <= 9; 0 <= root[i] <= 9; root is distinct; "},
        {"def f(root: TreeNode): return 0",
         "Given the root of a complete binary tree, count its nodes.\n\nConstraints:\n\n"
         "- The number of nodes in the tree is in the range [1, 9].\n- 0 <= Node.val <= 9\n"
         "- The tree is guaranteed to be complete.",
         "1 <= len(root) <= 9; 0 <= root[i] <= 9; root is a complete tree; "},
        {"class A:\n def add(self, s: str): pass\n def has(self, s: str): return 0",
         "Constraints:\n\n- 1 <= s.length <= 9\n- s consists of digits.\n"
         "- At most 2 * 10^4 calls in total will be made to add and has.",
         "1 <= len(s[i]) <= 9; s[i][j] in 0-9; calls <= 2 * 10^4; "},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const Problem *problem = load(open_source("a.py", ROWS[i][0]), ROWS[i][1]);
        const char *stated = "";
        for (size_t k = 0; k < problem->stated.count; k++)
            stated = arena_printf(&arena, "%s%s; ", stated, problem->stated.items[k]);
        assert_string_equal(stated, ROWS[i][2]);
        assert_false(problem_has_doubt(problem));
    }
}

TEST(an_order_or_a_shape_that_made_no_rule_leaves_a_doubt) {
    static const char *const SAID[] = {
        "The tree is a BST, of which you are given the root.",
        "Given the root of a perfect binary tree, return its height."};
    for (size_t i = 0; i < COUNT_OF(SAID); i++) {
        const char *given = arena_printf(
            &arena, "%s\n\nConstraints:\n\n- 1 <= len(root) <= 9\n- 0 <= Node.val <= 99", SAID[i]);
        assert_int_equal(
            load(open_source("a.py", "def f(root: TreeNode): return 0"), given)->unread.count, 1);
    }
}

TEST(a_cut_leaves_the_rest_of_the_shape) {
    const Problem *problem = load(open_source("a.py", "def f(root: TreeNode): return 0"), "");
    Case input = read_case(problem, "[5, 3, null, 1, 4, None, 2, null, null, null, null]");
    assert_string_equal(printed(&input), "{\"root\": [5, 3, null, 1, 4, null, 2]}");
    edit_remove(&input, (Place){0}, 2, 2);
    assert_string_equal(printed(&input), "{\"root\": [5, 1, null, null, 2]}");
    case_free(&input);
}

// Timing goes on in one process, so nodes are freed there, whatever the solution did with them.
TEST(calls_are_timed_over_and_over) {
    static const char TREE[] = "[1, 2, 3, null, 4] -> [2, null, 4]";
    static const char CALLS[] =
        "[\"Sum\", \"add\", \"all\", \"add\", \"all\"] [[[1, 2]], [3], [], [4], []] "
        "[null, null, 5, null, 9]";
    static const char *const ROWS[][3] = {
        {"a.c",
         "struct TreeNode *f(struct TreeNode *t) { struct TreeNode *l = t->left;"
         "free(t->right); free(t); return l; }",
         TREE},
        {"a.cpp", "TreeNode *f(TreeNode *t) { auto l = t->left; delete t; return l; }", TREE},
        {"a.js", "const f = (root) => root.left;", TREE},
        {"b.c",
         "typedef struct { int all; } Sum;\nSum *sumCreate(struct ListNode *head) {"
         "Sum *s = malloc(sizeof *s); s->all = head->next->val; free(head); return s; }\n"
         "void sumAdd(Sum *obj, long x) { obj->all += x; } int sumAll(Sum *obj) { return obj->all; }",
         CALLS},
        {"b.cpp",
         "struct Sum { ListNode *head; int sum; Sum(ListNode *h) : head(h), sum(h->next->val) {}"
         "~Sum() { delete head; } void add(int x) { sum += x; } int all() { return sum; } };",
         CALLS},
        {"b.js",
         "class Sum { constructor(head) { this.sum = head.next.val; }\n"
         "/** @param {number} x */\nadd(x) { this.sum += x; } all() { return this.sum; } }",
         CALLS},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const Source *source = open_source(ROWS[i][0], ROWS[i][1]);
        const Problem *problem = load(source, "");
        Error error = {0};
        CaseList list;
        assert_true(cases_read_passage(problem, &(Passage){"", 0, ROWS[i][2]}, &list, &error));
        const BuiltFile *file = file_build(&arena, source, problem, NULL, &error);
        assert_string_equal(error.message, "");
        Worker *worker = worker_create(&(Solver){"a", "a", problem, .file = file});
        Pool pool = {&list.cases->input, &list.cases->expected, 1};
        AnswerKey key = answer_key_create(&pool, false);
        CallResult result;
        assert_true(worker_load(worker, &pool, &result, &error));
        assert_true(worker_time(worker, (Batches){0, 5, 4}, &key, LIMIT_SECONDS, &result, &error));
        assert_string_equal(call_failure_words(&arena, &result), "");
        assert_int_equal(result.status, CALL_ANSWERED);
        answer_key_free(&key);
        worker_destroy(worker);
        case_list_free(&list);
    }
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], WORKER_COMMAND) == 0)
        return worker_main(argc, argv);
    Error error = {0};
    folder = scratch_folder(&arena, &error);
    if (folder == NULL || setenv("XDG_CACHE_HOME", folder, 1) != 0)
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_meets_its_rules),
        cmocka_unit_test(the_judges_sentences_become_rules),
        cmocka_unit_test(an_order_or_a_shape_that_made_no_rule_leaves_a_doubt),
        cmocka_unit_test(a_cut_leaves_the_rest_of_the_shape),
        cmocka_unit_test(calls_are_timed_over_and_over),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove();
    arena_free(&arena);
    return failures;
}
