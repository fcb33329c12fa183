#include "lint/output.h"

#include "lint/issue_writing.h"

static bool blocks_answer(const LintFinding *finding) {
    return finding->remedy == REMEDY_ASK || finding->id == LINT_SECRET;
}

// A name that was posted stays in the history, and a leftover says again what is missing.
static bool is_worth_a_moment(const LintFinding *finding) {
    return finding->id == LINT_UNFENCED_LOG || finding->id == LINT_MANGLED_LOG ||
           finding->id == LINT_NOISE;
}

// Of the findings with one id the first speaks for all, but each section of a form is a request.
static bool is_said_before(const Lint *lint, size_t index) {
    const LintFinding *finding = &lint->findings.items[index];
    for (const LintFinding *earlier = lint->findings.items; earlier < finding; earlier++) {
        const bool is_same =
            earlier->id == finding->id && (finding->id != LINT_TEMPLATE_LEFTOVER ||
                                           str_equal(earlier->message, finding->message));
        const Topic topic = lint->draft->rows[finding->line - 1].topic;
        const bool is_its_section =
            finding->id == LINT_TEMPLATE_LEFTOVER &&
            ((earlier->id == LINT_NO_VERSIONS && topic == TOPIC_VERSIONS) ||
             (earlier->id == LINT_NO_COMMAND && topic == TOPIC_REPRODUCTION));
        // Both ask for the same paste once more.
        const bool is_same_paste =
            earlier->id == LINT_MANGLED_LOG && finding->id == LINT_UNFENCED_LOG;
        if (is_same || is_its_section || is_same_paste) {
            return true;
        }
    }
    return false;
}

// Every secret must be found to be revoked.
static void add_place(Text *out, const Lint *lint, size_t index) {
    const LintFinding *findings = lint->findings.items;
    size_t end = index + 1;
    while (end < lint->findings.count && findings[end].id == LINT_SECRET) {
        end++;
    }
    text_printf(out, "Line %zu", findings[index].line);
    for (size_t i = index + 1; i < end; i++) {
        if (findings[i].line != findings[i - 1].line) {
            text_printf(out, ", and line %zu", findings[i].line);
        }
    }
    text_add(out, STR(": "));
}

static void add_request(Text *out, const Lint *lint, size_t index) {
    const LintFinding *finding = &lint->findings.items[index];
    text_add(out, STR("- "));
    if (finding->line > 1 || finding->id == LINT_SECRET) {
        add_place(out, lint, index);
        markdown_words(out, finding->message);
    } else {
        markdown_add_sentence(out, finding->message);
    }
    text_add(out, STR(". "));
    markdown_words(out, finding->help);
    text_add_char(out, '\n');
}

static void add_requests(Text *out, const Lint *lint, bool (*wants)(const LintFinding *finding),
                         Str opening) {
    bool has_opened = false;
    for (size_t i = 0; i < lint->findings.count; i++) {
        if (!wants(&lint->findings.items[i]) || is_said_before(lint, i)) {
            continue;
        }
        if (!has_opened) {
            markdown_end_paragraph(out, STR(""));
            text_printf(out, "%.*s\n\n", STR_ARGS(opening));
        }
        has_opened = true;
        add_request(out, lint, i);
    }
}

static void add_known_failure(Text *out, const Diagnosis *cause) {
    markdown_end_paragraph(out, STR(""));
    text_add(out, STR("The output looks like a known failure: "));
    markdown_words(out, cause->title);
    text_add(out, STR(". "));
    markdown_words(out, cause->why);
    text_add(out, cause->fixes.count > 0 ? STR(" This may already solve it:\n\n") : STR("\n"));
    for (size_t i = 0; i < min_size(cause->fixes.count, MAX_OFFERED_FIXES); i++) {
        const Fix *fix = &cause->fixes.items[i];
        text_printf(out, "%zu. ", i + 1);
        markdown_words(out, fix->text);
        if (fix->command.length > 0) {
            text_add_char(out, ' ');
            markdown_code(out, fix->command);
        }
        text_add_char(out, '\n');
    }
}

void render_lint_reply(Text *out, const Lint *lint) {
    bool is_blocked = false;
    bool is_known = false;
    for (size_t i = 0; i < lint->findings.count; i++) {
        is_blocked |= blocks_answer(&lint->findings.items[i]);
        is_known |= lint->findings.items[i].id == LINT_KNOWN_FAILURE;
    }
    if (!is_blocked && !is_known) {
        return;
    }
    text_add(out, STR("Thank you for the report. This is an automatic first reply.\n"));
    add_requests(out, lint, blocks_answer,
                 STR("So that someone can help, could you edit the issue for the following?"));
    if (is_known) {
        add_known_failure(out, report_cause(lint->report));
    }
    // Form alone is no reason to have an author edit a report that can be answered.
    if (is_blocked) {
        add_requests(out, lint, is_worth_a_moment, STR("While you edit it, these would help too:"));
    }
}
