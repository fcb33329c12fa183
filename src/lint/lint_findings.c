#include "lint/lint_findings.h"

#include "base/text.h"
#include "lint/words.h"

enum {
    MAX_FINDINGS_OF_A_KIND = 10
};

const LintKind LINT_KINDS[LINT_COUNT] = {
    [LINT_SECRET] = {STR_INIT("secret"), SEVERITY_ERROR},
    [LINT_NO_ERROR_TEXT] = {STR_INIT("no-error-text"), SEVERITY_ERROR},
    [LINT_NO_RESULTS] = {STR_INIT("no-results"), SEVERITY_ERROR},
    [LINT_LAUNCHER_ONLY] = {STR_INIT("launcher-only"), SEVERITY_ERROR},
    [LINT_TRUNCATED_TRACEBACK] = {STR_INIT("truncated-traceback"), SEVERITY_ERROR},
    [LINT_NO_COMMAND] = {STR_INIT("no-command"), SEVERITY_ERROR},
    [LINT_NO_VERSIONS] = {STR_INIT("no-versions"), SEVERITY_ERROR},
    [LINT_TEMPLATE_LEFTOVER] = {STR_INIT("template-leftover"), SEVERITY_WARNING},
    [LINT_PERSONAL_PATH] = {STR_INIT("personal-path"), SEVERITY_WARNING},
    [LINT_MANGLED_LOG] = {STR_INIT("mangled-log"), SEVERITY_WARNING},
    [LINT_UNFENCED_LOG] = {STR_INIT("unfenced-log"), SEVERITY_WARNING},
    [LINT_NOISE] = {STR_INIT("noise"), SEVERITY_WARNING},
    [LINT_KNOWN_FAILURE] = {STR_INIT("known-failure"), SEVERITY_NOTE},
};

bool has_room_for(const LintFindings *findings, LintId id) {
    return findings->by_id[id].count < MAX_FINDINGS_OF_A_KIND;
}

bool has_finding(const LintFindings *findings, LintId id) {
    return findings->by_id[id].count > 0;
}

void add_finding(LintFindings *findings, LintFinding finding) {
    if (has_room_for(findings, finding.id)) {
        ARRAY_PUSH(findings->arena, &findings->by_id[finding.id], finding);
    }
}

static Str worded(Arena *arena, Item remark, Str key, Str subject) {
    const Str words = item_text(item_member(remark, key));
    const size_t gap = str_find(words, STR("{}"));
    return gap == NOT_FOUND ? words
                            : str_printf(arena, "%.*s%.*s%.*s", STR_ARGS(str_head(words, gap)),
                                         STR_ARGS(subject), STR_ARGS(str_skip(words, gap + 2)));
}

void add_remark(LintFindings *findings, Remark remark, size_t row, Str subject) {
#define REMARK_ENTRY(name, id, remedy) {STR_INIT(#name), LINT_##id, REMEDY_##remedy},
    static const struct {
        Str name;
        LintId id;
        Remedy remedy;
    } remarks[] = {FOR_EACH_REMARK(REMARK_ENTRY)};
#undef REMARK_ENTRY
    const Item entry = lint_entry("remarks", remarks[remark].name);
    add_finding(findings, (LintFinding){remarks[remark].id, row + 1,
                                        worded(findings->arena, entry, STR("message"), subject),
                                        worded(findings->arena, entry, STR("help"), subject),
                                        remarks[remark].remedy});
}

Str severity_name(Severity severity) {
    static const Str names[] = {STR_INIT("error"), STR_INIT("warning"), STR_INIT("note")};
    return names[severity];
}
