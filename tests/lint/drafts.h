// The parts that the linter's tests build their drafts from.
#ifndef TT_TESTS_LINT_DRAFTS_H
#define TT_TESTS_LINT_DRAFTS_H

#include "lint/fix.h"
#include "support/diagnosing.h"

#define TITLE "# Training fails\n\n"
#define BUG_TITLE "# [Bug] It fails\n\n"
#define COMMAND "```\npython train.py --lr 0.1\n```\n\n"
#define VERSION "PyTorch 2.3.1\n\n"
// All that a report needs but its error.
#define OPENING TITLE COMMAND VERSION
#define HEADER "Traceback (most recent call last):\n"
#define FRAMES                                                                                     \
    "  File \"train.py\", line 9, in <module>\n    main()\n"                                       \
    "  File \"train.py\", line 5, in main\n    step(batch[\"mask\"])\n"
#define TRACEBACK HEADER FRAMES "KeyError: 'mask'\n"
#define IN_PACKAGE(name) "  File \"/v/site-packages/" name "/io.py\", line 2, in step\n    f()\n"
// Unlike TRACEBACK, it cannot be explained from the project's source alone.
#define TORCH_TRACEBACK HEADER FRAMES IN_PACKAGE("torch") "KeyError: 'mask'\n"
#define FOUR(text) text text text text
#define FENCED(lines) "```\n" lines "```\n\n"
#define GOOD OPENING FENCED(TRACEBACK)

static inline LintOptions plain_options(void) {
    static Lexicon *lexicon;
    lexicon = lexicon ? lexicon : lexicon_new(test_arena(), test_engine(), STR(""));
    return (LintOptions){lexicon};
}

static inline Lint lint_with(const LintOptions *options, Str draft) {
    return lint_draft(test_arena(), test_engine(), options, "draft.md",
                      draft_text(test_arena(), draft));
}

// The ids of the findings but notes, each once, parted by spaces.
static inline Str ids_of(const Lint *lint) {
    Text ids = {.arena = test_arena()};
    for (size_t i = 0; i < lint->findings.count; i++) {
        const LintId id = lint->findings.items[i].id;
        if (id != LINT_KNOWN_FAILURE && (i == 0 || lint->findings.items[i - 1].id != id)) {
            text_printf(&ids, "%s%.*s", i > 0 ? " " : "", STR_ARGS(LINT_KINDS[id].name));
        }
    }
    return text_str(&ids);
}

static inline Str findings_in(Str draft) {
    const LintOptions options = plain_options();
    const Lint lint = lint_with(&options, draft);
    return ids_of(&lint);
}

#define MISMATCH                                                                                   \
    "RuntimeError: Expected all tensors to be on the same device, but found at least two "         \
    "devices, cuda:0 and cpu!\n"
#define IMAGE "![image](https://example.org/shot.png)\n"

typedef struct {
    const char *draft;
    const char *ids;
} Case;

static inline void check_cases(const Case *cases, size_t count) {
    size_t wrong = 0;
    for (size_t i = 0; i < count; i++) {
        const Str ids = findings_in(str_from(cases[i].draft));
        if (!str_equal(ids, str_from(cases[i].ids))) {
            print_error("wanted \"%s\", got \"%.*s\" for:\n%s\n", cases[i].ids, STR_ARGS(ids),
                        cases[i].draft);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

#define CHECK(...)                                                                                 \
    static const Case cases[] = {__VA_ARGS__};                                                     \
    check_cases(cases, COUNT_OF(cases))

static inline Str fixed(Str draft) {
    const LintOptions options = plain_options();
    return fix_draft(test_arena(), test_engine(), &options, draft_text(test_arena(), draft));
}

// Put together at run time, so that no file holds a token's shape.
static inline const char *hub_token(void) {
    return str_printf(test_arena(), "%s_%s%s", "hf", "AbCdEfGhIjKlMnOpQ", "rStUvWzYaBcDeFgHi").data;
}

static inline void add_progress(Text *out, size_t steps) {
    for (size_t step = 1; step <= steps; step++) {
        text_printf(out, "epoch 1 step %zu/900 loss 0.%zu\n", step, 900 - step);
    }
}

// Each rank prints TRACEBACK, and they take turns line by line.
static inline void add_interleaved_ranks(Text *out, size_t ranks) {
    for (Str rest = STR(TRACEBACK); rest.length > 0;) {
        const Str line = str_next_field(&rest, '\n');
        for (size_t rank = 0; rank < ranks; rank++) {
            text_printf(out, "[rank%zu]: %.*s\n", rank, STR_ARGS(line));
        }
    }
}

#endif
