#include "drafts.h"

static Str kind_of(const char *draft) {
    const LintOptions options = plain_options();
    return intent_name(lint_with(&options, str_from(draft)).intent);
}

TEST(tells_the_kinds_apart) {
    assert_str(kind_of(GOOD), "crash");
    assert_str(kind_of("# Two cards\n\nI get an error at once.\n"), "crash");
    assert_str(kind_of("# It hangs at the barrier\n"), "hang");
    assert_str(kind_of("# Cannot install on Windows\n"), "install");
    assert_str(kind_of(TITLE FENCED("ERROR: Failed building wheel for kit\n")), "install");
    assert_str(kind_of("# Wrong results in half precision\n"), "wrong-result");
    assert_str(kind_of("# [Bug] Padding\n\nThe output is garbled.\n"), "wrong-result");
    assert_str(kind_of("# Saving is slower than before\n"), "slowdown");
    assert_str(kind_of("# Is eager mode slower?\n"), "question");
    assert_str(kind_of("# How to log an error when a worker dies\n"), "question");
    assert_str(kind_of("# Say which file failed\n\nIt would be good to name it.\n"), "proposal");
    assert_str(kind_of("# Throw an error for a bad index\n\n### Describe the bug\n"), "proposal");
    assert_str(kind_of("# Retries\n\n### Motivation\n\n" FENCED(TRACEBACK)), "proposal");
    assert_str(kind_of("# Can a long prompt make it crash?\n"), "question");
    assert_str(kind_of("# Decoding is slow\n\nIs this normal?\n"), "question");
    assert_str(kind_of("# Failed cases\n\nI get other letters.\n"), "other");
    assert_str(kind_of("# CI is red\n\n" FENCED(TRACEBACK)), "other");
    assert_str(kind_of("# [Bug] Masks\n\n### Expected behavior\n\nIt raises an error.\n"), "other");
}

#define WRONG "# Wrong answers with two cards\n\n" COMMAND VERSION
#define SLOW "# Decoding is slow\n\n" COMMAND VERSION

TEST(asks_a_wrong_result_for_its_output) {
    CHECK({WRONG "It is fine with one.\n", "no-results"}, {WRONG "It says \"no no no\".\n", ""},
          {WRONG FENCED("no no no\n"), ""}, {WRONG IMAGE, ""},
          {"# [Bug] Wrong answers\n\nMy score fell from 0.9 to 0.1.\n", "no-command no-versions"},
          {"# Wrong answers\n\nThe score fell from 0.9 to 0.1.\n", ""});
}

TEST(asks_a_slowdown_for_a_figure) {
    CHECK({SLOW "It is fine with one card.\n", "no-results"}, {SLOW "It takes 40 s.\n", ""});
    Text draft = {.arena = test_arena()};
    text_add(&draft, STR(SLOW "```\n"));
    add_progress(&draft, 200);
    assert_str(findings_in(text_str(&draft)), "");
}

#define INSTALL "# Cannot install it\n\n"
#define PIP FENCED("pip install -e .\n")
#define PIP_ERROR FENCED("ERROR: Failed building wheel for kit\n")

TEST(asks_an_install_failure_for_its_command_output_and_platform) {
    CHECK({INSTALL PIP PIP_ERROR "Python 3.12\n", ""}, {INSTALL PIP PIP_ERROR, "no-versions"},
          {INSTALL PIP_ERROR "Python 3.12\n", "no-command"},
          {INSTALL PIP "Python 3.12\n", "no-error-text"});
}

TEST(takes_no_quoted_error_or_logged_stack_for_a_crash) {
    CHECK({"# Which flags fit this commit?\n\n" FENCED("    [Fix] avoid KeyError: 'id' in merge\n"),
           ""},
          {"# Why is it traced twice?\n\n" FENCED("INFO: tracing, stack:\n" FRAMES), ""});
}

TEST(asks_nothing_of_an_author_who_has_found_the_fault) {
    CHECK({"# It crashes on an empty batch\n\nhttps://example.org/kit/blob/main/io.py#L40\n", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_the_kinds_apart),
        cmocka_unit_test(asks_a_wrong_result_for_its_output),
        cmocka_unit_test(asks_a_slowdown_for_a_figure),
        cmocka_unit_test(asks_an_install_failure_for_its_command_output_and_platform),
        cmocka_unit_test(takes_no_quoted_error_or_logged_stack_for_a_crash),
        cmocka_unit_test(asks_nothing_of_an_author_who_has_found_the_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
