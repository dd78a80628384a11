// The champion's search: its limits, its proofs, and that every size of it chooses alike.
#include "ouro/champion.h"
#include "pilot/champion/sizes.h"
#include "support/games.h"
#include "support/test.h"

#include <stdlib.h>

static OuroAppraisal think_of(const OuroGame *game, int seat, OuroThinking thinking) {
    OuroChampion *champion = malloc(ouro_champion_size());
    OuroAppraisal appraisal = ouro_champion_think(champion, game, seat, thinking);
    free(champion);
    return appraisal;
}

static OuroGame started(OuroModeId mode) {
    OuroGame game;
    assert_int_equal(ouro_game_start(&game, &(OuroSetup){.rules = ouro_default_rules(mode)}),
                     OURO_OK);
    return game;
}

static bool is_third_call(void *calls) {
    return ++*(int *)calls == 3;
}

static void it_stops_at_either_limit(void **state) {
    (void)state;
    OuroGame game = started(OURO_MODE_MELEE);
    assert_in_range(think_of(&game, 0, (OuroThinking){.positions = 500}).positions, 500, 510);
    int calls = 0;
    OuroAppraisal timed =
        think_of(&game, 0, (OuroThinking){.is_late = is_third_call, .context = &calls});
    assert_int_equal(calls, 3);
    assert_in_range(timed.positions, 1, 1000);
}

static void every_size_chooses_alike(void **state) {
    (void)state;
    const ChampionSize *sizes[] = {&ouro_champion_medium, &ouro_champion_large,
                                   &ouro_champion_largest};
    uint64_t random = 3;
    for (int round = 0; round < 12; round++) {
        OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_MELEE), .seed = (uint64_t)round};
        setup.rules.ruleset = (uint8_t)(round % OURO_RULESET_SOLO);
        setup.rules.snakes = (uint8_t)(2 + round % 4);
        setup.rules.shrink_every = 2;
        setup.rules.wrap = round % 2;
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        OuroGame next = game;
        while (next.steps < 20 && next.status == OURO_PLAYING && next.snakes[0].length > 0) {
            game = next;
            OuroDirection inputs[OURO_SEAT_LIMIT];
            careful_inputs(&random, &next, inputs);
            ouro_game_step(&next, inputs);
        }
        OuroThinking thinking = {.positions = 64, .every_move = round % 2};
        OuroAppraisal expected = think_of(&game, 0, thinking);
        for (int i = 0; i < 3; i++) {
            TableEntry entries[16] = {0};
            OuroAppraisal found = sizes[i]->think((SearchTable){entries, 16}, &game, 0, thinking);
            assert_memory_equal(&found, &expected, sizeof found);
        }
    }
}

// Whether seat 0 wins a round of Blockade after that move, whatever seat 1 replies to each.
// NOLINTNEXTLINE(misc-no-recursion)
static bool forces_a_win(const OuroGame *game, OuroDirection move) {
    for (OuroDirection reply = 0; reply < OURO_DIRECTIONS; reply++) {
        if (ouro_input_way(game, 1, reply) != reply) {
            continue;
        }
        OuroGame next;
        ouro_game_copy(&next, game);
        bool is_over =
            ouro_game_step(&next, (OuroDirection[]){move, reply}) & OURO_EVENT_ROUND_OVER;
        bool wins = is_over && next.match.round_winner == 0;
        for (OuroDirection way = 0; way < OURO_DIRECTIONS && !is_over && !wins; way++) {
            wins = ouro_input_way(&next, 0, way) == way && forces_a_win(&next, way);
        }
        if (!wins) {
            return false;
        }
    }
    return true;
}

static void it_is_certain_of_just_the_wins_that_can_be_forced(void **state) {
    (void)state;
    uint64_t random = 4;
    int wins = 0;
    int others = 0;
    for (int round = 0; round < 60; round++) {
        OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_BLOCKADE)};
        setup.rules.width = 7;
        setup.rules.height = 4;
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        while (game.steps < 3 && !game.match.between_rounds) {
            OuroDirection inputs[OURO_SEAT_LIMIT];
            careful_inputs(&random, &game, inputs);
            ouro_game_step(&game, inputs);
        }
        OuroAppraisal found =
            think_of(&game, 0, (OuroThinking){.positions = 50000, .every_move = true});
        for (OuroDirection way = 0; way < OURO_DIRECTIONS && !game.match.between_rounds; way++) {
            bool is_won = ouro_input_way(&game, 0, way) == way && forces_a_win(&game, way);
            assert_int_equal(found.chances[way] == OURO_CERTAIN, is_won);
            wins += is_won;
            others += !is_won;
        }
    }
    assert_true(wins > 10 && others > 10);
}

static void walled_in_it_takes_the_longer_path_and_not_the_larger_room(void **state) {
    (void)state;
    // Five cells lie to the left, but a path can use only three. It can use all four on the right.
    OuroGame game =
        game_of_board((OuroSetup){.rules = ouro_default_rules(OURO_MODE_BLOCKADE)}, "#.######\n"
                                                                                    "...@....\n"
                                                                                    "#.#^####\n"
                                                                                    "###^####\n"
                                                                                    ">>&...##\n");
    OuroAppraisal found = think_of(&game, 0, (OuroThinking){.positions = 100});
    assert_int_equal(found.move, OURO_RIGHT);
    assert_int_equal(found.chances[OURO_RIGHT], OURO_CERTAIN);
}

static void starving_a_rival_is_no_proof_since_food_may_fall(void **state) {
    (void)state;
    OuroGame game =
        game_of_board((OuroSetup){.rules = ouro_default_rules(OURO_MODE_MELEE)}, ">>@......\n"
                                                                                 ".........\n"
                                                                                 ".........\n"
                                                                                 ".........\n"
                                                                                 "......&<<\n");
    game.lists.fighters[1].health = 3;
    OuroAppraisal winner = think_of(&game, 0, (OuroThinking){.positions = 2000});
    assert_in_range(winner.chances[winner.move], 900, OURO_CERTAIN - 1);
    OuroAppraisal loser = think_of(&game, 1, (OuroThinking){.positions = 2000});
    assert_in_range(loser.chances[loser.move], 1, 100);

    game.lists.fighters[1].health = 1;
    winner = think_of(&game, 0, (OuroThinking){.positions = 2000});
    assert_int_equal(winner.chances[winner.move], OURO_CERTAIN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stops_at_either_limit),
        cmocka_unit_test(every_size_chooses_alike),
        cmocka_unit_test(it_is_certain_of_just_the_wins_that_can_be_forced),
        cmocka_unit_test(walled_in_it_takes_the_longer_path_and_not_the_larger_room),
        cmocka_unit_test(starving_a_rival_is_no_proof_since_food_may_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
