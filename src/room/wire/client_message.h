// The messages from a client to its room: a verb, and after a space whatever that takes.
#ifndef ROOM_WIRE_CLIENT_MESSAGE_H
#define ROOM_WIRE_CLIENT_MESSAGE_H

#include "base/text.h"
#include "ouro/game.h"

enum {
    CLIENT_MESSAGE_MAX_BYTES = 1024,
    ROOM_TOKEN_LENGTH = 32,
};

typedef enum {
    VERB_JOIN,   // token [options]
    VERB_PING,   // number
    VERB_TURN,   // step direction
    VERB_RESYNC, //
    VERB_LEAVE,  //
    VERB_NAME,   // text
    VERB_READY,  // off|on
    VERB_WATCH,  // off|on
    VERB_CHOOSE, // options; from here on, only the host's count
    VERB_ADD,    // level
    VERB_REMOVE, // member
    VERB_LOCK,   // off|on
} ClientVerb;

typedef struct {
    ClientVerb kind;
    uint32_t number; // also a switch as 0 or 1, or an OuroDifficulty
    OuroDirection way;
    Span token;
    Span text; // a name, or options as in a link
} ClientMessage;

// False for a text that is no message. The spans point into it.
bool client_message_read(ClientMessage *message, Span text);

#endif
