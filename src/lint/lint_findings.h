// What the linter can say about a draft. docs/linting.md describes each kind for users.
#ifndef TT_LINT_LINT_FINDINGS_H
#define TT_LINT_LINT_FINDINGS_H

#include "base/array.h"
#include "lint/remarks.h"

// In the order in which they are reported: secrets and missing information before form.
typedef enum {
    LINT_SECRET,
    LINT_NO_ERROR_TEXT,
    LINT_NO_RESULTS,
    LINT_LAUNCHER_ONLY,
    LINT_TRUNCATED_TRACEBACK,
    LINT_NO_COMMAND,
    LINT_NO_VERSIONS,
    LINT_TEMPLATE_LEFTOVER,
    LINT_PERSONAL_PATH,
    LINT_MANGLED_LOG,
    LINT_UNFENCED_LOG,
    LINT_NOISE,
    LINT_KNOWN_FAILURE,
    LINT_COUNT,
} LintId;

typedef enum {
    SEVERITY_ERROR,
    SEVERITY_WARNING,
    SEVERITY_NOTE, // Alone, it does not fail the lint.
} Severity;

enum {
    MAX_OFFERED_FIXES = 3 // Of a known failure.
};

typedef struct {
    Str name;
    Severity severity;
} LintKind;

extern const LintKind LINT_KINDS[LINT_COUNT];

typedef struct {
    LintId id;
    size_t line;
    Str message;
    Str help; // What to do about it.
    Remedy remedy;
} LintFinding;

typedef struct {
    Arena *arena;
    ARRAY_OF(LintFinding) by_id[LINT_COUNT];
} LintFindings;

// Keeps the first few of each id: more would say nothing new.
void add_finding(LintFindings *findings, LintFinding finding);
// `row` counts from 0, and `subject` takes the place of "{}" in the remark's words.
void add_remark(LintFindings *findings, Remark remark, size_t row, Str subject);
bool has_room_for(const LintFindings *findings, LintId id);
bool has_finding(const LintFindings *findings, LintId id);

Str severity_name(Severity severity);

#endif
