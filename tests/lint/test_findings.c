#include "drafts.h"

#define EXIT_LINE                                                                                  \
    "ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 "      \
    "(pid: 71) of binary: /usr/bin/python\n"

TEST(asks_for_the_error_of_a_failure) {
    CHECK({GOOD, ""}, {OPENING "It dies after an hour.\n", "no-error-text"},
          {OPENING IMAGE, "no-error-text"},
          {"# RuntimeError: CUDA out of memory\n\n" COMMAND VERSION IMAGE, "no-error-text"},
          {OPENING "The log is attached: [job.log](https://example.org/files/1/job.log)\n", ""},
          {OPENING FENCED("epoch 1 step 1/9 loss 0.5\n"), "no-error-text"},
          {"# 训练报错\n\n" COMMAND VERSION IMAGE, "no-error-text"},
          {"# Πρόβλημα στην εκπαίδευση\n\n" IMAGE, ""},
          {"# [Bug] Memory grows until it crashes\n\n" COMMAND VERSION IMAGE, ""},
          {"# [Bug] It fails to pad the batch\n\n" COMMAND VERSION, ""},
          {"# It crashes\n\n" VERSION FENCED("import kit\nkit.load()\n"), ""},
          {"# [Bug] The cache is too big\n\n" COMMAND VERSION "With more it gets OOM.\n", ""},
          {OPENING "The fault is on line 12 of kit/io.py.\n", ""},
          {OPENING "It ends with `cannot open the device`.\n", ""},
          {OPENING "The log is at https://gist.github.com/a/1.\n", ""},
          {"# Two GPUs\n\nIt ran for a day and then crashed. Why?\n",
           "no-error-text no-command no-versions"},
          {"# Why does the loader crash?\n\nIt is on Windows.\n",
           "no-error-text no-command no-versions"},
          {"# Job hangs at the first barrier\n\n" COMMAND VERSION "It prints no error.\n", ""},
          {OPENING FENCED("Killed\n"), ""},
          {OPENING FENCED("train.py: error: unrecognized arguments: --local-rank=0\n"), ""},
          {OPENING FENCED("slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2024-01-01T00:00:00 DUE "
                          "TO TIME LIMIT ***\n"),
           ""});
}

TEST(asks_nothing_of_requests_and_questions) {
    CHECK(
        {"# [Feature] Resume from a checkpoint\n\nWhen a job crashes we start over.\n", ""},
        {"# Add a clearer error for a missing mask\n\nToday:\n\n" FENCED("KeyError: 'mask'\n"), ""},
        {"# Sharded checkpoints\n\nIt would be great to have them, since saving fails at scale.\n",
         ""},
        {"# How is the mean squared error weighted?\n\nI cannot find it in the paper.\n", ""},
        {"# Learning rate\n\nNothing is failing. Is it per GPU?\n", ""},
        {"# 请问学习率如何设置\n\n论文里没有写。\n", ""},
        {"# Support for bfloat16\n\nMy data is in /home/kim/data.\n", "personal-path"},
        {"# Question: what does this mean?\n\n" FENCED(TORCH_TRACEBACK), "no-command no-versions"});
}

TEST(tells_a_launchers_report_from_a_workers_error) {
    CHECK(
        {OPENING FENCED(EXIT_LINE), "launcher-only"},
        {OPENING FENCED(EXIT_LINE) "The workers print no other error.\n", ""},
        {"# Cannot install it\n\n" FENCED("pip install .\n")
             VERSION FENCED(HEADER FRAMES "subprocess.CalledProcessError: Command '['cmake']' "
                                          "returned non-zero exit status 1.\n"),
         ""},
        {OPENING FENCED(TRACEBACK EXIT_LINE), ""},
        {OPENING FENCED("[2024-01-02 03:04:05,678] [ERROR] [launch.py:321:sigkill_handler] "
                        "['python', '-u', 'train.py'] exits with return code = -9\n"),
         "launcher-only"},
        {OPENING FENCED(HEADER FRAMES "subprocess.CalledProcessError: Command '['python', 'a.py']' "
                                      "returned non-zero exit status 1.\n"),
         "launcher-only"},
        {OPENING FENCED(HEADER FRAMES "Exception: process 0 terminated with signal SIGSEGV\n"),
         "launcher-only"},
        {OPENING FENCED("srun: error: node3: task 2: Exited with exit code 1\n"), "launcher-only"},
        {OPENING FENCED("torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\n"
                        "train.py FAILED\n"),
         "launcher-only truncated-traceback"},
        {OPENING FENCED("train.py: error: unrecognized arguments: --local-rank=0\n" EXIT_LINE), ""},
        {OPENING FENCED("Fatal Python error: Segmentation fault\n\n"
                        "Current thread 0x01 (most recent call first):\n"
                        "  File \"a.py\", line 2 in load\n" EXIT_LINE),
         ""});
}

