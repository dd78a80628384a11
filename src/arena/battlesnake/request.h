// A position of Melee as the body of a Battlesnake request. positions/request.h reads one.
#ifndef ARENA_BATTLESNAKE_REQUEST_H
#define ARENA_BATTLESNAKE_REQUEST_H

#include "ouro/game.h"

#include <jansson.h>

enum {
    GAME_ID_SIZE = sizeof "01234567-0123-0123-0123-0123456789ab",
    LOOK_SIZE = 64,
    SHOUT_SIZE = 256 * 4 + 1, // so many characters of UTF-8
};

// What a server tells the others of itself. A text that is empty has its default.
typedef struct {
    char color[LOOK_SIZE];
    char head[LOOK_SIZE];
    char tail[LOOK_SIZE];
    char shout[SHOUT_SIZE];
    int latency_ms;
} SnakeProfile;

// What a request says that the position does not.
typedef struct {
    char game_id[GAME_ID_SIZE];
    SnakeProfile profiles[OURO_SEAT_LIMIT];
} GameDetails;

// With an id that no other game has, since a server may be playing several.
void game_details_begin(GameDetails *details);

// It has no "you" for a seat that is out.
json_t *request_write(const OuroGame *game, int seat, const GameDetails *details, int timeout_ms);

#endif
