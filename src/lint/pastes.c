#include "lint/pastes.h"

#include <stdlib.h>

enum {
    SHORTEST_SETTINGS_DUMP = 10, // An author types fewer than these.
    LONGEST_GAP = 12,            // Of rows that say nothing about who wrote them.
    // A few plain lines read as well in a paragraph. So does a screenful of settings, unless it
    // has a table, whose columns Markdown runs together.
    LONGEST_READABLE_PASTE = 8,
    LONGEST_READABLE_SETTINGS = 60,
    SHORTEST_TABLE = 5,
    ROWS_OF_ONE_FRAME = 3, // Its place, its source and the error.
    LONGEST_READABLE_ROW = 1000,
};

static bool is_outside_fences(const Row *row) {
    return row->zone != ZONE_FENCE && row->zone != ZONE_FENCED;
}

static bool has_prose_before(const Row *row) {
    return row->output.data != row->text.data;
}

static bool has_prose_after(const Row *row) {
    return row->output.data + row->output.length != row->text.data + row->text.length;
}

static bool is_list_item(const Row *row) {
    const Str text = str_trim_start(row->text);
    return is_one_of(str_at(text, 0), "-*+") && str_at(text, 1) == ' ';
}

// "The log:" introduces a paste, whatever else it looks like.
static bool is_introduction(const Row *row) {
    return !is_printed(row->kind) && str_last(str_trim_end(row->text)) == ':';
}

static bool may_be_output(const Row *row) {
    return is_outside_fences(row) && (row->kind == ROW_BLANK || row->kind >= ROW_SENTENCE);
}

static bool starts_settings_dump(const Draft *draft, size_t first) {
    size_t count = 0;
    for (size_t i = first; i < draft->row_count && count < SHORTEST_SETTINGS_DUMP; i++) {
        const Row *row = &draft->rows[i];
        const bool parts_groups = count > 1 && row->kind == ROW_BLANK && row[-1].kind != ROW_BLANK;
        if (!parts_groups &&
            (row->kind != ROW_SETTING || !is_outside_fences(row) || is_list_item(row))) {
            break;
        }
        count += !parts_groups;
    }
    return count == SHORTEST_SETTINGS_DUMP;
}

static bool is_sure_output(const Draft *draft, size_t index) {
    const Row *row = &draft->rows[index];
    return is_outside_fences(row) && (is_printed(row->kind) || starts_settings_dump(draft, index));
}

// Whether a row that follows output, with no blank row between, is more of it.
static bool continues(const Draft *draft, const Row *row, bool is_in_message) {
    if (row->kind == ROW_SENTENCE) {
        return is_in_message &&
               has_term(draft->lexicon, TERM_MESSAGE_TAIL, str_head(row->text, ROW_REACH));
    }
    return row->kind != ROW_BLANK && (is_in_message || !is_list_item(row));
}

// Whether the rows in a gap of a paste would be the author's, if they stood alone.
static bool breaks_paste(const Draft *draft, const Row *row) {
    const bool opens_stack =
        is_lower(str_at(row->text, 0)) && has_term(draft->lexicon, TERM_STACK_OPENING, row->text);
    return row[-1].kind == ROW_BLANK && (row->kind == ROW_SENTENCE || is_introduction(row)) &&
           row->zone != ZONE_INDENTED && !opens_stack;
}

// Reports of an environment come in groups of settings, with blank rows and captions between.
static bool resumes_settings(const Draft *draft, size_t index) {
    const Row *row = &draft->rows[index];
    const size_t next = index + 1 + (index + 2 < draft->row_count && row[1].kind == ROW_BLANK);
    return row->kind == ROW_SETTING && !is_list_item(row) && next < draft->row_count &&
           draft->rows[next].kind == ROW_SETTING && is_outside_fences(&draft->rows[next]);
}

// Markdown draws it as a table, which a fence would undo.
static bool opens_table(const Draft *draft, size_t index) {
    return index + 1 < draft->row_count &&
           has_term(draft->lexicon, TERM_TABLE_RULE,
                    str_head(draft->rows[index + 1].text, ROW_REACH));
}

static size_t paste_end(const Draft *draft, size_t first) {
    size_t end = first + 1;
    bool is_in_message = draft->rows[first].ends_traceback;
    bool has_settings = false;
    for (size_t i = end; i < draft->row_count && i - end < LONGEST_GAP; i++) {
        const Row *row = &draft->rows[i];
        if (!may_be_output(row) || has_prose_before(row) || has_prose_after(row - 1) ||
            opens_table(draft, i)) {
            break;
        }
        if (is_printed(row->kind)) {
            is_in_message = row->ends_traceback || row->kind == ROW_ERROR;
            end = i + 1;
        } else if ((i == end && continues(draft, row, is_in_message)) ||
                   (has_settings && resumes_settings(draft, i))) {
            has_settings |= row->kind == ROW_SETTING;
            end = i + 1;
        } else if (breaks_paste(draft, row)) {
            break;
        }
    }
    while (end > first + 1 && is_introduction(&draft->rows[end - 1])) {
        end--;
    }
    return end;
}

// Rows such as "Loading data..." before the first sure one.
static size_t paste_start(const Draft *draft, size_t sure, size_t floor) {
    size_t first = sure;
    while (first > floor && !has_prose_before(&draft->rows[first])) {
        const Row *row = &draft->rows[first - 1];
        if (!may_be_output(row) || row->kind == ROW_BLANK || row->kind == ROW_SENTENCE ||
            is_introduction(row) || is_list_item(row) ||
            has_term(draft->lexicon, TERM_WORDY, str_head(row->text, ROW_REACH))) {
            break;
        }
        first--;
    }
    return first;
}

