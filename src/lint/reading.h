// What a draft is, and which of the things that a maintainer needs it holds.
#ifndef TT_LINT_READING_H
#define TT_LINT_READING_H

#include "diagnose/report.h"
#include "lint/intent.h"

enum {
    TELLING_MESSAGE = 80 // Bytes.
};

// How well a draft shows the way to its problem.
typedef enum {
    RECIPE_NONE,
    RECIPE_HINTS, // Options, a call, a request, a list of steps.
    RECIPE_COMMAND,
    RECIPE_CODE,
    RECIPE_PROGRAM, // Code with its imports, which anyone can run to see the rest.
} Recipe;

typedef struct {
    const Draft *draft;
    const Report *report;
    Intent intent;
    Shown shown;
    Recipe recipe;
    Account account;
    bool has_link;       // To a place that may hold what the draft lacks.
    bool has_analysis;   // The author has found the fault, asks for a change, or is a developer.
    bool has_all_output; // The author says that the job printed no more of its failure.
} Reading;

Reading read_report(const Draft *draft, const Report *report);

// Whether it reports a problem that a maintainer would set out to reproduce.
bool needs_details(const Reading *reading);
// Whether a line is an error's, with words enough to search the code for where it is raised.
bool is_telling_error(Lexicon *lexicon, Str line);
// The row that the first cause rests on, or NULL.
const Row *cause_row(const Draft *draft, const Report *report);
// Whether the first cause's id, or its exception's type, has the term.
bool cause_is(const Reading *reading, Term term);
// A fault of the machine or the installation is the same wherever it is raised, and by whatever.
bool fails_anywhere(const Reading *reading);
// Whether the fault lies with the user's data, own mistake or network, and so is in any release.
bool is_beyond_the_code(const Reading *reading);
// Whether it is in no bug's form, and gives only words of an error: no stack, and nothing that a
// rule explains. That may be about anything.
bool is_obscure(const Reading *reading);
// Whether the first cause has a stack, and no frame of it is an installed library's.
bool fails_in_own_code(const Reading *reading);
// A stack that only passes through PyTorch, as every model's does, is another library's.
bool fails_in_torch(const Reading *reading);

#endif
