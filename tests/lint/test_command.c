#include "drafts.h"

#include "lint/issue_writing.h"
#include "support/command.h"

#define CARELESS "samples/drafts/careless.md"
#define COMPLETE "samples/drafts/complete.md"
#define FORM "samples/drafts/bug-form.yml"
#define KNOWN OPENING FENCED(HEADER FRAMES "ModuleNotFoundError: No module named 'apex'\n")

TEST(prints_findings_with_place_and_remedy) {
    const Outcome outcome = RUN(STR(""), "lint", CARELESS);
    assert_int_equal(outcome.status, 1);
    assert_has(
        outcome.out, CARELESS
        ":6: warning[mangled-log]: this traceback was flattened to one line\n  Copy it again");
    assert_has(outcome.out,
               "6 findings. `torchtriage lint --fix` prints the draft with 3 repaired.\n");
    assert_str(RUN(STR(""), "lint", COMPLETE).out, "No findings.\n");
}

TEST(a_note_alone_passes) {
    const Outcome outcome = RUN(STR(KNOWN), "lint");
    assert_int_equal(outcome.status, 0);
    assert_has(outcome.out, "<stdin>:15: note[known-failure]: ");
}

TEST(ignores_findings_on_request) {
    const Outcome outcome = RUN(STR(TITLE FENCED(TRACEBACK)), "lint", "--ignore", "no-command",
                                "--ignore", "no-versions", "-");
    assert_int_equal(outcome.status, 0);
    assert_str(outcome.out, "No findings.\n");
}

TEST(writes_json) {
    const Outcome outcome =
        RUN(STR(BUG_TITLE COMMAND FENCED(TRACEBACK)), "lint", "--format", "json");
    assert_has(outcome.out, "no version is stated");
    assert_has(outcome.out, "\"no-versions\"");
    assert_has(outcome.out, "\"python.exception\"");
}

TEST(writes_a_reply_only_if_there_is_something_to_say) {
    const Str reply = RUN(STR(""), "lint", "--format", "markdown", CARELESS).out;
    assert_has(reply, "\n- No PyTorch version is stated. Paste the output of `python -m");
    assert_has(reply, "The output looks like a known failure: ");
    assert_has(reply, "\n- Line 6: this traceback was flattened");
    assert_str(RUN(STR(""), "lint", "--format", "markdown", COMPLETE).out, "");
}

static Str reply_to(Str draft) {
    return RUN(draft, "lint", "--format", "markdown").out;
}

TEST(does_not_reply_about_form_alone) {
    const Str draft = STR(OPENING "It is in /home/kim/run.\n\n" TRACEBACK);
    assert_str(findings_in(draft), "personal-path unfenced-log");
    assert_str(reply_to(draft), "");
}

TEST(replies_with_each_thing_once_and_what_blocks_first) {
    const Str reply =
        reply_to(STR(TITLE COMMAND TRACEBACK "\n### Later\n\n" TRACEBACK
                                             "\n### Versions (required)\n\n_No response_\n"));
    const size_t fence = str_find(reply, STR("outside a code block"));
    assert_true(str_find(reply, STR("No version")) < fence && fence != NOT_FOUND);
    assert_lacks(str_skip(reply, fence + 1), "outside a code block");
    assert_lacks(reply, "has no answer");
}

#define IN_LIBRARY HEADER "  File \"/v/site-packages/kit/net.py\", line 3, in forward\n"

TEST(offers_no_workaround_for_the_bug_that_is_reported) {
    assert_str(reply_to(STR(OPENING FENCED(
                   HEADER "  File \"collect_env.py\", line 3, in <module>\n" MISMATCH))),
               "");
    assert_str(reply_to(STR(OPENING FENCED(IN_LIBRARY MISMATCH))), "");
    assert_str(reply_to(STR(BUG_TITLE COMMAND VERSION FENCED(IN_LIBRARY MISMATCH))), "");
    assert_str(
        reply_to(STR(OPENING FENCED(HEADER FRAMES MISMATCH) "The root cause is the cache.\n")), "");
    assert_has(reply_to(STR(BUG_TITLE COMMAND VERSION FENCED(HEADER FRAMES MISMATCH))),
               "known failure");
    assert_str(reply_to(STR(BUG_TITLE COMMAND VERSION FENCED(HEADER FRAMES FRAMES MISMATCH))), "");
    assert_has(reply_to(STR(BUG_TITLE COMMAND VERSION FENCED(
                   IN_LIBRARY "OSError: [Errno 28] No space left on device\n"))),
               "known failure");
}

#define NO_LIBRARY                                                                                 \
    "ImportError: libcudart.so.12: cannot open shared object file: No such file or directory\n"

TEST(offers_no_advice_on_a_set_up_that_is_blamed_on_the_project) {
    assert_has(reply_to(STR(OPENING FENCED(IN_LIBRARY NO_LIBRARY))), "known failure");
    assert_str(reply_to(STR(BUG_TITLE COMMAND VERSION FENCED(IN_LIBRARY NO_LIBRARY))), "");
    assert_str(reply_to(STR(OPENING FENCED(IN_LIBRARY NO_LIBRARY) "Earlier releases work.\n")), "");
    assert_str(reply_to(STR(OPENING FENCED(IN_LIBRARY NO_LIBRARY) "I have read #1234.\n")), "");
}

