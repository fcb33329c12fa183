#include "lint/recipe.h"

#include "lint/prose.h"

enum {
    SHORTEST_PROGRAM = 2,
    SHORTEST_CONFIGURATION = 20, // Fewer settings may be a list of versions.
    LONGEST_PREAMBLE = 20,       // Of comments and variables before a command.
};

// How sure the place makes it that a text is a command line.
typedef enum {
    PLACE_PROSE,
    PLACE_LOG,
    PLACE_CODE, // A code span, or a block that holds no output.
    PLACE_SHELL,
} CommandPlace;

// Outside a shell, a name, a setting, a sentence and an error have the same form.
static bool is_bare_command(Lexicon *lexicon, Str text, CommandPlace place) {
    return place >= PLACE_CODE && has_term(lexicon, TERM_BARE_COMMAND, text) &&
           !has_term(lexicon, TERM_SETTING, text) && !has_term(lexicon, TERM_ANY_ERROR, text) &&
           (place == PLACE_SHELL ||
            (str_has(text, STR(" ")) && !has_term(lexicon, TERM_SENTENCE, text)));
}

static bool launches(Lexicon *lexicon, Intent intent, Str command, CommandPlace place) {
    Span prompt;
    command = str_trim(str_head(command, ROW_REACH));
    if (find_term(lexicon, TERM_PROMPT, command, 0, &prompt)) {
        command = str_trim(str_skip(command, prompt.end));
        place = PLACE_SHELL;
    }
    if (has_term(lexicon, TERM_INSTALL_COMMAND, command)) {
        return intent == INTENT_INSTALL;
    }
    return !has_term(lexicon, TERM_SETUP_COMMAND, command) &&
           (has_term(lexicon, TERM_COMMAND, command) ||
            (place >= PLACE_LOG && has_term(lexicon, TERM_TOOL_COMMAND, command)) ||
            is_bare_command(lexicon, command, place));
}

static bool holds_command(Lexicon *lexicon, Intent intent, const Row *row) {
    // A launcher that echoes a command prints its own, not the author's.
    const bool is_output = is_printed(row->kind) && row->is_pasted;
    if (is_output && has_term(lexicon, TERM_PROMPT, str_head(row->text, ROW_REACH))) {
        return launches(lexicon, intent, row->text, PLACE_LOG);
    }
    if (!is_output && (row->kind == ROW_COMMAND || row->zone == ZONE_FENCED)) {
        return launches(lexicon, intent, row->output, PLACE_LOG);
    }
    Str text = is_output ? row_lead(row) : row->text;
    for (bool is_code = false; text.length > 0; is_code = !is_code) {
        if (launches(lexicon, intent, str_next_field(&text, '`'),
                     is_code ? PLACE_CODE : PLACE_PROSE)) {
            return true;
        }
    }
    return false;
}

// Logs are often fenced as "bash" too, so a block is taken at its word only up to its output.
static bool opens_with_command(const Draft *draft, Intent intent, const Block *block) {
    const bool is_shell = has_term(draft->lexicon, TERM_SHELL_LANGUAGE, block->language);
    for (size_t i = block->first; i < min_size(block->end, block->first + LONGEST_PREAMBLE); i++) {
        const Row *row = &draft->rows[i];
        if (is_printed(row->kind) || row->topic == TOPIC_VERSIONS ||
            (!is_shell && i + 1 < block->end && is_printed(row[1].kind))) {
            break;
        }
        if (launches(draft->lexicon, intent, row->output, is_shell ? PLACE_SHELL : PLACE_CODE)) {
            return true;
        }
    }
    return false;
}

static bool has_command_block(const Draft *draft, Intent intent) {
    for (size_t i = 0; i < draft->blocks.count; i++) {
        if (opens_with_command(draft, intent, &draft->blocks.items[i])) {
            return true;
        }
    }
    return false;
}