TEST(finds_cut_tracebacks) {
    CHECK({OPENING FENCED(
               "  File \"/v/site-packages/torch/a.py\", line 1, in f\n    g()\nKeyError: 1\n"),
           "truncated-traceback"},
          {OPENING FENCED(FRAMES "KeyError: 'mask'\n"), ""},
          {OPENING FENCED(HEADER FRAMES), "truncated-traceback"},
          {OPENING FENCED("KeyError: 'mask'\n"), "truncated-traceback"},
          {OPENING "I get `RuntimeError: CUDA error: invalid device ordinal` at once.\n",
           "truncated-traceback"},
          {OPENING FENCED(FRAMES FRAMES "KeyError: 'mask'\n"), ""},
          {OPENING FENCED(FRAMES FRAMES "Exception: process 0 terminated with signal SIGSEGV\n"),
           "launcher-only truncated-traceback"},
          {OPENING FENCED("ValueError: the number of attention heads must be divisible by the "
                          "number of devices\n"),
           ""},
          {TITLE VERSION FENCED("import torch\ntorch.ones(1)[2]\n") FENCED("KeyError: 2\n"), ""},
          {OPENING FENCED("FAILED tests/test_io.py::test_read - KeyError: 2\n"), ""},
          {OPENING FENCED(TRACEBACK "\nfrom user code:\n" FRAMES), ""},
          {OPENING FENCED(HEADER FRAMES "a.py:3] b: asyncio.TimeoutError\n"), ""},
          {GOOD "This is the line:\n\n" FENCED(
               "  File \"train.py\", line 5, in main\nKeyError: 'mask'\n"),
           ""},
          {OPENING FENCED(TRACEBACK HEADER FRAMES), ""},
          {OPENING FENCED(HEADER FRAMES
                          "  File \"a.py\", line 1, in f\n    raise TypeError(\"frozen\")\n"),
           ""},
          {OPENING FENCED(HEADER FRAMES) "The rest is at https://gist.github.com/a/1\n", ""},
          {TITLE VERSION FENCED("rows = load(\"a\")\nfirst = pick(rows)\n") FENCED("KeyError: 2\n"),
           ""},
          {OPENING
           "ValueError: no such net\n\n" FENCED("ValueError: no such net. The ones that this "
                                                "release of the kit can load are a, b and c\n"),
           ""},
          {OPENING FENCED(HEADER FRAMES "AssertionError\n"), ""},
          {OPENING FENCED(HEADER FRAMES "KeyboardInterrupt\n"), ""},
          {OPENING FENCED(
               "  File \"a.py\", line 3\n    x = (\n        ^\nSyntaxError: invalid syntax\n"),
           ""},
          {OPENING "```" TRACEBACK "```\n", ""},
          {OPENING FENCED("KeyError      Traceback (most recent call last)\nCell In[3], line 1\n"
                          "----> 1 batch['mask']\n\nKeyError: 'mask'\n"),
           ""},
          {OPENING FENCED("terminate called after throwing an instance of 'c10::Error'\n"
                          "  what():  CUDA error: unspecified launch failure\n"),
           ""});
}

#define WITH_VERSION(words)                                                                        \
    TITLE COMMAND FENCED(HEADER FRAMES IN_PACKAGE("torch") "KeyError: 1\n") words "\n"
#define IN_KIT(words)                                                                              \
    TITLE COMMAND FENCED(HEADER FRAMES IN_PACKAGE("torch") IN_PACKAGE("kit") "KeyError: 1\n")      \
        words "\n"

