// What a bot line has on its board.
#ifndef ARENA_READ_BOARD_H
#define ARENA_READ_BOARD_H

#include "arena/read/fields.h"

// `reader` has the rules and the lists already.
bool read_board(LineReader *reader, const json_t *line, OuroGame *game);

#endif
