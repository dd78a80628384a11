// The messages from a client to its room. Each is a line of text: a verb, and after a space
// whatever that takes. docs/reference/room-messages.md says what each does.
#ifndef ROOM_WIRE_CLIENT_MESSAGE_H
#define ROOM_WIRE_CLIENT_MESSAGE_H

#include "base/text.h"
#include "ouro/game.h"

enum {
    CLIENT_MESSAGE_MAX_BYTES = 1024,
    FIRST_MESSAGE_MAX_BYTES = 24 * 1024, // `rejoin` carries a whole lobby
    ROOM_TOKEN_LENGTH = 32,
};

// Beside each is what follows it.
typedef enum {
    VERB_JOIN,   // a token, and perhaps options; a connection starts with one of these three
    VERB_REJOIN, // a token, and the lobby as the client last saw it
    VERB_FIND,
    VERB_PING, // a number
    VERB_TURN, // a step and a direction
    VERB_RESYNC,
    VERB_LEAVE,
    VERB_NAME,    // a name
    VERB_READY,   // on or off
    VERB_WATCH,   // on or off
    VERB_MEDALS,  // a date, and a digit for each of its daily games
    VERB_CHOOSE,  // options; from here on, only the host's count
    VERB_TOGGLE,  // a twist's name
    VERB_ADD,     // a difficulty
    VERB_REMOVE,  // a member's number
    VERB_LOCK,    // on or off
    VERB_COMPARE, // on or off
} ClientVerb;

typedef struct {
    ClientVerb kind;
    uint32_t number; // also a switch as 0 or 1, or an OuroDifficulty
    OuroDirection way;
    Span token;
    Span text; // a name, a lobby, medals, or options as in a link
} ClientMessage;

// False for a text that is no message. The spans point into it.
bool client_message_read(ClientMessage *message, Span text);

#endif
