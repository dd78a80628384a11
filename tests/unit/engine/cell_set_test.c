// What is worked out on rows of bits agrees with going through the cells one by one.
#include "batch/sights.h"
#include "engine/board/bodies.h"
#include "engine/twists/common/places.h"
#include "pilot/territory.h"
#include "support/games.h"
#include "support/test.h"

enum {
    BOARDS = 150
};

static OuroGame game;

// A listed game, strewn with walls and food, whose snake has wandered a little.
static void make_board(uint64_t *random, int number) {
    OuroSetup setup = twisted_setup("dark");
    setup.rules.width = (uint8_t)(number % 10 == 0 ? OURO_MAX_SIDE : 4 + test_random(random, 20));
    setup.rules.height = (uint8_t)(4 + test_random(random, 20));
    setup.rules.wrap = number % 3 == 0;
    setup.rules.foods = (uint8_t)(1 + test_random(random, 3));
    setup.seed = *random;
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
    for (int step = 0; step < 30; step++) {
        OuroDirection input = (OuroDirection)test_random(random, OURO_DIRECTIONS);
        if (ouro_move_is_safe(&game, 0, input)) {
            ouro_game_step(&game, &input);
        }
    }
    uint32_t one_in = 2 + test_random(random, 30);
    for (int cell = 0; cell < ouro_cell_count(&game); cell++) {
        if (game.tiles[cell] == OURO_TILE_FREE && test_random(random, one_in) == 0) {
            ouro_set_tile(&game, (OuroCell)cell, OURO_TILE_WALL);
        }
    }
}

static void visit(OuroCell cell, bool *reached) {
    if (!reached[cell] && !ouro_is_fixed(&game, cell)) {
        reached[cell] = true;
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            visit(ouro_neighbour(&game, cell, way), reached);
        }
    }
}

static bool stands_alone(OuroCell cell) {
    bool alone = !ouro_is_near_a_head(&game, cell);
    for (int shift = 0; shift < 3 * 3; shift++) {
        OuroCell near = ouro_shifted(&game, cell, shift % 3 - 1, shift / 3 - 1);
        if (game.tiles[near] != OURO_TILE_EDGE) {
            int exits = 0;
            for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
                exits += !ouro_is_fixed(&game, ouro_neighbour(&game, near, way));
            }
            alone &= !ouro_is_fixed(&game, near) && (shift % 2 == 0 || exits > 2);
        }
    }
    return alone;
}

static void sets_hold_the_right_cells(void **state) {
    (void)state;
    uint64_t random = 1;
    for (int number = 0; number < BOARDS; number++) {
        make_board(&random, number);
        bool visited[OURO_MAX_CELLS] = {false};
        visit(game.snakes[0].head, visited);
        OuroCellSet reached;
        OuroCellSet alone;
        uint8_t sights[OURO_MAX_AREA];
        ouro_cells_reached(&reached, &game);
        ouro_cells_all(&alone, &game);
        ouro_stands_alone(&game, &alone, NULL);
        ouro_sights_of_board(&game, 0, sights);
        int rank = 0;
        for (int index = 0; index < game.rules.width * game.rules.height; index++) {
            OuroCell cell = ouro_cell_at(&game, index % game.rules.width, index / game.rules.width);
            assert_int_equal(ouro_cells_have(&reached, &game, cell), visited[cell]);
            assert_int_equal(ouro_cells_have(&alone, &game, cell), stands_alone(cell));
            assert_int_equal(sights[index] != OURO_SEE_DARK, ouro_cell_is_lit(&game, cell));
            if (visited[cell]) {
                assert_int_equal(ouro_cells_pick(&reached, &game, rank++), cell);
            }
        }
        assert_int_equal(ouro_cells_count(&reached), rank);
    }
}

static void a_room_is_the_territory_of_one_start(void **state) {
    (void)state;
    uint64_t random = 2;
    for (int number = 0; number < BOARDS; number++) {
        make_board(&random, number);
        OuroRoomMap map;
        ouro_room_map_read(&map, &game);
        OuroTerritory territory;
        ouro_measure_territories(&game, &game.snakes[0].tail, 1, &territory);
        OuroRoom room = ouro_room_measure(&map, game.snakes[0].tail, OURO_MAX_AREA);
        assert_int_equal(room.cells, territory.cells);
        assert_int_equal(room.food_distance, territory.food_distance);
        for (int enough = 0; enough < 20; enough++) {
            room = ouro_room_measure(&map, game.snakes[0].tail, enough);
            assert_int_equal(room.cells >= enough, territory.cells >= enough);
            assert_int_equal(room.food_distance, territory.food_distance);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sets_hold_the_right_cells),
        cmocka_unit_test(a_room_is_the_territory_of_one_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
