// Which versions a draft states. In doubt it states one, so that no one is asked for it twice.
#ifndef TT_LINT_STATED_VERSION_H
#define TT_LINT_STATED_VERSION_H

#include "lint/draft.h"

typedef struct {
    bool of_torch;         // By a build's tag, or by a package that needs one release of PyTorch.
    bool has_loose_number; // One that is not plainly the system's, and so may be anything's.
    bool of_project;       // Such a number, a branch or the latest release.
    bool of_library;       // Any library's, in a list.
    bool has_report;       // Of the environment, under the form's heading for it.
    bool is_skipped;       // The form has a place for versions, and no number is there.
    bool skips_torch;      // Its field for PyTorch's version is empty.
} StatedVersions;

// By the package's name, as a commit, or as the answer to a form.
bool states_package_version(const Draft *draft);
// What a draft says of versions short of that.
StatedVersions stated_versions(const Draft *draft);

#endif
