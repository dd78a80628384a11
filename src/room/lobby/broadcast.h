// Runs a room's match, and keeps each member's client up with the board that it shows.
#ifndef ROOM_LOBBY_BROADCAST_H
#define ROOM_LOBBY_BROADCAST_H

#include "room/lobby/members.h"

typedef struct {
    RoomMembers *members;
    Match *match;
    void (*send)(void *connection, const uint8_t *bytes, size_t size);
} Broadcast;

void broadcast_tell(const Broadcast *broadcast, const RoomMember *member,
                    const ServerMessage *message);

// Sends all that a client needs to follow the match from here: its own board, or the best.
void broadcast_admit(const Broadcast *broadcast, RoomMember *member, int64_t now_ms);

// Tells everyone how a race stands. In any other match the board says that.
void broadcast_scores(const Broadcast *broadcast);

// Plays and sends the next step, if it is due. Only one, so that other rooms soon get their turn.
void broadcast_advance(const Broadcast *broadcast, int64_t now_ms);

#endif
