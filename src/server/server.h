// The whole server: the site, the course's API and a health check behind one socket.
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/store/database.h"

typedef struct Server Server;

// Starts answering on a listening socket. Without a database it serves the site alone.
// `frame_origins` is as in HttpOptions. Returns NULL on failure.
Server *server_start(int socket, Database *database, const char *frame_origins);

// Returns after SIGTERM or SIGINT, once the requests under way are answered, and frees `server`.
void server_run(Server *server);

#endif
