#include "lint/privacy.h"

#include "lint/checks.h"

enum {
    NAME_REACH = 40
};

bool find_true_secret(Lexicon *lexicon, Str text, size_t from, Sensitive *found) {
    for (; find_secret(text, from, found); from = found->end) {
        const Str before = str_tail(str_head(text, found->start), NAME_REACH);
        const Str named = str_slice(text, found->start - before.length, found->end);
        if (!has_term(lexicon, TERM_NO_SECRET, named)) {
            return true;
        }
    }
    return false;
}

bool find_person(Lexicon *lexicon, Str text, size_t from, Sensitive *found) {
    for (; find_user_name(text, from, found); from = found->end) {
        const Str name = str_slice(text, found->start, found->end);
        const Str before = str_tail(str_head(text, found->start), NAME_REACH);
        // A path that ends there, as "--model /home/tiny" does, may name anything.
        if (is_one_of(str_at(text, found->end), "/\\") &&
            !has_term(lexicon, TERM_NO_PERSON, name) &&
            !has_term(lexicon, TERM_STRANGERS_PATH, before) &&
            !str_equal_nocase(name, lexicon_package(lexicon))) {
            return true;
        }
    }
    return false;
}

Str without_persons(Arena *arena, Lexicon *lexicon, Str text) {
    Text out = {.arena = arena};
    size_t copied = 0;
    for (Sensitive found; find_person(lexicon, text, copied, &found); copied = found.end) {
        text_add(&out, str_slice(text, copied, found.start));
        text_add(&out, STR(USER_NAME_MASK));
    }
    text_add(&out, str_skip(text, copied));
    return text_str(&out);
}

static size_t row_at(Str text, size_t offset) {
    return str_count_char(str_head(text, offset), '\n');
}

static void check_user_names(Lexicon *lexicon, Str text, LintFindings *findings) {
    size_t first = 0;
    size_t count = 0;
    for (Sensitive found = {0}; find_person(lexicon, text, found.end, &found); count++) {
        first = count == 0 ? found.start : first;
    }
    if (count > 0) {
        const Str others = count > 1 ? str_printf(findings->arena, ", here and %zu more time%s",
                                                  count - 1, count > 2 ? "s" : "")
                                     : STR("");
        add_remark(findings, REMARK_USER_NAME, row_at(text, first), others);
    }
}

void check_privacy(Lexicon *lexicon, Str text, LintFindings *findings) {
    for (Sensitive found = {0}; has_room_for(findings, LINT_SECRET) &&
                                find_true_secret(lexicon, text, found.end, &found);) {
        add_remark(findings, REMARK_SECRET, row_at(text, found.start), str_from(found.kind));
    }
    check_user_names(lexicon, text, findings);
}
