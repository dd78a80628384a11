// A room's lobby as JSON, which docs/reference/room-messages.md specifies.
//
// The server stores nothing of a room. Instead every page keeps the lobby that it was last sent,
// and after a restart hands it back, so the same text is both written and read here.
#ifndef SERVER_ROOMS_LOBBY_JSON_H
#define SERVER_ROOMS_LOBBY_JSON_H

#include "room/lobby/room.h"

// The same for every member. Free it; NULL when out of memory.
char *lobby_json_write(const Room *room);

// Sets the room up from a client's copy, which may be anything at all. False if it is no lobby,
// and then nothing has changed.
bool lobby_json_restore(Room *room, Span json, int64_t now_ms);

#endif
