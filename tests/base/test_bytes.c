// What reads sixteen bytes at a time must agree with a plain loop, at every length.
#include "support/testing.h"

#include "base/bytes.h"
#include "base/text.h"

enum {
    ROUNDS = 4000,
    LONGEST = 70,
};

TEST(a_mask_has_a_bit_for_each_lane) {
    for (unsigned expected = 0; expected <= UINT16_MAX; expected++) {
        Bytes comparison = {0};
        for (unsigned lane = 0; lane < sizeof(Bytes); lane++) {
            comparison[lane] = expected >> lane & 1 ? -1 : 0;
        }
        assert_int_equal(bytes_mask(comparison), expected);
        assert_int_equal(bytes_mask_portable(comparison), expected);
    }
}

static Bytes are_nul(Bytes bytes) {
    return bytes == 0;
}

TEST(a_search_finds_the_first_picked_byte_and_no_padding) {
    Random random = {1};
    for (size_t round = 0; round < ROUNDS; round++) {
        const Str text = random_text(&random, random_below(&random, LONGEST + 1),
                                     STR("abcdefghijklmnopqrstuvwx\xff\0"));
        const size_t from = random_below(&random, text.length + 1);
        size_t expected = from;
        while (expected < text.length && text.data[expected] != '\0') {
            expected++;
        }
        assert_int_equal(bytes_find(text, from, are_nul), expected);
    }
}

TEST(a_needle_is_found_where_it_first_stands) {
    Random random = {2};
    for (size_t round = 0; round < ROUNDS; round++) {
        const Str text = random_text(&random, random_below(&random, LONGEST + 1), STR("ab\xe2"));
        const Str needle = random_text(&random, random_below(&random, 6), STR("ab\xe2"));
        size_t expected = 0;
        while (expected <= text.length && !str_starts(str_skip(text, expected), needle)) {
            expected++;
        }
        assert_int_equal(str_find(text, needle), expected <= text.length ? expected : NOT_FOUND);
    }
}

TEST(collapsing_joins_the_words_with_single_spaces) {
    Random random = {3};
    for (size_t round = 0; round < ROUNDS; round++) {
        const Str text = random_text(&random, random_below(&random, LONGEST + 1),
                                     STR("abcdefghijklmn\x1b\xa0    \t\n\r"));
        Text expected = {.arena = test_arena()};
        for (size_t i = 0; i < text.length; i++) {
            if (!is_space(text.data[i])) {
                text_repeat(&expected, ' ', expected.length > 0 && is_space(text.data[i - 1]));
                text_add_char(&expected, text.data[i]);
            }
        }
        Text collapsed = {.arena = test_arena()};
        text_add_collapsed(&collapsed, text);
        assert_str(text_str(&collapsed), str_data(text_str(&expected)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_has_a_bit_for_each_lane),
        cmocka_unit_test(a_search_finds_the_first_picked_byte_and_no_padding),
        cmocka_unit_test(a_needle_is_found_where_it_first_stands),
        cmocka_unit_test(collapsing_joins_the_words_with_single_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
