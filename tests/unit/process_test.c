#include "testing.h"

#include "base/process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

static Capture run(const Launch *launch, Capture capture) {
    Error error;
    assert_true(process_run(launch, &capture, &error));
    return capture;
}

static void release(Capture *capture) {
    buffer_free(&capture->output);
    buffer_free(&capture->errors);
}

TEST(input_larger_than_a_pipe_comes_back_up_to_the_output_limit) {
    static char input[1 << 20];
    memset(input, 'x', sizeof input);
    Launch launch = {.argv = (const char *const[]){"cat", NULL}};
    Capture capture =
        run(&launch,
            (Capture){.input = input, .input_length = sizeof input, .max_output_bytes = 300000});
    assert_int_equal(capture.end.exit_status, 0);
    assert_int_equal(capture.output.length, 300000);
    release(&capture);
}

TEST(the_environment_is_changed_by_name_and_by_prefix) {
    setenv("TRIAL_A", "1", 1);
    setenv("TRIAL_B", "2", 1);
    setenv("TRIALS", "3", 1);
    Launch launch = {
        .argv = (const char *const[]){"printenv", "TRIAL_A", "TRIAL_B", "TRIALS", NULL},
        .environment = (const char *const[]){"TRIAL_*", "TRIAL", "TRIAL_B=4", "TRIAL_B=5", NULL},
    };
    Capture capture = run(&launch, (Capture){0});
    assert_string_equal(buffer_text(&capture.output), "5\n3\n");
    release(&capture);
}

TEST(a_missing_program_is_the_machines_fault) {
    Launch launch = {.argv = (const char *const[]){"no-such-program-anywhere", NULL}};
    Capture capture = {0};
    Error error;
    assert_false(process_run(&launch, &capture, &error));
    assert_int_equal(error.kind, ERROR_MACHINE);
    assert_contains(error.message, "no-such-program-anywhere");
}

TEST(a_program_past_its_limit_is_killed) {
    Launch launch = {.argv = (const char *const[]){"sleep", "600", NULL}};
    Capture capture = run(&launch, (Capture){.limit_seconds = 0.05});
    assert_true(capture.end.timed_out);
    assert_int_equal(capture.end.signal, SIGKILL);
    release(&capture);
}

TEST(a_grandchild_in_a_session_of_its_own_ends_with_the_program) {
    const char *program = "import subprocess\n"
                          "print(subprocess.Popen(['sleep', '600'], start_new_session=True).pid)";
    Launch launch = {.argv = (const char *const[]){"python3", "-c", program, NULL}};
    Capture capture = run(&launch, (Capture){0});
    pid_t grandchild = (pid_t)strtol(buffer_text(&capture.output), NULL, 10);
    assert_true(grandchild > 1);
    assert_int_equal(kill(grandchild, 0), -1);
    assert_int_equal(errno, ESRCH);
    release(&capture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(input_larger_than_a_pipe_comes_back_up_to_the_output_limit),
        cmocka_unit_test(the_environment_is_changed_by_name_and_by_prefix),
        cmocka_unit_test(a_missing_program_is_the_machines_fault),
        cmocka_unit_test(a_program_past_its_limit_is_killed),
        cmocka_unit_test(a_grandchild_in_a_session_of_its_own_ends_with_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
