// A whole level in the fragment of a link, as in "#level=...", so that sharing it needs no server.
#ifndef LEVELS_LINK_H
#define LEVELS_LINK_H

#include "levels/level.h"

enum {
    LEVEL_LINK_BYTES = LEVEL_HEADER_SIZE + OURO_MAX_AREA / 4 + 2 * OURO_MAX_PIECES,
    LEVEL_LINK_SIZE = LEVEL_LINK_BYTES * 4 / 3 + 2,
};

// Adds the value alone: less than LEVEL_LINK_SIZE characters of base64url.
void level_link_write(const Level *level, Text *value);

// Ignores whatever follows the level, such as the rest of a message. On an error `level` is
// unchanged.
OuroError level_link_read(Level *level, Span value);

#endif
