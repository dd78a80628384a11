// Who plays whom in a tournament.
#ifndef ARENA_TOURNAMENT_SCHEDULE_H
#define ARENA_TOURNAMENT_SCHEDULE_H

#include "ouro/rules.h"

typedef struct {
    int round;                 // from 0; all the games of a round have one seed
    int bots[OURO_SEAT_LIMIT]; // for each seat
} Pairing;

typedef struct {
    Pairing *pairings; // the caller frees them
    int count;
} Schedule;

// Every two bots share at least `meetings` games, and each table is played once from each seat.
// With one seat each bot plays that many alone. More meetings only add games at the end. The
// schedule is empty if it would have more than `limit` games.
Schedule schedule_make(int bot_count, int seats, int meetings, int limit);

#endif
