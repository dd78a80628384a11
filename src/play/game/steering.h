// A person's key presses wait here until the steps that use them.
//
// Keys come at any time, but a snake turns only when it steps. Someone who wants a U-turn presses
// two keys within one step, so both are kept in a short queue, and each step takes one.
#ifndef PLAY_GAME_STEERING_H
#define PLAY_GAME_STEERING_H

#include "ouro/game.h"

enum {
    STEERING_MAX_TURNS = 2
};

typedef struct {
    OuroDirection turns[STEERING_MAX_TURNS];
    int turn_count;
    OuroDirection held[OURO_DIRECTIONS]; // the apple's keys that are down, the latest last
    int held_count;
    uint32_t repeat_at_ms; // the game time from which a held key moves the apple again
} Steering;

// A key press, as a snake takes it: one turn.
void steering_turn(Steering *steering, const OuroGame *game, int seat, OuroDirection way);

// As a puzzle takes it: one move, straight on too.
void steering_step(Steering *steering, const OuroGame *game, int seat, OuroDirection way);

// As the apple takes it: one move, and more until the key is released.
void steering_hold(Steering *steering, const OuroGame *game, int seat, OuroDirection way);
void steering_release(Steering *steering, OuroDirection way);

// The direction of the last waiting turn, or else the one travelled.
OuroDirection steering_aim(const Steering *steering, const OuroGame *game, int seat);

// Takes the input for the next step.
OuroDirection steering_take(Steering *steering, const OuroGame *game);

#endif
