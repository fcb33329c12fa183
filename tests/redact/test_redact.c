#include "redact/redact.h"

#include "support/diagnosing.h"

// Secrets are put together at run time, so that no file holds one's shape.
static const char *made_of(const char *prefix, const char *unit, size_t length) {
    Text text = {.arena = test_arena()};
    text_add(&text, str_from(prefix));
    for (size_t i = 0; i < length; i++) {
        text_add_char(&text, unit[i % strlen(unit)]);
    }
    return text.data;
}

static Str redacted(Str text) {
    const Str once = redact(redactor_new(test_arena()), text, REDACT_EVERYTHING);
    assert_true(str_equal(redact(redactor_new(test_arena()), once, REDACT_EVERYTHING), once));
    return once;
}

static void assert_hidden(const char *before, const char *secret, const char *after) {
    assert_str(redacted(str_printf(test_arena(), "%s%s%s", before, secret, after)),
               str_printf(test_arena(), "%s[REDACTED]%s", before, after).data);
}

TEST(hides_tokens_by_their_shape) {
    static const struct {
        const char *prefix;
        const char *unit;
        size_t length;
    } shapes[] = {
        {"hf_", "aBcD", 34},       {"api_org_", "aBcD", 34},    {"wandb_v1_", "a1_B", 77},
        {"AKIA", "Q7W3", 16},      {"A3T", "Q7W3", 17},         {"ghp_", "a1B2", 36},
        {"ghs_", "a1.B_2-c", 520}, {"github_pat_", "a1_B", 82}, {"sk-proj-", "a1-B", 124},
        {"sk-", "a1B2", 48},       {"sk-ant-", "a1-B", 100},    {"glpat-", "a1-B", 20},
        {"AIza", "a1-B", 35},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const char *token = made_of(shapes[i].prefix, shapes[i].unit, shapes[i].length);
        assert_hidden("use ", token, ". Then");
        assert_hidden("\"a\\n", token, "\"");
    }
}

TEST(hides_values_by_their_name) {
    const char *hex = made_of("", "0a1b", 40);
    const char *key = made_of("", "aB3/x+Q", 40);
    assert_hidden("WANDB_API_KEY=", hex, "\n");
    assert_hidden("wandb login --relogin ", hex, "");
    assert_hidden("wandb.login(key='", hex, "')");
    assert_hidden("os.environ[\"WANDB_API_KEY\"] = \"", hex, "\"");
    assert_hidden("My W&B key is ", hex, ".");
    assert_hidden("AWS_SECRET_ACCESS_KEY: ", key, "");
    assert_hidden("run --hub-token ", key, " --lr 1");
    assert_hidden("Authorization: Bearer ", key, "");
    assert_hidden("?X-Amz-Signature=", hex, "&a=1");
    assert_hidden("DB_PASSWORD=", "swordfish", " ./run");
    assert_hidden("{\"password\": \"", "two words", "\"}");
    assert_hidden("password: ", "tr0ub4dor", "");
    assert_hidden("postgres://app:", "p@ss", "@db:5432/x");
    assert_hidden("rtsp://app:", "48151623", "@10.0.0.7/x");
    assert_hidden("postgres://app:", "1234@5678", "@db/x");
    assert_hidden("rtsp://app:", "1234@56!x", "@cam/x");
}

TEST(hides_a_private_key_and_keeps_the_lines) {
    const char *row = made_of("", "aB3/", 64);
    const char *kind = "RSA PRIVATE";
    assert_str(
        redacted(
            str_printf(test_arena(), "-----BEGIN %s KEY-----\n%s\n%s\n-----END", kind, row, row)),
        str_printf(test_arena(), "-----BEGIN %s KEY-----\n[REDACTED]\n\n-----END", kind).data);
    assert_hidden(str_printf(test_arena(), "-----BEGIN %s KEY-----\n", kind).data, row,
                  "\nWhat now?");
}

TEST(hides_a_token_that_was_cut_off) {
    assert_hidden("url ", made_of("hf_", "aBcD", 9), "...");
    assert_hidden("https://app:", "hunt", "...");
    assert_hidden("--token ", "a1b2", "...");
    assert_hidden("clone https://", "Vt4nQ8", "...");
    assert_str(redacted(STR("https://node12...")), "https://node12...");
}

