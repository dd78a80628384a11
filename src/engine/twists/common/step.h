// Classic with twists, or with pieces laid out beforehand. With neither it would play as snake.h
// does, only more slowly.
#ifndef ENGINE_TWISTS_COMMON_STEP_H
#define ENGINE_TWISTS_COMMON_STEP_H

#include "ouro/game.h"

// Lays out the maze, the snake and the first pieces on an empty board.
OuroError ouro_twisted_start(OuroGame *game, const OuroMaze *maze);

// Takes over a board that has its snakes and the maze's walls, and adds the maze's pieces.
OuroError ouro_twisted_adopt(OuroGame *game, const OuroMaze *maze);

unsigned ouro_twisted_step(OuroGame *game, OuroDirection input);

#endif