static void add_paste(Draft *draft, size_t first, size_t end) {
    BlockKind kind = BLOCK_INDENTED;
    for (size_t i = first; i < end; i++) {
        Row *row = &draft->rows[i];
        row->is_pasted = true;
        kind = row->zone != ZONE_INDENTED && row->kind != ROW_BLANK ? BLOCK_BARE : kind;
    }
    ARRAY_PUSH(draft->arena, &draft->blocks, (Block){kind, first, end, .is_closed = true});
}

// Issues are often named after their error.
static bool is_title(const Draft *draft, size_t index) {
    const Row *row = &draft->rows[index];
    return index == 0 && draft->row_count > 2 && !is_stack_row(row->kind) &&
           row[1].kind == ROW_BLANK && !is_printed(row[2].kind) && row->zone == ZONE_TEXT;
}

// Ranks that print at once also put two frames on a line, but only now and then. A frame
// reads well without its indentation while the source below it keeps some.
static void excuse_damage(Draft *draft, const Block *block) {
    size_t frames = 0;
    size_t damaged = 0;
    bool is_traceback = false;
    for (size_t i = block->first; i + 1 < block->end; i++) {
        Row *row = &draft->rows[i];
        if (row->damage == DAMAGE_INDENTATION && str_starts(row[1].output, STR("  "))) {
            row->damage = DAMAGE_NONE;
        }
    }
    for (size_t i = block->first; i < block->end; i++) {
        frames += draft->rows[i].kind == ROW_FRAME && draft->rows[i].damage == DAMAGE_NONE;
        damaged += draft->rows[i].damage != DAMAGE_NONE;
        is_traceback |=
            draft->rows[i].kind == ROW_HEADER || draft->rows[i].damage == DAMAGE_FLATTENED;
    }
    // One frame with no header is a pointer into the code, which the author may have typed.
    const bool is_lone_frame = damaged == 1 && !is_traceback;
    if (frames < damaged && !is_lone_frame) {
        return;
    }
    for (size_t i = block->first; i < block->end; i++) {
        Row *row = &draft->rows[i];
        const bool is_whole = row->kind == ROW_HEADER && row->ends_traceback;
        row->damage = is_whole ? row->damage : DAMAGE_NONE;
    }
}

static int compare_blocks(const void *left, const void *right) {
    return compare_sizes(((const Block *)left)->first, ((const Block *)right)->first);
}

void find_pastes(Draft *draft) {
    for (size_t i = 0, floor = 0; i < draft->row_count; i++) {
        if (i >= floor && is_sure_output(draft, i) && !is_title(draft, i)) {
            const size_t first = paste_start(draft, i, floor);
            floor = paste_end(draft, i);
            add_paste(draft, first, floor);
        }
    }
    for (size_t i = 0; i < draft->blocks.count; i++) {
        excuse_damage(draft, &draft->blocks.items[i]);
    }
    if (draft->blocks.count > 1) {
        qsort(draft->blocks.items, draft->blocks.count, sizeof(Block), compare_blocks);
    }
}

typedef struct {
    size_t rows;
    size_t settings;
    size_t table_rows;
    bool has_stack;
    bool has_marks; // That Markdown would swallow.
    bool has_unreadable_row;
} Contents;

static bool is_shown_as_code(const Row *row) {
    const Str text = str_trim(row->text);
    return row->zone == ZONE_INDENTED || (row->damage != DAMAGE_FLATTENED && text.length > 2 &&
                                          text.data[0] == '`' && str_last(text) == '`');
}

static Contents contents_of(const Draft *draft, const Block *block) {
    Contents contents = {0};
    for (size_t i = block->first; i < block->end; i++) {
        const Row *row = &draft->rows[i];
        if (row->kind == ROW_BLANK || is_shown_as_code(row)) {
            continue;
        }
        contents.rows++;
        contents.settings += row->kind == ROW_SETTING;
        contents.table_rows +=
            has_term(draft->lexicon, TERM_TABLE_ROW, str_head(row->output, ROW_REACH));
        contents.has_stack |= is_stack_row(row->kind);
        contents.has_marks |= str_has(row->output, STR("<")) || str_has(row->output, STR("__"));
        contents.has_unreadable_row |=
            row->damage == DAMAGE_FLATTENED ||
            (has_prose_before(row) && row->output.length > LONGEST_READABLE_ROW);
    }
    return contents;
}

bool needs_fence(const Draft *draft, const Block *block) {
    if (block->kind != BLOCK_BARE) {
        return false;
    }
    const Contents contents = contents_of(draft, block);
    if (contents.has_unreadable_row) {
        return true;
    }
    if (!contents.has_stack && contents.settings > contents.rows / 2) {
        return contents.rows > LONGEST_READABLE_SETTINGS || contents.table_rows >= SHORTEST_TABLE;
    }
    // A short traceback stands out well enough in a quotation.
    const bool is_set_off = str_at(str_trim(draft->rows[block->first].text), 0) == '>';
    const size_t readable_stack = contents.has_marks ? 1 : ROWS_OF_ONE_FRAME;
    return contents.rows > LONGEST_READABLE_PASTE ||
           (contents.has_stack && contents.rows > readable_stack && !is_set_off);
}
