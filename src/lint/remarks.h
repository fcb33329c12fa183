// Each thing that the linter can say, with its finding's id. rules/lint/remarks.yaml has the words.
#ifndef TT_LINT_REMARKS_H
#define TT_LINT_REMARKS_H

// What is to be done about a remark.
typedef enum {
    REMEDY_ASK,    // No one can answer until the author sees to it.
    REMEDY_TIDY,   // Only the author can mend it, but it keeps no one from answering.
    REMEDY_REPAIR, // --fix mends it.
} Remedy;

#define FOR_EACH_REMARK(X)                                                                         \
    X(SECRET, SECRET, REPAIR)                                                                      \
    X(ERROR_IN_PICTURE, NO_ERROR_TEXT, ASK)                                                        \
    X(ERROR_IN_TITLE, NO_ERROR_TEXT, ASK)                                                          \
    X(ERROR_MISSING, NO_ERROR_TEXT, ASK)                                                           \
    X(INSTALL_ERROR_MISSING, NO_ERROR_TEXT, ASK)                                                   \
    X(RESULTS_MISSING, NO_RESULTS, ASK)                                                            \
    X(MEASUREMENTS_MISSING, NO_RESULTS, ASK)                                                       \
    X(LAUNCHER_ONLY, LAUNCHER_ONLY, ASK)                                                           \
    X(WORKER_KILLED, LAUNCHER_ONLY, ASK)                                                           \
    X(WORKER_SIGNALLED, LAUNCHER_ONLY, ASK)                                                        \
    X(LAST_LINE_ONLY, TRUNCATED_TRACEBACK, ASK)                                                    \
    X(START_MISSING, TRUNCATED_TRACEBACK, ASK)                                                     \
    X(END_MISSING, TRUNCATED_TRACEBACK, ASK)                                                       \
    X(COMMAND_MISSING, NO_COMMAND, ASK)                                                            \
    X(INSTALL_COMMAND_MISSING, NO_COMMAND, ASK)                                                    \
    X(VERSION_MISSING, NO_VERSIONS, ASK)                                                           \
    X(TORCH_VERSION_MISSING, NO_VERSIONS, ASK)                                                     \
    X(PACKAGE_VERSION_MISSING, NO_VERSIONS, ASK)                                                   \
    X(PLATFORM_MISSING, NO_VERSIONS, ASK)                                                          \
    X(PLACEHOLDER, TEMPLATE_LEFTOVER, TIDY)                                                        \
    X(STOCK_TEXT, TEMPLATE_LEFTOVER, REPAIR)                                                       \
    X(EMPTY_FIELD, TEMPLATE_LEFTOVER, TIDY)                                                        \
    X(EMPTY_SECTION, TEMPLATE_LEFTOVER, TIDY)                                                      \
    X(UNANSWERED_SECTION, TEMPLATE_LEFTOVER, ASK)                                                  \
    X(MISSING_SECTION, TEMPLATE_LEFTOVER, ASK)                                                     \
    X(UNTICKED_BOX, TEMPLATE_LEFTOVER, ASK)                                                        \
    X(USER_NAME, PERSONAL_PATH, REPAIR)                                                            \
    X(CONTROLS, MANGLED_LOG, REPAIR)                                                               \
    X(LOST_INDENTATION, MANGLED_LOG, REPAIR)                                                       \
    X(LOST_QUOTES, MANGLED_LOG, REPAIR)                                                            \
    X(FLATTENED, MANGLED_LOG, REPAIR)                                                              \
    X(ESCAPED, MANGLED_LOG, REPAIR)                                                                \
    X(UNFENCED, UNFENCED_LOG, REPAIR)                                                              \
    X(FENCE_IN_HTML, UNFENCED_LOG, REPAIR)                                                         \
    X(NOISE, NOISE, REPAIR)

#define REMARK_CONSTANT(name, id, remedy) REMARK_##name,
typedef enum {
    FOR_EACH_REMARK(REMARK_CONSTANT) REMARK_COUNT
} Remark;
#undef REMARK_CONSTANT

#endif
