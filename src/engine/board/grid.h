// Laying out a board: its frame, its walls and the snakes' starting places.
#ifndef ENGINE_BOARD_GRID_H
#define ENGINE_BOARD_GRID_H

#include "ouro/game.h"

static inline uint8_t ouro_body_tile(int seat, OuroDirection toward_head) {
    return (uint8_t)((seat == 0 ? OURO_TILE_SNAKE : OURO_TILE_RIVAL) | toward_head
                                                                           << OURO_TILE_BITS);
}

// Makes `game` an empty board with the rules and seed of `setup`, which must have been checked.
void ouro_grid_open(OuroGame *game, const OuroSetup *setup);

// Draws the frame, and frees every cell inside it.
void ouro_grid_clear(OuroGame *game);

// Puts something on a free cell.
void ouro_grid_fill(OuroGame *game, OuroCell cell, unsigned tile);

// Seals every empty cell that walls cut off from `from`. Returns a piece that is cut off, or 0.
OuroCell ouro_grid_seal_pockets(OuroGame *game, OuroCell from);

// Lays a seat's starting snake straight behind `head`.
void ouro_grid_lay_snake(OuroGame *game, int seat, OuroCell head, OuroDirection heading);

// Lays out a game for one snake: the maze if there is one, and the snake.
void ouro_grid_lay_solo(OuroGame *game, const OuroMaze *maze);

static inline bool ouro_maze_has_pieces(const OuroMaze *maze) {
    return maze->present && (maze->piece_count > 0 || maze->puzzle);
}

// Whether the maze's snake has room on a board of these rules.
OuroError ouro_maze_check(const OuroMaze *maze, const OuroRules *rules);

#endif
