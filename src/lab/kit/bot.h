// All that a bot needs. Write choose(), and the game calls it once for each move.
//
// Cell {0, 0} is at the top left: x grows to the right, and y grows downward.
#ifndef BOT_H
#define BOT_H

#include <stdbool.h>

enum {
    MAX_SIDE = 64, // no board is wider or higher
    MAX_SNAKES = 8,
};

typedef enum {
    UP,
    RIGHT,
    DOWN,
    LEFT
} Direction;

typedef enum {
    EMPTY,
    FOOD,
    WALL,
    BODY // of any snake, its head and tail too
} Tile;

typedef struct {
    int x;
    int y;
} Cell;

typedef struct {
    int length;       // 0 once it is out
    int health;       // in Melee, the moves until it starves
    const Cell *body; // body[0] is its head
} Snake;

typedef struct {
    int turn; // 0 when a game starts
    int width;
    int height;
    bool wrap; // opposite edges are joined

    Cell head;         // yours
    Direction heading; // the way that you last moved

    int food_count; // can be 0
    const Cell *food;

    int you; // your own snake is snakes[you]
    int snake_count;
    Snake snakes[MAX_SNAKES];

    Tile tiles[MAX_SIDE][MAX_SIDE]; // [y][x]
} Position;

// Yours to write. Turning straight back is ignored, except in Melee, where it kills.
Direction choose(const Position *position);

// The cell one step away. It may lie off the board.
static inline Cell neighbour(const Position *position, Cell cell, Direction way) {
    cell.x += (way == RIGHT) - (way == LEFT);
    cell.y += (way == DOWN) - (way == UP);
    if (position->wrap) {
        cell.x = (cell.x + position->width) % position->width;
        cell.y = (cell.y + position->height) % position->height;
    }
    return cell;
}

// Off the board, everything is WALL.
static inline Tile tile_at(const Position *position, Cell cell) {
    if (cell.x < 0 || cell.x >= position->width || cell.y < 0 || cell.y >= position->height) {
        return WALL;
    }
    return position->tiles[cell.y][cell.x];
}

static inline bool is_free(const Position *position, Cell cell) {
    Tile tile = tile_at(position, cell);
    return tile == EMPTY || tile == FOOD;
}

// The steps from one cell to another, if nothing is in the way and no edge is crossed.
static inline int distance(Cell a, Cell b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

#endif
