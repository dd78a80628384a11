// All that your own Snake needs: cells, keys and time.
//
// Cell (0, 0) is at the top left: x grows to the right, and y grows downward.
#ifndef SNAKE_H
#define SNAKE_H

#include "watch.h"

#include <stdbool.h>

// clang-format off
enum { WIDTH = 16, HEIGHT = 12 };
enum { EMPTY, HEAD, BODY, FOOD, WALL };
enum { UP, RIGHT, DOWN, LEFT, NO_KEY };
// clang-format on

// Puts HEAD, BODY, FOOD, WALL or EMPTY in a cell. Off the board, it does nothing.
void draw(int x, int y, int tile);

// Makes every cell EMPTY.
void clear_board(void);

// Shows the board, and waits. A second is 1000 milliseconds.
void wait_ms(int milliseconds);

// The arrow that was pressed during the wait, or NO_KEY. Each press is given only once.
int read_key(void);

// A random number from 0 to limit - 1.
int random_below(int limit);

#endif