TEST(takes_another_librarys_version_for_a_failure_outside_pytorch) {
    CHECK({IN_KIT("kit==1.2"), ""}, {IN_KIT("I have Kit 0.4.2 here."), ""},
          {IN_KIT("It began in v0.4.2."), ""}, {IN_KIT("It also fails on main."), ""},
          {IN_KIT("### Versions\n\nN/A\n\n### Code\n\n" FENCED("a = f(1)\nb = g(a)\n")), ""},
          {IN_KIT("### Versions\n\nhttps://pastebin.com/a"), ""},
          {IN_KIT("kit 1.2.0\n\n- PyTorch version:"), "no-versions template-leftover"},
          {IN_KIT("Python 3.10.2, CUDA 12.1.1"), "no-versions"});
    const LintOptions options = plain_options();
    assert_str(lint_with(&options, STR(IN_KIT(""))).findings.items[0].message,
               "no version is stated");
    assert_str(lint_with(&options, STR(WITH_VERSION(""))).findings.items[0].message,
               "no PyTorch version is stated");
}

TEST(looks_for_the_version_of_pytorch_itself) {
    CHECK({WITH_VERSION("torch==2.1.0"), ""}, {WITH_VERSION("| **PyTorch** | 2.1 |"), ""},
          {WITH_VERSION("### PyTorch version\n\n2.1.0"), ""},
          {WITH_VERSION("pytorch1.7 and cuda10"), ""},
          {WITH_VERSION("- PyTorch Version (e.g., 1.0): 1.13"), ""},
          {WITH_VERSION("| PyTorch | CUDA |\n|---|---|\n| 2.4 | 12.1 |"), ""},
          {WITH_VERSION("The image is nvcr.io/nvidia/pytorch:23.10-py3."), ""},
          {WITH_VERSION("I built commit 9e07ab24c."), ""},
          {WITH_VERSION("### Versions\n\n9e07ab24c, Python 3.12"), ""},
          {WITH_VERSION("### Versions\n\nnightly"), ""},
          {WITH_VERSION("### Versions\n\nPython 3.12, CUDA 12.1"), "no-versions"},
          {WITH_VERSION("vllm 0.8.1"), ""},
          {TITLE COMMAND FENCED(TRACEBACK) "### Versions\n\nN/A\n", ""},
          {WITH_VERSION("### Versions\n\n" IMAGE), ""},

          {WITH_VERSION("kit==1.2"), "no-versions"}, {WITH_VERSION("torch 版本是 2.0.1"), ""},
          {WITH_VERSION("My torch version is v2.2."), ""},
          {WITH_VERSION("pytorch-lightning 2.1, PyTorch Lightning 2.1, torchvision 0.16.0"),
           "no-versions"},
          {WITH_VERSION("torchvision 0.16.0+cu118, torchaudio 2.1.0+cu118"), "no-versions"},
          {WITH_VERSION("The README asks for torch>=1.8."), "no-versions"},
          {WITH_VERSION("The latest PyTorch, CUDA 12.1."), "no-versions"},
          {WITH_VERSION("<!-- such as PyTorch 2.1 -->"), "no-versions"},
          {WITH_VERSION(FENCED("a.py:1: UserWarning: this is deprecated since PyTorch 2.4\n")),
           "no-versions"});
}

#define WITH_COMMAND(words) TITLE VERSION FENCED(TORCH_TRACEBACK) words "\n"

