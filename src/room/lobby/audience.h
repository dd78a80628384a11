// Runs a room's match, and keeps each member's client up with the board that it shows.
#ifndef ROOM_LOBBY_AUDIENCE_H
#define ROOM_LOBBY_AUDIENCE_H

#include "room/lobby/members.h"

typedef struct {
    Members *members;
    Match *match;
    void (*send)(void *connection, const uint8_t *bytes, size_t size);
} Audience;

void audience_tell(const Audience *audience, const Member *member, const News *news);

// Sends all that a client needs to follow the match from here: its own board, or the best.
void audience_admit(const Audience *audience, Member *member, int64_t now_ms);

// Plays and sends the steps that are due.
void audience_advance(const Audience *audience, int64_t now_ms);

#endif
