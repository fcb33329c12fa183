#include "parse/shapes.h"

typedef struct {
    const Shape *shape;
    const Pattern *pattern;
    size_t first_literal;
    size_t literal_count;
    const Pattern *gate;
} KnownShape;

struct Shapes {
    ARRAY_OF(KnownShape) known;
    Literals literals;
    PatternIndex index;
};

// What tracebacks and a shell's one-word reports start or end with. A word that is too short to
// be a trigger is listed with each thing that can follow it: plain, in colour, and in JSON.
static const Str PARSER_TRIGGERS[] = {
    STR_INIT("most recent call last"),
    STR_INIT(", line 1"),
    STR_INIT(", line 2"),
    STR_INIT(", line 3"),
    STR_INIT(", line 4"),
    STR_INIT(", line 5"),
    STR_INIT(", line 6"),
    STR_INIT(", line 7"),
    STR_INIT(", line 8"),
    STR_INIT(", line 9"),
    STR_INIT("Error: "),
    STR_INIT("Error:\n"),
    STR_INIT("Error:\r"),
    STR_INIT("Error\x1b["),
    STR_INIT("Error\\u"),
    STR_INIT("Exception:"),
    STR_INIT("Exception\x1b"),
    STR_INIT("KeyboardInterrupt"),
    STR_INIT("terminate called"),
    STR_INIT("_dynamo.exc."),
    STR_INIT("Exited with exit code"),
    STR_INIT("Killed\n"),
    STR_INIT("Killed\r"),
    STR_INIT("Killed "),
    STR_INIT("Killed\\"),
    STR_INIT("Killed:"),
    STR_INIT("Killed\x1b"),
    STR_INIT(" killed  "),
    STR_INIT("Hangup\n"),
    STR_INIT("Hangup\r"),
    STR_INIT("Hangup "),
    STR_INIT("Terminated"),
    STR_INIT("Aborted"),
    STR_INIT("egmentation fault"),
    STR_INIT("Bus error"),
    STR_INIT("Illegal instruction"),
    STR_INIT("Floating point exception"),
    STR_INIT("已杀死"),
    STR_INIT("段错误"),
    STR_INIT("已放弃"),
    STR_INIT("已终止"),
    STR_INIT("总线错误"),
};

// The shape for a job's own word that it is done is too loose to give triggers.
static const Str FINISH_TRIGGERS[] = {
    STR_INIT("training finished"), STR_INIT("training complete"), STR_INIT("training done"),
    STR_INIT("finished training"), STR_INIT("done training"),
};

static void add_table(Arena *arena, Shapes *shapes, ShapeTable table) {
    for (size_t i = 0; i < table.count; i++) {
        const Str source = str_from(table.items[i].pattern);
        const size_t first = shapes->literals.count;
        required_literals(arena, source, &shapes->literals);
        const size_t count = shapes->literals.count - first;
        pattern_index_add(arena, &shapes->index, shapes->known.count,
                          count > 0 ? &shapes->literals.items[first] : NULL, count);
        const char *gate = table.items[i].gate;
        ARRAY_PUSH(arena, &shapes->known,
                   (KnownShape){&table.items[i], pattern_new(arena, source), first, count,
                                gate ? pattern_new(arena, str_from(gate)) : NULL});
    }
}

const Shapes *shapes_new(Arena *arena) {
    Shapes *shapes = ARENA_NEW(arena, Shapes);
    add_table(arena, shapes, exit_shapes());
    add_table(arena, shapes, context_shapes());
    add_table(arena, shapes, environment_shapes());
    pattern_index_seal(arena, &shapes->index);
    return shapes;
}

void shapes_add_triggers(Arena *arena, const Shapes *shapes, Triggers *triggers) {
    for (size_t i = 0; i < COUNT_OF(PARSER_TRIGGERS); i++) {
        triggers_add_literal(arena, triggers, (Literal){PARSER_TRIGGERS[i], false},
                             (Trigger){WAKE_FAILURE});
    }
    for (size_t i = 0; i < COUNT_OF(FINISH_TRIGGERS); i++) {
        triggers_add_literal(arena, triggers, (Literal){FINISH_TRIGGERS[i], true},
                             (Trigger){WAKE_NOTICE});
    }
    for (size_t i = 0; i < shapes->known.count; i++) {
        const KnownShape *known = &shapes->known.items[i];
        if (known->shape->wake != WAKE_NONE) {
            triggers_add_pattern(arena, triggers, &shapes->literals.items[known->first_literal],
                                 known->literal_count,
                                 (Trigger){known->shape->wake, known->pattern});
        }
    }
}

static void insert_in_order(Arena *arena, ShapeSearch *search, ShapeHit hit) {
    ARRAY_PUSH(arena, &search->hits, hit);
    ShapeHit *hits = search->hits.items;
    for (size_t at = search->hits.count - 1; at > 0 && hits[at - 1].start > hit.start; at--) {
        hits[at] = hits[at - 1];
        hits[at - 1] = hit;
    }
}

void shapes_find(const Shapes *shapes, Searcher *searcher, Str text, Arena *arena,
                 ShapeSearch *search) {
    enum {
        MAX_HITS_PER_SHAPE = 64
    };
    search->hits.count = 0;
    pattern_index_find(&shapes->index, text, arena, &search->candidates);
    for (size_t i = 0; i < search->candidates.count; i++) {
        const KnownShape *known = &shapes->known.items[search->candidates.items[i]];
        if (known->gate && !pattern_find(searcher, known->gate, text, 0, NULL)) {
            continue;
        }
        Span span = {0};
        for (size_t count = 0; count < MAX_HITS_PER_SHAPE && span.end < text.length &&
                               pattern_find(searcher, known->pattern, text, span.end, &span);
             count++) {
            insert_in_order(arena, search, (ShapeHit){known->shape, known->pattern, span.start});
        }
    }
}
