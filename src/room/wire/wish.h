// The messages from a client to its room: a verb, and after a space whatever that takes.
#ifndef ROOM_WIRE_WISH_H
#define ROOM_WIRE_WISH_H

#include "base/text.h"
#include "ouro/game.h"

enum {
    WISH_MAX_BYTES = 1024,
    WISH_TOKEN_LENGTH = 32,
};

typedef enum {
    WISH_JOIN,   // token [options]
    WISH_PING,   // number
    WISH_TURN,   // step direction
    WISH_RESYNC, //
    WISH_LEAVE,  //
    WISH_NAME,   // text
    WISH_READY,  // off|on
    WISH_WATCH,  // off|on
    WISH_CHOOSE, // options; from here on, only the host's count
    WISH_ADD,    // level
    WISH_REMOVE, // member
    WISH_LOCK,   // off|on
} WishKind;

typedef struct {
    WishKind kind;
    uint32_t number; // also a switch as 0 or 1, or an OuroLevel
    OuroDirection way;
    Span token;
    Span text; // a name, or options as in a link
} Wish;

// False for a text that is no wish. The spans point into it.
bool wish_read(Wish *wish, Span text);

#endif
