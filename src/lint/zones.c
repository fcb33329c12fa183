#include "lint/zones.h"

#include <md4c.h>

enum {
    DEEPEST_MARGIN = 48,
    SHORTEST_FENCE = 3,
    LONGEST_INDENTED_TILDES = 5,
};

static bool is_margin_char(char c) {
    return is_digit(c) || is_one_of(c, " \t>-+*.)");
}

bool read_fence(Str row, Fence *fence) {
    fence->margin = str_eat_while(&row, is_margin_char);
    size_t length = 0;
    while (is_one_of(str_at(row, 0), "`~") && str_at(row, length) == row.data[0]) {
        length++;
    }
    fence->marks = str_head(row, length);
    fence->info = str_trim(str_skip(row, length));
    // Python underlines a failing call with tildes, and md4c takes those for a fence at any depth.
    const bool is_underline =
        str_at(row, 0) == '~' && (str_at(row, length) == '^' ||
                                  (length > LONGEST_INDENTED_TILDES && fence->margin.length > 0) ||
                                  (length > SHORTEST_FENCE && fence->margin.length > 3));
    return length >= SHORTEST_FENCE && !is_underline;
}

// Only blocks matter here, and md4c is quadratic on deep lists and on some runs of inline marks.
// So it reads a copy of equal length, with letters in place of both.
static void flatten_row(Str row, char *copy) {
    Fence fence;
    const bool is_fence = read_fence(row, &fence);
    for (size_t i = fence.margin.length; i < row.length; i++) {
        if (row.data[i] == '\0' || is_one_of(row.data[i], is_fence ? "[]*_&\\" : "[]*_&\\`~")) {
            copy[i] = 'x';
        } else if (row.data[i] == '\r') {
            copy[i] = ' ';
        }
    }
    if (fence.margin.length > DEEPEST_MARGIN && str_trim(row).length > 0) {
        memset(copy + DEEPEST_MARGIN, 'x', fence.margin.length - DEEPEST_MARGIN);
    }
}

// The callbacks allocate nothing, so no escape can jump over md4c's own memory.
typedef struct {
    Draft *draft;
    uintptr_t copy;
    Zone zone;
} Reader;

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context) {
    Reader *reader = context;
    reader->zone = type == MD_BLOCK_HTML ? ZONE_HTML : ZONE_TEXT;
    if (type == MD_BLOCK_CODE) {
        const MD_BLOCK_CODE_DETAIL *code = detail;
        reader->zone = code->fence_char != '\0' ? ZONE_FENCED : ZONE_INDENTED;
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context) {
    (void)type;
    return enter_block(MD_BLOCK_P, detail, context);
}

static int pass_span(MD_SPANTYPE type, void *detail, void *context) {
    (void)type;
    (void)detail;
    (void)context;
    return 0;
}

// Line breaks and indentation point into md4c's own constants.
static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
    (void)type;
    const Reader *reader = context;
    const size_t offset = (uintptr_t)text - reader->copy;
    if (offset < reader->draft->text.length && size > 0) {
        reader->draft->rows[draft_row_at(reader->draft, offset)].zone = reader->zone;
    }
    return 0;
}

static void ask_md4c(Draft *draft) {
    char *copy = arena_resize(draft->arena, NULL, draft->text.length + 1, 1);
    memcpy(copy, str_data(draft->text), draft->text.length);
    copy[draft->text.length] = '\0';
    for (size_t i = 0; i < draft->row_count; i++) {
        const Str row = draft->rows[i].text;
        flatten_row(row, copy + (row.data - draft->text.data));
    }
    const MD_PARSER parser = {.enter_block = enter_block,
                              .leave_block = leave_block,
                              .enter_span = pass_span,
                              .leave_span = pass_span,
                              .text = take_text};
    Reader reader = {draft, (uintptr_t)copy, ZONE_TEXT};
    if (md_parse(copy, (MD_SIZE)draft->text.length, &parser, &reader) != 0) {
        arena_fail(draft->arena);
    }
    arena_release(draft->arena, copy);
}

static Str without_margin(Str row, size_t width) {
    size_t length = 0;
    while (length < width && is_one_of(str_at(row, length), " \t>")) {
        length++;
    }
    return str_skip(row, length);
}

// md4c gives fences no place. They are the rows that look like one and gave it no text.
static size_t add_fenced_block(Draft *draft, size_t opening, const Fence *fence) {
    Block block = {BLOCK_FENCED, opening + 1, opening + 1, fence->margin, fence->info};
    draft->rows[opening].zone = ZONE_FENCE;
    draft->rows[opening].output = fence->info;
    for (; block.end < draft->row_count; block.end++) {
        Row *row = &draft->rows[block.end];
        const Str content = without_margin(row->text, fence->margin.length);
        if (row->zone != ZONE_FENCED && str_trim(content).length > 0) {
            Fence closing;
            block.is_closed = row->zone == ZONE_NONE && read_fence(row->text, &closing) &&
                              closing.info.length == 0;
            row->zone = block.is_closed ? ZONE_FENCE : row->zone;
            break;
        }
        row->zone = ZONE_FENCED;
        row->output = content;
        row->is_pasted = true;
    }
    ARRAY_PUSH(draft->arena, &draft->blocks, block);
    return block.end + block.is_closed;
}

static void find_fences(Draft *draft) {
    for (size_t i = 0; i < draft->row_count;) {
        Fence fence;
        const bool opens =
            draft->rows[i].zone == ZONE_NONE && read_fence(draft->rows[i].text, &fence);
        i = opens ? add_fenced_block(draft, i, &fence) : i + 1;
    }
}

typedef struct {
    size_t fold_depth;
    bool is_in_comment;
    bool is_in_pre;
} OpenTags;

static void read_tags(OpenTags *open, Row *row) {
    const Str text = str_trim(row->text);
    if (open->is_in_comment || (row->zone == ZONE_HTML && str_starts(text, STR("<!--")))) {
        const size_t end = str_find(text, STR("-->"));
        // A fence above a row that ends a comment would lie inside that comment.
        const bool began_above = open->is_in_comment;
        open->is_in_comment = end == NOT_FOUND;
        row->zone =
            began_above || open->is_in_comment || end + 3 == text.length ? ZONE_COMMENT : row->zone;
        return;
    }
    open->is_in_pre |= row->zone == ZONE_HTML && str_has(text, STR("<pre"));
    row->zone = open->is_in_pre ? ZONE_INDENTED : row->zone;
    open->is_in_pre &= !str_has(text, STR("</pre>"));
    open->fold_depth += str_has(text, STR("<details")) && !str_has(text, STR("<details open"));
    open->fold_depth -= open->fold_depth > 0 && str_has(text, STR("</details>"));
}

void read_zones(Draft *draft) {
    ask_md4c(draft);
    find_fences(draft);
    OpenTags open = {0};
    for (size_t i = 0; i < draft->row_count; i++) {
        Row *row = &draft->rows[i];
        if (row->zone != ZONE_FENCE && row->zone != ZONE_FENCED) {
            read_tags(&open, row);
        }
        row->is_folded = open.fold_depth > 0;
    }
}
