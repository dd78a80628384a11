// What a pilot remembers from one move to the next. It holds no pointers, so it can be embedded.
#ifndef PILOT_STATE_H
#define PILOT_STATE_H

#include "ouro/pilot.h"
#include "pilot/search.h"

struct OuroPilot {
    OuroStrategy strategy;
    uint64_t random; // the pilot's own, which starts alike in every game
    int hunger;      // steps since the snake last ate
    int tidy_steps;  // how much longer it may put off eating in order to find a tour

    // The position of the latest call, and the index in `trail` of the cell that its move enters.
    uint8_t tiles[OURO_MAX_CELLS];
    OuroSnake snake;
    int cursor;

    OuroMap map;
    OuroTrail trail;
    OuroCover cover;
    OuroSearch search; // last, since src/wasm/computer/ copies only what comes before it
};

#endif
