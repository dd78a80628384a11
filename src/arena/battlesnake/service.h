// Our own snakes as a Battlesnake server.
#ifndef ARENA_BATTLESNAKE_SERVICE_H
#define ARENA_BATTLESNAKE_SERVICE_H

#include "ouro/opponent.h"

// Answers on a listening socket, in any number of games at once, until SIGINT or SIGTERM. Prints
// `url` once it is ready.
void service_run(int socket, const char *url, OuroDifficulty level);

#endif
