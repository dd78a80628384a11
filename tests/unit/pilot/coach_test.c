// The coach, on drawn positions and against a search that plays every path in the engine itself.
#include "ouro/coach.h"
#include "support/games.h"
#include "support/test.h"

static OuroGame position(OuroModeId mode, const char *text) {
    return game_of_board((OuroSetup){.rules = ouro_default_rules(mode)}, text);
}

// `expected` has a letter for up, right, down and left: Open, Trap, Crash or Reversal.
static void assert_advice(const OuroGame *game, const char *expected, OuroDirection suggestion) {
    OuroAdvice advice = ouro_coach_advise(game);
    char found[OURO_DIRECTIONS + 1] = "";
    for (int way = 0; way < OURO_DIRECTIONS; way++) {
        found[way] = "OTCR"[advice.verdicts[way]];
    }
    assert_string_equal(found, expected);
    assert_int_equal(advice.suggestion, suggestion);
}

static void in_the_open_it_points_at_the_food(void **state) {
    (void)state;
    OuroGame game = position(OURO_MODE_CLASSIC, ".....\n>>@..\n.....\n..*..\n");
    assert_advice(&game, "OOOR", OURO_DOWN);
}

static void a_dead_end_is_a_trap_however_long_and_whatever_lies_in_it(void **state) {
    (void)state;
    OuroGame game = position(OURO_MODE_CLASSIC, "...#########\n"
                                                ">>@.......*#\n"
                                                "...#########\n"
                                                "............\n");
    assert_advice(&game, "OTOR", OURO_UP);
}

static void a_pocket_is_open_if_the_tail_frees_it_in_time(void **state) {
    (void)state;
    OuroGame game = position(OURO_MODE_CLASSIC, "..@<.\n"
                                                ">>>^.\n"
                                                "^<...\n"
                                                "....*\n");
    assert_advice(&game, "CRCO", OURO_LEFT);
}

static void food_in_the_pocket_holds_the_tail_back(void **state) {
    (void)state;
    OuroGame game = position(OURO_MODE_CLASSIC, "*.@<.\n"
                                                ">>>^.\n"
                                                "^<...\n"
                                                ".....\n");
    assert_advice(&game, "CRCT", OURO_NO_INPUT);
}

static void a_dead_end_that_wins_is_no_trap(void **state) {
    (void)state;
    OuroGame game = position(OURO_MODE_CLASSIC, ".*@<\n"
                                                ">>>^\n"
                                                "^<<<\n"
                                                ">>>^\n");
    assert_advice(&game, "CRCO", OURO_LEFT);
    game = position(OURO_MODE_CHALLENGE, "*@<<.\n"
                                         ">>>^.\n"
                                         ".....\n"
                                         ".....\n");
    assert_int_equal(game.score, 4);
    assert_advice(&game, "CRCO", OURO_LEFT);
}

// Whether the snake can last `steps` more after this move, with no food but what lies there now.
static bool survives(const OuroGame *game, OuroDirection way, int steps) {
    OuroGame next;
    ouro_game_copy(&next, game);
    unsigned events = ouro_game_step(&next, &way);
    if (next.status != OURO_PLAYING || steps == 0) {
        return next.status != OURO_DEAD;
    }
    for (int cell = 0; events & OURO_EVENT_ATE && cell < ouro_cell_count(game); cell++) {
        if (next.tiles[cell] == OURO_TILE_FOOD && game->tiles[cell] != OURO_TILE_FOOD) {
            next.tiles[cell] = OURO_TILE_FREE;
            next.free_cells++;
            next.food_cells--;
        }
    }
    for (OuroDirection on = 0; on < OURO_NO_INPUT; on++) {
        if (on != ouro_opposite(way) && survives(&next, on, steps - 1)) {
            return true;
        }
    }
    return false;
}

// Checks every verdict, counts the traps, and picks some open move.
static OuroDirection check_position(const OuroGame *game, uint64_t *dice, int *traps) {
    OuroAdvice advice = ouro_coach_advise(game);
    int area = game->rules.width * game->rules.height;
    OuroDirection picked = advice.suggestion;
    for (OuroDirection way = 0; way < OURO_NO_INPUT; way++) {
        OuroVerdict verdict = advice.verdicts[way];
        if (verdict == OURO_VERDICT_REVERSAL) {
            continue;
        }
        // With food ahead and little room left, a win by lucky food counts as a way out.
        OuroCell next = ouro_neighbour(game, game->snakes[0].head, way);
        if (verdict != OURO_VERDICT_OPEN || ouro_tile(game, next) != OURO_TILE_FOOD ||
            game->free_cells > area / 2) {
            assert_int_equal(verdict == OURO_VERDICT_OPEN, survives(game, way, area + 1));
        }
        *traps += verdict == OURO_VERDICT_TRAP;
        if (verdict == OURO_VERDICT_OPEN) {
            assert_int_equal(advice.verdicts[advice.suggestion], OURO_VERDICT_OPEN);
            if (test_random(dice, 4) == 0) {
                picked = way;
            }
        }
    }
    return picked;
}

static void it_agrees_with_trying_every_path(void **state) {
    (void)state;
    uint64_t dice = 1;
    int traps = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = seed};
        setup.rules.width = (uint8_t)(4 + test_random(&dice, 4));
        setup.rules.height = (uint8_t)(4 + test_random(&dice, 3));
        setup.rules.wrap = seed % 3 == 0;
        setup.rules.foods = seed % 2 ? 1 : 3;
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        while (game.status == OURO_PLAYING && game.steps < 300) {
            OuroDirection move = check_position(&game, &dice, &traps);
            ouro_game_step(&game, &move);
        }
    }
    assert_true(traps > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_open_it_points_at_the_food),
        cmocka_unit_test(a_dead_end_is_a_trap_however_long_and_whatever_lies_in_it),
        cmocka_unit_test(a_pocket_is_open_if_the_tail_frees_it_in_time),
        cmocka_unit_test(food_in_the_pocket_holds_the_tail_back),
        cmocka_unit_test(a_dead_end_that_wins_is_no_trap),
        cmocka_unit_test(it_agrees_with_trying_every_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
