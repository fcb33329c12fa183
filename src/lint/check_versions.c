#include "lint/checks.h"

#include "lint/prose.h"
#include "lint/stated_version.h"

// A notebook's frames and those of a chained error are not the cause's, so the rows are read.
static bool runs_through_package(const Draft *draft) {
    for (size_t i = 0; i < draft->row_count; i++) {
        const Row *row = &draft->rows[i];
        if (row->is_pasted && row->kind != ROW_LOG &&
            has_term(draft->lexicon, TERM_INSTALLED_PACKAGE, str_head(row->output, ROW_REACH))) {
            return true;
        }
    }
    return false;
}

// A line number in an installed package means nothing without the release. A project that names its
// package also wants that for any run that fails. But a broken set-up fails under every release.
static bool implicates_package(const Reading *reading) {
    if (lexicon_package(reading->draft->lexicon).length == 0) {
        return runs_through_package(reading->draft);
    }
    const bool is_failed_run = reading->intent == INTENT_CRASH && reading->shown == SHOWN_ERROR &&
                               reading->recipe >= RECIPE_COMMAND && !reading->account.reasons;
    return (runs_through_package(reading->draft) || is_failed_run) && !fails_anywhere(reading);
}

// A maintainer will set out to repeat a bug or an installation that is described this well.
static bool is_ready_to_repeat(const Reading *reading) {
    if (reading->intent == INTENT_INSTALL) {
        return reading->recipe == RECIPE_COMMAND && reading->shown == SHOWN_ERROR;
    }
    // A few lines of code and no error may be quoted from the project, with nothing run.
    return is_filed_as_bug(reading->draft) && reading->recipe != RECIPE_NONE &&
           (reading->recipe != RECIPE_CODE || reading->shown == SHOWN_ERROR) &&
           !fails_anywhere(reading);
}

// With neither the cause nor the way to it in sight, any detail may matter.
static bool leaves_all_open(const Reading *reading, const LintFindings *findings) {
    return has_finding(findings, LINT_LAUNCHER_ONLY) ||
           (has_finding(findings, LINT_NO_COMMAND) &&
            (has_finding(findings, LINT_NO_ERROR_TEXT) || is_filed_as_bug(reading->draft)));
}

static bool version_may_matter(const Reading *reading) {
    // The thread or the notebook that it links may well state the versions.
    const bool continues_thread =
        reading->has_link && (reading->shown != SHOWN_ERROR || !is_filed_as_bug(reading->draft));
    return !reading->has_analysis && !continues_thread && !is_beyond_the_code(reading);
}

// Many reports are answered without a version, so its absence alone is no reason to ask.
static bool has_reason_to_ask(const Reading *reading, const StatedVersions *stated,
                              const LintFindings *findings) {
    if (implicates_package(reading) || stated->is_skipped || stated->skips_torch) {
        return true;
    }
    // One who reasons about the fault, or names some release, has chosen what matters.
    return !reading->account.reasons && !draft_has(reading->draft, TERM_TORCH_RELEASE) &&
           !stated->of_library &&
           (leaves_all_open(reading, findings) || is_ready_to_repeat(reading));
}

// With no package named, the draft may be about any library, and that one's version is wanted.
static void ask_for_any(const Reading *reading, const StatedVersions *stated,
                        LintFindings *findings) {
    if (stated->of_torch) {
        return;
    }
    if ((fails_in_torch(reading) && !stated->has_loose_number) || stated->skips_torch) {
        add_remark(findings, REMARK_TORCH_VERSION_MISSING, 0, STR(""));
    } else if (!stated->of_project && !stated->of_library) {
        add_remark(findings, REMARK_VERSION_MISSING, 0, STR(""));
    }
}

void check_versions(const Reading *reading, LintFindings *findings) {
    const Draft *draft = reading->draft;
    if (!version_may_matter(reading) || states_package_version(draft)) {
        return;
    }
    const StatedVersions stated = stated_versions(draft);
    if (!has_reason_to_ask(reading, &stated, findings)) {
        return;
    }
    const Str package = lexicon_package(draft->lexicon);
    if (reading->intent == INTENT_INSTALL) {
        // What failed to install has no version to print yet.
        if (!draft_has(draft, TERM_PLATFORM) && !stated.of_project && !stated.of_library) {
            add_remark(findings, REMARK_PLATFORM_MISSING, 0, STR(""));
        }
    } else if (package.length == 0) {
        ask_for_any(reading, &stated, findings);
    } else if (stated.of_project || stated.has_report) {
        return; // One who ran the script that the form names has done what was asked.
    } else if (!str_equal_nocase(package, STR("torch"))) {
        add_remark(findings, REMARK_PACKAGE_VERSION_MISSING, 0, package);
    } else if (!stated.of_torch) {
        add_remark(findings, REMARK_TORCH_VERSION_MISSING, 0, STR(""));
    }
}
