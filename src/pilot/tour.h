// The walk that turns a cover into one loop over the whole board, and so reaches any food.
//
// The head follows its loop. Wherever another loop runs alongside, it splices that one in. Only the
// link ahead of the head ever changes, so the snake is on its loop throughout.
#ifndef PILOT_TOUR_H
#define PILOT_TOUR_H

#include "pilot/cover.h"

// Whether one lap would splice in every loop, and could fetch food from any spare cell. If so the
// game is as good as won.
bool ouro_tour_exists(const OuroCover *cover, const OuroMap *map, const OuroTrail *trail);

// Walks the tour up to the first food.
void ouro_tour_follow(OuroCover *cover, const OuroMap *map, OuroTrail *trail);

// The same along a cover that is one loop already, but cutting across wherever that passes neither
// the food nor the tail. The snake then lies in the loop's order, with gaps. Returns false and
// changes nothing if it does not lie so to begin with.
bool ouro_tour_cut_short(OuroCover *cover, const OuroMap *map, OuroTrail *trail);

#endif
