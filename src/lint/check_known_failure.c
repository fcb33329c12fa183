#include "lint/checks.h"

#include "lint/prose.h"

enum {
    DEEPEST_SCRIPT = 3 // A deeper stack outside site-packages is more likely a checkout's.
};

static bool is_raised_by_own_script(const Reading *reading, const Diagnosis *cause) {
    return fails_in_own_code(reading) && cause->frames.count <= DEEPEST_SCRIPT &&
           str_equal(cause->frames.items[0].function, STR("<module>"));
}

// What failed while the versions were collected is not what the report is about.
static bool is_beside_the_point(const Reading *reading, const Diagnosis *cause) {
    const Row *row = cause_row(reading->draft, reading->report);
    return !row || row->topic == TOPIC_VERSIONS ||
           (cause->frames.count > 0 &&
            has_term(reading->draft->lexicon, TERM_SETUP_COMMAND, cause->frames.items[0].file));
}

// Advice on how to avoid an error is no answer to one who reports that error as the library's bug.
static bool reports_that_very_bug(const Reading *reading, const Diagnosis *cause) {
    const Draft *draft = reading->draft;
    if (reading->has_analysis || reading->account.reasons || reading->has_link ||
        prose_has(draft, TERM_TRIED_WORKAROUND) || draft_has(draft, TERM_PACKAGING_FAULT)) {
        return true;
    }
    // One who files a broken set-up as a bug blames the project's wheels or defaults for it.
    const bool is_users_own = cause_is(reading, TERM_MACHINE_FAILURE) ||
                              (!is_filed_as_bug(draft) && cause_is(reading, TERM_SETUP_FAILURE));
    // Whatever else a library raises may be its own fault, and in its tracker so may a script's.
    const bool may_be_projects =
        reading->recipe == RECIPE_PROGRAM || lexicon_package(draft->lexicon).length > 0;
    return !is_users_own && (may_be_projects || !is_raised_by_own_script(reading, cause));
}

// A rule's fixes are often for different machines, so the first alone may be of no use.
static Str advice_for(Arena *arena, const Diagnosis *cause) {
    Text advice = {.arena = arena};
    for (size_t i = 0; i < min_size(cause->fixes.count, MAX_OFFERED_FIXES); i++) {
        text_printf(&advice, "%.*s ", STR_ARGS(cause->fixes.items[i].text));
    }
    if (cause->fixes.count == 0) {
        text_printf(&advice, "%.*s ", STR_ARGS(cause->why));
    }
    text_printf(&advice, "`torchtriage explain %.*s` says more.", STR_ARGS(cause->id));
    return text_str(&advice);
}

void check_known_failure(const Reading *reading, LintFindings *findings) {
    const Diagnosis *cause = report_cause(reading->report);
    if (!cause || is_beside_the_point(reading, cause) || cause->is_wrapper ||
        reading->shown == SHOWN_NOTHING || cause->confidence != CONFIDENCE_HIGH ||
        cause_is(reading, TERM_UNEXPLAINED_FAILURE) ||
        draft_has(reading->draft, TERM_OTHER_FRAMEWORK) || reports_that_very_bug(reading, cause)) {
        return;
    }
    Arena *arena = findings->arena;
    add_finding(findings, (LintFinding){LINT_KNOWN_FAILURE, (size_t)cause->evidence.items[0].line,
                                        str_printf(arena, "%.*s (%.*s)", STR_ARGS(cause->title),
                                                   STR_ARGS(cause->id)),
                                        advice_for(arena, cause), REMEDY_TIDY});
}
