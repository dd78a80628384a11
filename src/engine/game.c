// Starting and stepping a game of any mode, and questions about its position.
#include "engine/grid.h"
#include "engine/mode.h"
#include "engine/snake.h"

#include <string.h>

static OuroError check_setup(const OuroSetup *setup) {
    OuroError error = ouro_rules_check(&setup->rules);
    if (error || !setup->maze.present) {
        return error;
    }
    if (!(ouro_modes[setup->rules.mode]->info.allows & OURO_ALLOWS_MAZE)) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    return ouro_maze_check(&setup->maze, &setup->rules);
}

OuroError ouro_game_start(OuroGame *game, const OuroSetup *setup) {
    OuroError error = check_setup(setup);
    if (error) {
        return error;
    }
    const OuroMode *mode = ouro_modes[setup->rules.mode];
    ouro_grid_open(game, setup);
    mode->start(game, &setup->maze);
    game->interval_ms = (uint16_t)mode->interval_ms(game);
    return game->free_cells + game->food_cells > 0 ? OURO_OK : OURO_MAZE_NO_ROOM;
}

unsigned ouro_game_step(OuroGame *game, const OuroDirection *inputs) {
    if (game->status != OURO_PLAYING) {
        return 0;
    }
    const OuroMode *mode = ouro_modes[game->rules.mode];
    game->steps++;
    game->elapsed_ms += game->interval_ms;
    unsigned events = mode->step(game, inputs);
    game->interval_ms = (uint16_t)mode->interval_ms(game);
    return game->status == OURO_PLAYING ? events : events | OURO_EVENT_GAME_OVER;
}

bool ouro_input_counts(const OuroGame *game, int seat, OuroDirection input) {
    if (input >= OURO_NO_INPUT || game->match.between_rounds) {
        return false;
    }
    if (ouro_modes[game->rules.mode]->info.walks) {
        return game->chase.apple_wait == 0;
    }
    OuroDirection heading = game->snakes[seat].heading;
    return ouro_steer(heading, input) != heading;
}

static bool walk_is_safe(const OuroGame *game, OuroDirection input) {
    OuroCell cell = game->snakes[0].head;
    if (ouro_input_counts(game, 0, input)) {
        OuroCell next = ouro_neighbour(game, cell, input);
        cell = ouro_tile(game, next) == OURO_TILE_EDGE ? cell : next;
    }
    return !ouro_hunter_at(&game->chase, ouro_cell_x(game, cell), ouro_cell_y(game, cell));
}

bool ouro_move_is_safe(const OuroGame *game, int seat, OuroDirection input) {
    const OuroModeInfo *info = &ouro_modes[game->rules.mode]->info;
    if (info->walks) {
        return walk_is_safe(game, input);
    }
    const OuroSnake *snake = &game->snakes[seat];
    OuroCell next = ouro_neighbour(game, snake->head, ouro_steer(snake->heading, input));
    return ouro_tile(game, next) < OURO_TILE_WALL || (next == snake->tail && !info->keeps_tail);
}

int ouro_snake_cells(const OuroGame *game, int seat, OuroCell *cells) {
    const OuroSnake *snake = &game->snakes[seat];
    OuroCell cell = snake->tail;
    for (int index = snake->length - 1; index >= 0; index--) {
        cells[index] = cell;
        cell = ouro_neighbour(game, cell, ouro_body_direction(game, cell));
    }
    return snake->length;
}

size_t ouro_game_size(const OuroGame *game) {
    return offsetof(OuroGame, tiles) + (size_t)ouro_cell_count(game);
}

void ouro_game_copy(OuroGame *to, const OuroGame *from) {
    memmove(to, from, ouro_game_size(from));
}
