// A bot that is a Battlesnake server.
#ifndef ARENA_BATTLESNAKE_REMOTE_H
#define ARENA_BATTLESNAKE_REMOTE_H

#include "arena/battlesnake/http_client.h"
#include "arena/battlesnake/request.h"

typedef enum {
    ENDPOINT_START,
    ENDPOINT_MOVE,
    ENDPOINT_END,
} Endpoint;

typedef struct {
    const char *url;
    HttpClient *client; // opened on first use
    SnakeProfile profile;
    json_t *last_seen; // its snake, as /end must show it even if it is out by then
    bool missed_last_move;
    bool was_away; // it could not be reached during this game, whose result then says nothing of it
} Remote;

// Learns the server's looks, and that it is one.
Fault remote_greet(Remote *remote, int timeout_ms);

// Greets it again and again until it answers, and returns false if it does not in that time.
bool remote_wait(Remote *remote, int patience_ms);

// A move that is late or bad is replaced by the last one. Only a server that is gone when a game
// starts forfeits.
Answer remote_ask(Remote *remote, Endpoint endpoint, const OuroGame *game, int seat,
                  const GameDetails *details, int timeout_ms);

// It may be asked again afterwards.
void remote_close(Remote *remote);

#endif
