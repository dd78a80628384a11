// Dark: only the pieces and the cells near a head can be seen. Eating widens the light.
#include "engine/twists/dark.h"

#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

// The light narrows by one part on each step.
enum {
    LEAST_LIGHT = OURO_FAIR_STEPS * OURO_LIGHT_PER_CELL,
    FIRST_LIGHT = 5 * OURO_LIGHT_PER_CELL,
    MOST_LIGHT = 7 * OURO_LIGHT_PER_CELL,
    LIGHT_PER_FOOD = 2 * OURO_LIGHT_PER_CELL,
};

bool ouro_cell_is_lit(const OuroGame *game, OuroCell cell) {
    bool lit = !game->listed || game->lists.light == 0 || ouro_cell_is(game, cell, OURO_IS_PIECE);
    for (int seat = 0; !lit && seat < game->snake_count; seat++) {
        OuroPoint offset = ouro_offset(game, game->snakes[seat].head, cell);
        lit = offset.x * offset.x + offset.y * offset.y <= ouro_light_squared(game);
    }
    return lit;
}

static void start(OuroGame *game, bool placed) {
    (void)placed;
    game->lists.light = FIRST_LIGHT;
}

static void after(OuroTurn *turn) {
    OuroLists *lists = &turn->game->lists;
    int light = lists->light + (turn->events & OURO_EVENT_ATE ? LIGHT_PER_FOOD : -1);
    lists->light = (uint16_t)(light < LEAST_LIGHT  ? LEAST_LIGHT
                              : light > MOST_LIGHT ? MOST_LIGHT
                                                   : light);
}

// For the preview, whose small board the first light would show whole.
static void narrow_light(OuroGame *game) {
    game->lists.light = LEAST_LIGHT;
}

const OuroTwist ouro_twist_dark = {
    .traits = OURO_KEEPS_MOVES | OURO_KEEPS_FOOD | OURO_KEEPS_CAP,
    .start = start,
    .after = after,
    .preview = {.keys = "RDDRRRUU",
                .prepare = narrow_light,
                .board = "....#..*\n"
                         ">>@.#...\n"
                         "....#...\n"
                         "........\n"
                         "......##\n"
                         ".#......\n"},
};
