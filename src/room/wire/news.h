// The binary messages from a room to a client. docs/play/rooms.md specifies the bytes.
#ifndef ROOM_WIRE_NEWS_H
#define ROOM_WIRE_NEWS_H

#include "room/wire/patch.h"

// Changes with any message's meaning, and so does the edition with the layout of a game: a page
// that was kept offline can then tell that it is too old for the server.
#define ROOM_PROTOCOL 1
#define ROOM_EDITION (ROOM_PROTOCOL * 100000 + (int)sizeof(OuroGame))

enum {
    NEWS_MAX_BYTES = PATCH_MAX_BYTES + 32
};

typedef enum {
    NEWS_TIME = 1, // the answer to a ping
    NEWS_BOARD,    // a whole game, to start from or to recover with
    NEWS_STEP,
    NEWS_SCORES, // of a race, where a client sees only one of the boards
} NewsKind;

// Only the fields of its kind are in use. Times count from the room's opening.
typedef struct {
    NewsKind kind;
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
} News;

// Returns the number of bytes.
size_t news_write(uint8_t bytes[NEWS_MAX_BYTES], const News *news);

// False for bytes that are no message. The patch points into them.
bool news_read(News *news, const uint8_t *bytes, size_t size);

#endif
