// Games for tests: from text boards, and played at random.
#include "support/games.h"

#include "play/options/options.h"
#include "support/test.h"

#include <string.h>

OuroSetup usual_setup(OuroModeId mode) {
    return (OuroSetup){.rules = ouro_default_rules(mode), .seed = 1};
}

OuroSetup twisted_setup(const char *twists) {
    Options options;
    options_init(&options);
    assert_int_equal(options_set(&options, span_of("twists"), span_of(twists)), OURO_OK);
    return options_setup(&options, 0, 1);
}

OuroGame game_of_board(OuroSetup setup, const char *board) {
    OuroGame game;
    assert_string_equal(ouro_error_name(ouro_board_read(&game, &setup, board, strlen(board), NULL)),
                        "ok");
    return game;
}

static OuroDirection input_of(char letter) {
    static const char letters[] = "URDL.";
    return (OuroDirection)(strchr(letters, letter) - letters);
}

unsigned play_duel_moves(OuroGame *game, const char *first, const char *second) {
    unsigned events = 0;
    for (size_t index = 0; first[index]; index++) {
        OuroDirection inputs[OURO_SEAT_LIMIT] = {input_of(first[index])};
        for (int seat = 1; seat < OURO_SEAT_LIMIT; seat++) {
            inputs[seat] = input_of(second[index]);
        }
        events = ouro_game_step(game, inputs);
    }
    return events;
}

unsigned play_moves(OuroGame *game, const char *moves) {
    return play_duel_moves(game, moves, moves);
}

void assert_board(const OuroGame *game, const char *expected) {
    char text[OURO_BOARD_TEXT_SIZE];
    ouro_board_write(game, text);
    assert_string_equal(text, expected);
}

void assert_same_game(const OuroGame *a, const OuroGame *b) {
    assert_memory_equal(a, b, offsetof(OuroGame, tiles) + (size_t)ouro_tile_count(a));
    if (a->listed) {
        assert_memory_equal(&a->lists, &b->lists, ouro_game_size(a) - offsetof(OuroGame, lists));
    }
}

bool mode_has_option(OuroModeId mode, const char *name) {
    int index = 0;
    while (strcmp(ouro_option(index)->name, name) != 0) {
        index++;
    }
    return ouro_option_applies(ouro_option(index), mode);
}

static uint8_t pick(uint64_t *random, unsigned allowed, uint8_t usual, uint32_t least,
                    uint32_t most) {
    return allowed ? (uint8_t)(least + test_random(random, most - least + 1)) : usual;
}

OuroSetup random_setup(uint64_t *random, OuroModeId mode) {
    OuroSetup setup = {.rules = ouro_default_rules(mode), .seed = *random};
    OuroRules *rules = &setup.rules;
    unsigned traits = ouro_mode_info(mode)->traits;
    rules->width = pick(random, true, 0, 4, 12);
    rules->height = pick(random, true, 0, 4, 12);
    rules->wrap = pick(random, mode_has_option(mode, "wrap"), 0, 0, 1);
    rules->pace = pick(random, traits & OURO_TRAIT_PACES, 0, 0, OURO_PACE_COUNT - 1);
    rules->foods = pick(random, mode_has_option(mode, "foods"), rules->foods, 1, 5);
    rules->move_every =
        pick(random, mode_has_option(mode, "move_every"), 0, 1, OURO_MAX_MOVE_EVERY);
    rules->rounds = pick(random, mode_has_option(mode, "rounds"), 0, 1, 3);
    rules->growing = pick(random, mode_has_option(mode, "growing"), 0, 0, 1);
    rules->erratic = pick(random, mode_has_option(mode, "erratic"), 0, 0, 1);
    rules->snakes = pick(random, rules->snakes, 0, 2, OURO_SEAT_LIMIT);
    rules->respawn = pick(random, rules->snakes, 0, 0, 1);
    if (pick(random, traits & OURO_TRAIT_MAZES, 0, 0, 1)) {
        // The top row stays clear for the snake.
        setup.maze = (OuroMaze){.present = true, .head_x = 2, .heading = OURO_RIGHT};
        for (int y = 1; y < rules->height; y++) {
            uint32_t half = test_random(random, 1U << rules->width);
            setup.maze.walls[y] = half & test_random(random, 1U << rules->width);
        }
    }
    return setup;
}

void careful_inputs(uint64_t *random, const OuroGame *game, OuroDirection *inputs) {
    inputs[1] = OURO_NO_INPUT;
    for (int seat = 0; seat < ouro_rules_seats(&game->rules); seat++) {
        int tries = 12;
        do {
            inputs[seat] = (OuroDirection)test_random(random, OURO_NO_INPUT + 1);
        } while (!ouro_move_is_safe(game, seat, inputs[seat]) && --tries > 0);
    }
}

void record_random_game(uint64_t *random, const OuroSetup *setup, uint32_t steps,
                        OuroReplay *replay, OuroGame *game) {
    assert_int_equal(ouro_game_start(game, setup), OURO_OK);
    ouro_replay_begin(replay, setup);
    while (game->status == OURO_PLAYING && game->steps < steps) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        careful_inputs(random, game, inputs);
        ouro_replay_record(replay, game, inputs);
    }
}
