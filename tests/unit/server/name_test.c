// Which names are accepted, and which are the same name.
#include "server/common/name.h"
#include "support/test.h"

#include <string.h>

static void assert_same_name(const char *a, const char *b, bool same) {
    Name first;
    Name second;
    assert_true(name_read(&first, a));
    assert_true(name_read(&second, b));
    assert_int_equal(strcmp(first.plain, second.plain) == 0, same);
}

static void stray_spaces_are_dropped(void **state) {
    (void)state;
    Name name;
    assert_true(name_read(&name, "\ufeff  Ada \u00a0\tKing\r\n"));
    assert_string_equal(name.shown, "Ada King");
}

static void spellings_of_one_name_match(void **state) {
    (void)state;
    assert_same_name("Straße", "STRASSE", true);
    assert_same_name("Zo\u00eb", "zoe\u0308", true);
    assert_same_name("Ａｄａ", "ada", true);
    assert_same_name("Ada", "A\u200bda \u200b", true);
    assert_same_name("Zoë", "Zoe", false);
    assert_same_name("Ann A", "Anna", false);
}

static void keyboards_do_not_make_another_name(void **state) {
    (void)state;
    static const char *const alike[][2] = {
        {"Sam O'Dell", "Sam O’Dell"},
        {"Sam O'Dell", "sam o´dell"},
        {"Sam O'Dell", "Sam O`Dell"},
        {"Işık", "IŞIK"},
        {"İpek", "ipek"},
        {"İpek", "i\u0307pek"},
        {"Ștefan", "ŞTEFAN"},
        {"Anne-Marie", "Anne–Marie"},
        {"\"Al\"", "“Al”"},
        {"علي", "علی"},
        {"كريم", "کـریم"},
        {"7B 29", "٧b ۲۹"},
    };
    for (size_t i = 0; i < sizeof alike / sizeof *alike; i++) {
        assert_same_name(alike[i][0], alike[i][1], true);
    }
    assert_same_name("Işık", "Isik", false);
    assert_same_name("O'Dell", "ODell", false);
    assert_same_name("Żaneta", "Zaneta", false);
}

static void the_stored_key_never_changes(void **state) {
    (void)state;
    Name name;
    assert_true(name_read(&name, "Işık O’Dell"));
    assert_string_equal(name.key, "işık o’dell");
}

static void unprintable_names_are_refused(void **state) {
    (void)state;
    static const char *const bad[] = {
        "", "  ", "\u200b", "\u3164", "a\x1b[2J", "a\x7f", "a\u2028b", "a\xff", "\xc3",
    };
    Name name;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_false(name_read(&name, bad[i]));
    }
    const unsigned char right_to_left_override[] = {'a', 0xe2, 0x80, 0xae, 'b', 0};
    assert_false(name_read(&name, (const char *)right_to_left_override));
}

static bool accepts_repeated(const char *character, int times) {
    char text[2 * NAME_SIZE] = "";
    for (int i = 0; i < times; i++) {
        memcpy(text + i * strlen(character), character, strlen(character) + 1);
    }
    Name name;
    return name_read(&name, text);
}

static void length_counts_characters(void **state) {
    (void)state;
    assert_true(accepts_repeated("🐍", NAME_MAX_CHARACTERS));
    assert_false(accepts_repeated("a", NAME_MAX_CHARACTERS + 1));
    assert_false(accepts_repeated("\ufdfa", NAME_MAX_CHARACTERS)); // each folds into 18 letters
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stray_spaces_are_dropped),
        cmocka_unit_test(spellings_of_one_name_match),
        cmocka_unit_test(keyboards_do_not_make_another_name),
        cmocka_unit_test(the_stored_key_never_changes),
        cmocka_unit_test(unprintable_names_are_refused),
        cmocka_unit_test(length_counts_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
