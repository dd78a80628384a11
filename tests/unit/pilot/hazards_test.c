// How `easy`, `medium` and `hard` play among hazards.
#include "ouro/hazard.h"
#include "ouro/opponent.h"
#include "support/games.h"
#include "support/test.h"

#include <string.h>

// `easy` has whims that depend on the step, so each level is asked on many.
static void assert_all_go(OuroDirection way, int health, const char *map, const char *board) {
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    assert_int_equal(ouro_hazard_map_read(&setup, map, strlen(map), NULL), OURO_OK);
    OuroGame game = game_of_board(setup, board);
    game.lists.fighters[0].health = (uint8_t)health;
    assert_int_equal(ouro_opponent_move(&game, 0, OURO_DIFFICULTY_HARD), way);
    for (game.steps = 0; game.steps < 200; game.steps++) {
        assert_int_equal(ouro_opponent_move(&game, 0, OURO_DIFFICULTY_MEDIUM), way);
        assert_int_equal(ouro_opponent_move(&game, 0, OURO_DIFFICULTY_EASY), way);
    }
}

static void none_enters_a_stack_that_kills(void **state) {
    (void)state;
    assert_all_go(OURO_DOWN, 40, "..3...\n...3..\n......\n......\n......\n",
                  "......\n>>@.*.\n......\n......\n.....&\n");
}

static void none_follows_a_tail_into_a_hazard(void **state) {
    (void)state;
    assert_all_go(OURO_UP, 15, "......\n.1.1..\n......\n......\n......\n",
                  "......\n.v@...\n.>^...\n......\n.....&\n");
}

static void a_stacked_snake_takes_the_only_way_out(void **state) {
    (void)state;
    assert_all_go(OURO_DOWN, 100, ".9....\n9.9...\n......\n......\n......\n",
                  "......\n.@....\n......\n......\n.....&\n");
}

static void all_take_the_short_way_out_of_hazards(void **state) {
    (void)state;
    assert_all_go(OURO_DOWN, 60, "111111\n111111\n111111\n......\n......\n......\n",
                  "......\n>>@...\n......\n......\n......\n.....&\n");
}

static void medium_sees_that_a_maze_of_hazards_has_dead_ends(void **state) {
    (void)state;
    const char *map = "9999999\n.....99\n99.9999\n.......\n.......\n";
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    assert_int_equal(ouro_hazard_map_read(&setup, map, strlen(map), NULL), OURO_OK);
    OuroGame game = game_of_board(setup, ".......\n>>@.*..\n.......\n.......\n......&\n");
    assert_int_equal(ouro_opponent_move(&game, 0, OURO_DIFFICULTY_MEDIUM), OURO_DOWN);
    assert_int_equal(ouro_opponent_move(&game, 0, OURO_DIFFICULTY_HARD), OURO_DOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(none_enters_a_stack_that_kills),
        cmocka_unit_test(none_follows_a_tail_into_a_hazard),
        cmocka_unit_test(a_stacked_snake_takes_the_only_way_out),
        cmocka_unit_test(all_take_the_short_way_out_of_hazards),
        cmocka_unit_test(medium_sees_that_a_maze_of_hazards_has_dead_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
