#include "base/memory.h"
#include "base/regex.h"
#include "problems/load/load.h"
#include "problems/reader/reader.h"
#include "problems/rules/invariants.h"
#include "problems/statement/document.h"
#include "problems/statement/statement.h"
#include "problems/value_json.h"
#include "tests/unit/testing.h"

#define SEEDS "tests/data/fuzz/statements/"

typedef struct {
    Arena arena;
    Problem problem;
    Error error;
    ArgSpec args[MAX_ARGS];
    size_t arg_count;
} Loaded;

// `names` are set apart by spaces, and have no types, as in Python.
static void declare(Loaded *loaded, const char *names) {
    for (Match name; regex_take("(\\w+) ?", &names, &name);)
        loaded->args[loaded->arg_count++] =
            (ArgSpec){.name = match_group(&loaded->arena, &name, 1), .type.base = BASE_COUNT};
}

static bool load(Loaded *loaded, const char *names, const char *given, const char *example) {
    declare(loaded, names);
    const Declaration declaration = {.args = loaded->args,
                                     .arg_count = loaded->arg_count,
                                     .answer.base = BASE_COUNT,
                                     .given = &(Passage){"in", 0, given},
                                     .given_count = 1,
                                     .examples = &(Passage){"example", 0, example},
                                     .example_count = example != NULL};
    return problem_load(&loaded->arena, &declaration, &loaded->problem, &loaded->error);
}

static const char *seed(Loaded *loaded, const char *path) {
    Passage passage;
    assert_true(passage_read(&loaded->arena, path, &passage, &loaded->error));
    return passage.text;
}

static const char *joined(Loaded *loaded, const Lines *lines) {
    Buffer text = {0};
    for (size_t i = 0; i < lines->count; i++)
        buffer_printf(&text, "%s%s", i > 0 ? "; " : "", lines->items[i]);
    return buffer_finish(&text, &loaded->arena);
}

static const char *types(Loaded *loaded) {
    Lines names = {0};
    for (size_t i = 0; i < loaded->problem.arg_count; i++)
        *ARENA_PUSH(&loaded->arena, names.items, names.count) =
            value_type_name(loaded->problem.args[i].type);
    return joined(loaded, &names);
}

static const char *first_example(Loaded *loaded) {
    Buffer text = {0};
    assert_true(loaded->problem.example_count > 0);
    case_print_json(&loaded->problem.examples->input, &text);
    value_print_json(&loaded->problem.examples->expected, &text);
    return buffer_finish(&text, &loaded->arena);
}

#define CANDY_RULES                                                                                \
    "1 ≤ k ≤ len(bags) ≤ 10^5; bags[i] <= 1,000; 1 <= bags[i]; 1 <= len(wrap) <= 20; wrap[i] in a-z"
#define CANDY_EXAMPLE "{\"bags\": [4, 9, 2], \"k\": 2, \"wrap\": \"dot\"}[7, 8]"

TEST(reads_a_statement_saved_as_markdown_with_html) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "bags k wrap", seed(&loaded, SEEDS "markdown"), NULL));
    const Problem *problem = &loaded.problem;
    assert_string_equal(problem->title.ko, "사탕 나누기");
    assert_string_equal(problem->origin, "Programmers lesson 999002");
    assert_string_equal(problem->url,
                        "https://school.programmers.co.kr/learn/courses/30/lessons/999002");
    assert_true(problem->limit_seconds == 4);
    assert_string_equal(types(&loaded), "int[]; int; string");
    assert_string_equal(first_example(&loaded), CANDY_EXAMPLE);
    assert_int_equal(problem->examples->line, 34);
    assert_string_equal(joined(&loaded, &problem->stated), CANDY_RULES);
    assert_int_equal(problem->unread.count + problem->assumed.count, 0);
    arena_free(&loaded.arena);
}

TEST(gives_a_plain_paste_its_powers_back_and_says_so) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "bags k wrap", seed(&loaded, SEEDS "paste"), NULL));
    assert_string_equal(loaded.problem.name, "사탕 나누기");
    assert_string_equal(first_example(&loaded), CANDY_EXAMPLE);
    assert_string_equal(joined(&loaded, &loaded.problem.stated), CANDY_RULES);
    assert_string_equal(joined(&loaded, &loaded.problem.assumed), "'105' means 10^5");
    arena_free(&loaded.arena);
}

