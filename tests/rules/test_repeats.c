// A repeated exception gets its rule from memory, so whatever a rule can see must tell two apart.
#include "support/diagnosing.h"

#define CRASH(function, source, last_line)                                                         \
    "Traceback (most recent call last):\n  File \"a.py\", line 9, in " function                    \
    "\n" source last_line "\n"
#define PLAIN "    f()\n"

static void expect_only_after(Str first, Str second, const char *id) {
    assert_null(find_diagnosis(diagnose_text(first), id));
    const Str both = str_printf(test_arena(), "%.*s%.*s", STR_ARGS(first), STR_ARGS(second));
    assert_non_null(find_diagnosis(diagnose_text(both), id));
}

TEST(another_type_is_matched_afresh) {
    expect_only_after(STR(CRASH("cached_cast", PLAIN, "ValueError: 1")),
                      STR(CRASH("cached_cast", PLAIN, "IndexError: 1")), "apex.cached-cast");
}

TEST(another_stack_is_matched_afresh) {
    expect_only_after(STR(CRASH("main", PLAIN, "IndexError: 1")),
                      STR(CRASH("cached_cast", PLAIN, "IndexError: 1")), "apex.cached-cast");
}

TEST(a_stack_that_gains_its_source_is_matched_afresh) {
    expect_only_after(
        STR(CRASH("main", "", "IndexError: 1")),
        STR(CRASH("main", "    if cached_x.grad_fn.next_functions[1][0]:\n", "IndexError: 1")),
        "apex.cached-cast");
}

TEST(a_message_that_differs_late_is_matched_afresh) {
    for (int padding = 10; padding < 8000; padding *= 4) {
        expect_only_after(
            str_printf(test_arena(), CRASH("main", PLAIN, "RuntimeError: %0*d CUDA out of colour."),
                       padding, 0),
            str_printf(test_arena(), CRASH("main", PLAIN, "RuntimeError: %0*d CUDA out of memory."),
                       padding, 0),
            "cuda.oom");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_type_is_matched_afresh),
        cmocka_unit_test(another_stack_is_matched_afresh),
        cmocka_unit_test(a_stack_that_gains_its_source_is_matched_afresh),
        cmocka_unit_test(a_message_that_differs_late_is_matched_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
