// A reader for each kind of game. `reader` has the rules and the lists already.
#ifndef ARENA_READ_GAMES_H
#define ARENA_READ_GAMES_H

#include "arena/read/fields.h"

bool read_snake_game(Reader *reader, OuroGame *game);
bool read_apple_game(Reader *reader, OuroGame *game);
bool read_twisted_game(Reader *reader, const json_t *line, OuroGame *game);
bool read_melee_game(Reader *reader, const json_t *line, OuroGame *game);

// Those of Reverse, or of the twist.
bool read_hunters(Reader *reader, OuroGame *game);

#endif