static bool has_settings_file(const Draft *draft) {
    for (size_t i = 0; i < draft->blocks.count; i++) {
        if (has_term(draft->lexicon, TERM_DATA_LANGUAGE, draft->blocks.items[i].language)) {
            return true;
        }
    }
    return false;
}

// A script that fails in its own import does so however it is started.
static bool fails_on_import(const Draft *draft) {
    for (size_t i = 0; i + 1 < draft->row_count; i++) {
        if (draft->rows[i].kind == ROW_FRAME) {
            return has_term(draft->lexicon, TERM_IMPORT, str_trim(draft->rows[i + 1].output));
        }
    }
    return false;
}

// Whatever the options, to load that model is all it takes.
static bool fails_to_load_named_model(const Draft *draft) {
    return prose_has(draft, TERM_MODEL_NAME) &&
           (has_term(draft->lexicon, TERM_LOADING, title_of(draft)) ||
            draft_has(draft, TERM_LOADING_FRAME));
}

static bool hints(Lexicon *lexicon, const Row *row) {
    const Str text = str_head(row->text, ROW_REACH);
    return has_term(lexicon, TERM_OTHER_REPRODUCER, text) ||
           (has_term(lexicon, TERM_OPTION, text) && !has_term(lexicon, TERM_SETUP_COMMAND, text)) ||
           (!row->is_pasted &&
            (has_term(lexicon, TERM_STEPS, text) || has_term(lexicon, TERM_RETOLD_RECIPE, text)));
}

typedef struct {
    size_t code_rows;
    size_t settings;
    bool has_import;
    bool has_command;
    bool has_hints;
} Ingredients;

static void take_row(const Draft *draft, Intent intent, size_t index, Ingredients *found) {
    Lexicon *lexicon = draft->lexicon;
    const Row *row = &draft->rows[index];
    found->has_command = found->has_command || holds_command(lexicon, intent, row);
    // Whatever is typed at a prompt there is the way, though it may quote an error.
    found->has_hints =
        found->has_hints || (row->topic == TOPIC_REPRODUCTION &&
                             has_term(lexicon, TERM_PROMPT, str_head(row->text, ROW_REACH)));
    // The source line under a warning is no code of the author's.
    if (is_printed(row->kind) || (index > 0 && row[-1].kind == ROW_LOG && row->kind == ROW_CODE)) {
        return;
    }
    if (row->kind == ROW_CODE) {
        found->code_rows++;
        found->has_import |= has_term(lexicon, TERM_IMPORT, str_trim(row->output));
    }
    found->settings += row->kind == ROW_SETTING && row->topic != TOPIC_VERSIONS;
    found->has_hints = found->has_hints || hints(lexicon, row);
}

Recipe recipe_in(const Draft *draft, Intent intent) {
    Ingredients found = {0};
    bool is_in_traceback = false;
    for (size_t i = 0; i < draft->row_count; i++) {
        const Row *row = &draft->rows[i];
        is_in_traceback =
            (is_in_traceback || is_stack_row(row->kind)) && !row->ends_traceback && row->is_pasted;
        if ((!is_in_traceback || row->kind == ROW_COMMAND || row->kind == ROW_HEADER ||
             has_term(draft->lexicon, TERM_PROMPT, str_head(row->text, ROW_REACH))) &&
            row->kind > ROW_MARKUP && !is_check_box(row)) {
            take_row(draft, intent, i, &found);
        }
    }
    if (found.code_rows >= SHORTEST_PROGRAM) {
        return found.has_import ? RECIPE_PROGRAM : RECIPE_CODE;
    }
    if (found.has_command || has_command_block(draft, intent)) {
        return RECIPE_COMMAND;
    }
    return found.has_hints || found.code_rows > 0 || found.settings >= SHORTEST_CONFIGURATION ||
                   has_settings_file(draft) || fails_on_import(draft) ||
                   fails_to_load_named_model(draft) || draft_has(draft, TERM_TEST_RESULT) ||
                   draft_has(draft, TERM_LOGGED_OPTIONS)
               ? RECIPE_HINTS
               : RECIPE_NONE;
}
