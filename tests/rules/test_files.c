#include "support/command.h"

#define RULE "- id: my.rule\n  title: mine\n"
#define MATCH "  match: [{exception: MyError}]\n"

static Outcome with_rules(const char *rules, const char *log) {
    return RUN(str_from(log), "--rules", scratch_file("r.yaml", str_from(rules)));
}

TEST(a_mistake_gets_its_place_and_its_cause) {
    static const char *const cases[][2] = {
        {RULE "  mtach: []\n", "r.yaml:3:3: unknown key 'mtach'; did you mean 'match'?"},
        {RULE, "r.yaml:1:3: 'match' is missing"},
        {RULE MATCH "  retry: never\n",
         "r.yaml:4:10: unknown value 'never'; expected one of: unknown, yes"},
        {RULE MATCH "  title: again\n", "r.yaml:4:3: the key 'title' is given twice"},
        {RULE "  match: [{text: 'open ('}]\n",
         "r.yaml:3:18: bad pattern: missing closing parenthesis"},
        {RULE "  match: [{signal: SIGFOO}]\n", "unknown signal 'SIGFOO'"},
        {RULE "  match: [{exit: zero}]\n", "expected a status"},
        {RULE "  match: [{unless: x}]\n", "this matches nothing"},
        {RULE "  match: [{line: abcdefgh, message: b}]\n", "give only one of"},
        {RULE "  match: [{line: abcdefgh, exception: B}]\n", "cannot be combined"},
        {RULE MATCH "  why: on {rnak}\n", "r.yaml:4:8: unknown value 'rnak'; did you mean 'rank'?"},
        {RULE MATCH "  why: on {rank\n", "never closed"},
        {RULE MATCH "  why: on {rank:big}\n", "unknown format 'big'"},
        {RULE MATCH "  why: {a: b}\n", "expected text here"},
        {RULE MATCH "  let: {a: 1 +* 2}\n", "bad expression: expected a value at '* 2'"},
        {RULE MATCH "  let: {a: size(1)}\n", "unknown function 'size'"},
        {RULE MATCH "  let: {a: 'lookup(\"t\", 1, 2)'}\n", "unknown table 't'"},
        {RULE MATCH "  cases: [{when: 'true', id: other}]\n", "must start with 'my.rule.'"},
        {RULE MATCH "  cases: [{when: 'true', becomes: nobody}]\n", "no rule has the id 'nobody'"},
        {"- id: a\n  title: on {rank}\n" MATCH, "a title must work when no value is known"},
        {"- {id: My_Rule, title: t, match: [{exit: 3}]}\n", "an id is lower-case words"},
        {RULE MATCH RULE MATCH, "r.yaml:4:7: 'my.rule' is already defined"},
        {"- {id: cuda.omm, enabled: false}\n", "did you mean 'cuda.oom'?"},
        {"format: 2\n", "reads only format 1"},
        {"- a: [1\n", "r.yaml:2:1: not valid YAML"},
        {"- ok\n- \x01\n", "r.yaml:2:3: not valid YAML"},
        {RULE "\tmatch: []\n", "r.yaml:3:1: not valid YAML: a tab indents this line"},
        {"- [\n\t{a: b} }\n", "r.yaml:2:9: not valid YAML: did not find expected"},
        {"```yaml\n" RULE MATCH "```\n", "r.yaml:1:1: not valid YAML: this line is a Markdown"},
        {"- *nothing\n", "has no anchor"},
        {"[]\n---\n[]\n", "only one YAML document"},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[\n", "nested too deeply"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = with_rules(cases[i][0], "log\n");
        assert_has(outcome.err, cases[i][1]);
        assert_int_equal(outcome.status, 2);
        assert_int_equal(str_count_char(outcome.err, '\n'), 1);
    }
}

TEST(a_rule_can_add_replace_or_switch_off) {
    const char *oom = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 MiB\n";
    assert_has(with_rules(RULE MATCH, "pkg.MyError: x\n").out, "error[my.rule]: mine");
    assert_has(with_rules("- {id: cuda.oom, title: ours, match: [{text: out of memory}]}", oom).out,
               "error[cuda.oom]: ours");
    assert_has(with_rules("- {id: cuda.oom, enabled: false}", oom).out, "error[python.exception]");
    assert_has(with_rules("- {id: cuda.oom, enabled: FALSE}", oom).out, "error[python.exception]");
    assert_has(with_rules("- {id: cuda.oom, enabled: no}", oom).out, "error[python.exception]");
}

#define NBSP "\u00a0"

TEST(a_file_that_was_pasted_through_a_browser_is_read) {
    static const char *const files[] = {
        "- id:" NBSP "my.rule\n  title: mine\n" MATCH,
        "-" NBSP "id: my.rule\n" NBSP " title: mine\n " NBSP "match: [{exception:" NBSP
        "MyError}]\n",
        // Sound as it is, and not with plain spaces.
        RULE MATCH "  why: |\n    " NBSP "a\n    b\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_has(with_rules(files[i], "pkg.MyError: x\n").out, "error[my.rule]: mine");
    }
    assert_has(with_rules(RULE MATCH "  why: on GPU" NBSP "#1\n", "pkg.MyError: x\n").out, "#1");
}

TEST(a_table_row_can_be_added) {
    const Outcome outcome = with_rules(
        "tables: {torch_releases: {'9.0.0': {torchvision: '9.9.9'}}}",
        "PyTorch version: 9.0.0+cu130\nRuntimeError: operator torchvision::nms does not exist\n");
    assert_has(outcome.out, "torchvision==9.9.9");
}

TEST(check_runs_a_file_s_tests) {
    const char *path = scratch_file(
        "checked/r.yaml",
        STR(RULE "  match: [{line: 'E\\d+'}]\n  explains: [no.such]\n  tests:\n"
                 "    - {log: E1, says: mine}\n    - {log: E1, matches: false}\n    - {log: fine}\n"
                 "    - {log: E1, id: other}\n    - {log: E1, says: yours}\n    - {log: E1, omits: "
                 "mine}\n    - {log: Killed}\n"));
    const Outcome outcome =
        RUN(STR(""), "rules", "check",
            str_copy(test_arena(), str_head(str_from(path), strlen(path) - 7)).data);
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.out, "r.yaml:3:18: this pattern is tried on the whole log");
    assert_has(outcome.out, "no rule has the id 'no.such'");
    assert_has(outcome.out, "r.yaml:7: my.rule: matched, though");
    assert_has(outcome.out, "1 passed, 6 failed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_gets_its_place_and_its_cause),
        cmocka_unit_test(a_rule_can_add_replace_or_switch_off),
        cmocka_unit_test(a_file_that_was_pasted_through_a_browser_is_read),
        cmocka_unit_test(a_table_row_can_be_added),
        cmocka_unit_test(check_runs_a_file_s_tests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
