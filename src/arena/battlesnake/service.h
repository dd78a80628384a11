// Our own snakes as a server that answers Battlesnake's requests.
#ifndef ARENA_BATTLESNAKE_SERVICE_H
#define ARENA_BATTLESNAKE_SERVICE_H

#include "arena/builtin.h"

// Answers on a listening socket, in any number of games at once, until SIGINT or SIGTERM. Prints
// `url` once it is ready. The champion thinks for as long as each request and `limits` allow.
void service_run(int socket, const char *url, OuroDifficulty level, ThinkingLimits limits);

#endif
