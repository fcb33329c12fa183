#include "render/plain.h"

#include "base/utf8.h"
#include "render/phrases.h"
#include "render/text_report.h"

Str clipped(Arena *arena, Str text, size_t bytes) {
    const Str ellipsis = STR("...");
    if (text.length <= bytes) {
        return text;
    }
    Text head = {.arena = arena};
    text_add(&head, utf8_head(text, bytes - ellipsis.length));
    text_add(&head, ellipsis);
    return text_str(&head);
}

Str plain_line(Arena *arena, Str text, size_t bytes) {
    Text line = {.arena = arena};
    page_add(&(Page){.out = &line}, STYLE_PLAIN, text);
    return clipped(arena, text_str(&line), bytes);
}

Str plain_diagnosis(Arena *arena, const Report *report, const Diagnosis *diagnosis) {
    enum {
        UNWRAPPED_WIDTH = 1000
    };
    const bool is_first_cause = diagnosis == report_cause(report);
    Report alone = {.has_failed = true, .placements = report->placements};
    alone.last_progress = is_first_cause ? report->last_progress : (Evidence){0};
    ARRAY_PUSH(arena, &alone.diagnoses, *diagnosis);
    Text text = {.arena = arena};
    Page page = {.out = &text, .width = UNWRAPPED_WIDTH};
    render_text(&page, &alone, false);
    const Str consequences = is_first_cause ? phrase_consequences(arena, report) : (Str){0};
    if (consequences.length > 0) {
        page_end_line(&page);
        page_add(&page, STYLE_PLAIN, STR("Followed from it: "));
        page_add(&page, STYLE_PLAIN, consequences);
    }
    return str_trim_end(text_str(&text));
}

Str plain_role(Role role) {
    return role == ROLE_EARLIER ? STR("earlier run") : role_names().items[role];
}
