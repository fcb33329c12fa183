#include "lint/checks.h"

#include "lint/prose.h"

// Any paste but a command, code or the environment.
static bool shows_output(const Draft *draft) {
    for (size_t i = 0; i < draft->row_count; i++) {
        const Row *row = &draft->rows[i];
        const bool is_table = str_at(row->text, 0) == '|';
        const bool is_quotation = str_at(row->text, 0) == '>';
        if ((row->is_pasted || is_table || is_quotation) && row->kind >= ROW_SENTENCE &&
            row->kind != ROW_CODE && row->topic != TOPIC_VERSIONS) {
            return true;
        }
    }
    return false;
}

// "X fails" may only mean that X does nothing, and an error that is named in passing is not the
// subject. A program or other output then shows what the author means.
static bool surely_had_error(const Reading *reading) {
    const Draft *draft = reading->draft;
    const bool has_program = reading->recipe == RECIPE_PROGRAM;
    if (!is_titled_as_failure(draft)) {
        return !has_program && !shows_output(draft) &&
               (reading->recipe == RECIPE_NONE || !is_filed_as_bug(draft));
    }
    return tells_of_crash(draft) || (!has_program && !is_filed_as_bug(draft));
}

// A maintainer runs the code and sees the error, or knows it by what the author says of it.
static bool can_do_without_error(const Reading *reading) {
    const Account *account = &reading->account;
    return reading->recipe == RECIPE_PROGRAM || account->retells_error || account->reasons ||
           account->is_long || account->has_odd_row ||
           prose_has(reading->draft, TERM_TRIED_WORKAROUND) ||
           has_term(reading->draft->lexicon, TERM_NAMING_ERROR, title_of(reading->draft));
}

static void check_error(const Reading *reading, LintFindings *findings) {
    const Draft *draft = reading->draft;
    if (reading->shown != SHOWN_NOTHING || reading->has_all_output || !surely_had_error(reading) ||
        is_telling_error(draft->lexicon, title_of(draft))) {
        return;
    }
    // All that a signal prints is its name, so a picture of it holds no more.
    const Diagnosis *cause = report_cause(reading->report);
    if (cause && cause->signal != SIGNAL_NONE) {
        return;
    }
    const size_t picture = find_in_prose(draft, TERM_IMAGE);
    if (picture == NOT_FOUND && can_do_without_error(reading)) {
        return;
    }
    const bool is_in_title = has_term(draft->lexicon, TERM_QUOTED_ERROR, title_of(draft));
    if (picture == NOT_FOUND) {
        const Remark remark =
            reading->intent == INTENT_INSTALL ? REMARK_INSTALL_ERROR_MISSING : REMARK_ERROR_MISSING;
        add_remark(findings, is_in_title ? REMARK_ERROR_IN_TITLE : remark, 0, STR(""));
    } else if (reading->account.error_picture != NOT_FOUND &&
               (is_in_title || !has_term(draft->lexicon, TERM_MEMORY_TITLE, title_of(draft)))) {
        // Any other picture is as likely one of a result, of code, or a chart of memory.
        add_remark(findings, REMARK_ERROR_IN_PICTURE, reading->account.error_picture, STR(""));
    }
}

static void check_results(const Reading *reading, Term term, Remark remark,
                          LintFindings *findings) {
    const Draft *draft = reading->draft;
    if (reading->recipe < RECIPE_CODE && !shows_output(draft) && !prose_has(draft, TERM_IMAGE) &&
        !prose_has(draft, term)) {
        add_remark(findings, remark, 0, STR(""));
    }
}

void check_evidence(const Reading *reading, LintFindings *findings) {
    if (reading->has_link || reading->has_analysis || is_beyond_the_code(reading)) {
        return;
    }
    if (ends_in_error(reading->intent)) {
        check_error(reading, findings);
    } else if (reading->intent == INTENT_WRONG_RESULT) {
        check_results(reading, TERM_STATED_RESULT, REMARK_RESULTS_MISSING, findings);
    } else if (reading->intent == INTENT_SLOWDOWN) {
        check_results(reading, TERM_MEASUREMENT, REMARK_MEASUREMENTS_MISSING, findings);
    }
}
