// Who sits where in a game with several seats.
#ifndef PLAY_OPTIONS_LINEUP_H
#define PLAY_OPTIONS_LINEUP_H

#include "ouro/opponent.h"
#include "play/options/options.h"

typedef struct {
    int people;      // in the first seats
    OuroLevel level; // of the computer, in the rest
} Lineup;

Lineup lineup_of(const Options *options, const OuroRules *rules);

// Adds "opponent=easy&people=2" to a key or a link; nothing for a game of one seat.
void lineup_write(Lineup lineup, const OuroRules *rules, Text *query);

// Reads that back. `options` give the opponent if the query names none.
Lineup lineup_read(Span query, const Options *options, const OuroRules *rules);

#endif
