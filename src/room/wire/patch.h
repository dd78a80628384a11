// The bytes by which one game differs from another. A client cannot know where food will fall, so
// the server plays each step blind as well, and sends what that got wrong. No mode or twist needs
// a message of its own.
#ifndef ROOM_WIRE_PATCH_H
#define ROOM_WIRE_PATCH_H

#include "ouro/game.h"

enum {
    PATCH_MAX_BYTES = sizeof(OuroGame) + sizeof(OuroGame) / 16
};

// Writes what turns `from` into `to`, and returns its size. With no `from`, that is all of `to`.
size_t patch_write(uint8_t *patch, const OuroGame *from, const OuroGame *to);

// False for bytes that are no patch, which may have been applied in part.
bool patch_apply(OuroGame *game, const uint8_t *patch, size_t size);

#endif
