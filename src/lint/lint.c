#include "lint/lint.h"

#include "job/job.h"
#include "lint/checks.h"
#include "lint/leftovers.h"
#include "lint/privacy.h"
#include "redact/redact.h"

Report *diagnose_draft(Arena *arena, const Engine *engine, const char *name, Str text) {
    Job *job = job_new(arena, engine, (ReadOptions){0});
    // A text that is no log leaves the job empty, and the report clean.
    Error ignored;
    job_add_text(job, name, text, &ignored);
    return job_report(job, arena);
}

// The draft with blank lines for what only an author writes, unless it states the version.
static Str without_prose(const Draft *draft) {
    Text text = {.arena = draft->arena};
    for (size_t i = 0; i < draft->row_count; i++) {
        const Row *row = &draft->rows[i];
        const bool is_prose =
            !row->is_pasted && (row->kind == ROW_HEADING || row->kind == ROW_VOICE);
        if (!is_prose || has_term(draft->lexicon, TERM_PACKAGE_VERSION, row->text)) {
            text_add(&text, row->text);
        }
        text_add_char(&text, '\n');
    }
    return text_str(&text);
}

// What the author retells or guesses counts only where the pasted output explains nothing.
static Report *diagnose_output_first(const Draft *draft, const Engine *engine, const char *name) {
    Report *pasted = diagnose_draft(draft->arena, engine, name, without_prose(draft));
    if (report_cause(pasted) && !report_cause(pasted)->is_wrapper) {
        return pasted;
    }
    Report *whole = diagnose_draft(draft->arena, engine, name, draft->text);
    const bool explains = report_cause(whole) && !report_cause(whole)->is_wrapper;
    return explains || !report_cause(pasted) ? whole : pasted;
}

Lint lint_draft(Arena *arena, const Engine *engine, const LintOptions *options, const char *name,
                Str text) {
    Lexicon *lexicon = options->lexicon;
    LintFindings findings = {arena};
    check_privacy(lexicon, text, &findings);

    // All else sees the redacted text alone, whose lines are numbered the same.
    Redactor *redactor = redactor_new(arena);
    redactor_learn(redactor, text, REDACT_USER_NAMES);
    text = without_persons(arena, lexicon, redact(redactor, text, REDACT_SECRETS));
    const Draft *draft = draft_parse(arena, lexicon, text);
    Report *report = diagnose_output_first(draft, engine, name);
    redact_report(redactor, report, REDACT_EVERYTHING);

    const Reading reading = read_report(draft, report);
    if (ends_in_error(reading.intent)) {
        check_error_text(&reading, &findings);
        check_known_failure(&reading, &findings);
    }
    // In this order, since some things are asked for only along with others.
    if (needs_details(&reading)) {
        check_evidence(&reading, &findings);
        check_command(&reading, &findings);
        check_versions(&reading, &findings);
    }
    check_leftovers(&reading, &options->issue_template, &findings);
    check_form(&reading, &findings);

    Lint lint = {name, .report = report, .draft = draft, .intent = reading.intent};
    for (LintId id = 0; id < LINT_COUNT; id++) {
        for (size_t i = 0; !options->ignores[id] && i < findings.by_id[id].count; i++) {
            ARRAY_PUSH(arena, &lint.findings, findings.by_id[id].items[i]);
        }
    }
    return lint;
}

bool lint_has_failed(const Lint *lint) {
    return lint->findings.count > 0 &&
           LINT_KINDS[lint->findings.items[0].id].severity != SEVERITY_NOTE;
}
