// Bodies that are kept as lists of cells.
//
// Arrows on the board cannot describe a body that jumps through a portal, crosses itself or lies
// stacked on one cell. So a game with twists, or a Melee, also lists each body from head to tail.
// The bodies lie one after another in one array, and a step shifts it. That costs a little for each
// segment, but any two games in the same position hold the same bytes.
#include "engine/board/bodies.h"

#include "engine/board/grid.h"

#include <assert.h>
#include <string.h>

static int first_segment(const OuroGame *game, int seat) {
    int first = 0;
    while (seat-- > 0) {
        first += game->snakes[seat].length;
    }
    return first;
}

const OuroSegment *ouro_segments(const OuroGame *game, int seat) {
    return &game->lists.segments[first_segment(game, seat)];
}

static OuroSegment *body_of(OuroGame *game, int seat) {
    return &game->lists.segments[first_segment(game, seat)];
}

void ouro_bodies_open(OuroGame *game) {
    memset(&game->lists, 0, offsetof(OuroLists, segments));
    game->listed = true;
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroCell cell = game->snakes[seat].tail;
        for (int index = game->snakes[seat].length - 1; index >= 0; index--) {
            OuroDirection way = ouro_body_direction(game, cell);
            body_of(game, seat)[index] = (OuroSegment){.cell = cell, .way = (uint8_t)way};
            cell = ouro_neighbour(game, cell, way);
        }
        game->lists.segment_count += game->snakes[seat].length;
    }
}

void ouro_set_tile(OuroGame *game, OuroCell cell, unsigned tile) {
    game->free_cells += (tile == OURO_TILE_FREE) - (game->tiles[cell] == OURO_TILE_FREE);
    game->food_cells += (tile == OURO_TILE_FOOD) - (game->tiles[cell] == OURO_TILE_FOOD);
    game->tiles[cell] = (uint8_t)tile;
}

static unsigned tile_under_bodies(const OuroGame *game, OuroCell cell) {
    unsigned tile = OURO_TILE_FREE;
    for (int index = 0; index < game->lists.piece_count; index++) {
        if (game->lists.pieces[index].cell == cell) {
            tile = game->lists.pieces[index].tile;
        }
    }
    return tile;
}

void ouro_repaint(OuroGame *game, OuroCell cell) {
    unsigned tile = tile_under_bodies(game, cell);
    const OuroSegment *segment = game->lists.segments;
    for (int seat = 0; seat < game->snake_count; seat++) {
        for (int index = 0; index < game->snakes[seat].length; index++, segment++) {
            if (segment->cell != cell) {
                continue;
            }
            if (!segment->gap || index == 0) {
                ouro_set_tile(game, cell, ouro_body_tile(seat, segment->way));
                return;
            }
            tile = OURO_TILE_GAP;
        }
    }
    ouro_set_tile(game, cell, tile);
}

static void note_ends(OuroGame *game, int seat) {
    OuroSnake *snake = &game->snakes[seat];
    const OuroSegment *body = body_of(game, seat);
    if (snake->length > 0) {
        snake->head = body[0].cell;
        snake->heading = body[0].way;
        snake->tail = body[snake->length - 1].cell;
    }
}

void ouro_body_insert(OuroGame *game, int seat, int index, OuroSegment segment) {
    OuroLists *lists = &game->lists;
    assert(lists->segment_count < sizeof lists->segments / sizeof segment);
    int place = first_segment(game, seat) + index;
    memmove(&lists->segments[place + 1], &lists->segments[place],
            (size_t)(lists->segment_count++ - place) * sizeof segment);
    lists->segments[place] = segment;
    game->snakes[seat].length++;
    note_ends(game, seat);
    ouro_repaint(game, segment.cell);
}

OuroSegment ouro_body_remove(OuroGame *game, int seat, int index) {
    OuroLists *lists = &game->lists;
    int place = first_segment(game, seat) + index;
    OuroSegment segment = lists->segments[place];
    memmove(&lists->segments[place], &lists->segments[place + 1],
            (size_t)(--lists->segment_count - place) * sizeof segment);
    game->snakes[seat].length--;
    note_ends(game, seat);
    ouro_repaint(game, segment.cell);
    return segment;
}

