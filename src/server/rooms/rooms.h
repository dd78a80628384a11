// Online rooms: their routes, and the one thread that runs them all. See docs/play/rooms.md.
#ifndef SERVER_ROOMS_ROOMS_H
#define SERVER_ROOMS_ROOMS_H

#include "server/http/exchange.h"

#define ROOMS_PREFIX "/api/rooms/"

typedef struct Rooms Rooms;

// Returns NULL on failure.
Rooms *rooms_start(void);

// For a GET whose path starts with ROOMS_PREFIX, from any thread.
void rooms_respond(Rooms *rooms, const Request *request, Response *response);

// Tells the players, and closes every room. Requests may still come.
void rooms_stop(Rooms *rooms);

// Once none can. Takes NULL too.
void rooms_free(Rooms *rooms);

#endif
