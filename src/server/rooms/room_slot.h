// What the server keeps around a room: its code, its clock and the replays of its last match.
#ifndef SERVER_ROOMS_ROOM_SLOT_H
#define SERVER_ROOMS_ROOM_SLOT_H

#include "base/text.h"
#include "room/lobby/room.h"

#include <netinet/in.h>

enum {
    CODE_MAX_LENGTH = 32
};

// A room's code, as it is compared.
typedef struct {
    char text[CODE_MAX_LENGTH + 1];
} Code;

// Takes ASCII letters and digits, and ignores their case, hyphens and spaces.
bool code_read(Code *code, Span typed);

typedef struct {
    uint8_t *bytes; // or NULL
    size_t size;
} ReplayFile;

// A member's connection is a Peer. Times that are passed in are the server's steady clock.
typedef struct {
    Code code;
    char opener[INET6_ADDRSTRLEN];
    int64_t opened_ms;
    int64_t due_ms;          // when room_slot_advance() next has work
    bool empty;              // nobody is connected
    bool wants_move;         // a computer player has yet to be asked
    double playing_seconds;  // the time that it has lately taken of the rooms' thread
    double thinking_seconds; // and of the thinkers
    int64_t described_ms;
    int kept_matches;
    int best_board;
    ReplayFile replays[OURO_SEAT_LIMIT]; // for each board
    Room *room;
} RoomSlot;

// False when out of memory. The room still has to be opened.
bool room_slot_init(RoomSlot *slot, const Code *code, const char *opener, int64_t now_ms);
void room_slot_free(RoomSlot *slot);

// Does what is due, and tells the members what has changed.
void room_slot_advance(RoomSlot *slot, int64_t now_ms);

// Call it after anything else has changed the room.
void room_slot_note_change(RoomSlot *slot);

#endif
