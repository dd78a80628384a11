// Laying out a board: its frame, its walls and the snakes' starting places.
#ifndef ENGINE_GRID_H
#define ENGINE_GRID_H

#include "ouro/game.h"

// Makes `game` an empty board with the rules and seed of `setup`, which must have been checked.
void ouro_grid_open(OuroGame *game, const OuroSetup *setup);

// Frees every cell inside the frame.
void ouro_grid_clear(OuroGame *game);

// Puts something on a free cell.
void ouro_grid_fill(OuroGame *game, OuroCell cell, unsigned tile);

// Seals every empty cell that walls cut off from `from`. Returns a food that is cut off, or 0.
OuroCell ouro_grid_seal_pockets(OuroGame *game, OuroCell from);

// Lays a seat's starting snake straight behind `head`.
void ouro_grid_lay_snake(OuroGame *game, int seat, OuroCell head, OuroDirection heading);

// Lays out a game for one snake: the maze if there is one, the snake and its food.
void ouro_grid_start_solo(OuroGame *game, const OuroMaze *maze);

// Whether the maze's snake has room on a board of these rules.
OuroError ouro_maze_check(const OuroMaze *maze, const OuroRules *rules);

#endif
