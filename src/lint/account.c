#include "lint/account.h"

#include "lint/prose.h"

enum {
    // About three sentences. A greeting, "it fails" and a plea for help take two.
    SHORTEST_ACCOUNT = 180,
    LONG_ACCOUNT = 300, // About five.
    // A shorter row is a greeting, a version or a few words.
    SHORTEST_MESSAGE = 40,
    // "Run it" tells no more than the title did.
    SHORTEST_ANSWER = 24,
};

static bool is_forms_own(Lexicon *lexicon, Str text) {
    return has_term(lexicon, TERM_INSTRUCTION, text) ||
           has_term(lexicon, TERM_STOCK_SENTENCE, text);
}

// The next row that shows something, or NOT_FOUND.
static size_t row_after(const Draft *draft, size_t index) {
    for (size_t i = index + 1; i < draft->row_count; i++) {
        const Row *row = &draft->rows[i];
        if (row->kind > ROW_MARKUP || has_term(draft->lexicon, TERM_IMAGE, row->text)) {
            return i;
        }
    }
    return NOT_FOUND;
}

// Whatever follows "I get this error:" is that error, though it may look like none.
// `following` keeps the last answer of row_after, which holds for every row up to it.
static void take_announcement(const Draft *draft, size_t index, bool is_title, size_t *following,
                              Account *account) {
    Lexicon *lexicon = draft->lexicon;
    const Str text = str_trim_end(draft->rows[index].text);
    const bool announces = has_term(lexicon, TERM_ERROR_ANNOUNCEMENT, text);
    if (!announces && !affirms(lexicon, TERM_CRASH, text)) {
        return;
    }
    if (*following <= index) {
        *following = row_after(draft, index);
    }
    const size_t next = has_term(lexicon, TERM_IMAGE, text) ? index : *following;
    if (next == NOT_FOUND) {
        return;
    }
    const Row *row = &draft->rows[next];
    if (has_term(lexicon, TERM_IMAGE, row->text)) {
        account->error_picture = min_size(account->error_picture, next);
    } else if (announces && !is_title && row->kind > ROW_COMMAND && row->kind != ROW_PROGRESS &&
               !is_forms_own(lexicon, row->text)) {
        account->retells_error = true;
    }
}

static bool is_answer(Lexicon *lexicon, const Row *row) {
    const Str text = str_trim(row->text);
    return row->topic == TOPIC_REPRODUCTION && row->kind > ROW_HEADING && !is_printed(row->kind) &&
           !is_check_box(row) && str_last(text) != ':' && !is_forms_own(lexicon, text);
}

// "It should work" only answers the form's question on what was expected.
static bool is_reasoning(Lexicon *lexicon, const Row *row) {
    const Str text = str_trim(row->text);
    return row->topic != TOPIC_EXPECTED && !is_forms_own(lexicon, text) &&
           has_term(lexicon, TERM_REASONING, text);
}

static bool is_odd(Lexicon *lexicon, const Row *row) {
    return row->kind == ROW_CODE || (row->kind > ROW_CODE && row->text.length >= SHORTEST_MESSAGE &&
                                     !has_term(lexicon, TERM_IMAGE, row->text));
}

Account account_of(const Draft *draft) {
    Lexicon *lexicon = draft->lexicon;
    Account account = {.error_picture = NOT_FOUND};
    const size_t title = draft_title(draft);
    size_t following = 0;
    size_t told = 0;
    size_t answered = 0;
    for (size_t i = 0; i < draft->row_count; i++) {
        const Row *row = &draft->rows[i];
        const Str text = str_trim(row->text);
        answered += is_answer(lexicon, row) ? text.length : 0;
        account.skips_form = account.skips_form || (row->topic == TOPIC_REPRODUCTION &&
                                                    has_term(lexicon, TERM_INSTRUCTION, text));
        if (!is_prose_row(draft, i) || row->topic == TOPIC_VERSIONS) {
            continue;
        }
        told += row->kind == ROW_VOICE || row->kind == ROW_SENTENCE ? text.length : 0;
        account.names_code = account.names_code || has_term(lexicon, TERM_CODE_NAME, text);
        account.reasons = account.reasons || is_reasoning(lexicon, row);
        account.has_odd_row = account.has_odd_row || (i != title && is_odd(lexicon, row));
        account.retells_error = account.retells_error || has_term(lexicon, TERM_ERROR_GIST, text);
        take_announcement(draft, i, i == title, &following, &account);
    }
    account.is_full = told >= SHORTEST_ACCOUNT;
    account.is_long = told >= LONG_ACCOUNT;
    account.answers_form = answered >= SHORTEST_ANSWER;
    // With little else said, those words are the title.
    if (account.error_picture == NOT_FOUND && !account.is_full &&
        affirms(lexicon, TERM_CRASH, title_of(draft))) {
        account.error_picture = find_in_prose(draft, TERM_IMAGE);
    }
    return account;
}
