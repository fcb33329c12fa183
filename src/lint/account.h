// What an author tells in sentences of their own, beside what is pasted.
#ifndef TT_LINT_ACCOUNT_H
#define TT_LINT_ACCOUNT_H

#include "lint/draft.h"

typedef struct {
    bool is_full;       // It is long enough to say what was done, and when it went wrong.
    bool is_long;       // It has room to describe an error in words that no list could know.
    bool names_code;    // A script, a function, a class or a setting.
    bool reasons;       // It speaks of a cause or a remedy, other than to ask for one.
    bool has_odd_row;   // One that is no sentence and no known output. It may be an error's.
    bool answers_form;  // The form asked for the way to the problem, and got an answer.
    bool skips_form;    // There it left the form's request in place of an answer.
    bool retells_error; // It gives an error's gist, or announces one that then follows.
    // The row of the first picture that the words before it call an error, or NOT_FOUND.
    size_t error_picture;
} Account;

Account account_of(const Draft *draft);

#endif
