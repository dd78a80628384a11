// What the modes with plain snakes have in common, besides the moves.
#include "engine/board/snake.h"

OuroError ouro_solo_start(OuroGame *game, const OuroMaze *maze) {
    ouro_grid_lay_solo(game, maze);
    for (int food = 0; food < game->rules.foods; food++) {
        ouro_food_drop(game);
    }
    return game->food_cells > 0 ? OURO_OK : OURO_MAZE_NO_ROOM;
}

bool ouro_snake_input_counts(const OuroGame *game, int seat, OuroDirection input) {
    OuroDirection heading = game->snakes[seat].heading;
    return ouro_steer(heading, input) != heading;
}

bool ouro_snake_move_is_safe(const OuroGame *game, int seat, OuroDirection input) {
    const OuroSnake *snake = &game->snakes[seat];
    OuroCell next = ouro_neighbour(game, snake->head, ouro_steer(snake->heading, input));
    return !ouro_cell_is(game, next, OURO_IS_SOLID) ||
           (next == snake->tail && !ouro_rules_have(&game->rules, OURO_TRAIT_KEEPS_TAIL));
}