void ouro_body_replace(OuroGame *game, int seat, int index, OuroSegment segment) {
    OuroCell old_cell = body_of(game, seat)[index].cell;
    body_of(game, seat)[index] = segment;
    note_ends(game, seat);
    ouro_repaint(game, old_cell);
    ouro_repaint(game, segment.cell);
}

void ouro_body_advance(OuroGame *game, int seat, OuroSegment head) {
    OuroCell neck = game->snakes[seat].head;
    body_of(game, seat)->way = head.way;
    ouro_body_insert(game, seat, 0, head);
    ouro_repaint(game, neck);
}

// Only gaps let bodies cross. Otherwise a tail can share its cell only with a head that follows it,
// or with the segment that is stacked on it.
static bool may_be_covered(const OuroGame *game, OuroCell cell) {
    bool covered = ouro_has_twist(&game->rules, OURO_TWIST_GAPS);
    for (int seat = 0; seat < game->snake_count; seat++) {
        covered |= game->snakes[seat].head == cell || game->snakes[seat].tail == cell;
    }
    return covered;
}

OuroSegment ouro_body_slide(OuroGame *game, int seat, OuroSegment head) {
    OuroSnake *snake = &game->snakes[seat];
    OuroSegment *body = body_of(game, seat);
    OuroCell neck = snake->head;
    body->way = head.way;
    OuroSegment left = body[snake->length - 1];
    memmove(body + 1, body, (snake->length - 1U) * sizeof *body);
    *body = head;
    note_ends(game, seat);
    if (may_be_covered(game, left.cell)) {
        ouro_repaint(game, head.cell);
        ouro_repaint(game, neck);
        ouro_repaint(game, left.cell);
    } else { // then no search of the bodies is needed, however long they are
        game->tiles[neck] = ouro_body_tile(seat, head.way);
        ouro_set_tile(game, head.cell, game->tiles[neck]);
        ouro_set_tile(game, left.cell, tile_under_bodies(game, left.cell));
    }
    return left;
}

void ouro_body_double_tail(OuroGame *game, int seat) {
    int length = game->snakes[seat].length;
    ouro_body_insert(game, seat, length, body_of(game, seat)[length - 1]);
}

void ouro_body_clear(OuroGame *game, int seat) {
    OuroSegment *body = body_of(game, seat);
    int length = game->snakes[seat].length;
    for (int index = 0; index < length; index++) {
        ouro_set_tile(game, body[index].cell, OURO_TILE_FREE);
    }
    game->lists.segment_count -= length;
    memmove(body, body + length,
            (size_t)(game->lists.segment_count - first_segment(game, seat)) * sizeof *body);
    game->snakes[seat].length = 0;
}

void ouro_body_reverse(OuroGame *game, int seat) {
    OuroSegment *body = body_of(game, seat);
    int last = game->snakes[seat].length - 1;
    // Each segment now leads to the one that led to it.
    for (int index = 0; index <= last; index++) {
        body[index].way = (uint8_t)ouro_opposite(body[index < last ? index + 1 : last].way);
    }
    for (int index = 0; index < last - index; index++) {
        OuroSegment swapped = body[index];
        body[index] = body[last - index];
        body[last - index] = swapped;
    }
    note_ends(game, seat);
    for (int index = 0; index <= last; index++) {
        ouro_repaint(game, body[index].cell);
    }
}

int ouro_bodies_blocker(const OuroGame *game, OuroCell cell, bool tails_stay) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        const OuroSegment *body = ouro_segments(game, seat);
        for (int index = 0; index < game->snakes[seat].length - !tails_stay; index++) {
            if (body[index].cell == cell && (!body[index].gap || index == 0)) {
                return seat;
            }
        }
    }
    return -1;
}
