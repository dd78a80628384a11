// The whole server: the site, the course's API, rooms and a health check behind one socket.
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/http/listener.h"
#include "server/store/database.h"

typedef struct Server Server;

typedef struct {
    Database *database;        // or NULL, for no accounts
    const char *frame_origins; // that may show the site, with spaces between them; or empty
    bool has_rooms;
} ServerOptions;

// Starts answering. The listener must outlive the server. Returns NULL on failure.
Server *server_start(const Listener *listener, const ServerOptions *options);

// Returns after SIGTERM or SIGINT, once the requests under way are answered, and frees `server`.
void server_run(Server *server);

#endif
