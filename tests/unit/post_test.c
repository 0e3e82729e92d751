#include "report/post.h"

#include "base/files.h"
#include "base/scratch.h"
#include "findings/selection.h"
#include "tests/unit/crowded_run.h"
#include "tests/unit/formulas.h"

static const char BEFORE[] = "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\nf = 6\ng = 7\nh = 8\nslow()\n";
static const char AFTER[] =
    "a = 1\r\nb = 2\r\nc = 3\r\nd = 4\r\ne = 5\r\nf = 6\r\ng = 7\r\nh = 8\r\nfast()";

static const char *post_of(const Run *from, Lang lang) {
    Error error;
    const char *folder = scratch_folder(&run.arena, &error);
    toy_must(folder != NULL, &error);
    Gallery gallery;
    PlotOptions options = {.lang = lang, .formats = FORMAT_SVG};
    toy_must(post_write(&run.arena, from, &options, folder, &gallery, &error), &error);
    assert_true(gallery.count <= 3);
    Buffer text = {0};
    toy_must(file_read(path_in(&run.arena, folder, POST_FILE_NAME), 1 << 20, &text, &error),
             &error);
    scratch_remove();
    return buffer_finish(&text, &run.arena);
}

static void assert_in_order(const char *text, const char *const *parts) {
    for (; *parts != NULL; parts++) {
        assert_contains(text, *parts);
        text = strstr(text, *parts);
    }
}

static void add_growth(const char *target, const char *growth) {
    Error error;
    VerdictRecord verdict = {.target = target,
                             .growth = complexity_named(growth),
                             .growth_all = complexity_named(growth)};
    toy_must(run_add_verdict(&run, &verdict, &error), &error);
}

// The faster file is named first.
static void two_files(void) {
    toy_open(NULL);
    toy_target("after.c", TARGET_FILE, AFTER);
    toy_target("before.c", TARGET_FILE, BEFORE);
    toy_sweep();
    toy_curve("toy/fast", 0, 1, 1, 10);
    toy_curve("before.c", 0, 50, 2, 10);
    toy_curve("after.c", 0, 50, 1, 10);
    add_growth("before.c", "n²");
    add_growth("after.c", "n");
    Error error;
    ProfileRecord profile = {.target = "before.c",
                             .pattern = "random",
                             .sizes = toy_sizes(10),
                             .axis = "n",
                             .lines = &(HotLine){.line = 9, .share = 0.97},
                             .line_count = 1};
    toy_must(run_add_profile(&run, &profile, &error), &error);
    run.finished = true;
}

TEST(a_post_goes_from_the_problem_by_the_slow_file_to_the_result) {
    two_files();
    run.problems[0].url = "https://example.org/a (b)";
    const char *post = post_of(&run, LANG_EN);
    assert_in_order(
        post, (const char *[]){"# Toy, from O(n²) to O(n): about 8.3 min (projected) → 5 ms\n",
                               "at the judge's maximum",
                               "](post-charts/toy-time-n.svg)",
                               "](https://example.org/a%20%28b%29)",
                               "**time limit**: 10 s",
                               "n = items",
                               "first solution: `before.c`",
                               "<!-- TODO",
                               "slow()",
                               "misses the 10 s limit",
                               "## Why it is slow",
                               "](post-charts/toy-source-before-c.svg)",
                               "**line 9**: `slow()` → 97% of the work",
                               "What changed: `after.c`",
                               "```diff\n",
                               " h = 8\n-slow()\n+fast()\n```",
                               "## The result",
                               "| `before.c` | O(n²) | about 8.3 min (projected) |",
                               "> Measured with ordo",
                               NULL});
    assert_null(strstr(post, "int fast;"));
    assert_null(strstr(post, "fast 100 μs"));
    assert_null(strstr(post, "right answer")); // nothing was checked
    assert_null(strchr(post_of(&run, LANG_KO), '{'));
}

TEST(what_was_assumed_is_in_the_footnote_and_only_the_web_is_linked) {
    two_files();
    ProblemRecord *problem = run.problems;
    problem->url = "javascript:alert(1)";
    problem->title = (Text){"<b>`x`", NULL};
    problem->assumed = (const char *[]){"1 <= a[i] <= 9"};
    problem->unread = (const char *[]){"`a` is\nnice"};
    problem->assumed_count = problem->unread_count = 1;
    const char *post = post_of(&run, LANG_EN);
    assert_contains(post, "# &lt;b&gt;\\`x\\`,");
    assert_in_order(post, (const char *[]){"> Measured", "not say: 1 &lt;= a\\[i\\] &lt;= 9.",
                                           "Not every condition", NULL});
    assert_null(strstr(post, "nice"));
    assert_null(strstr(post, "javascript:"));
}

