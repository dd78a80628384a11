// Who plays whom in a tournament, be it `ouro tournament`, `ouro arena` or a class's in the lab.
//
// The bots are numbered from 0. A table is a group of them that fills one board, and it plays one
// game from each seat, so that no bot gains by where it starts. A round is as many tables as let
// every two bots meet, and all its games have one seed.
#ifndef PLAY_TOURNAMENT_SCHEDULE_H
#define PLAY_TOURNAMENT_SCHEDULE_H

#include "ouro/rules.h"

enum {
    TOURNAMENT_MAX_BOTS = 1000,
};

typedef struct {
    int round;                 // from 0
    int bots[OURO_SEAT_LIMIT]; // for each seat
} Pairing;

typedef struct {
    int bot_count;
    int seats;
    int rounds;
    Pairing table;  // the one that is being dealt out
    int games_left; // at that table
    int next_pair;  // of bots, to look at for the next table
    // The tables that each two bots have shared. A bot's own entry counts all of its tables.
    int shared[TOURNAMENT_MAX_BOTS * TOURNAMENT_MAX_BOTS];
} Schedule;

// Every two bots will share at least `meetings` games, or with one seat, each will play that many
// alone. A schedule with more meetings starts with the same games.
void schedule_start(Schedule *schedule, int bot_count, int seats, int meetings);

// Gives the next game, or returns false if there is none.
bool schedule_next(Schedule *schedule, Pairing *game);

#endif
