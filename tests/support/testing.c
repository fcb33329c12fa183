#include "support/testing.h"

#include <stdlib.h>

static Arena *arena;

static void free_arena(void) {
    arena_free(arena);
}

Arena *test_arena(void) {
    if (!arena) {
        arena = arena_new();
        if (!arena || atexit(free_arena) != 0) {
            abort();
        }
    }
    return arena;
}

void check_has(Str text, Str part, bool is_wanted, const char *file, int line) {
    if (str_has(text, part) != is_wanted) {
        print_error("%s \"%.*s\" in:\n%.*s\n", is_wanted ? "expected" : "did not expect",
                    STR_ARGS(part), STR_ARGS(text));
        _fail(file, line);
    }
}

size_t random_below(Random *random, size_t limit) {
    random->state = random->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (size_t)(random->state >> 33) % limit;
}

Str random_text(Random *random, size_t length, Str alphabet) {
    char *text = arena_resize(test_arena(), NULL, max_size(length, 1), 1);
    for (size_t i = 0; i < length; i++) {
        text[i] = alphabet.data[random_below(random, alphabet.length)];
    }
    return (Str){text, length};
}