TEST(goes_by_position_where_the_file_has_other_names) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "e count n", seed(&loaded, SEEDS "english"), NULL));
    assert_string_equal(loaded.problem.name, "Lantern Paths");
    assert_string_equal(first_example(&loaded),
                        "{\"e\": [[0, 1], [1, 2]], \"count\": 3, \"n\": \"y, n\"}2");
    assert_contains(joined(&loaded, &loaded.problem.stated),
                    "2 <= count <= 10^4; 0 <= e[i][0], e[i][1] < count; e is a tree on 0..count-1; "
                    "1 <= len(n) <= 50; n[i] in a-z \" \" \",\"");
    arena_free(&loaded.arena);
}

TEST(a_statement_fits_only_the_signature_of_its_examples) {
    Loaded loaded = {0};
    const char *text = seed(&loaded, SEEDS "markdown");
    declare(&loaded, "a b c");
    assert_true(statement_fits(text, loaded.args, 3));
    assert_false(statement_fits(text, loaded.args, 2));
    assert_false(statement_fits("# Notes\n\n| a | b |\n|-|-|\n| 1 | 2 |\n", loaded.args + 2, 1));
    loaded.args[0].type = (ValueType){BASE_STRING, 1};
    assert_false(statement_fits(text, loaded.args, 3));
    assert_false(load(&loaded, "", text, NULL));
    assert_contains(loaded.error.message, "in:34: the statement's examples do not fit");
    arena_free(&loaded.arena);
}

