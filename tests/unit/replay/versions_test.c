// Which format a game is written in, and what becomes of one from a later version.
#include "replay/bits.h"
#include "support/games.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum {
    VERSION_OFFSET = 4,
    OPTIONS_OFFSET = 33,
};

static OuroReplay replay;
static uint8_t bytes[OURO_REPLAY_MAX_BYTES];

static size_t encode(OuroSetup setup) {
    uint64_t random = 1;
    OuroGame game;
    record_random_game(&random, &setup, 20, &replay, &game);
    return ouro_replay_encode(&replay, bytes);
}

static OuroError decode_changed(size_t length, size_t offset, uint8_t value) {
    static uint8_t changed[OURO_REPLAY_MAX_BYTES];
    memcpy(changed, bytes, length);
    changed[offset] = value;
    OuroBitWriter writer = {changed, (uint32_t)(length - 4) * 8};
    ouro_bits_write(&writer, ouro_crc32(changed, (uint32_t)length - 4), 32);
    return ouro_replay_decode(&replay, changed, length);
}

static void kept_replays_are_written_again_byte_for_byte(void **state) {
    (void)state;
    static uint8_t file[OURO_REPLAY_MAX_BYTES];
    glob_t found;
    assert_int_equal(glob("tests/corpus/*.ouro", 0, NULL, &found), 0);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        FILE *stream = fopen(found.gl_pathv[index], "rb");
        size_t length = fread(file, 1, sizeof file, stream);
        fclose(stream);
        assert_int_equal(ouro_replay_decode(&replay, file, length), OURO_OK);
        assert_int_equal(ouro_replay_encode(&replay, bytes), length);
        assert_memory_equal(bytes, file, length);
    }
    globfree(&found);
}

static void only_what_format_1_cannot_hold_gets_format_2(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    setup.rules.foods = 5;
    encode(setup);
    assert_int_equal(bytes[VERSION_OFFSET], 1);

    OuroSetup later[] = {setup, setup, setup, twisted_setup("gaps")};
    later[0].rules.foods = 6;
    later[1].rules.goal = 25;
    later[2].maze = (OuroMaze){true,
                               2,
                               0,
                               OURO_RIGHT,
                               .puzzle = true,
                               .piece_count = 1,
                               .pieces = {{5, 5, OURO_TILE_FOOD, 7}}};
    for (size_t index = 0; index < sizeof later / sizeof *later; index++) {
        size_t length = encode(later[index]);
        assert_int_equal(bytes[VERSION_OFFSET], 2);
        assert_int_equal(ouro_replay_decode(&replay, bytes, length), OURO_OK);
        assert_true(ouro_rules_equal(&replay.setup.rules, &later[index].rules));
        assert_int_equal(replay.setup.maze.puzzle, later[index].maze.puzzle);
        assert_memory_equal(replay.setup.maze.pieces, later[index].maze.pieces,
                            sizeof setup.maze.pieces);
    }
}

static void an_unknown_option_twist_or_version_is_called_newer(void **state) {
    (void)state;
    size_t length = encode(twisted_setup("gaps"));
    assert_int_equal(decode_changed(length, OPTIONS_OFFSET + 2, 3), OURO_OK);
    assert_int_equal(decode_changed(length, OPTIONS_OFFSET + 1, 200), OURO_REPLAY_NEWER);
    assert_int_equal(decode_changed(length, OPTIONS_OFFSET + 3, 0x80), OURO_REPLAY_NEWER);
    assert_int_equal(decode_changed(length, VERSION_OFFSET, 3), OURO_REPLAY_NEWER);
}

static void a_player_who_has_left_stays_off_the_board_in_the_replay_too(void **state) {
    (void)state;
    static OuroGame game;
    static OuroGame replayed;
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_MELEE), .seed = 5};
    setup.rules.snakes = 3;
    setup.rules.respawn = true;
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
    ouro_replay_begin(&replay, &setup);
    while (game.status == OURO_PLAYING) {
        bool left = game.steps >= 2;
        OuroDirection inputs[] = {game.steps / 3 % OURO_DIRECTIONS,
                                  left ? OURO_ABSENT : OURO_NO_INPUT, OURO_NO_INPUT};
        ouro_replay_record(&replay, &game, inputs);
        assert_int_equal(game.snakes[1].length == 0, left);
    }
    size_t length = ouro_replay_encode(&replay, bytes);
    assert_int_equal(ouro_replay_decode(&replay, bytes, length), OURO_OK);
    assert_int_equal(ouro_replay_verify(&replay, &replayed), OURO_OK);
    assert_int_equal(ouro_game_checksum(&replayed), ouro_game_checksum(&game));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kept_replays_are_written_again_byte_for_byte),
        cmocka_unit_test(only_what_format_1_cannot_hold_gets_format_2),
        cmocka_unit_test(a_player_who_has_left_stays_off_the_board_in_the_replay_too),
        cmocka_unit_test(an_unknown_option_twist_or_version_is_called_newer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
