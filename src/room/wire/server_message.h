// The binary messages from a room to a client. docs/reference/room-messages.md specifies the bytes.
#ifndef ROOM_WIRE_SERVER_MESSAGE_H
#define ROOM_WIRE_SERVER_MESSAGE_H

#include "room/wire/game_fields.h"
#include "room/wire/patch.h"

// The edition changes with the protocol's number, which rises when a message's meaning does, and
// with the list of a game's fields. A page that was kept offline can then tell that it is too old.
#define ROOM_PROTOCOL 2
#define ROOM_EDITION (ROOM_PROTOCOL * 100000 + (int)(game_fields_signature() % 100000))

enum {
    SERVER_MESSAGE_MAX_BYTES = PATCH_MAX_BYTES + 32
};

typedef enum {
    MESSAGE_TIME = 1, // the answer to a ping
    MESSAGE_BOARD,    // a whole game, to start from or to recover with
    MESSAGE_STEP,
    MESSAGE_SCORES, // of a race, where a client sees only one of the boards
} ServerMessageKind;

// Only the fields of its kind are in use. Times count from the room's opening.
typedef struct {
    ServerMessageKind kind;
    int64_t time_ms; // TIME: the room's clock. BOARD: when the next step is due
    uint32_t echo;   // TIME: the ping's number
    int seat;        // BOARD: which of its snakes the client steers, or OURO_NOBODY
    int racer;       // BOARD: whose board of a race it is, or OURO_NOBODY
    unsigned people; // BOARD: a bit for each seat of the match that is no computer's
    int count;       // STEP and SCORES: of seats
    OuroDirection turns[OURO_SEAT_LIMIT]; // STEP
    uint16_t scores[OURO_SEAT_LIMIT];     // SCORES
    bool out[OURO_SEAT_LIMIT];            // SCORES
    uint32_t checksum;                    // BOARD and STEP: of the game once it is patched
    const uint8_t *patch;                 // BOARD and STEP
    size_t patch_size;
} ServerMessage;

// Returns the number of bytes.
size_t server_message_write(uint8_t bytes[SERVER_MESSAGE_MAX_BYTES], const ServerMessage *message);

// False for bytes that are no message. The patch points into them.
bool server_message_read(ServerMessage *message, const uint8_t *bytes, size_t size);

#endif