TEST(a_wrong_file_is_not_said_to_be_slow_or_given_a_complexity) {
    two_files();
    toy_check_wrong("before.c");
    const char *post = post_of(&run, LANG_EN);
    assert_contains(post, "`before.c` is wrong");
    assert_null(strstr(post, "Why it is slow"));
    assert_null(strstr(post, "n²"));
}

TEST(without_files_it_is_about_the_variants) {
    toy_open(NULL);
    toy_sweep();
    toy_curve("toy/slow", 0, 90, 1, 10);
    toy_curve("toy/fast", 0, 1, 1, 10);
    assert_in_order(post_of(&run, LANG_EN), (const char *[]){"int slow;", "int fast;", "90× faster",
                                                             "did not finish", NULL});
}

TEST(a_stopped_call_and_a_pattern_are_told_in_words) {
    toy_open(NULL);
    toy_sweep();
    toy_curve("toy/slow", 0, 50, 2, 0.2);
    toy_curve("toy/fast", 0, 1, 1, 10);
    const char *post = post_of(&run, LANG_EN);
    assert_contains(post, "n = 100,000: any.");
    assert_contains(post, "| `slow` | about 8.3 min (projected) |");
    assert_null(strstr(post, "stopped"));
    assert_null(strstr(post, "random"));
    assert_null(strstr(post_of(&run, LANG_KO), "중단"));
}

TEST(files_that_all_pass_are_compared_with_the_slowest_whatever_their_order) {
    toy_open(NULL);
    const char *names[] = {"middle.c", "table.c", "plain.c"};
    const double fixed_ns[] = {6000, 2e4, 0}, each_ns[] = {5, 1.0349, 10.051},
                 bytes[] = {900, 4096, 0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        toy_target(names[i], TARGET_FILE, "code");
    toy_sweep();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        size_t first = run.measurement_count;
        toy_curve(names[i], fixed_ns[i], each_ns[i], 1, 10);
        while (first < run.measurement_count)
            run.measurements[first++].peak_bytes = bytes[i];
    }
    const char *post = post_of(&run, LANG_EN);
    assert_in_order(
        post, (const char *[]){
                  "3 solutions compared, 1.01 ms → 123 μs", "That is 8.21× faster",
                  "| `plain.c` | 1.01 ms | – | 0 B |", "| `middle.c` | 506 μs | 2× faster |",
                  "## Where each one wins", "toy-memory.svg",
                  "`table.c`**: It is the fastest at n = 10,000–100,000.\n",
                  "`middle.c`**: It has no clear lead",
                  "`plain.c`**: It is the fastest at n = 1–1,000. It needs the least extra memory",
                  NULL});
    assert_null(strstr(post, "slow "));
    assert_null(strstr(post, "Why it is slow"));
}

TEST(a_view_keeps_the_chosen_targets_under_their_new_names) {
    two_files();
    Run view;
    Error error;
    const char *labels[] = {"before.c=a=b"};
    toy_must(run_select(&run.arena, &run, "before.c, toy/fast", labels, 1, &view, &error), &error);
    assert_int_equal(view.target_count, 2);
    assert_int_equal(view.verdict_count, 1);
    assert_string_equal(run_target(&view, "before.c")->label, "a=b");
    assert_string_equal(run_target(&run, "before.c")->label, "before.c");

    assert_false(run_select(&run.arena, &run, "before.c,nope,after.c", NULL, 0, &view, &error));
    assert_contains(error.message, "no target 'nope'; it has toy/slow");
    labels[0] = "before.c=after.c";
    assert_false(run_select(&run.arena, &run, NULL, labels, 1, &view, &error));
    assert_contains(error.message, "the same name");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOY_TEST(a_post_goes_from_the_problem_by_the_slow_file_to_the_result),
        TOY_TEST(what_was_assumed_is_in_the_footnote_and_only_the_web_is_linked),
        TOY_TEST(a_wrong_file_is_not_said_to_be_slow_or_given_a_complexity),
        TOY_TEST(without_files_it_is_about_the_variants),
        TOY_TEST(a_stopped_call_and_a_pattern_are_told_in_words),
        TOY_TEST(files_that_all_pass_are_compared_with_the_slowest_whatever_their_order),
        TOY_TEST(a_view_keeps_the_chosen_targets_under_their_new_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
