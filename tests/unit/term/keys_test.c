// Keys: layouts, rebinding and their stored form.
#include "support/test.h"
#include "term/player/keys.h"

static void assert_each_control_has_its_own_key(const Keys *keys) {
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        assert_true(keys->characters[control] > ' ');
        assert_int_equal(keys_control(keys, keys->characters[control], false), control);
    }
}

static void commands_work_on_russian_and_arabic_layouts(void **state) {
    (void)state;
    Keys keys;
    keys_reset(&keys);
    assert_int_equal(keys_control(&keys, L'Й', false), CONTROL_QUIT);
    assert_int_equal(keys_control(&keys, L'з', false), CONTROL_ACTION + ACTION_PAUSE);
    assert_int_equal(keys_control(&keys, L'о', false), CONTROL_STEER_SECOND + OURO_DOWN);
    assert_int_equal(keys_control(&keys, L'ق', false), CONTROL_ACTION + ACTION_RESTART);
    assert_int_equal(keys_control(&keys, L'س', false), CONTROL_STEER + OURO_DOWN);
    assert_int_equal(keys_control(&keys, L'؟', false), CONTROL_HELP);
}

static void digits_steer_in_any_script_until_they_are_bound(void **state) {
    (void)state;
    Keys keys;
    keys_reset(&keys);
    for (const wchar_t *eight = L"8８\u0668\u06f8"; *eight; eight++) {
        assert_int_equal(keys_control(&keys, *eight, false), keys_control(&keys, INPUT_UP, false));
        assert_int_equal(keys_digit(*eight), 8);
    }
    assert_int_equal(keys_control(&keys, L'Ｐ', false), CONTROL_ACTION + ACTION_PAUSE);
    assert_true(keys_bind(&keys, CONTROL_HELP, '8'));
    assert_int_equal(keys_control(&keys, '8', false), CONTROL_HELP);
}

static void only_a_latin_z_is_taken_for_azerty(void **state) {
    (void)state;
    Keys keys;
    keys_reset(&keys);
    assert_true(keys_suggest_azerty(&keys, 'Z', false));
    assert_true(keys_suggest_azerty(&keys, 's', true));
    assert_false(keys_suggest_azerty(&keys, 'w', true));
    assert_false(keys_suggest_azerty(&keys, L'я', false));
    assert_int_equal(keys_control(&keys, L'я', false), CONTROL_NONE);
    assert_int_equal(keys_control(&keys, 'Q', true), CONTROL_STEER + OURO_LEFT);
}

static void fixed_keys_cannot_be_bound(void **state) {
    (void)state;
    Keys keys;
    keys_reset(&keys);
    const Input fixed[] = {' ',      INPUT_ENTER, INPUT_ESCAPE, INPUT_BACKSPACE,
                           INPUT_UP, 0x301,       0x3000,       INPUT_PASTED + 'a'};
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++) {
        assert_false(keys_bind(&keys, CONTROL_QUIT, fixed[i]));
    }
    assert_each_control_has_its_own_key(&keys);
}

static void any_bindings_leave_every_control_a_key_and_read_back(void **state) {
    (void)state;
    static const wchar_t CHOICES[] = L"abcdefghijklmnopqrstuvwxyzABC0123=+-,.?éЖц界";
    uint64_t random = 1;
    Keys keys;
    keys_reset(&keys);
    for (int round = 0; round < 500; round++) {
        Control control = test_random(&random, CONTROL_COUNT);
        assert_true(keys_bind(&keys, control, CHOICES[test_random(&random, wcslen(CHOICES))]));
        assert_each_control_has_its_own_key(&keys);

        Phrase buffer;
        Text text = text_in(buffer.text, sizeof buffer.text);
        keys_write(&keys, &text);
        Keys again;
        keys_read(&again, text_span(&text));
        assert_memory_equal(&again, &keys, sizeof keys);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_work_on_russian_and_arabic_layouts),
        cmocka_unit_test(digits_steer_in_any_script_until_they_are_bound),
        cmocka_unit_test(only_a_latin_z_is_taken_for_azerty),
        cmocka_unit_test(fixed_keys_cannot_be_bound),
        cmocka_unit_test(any_bindings_leave_every_control_a_key_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