// Each is a line under the heading of the constraints, and what it gives: "RULES ? UNREAD LINES".
static const char *const SENTENCES[][2] = {
    {"n은 1 이상, 2,000 이하인 자연수입니다.", "1 <= n <= 2,000 ? 0"},
    {"n은 0보다 크거나 같고 9보다 작은 정수", "0 <= n; n < 9 ? 0"},
    {"배열 a의 크기 : 50 이하의 자연수", "len(a) <= 50; 1 <= len(a) ? 0"},
    {"a와 s의 길이는 2 이상 n 이하입니다.", "2 <= len(a) <= n; 2 <= len(s) <= n ? 0"},
    {"a의 원소는 0 또는 1입니다.", "a[i] in {0, 1} ? 0"},
    {"n is between [1, 9].", "1 <= n <= 9 ? 0"},
    {"t는 r x c 크기의 칸 정보가 들어있는 2차원 배열로, r과 c는 1 이상 9 이하입니다.",
     "len(t) = r; len(t[i]) = c; 1 <= r <= 9; 1 <= c <= 9 ? 0"},
    {"a는 30개 이하의 점수를 포함하는 정수 배열입니다.", "len(a) <= 30 ? 0"},
    {"a의 원소는 중복 없음", "a is distinct ? 0"},
    {"n ≤ 9\u110B\u1175\u1103\u1161", "n ≤ 9 ? 0"},
    {"a는 오름차순으로 정렬되어 있습니다.", "a is sorted ? 0"},
    {"s는 알파벳 대소문자, 숫자와 ‘_’로만 이루어져 있습니다.", "s[i] in a-zA-Z 0-9 \"_\" ? 0"},
    {"s는 \"up\" 또는 \"no\" 둘 중 하나입니다.", "s in {\"up\", \"no\"} ? 0"},
    {"t의 각 행은 [x, y] 형태입니다.\n1 ≦ x < y ≦ n",
     "len(t[i]) = 2; 1 ≦ t[i][0] < t[i][1] ≦ n ? 0"},
    {"1 ≤ t의 열의 길이 (= M) ≤ 9", "1 ≤ len(t[i]) = M ≤ 9 ? 0"},
    {"1 ≤ s ≤ 30", "1 ≤ len(s) ≤ 30 ? 0"},
    {"문자열의 길이는 8 이하입니다.", "len(s) <= 8 ? 0"},
    {"$1 \\le n \\le 2 \\times 10^{5}$", "1 <= n <= 2 * 10^5 ? 0"},
    {"All the values of a are unique.", "a is distinct ? 0"},
    {"a[i] is either 0 or 1.", "a[i] in {0, 1} ? 0"},
    {"s consists of lowercase English letters and digits.", "s[i] in a-z 0-9 ? 0"},
    {"The length of s is between 1 and 10^3, inclusive.", "1 <= len(s) <= 10^3 ? 0"},
    {"a is a non-decreasing array.", "a is sorted ? 0"},
    {"a is sorted in ascending order, and all the elements are unique.",
     "a is sorted; a is distinct ? 0"},
    {"s does not contain repeated characters.", "s is distinct ? 0"},
    {"s does not have leading zeros.", "s[0] != \"0\" ? 0"},
    {"Both strings consist only of lowercase English letters.", "s[i] in a-z ? 0"},
    {"t[i] = [x, y]\nAll the values of x are unique.", "len(t[i]) = 2; t[i][0] is distinct ? 0"},
    {"t[i] = [x, y]\nt is sorted in increasing order of y.",
     "len(t[i]) = 2; t[i][1] is sorted ? 0"},
    {"1 ≤ (a의 길이 = m) ≤ 10", "1 ≤ len(a) = m ≤ 10 ? 0"},
    {"s consists of letters, digits, dot '.' or exclamation mark '!'.",
     "s[i] in a-zA-Z 0-9 \".!\" ? 0"},
    {"s consists of lowercase English letters and square brackets '[]'.", "s[i] in a-z \"[]\" ? 0"},
    {"s[i] is one of 'u', 'p', or 'w'.", "s[i] in \"upw\" ? 0"},
    {"s has an even length.", "len(s) is even ? 0"},
    {"All letters in s are distinct.", "s is distinct ? 0"},
    {"All the values of a[i] are unique.", "a is distinct ? 0"},
    {"All the values of t[i] are unique.", "t[i] is distinct ? 0"},
    {"All the values of t are unique.", "t is distinct ? 0"},
    {"Both a and t are sorted in non-decreasing order.", "a is sorted; t is sorted ? 0"},
    {"1 <= a.length <= floor(n / 1)", "1 <= len(a) <= (n / 1) ? 0"},
    {"0 <= t[row][col] < 9", "0 <= t[i][j] < 9 ? 0"},
    {"t[m - 1][n - 1] == 2", "t[-1][-1] == 2 ? 0"},
    {"max(a[i]) <= n", "a[i] <= n ? 0"},
    {"2 <= n\nThere are no repeated edges.", "2 <= n; t is a graph on 1..n; len(t[i]) = 2 ? 0"},
    {"2 <= n\nThe given graph is a directed acyclic graph.",
     "2 <= n; t is a DAG on 1..n; len(t[i]) = 2 ? 0"},
    {"If there are multiple answers, return any of them.", " ? 0"},
    {"답이 없으면 0을 return 해주세요.", " ? 0"},
    {"정확성 테스트 제한 사항\nn ≤ 5\n효율성 테스트 제한 사항\nn ≤ 500", "n ≤ 500 ? 0"},
    // What is read only in part stays unread, and what the examples break does too.
    {"n은 9 이하이며, 소수입니다.", "n <= 9 ? 1"},
    {"a의 합이 홀수인 경우, n은 4 이하입니다.", " ? 1"},
    {"s에는 숫자가 하나 이상 있습니다.", " ? 1"},
    {"All integers in t are unique.", " ? 1"},
    {"All t[i][j] are distinct.", " ? 1"},
    {"s does not start with '-'.", " ? 1"},
    {"s is a valid expression.", " ? 1"},
    {"답이 2^31 미만인 입력만 주어집니다.", " ? 1"},
    {"n은 5 이상입니다.", " ? 1"},
    {"2 <= n\nThe graph is not connected.", "2 <= n ? 1"},
    {"You may return any answer, and it is guaranteed an answer exists.", " ? 1"},
};

TEST(reads_the_stock_sentences_and_shows_the_rest) {
    int misses = 0;
    for (size_t i = 0; i < COUNT_OF(SENTENCES); i++) {
        Loaded loaded = {0};
        const char *text = arena_printf(
            &loaded.arena,
            "제한 조건\n%s\n입출력 예\nno n a s t result\n1 3 [0, 1] \"up\" [[1, 2]] 0",
            SENTENCES[i][0]);
        const char *got =
            load(&loaded, "n a s t", text, NULL)
                ? arena_printf(&loaded.arena, "%s ? %zu", joined(&loaded, &loaded.problem.stated),
                               loaded.problem.unread.count)
                : loaded.error.message;
        if (strcmp(got, SENTENCES[i][1]) != 0) {
            print_error("%s\n   gave   %s\n   wanted %s\n", SENTENCES[i][0], got, SENTENCES[i][1]);
            misses++;
        }
        arena_free(&loaded.arena);
    }
    assert_int_equal(misses, 0);
}

