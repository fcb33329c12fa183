// What kind of report a draft is, which decides what it has to hold.
#ifndef TT_LINT_INTENT_H
#define TT_LINT_INTENT_H

#include "lint/account.h"

typedef enum {
    INTENT_OTHER, // Nothing tells, so nothing is asked for.
    INTENT_PROPOSAL,
    INTENT_QUESTION,
    INTENT_CRASH,
    INTENT_HANG, // Or an exit without a word: there is no error to paste.
    INTENT_INSTALL,
    INTENT_WRONG_RESULT,
    INTENT_SLOWDOWN,
    INTENT_COUNT,
} Intent;

// How much of an error a draft shows.
typedef enum {
    SHOWN_NOTHING,
    SHOWN_WORDS, // Words that may be an error's, in a log or in a sentence.
    SHOWN_ERROR, // Beyond doubt.
} Shown;

Intent draft_intent(const Draft *draft, Shown shown, const Account *account);
Str intent_name(Intent intent);

static inline bool is_problem(Intent intent) {
    return intent >= INTENT_CRASH;
}

static inline bool ends_in_error(Intent intent) {
    return intent == INTENT_CRASH || intent == INTENT_INSTALL;
}

// Whether the author says in so many words that an error was printed.
bool tells_of_crash(const Draft *draft);
bool is_titled_as_failure(const Draft *draft);
// Whether it asks how a thing is done. An error in it then only shows what was tried.
bool asks_how_to(const Draft *draft);
// Whether its title or its form calls it a bug.
bool is_filed_as_bug(const Draft *draft);

#endif
