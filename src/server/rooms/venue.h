// What the server keeps around a room: its code, its clock and the replays of its last match.
#ifndef SERVER_ROOMS_VENUE_H
#define SERVER_ROOMS_VENUE_H

#include "room/lobby/room.h"
#include "server/rooms/code.h"

#include <netinet/in.h>

typedef struct {
    uint8_t *bytes; // or NULL
    size_t size;
} ReplayFile;

// A member's connection is a Peer. Times that are passed in are the server's steady clock.
typedef struct {
    Code code;
    char opener[INET6_ADDRSTRLEN];
    int64_t opened_ms;
    int64_t due_ms; // when venue_advance() next has work
    int64_t described_ms;
    int kept_matches;
    int best_board;
    ReplayFile replays[OURO_SEAT_LIMIT]; // for each board
    Room *room;
} Venue;

// False when out of memory. The room still has to be opened.
bool venue_init(Venue *venue, const Code *code, const char *opener, int64_t now_ms);
void venue_free(Venue *venue);

// Does what is due, and tells the members what has changed. Call it after anything else, too.
void venue_advance(Venue *venue, int64_t now_ms);

#endif