TEST(looks_for_a_command_or_code) {
    CHECK({WITH_COMMAND("I ran `bash tools/dist_train.sh 8`."), ""},
          {WITH_COMMAND("I ran `yolo train data=coco8.yaml`."), ""},
          {WITH_COMMAND("I ran `llamafactory-cli train sft.yaml`."), ""},
          {WITH_COMMAND(FENCED("CUDA_VISIBLE_DEVICES=0 accelerate launch \\\n  train.py\n")), ""},
          {WITH_COMMAND(FENCED("(env) user@box:~/seg$ python -m seg.train\n")), ""},
          {WITH_COMMAND(FENCED("kit serve Acme/Tiny \\\n  --cards 2\n")), ""},
          {WITH_COMMAND("```sh\nmake check\n```"), ""},
          {WITH_COMMAND("```yaml\ncards: 2\n```"), ""},
          {TITLE VERSION FENCED(
               HEADER "  File \"a.py\", line 1, in <module>\n    import kit\nKeyError: 1\n"),
           ""},
          {WITH_COMMAND("```sh\n# Start it.\nexport A=1\nkit serve\n```"), ""},
          {WITH_COMMAND(FENCED("docker compose up\n")), ""},
          {WITH_COMMAND("I ran `tune run lora`."), ""},
          {WITH_COMMAND("It is about `mask` and `numpy 2.1`."), "no-command"},
          {WITH_COMMAND(FENCED("loading data\nINFO: ready\n")), "no-command"},
          {WITH_COMMAND("### To reproduce\n\n" FENCED("$ echo 'ERROR: a'\n")), ""},
          {WITH_COMMAND("It only fails with shuffle=True."), ""},
          {WITH_COMMAND("I ran examples/tiny.py as it is."), ""},
          {WITH_COMMAND(FENCED("export A=1; kit serve --cards 2\n")), ""},
          {"# Cannot load Acme/Tiny-7B\n\n" VERSION FENCED(TORCH_TRACEBACK), ""},
          {WITH_COMMAND("The model is Acme/Tiny-7B."), "no-command"},
          {"# ImportError in kit\n\n" VERSION FENCED(HEADER FRAMES "ImportError: libkit.so\n"), ""},
          {WITH_COMMAND("It needs `--cards 2`."), ""},
          {WITH_COMMAND(FENCED("INFO: args: Namespace(cards=2)\n")), ""},
          {WITH_COMMAND("### To reproduce\n\nRun it."), "no-command"},
          {WITH_COMMAND("### To reproduce\n\nFill the cache on one host, mount its folder on a "
                        "second one, and read the same data there."),
           ""},
          {WITH_COMMAND(FENCED("import torch\ntorch.ones(1).cuda()\n")), ""},
          {WITH_COMMAND(FENCED(">>> import torch\n>>> torch.ones(1).cuda()\n")), ""},

          {WITH_COMMAND("I ran it with python 3.9."), "no-command"},
          {WITH_COMMAND(FENCED("pip install -r requirements.txt\n")), "no-command"},
          {WITH_COMMAND(FENCED("$ python -m torch.utils.collect_env\n")), "no-command"});
}

TEST(finds_output_outside_code_blocks) {
    CHECK(
        {OPENING TRACEBACK, "unfenced-log"},
        {OPENING "> " HEADER FRAMES FRAMES "KeyError: 1\n", "unfenced-log"},
        {OPENING "> " HEADER ">   File \"a.py\", line 1, in f\n> KeyError: 1\n", ""},
        {OPENING "`" TRACEBACK "`\n", "unfenced-log"},
        {OPENING "<details>\n<summary>Log</summary>\n```\n" TRACEBACK "```\n</details>\n",
         "unfenced-log"},
        {OPENING "<pre>\n" TRACEBACK "</pre>\n", ""}, {OPENING "~~~\n" TRACEBACK "~~~\n", ""},
        {OPENING "~~~~~~~~\n" TRACEBACK "~~~~~~~~\n", ""},
        {GOOD "  File \"a.py\", line 1, in f\n    g()\nKeyError: 1\n", ""},
        {GOOD "  File \"a.py\", line 1, in <module>\n    g()\nKeyError: 1\n", "unfenced-log"},
        {OPENING "    " HEADER "      File \"a.py\", line 1, in f\n    KeyError: 1\n", ""},
        {OPENING "1. Run it:\n\n   ```\n   " HEADER
                 "     File \"a.py\", line 1, in f\n   KeyError: 1\n   ```\n",
         ""},
        {GOOD
         "It says KeyError: 'mask' at File \"train.py\", line 5, in main, and I do not see why.\n",
         ""},
        {GOOD "`KeyError: 'mask'`\n", ""}, {GOOD "Segmentation faults never happen here.\n", ""},
        {GOOD "It reaches 3.2 it/s before that.\n", ""}, {GOOD "Speed: 3.2 it/s\n", ""},
        {GOOD "INFO: loading\nINFO: ready\n", ""}, {GOOD FOUR("INFO: a\n") FOUR("INFO: b\n"), ""},
        {GOOD FOUR("INFO: a\nINFO: b\n") "INFO: c\n", "unfenced-log"},
        {GOOD FOUR(FOUR("lr: 1\nwd: 2\nb: 3\n")), ""},
        {GOOD FOUR(FOUR(FOUR("lr: 1\n"))), "unfenced-log"},
        {GOOD FOUR("lr: 1\nwd: 2\nbatch:     3\n"), ""},
        {GOOD FOUR("lr: 1\nwd:        2\nbatch:     3\n"), "unfenced-log"},
        {GOOD "OS: Linux\nPython: 3.11\nCUDA: 12.1\n", ""},
        {"KeyError: 'mask'\n\nIt fails at once.\n\n" COMMAND VERSION FENCED(TRACEBACK), ""},
        {OPENING HEADER "  File \"a.py\", line 1, in f\n    g(\n    ~~~~~~~~\n"
                        "  File \"a.py\", line 2, in g\nKeyError: 1\n",
         "unfenced-log"});
}

