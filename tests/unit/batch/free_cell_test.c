// The search for the nth free cell, which counts in words, agrees with counting one by one.
#include "engine/board/food.h"
#include "engine/board/grid.h"
#include "support/test.h"

static void every_rank_on_cluttered_boards(void **state) {
    (void)state;
    static OuroGame game;
    uint64_t random = 1;
    for (int board = 0; board < 150; board++) {
        OuroSetup setup = {.rules = {.width = 4 + test_random(&random, 61),
                                     .height = 4 + test_random(&random, 61)}};
        ouro_grid_open(&game, &setup);
        uint32_t clutter = test_random(&random, 101);
        for (int cell = 0; cell < ouro_cell_count(&game); cell++) {
            if (game.tiles[cell] == OURO_TILE_FREE && test_random(&random, 100) < clutter) {
                game.tiles[cell] = 1 + test_random(&random, 31);
            }
        }
        for (int cell = 0, rank = 0; cell < ouro_cell_count(&game); cell++) {
            if (game.tiles[cell] == OURO_TILE_FREE) {
                assert_int_equal(ouro_free_cell(&game, rank++), cell);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_rank_on_cluttered_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
