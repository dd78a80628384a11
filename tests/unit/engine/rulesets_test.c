// Battlesnake's rulesets, hazards and maps, case by case.
#include "ouro/hazard.h"
#include "ouro/option.h"
#include "ouro/sketch.h"
#include "positions/request.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const char RING[] = "9999999\n"
                           "9@.*.@9\n"
                           "9.222.9\n"
                           "9@.*.@9\n"
                           "9999999\n";

static OuroSetup setup_of(OuroRuleset ruleset, const char *map) {
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    assert_int_equal(ouro_option_set(ouro_option(OURO_OPTION_RULESET), &setup.rules, ruleset),
                     OURO_OK);
    if (map) {
        assert_int_equal(ouro_hazard_map_read(&setup, map, strlen(map), NULL), OURO_OK);
    }
    return setup;
}

// Seat 0 has its head on [2,0] of a 7x7 board, and faces right. Seat 1 is far away.
static OuroGame game_with(int health, const char *keys) {
    char text[512];
    snprintf(text, sizeof text,
             "{\"mode\":\"melee\",\"width\":7,\"height\":7,\"health\":[%d,90],\"minimum_food\":0,"
             "\"food_chance\":0,\"snakes\":[[[2,0],[1,0],[0,0]],[[2,6],[1,6],[0,6]]],%s}",
             health, keys);
    static BotLine line;
    OuroGame game;
    assert_null(ouro_bot_line_read(&line, text, strlen(text)));
    assert_null(ouro_game_of_line(&game, &line).cause);
    return game;
}

static void layers_add_up_and_food_spares_and_healing_saves(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        int before;
        int after;
        OuroEnding ending;
    } cases[] = {
        {"\"hazards\":[[3,0]]", 50, 35, OURO_ENDING_NONE},
        {"\"hazards\":[[2,0],[1,0]]", 50, 49, OURO_ENDING_NONE}, // only the new head counts
        {"\"hazards\":[[3,0],[3,0],[3,0]]", 44, 1, OURO_ENDING_NONE},
        {"\"hazards\":[[3,0],[3,0],[3,0]]", 43, 0, OURO_ENDING_HAZARD},
        {"\"hazards\":[[3,0]],\"hazard_damage\":100,\"food\":[[3,0]]", 1, 100, OURO_ENDING_NONE},
        {"\"hazards\":[[3,0]],\"hazard_damage\":-5", 1, 5, OURO_ENDING_NONE},
        {"\"hazards\":[[3,0],[3,0]],\"hazard_damage\":-30", 70, 100, OURO_ENDING_NONE},
        {"\"hazards\":[[3,0]],\"hazard_damage\":0", 1, 0, OURO_ENDING_HAZARD},
        {"\"hazards\":[[4,0]]", 1, 0, OURO_ENDING_STARVED},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        OuroGame game = game_with(cases[i].before, cases[i].keys);
        assert_int_equal(ouro_health_after(&game, 0, ouro_cell_at(&game, 3, 0)), cases[i].after);
        play_moves(&game, "R");
        assert_int_equal(game.lists.fighters[0].health, cases[i].after);
        assert_int_equal(game.snakes[0].ending, cases[i].ending);
    }
}

static void a_snake_that_a_hazard_kills_harms_nobody(void **state) {
    (void)state;
    OuroGame game = game_of_board(setup_of(OURO_RULESET_STANDARD, "...9.\n.....\n.....\n.....\n"),
                                  ">>@..\n.&...\n.^...\n.^...\n");
    assert_false(ouro_move_is_safe(&game, 0, OURO_RIGHT));
    play_duel_moves(&game, "R", "U");
    assert_int_equal(game.snakes[0].ending, OURO_ENDING_HAZARD);
    assert_int_equal(game.match.round_winner, 1);
}

static int safe_area(const OuroGame *game) {
    int area = 0;
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        area += game->tiles[cell] != OURO_TILE_EDGE && ouro_hazard_layers(game, cell) == 0;
    }
    return area;
}

