#include "lint/reading.h"

#include "lint/prose.h"
#include "lint/recipe.h"

bool is_telling_error(Lexicon *lexicon, Str line) {
    return line.length >= TELLING_MESSAGE &&
           has_term(lexicon, TERM_EXCEPTION_NAME, str_head(line, ROW_REACH));
}

const Row *cause_row(const Draft *draft, const Report *report) {
    const Diagnosis *cause = report_cause(report);
    const uint64_t line = cause && cause->evidence.count > 0 ? cause->evidence.items[0].line : 0;
    return line > 0 && line <= draft->row_count ? &draft->rows[line - 1] : NULL;
}

// With nothing on show, only an author who tells of a run makes it more than a note on the code.
static bool is_witnessed(const Reading *reading) {
    return reading->shown != SHOWN_NOTHING || reading->recipe >= RECIPE_COMMAND ||
           prose_has(reading->draft, TERM_VOICE) || prose_has(reading->draft, TERM_IMAGE);
}

// With no bug form and no run to look at, a poor or a slow result is as likely a remark on a model.
bool needs_details(const Reading *reading) {
    const bool is_result =
        reading->intent == INTENT_WRONG_RESULT || reading->intent == INTENT_SLOWDOWN;
    return is_problem(reading->intent) && !asks_how_to(reading->draft) && is_witnessed(reading) &&
           (!is_result || is_filed_as_bug(reading->draft) || reading->recipe >= RECIPE_COMMAND);
}

bool cause_is(const Reading *reading, Term term) {
    const Diagnosis *cause = report_cause(reading->report);
    Lexicon *lexicon = reading->draft->lexicon;
    return cause &&
           (has_term(lexicon, term, cause->id) || has_term(lexicon, term, cause->exception_type));
}

bool fails_anywhere(const Reading *reading) {
    return cause_is(reading, TERM_MACHINE_FAILURE) || cause_is(reading, TERM_SETUP_FAILURE);
}

bool is_beyond_the_code(const Reading *reading) {
    return cause_is(reading, TERM_USERS_FAILURE) ||
           has_term(reading->draft->lexicon, TERM_DOWNLOAD, title_of(reading->draft));
}

bool is_obscure(const Reading *reading) {
    const Diagnosis *cause = report_cause(reading->report);
    const bool has_words = reading->shown != SHOWN_NOTHING || reading->account.retells_error;
    const bool says_little =
        !cause || (cause->frames.count == 0 && cause_is(reading, TERM_UNKNOWN_ERROR));
    return reading->intent == INTENT_CRASH && has_words && says_little &&
           !is_filed_as_bug(reading->draft);
}

bool fails_in_own_code(const Reading *reading) {
    const Diagnosis *cause = report_cause(reading->report);
    bool is_own = cause && cause->frames.count > 0;
    for (size_t i = 0; is_own && i < cause->frames.count; i++) {
        is_own = is_user_frame(&cause->frames.items[i]);
    }
    return is_own;
}

bool fails_in_torch(const Reading *reading) {
    const Diagnosis *cause = report_cause(reading->report);
    return cause && cause->frames.count > 0 &&
           str_equal(frame_package(&cause->raised_at), STR("torch"));
}

static Shown shown_by_paste(Lexicon *lexicon, const Row *row) {
    // Loggers print stacks too, and commit messages name exceptions.
    if (row->kind >= ROW_ERROR && row->kind <= ROW_HEADER && !row->quotes_error) {
        return SHOWN_ERROR;
    }
    if (row->ends_traceback && !row->quotes_error) {
        return SHOWN_ERROR;
    }
    if (row->kind >= ROW_ERROR) {
        return SHOWN_WORDS;
    }
    const Str head = str_trim_start(str_head(row->output, ROW_REACH));
    return has_term(lexicon, TERM_ANY_ERROR, head) && !has_term(lexicon, TERM_INSTRUCTION, head) &&
                   row->topic != TOPIC_VERSIONS
               ? SHOWN_WORDS
               : SHOWN_NOTHING;
}

// In a sentence of the author's own, an error's words are a retelling unless they are set off.
static bool is_quoted_cause(const Draft *draft, const Report *report) {
    const Row *row = cause_row(draft, report);
    return row && !row->is_pasted && row->kind != ROW_HEADING && row->zone != ZONE_COMMENT &&
           (report_cause(report)->exception_type.length > 0 || row->kind != ROW_VOICE ||
            str_has(row->text, STR("`")) || str_has(row->text, STR("\"")));
}

static Shown error_shown(const Draft *draft, const Report *report) {
    Shown shown = is_quoted_cause(draft, report) ? SHOWN_WORDS : SHOWN_NOTHING;
    const size_t title = draft_title(draft);
    for (size_t i = 0; i < draft->row_count && shown != SHOWN_ERROR; i++) {
        const Row *row = &draft->rows[i];
        Shown here = SHOWN_NOTHING;
        if (row->is_pasted || is_printed(row->kind)) {
            here = shown_by_paste(draft->lexicon, row);
        } else if (i != title && has_term(draft->lexicon, TERM_QUOTED_ERROR, row->text)) {
            here = SHOWN_WORDS;
        }
        shown = here > shown && (i != title || row->is_pasted) ? here : shown;
    }
    const Row *cause = cause_row(draft, report);
    return cause && cause->is_pasted && shown == SHOWN_NOTHING ? SHOWN_WORDS : shown;
}

Reading read_report(const Draft *draft, const Report *report) {
    Reading reading = {draft, report, .shown = error_shown(draft, report)};
    reading.account = account_of(draft);
    reading.intent = draft_intent(draft, reading.shown, &reading.account);
    reading.recipe = recipe_in(draft, reading.intent);
    reading.has_link = prose_has(draft, TERM_LINK_TO_DETAILS);
    reading.has_analysis = prose_has(draft, TERM_ANALYSIS) || prose_has(draft, TERM_WISH) ||
                           (!is_filed_as_bug(draft) && prose_has(draft, TERM_DEVELOPERS_NOTE));
    reading.has_all_output = prose_has(draft, TERM_WHOLE_OUTPUT);
    return reading;
}