TEST(asks_for_the_version_of_the_projects_own_package) {
    const Outcome outcome = RUN(STR(GOOD), "lint", "--package", "my-kit");
    assert_has(outcome.out, "no version of my-kit is stated");
    assert_has(outcome.out, "`pip list`");
    const Str installed = STR(TITLE FENCED(HEADER IN_PACKAGE("my_kit") "KeyError: 1\n"));
    assert_has(RUN(installed, "lint", "--package", "my-kit").out, "no version of my-kit");
    const Str stated = STR(BUG_TITLE COMMAND FENCED(TRACEBACK) "My_Kit 0.4\n");
    assert_int_equal(RUN(stated, "lint", "--package", "my-kit").status, 0);
    const char *config = scratch_file("config.yaml", STR("package: my-kit\n"));
    assert_has(RUN(STR(GOOD), "lint", "--config", config).out, "no version of my-kit");
    assert_has(RUN(STR(GOOD), "lint", "--package", "a(b").err, "expected a package's name");
}

TEST(fix_keeps_the_bytes_of_a_draft_that_needs_none) {
    assert_str(RUN(STR("# A question\r\n\r\nWhy?"), "lint", "--fix").out,
               "# A question\r\n\r\nWhy?");
}

#define FIELD(label, value)                                                                        \
    "- type: textarea\n  attributes: {label: " label ", value: \"" value "\"}\n"                   \
    "  validations: {required: true}\n"
#define SUMMARY "<summary>The output of the script</summary>"

TEST(picks_the_form_that_the_draft_used) {
    scratch_file("forms/config.yml", STR("blank_issues_enabled: false\n"));
    scratch_file("forms/a.yml",
                 STR("title: '[Usage]: '\nbody:\n" FIELD("Machine", "") FIELD("Goal", "")));
    const Str path = str_from(scratch_file(
        "forms/b.yml", STR("title: '[Bug]: '\nbody:\n" FIELD("Machine", "<details>\\n" SUMMARY)
                               FIELD("Story", "Tell the whole story.") FIELD("Data", ""))));
    const char *folder = str_copy(test_arena(), str_head(path, str_find_last_char(path, '/'))).data;
    const Str draft = STR("# [Bug]: x\n\n### Machine\n\n<details>\n" SUMMARY "\n\nA laptop\n\n"
                          "### Story\n\nTell the whole story.\n");
    const Str out = RUN(draft, "lint", "--template", folder).out;
    assert_has(out, "section \"Data\" is missing");
    assert_has(out, ":12: warning[template-leftover]: the template's own text");
    assert_has(out, "2 findings.");
    const Str repaired = RUN(draft, "lint", "--fix", "--template", folder).out;
    assert_has(repaired, SUMMARY);
    assert_lacks(repaired, "Tell the whole");
    assert_has(
        RUN(STR("# [Usage]: x\n\n### Machine\n\nA laptop\n"), "lint", "--template", folder).out,
        "\"Goal\" is missing");
    assert_str(RUN(STR(GOOD "### Machine\n\nA laptop\n"), "lint", "--template", folder).out,
               "No findings.\n");
    assert_has(RUN(draft, "lint", "--template", "src/lint").err, "holds no issue form");
}

TEST(keeps_a_strangers_text_inert) {
    Text out = {.arena = test_arena()};
    markdown_words(&out, STR("ask @all <b>now [x](y) #1 a_b __c__ `d` e`f\n\x1b[1m"));
    assert_str(text_str(&out),
               "ask `@all` \\<b\\>now \\[x\\](y) `#1` a_b \\_\\_c\\_\\_ `d` e\\`f  \\[1m");
}

TEST(never_prints_a_secret_back) {
    const Str draft = str_printf(test_arena(),
                                 TITLE "## Logs %s\n\n## More\n\n" HEADER FRAMES
                                       "PermissionError: [Errno 13] Permission denied: '%s'\n",
                                 hub_token(), hub_token());
    static const char *const ways[] = {"--format=text", "--format=json", "--format=markdown",
                                       "--fix"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const Outcome outcome = RUN(draft, "lint", ways[i]);
        assert_has(outcome.out, "[REDACTED]");
        assert_lacks(outcome.out, hub_token() + 3);
        assert_lacks(outcome.err, hub_token() + 3);
    }
}

TEST(fix_prints_the_draft_and_says_what_is_left) {
    const Str before = read_file(CARELESS);
    const Outcome outcome = RUN(STR(""), "lint", "--fix", CARELESS);
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.out, "I get this:\n\n```text\n" HEADER "  File \"/home/user/seg/train.py\"");
    assert_has(outcome.err, "error[no-versions]");
    assert_true(str_equal(read_file(CARELESS), before));
    assert_int_equal(RUN(STR(OPENING TRACEBACK), "lint", "--fix").status, 0);
}

