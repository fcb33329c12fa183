#include "lint/row_kind.h"

#include "base/escapes.h"
#include "base/hash.h"
#include "line/clean.h"
#include "lint/traceback_marks.h"
#include "lint/zones.h"
#include "parse/exception_line.h"
#include "parse/frame_line.h"
#include "parse/traceback_words.h"

enum {
    SHORTEST_DUMP = 400, // A line of prose that is this long and holds a log's marks ends in one.
    STACK_REACH = 8,     // How many rows after a frame its exception may stand.
    RANK_SLOTS = 256,
};

// What one rank printed last.
typedef struct {
    bool follows_frame;
    size_t stack_rows_left; // For how many more rows an exception would end a traceback.
} RankState;

typedef struct {
    Lexicon *lexicon;
    Text cleaned;
    Text unescaped;
    RankState ranks[RANK_SLOTS];
} Classifier;

// A row's output, as it is looked at.
typedef struct {
    Str body; // Its start: cleaned, unprefixed and trimmed.
    bool is_indented;
    bool is_code;    // Markdown shows it as code.
    bool is_machine; // It starts as only a program's lines do.
} View;

static size_t rank_slot(const Row *row) {
    return (size_t)(row->rank - NO_RANK) % RANK_SLOTS;
}

static bool is_quote_mark(char c) {
    return c == '>' || c == ' ';
}

static View view_of(Classifier *classifier, Row *row) {
    Str head = str_head(row->output, ROW_REACH);
    if (may_need_cleaning(head)) {
        classifier->cleaned.length = 0;
        add_cleaned(&classifier->cleaned, head);
        head = text_str(&classifier->cleaned);
    }
    const bool is_code = row->zone >= ZONE_FENCE;
    // A backtick that is never closed was meant as a fence.
    while (!is_code && str_at(head, 0) == '`' && str_last(str_trim_end(head)) != '`' &&
           !str_has(str_skip(head, 3), STR("`"))) {
        head = str_skip(head, 1);
    }
    const bool is_session = str_starts(head, STR(">>> "));
    Line line =
        is_session ? (Line){head, .origin = UNKNOWN_ORIGIN} : unprefixed(classifier->lexicon, head);
    const Origin *origin = &line.origin;
    row->rank = origin->rank != NO_RANK ? origin->rank : origin->local_rank;
    row->rank = row->rank != NO_RANK ? row->rank : origin->task;
    const Str body = str_trim(line.text);
    row->shape = hash_letters(HASH_SEED, body);
    str_eat_while(&line.prefix, is_quote_mark);
    // "1: " numbers an author's list as well as srun's tasks.
    const bool has_prefix = line.prefix.length > STR("10: ").length;
    return (View){body, is_space(str_at(line.text, 0)), is_code,
                  has_prefix || has_term(classifier->lexicon, TERM_LOG_LINE, body)};
}

static bool is_prose(Lexicon *lexicon, Str lead) {
    lead = str_head(lead, ROW_REACH);
    while (str_at(lead, 0) == '`') {
        lead = str_skip(lead, 1);
    }
    return (has_term(lexicon, TERM_WORDY, lead) || has_term(lexicon, TERM_VOICE, lead)) &&
           !has_term(lexicon, TERM_PROGRESS, lead) && !is_traceback_furniture(str_trim(lead));
}

// Whether what starts at `start` of the row's text is output rather than quoted in a sentence.
static bool prints_from(Lexicon *lexicon, const View *view, Str text, size_t start) {
    return start != NOT_FOUND &&
           (view->is_code || view->is_machine ||
            (!is_prose(lexicon, str_head(text, start)) && !has_term(lexicon, TERM_VOICE, text)));
}

static bool prints(Lexicon *lexicon, const View *view, Term term) {
    Span span;
    return find_term(lexicon, term, view->body, 0, &span) &&
           prints_from(lexicon, view, view->body, span.start);
}

static void note_exception(Lexicon *lexicon, Row *row, const ExceptionLine *found) {
    const bool is_report =
        is_launchers_exception(lexicon_hearing(lexicon), found->type, found->message);
    row->has_launcher_report |= is_report;
    row->has_own_error |= !is_report;
}

static void note_exceptions(Lexicon *lexicon, Row *row, Str text) {
    for (ExceptionLine found; find_exception_in_line(text, true, &found);) {
        note_exception(lexicon, row, &found);
        text = found.message;
    }
}

// Moves the author's words at either end of a flattened row out of its output.
static void trim_prose(Lexicon *lexicon, Row *row, size_t start, size_t last_landmark) {
    Span voice;
    if (find_term(lexicon, TERM_VOICE_RESUMES, row->output, last_landmark, &voice)) {
        row->output = str_head(row->output, voice.start);
    }
    row->output = str_skip(row->output, start);
}

