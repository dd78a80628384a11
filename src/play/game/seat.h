// A seat is the place of one player in a game, and says where that player's inputs come from.
//
// The runner needs an input from every seat before it can play a step. A seat supplies it in one
// of three ways: from a person's key presses, from a function that the runner calls, or from
// whoever calls runner_give(). A seat that has nothing to say yet holds the step up.
#ifndef PLAY_GAME_SEAT_H
#define PLAY_GAME_SEAT_H

#include "ouro/opponent.h"
#include "ouro/pilot.h"
#include "play/game/steering.h"

typedef enum {
    SEAT_PERSON,   // someone at this screen, whose keys wait in `steering`
    SEAT_REMOTE,   // a person somewhere else
    SEAT_COMPUTER, // the autopilot, an opponent or someone's bot
    SEAT_REPLAY,   // a recording
} SeatSource;

enum {
    SEAT_NOT_YET = -1 // in place of an input
};

typedef struct Seat Seat;

// Returns the input of seat `number` for the next step: an OuroDirection, or SEAT_NOT_YET.
typedef int SeatAsk(const Seat *seat, const OuroGame *game, int number);

struct Seat {
    SeatSource source;
    const char *name; // NULL to have the HUD choose one, or "" if the page knows it
    SeatAsk *ask;     // or NULL, and then a remote seat or a computer waits for runner_give()
    void *context;    // for `ask`
    OuroDifficulty difficulty; // of a built-in opponent
    Steering steering;

    bool answered; // `input` is for the next step
    OuroDirection input;
};

// The move of the built-in player that suits the game: an opponent of that difficulty, the apple
// that looks ahead, or the autopilot. Only the last needs a `pilot`.
OuroDirection computer_move(const OuroGame *game, int seat, OuroDifficulty difficulty,
                            OuroPilot *pilot);

// Answers at once with computer_move(). The browser's game has its own, in src/wasm/seat.c.
int ask_computer(const Seat *seat, const OuroGame *game, int number);

// A seat that answers with ask_computer().
Seat seat_of_computer(OuroDifficulty difficulty, OuroPilot *pilot);

#endif
