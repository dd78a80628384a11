// Listed bodies, which may jump, cross and stack. Each function keeps the tiles, their counts and
// the OuroSnakes in step with the list.
#ifndef ENGINE_BOARD_BODIES_H
#define ENGINE_BOARD_BODIES_H

#include "ouro/game.h"

// The most segments that the snakes may have together, so that a batch can give a game only the
// room that its board needs. Play never gets there: only gaps share cells, and every second segment
// is none.
static inline int ouro_segment_limit(const OuroGame *game) {
    int limit = 2 * ouro_cell_count(game);
    return limit < OURO_MAX_SEGMENTS ? limit : OURO_MAX_SEGMENTS;
}

// Makes the game a listed one, with the snakes that its tiles show and no pieces yet.
void ouro_bodies_open(OuroGame *game);

// Adds a segment before the one at `index` from the head; at the snake's length, a new tail.
void ouro_body_insert(OuroGame *game, int seat, int index, OuroSegment segment);

OuroSegment ouro_body_remove(OuroGame *game, int seat, int index);

void ouro_body_replace(OuroGame *game, int seat, int index, OuroSegment segment);

// Adds a new head, and turns the old one toward it. The tail stays.
void ouro_body_advance(OuroGame *game, int seat, OuroSegment head);

// The same, but the tail follows. Returns the segment that it has left.
OuroSegment ouro_body_slide(OuroGame *game, int seat, OuroSegment head);

// Adds a segment on the tail's own cell.
void ouro_body_double_tail(OuroGame *game, int seat);

// Takes the whole snake off a board on which no other shares its cells.
void ouro_body_clear(OuroGame *game, int seat);

// Makes the tail the head. Doing it twice changes nothing.
void ouro_body_reverse(OuroGame *game, int seat);

// The seat whose body will still block a cell after the next step, or -1. `tails_stay` if that
// step drops no tails.
int ouro_bodies_blocker(const OuroGame *game, OuroCell cell, bool tails_stay);

// Changes a tile, whatever lay there, and keeps count of the free cells and the food.
void ouro_set_tile(OuroGame *game, OuroCell cell, unsigned tile);

// Gives a cell the tile of what the lists have there: a body before a gap, and that before a piece.
void ouro_repaint(OuroGame *game, OuroCell cell);

#endif
