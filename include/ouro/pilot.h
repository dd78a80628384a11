// The autopilot for one snake. It sees what a player sees, and never the random generator.
#ifndef OURO_PILOT_H
#define OURO_PILOT_H

#include "ouro/game.h"

typedef enum {
    OURO_STRATEGY_LANES,
    OURO_STRATEGY_CYCLE,
    OURO_STRATEGY_SHORTCUT,
    OURO_STRATEGY_TAIL,
    OURO_STRATEGY_COUNT
} OuroStrategy;

typedef struct OuroPilot OuroPilot;

// The bytes that a pilot needs. The library allocates nothing, so the caller provides them.
OURO_API size_t ouro_pilot_size(void);

// Readies a pilot for a new game, or to take over one in any position.
OURO_API void ouro_pilot_reset(OuroPilot *pilot, OuroStrategy strategy);

// The move for seat 0. Any position may come at any time: the pilot keeps to its plan while the
// game follows that, and takes over afresh when it does not. Asking twice gives the same answer.
OURO_API OuroDirection ouro_pilot_move(OuroPilot *pilot, const OuroGame *game);

// Writes up to `capacity` of the cells that the pilot means to enter next, starting with the one
// that its latest move enters, and returns their number.
OURO_API int ouro_pilot_plan(const OuroPilot *pilot, OuroCell *cells, int capacity);

OURO_API const char *ouro_strategy_name(OuroStrategy strategy);

#endif