TEST(knows_an_issue_forms_fields) {
    const Str draft =
        STR(GOOD "### Before you file\n\n- [ ] I searched the existing issues\n\n"
                 "### To reproduce\n\nThe command, and any change to the configuration.\n\n"
                 "### Logs\n\n_No response_\n");
    const Str out = RUN(draft, "lint", "--template", FORM).out;
    assert_has(
        out, ":20: warning[template-leftover]: the box \"I searched the existing issues\" is not");
    assert_has(out, ":24: warning[template-leftover]: the template's own text is still here");
    assert_has(out, "the template's section \"Cluster\" is missing");
    assert_lacks(out, "\"Logs\"");
}

TEST(knows_a_markdown_templates_placeholders) {
    const char *path =
        scratch_file("bug.md", STR("---\nname: Bug report of any kind\n---\n\n## Data\n\n"
                                   "Say which data set this is about.\n\n## Notes (optional)\n"));
    const Str draft = STR(GOOD "## Data\n\nSay which data set this is about.\n");
    assert_int_equal(RUN(draft, "lint").status, 0);
    assert_has(RUN(draft, "lint", "--template", path).out, ":20: warning[template-leftover]");
    assert_lacks(RUN(draft, "lint", "--fix", "--template", path).out, "Say which");
    assert_int_equal(RUN(STR(GOOD "## Data\n\nCOCO\n"), "lint", "--template", path).status, 0);
}

static void assert_refused(Outcome outcome, const char *reason) {
    assert_int_equal(outcome.status, 2);
    assert_has(outcome.err, reason);
    assert_str(outcome.out, "");
}

static const char *repeated_file(const char *unit, size_t bytes) {
    Text text = {.arena = test_arena()};
    while (text.length + strlen(unit) <= bytes) {
        text_add(&text, str_from(unit));
    }
    return scratch_file("large.md", text_str(&text));
}

TEST(refuses_what_it_cannot_lint) {
    assert_refused(RUN(STR(" \n"), "lint"), "the draft is empty");
    assert_refused(RUN(STR("\x89PNG\r\n\x1a\n\0\0"), "lint"), "not text");
    assert_refused(RUN(STR(""), "lint", repeated_file("a", MAX_DRAFT_BYTES + 1)), "limit of 4 MB");
    assert_refused(RUN(STR(""), "lint", "--fix", "--format", "json", COMPLETE), "no JSON");
    assert_refused(
        RUN(STR(""), "lint", "--template", scratch_file("a.yml", STR("name: x\n")), COMPLETE),
        "not an issue form");
}

TEST(reads_every_encoding_alike) {
    Text windows = {.arena = test_arena()};
    Text wide = {.arena = test_arena()};
    text_add(&windows, STR("\xef\xbb\xbf"));
    text_add(&wide, STR("\xff\xfe"));
    const Str draft = STR(TITLE TRACEBACK);
    for (size_t i = 0; i < draft.length; i++) {
        text_add(&windows, draft.data[i] == '\n' ? STR("\r\n") : str_slice(draft, i, i + 1));
        text_add(&wide, (Str){(char[]){draft.data[i], '\0'}, 2});
    }
    const Str expected = RUN(draft, "lint", "--format", "json").out;
    assert_true(str_equal(RUN(text_str(&windows), "lint", "--format", "json").out, expected));
    assert_true(str_equal(RUN(text_str(&wide), "lint", "--format", "json").out, expected));
}

// Any of these takes minutes at this size if a step is quadratic.
TEST(stays_linear_on_hostile_drafts) {
    static const char *const units[] = {
        "- ", "> ", "[a](", "```\n~~~\n", "File \"a\", line 1, in f ", "# a\n", "token=", "/home/"};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        assert_in_range(
            RUN(STR(""), "lint", "--fix", repeated_file(units[i], (size_t)256 * 1024)).status, 0,
            1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prints_findings_with_place_and_remedy),
        cmocka_unit_test(a_note_alone_passes),
        cmocka_unit_test(ignores_findings_on_request),
        cmocka_unit_test(writes_json),
        cmocka_unit_test(writes_a_reply_only_if_there_is_something_to_say),
        cmocka_unit_test(does_not_reply_about_form_alone),
        cmocka_unit_test(replies_with_each_thing_once_and_what_blocks_first),
        cmocka_unit_test(offers_no_workaround_for_the_bug_that_is_reported),
        cmocka_unit_test(offers_no_advice_on_a_set_up_that_is_blamed_on_the_project),
        cmocka_unit_test(asks_for_the_version_of_the_projects_own_package),
        cmocka_unit_test(fix_keeps_the_bytes_of_a_draft_that_needs_none),
        cmocka_unit_test(picks_the_form_that_the_draft_used),
        cmocka_unit_test(keeps_a_strangers_text_inert),
        cmocka_unit_test(never_prints_a_secret_back),
        cmocka_unit_test(fix_prints_the_draft_and_says_what_is_left),
        cmocka_unit_test(knows_an_issue_forms_fields),
        cmocka_unit_test(knows_a_markdown_templates_placeholders),
        cmocka_unit_test(refuses_what_it_cannot_lint),
        cmocka_unit_test(reads_every_encoding_alike),
        cmocka_unit_test(stays_linear_on_hostile_drafts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
