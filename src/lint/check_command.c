#include "lint/checks.h"

#include "lint/prose.h"

// A script that fails in its own call of a library has that call in its traceback.
static bool traceback_shows_call(const Reading *reading) {
    const Diagnosis *cause = report_cause(reading->report);
    if (!cause || cause->frames.count < 2) {
        return false;
    }
    const Frame *frames = cause->frames.items;
    return is_user_frame(&frames[0]) && is_entry_frame(&frames[0]) && !is_user_frame(&frames[1]);
}

// A slip in a project's own source is found by reading the lines that its traceback names.
static bool traceback_shows_slip(const Reading *reading) {
    return cause_is(reading, TERM_UNKNOWN_ERROR) && fails_in_own_code(reading);
}

static bool error_shows_way(const Reading *reading) {
    return traceback_shows_slip(reading) || fails_anywhere(reading) ||
           is_beyond_the_code(reading) || traceback_shows_call(reading) ||
           draft_has(reading->draft, TERM_MISSING_PACKAGE) ||
           draft_has(reading->draft, TERM_NAMING_ERROR);
}

// The ways to tell how a problem comes about are too many to know. So any account will do, unless
// there is not even an error to go by.
static bool author_tells_way(const Reading *reading) {
    const Account *account = &reading->account;
    const bool has_no_lead = reading->intent == INTENT_CRASH && reading->shown == SHOWN_NOTHING &&
                             !account->retells_error;
    // A picture of a terminal has the command too.
    return account->names_code || account->answers_form || account->is_long || account->reasons ||
           (account->is_full && !has_no_lead) || prose_has(reading->draft, TERM_IMAGE) ||
           prose_has(reading->draft, TERM_NO_RECIPE_TO_GIVE);
}

void check_command(const Reading *reading, LintFindings *findings) {
    if (reading->recipe != RECIPE_NONE || reading->has_link || reading->has_analysis) {
        return;
    }
    // A title about installing may stand above any later error.
    if (reading->intent == INTENT_INSTALL && !draft_has(reading->draft, TERM_INSTALL_OUTPUT) &&
        !has_finding(findings, LINT_NO_ERROR_TEXT)) {
        return;
    }
    const bool is_left_blank = reading->account.skips_form && !reading->account.answers_form;
    if (is_left_blank ||
        (!is_obscure(reading) && !author_tells_way(reading) && !error_shows_way(reading))) {
        add_remark(findings,
                   reading->intent == INTENT_INSTALL ? REMARK_INSTALL_COMMAND_MISSING
                                                     : REMARK_COMMAND_MISSING,
                   0, STR(""));
    }
}
