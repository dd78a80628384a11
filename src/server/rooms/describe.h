// A room's lobby as JSON, which docs/play/rooms.md specifies.
#ifndef SERVER_ROOMS_DESCRIBE_H
#define SERVER_ROOMS_DESCRIBE_H

#include "room/lobby/room.h"

// The same for every member. Free it; NULL when out of memory.
char *describe_room(const Room *room);

#endif