static size_t output_start(Lexicon *lexicon, Str text, size_t landmark) {
    Span dump;
    const Str lead = str_head(text, landmark);
    return find_term(lexicon, TERM_DUMP_START, lead, 0, &dump) ? dump.start : landmark;
}

static Damage damage_of(const Row *row, const View *view, const TracebackMarks *marks) {
    if (marks->frame_count == 0) {
        return DAMAGE_NONE;
    }
    if (marks->frame_count > 1 || marks->header != NOT_FOUND || row->ends_traceback) {
        return DAMAGE_FLATTENED;
    }
    // IPython puts no quotes around the name of a cell.
    if (!marks->first.has_plain_quotes && !str_starts(view->body, STR("File <"))) {
        return DAMAGE_QUOTES;
    }
    return !view->is_indented && str_starts(view->body, STR("File \"")) ? DAMAGE_INDENTATION
                                                                        : DAMAGE_NONE;
}

// The text from `start` on, with its line breaks opened if they are written as escapes.
static Str opened(Classifier *classifier, Str text, size_t start) {
    if (!has_escaped_traceback(text)) {
        return str_skip(text, start);
    }
    classifier->unescaped.length = 0;
    add_unescaped(&classifier->unescaped, str_skip(text, start));
    return text_str(&classifier->unescaped);
}

// ROW_OTHER unless the row holds a traceback's header or frames.
static RowKind read_traceback(Classifier *classifier, Row *row, const View *view) {
    Lexicon *lexicon = classifier->lexicon;
    const Str text = row->output;
    const TracebackMarks marks = traceback_marks_of(text);
    const size_t first = min_size(marks.header, marks.first.start);
    if (first == NOT_FOUND) {
        return ROW_OTHER;
    }
    Row read = *row;
    ExceptionLine exception;
    read.ends_traceback =
        marks.frame_count > 0 &&
        find_exception_in_line(opened(classifier, text, marks.last.end), true, &exception);
    read.damage = damage_of(&read, view, &marks);
    if (read.damage == DAMAGE_FLATTENED) {
        note_exceptions(lexicon, &read, opened(classifier, text, 0));
        read.has_launcher_report |= hear_line(lexicon_hearing(lexicon), text).report != NOT_FOUND;
    }
    const size_t start = output_start(lexicon, text, first);
    const bool follows_prose = !view->is_code && !view->is_machine &&
                               !parse_exception_line(view->body, false, &exception) &&
                               is_prose(lexicon, str_head(text, start));
    if (follows_prose && read.damage != DAMAGE_FLATTENED &&
        !str_ends(str_trim_end(text), STR(TRACEBACK_HEADER ":"))) {
        return ROW_OTHER;
    }
    if (!view->is_code && (follows_prose || read.damage == DAMAGE_FLATTENED)) {
        trim_prose(lexicon, &read, follows_prose ? start : 0, max_size(first, marks.last.end));
    }
    *row = read;
    if (first == marks.header) {
        return ROW_HEADER;
    }
    // Stack dumps and syntax errors have frames without a header.
    return str_starts(str_skip(text, marks.first.end), STR(", in")) ? ROW_FRAME : ROW_TRACE;
}

static bool read_exception(const Classifier *classifier, Row *row, const View *view) {
    const bool follows_frames = classifier->ranks[rank_slot(row)].stack_rows_left > 0;
    ExceptionLine found;
    const bool is_whole =
        parse_exception_line(view->body, follows_frames, &found) &&
        (found.start == 0 || view->is_code || follows_frames) &&
        (found.message.length > 0 || follows_frames || str_has(found.type, STR(".")));
    if (!is_whole && !((view->is_code || view->is_machine || follows_frames) &&
                       !has_term(classifier->lexicon, TERM_SOURCE_CODE, view->body) &&
                       find_exception_in_line(view->body, false, &found))) {
        return false;
    }
    row->ends_traceback = true;
    row->quotes_error = found.start > 0 && !view->is_machine && !follows_frames;
    note_exception(classifier->lexicon, row, &found);
    return true;
}

static bool is_stack_part(Lexicon *lexicon, const View *view) {
    Frame frame;
    return parse_frame_line(view->body, &frame) != FRAME_NONE ||
           (is_traceback_furniture(view->body) && prints_from(lexicon, view, view->body, 0));
}

static bool is_indented_source(const Classifier *classifier, const Row *row, const View *view) {
    return view->is_indented && classifier->ranks[rank_slot(row)].follows_frame;
}