TEST(a_letter_is_one_letter) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "x",
                     "Input: x = \"e\"\nOutput: 1\nConstraints:\nx is a lowercase English letter.",
                     NULL));
    assert_string_equal(joined(&loaded, &loaded.problem.stated), "len(x) = 1; x[i] in a-z");
    arena_free(&loaded.arena);
}

TEST(reads_two_shapes_from_one_sentence_and_assumes_nothing_of_their_members) {
    Loaded loaded = {0};
    assert_true(
        load(&loaded, "home t",
             "You are given home = [p, q] and t[i] = [x, y].\nInput: home = [1, 1], t = [[0, 2]]\n"
             "Output: 1\nConstraints:\n1 <= t.length <= 9\nt[i].length == home.length == 2\n"
             "0 <= p, q, x, y < 8",
             NULL));
    assert_string_equal(joined(&loaded, &loaded.problem.assumed), "");
    assert_int_equal(loaded.problem.unread.count, 0);
    arena_free(&loaded.arena);
}

TEST(shows_a_guess_and_what_the_description_may_require) {
    Loaded loaded = {0};
    assert_true(
        load(&loaded, "n boxes",
             "문제 설명\n트럭의 수 n과 상자의 무게가 서로 다른 배열 boxes가 주어집니다.\n제한사항\n"
             "상자는 1개 이상 50개 이하입니다.\n입출력 예\nn\tboxes\treturn\n2\t[70, 80]\t1",
             NULL));
    assert_string_equal(joined(&loaded, &loaded.problem.stated),
                        "1 <= len(boxes) <= 50; boxes is distinct");
    assert_contains(joined(&loaded, &loaded.problem.assumed), "'상자' means len(boxes)");
    assert_contains(joined(&loaded, &loaded.problem.unread), "서로 다른 배열 boxes");
    arena_free(&loaded.arena);
}

TEST(sorts_two_arrays_where_only_the_description_says_so) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "x y",
                     "Given two sorted arrays x and y, add them.\nInput: x = [1], y = [2]\n"
                     "Output: 3\nConstraints:\n1 <= x.length, y.length <= 9",
                     NULL));
    assert_contains(joined(&loaded, &loaded.problem.stated), "x, y is sorted");
    arena_free(&loaded.arena);
}

TEST(keeps_arrays_equally_long_where_only_the_description_says_so) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "x y",
                     "You are given x and y, of equal length.\nInput: x = [1], y = [2]\nOutput: 3\n"
                     "Constraints:\n1 <= x.length, y.length <= 9",
                     NULL));
    assert_contains(joined(&loaded, &loaded.problem.stated), "len(x) = len(y)");
    arena_free(&loaded.arena);
}

TEST(takes_from_the_description_which_answers_count) {
    const char *example = "\nInput: a = [1]\nOutput: [1]";
    Loaded unordered = {0};
    assert_true(load(&unordered, "a",
                     arena_printf(&unordered.arena, "Return them in any order.%s", example), NULL));
    assert_int_equal(unordered.problem.accept.kind, ACCEPT_UNORDERED);
    assert_true(unordered.problem.examples->has_expected);
    Loaded any = {0};
    assert_true(
        load(&any, "a", arena_printf(&any.arena, "Of several, return any one.%s", example), NULL));
    assert_false(any.problem.examples->has_expected);
    assert_int_equal(any.problem.unread.count, 1);
    arena_free(&unordered.arena);
    arena_free(&any.arena);
}

