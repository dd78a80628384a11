// Laying out a board: its frame, its walls and the snakes' starting places.
//
// The board is one array, row after row, so the cell above another is `stride` places before it. A
// frame of edge cells runs round it. A head that leaves the board therefore lands on a real cell of
// the array and finds it solid, and no step has to compare x and y with the board's size.
#include "engine/board/grid.h"

#include "engine/board/cell_set.h"

#include <string.h>

void ouro_grid_open(OuroGame *game, const OuroSetup *setup) {
    memset(game, 0, offsetof(OuroGame, tiles));
    game->rules = setup->rules;
    game->random = setup->seed;
    game->snake_count = (uint8_t)ouro_rules_seats(&setup->rules);
    game->stride = (uint8_t)(setup->rules.width + 2);
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        game->offsets[way] = (int8_t)(ouro_dy(way) * game->stride + ouro_dx(way));
    }
    ouro_grid_clear(game);
}

void ouro_grid_clear(OuroGame *game) {
    int stride = game->stride;
    int last_row = ouro_cell_count(game) - stride;
    memset(game->tiles, OURO_TILE_EDGE, (size_t)stride);
    memset(&game->tiles[stride], OURO_TILE_FREE, (size_t)(last_row - stride));
    memset(&game->tiles[last_row], OURO_TILE_EDGE, (size_t)stride);
    for (int row = stride; row < last_row; row += stride) {
        game->tiles[row] = game->tiles[row + stride - 1] = OURO_TILE_EDGE;
    }
    game->free_cells = (uint16_t)(game->rules.width * game->rules.height);
    game->food_cells = 0;
}

void ouro_grid_fill(OuroGame *game, OuroCell cell, unsigned tile) {
    game->tiles[cell] = (uint8_t)tile;
    game->free_cells--;
    if (tile == OURO_TILE_FOOD) {
        game->food_cells++;
    }
}

OuroCell ouro_grid_seal_pockets(OuroGame *game, OuroCell from) {
    OuroCellSet open;
    OuroCellSet reached;
    ouro_cells_open(&open, game, OURO_IS_BODY | OURO_IS_PIECE | OURO_IS_FRAGILE);
    ouro_cells_none(&reached, game);
    ouro_cells_add(&reached, game, from);
    ouro_cells_flood(&reached, &open, false);
    for (int y = 0; y < open.height; y++) {
        for (uint64_t cut_off = open.rows[y] & ~reached.rows[y]; cut_off;) {
            OuroCell cell = ouro_cell_at(game, ouro_row_take(&cut_off), y);
            if (ouro_cell_is(game, cell, OURO_IS_PIECE)) {
                return cell;
            }
            if (game->tiles[cell] == OURO_TILE_FREE) {
                ouro_grid_fill(game, cell, OURO_TILE_SEALED);
            }
        }
    }
    return 0;
}

void ouro_grid_lay_snake(OuroGame *game, int seat, OuroCell head, OuroDirection heading) {
    OuroSnake *snake = &game->snakes[seat];
    *snake = (OuroSnake){.head = head, .length = OURO_START_LENGTH, .heading = (uint8_t)heading};
    for (int behind = 0; behind < OURO_START_LENGTH; behind++) {
        snake->tail = (OuroCell)(head - behind * game->offsets[heading]);
        ouro_grid_fill(game, snake->tail, ouro_body_tile(seat, heading));
    }
}

static bool is_wall(const OuroMaze *maze, int x, int y) {
    return (maze->walls[y] >> x) & 1U;
}

void ouro_grid_lay_solo(OuroGame *game, const OuroMaze *maze) {
    if (!maze->present) {
        OuroCell centre = ouro_cell_at(game, game->rules.width / 2, game->rules.height / 2);
        ouro_grid_lay_snake(game, 0, centre, OURO_RIGHT);
        return;
    }
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            if (is_wall(maze, x, y)) {
                ouro_grid_fill(game, ouro_cell_at(game, x, y), OURO_TILE_WALL);
            }
        }
    }
    OuroCell head = ouro_cell_at(game, maze->head_x, maze->head_y);
    ouro_grid_lay_snake(game, 0, head, maze->heading);
    if (!maze->puzzle) { // where no food falls, and a portal may lead into a pocket
        ouro_grid_seal_pockets(game, head);
    }
}

OuroError ouro_maze_check(const OuroMaze *maze, const OuroRules *rules) {
    if (maze->heading >= OURO_DIRECTIONS) {
        return OURO_MAZE_BAD_SNAKE;
    }
    for (int behind = 0; behind < OURO_START_LENGTH; behind++) {
        int x = maze->head_x - behind * ouro_dx(maze->heading);
        int y = maze->head_y - behind * ouro_dy(maze->heading);
        if (x < 0 || y < 0 || x >= rules->width || y >= rules->height) {
            return OURO_MAZE_BAD_SNAKE;
        }
        if (is_wall(maze, x, y)) {
            return OURO_MAZE_START_BLOCKED;
        }
    }
    return OURO_OK;
}
