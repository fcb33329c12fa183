#include "rules/fields.h"

void fields_fail(Fields *fields, const Node *node, const char *format, ...) {
    if (fields->has_failed) {
        return;
    }
    fields->has_failed = true;
    Text cause = {.arena = fields->arena};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&cause, format, arguments);
    va_end(arguments);
    fail(fields->error, "%s:%u:%u: %s", fields->document->name, node->line, node->column,
         text_str(&cause).data);
}

void fields_fail_unknown(Fields *fields, const Node *node, const char *what, Str word,
                         Words known) {
    enum {
        MAX_SHOWN = 80,
        MAX_LISTED = 24
    };
    const Str closest = str_closest(word, known.items, known.count);
    Text hint = {.arena = fields->arena};
    if (closest.length > 0) {
        text_printf(&hint, "; did you mean '%.*s'?", STR_ARGS(closest));
    }
    for (size_t i = 0; closest.length == 0 && known.count <= MAX_LISTED && i < known.count; i++) {
        text_printf(&hint, "%s%.*s", i == 0 ? "; expected one of: " : ", ",
                    STR_ARGS(known.items[i]));
    }
    fields_fail(fields, node, "unknown %s '%.*s'%s", what, STR_ARGS(str_head(word, MAX_SHOWN)),
                text_str(&hint).data);
}

size_t fields_pair_count(Fields *fields, const Node *map) {
    if (map && map->kind != NODE_MAP) {
        fields_fail(fields, map, "expected keys and their values here");
    }
    return map && !fields->has_failed ? map->length / 2 : 0;
}

void fields_map(Fields *fields, const Node *map, Words keys, const Node **values) {
    for (size_t i = 0; i < keys.count; i++) {
        values[i] = NULL;
    }
    for (size_t pair = 0; pair < fields_pair_count(fields, map); pair++) {
        const Node *key = document_key(fields->document, map, pair);
        const Str name = fields_text(fields, key);
        const size_t index = str_index_in(name, keys.items, keys.count);
        if (index == NOT_FOUND) {
            fields_fail_unknown(fields, key, "key", name, keys);
        } else if (values[index]) {
            fields_fail(fields, key, "the key '%.*s' is given twice", STR_ARGS(name));
        } else {
            values[index] = document_value(fields->document, map, pair);
        }
    }
}

size_t fields_item_count(const Node *list) {
    if (!list || (list->kind == NODE_SCALAR && list->length == 0)) {
        return 0;
    }
    return list->kind == NODE_LIST ? list->length : 1;
}

const Node *fields_item(const Fields *fields, const Node *list, size_t index) {
    return list->kind == NODE_LIST ? document_child(fields->document, list, index) : list;
}

Str fields_text(Fields *fields, const Node *node) {
    if (node && node->kind != NODE_SCALAR) {
        fields_fail(fields, node,
                    "expected text here; quote it if it starts with { or [, or holds ': '");
    }
    return node && !fields->has_failed ? document_text(fields->document, node) : STR("");
}

Words fields_texts(Fields *fields, const Node *list) {
    const size_t count = fields_item_count(list);
    Str *texts = count > 0 ? ARENA_NEW_ARRAY(fields->arena, Str, count) : NULL;
    for (size_t i = 0; i < count; i++) {
        texts[i] = fields_text(fields, fields_item(fields, list, i));
    }
    return (Words){texts, count};
}

size_t fields_choice(Fields *fields, const Node *node, Words choices, size_t fallback) {
    if (!node) {
        return fallback;
    }
    const Str word = fields_text(fields, node);
    const size_t index = str_index_in(word, choices.items, choices.count);
    if (index == NOT_FOUND) {
        fields_fail_unknown(fields, node, "value", word, choices);
    }
    return index == NOT_FOUND ? fallback : index;
}

bool fields_flag(Fields *fields, const Node *node, bool fallback) {
    // In pairs. An error offers only the first.
    static const Str spellings[] = {STR_INIT("false"), STR_INIT("true"), STR_INIT("no"),
                                    STR_INIT("yes"),   STR_INIT("off"),  STR_INIT("on")};
    for (size_t i = 0; node && i < COUNT_OF(spellings); i++) {
        if (str_equal_nocase(fields_text(fields, node), spellings[i])) {
            return i % 2 == 1;
        }
    }
    return fields_choice(fields, node, (Words){spellings, 2}, fallback) == 1;
}