TEST(a_note_after_a_block_of_code_is_no_part_of_the_sample) {
    static const char *const PAGES[] = {
        "<p>입력 #1</p><pre>7</pre><p>출력 #1</p><pre>odd\n</pre><p>※ 고쳤습니다.</p>",
        "예제 입력 1\n```\n7\n```\n예제 출력 1\n```\nodd\n```\n※ 고쳤습니다.\n"};
    for (size_t i = 0; i < COUNT_OF(PAGES); i++) {
        Loaded loaded = {0};
        Statement statement;
        assert_true(statement_read(&loaded.arena, &(Passage){"in", 0, PAGES[i]}, &statement,
                                   &loaded.error));
        assert_contains(statement.samples.text, "odd");
        assert_null(strstr(statement.samples.text, "※"));
        arena_free(&loaded.arena);
    }
}

TEST(gives_a_program_its_samples_and_the_bounds_in_parentheses) {
    Loaded loaded = {0};
    Passage page = {
        "in", 0,
        "<h3>입력</h3><p>첫 줄에 개수 N(1 ≤ N ≤ 10<sup>3</sup>)이 온다.</p>\n"
        "<p>입력 #1</p><pre>2\n7 8\n</pre><p>출력 #1</p><pre>15</pre>\n<p>출처: 우리</p>"};
    assert_true(statement_fits(page.text, NULL, 0));
    const Declaration declaration = {
        .is_program = true, .layout = "n; a[n]", .given = &page, .given_count = 1};
    assert_true(problem_load(&loaded.arena, &declaration, &loaded.problem, &loaded.error));
    assert_contains(joined(&loaded, &loaded.problem.stated), "1 <= n <= 10^3");
    assert_contains(first_example(&loaded), "{\"n\": 2, \"a\": [7, 8]}\"15");
    arena_free(&loaded.arena);
}

static void assert_types(const char *given, const char *example, const char *wanted) {
    Loaded loaded = {0};
    assert_string_equal(
        load(&loaded, "a b", given, example) ? types(&loaded) : loaded.error.message, wanted);
    arena_free(&loaded.arena);
}

TEST(takes_types_from_the_examples_else_from_the_rules) {
    assert_types("", "[[0.5]], 'x'", "double[][]; string");
    assert_types("1 <= len(a) <= 9; 1 <= b <= 100k", NULL, "int[]; int");
    assert_types("0 <= a[i][j] <= 1e12\nb[i][j] in a-z", NULL, "long[][]; string[]");
    assert_types("0.5 <= a <= 1.5; b는 알파벳 소문자로만 이루어져 있습니다", NULL,
                 "double; string");
    assert_types("a[i] in {\"up\", \"down\"}; b is a tree on 1..9",
                 "[], [[1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [1, 7], [1, 8], [1, 9]]",
                 "string[]; int[][]");
    assert_types("1 <= a <= 9", NULL, "nothing tells the type of b; give a case with --example");
}

static void assert_refused(const char *given, const char *part) {
    Loaded loaded = {0};
    assert_false(load(&loaded, "a", given, "[1, 2]"));
    assert_int_equal(loaded.error.kind, ERROR_INPUT);
    assert_contains(loaded.error.message, part);
    arena_free(&loaded.arena);
}

TEST(a_code_fence_is_no_rule) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "a", "```text\n1 <= len(a) <= 9\n1 <= a[i] <= 5\n```\n", NULL));
    assert_string_equal(joined(&loaded, &loaded.problem.stated),
                        "1 <= len(a) <= 9; 1 <= a[i] <= 5");
    assert_int_equal(loaded.problem.unread.count, 0);
    arena_free(&loaded.arena);
}

TEST(refuses_a_faulty_rule_that_was_typed) {
    assert_refused("1 <= len(a) <= 9\n1 <= len(aa) <= 9", "in:2");
    assert_refused("a의 길이는 3 이상입니다", "in:1");
}

static void assert_repeated_is_refused(const char *piece, size_t count, const char *part) {
    Buffer text = {0};
    for (size_t i = 0; i < count; i++)
        buffer_add(&text, piece);
    assert_refused(buffer_text(&text), part);
    buffer_free(&text);
}

TEST(states_its_limits) {
    assert_repeated_is_refused("x", STATEMENT_MAX_BYTES + 1, "larger than 1 MiB");
    assert_repeated_is_refused("x\n", STATEMENT_MAX_LINES + 1, "more than 10,000 lines");
    assert_repeated_is_refused("1 <= a[i];", 4000, "more than 32 KiB of constraints");
    assert_repeated_is_refused("<div><br>", 5000, "more than 100 deep");
}

