#include "lint/stated_version.h"

#include "lint/prose.h"

enum {
    ADVICE_REACH = 60,
};

// A warning that something "changed in PyTorch 2.6" says nothing of what is installed.
static bool states(const Draft *draft, Term term) {
    Lexicon *lexicon = draft->lexicon;
    for (Span span = {0}; find_term(lexicon, term, draft->text, span.end, &span);) {
        const Row *row = &draft->rows[draft_row_at(draft, span.end - 1)];
        const Str before = str_tail(str_head(draft->text, span.start), ADVICE_REACH);
        const Str match = str_slice(draft->text, span.start, span.end);
        const bool is_example = str_has(match, STR("e.g")) && !str_has(match, STR(")"));
        const bool is_message = row->is_pasted && is_printed(row->kind);
        if (row->zone != ZONE_COMMENT && !is_example &&
            !(is_message && has_term(lexicon, TERM_VERSION_ADVICE, before))) {
            return true;
        }
    }
    return false;
}

static bool answers_with(const Draft *draft, Term term) {
    for (size_t i = 0; i < draft->row_count; i++) {
        const Row *row = &draft->rows[i];
        if (row->topic == TOPIC_VERSIONS && row->zone != ZONE_COMMENT &&
            has_term(draft->lexicon, term, str_head(row->text, ROW_REACH))) {
            return true;
        }
    }
    return false;
}

bool states_package_version(const Draft *draft) {
    return states(draft, TERM_PACKAGE_VERSION) || states(draft, TERM_COMMIT) ||
           has_term(draft->lexicon, TERM_VERSION_TITLE, title_of(draft)) ||
           answers_with(draft, TERM_VERSION_ANSWER) || answers_with(draft, TERM_IMAGE) ||
           answers_with(draft, TERM_LINK_TO_DETAILS);
}

StatedVersions stated_versions(const Draft *draft) {
    const bool has_loose_number =
        prose_has(draft, TERM_LOOSE_VERSION) || answers_with(draft, TERM_LOOSE_VERSION);
    return (StatedVersions){
        .of_torch = states(draft, TERM_IMPLIED_TORCH_VERSION),
        .has_loose_number = has_loose_number,
        .of_project = has_loose_number || draft_has(draft, TERM_OWN_VERSION) ||
                      draft_has(draft, TERM_LOGGED_VERSION),
        .of_library = draft_has(draft, TERM_LIBRARY_VERSION),
        .has_report = answers_with(draft, TERM_ENVIRONMENT_DUMP),
        .is_skipped =
            has_heading(draft, TERM_VERSIONS_SECTION) && !answers_with(draft, TERM_ANY_ANSWER),
        .skips_torch = draft_has(draft, TERM_EMPTY_TORCH_FIELD),
    };
}