// ROW_OTHER unless only a program would have printed the row.
static RowKind printed_kind(const Classifier *classifier, Row *row, const View *view) {
    Lexicon *lexicon = classifier->lexicon;
    if (read_exception(classifier, row, view)) {
        return ROW_EXCEPTION;
    }
    if (is_stack_part(lexicon, view) || is_indented_source(classifier, row, view)) {
        return ROW_TRACE;
    }
    const Heard heard = hear_line(lexicon_hearing(lexicon), view->body);
    if (prints_from(lexicon, view, heard.text, heard.report)) {
        row->has_launcher_report = true;
        return ROW_LAUNCHER;
    }
    if (prints_from(lexicon, view, heard.text, heard.error) ||
        prints(lexicon, view, TERM_PLAIN_ERROR)) {
        row->has_own_error = true;
        return ROW_ERROR;
    }
    if (prints(lexicon, view, TERM_PROGRESS)) {
        return ROW_PROGRESS;
    }
    if (classifier->ranks[rank_slot(row)].follows_frame &&
        !has_term(lexicon, TERM_VOICE, view->body)) {
        return ROW_TRACE;
    }
    return view->is_machine ? ROW_LOG : ROW_OTHER;
}

static bool is_command(Lexicon *lexicon, Str body) {
    Span span;
    return has_term(lexicon, TERM_PROMPT, body) ||
           (find_term(lexicon, TERM_COMMAND, body, 0, &span) && span.start == 0) ||
           (has_term(lexicon, TERM_TOOL_COMMAND, body) && !has_term(lexicon, TERM_SENTENCE, body));
}

static RowKind written_kind(Lexicon *lexicon, Row *row, const View *view) {
    if (has_term(lexicon, TERM_SOURCE_CODE, view->body)) {
        return ROW_CODE;
    }
    if (is_command(lexicon, view->body)) {
        return ROW_COMMAND;
    }
    Span dump;
    if (!view->is_code && row->output.length > SHORTEST_DUMP &&
        find_term(lexicon, TERM_DUMP_START, row->output, 0, &dump) &&
        row->output.length - dump.start > SHORTEST_DUMP) {
        trim_prose(lexicon, row, dump.start, dump.start);
        return ROW_LOG;
    }
    // A machine's report may be in another script too, but it comes in columns.
    if (!view->is_code && has_term(lexicon, TERM_VOICE, view->body) &&
        !(has_term(lexicon, TERM_TABLE_ROW, view->body) &&
          has_term(lexicon, TERM_SETTING, view->body))) {
        return ROW_VOICE;
    }
    if (has_term(lexicon, TERM_SETTING, view->body)) {
        return ROW_SETTING;
    }
    return has_term(lexicon, TERM_SENTENCE, view->body) ? ROW_SENTENCE : ROW_OTHER;
}

static bool is_hash(char c) {
    return c == '#';
}

static bool is_heading(Lexicon *lexicon, Str text) {
    Str rest = text;
    return (str_eat_while(&rest, is_hash).length > 0 && str_at(rest, 0) == ' ') ||
           has_term(lexicon, TERM_SECTION_TITLE, str_head(text, ROW_REACH));
}

static bool is_markup(const Row *row, Str text) {
    Fence fence;
    if (row->zone == ZONE_FENCE) {
        // Text on a fence's own line is hidden, but it was meant as the block's first row.
        return str_find_char(row->output, ' ') == NOT_FOUND || row->output.data == row->text.data;
    }
    return row->zone == ZONE_COMMENT ||
           (row->zone == ZONE_HTML &&
            (read_fence(text, &fence) || str_has(text, STR("details>")) ||
             str_has(text, STR("summary>")) || str_starts(text, STR("<img"))));
}

static RowKind kind_of(Classifier *classifier, Row *row) {
    const Str text = str_trim(row->output);
    if (is_markup(row, text)) {
        return ROW_MARKUP;
    }
    Str unquoted = text;
    if (str_eat_while(&unquoted, is_quote_mark).length == text.length) {
        return ROW_BLANK;
    }
    const View view = view_of(classifier, row);
    // The source line of a frame may be a comment.
    if (row->zone < ZONE_FENCE && !is_indented_source(classifier, row, &view) &&
        is_heading(classifier->lexicon, text)) {
        return ROW_HEADING;
    }
    RowKind kind = read_traceback(classifier, row, &view);
    kind = kind != ROW_OTHER ? kind : printed_kind(classifier, row, &view);
    return kind != ROW_OTHER ? kind : written_kind(classifier->lexicon, row, &view);
}

static void advance(RankState *state, const Row *row) {
    state->follows_frame = row->kind == ROW_FRAME && !row->ends_traceback;
    if (row->ends_traceback || row->kind == ROW_HEADING) {
        state->stack_rows_left = 0;
    } else if (is_stack_row(row->kind)) {
        state->stack_rows_left = STACK_REACH;
    } else {
        state->stack_rows_left -= state->stack_rows_left > 0;
    }
}

void classify_rows(Draft *draft) {
    Classifier classifier = {draft->lexicon, {.arena = draft->arena}, {.arena = draft->arena}};
    for (size_t i = 0; i < draft->row_count; i++) {
        Row *row = &draft->rows[i];
        row->kind = kind_of(&classifier, row);
        advance(&classifier.ranks[rank_slot(row)], row);
    }
}
