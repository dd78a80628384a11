// The list of a game's fields, and the patches that are made from it.
#include "room/wire/game_fields.h"
#include "room/wire/patch.h"
#include "support/test.h"

#include <string.h>

// Marks the bytes of OuroGame that a row covers, and fails if another row has them already.
static void cover(const GameField *field, bool *covered) {
    assert_true(field->size == 1 || field->size == 2 || field->size == 4);
    for (int index = 0; index < field->capacity; index++) {
        bool *value = covered + field->offset + (size_t)index * field->stride;
        for (size_t byte = 0; byte < field->size; byte++) {
            assert_false(value[byte]);
            value[byte] = true;
        }
    }
}

// If this fails, OuroGame has a field that src/room/wire/game_fields.c does not list.
static void every_field_has_a_row_but_the_generator(void **state) {
    (void)state;
    enum {
        PADDING = 4 // bytes of OuroGame that hold nothing: `hazards.unused`, and two structs' ends
    };
    static bool covered[sizeof(OuroGame)];
    for (int row = 0; game_field(row); row++) {
        cover(game_field(row), covered);
    }
    size_t left = 0;
    for (size_t byte = 0; byte < sizeof covered; byte++) {
        left += !covered[byte];
    }
    assert_false(covered[offsetof(OuroGame, random)]);
    assert_int_equal(left, sizeof(uint64_t) + PADDING);
}

static void scramble(OuroGame *game, uint64_t *random, uint32_t one_in) {
    for (int row = 0; game_field(row); row++) {
        const GameField *field = game_field(row);
        for (int index = 0; index < field->capacity; index++) {
            if (test_random(random, one_in) == 0) {
                game_field_set(field, game, index, test_random(random, UINT32_MAX));
            }
        }
    }
    memset(&game->listed, (int)test_random(random, 2), sizeof game->listed);
    memset(&game->hazards.mapped, (int)test_random(random, 2), sizeof game->hazards.mapped);
}

static void a_patch_turns_any_game_into_any_other(void **state) {
    (void)state;
    static OuroGame from;
    static OuroGame to;
    static uint8_t patch[PATCH_MAX_BYTES];
    uint64_t random = 1;
    for (uint32_t round = 0; round < 60; round++) {
        scramble(&to, &random, 1 + round % 12);
        size_t size = patch_write(patch, round % 5 ? &from : NULL, &to);
        assert_int_not_equal(game_fields_checksum(&from), game_fields_checksum(&to));
        assert_false(patch_apply(&from, patch, size - 1));
        assert_true(patch_apply(&from, patch, size));
        assert_int_equal(game_fields_checksum(&from), game_fields_checksum(&to));
        assert_int_equal(patch_write(patch, &from, &to), 0);
    }
}

static void a_run_outside_its_field_is_refused(void **state) {
    (void)state;
    static OuroGame game;
    assert_true(patch_apply(&game, (const uint8_t[]){0, 0, 0, 1, 0, OURO_MODE_FEAST}, 6));
    assert_int_equal(game.rules.mode, OURO_MODE_FEAST);
    assert_false(patch_apply(&game, (const uint8_t[]){0, 1, 0, 1, 0, 7}, 6));
    assert_false(patch_apply(&game, (const uint8_t[]){255, 0, 0, 1, 0, 7}, 6));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_has_a_row_but_the_generator),
        cmocka_unit_test(a_patch_turns_any_game_into_any_other),
        cmocka_unit_test(a_run_outside_its_field_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