static void a_royale_shrinks_after_its_turn_and_anew_in_each_round(void **state) {
    (void)state;
    OuroSetup setup = setup_of(OURO_RULESET_ROYALE, NULL);
    setup.rules.shrink_every = 2;
    setup.rules.rounds = 2;
    unsigned sides = 0;
    for (setup.seed = 0; setup.seed < 20; setup.seed++) {
        OuroGame game = game_of_board(setup, "@....\n.....\n.....\n.....\n....&\n");
        play_duel_moves(&game, "R", "L");
        assert_int_equal(safe_area(&game), 25);
        assert_int_equal(game.hazards.shrink_wait, 1);
        play_duel_moves(&game, "R", "L");
        assert_int_equal(safe_area(&game), 20);
        assert_true(game.lists.fighters[0].health >= 98); // it does not hurt until the next turn
        for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
            sides |= (unsigned)game.hazards.lost[side] << side;
        }
        assert_true(play_duel_moves(&game, "U.", "L.") & OURO_EVENT_NEW_ROUND);
        assert_int_equal(safe_area(&game), 25);
        assert_int_equal(game.hazards.shrink_wait, 2);
    }
    assert_int_equal(sides, 0xF);
}

static void a_constrictor_grows_from_its_second_move_and_keeps_no_food(void **state) {
    (void)state;
    OuroGame game =
        game_of_board(setup_of(OURO_RULESET_CONSTRICTOR, NULL), "@....\n.....\n..*..\n....&\n");
    assert_true(ouro_rules_have(&game.rules, OURO_TRAIT_KEEPS_TAIL));
    static const int lengths[] = {3, 4, 5};
    for (int turn = 0; turn < 3; turn++) {
        play_duel_moves(&game, (const char[]){"RDL"[turn], '\0'}, "L");
        assert_int_equal(game.snakes[0].length, lengths[turn]);
        assert_int_equal(game.lists.fighters[0].health, 100);
        assert_int_equal(game.food_cells, 0);
    }
    play_duel_moves(&game, "U", "L");
    assert_int_equal(game.snakes[0].ending, OURO_ENDING_SELF);
}

static void solo_scores_its_turns_and_wrapped_is_a_name_for_wrap(void **state) {
    (void)state;
    OuroSetup solo = setup_of(OURO_RULESET_SOLO, NULL);
    OuroGame game = game_of_board(solo, "@...\n....\n....\n....\n");
    play_moves(&game, "RRR");
    assert_int_equal(game.status, OURO_PLAYING);
    play_moves(&game, "R");
    assert_int_equal(game.status, OURO_DEAD);
    assert_int_equal(game.score, 3);
    solo.rules.snakes = 3;
    assert_int_equal(ouro_rules_check(&solo.rules), OURO_BAD_SOLO);

    OuroRules wrapped = setup_of(OURO_RULESET_WRAPPED, NULL).rules;
    assert_true(wrapped.wrap && wrapped.ruleset == OURO_RULESET_STANDARD);
}

static void food_follows_its_settings(void **state) {
    (void)state;
    OuroSetup setup = setup_of(OURO_RULESET_STANDARD, NULL);
    setup.rules.minimum_food = 0;
    setup.rules.food_chance = 1; // which is none, as in their engine
    const char *board = "@......\n.......\n.......\n......&\n";
    for (setup.seed = 0; setup.seed < 200; setup.seed++) {
        OuroGame game = game_of_board(setup, board);
        play_duel_moves(&game, "RRRRR", "LLLLL");
        assert_int_equal(game.food_cells, 0);
    }
    setup.rules.minimum_food = 6;
    OuroGame game = game_of_board(setup, board);
    play_duel_moves(&game, "R", "L");
    assert_int_equal(game.food_cells, 6);
}

static void a_map_places_snakes_and_food_and_lasts_through_rounds_and_replays(void **state) {
    (void)state;
    static OuroReplay replay;
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    uint64_t dice = 1;
    for (int round = 0; round < 60; round++) {
        OuroSetup setup = setup_of((OuroRuleset)(round % OURO_RULESET_COUNT), RING);
        setup.seed = dice;
        setup.rules.hazard_damage = round % 3 ? 14 : -7;
        setup.rules.shrink_every = 3;
        setup.rules.rounds = setup.rules.ruleset == OURO_RULESET_SOLO ? 1 : 2;
        OuroGame game;
        ouro_game_start(&game, &setup);
        OuroCell head = game.snakes[0].head;
        assert_int_equal(RING[8 * ouro_cell_y(&game, head) + ouro_cell_x(&game, head)], '@');
        assert_true(ouro_move_is_safe(&game, 0, OURO_NO_INPUT));

        record_random_game(&dice, &setup, 60, &replay, &game);
        assert_true(ouro_hazard_layers(&game, ouro_cell_at(&game, 3, 2)) >= 2);
        int places = (game.tiles[ouro_cell_at(&game, 3, 1)] == OURO_TILE_FOOD) +
                     (game.tiles[ouro_cell_at(&game, 3, 3)] == OURO_TILE_FOOD);
        assert_int_equal(game.food_cells, places);

        OuroGame again;
        size_t length = ouro_replay_encode(&replay, bytes);
        assert_int_equal(ouro_replay_decode(&replay, bytes, length), OURO_OK);
        assert_int_equal(ouro_replay_verify(&replay, &again), OURO_OK);
        assert_same_game(&game, &again);
        memset(&again, 0, sizeof again);
        ouro_game_copy(&again, &game);
        assert_same_game(&game, &again);
    }
}

