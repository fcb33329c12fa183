#include "rules/yaml_slips.h"

#include "base/text.h"

static const Str NO_BREAK_SPACE = STR_INIT("\xc2\xa0");

static bool is_indentation(char c) {
    return c == ' ' || c == '-';
}

static bool is_in_key(char c) {
    return is_word(c) || c == '-';
}

static bool has_pasted_space(Str line) {
    str_eat_while(&line, is_indentation);
    const bool has_key = str_eat_while(&line, is_in_key).length > 0;
    return (!has_key || str_eat(&line, STR(":"))) &&
           str_starts(str_trim_start(line), NO_BREAK_SPACE);
}

Str with_plain_spaces(Arena *arena, Str content) {
    bool is_pasted = false;
    for (Str rest = content; rest.length > 0 && !is_pasted;) {
        is_pasted = has_pasted_space(str_next_field(&rest, '\n'));
    }
    if (!is_pasted) {
        return content;
    }
    Text plain = {.arena = arena};
    while (content.length > 0) {
        const Str before = str_head(content, str_find(content, NO_BREAK_SPACE));
        text_add(&plain, before);
        content = str_skip(content, before.length);
        text_repeat(&plain, ' ', str_eat(&content, NO_BREAK_SPACE));
    }
    return text_str(&plain);
}

const char *slip_at(Str content, size_t line_index, size_t column) {
    for (size_t i = 0; i < line_index && content.length > 0; i++) {
        str_next_field(&content, '\n');
    }
    if (str_eat_while(&content, is_indentation).length != column) {
        return NULL;
    }
    if (str_starts(content, STR("\t"))) {
        return "a tab indents this line, and YAML allows only spaces";
    }
    return str_starts(content, STR("```")) ? "this line is a Markdown code fence; remove it" : NULL;
}