TEST(spares_what_only_looks_secret) {
    const char *const texts[] = {
        "hf_hub_download(repo_id, token=True)",
        "pad_token='<pad>', eos_token_id=2",
        "hub_token=<HUB_TOKEN>",
        "HF_TOKEN=$HF_TOKEN",
        "token = os.environ['HF_TOKEN']",
        "connect(password=args.password)",
        "password: str",
        "Password: ********",
        "--password-stdin",
        "https://user:${TOKEN}@host/",
        "http://localhost:8080/a@b",
        "url=http://10.0.0.7:8000@0 failed",
        "tokenizer=meta-llama/Llama-2-7b-hf",
        "the password is wrong",
        made_of("commit ", "0a1b", 40),
        made_of("hf_", "x", 34),
        made_of("disk-", "a1B2", 48),
        made_of("ASIA", "Pacific", 16),
        "/home/ubuntu/a /home/user/b /home/<name>/c ~/d C:\\Users\\Public\\e /home/xxx/f",
        "https://example.org/home/kim/ app/users/views/a.py site-packages/home/kim/",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_str(redacted(str_from(texts[i])), texts[i]);
    }
}

TEST(hides_user_names) {
    static const char *const pairs[][2] = {
        {"in /home/a.kim.", "in /home/user."},
        {"/Users/kim/a /data/home2/lee/b", "/Users/user/a /data/home2/user/b"},
        {"C:\\Users\\Jo Kim\\a C:\\\\Users\\\\小明\\\\b",
         "C:\\Users\\user\\a C:\\\\Users\\\\user\\\\b"},
        {"kim@box:/scratch/kim$ ls /home/kim /tmp/cache_kim/ skim/",
         "user@box:/scratch/user$ ls /home/user /tmp/cache_user/ skim/"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_str(redacted(str_from(pairs[i][0])), pairs[i][1]);
    }
}

TEST(remembers_a_secret_where_it_stands_bare) {
    const char *hex = made_of("", "0a1b", 40);
    Redactor *redactor = redactor_new(test_arena());
    redactor_learn(redactor, str_printf(test_arena(), "api_key=%s", hex), REDACT_SECRETS);
    assert_str(redact(redactor, str_printf(test_arena(), "bad %s", hex), REDACT_SECRETS),
               "bad [REDACTED]");
    assert_str(redact(redactor, STR("...1b0a1b is bad"), REDACT_SECRETS), "...[REDACTED] is bad");
    assert_str(redact(redactor, STR("/home/kim/"), REDACT_SECRETS), "/home/kim/");
}

TEST(redacts_a_report) {
    Report *report = diagnose_text(str_printf(
        test_arena(),
        "Traceback (most recent call last):\n  File \"/home/kim/a.py\", line 1, in <module>\n"
        "FileNotFoundError: [Errno 2] No such file or directory: '%s'\n",
        made_of("hf_", "aBcD", 34)));
    redact_report(redactor_new(test_arena()), report, REDACT_EVERYTHING);
    const Diagnosis *cause = report_cause(report);
    assert_has(cause->title, "[REDACTED]");
    assert_str(cause->exception_message, "[Errno 2] No such file or directory: '[REDACTED]'");
    assert_has(cause->evidence.items[0].text, "'[REDACTED]'");
    assert_str(cause->frames.items[0].file, "/home/user/a.py");
    assert_str(cause->user_frame.file, "/home/user/a.py");
}

TEST(hides_a_secret_wherever_a_kept_line_is_cut) {
    for (size_t length = 100; length < 200; length++) {
        const char *line = str_printf(test_arena(), "%s MY_KEY=%s", made_of("", "a", length),
                                      made_of("", "7Q", 24))
                               .data;
        Report *report = diagnose_text(
            str_printf(test_arena(), "step 1/9 loss 1.5 %s\n%s\nKeyError: 'a'\n", line, line));
        redact_report(redactor_new(test_arena()), report, REDACT_SECRETS);
        assert_lacks(report->last_progress.text, "7Q");
        const Diagnosis *cause = report_cause(report);
        assert_true(cause->context.count > 0);
        for (size_t i = 0; i < cause->context.count; i++) {
            assert_lacks(cause->context.items[i].text, "7Q");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hides_tokens_by_their_shape),
        cmocka_unit_test(hides_values_by_their_name),
        cmocka_unit_test(hides_a_private_key_and_keeps_the_lines),
        cmocka_unit_test(hides_a_token_that_was_cut_off),
        cmocka_unit_test(spares_what_only_looks_secret),
        cmocka_unit_test(hides_user_names),
        cmocka_unit_test(remembers_a_secret_where_it_stands_bare),
        cmocka_unit_test(redacts_a_report),
        cmocka_unit_test(hides_a_secret_wherever_a_kept_line_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