static void a_bad_map_is_refused_with_its_place(void **state) {
    (void)state;
    static const struct {
        const char *text;
        OuroError error;
        int line;
    } cases[] = {
        {"\xEF\xBB\xBF"
         "0,1,0,0\r\n\r\n . 9 . .\r\n....\r....",
         OURO_OK, 0},
        {"....\n.#..\n....\n....\n", OURO_MAP_BAD_CELL, 2},
        {"....\n....\n...\n....\n", OURO_BOARD_RAGGED, 3},
        {"....\n....\n....\n", OURO_MAP_BAD_SIZE, 0},
        {"..........................\n", OURO_MAP_BAD_SIZE, 1},
        {"@...\n....\n....\n....\n", OURO_MAP_FEW_STARTS, 0},
        {"\n", OURO_BOARD_EMPTY, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        OuroSetup setup = usual_setup(OURO_MODE_MELEE);
        OuroPlace place;
        assert_int_equal(ouro_hazard_map_read(&setup, cases[i].text, strlen(cases[i].text), &place),
                         cases[i].error);
        assert_int_equal(place.line, cases[i].line);
        assert_int_equal(setup.map.present, cases[i].error == OURO_OK);
    }
}

static void a_request_gives_its_royale_and_what_is_left_over_as_a_map(void **state) {
    (void)state;
    const char *text =
        "{\"turn\":53,\"game\":{\"map\":\"royale\",\"ruleset\":{\"name\":\"wrapped\",\"settings\":"
        "{\"hazardDamagePerTurn\":250,\"royale\":{\"shrinkEveryNTurns\":20}}}},\"you\":{\"id\":1},"
        "\"board\":{\"width\":4,\"height\":5,\"hazards\":[{\"x\":0,\"y\":0},{\"x\":1,\"y\":0},"
        "{\"x\":2,\"y\":0},{\"x\":3,\"y\":0},{\"x\":3,\"y\":0},{\"x\":-1,\"y\":9}],\"snakes\":[{"
        "\"id\":1,\"health\":9,\"body\":[{\"x\":1,\"y\":3},{\"x\":1,\"y\":3},{\"x\":1,\"y\":3}]}]}"
        "}";
    static SnakeRequest request;
    OuroGame game;
    assert_null(ouro_request_read(&request, text, strlen(text)));
    assert_null(ouro_game_of_request(&game, &request).cause);
    assert_true(game.rules.wrap && game.rules.ruleset == OURO_RULESET_ROYALE);
    assert_int_equal(game.hazards.shrink_wait, 7);
    assert_int_equal(ouro_safe_rectangle(&game).bottom, 3);
    assert_int_equal(ouro_hazard_damage(&game, ouro_cell_at(&game, 0, 4)), 100);
    assert_int_equal(ouro_hazard_layers(&game, ouro_cell_at(&game, 3, 4)), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_add_up_and_food_spares_and_healing_saves),
        cmocka_unit_test(a_snake_that_a_hazard_kills_harms_nobody),
        cmocka_unit_test(a_royale_shrinks_after_its_turn_and_anew_in_each_round),
        cmocka_unit_test(a_constrictor_grows_from_its_second_move_and_keeps_no_food),
        cmocka_unit_test(solo_scores_its_turns_and_wrapped_is_a_name_for_wrap),
        cmocka_unit_test(food_follows_its_settings),
        cmocka_unit_test(a_map_places_snakes_and_food_and_lasts_through_rounds_and_replays),
        cmocka_unit_test(a_bad_map_is_refused_with_its_place),
        cmocka_unit_test(a_request_gives_its_royale_and_what_is_left_over_as_a_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