#define BODY "\nConstraints\n1 <= n <= 9\n"

static const Problem *loaded_with(Loaded *loaded, const char *head) {
    *loaded = (Loaded){0};
    assert_true(load(loaded, "n", arena_printf(&loaded->arena, "%s" BODY, head), NULL));
    return &loaded->problem;
}

TEST(reads_limits_in_the_spellings_of_many_judges) {
    static const char *const HEADS[] = {
        "Time limit: 1500 ms\nMemory limit: 64 MB",
        "Time Limit: 1500MS\t\tMemory Limit: 65536K",
        "Memory limit: 64 MiB, time limit: 1.5 s",
        "Time Limit: 1.5 sec / Memory Limit: 64 MiB",
        "time limit per test1.5 seconds\nmemory limit per test64 megabytes",
        "time limit per test\n1.5 seconds\nmemory limit per test\n64 megabytes",
        "<div><div>time limit per test</div>1.5 seconds</div><p>memory limit per test</p>64 MB",
        "- **Time limit:** 1,500 milliseconds\n- **Memory limit**: 65,536 KB",
        "The time limit is 1.5 seconds.\nThe memory limit is 64 megabytes.",
        "time_limit: \"1.5 초\"\nmemory_limit: \"64 MB\"",
        "실행 시간 제한: 1.5초\n메모리 사용 제한: 64MB 이내",
        "난이도 하 | 풀이 시간 30분 | 시간 제한 1.5초 | 메모리 제한 64MB",
        "시간 제한\t메모리 제한\t제출\n1.5 초\t64 MB\t1234",
        "메모리 제한 시간 제한\n64 MB 1.5 초",
        "시간 제한\n메모리 제한\n제출\n1.5 초\n64 MB\n1234",
        "| 시간 제한 | 메모리 제한 |\n|---|---|\n| 1.5 초 | 64 MB |",
        "| Time limit | 1.5 s |\n|---|---|\n| Memory limit | 64 MB |",
        "<table><tr><th>시간 제한</th><th>메모리 제한</th></tr><tr><td>1.5 초 </td><td>64 MB</td></tr></table>",
        "### 시간 제한\n1.5초\n### 메모리 제한\n64MB",
        "시간 제한：１．５\u00A0초\n메모리\u3000제한：６４ＭＢ",
        "\u1109\u1175\u1100\u1161\u11AB 제한\t메모리 제한\n1.5 \u110E\u1169\t64 MB",
        "実行時間制限: 1.5 sec / メモリ制限: 64 MB",
    };
    for (size_t i = 0; i < COUNT_OF(HEADS); i++) {
        Loaded loaded;
        const Problem *problem = loaded_with(&loaded, HEADS[i]);
        if (problem->limit_seconds != 1.5 || problem->memory_limit_bytes != 64 << 20 ||
            problem->limit_basis != LIMIT_STATED || problem->unread.count > 0)
            fail_msg("misread: %s", HEADS[i]);
        arena_free(&loaded.arena);
    }
}

TEST(a_limit_that_cannot_be_read_is_unread_and_casts_no_doubt_on_cases) {
    static const char *const HEADS[] = {"Time limit: 1000", "Time limit: 1,5 s",
                                        "Time limit: 1.000 ms", "Memory limit: plenty",
                                        "Time Limit: 2000/1000 MS (Java/Others)"};
    for (size_t i = 0; i < COUNT_OF(HEADS); i++) {
        Loaded loaded;
        const Problem *problem = loaded_with(&loaded, HEADS[i]);
        assert_string_equal(joined(&loaded, &problem->unread), HEADS[i]);
        assert_int_equal(problem->limit_basis, LIMIT_ASSUMED);
        assert_false(problem_has_doubt(problem));
        arena_free(&loaded.arena);
    }
}

