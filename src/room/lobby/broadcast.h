// Runs a room's match, and keeps each member's client up with the board that it shows.
#ifndef ROOM_LOBBY_BROADCAST_H
#define ROOM_LOBBY_BROADCAST_H

#include "room/lobby/room_state.h"

void broadcast_tell(Room *room, const RoomMember *member, const ServerMessage *message);

// Sends all that a client needs to follow the match from here: its own board, or the best.
void broadcast_admit(Room *room, RoomMember *member, int64_t now_ms);

// Tells everyone how a race stands. In any other match the board says that.
void broadcast_scores(Room *room);

// Plays and sends the next step, if it is due. Only one, so that other rooms soon get their turn.
void broadcast_advance(Room *room, int64_t now_ms);

#endif
