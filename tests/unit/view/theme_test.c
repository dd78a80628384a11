// The themes' colours, and what a player may choose within them.
#include "support/test.h"
#include "view/theme.h"

#include <math.h>

static double luminance(uint32_t colour) {
    const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        double level = (colour >> (8 * channel) & 0xFF) / 255.0;
        sum += weights[channel] *
               (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

// The contrast ratio of the web's accessibility guidelines.
static void assert_contrast(const Theme *theme, int first, int second, double least) {
    double a = luminance(theme->colours[first]) + 0.05;
    double b = luminance(theme->colours[second]) + 0.05;
    if (fmax(a / b, b / a) < least) {
        fail_msg("%06X on %06X", theme->colours[first], theme->colours[second]);
    }
}

static void every_theme_is_readable(void **state) {
    (void)state;
    for (Span names = span_of(THEME_NAMES); names.length > 0;) {
        const Theme *theme = theme_named(span_split(&names, ' '), false);
        const int inks[] = {COLOUR_TEXT, COLOUR_MUTED, COLOUR_ACCENT, COLOUR_DANGER};
        for (int index = 0; index < 4; index++) {
            assert_contrast(theme, inks[index], COLOUR_PAGE, 4.5);
            assert_contrast(theme, inks[index], COLOUR_PANEL, 4.5);
        }
        assert_contrast(theme, COLOUR_ON_ACCENT, COLOUR_ACCENT, 4.5);
        for (int floor = COLOUR_FLOOR; floor <= COLOUR_FLOOR_EVEN; floor++) {
            assert_contrast(theme, COLOUR_WALL, floor, 3);
            assert_contrast(theme, COLOUR_FOOD, floor, 3);
            assert_contrast(theme, COLOUR_STEM, floor, 3);
            for (int dye = 0; dye < SKIN_CHOICES; dye++) {
                assert_contrast(theme, COLOUR_SKIN + dye, floor, 3);
                assert_contrast(theme, COLOUR_SKIN_INNER + dye, floor, 3);
            }
            // Where items have an outline, that is what sets them off.
            bool outlined = !theme->dark && !theme->pixels;
            for (int paint = COLOUR_ORANGE; paint <= COLOUR_CREAM; paint++) {
                assert_contrast(theme, outlined ? COLOUR_OUTLINE : paint, floor, 3);
            }
        }
    }
}

static void each_choice_has_a_name(void **state) {
    (void)state;
    assert_int_equal(word_index(SNAKE_COLOUR_NAMES, span_of("rainbow")), SKIN_CHOICES - 1);
    assert_int_equal(word_index(FOOD_NAMES, span_of("cheese")), FOOD_KINDS - 1);
}

static void a_chosen_colour_is_worn_by_no_other_seat(void **state) {
    (void)state;
    const Theme *theme = theme_named(span_of("dark"), true);
    for (int dye = 0; dye < SKIN_CHOICES - 1; dye++) {
        Theme dressed = theme_dressed(theme, (Outfit){.snake = (uint8_t)dye});
        assert_int_equal(dressed.colours[COLOUR_SKIN], theme->colours[COLOUR_SKIN + dye]);
        for (int seat = 1; seat < OURO_SEAT_LIMIT; seat++) {
            assert_int_not_equal(dressed.colours[COLOUR_SKIN], dressed.colours[COLOUR_SKIN + seat]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_theme_is_readable),
        cmocka_unit_test(each_choice_has_a_name),
        cmocka_unit_test(a_chosen_colour_is_worn_by_no_other_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