TEST(knows_the_judge_and_how_sure_its_limit_is) {
#define LESSON "https://school.programmers.co.kr/learn/courses/30/lessons/1\n"
    static const struct {
        const char *head;
        JudgeId judge;
        LimitBasis basis;
        double seconds;
    } ROWS[] = {
        {"제한 시간 3초 안에 미로를 나와야 하는지는 모릅니다", JUDGE_NONE, LIMIT_ASSUMED, 10},
        {"| 번호 | 제한 시간 |\n|---|---|\n| 1 | 3초 |", JUDGE_NONE, LIMIT_ASSUMED, 10},
        {LESSON, JUDGE_PROGRAMMERS, LIMIT_UNPUBLISHED, 10},
        {LESSON "정확성: 100.0<br/>합계: 100.0", JUDGE_PROGRAMMERS, LIMIT_STATED, 10},
        {"정확성: 70.0<br/>효율성: 30.0", JUDGE_PROGRAMMERS, LIMIT_UNPUBLISHED, 10},
        {"정확성 테스트 : 4초", JUDGE_PROGRAMMERS, LIMIT_STATED, 4},
        {"정확성 테스트 : 10초\n효율성 테스트 : 배수", JUDGE_PROGRAMMERS, LIMIT_UNPUBLISHED, 10},
        {"# [Gold IV] 합 - 1\n메모리: 1116 KB, 시간: 4 ms", JUDGE_BAEKJOON, LIMIT_ASSUMED, 10},
        {"시간 제한\t맞힌 사람\t메모리 제한", JUDGE_BAEKJOON, LIMIT_ASSUMED, 10},
        {"https://boj.kr/1\n시간 제한: 2 초", JUDGE_BAEKJOON, LIMIT_STATED, 2},
        {"https://leetcode.com/problems/a-b/", JUDGE_LEETCODE, LIMIT_UNPUBLISHED, 10},
        {"Example 1:\nConstraints:", JUDGE_LEETCODE, LIMIT_UNPUBLISHED, 10},
        {"Time Limit: 2 sec / Memory Limit: 1024 MiB", JUDGE_ATCODER, LIMIT_STATED, 2},
        {"https://codeforces.com/contest/4/problem/A", JUDGE_CODEFORCES, LIMIT_ASSUMED, 10},
        {"time limit per test: 3 seconds\nhttps://atcoder.jp/contests/abc1/tasks/abc1_a",
         JUDGE_ATCODER, LIMIT_STATED, 3},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Loaded loaded;
        const Problem *problem = loaded_with(&loaded, ROWS[i].head);
        if (problem->judge != ROWS[i].judge || problem->limit_basis != ROWS[i].basis ||
            problem->limit_seconds != ROWS[i].seconds ||
            (problem->memory_limit_bytes != 0) != (strstr(ROWS[i].head, "MiB") != NULL) ||
            problem->forbids_extra_time)
            fail_msg("misread: %s", ROWS[i].head);
        arena_free(&loaded.arena);
    }
    Loaded loaded;
    const Problem *problem =
        loaded_with(&loaded, "시간 제한\t메모리 제한\n1 초 (추가 시간 없음)\t512 MB");
    assert_true(problem->forbids_extra_time && problem->memory_limit_bytes == 512 << 20);
    arena_free(&loaded.arena);
}

TEST(a_limit_may_be_typed_among_the_rules) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "n", "1 <= n <= 9; time limit: 500 ms; n is odd", NULL));
    assert_true(loaded.problem.limit_seconds == 0.5);
    assert_string_equal(joined(&loaded, &loaded.problem.stated), "1 <= n <= 9; n is odd");
    arena_free(&loaded.arena);
}

TEST(a_point_between_thousands_is_never_read_as_a_fraction) {
    static const char *const RULES[] = {"1 <= len(a) <= 100.000", "1 <= a[i] <= 10.000"};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        Loaded loaded = {0};
        assert_false(load(&loaded, "a", RULES[i], NULL));
        assert_contains(loaded.error.message, "may set thousands apart");
        arena_free(&loaded.arena);
    }
    Loaded loaded = {0};
    assert_true(load(&loaded, "a", "0 <= a <= 3.125", NULL));
    assert_string_equal(types(&loaded), "double");
    arena_free(&loaded.arena);
}

