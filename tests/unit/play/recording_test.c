// Games as Battlesnake's command line records them, and the given replays that are made of them.
#include "arena/battlesnake/request.h"
#include "engine/board/random.h"
#include "engine/melee/hazards.h"
#include "play/game/runner.h"
#include "play/links/replay_text.h"
#include "play/study/recording.h"
#include "replay/given.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TURNS = 120
};

static OuroGame turns[MOST_TURNS + 1];
static OuroReplay replay;
static ReplayBuffer buffer;

// As their maps do, this changes the hazards between any two turns.
static void move_hazards(OuroGame *game, uint64_t *dice) {
    if (!game->hazards.mapped) {
        ouro_hazard_map_open(game);
    }
    int x = ouro_random_below(dice, game->rules.width);
    OuroCell cell = ouro_cell_at(game, x, ouro_random_below(dice, game->rules.height));
    ouro_hazard_map_set(game, cell, ouro_random_below(dice, 3));
}

// Plays a game into `turns`, and makes `replay` of its requests. Returns its last turn.
static uint32_t play_and_record(uint64_t seed) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_MELEE), .seed = seed};
    setup.rules.ruleset = (uint8_t)(seed % (OURO_RULESET_SOLO + 1));
    setup.rules.wrap = seed % 3 == 0 && setup.rules.ruleset != OURO_RULESET_SOLO;
    setup.rules.shrink_every = 4;
    if (setup.rules.ruleset != OURO_RULESET_SOLO) {
        setup.rules.snakes = (uint8_t)(2 + seed % 7);
    }
    OuroGame game;
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);

    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);
    fputs("{\"id\":\"g\",\"ruleset\":{\"name\":\"standard\"}}\n", file);
    for (uint64_t dice = seed;;) {
        turns[game.steps] = game;
        json_t *request = request_write(&game, 0, &(GameDetails){.game_id = "g"}, 500);
        json_dumpf(request, file, JSON_COMPACT);
        json_decref(request);
        fputc('\n', file);
        if (game.status != OURO_PLAYING || game.steps == MOST_TURNS) {
            break;
        }
        OuroDirection inputs[OURO_SEAT_LIMIT];
        for (int seat = 0; seat < game.snake_count; seat++) {
            int tries = 0;
            do {
                inputs[seat] = (OuroDirection)ouro_random_below(&dice, OURO_DIRECTIONS);
            } while (!ouro_move_is_safe(&game, seat, inputs[seat]) && ++tries < 10);
        }
        ouro_game_step(&game, inputs);
        if (seed % 5 < 2) {
            move_hazards(&game, &dice);
        }
    }
    fputs("{\"winnerId\":\"\",\"winnerName\":\"\",\"isDraw\":true}\n", file);
    fclose(file);
    OuroPlace place;
    assert_int_equal(recording_read(&replay, (Span){text, length}, &place), OURO_OK);
    free(text);
    return game.steps;
}

static void assert_same_position(const OuroGame *game, const OuroGame *wanted) {
    assert_int_equal(game->steps, wanted->steps);
    assert_int_equal(game->status, wanted->status);
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        assert_int_equal(ouro_tile(game, cell), ouro_tile(wanted, cell));
        assert_int_equal(ouro_hazard_layers(game, cell), ouro_hazard_layers(wanted, cell));
    }
    for (int seat = 0; seat < game->snake_count; seat++) {
        assert_int_equal(game->snakes[seat].length, wanted->snakes[seat].length);
        assert_int_equal(game->lists.fighters[seat].health, wanted->lists.fighters[seat].health);
    }
}

static OuroError write_and_read(const OuroReplay *written) {
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    size_t length = ouro_replay_encode(written, bytes);
    return replay_file_read(&buffer, (Span){(const char *)bytes, length});
}

static void every_turn_comes_back_from_the_bytes(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        uint32_t last = play_and_record(seed);
        assert_int_equal(write_and_read(&replay), OURO_OK);
        assert_int_equal(buffer.replay.steps, last);
        assert_string_equal(buffer.replay.names[0], "Snake 1");
        OuroGame game;
        OuroReplayCursor cursor;
        ouro_replay_rewind(&buffer.replay, &cursor, &game);
        for (uint32_t turn = 0; turn <= last; turn++) {
            ouro_replay_run_to(&buffer.replay, &cursor, &game, turn);
            assert_same_position(&game, &turns[turn]);
        }
    }
}

static void playing_on_keeps_what_fell_and_stays_assisted(void **state) {
    (void)state;
    static Runner runner;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        uint32_t middle = play_and_record(seed) / 2;
        runner_take_over(&runner, &replay, middle);
        assert_same_position(&runner.game, &turns[middle]);
        for (int step = 0; step < 3; step++) {
            runner_step(&runner);
        }
        OuroGame game;
        assert_int_equal(write_and_read(&runner.replay), OURO_OK);
        ouro_replay_verify(&buffer.replay, &game);
        assert_same_position(&game, &runner.game);
        assert_true(buffer.replay.assisted);
    }
}

static void a_given_game_cannot_claim_to_be_earned(void **state) {
    (void)state;
    OuroGame game;
    ouro_game_start(&game, &(OuroSetup){.rules = ouro_default_rules(OURO_MODE_CLASSIC)});
    ouro_replay_begin_at(&replay, 1, &game);
    assert_int_equal(write_and_read(&replay), OURO_OK);
    assert_false(replay_has_ghost(&buffer.replay));

    replay.assisted = false;
    assert_int_equal(write_and_read(&replay), OURO_REPLAY_DAMAGED);
    replay.assisted = true;
    replay.setup.rules = ouro_default_rules(OURO_MODE_CHALLENGE);
    assert_int_equal(write_and_read(&replay), OURO_REPLAY_DAMAGED);
}

static void any_bits_leave_a_sound_game_or_an_error(void **state) {
    (void)state;
    uint64_t dice = 7;
    int refused = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        play_and_record(seed);
        for (int trial = 0; trial < 100; trial++) {
            int bit = ouro_random_below(&dice, (int)replay.input_bits);
            replay.inputs[bit / 8] ^= (uint8_t)(1U << bit % 8);
            OuroGame game;
            if (ouro_replay_verify(&replay, &game)) {
                refused++;
            } else {
                int food = 0;
                for (int index = 0; index < ouro_cell_count(&game); index++) {
                    OuroCell cell = (OuroCell)index;
                    food += game.tiles[cell] == OURO_TILE_FOOD;
                }
                assert_int_equal(game.food_cells, food);
            }
            replay.inputs[bit / 8] ^= (uint8_t)(1U << bit % 8);
        }
    }
    assert_in_range(refused, 1, 599);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_turn_comes_back_from_the_bytes),
        cmocka_unit_test(playing_on_keeps_what_fell_and_stays_assisted),
        cmocka_unit_test(a_given_game_cannot_claim_to_be_earned),
        cmocka_unit_test(any_bits_leave_a_sound_game_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
