// Makes a replay of a game that Battlesnake's command line recorded with `play --output`.
//
// Such a file has a request for each turn, and no moves. A move is read off where a head has gone.
// Our engine then plays the turn, and must arrive at the next request's snakes. Only the food and
// the hazards are taken on trust, since those fall by their dice.
#ifndef PLAY_STUDY_RECORDING_H
#define PLAY_STUDY_RECORDING_H

#include "base/text.h"
#include "ouro/replay.h"

enum {
    RECORDING_MAX_BYTES = 32 * 1024 * 1024
};

// Gives OURO_REPLAY_NOT_A_REPLAY for a file of another kind. `place` gets the line of any other
// error.
OuroError recording_read(OuroReplay *replay, Span file, OuroPlace *place);

#endif