TEST(lengths_that_the_examples_keep_equal_are_assumed_so_unless_their_bounds_differ) {
    static const char *const ROWS[][3] = {{"50", "[5, 1, 2]\t[2, 2, 1]", "len(b) = len(a)"},
                                          {"90", "[5, 1, 2]\t[2, 2, 1]", ""},
                                          {"50", "[5]\t[2]", ""}}; // too short to tell
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Loaded loaded = {0};
        const char *given = arena_printf(
            &loaded.arena,
            "Pair them up.\nConstraints\n1 <= len(a) <= 50\n1 <= len(b) <= %s\n1 <= a[i], b[i] <= 9\n"
            "Examples\na\tb\tresult\n[1, 2]\t[3, 4]\t1\n%s\t1\n",
            ROWS[i][0], ROWS[i][1]);
        assert_true(load(&loaded, "a b", given, NULL));
        assert_string_equal(joined(&loaded, &loaded.problem.assumed), ROWS[i][2]);
        arena_free(&loaded.arena);
    }
}

TEST(a_case_that_breaks_what_every_example_keeps_is_told_apart) {
    Loaded loaded = {0};
    assert_true(load(&loaded, "a k w",
                     "Look it up.\nConstraints\n1 <= len(a), len(w) <= 50\n1 <= a[i] <= 10^9\n"
                     "0 <= k <= 49\n1 <= len(w[i]) <= 5\nw[i] in a-z\nExamples\na\tk\tw\tresult\n"
                     "[1, 2, 4, 7]\t3\t[\"ab\", \"cd\", \"ab\", \"aa\"]\t1\n",
                     NULL));
    assert_false(problem_has_doubt(&loaded.problem));
    static const char *const ROWS[][2] = {
        {"[5, 900], 1, [\"x\", \"x\"]", NULL},
        {"[5, 900], 2, [\"x\", \"x\"]", "k < len(a)"},
        {"[900, 5], 1, [\"x\", \"x\"]", "a is sorted"},
        {"[5, 5], 1, [\"x\", \"x\"]", "a is distinct"},
        {"[5, 900], 1, [\"x\", \"x\", \"x\"]", "must have the same length"},
        {"[5, 900], 1, [\"x\", \"xy\"]", "len(w[i])"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        CaseList list;
        assert_true(cases_read_passage(&loaded.problem, &(Passage){"in", 0, ROWS[i][0]}, &list,
                                       &loaded.error));
        assert_true(invariants_hold(&list.cases->input, &loaded.error) == (ROWS[i][1] == NULL));
        if (ROWS[i][1] != NULL)
            assert_contains(loaded.error.message, ROWS[i][1]);
        case_list_free(&list);
    }
    arena_free(&loaded.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            lengths_that_the_examples_keep_equal_are_assumed_so_unless_their_bounds_differ),
        cmocka_unit_test(a_case_that_breaks_what_every_example_keeps_is_told_apart),
        cmocka_unit_test(reads_limits_in_the_spellings_of_many_judges),
        cmocka_unit_test(a_limit_that_cannot_be_read_is_unread_and_casts_no_doubt_on_cases),
        cmocka_unit_test(knows_the_judge_and_how_sure_its_limit_is),
        cmocka_unit_test(a_limit_may_be_typed_among_the_rules),
        cmocka_unit_test(a_point_between_thousands_is_never_read_as_a_fraction),
        cmocka_unit_test(reads_a_statement_saved_as_markdown_with_html),
        cmocka_unit_test(gives_a_plain_paste_its_powers_back_and_says_so),
        cmocka_unit_test(goes_by_position_where_the_file_has_other_names),
        cmocka_unit_test(a_statement_fits_only_the_signature_of_its_examples),
        cmocka_unit_test(reads_the_stock_sentences_and_shows_the_rest),
        cmocka_unit_test(a_letter_is_one_letter),
        cmocka_unit_test(reads_two_shapes_from_one_sentence_and_assumes_nothing_of_their_members),
        cmocka_unit_test(shows_a_guess_and_what_the_description_may_require),
        cmocka_unit_test(takes_from_the_description_which_answers_count),
        cmocka_unit_test(a_note_after_a_block_of_code_is_no_part_of_the_sample),
        cmocka_unit_test(gives_a_program_its_samples_and_the_bounds_in_parentheses),
        cmocka_unit_test(sorts_two_arrays_where_only_the_description_says_so),
        cmocka_unit_test(keeps_arrays_equally_long_where_only_the_description_says_so),
        cmocka_unit_test(takes_types_from_the_examples_else_from_the_rules),
        cmocka_unit_test(a_code_fence_is_no_rule),
        cmocka_unit_test(refuses_a_faulty_rule_that_was_typed),
        cmocka_unit_test(states_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
