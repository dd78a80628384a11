// The whole server: the site, the course's API, rooms and a health check behind one socket.
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/http/addresses.h"
#include "server/http/policy.h"
#include "server/store/database.h"

typedef struct Server Server;

typedef struct {
    Reach reach;
    Database *database; // or NULL, for no accounts
    int daily_backups;  // how many to keep
    bool has_rooms;
    // Lists of other sites, as policy_add_origin() writes them.
    char frame_origins[ORIGINS_SIZE]; // that may show the game in a frame
    char room_origins[ORIGINS_SIZE];  // whose own copy of the game may use the rooms
} ServerOptions;

// Starts answering. The options must outlive the server. Returns NULL on failure.
Server *server_start(const ServerOptions *options);

// Returns after a signal to stop, once the requests under way are answered, and frees `server`.
void server_run(Server *server);

#endif
