// Who sits where in a game with several seats.
#ifndef PLAY_OPTIONS_SEATING_H
#define PLAY_OPTIONS_SEATING_H

#include "ouro/opponent.h"
#include "play/options/options.h"

typedef struct {
    int people;           // in the first seats
    OuroDifficulty level; // of the computer, in the rest
} Seating;

Seating seating_of(const Options *options, const OuroRules *rules);

// Adds "opponent=easy&people=2" to a key or a link; nothing for a game of one seat.
void seating_write(Seating seating, const OuroRules *rules, Text *query);

// Reads that back. `options` give the opponent if the query names none.
Seating seating_read(Span query, const Options *options, const OuroRules *rules);

#endif
