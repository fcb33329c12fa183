#include "render/github.h"

#include "render/phrases.h"
#include "render/plain.h"

// The runner's limits: it drops what lies beyond them.
enum {
    MAX_ANNOTATIONS_PER_LEVEL = 10,
    MAX_ANNOTATION_BYTES = 4096,
    MAX_PROPERTY_BYTES = 255,
};

typedef struct {
    const char *name;
    size_t count;
} AnnotationLevel;

static void add_encoded(Text *out, Str text, const char *specials) {
    for (size_t i = 0; i < text.length; i++) {
        if (is_one_of(text.data[i], specials)) {
            text_printf(out, "%%%02X", (unsigned)text.data[i]);
        } else {
            text_add_char(out, text.data[i]);
        }
    }
}

static void add_property(Text *out, Arena *arena, const char *name, Str value) {
    text_printf(out, "%s=", name);
    add_encoded(out, plain_line(arena, value, MAX_PROPERTY_BYTES), "%:,");
}

// A notebook's cell is the user's code too, but no file of the repository.
static void add_source_line(Text *out, Arena *arena, const Frame *frame) {
    Str file = frame->file;
    str_eat(&file, STR("./"));
    if (!str_ends(file, STR(".py")) || file.length > MAX_PROPERTY_BYTES) {
        return;
    }
    add_property(out, arena, "file", file);
    if (frame->line > 0) {
        text_printf(out, ",line=%lld", (long long)frame->line);
    }
    text_add_char(out, ',');
}

// `message` is plain text already.
static void annotate(Text *out, Arena *arena, AnnotationLevel *level, const Frame *frame, Str title,
                     Str message) {
    if (level->count++ >= MAX_ANNOTATIONS_PER_LEVEL) {
        return;
    }
    text_printf(out, "::%s ", level->name);
    add_source_line(out, arena, frame);
    add_property(out, arena, "title", title);
    text_add(out, STR("::"));
    add_encoded(out, clipped(arena, message, MAX_ANNOTATION_BYTES), "%\n");
    text_add_char(out, '\n');
}

static void annotate_remarks(Text *out, Arena *arena, AnnotationLevel *level,
                             const StrList *remarks) {
    for (size_t i = 0; i < remarks->count; i++) {
        annotate(out, arena, level, &(Frame){.file = STR("")}, STR("torchtriage"),
                 plain_line(arena, remarks->items[i], MAX_ANNOTATION_BYTES));
    }
}

static size_t left_out(const AnnotationLevel *level) {
    return level->count - min_size(level->count, MAX_ANNOTATIONS_PER_LEVEL);
}

void render_github(Text *out, const Report *report) {
    Arena *arena = arena_child(out->arena);
    AnnotationLevel errors = {"error"};
    AnnotationLevel warnings = {"warning"};
    // As a plain line: an annotation on every good run would teach people to ignore them.
    if (!report->has_failed) {
        text_printf(out, "%.*s. %.*s\n", STR_ARGS(phrase_verdict(report)),
                    STR_ARGS(phrase_no_failure(report)));
    }
    for (size_t i = 0; i < report->diagnoses.count; i++) {
        const Diagnosis *diagnosis = &report->diagnoses.items[i];
        if (diagnosis->role != ROLE_CONSEQUENCE) {
            annotate(out, arena, diagnosis->role == ROLE_CAUSE ? &errors : &warnings,
                     &diagnosis->user_frame, diagnosis->title,
                     plain_diagnosis(arena, report, diagnosis));
        }
    }
    annotate_remarks(out, arena, &warnings, &report->notes);
    annotate_remarks(out, arena, &warnings, &report->cuts);
    if (left_out(&errors) + left_out(&warnings) > 0) {
        text_printf(out, "Left out, as a step shows ten annotations of each level: %zu.\n",
                    left_out(&errors) + left_out(&warnings));
    }
    arena_free(arena);
}
