// A patch lists the values by which one game differs from another.
//
// A client plays each step for itself, but cannot know where food will fall. So the server plays
// the step that way too, without the random generator, and sends what that got wrong. Most steps
// need no patch at all, and no mode or twist needs a message of its own.
#ifndef ROOM_WIRE_PATCH_H
#define ROOM_WIRE_PATCH_H

#include "ouro/game.h"

enum {
    PATCH_MAX_BYTES = sizeof(OuroGame) + 1024 // every value, and a heading for each field
};

// Writes what turns `from` into `to`, and returns its size. With no `from`, that is all of `to`.
size_t patch_write(uint8_t *patch, const OuroGame *from, const OuroGame *to);

// False for bytes that are no patch, which may have been applied in part.
bool patch_apply(OuroGame *game, const uint8_t *patch, size_t size);

#endif
