// What every test program needs: cmocka, an arena, and assertions on slices.
#ifndef TT_TESTS_TESTING_H
#define TT_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// cmocka's macro would hide the project's function of this name. Use fail_msg in tests.
#undef fail
#undef fail_msg

#include "base/error.h"

#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

// Declares a test. Its state is unused: use test_arena.
#define TEST(name) static void name(void **state __attribute__((unused)))

// Lives until the program ends. Running out of memory aborts.
Arena *test_arena(void);

#define assert_str(actual, expected)                                                               \
    assert_string_equal(str_copy(test_arena(), actual).data, expected)
#define assert_has(text, part) check_has(text, str_from(part), true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_has(text, str_from(part), false, __FILE__, __LINE__)
void check_has(Str text, Str part, bool is_wanted, const char *file, int line);

// Seeded, and the same on every platform.
typedef struct {
    uint64_t state;
} Random;

size_t random_below(Random *random, size_t limit);
// In a block of its own, so that a sanitizer sees a read past its end.
Str random_text(Random *random, size_t length, Str alphabet);

#endif