TEST(finds_mangled_output) {
    CHECK({OPENING FENCED(HEADER "File \"a.py\", line 1, in f\ng()\nKeyError: 1\n"), "mangled-log"},
          {OPENING FENCED(HEADER "  File “a.py”, line 1, in f\nKeyError: 1\n"), "mangled-log"},
          {OPENING FENCED(HEADER FRAMES "  File a.py\", line 1, in f\nKeyError: 1\n"), ""},
          {GOOD FENCED("File <command-1>, line 1\n----> 1 f()\n"), ""},
          {GOOD FENCED("\x1b[1mready\n"), "mangled-log"},
          {GOOD FENCED("File \"a.py\", line 1, in f\n    g()\n"), ""},
          {OPENING FENCED(HEADER "  File a.py, line 1, in f\nKeyError: 1\n"), "mangled-log"},
          {OPENING FENCED(HEADER "  File &quot;a.py&quot;, line 1, in f\nKeyError: 1\n"),
           "mangled-log"},
          {OPENING FENCED(
               "Traceback (most recent call last): File \"a.py\", line 1, in f g() KeyError: 1\n"),
           "mangled-log"},
          {OPENING FENCED("Traceback (most recent call last):\\n  File \\\"a.py\\\", line 1, in "
                          "f\\nKeyError: 1\n"),
           "mangled-log"},
          {OPENING FENCED(
               HEADER FRAMES FRAMES
               "  File \"a.py\", line 1, in f  File \"a.py\", line 1, in f\nKeyError: 1\n"),
           ""});
}

TEST(finds_what_a_template_left) {
    CHECK(
        {GOOD "A clear and concise description of what you expected to happen.\n",
         "template-leftover"},
        {GOOD "<your settings here>\n", "template-leftover"},
        {GOOD "- Browser [e.g. chrome, safari]\n", "template-leftover"},
        {GOOD "- OS:\n- Python:\n- GPU: A100\n", "template-leftover"},
        {GOOD "- OS:\n- GPU: A100\n", ""},
        {GOOD "### Settings\n\n" FENCED("# paste your configuration here\n"), "template-leftover"},
        {GOOD "### Settings\n\n" FENCED("# paste your configuration here\n") "The default.\n", ""},
        {GOOD "### Describe the bug\n\n### Summary\n\nIt stops.\n", ""},
        {GOOD "import kit\n# Load the file that\n# ships with it.\nkit.load()\n", ""},
        {GOOD "Run it there and you get the error below:\n\nTBD\n", ""},
        {GOOD "### Expected behavior\n\n<!-- What should happen? -->\n\n### Notes\n\nNone.\n", ""},
        {WITH_VERSION("### Versions\n\n<!-- Which? -->\n\n### Notes\n\nNone."),
         "no-versions template-leftover"},
        {WITH_COMMAND("**To reproduce**"), "no-command template-leftover"},
        {GOOD "### Environment (required)\n\n_No response_\n", "template-leftover"},
        {GOOD "### Environment\n\n_No response_\n", ""},
        {WITH_VERSION("### Environment\n\n_No response_"), "no-versions template-leftover"},
        {GOOD "### Additional context\n\n_No response_\n", ""},
        {GOOD "### Who can help?\n\n_No response_\n", ""},
        {GOOD "## Setup\n\n### Hardware\n\nOne A100 (e.g. the 40 GB kind)\n", ""},
        {GOOD "### Expected behavior\n\n<!-- What should happen? -->\nIt trains.\n", ""},
        {GOOD "- GPUs:\n  - A100\n\n**Many thanks!**\n", ""}, {GOOD "- GPU:\n- OS: Linux\n", ""},
        {GOOD "### Logs\n\n**In this run the first step is on the CPU, and all the others are on "
              "the GPU:**\n\nstep 1\n",
         ""},
        {GOOD "### Screenshot\n\n" IMAGE, ""});
}

static Str good_with(const char *before, void (*add)(Text *, size_t), size_t count,
                     const char *after) {
    Text draft = {.arena = test_arena()};
    text_printf(&draft, "%s%s```\n", GOOD, before);
    add(&draft, count);
    text_printf(&draft, "```\n%s", after);
    return text_str(&draft);
}

