// The opponents and the apple. tests/cli/arena.test.js checks the levels' win rates.
#include "ouro/champion.h"
#include "ouro/opponent.h"
#include "support/games.h"
#include "support/test.h"

#include <stdlib.h>

static OuroDirection move_in(OuroModeId mode, OuroDifficulty level, const char *text) {
    OuroGame game = game_of_board((OuroSetup){.rules = ouro_default_rules(mode)}, text);
    return ouro_opponent_move(&game, 0, level);
}

static void medium_and_hard_take_the_larger_room(void **state) {
    (void)state;
    for (OuroDifficulty level = OURO_DIFFICULTY_MEDIUM; level < OURO_DIFFICULTY_COUNT; level++) {
        assert_int_equal(move_in(OURO_MODE_BLOCKADE, level,
                                 "..@.....\n"
                                 "..^.....\n"
                                 ">>^.....\n"
                                 "........\n"
                                 "........\n"
                                 ".&<<....\n"),
                         OURO_RIGHT);
    }
}

static void hard_shuts_the_door_on_a_rival(void **state) {
    (void)state;
    assert_int_equal(move_in(OURO_MODE_BLOCKADE, OURO_DIFFICULTY_HARD,
                             ">>&.......\n"
                             ">>>>>@....\n"
                             "..........\n"
                             "..........\n"),
                     OURO_UP);
}

static void hard_leaves_food_that_would_trap_it(void **state) {
    (void)state;
    assert_int_equal(move_in(OURO_MODE_FEAST, OURO_DIFFICULTY_HARD,
                             "*.@.....\n"
                             ">>^.....\n"
                             "^<<<....\n"
                             "........\n"
                             ".&<<....\n"),
                     OURO_RIGHT);
}

static void in_melee_only_a_longer_snake_offers_its_head(void **state) {
    (void)state;
    const char *shorter = "........\n........\n.>>@*&<<\n.......^\n........\n........\n";
    const char *longer = "........\n........\n>>>@*&<<\n........\n........\n........\n";
    for (OuroDifficulty level = OURO_DIFFICULTY_MEDIUM; level < OURO_DIFFICULTY_COUNT; level++) {
        assert_int_not_equal(move_in(OURO_MODE_MELEE, level, shorter), OURO_RIGHT);
        assert_int_equal(move_in(OURO_MODE_MELEE, level, longer), OURO_RIGHT);
    }
}

// The champion gets few positions, which is quick, and is when it is likeliest to slip.
static OuroDirection hasty_champion_move(const OuroGame *game, int seat) {
    static OuroChampion *champion;
    if (!champion) {
        champion = malloc(ouro_champion_size());
    }
    return ouro_champion_think(champion, game, seat, (OuroThinking){.positions = 12}).move;
}

static OuroDirection any_move(const OuroGame *game, int seat, OuroDifficulty level) {
    if (level == OURO_DIFFICULTY_CHAMPION && ouro_rules_seats(&game->rules) > 1) {
        return hasty_champion_move(game, seat);
    }
    return game->rules.mode == OURO_MODE_REVERSE ? ouro_apple_move(game)
                                                 : ouro_opponent_move(game, seat, level);
}

static bool has_safe_move(const OuroGame *game, int seat) {
    bool found = false;
    for (OuroDirection way = 0; way < OURO_NO_INPUT; way++) {
        found |= ouro_move_is_safe(game, seat, way);
    }
    return found && !game->match.between_rounds;
}

// ouro_move_is_safe() takes a duel's rival to stand still, but its tail moves on unless it eats.
static bool follows_a_tail_in_feast(const OuroGame *game, int seat, OuroDirection way) {
    if (game->rules.mode != OURO_MODE_FEAST) {
        return false;
    }
    return ouro_neighbour(game, game->snakes[seat].head, way) == game->snakes[1 - seat].tail;
}

static void no_player_reads_the_generator_and_only_easy_crashes_needlessly(void **state) {
    (void)state;
    const OuroModeId modes[] = {OURO_MODE_BLOCKADE, OURO_MODE_FEAST, OURO_MODE_REVERSE,
                                OURO_MODE_MELEE};
    uint64_t dice = 1;
    for (int round = 0; round < 24; round++) {
        OuroSetup setup = {.rules = ouro_default_rules(modes[round % 4]), .seed = dice};
        setup.rules.snakes = setup.rules.snakes ? (uint8_t)(OURO_SEAT_LIMIT - round / 4) : 0;
        int seats = ouro_rules_seats(&setup.rules);
        setup.rules.width = (uint8_t)(round < 4 ? 64 : 4 + test_random(&dice, 10));
        setup.rules.height = (uint8_t)(round < 4 ? 64 : 4 + test_random(&dice, 10));
        setup.rules.wrap = seats > 1 && round / 4 % 2;
        setup.rules.erratic = seats == 1;
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        while (game.status == OURO_PLAYING && game.steps < (seats > 1 ? 40U : 1500U)) {
            OuroGame other = game;
            other.random = ~game.random;
            OuroDirection inputs[OURO_SEAT_LIMIT];
            for (int seat = 0; seat < seats; seat++) {
                OuroDifficulty level =
                    (OuroDifficulty)((round / 4 + 2 * seat) % OURO_DIFFICULTY_COUNT);
                inputs[seat] = any_move(&game, seat, level);
                assert_int_equal(inputs[seat], any_move(&other, seat, level));
                if (seats > 1 && level != OURO_DIFFICULTY_EASY && has_safe_move(&game, seat)) {
                    assert_true(ouro_move_is_safe(&game, seat, inputs[seat]) ||
                                (level == OURO_DIFFICULTY_CHAMPION &&
                                 follows_a_tail_in_feast(&game, seat, inputs[seat])));
                }
            }
            ouro_game_step(&game, inputs);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medium_and_hard_take_the_larger_room),
        cmocka_unit_test(hard_shuts_the_door_on_a_rival),
        cmocka_unit_test(hard_leaves_food_that_would_trap_it),
        cmocka_unit_test(in_melee_only_a_longer_snake_offers_its_head),
        cmocka_unit_test(no_player_reads_the_generator_and_only_easy_crashes_needlessly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
