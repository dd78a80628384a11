// Turns a view into the position that a bot reads.
#include "bot_view.h"

#include "bot.h"

#include <string.h>

_Static_assert((int)VIEW_SNAKES == (int)MAX_SNAKES, "a position has room for every snake");

static Position position;
static Cell cells[VIEW_CELLS];

// Puts a tile on the next cells of the view, and returns the first of them.
static const Cell *lay(const BotView *view, int *next, int count, Tile tile) {
    const Cell *first = &cells[*next];
    for (int end = *next + count; *next < end; ++*next) {
        Cell cell = {view->cells[*next][0], view->cells[*next][1]};
        cells[*next] = cell;
        position.tiles[cell.y][cell.x] = tile;
    }
    return first;
}

int view_ask_bot(const BotView *view) {
    memset(&position, 0, sizeof position);
    position.turn = view->turn;
    position.width = view->width;
    position.height = view->height;
    position.wrap = view->wrap;
    position.you = view->you;
    position.heading = (Direction)view->heading;
    position.snake_count = view->snake_count;
    position.food_count = view->food_count;

    int next = 0;
    for (int seat = 0; seat < view->snake_count; seat++) {
        const Cell *body = lay(view, &next, view->lengths[seat], BODY);
        position.snakes[seat] = (Snake){view->lengths[seat], view->healths[seat], body};
        if (seat == view->you) {
            position.head = body[0];
        }
    }
    position.food = lay(view, &next, view->food_count, FOOD);
    lay(view, &next, view->cell_count - next, WALL);
    return (int)choose(&position);
}
