// Turns a sight into the position that a bot reads.
#include "sight.h"

#include "bot.h"

#include <string.h>

_Static_assert((int)SIGHT_SNAKES == (int)MAX_SNAKES, "a position has room for every snake");

static Position position;
static Cell cells[SIGHT_CELLS];

// Puts a tile on the next cells of the sight, and returns the first of them.
static const Cell *lay(const Sight *sight, int *next, int count, Tile tile) {
    const Cell *first = &cells[*next];
    for (int end = *next + count; *next < end; ++*next) {
        Cell cell = {sight->cells[*next][0], sight->cells[*next][1]};
        cells[*next] = cell;
        position.tiles[cell.y][cell.x] = tile;
    }
    return first;
}

int sight_ask_bot(const Sight *sight) {
    memset(&position, 0, sizeof position);
    position.turn = sight->turn;
    position.width = sight->width;
    position.height = sight->height;
    position.wrap = sight->wrap;
    position.you = sight->you;
    position.heading = (Direction)sight->heading;
    position.snake_count = sight->snake_count;
    position.food_count = sight->food_count;

    int next = 0;
    for (int seat = 0; seat < sight->snake_count; seat++) {
        const Cell *body = lay(sight, &next, sight->lengths[seat], BODY);
        position.snakes[seat] = (Snake){sight->lengths[seat], sight->healths[seat], body};
        if (seat == sight->you) {
            position.head = body[0];
        }
    }
    position.food = lay(sight, &next, sight->food_count, FOOD);
    lay(sight, &next, sight->cell_count - next, WALL);
    return (int)choose(&position);
}