static void add_program(Text *out, size_t layers) {
    for (size_t i = 0; i < layers; i++) {
        text_printf(out, "layer%zu = nn.Linear(8, 8)\n", i);
    }
}

static void add_environment(Text *out, size_t packages) {
    text_add(out, STR("Collecting environment information...\n"));
    for (size_t i = 0; i < packages; i++) {
        text_printf(out, "package%zu==1.0\n", i);
    }
}

static void add_deep_stack(Text *out, size_t depth) {
    text_add(out, STR(HEADER));
    for (size_t i = 0; i < depth; i++) {
        text_add(out, STR(FRAMES));
    }
    text_add(out, STR("KeyError: 'mask'\n"));
}

TEST(tells_a_person_and_a_secret_from_their_like) {
    CHECK({GOOD "It is in /home/kim/run.\n", "personal-path"},
          {GOOD FENCED("kit serve --api-key dummy\nClient(api_key=\"sk-1234\")\n"), ""},
          {GOOD FENCED("kit serve --api-key Wq7pL2xv\n"), "secret"},
          {GOOD FENCED("kit serve --password test123\n"), "secret"},
          {GOOD FENCED("six @ file:///home/kim/build/six/work\n"), ""},
          {GOOD "The weights are /home/tiny and /home/chat-7b/final.\n", ""},
          {GOOD FENCED("\"Postman-Token\": \"22222222-3b3c-4d4e-9f5a-6b7c8d9e0f1a\"\n"), ""});
}

TEST(counts_noise_that_is_not_folded) {
    assert_str(findings_in(good_with("", add_progress, 120, "")), "");
    assert_str(findings_in(good_with("", add_progress, 121, "")), "noise");
    assert_str(findings_in(good_with("<details>\n\n", add_progress, 300, "\n</details>\n")), "");
    assert_str(findings_in(good_with("", add_interleaved_ranks, 8, "")), "");
    assert_str(findings_in(good_with("", add_interleaved_ranks, 20, "")), "noise");
    assert_str(findings_in(good_with("", add_program, 150, "")), "");
    assert_str(findings_in(good_with("", add_environment, 150, "")), "");
    assert_str(findings_in(good_with("### Environment\n\n", add_progress, 150, "")), "");
    assert_str(findings_in(good_with("", add_deep_stack, 40, "")), "");
}

TEST(diagnoses_the_output_rather_than_the_authors_guess) {
    const LintOptions options = plain_options();
    const Lint lint = lint_with(
        &options, STR("# RuntimeError: CUDA out of memory\n\nAt first I had RuntimeError: CUDA "
                      "error: invalid device ordinal, and now:\n\n" FENCED(TRACEBACK)));
    assert_string_equal(cause_id(lint.report), "python.exception");
    assert_int_equal(lint.report->diagnoses.count, 1);
}

TEST(puts_secrets_first_and_gives_lines) {
    const LintOptions options = plain_options();
    const Lint lint = lint_with(&options, str_printf(test_arena(), TITLE "%s\nMy key is %s\n",
                                                     TORCH_TRACEBACK, hub_token()));
    assert_str(ids_of(&lint), "secret no-command no-versions unfenced-log");
    assert_int_equal(lint.findings.items[0].line, 12);
    assert_str(lint.findings.items[0].message, "this line holds a Hugging Face token");
    assert_int_equal(lint.findings.items[3].line, 3);
    assert_str(lint.findings.items[3].message, "8 lines of output are outside a code block");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(asks_for_the_error_of_a_failure),
        cmocka_unit_test(asks_nothing_of_requests_and_questions),
        cmocka_unit_test(tells_a_launchers_report_from_a_workers_error),
        cmocka_unit_test(finds_cut_tracebacks),
        cmocka_unit_test(takes_another_librarys_version_for_a_failure_outside_pytorch),
        cmocka_unit_test(looks_for_the_version_of_pytorch_itself),
        cmocka_unit_test(looks_for_a_command_or_code),
        cmocka_unit_test(finds_output_outside_code_blocks),
        cmocka_unit_test(finds_mangled_output),
        cmocka_unit_test(finds_what_a_template_left),
        cmocka_unit_test(tells_a_person_and_a_secret_from_their_like),
        cmocka_unit_test(counts_noise_that_is_not_folded),
        cmocka_unit_test(diagnoses_the_output_rather_than_the_authors_guess),
        cmocka_unit_test(puts_secrets_first_and_gives_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
