// A bot line that has been parsed already.
#ifndef ARENA_READ_POSITION_H
#define ARENA_READ_POSITION_H

#include "arena/read/fields.h"

// As protocol_read_position().
bool read_position(const json_t *line, OuroGame *game, int *seat, char *error);

#endif
