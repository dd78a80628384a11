// A set of loops that passes through every cell once, with the whole snake lying along one of them.
//
// A snake on a loop can follow it for ever: the cell ahead is either free or its own tail. So a
// pilot that eats only where it can find a cover is never trapped.
#ifndef PILOT_COVER_H
#define PILOT_COVER_H

#include "pilot/trail.h"

// A spare cell is a loop by itself. Two cells that point at each other are a loop too.
typedef struct {
    struct {
        OuroCell next;
        OuroCell previous;
    } links[OURO_MAX_CELLS];
} OuroCover;

// Lays loops along the lanes, as far as those go. Call ouro_cover_fit() to finish the job.
void ouro_cover_start(OuroCover *cover, const OuroMap *map);

// Changes as little as it can to put the snake on a loop. False if no cover holds this snake.
bool ouro_cover_fit(OuroCover *cover, const OuroMap *map, const OuroTrail *trail);

void ouro_cover_copy(OuroCover *to, const OuroCover *from, const OuroMap *map);

static inline OuroCell ouro_cover_next(const OuroCover *cover, OuroCell cell) {
    return cover->links[cell].next;
}

static inline void ouro_cover_link(OuroCover *cover, OuroCell from, OuroCell to) {
    cover->links[from].next = to;
    cover->links[to].previous = from;
}

#endif
