// Gives a room its memory and its time, and publishes its lobby and its results.
#include "server/rooms/venue.h"

#include "server/rooms/describe.h"
#include "server/rooms/peer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// One member's change goes to them all, so changes are gathered.
enum {
    DESCRIBE_EVERY_MS = 100
};

// A room has space for eight of the longest replays. Mapped, only the pages that it uses are real.
bool venue_init(Venue *venue, const Code *code, const char *opener, int64_t now_ms) {
    void *room =
        mmap(NULL, sizeof(Room), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) {
        return false;
    }
    madvise(room, sizeof(Room), MADV_NOHUGEPAGE);
    *venue = (Venue){.code = *code, .opened_ms = now_ms, .room = room};
    snprintf(venue->opener, sizeof venue->opener, "%s", opener);
    return true;
}

static void forget_replays(Venue *venue) {
    for (int board = 0; board < OURO_SEAT_LIMIT; board++) {
        free(venue->replays[board].bytes);
        venue->replays[board] = (ReplayFile){0};
    }
}

void venue_free(Venue *venue) {
    forget_replays(venue);
    munmap(venue->room, sizeof(Room));
    venue->room = NULL;
}

// The next match records over this one, and its seed must stay hidden meanwhile.
static void keep_replays(Venue *venue) {
    const Match *match = &venue->room->match;
    forget_replays(venue);
    venue->kept_matches = venue->room->matches;
    venue->best_board = match_best_board(match);
    for (int board = 0; board < match->board_count; board++) {
        uint8_t bytes[OURO_REPLAY_MAX_BYTES];
        ReplayFile *file = &venue->replays[board];
        file->size = ouro_replay_encode(&match->boards[board].replay, bytes);
        file->bytes = malloc(file->size);
        if (file->bytes) {
            memcpy(file->bytes, bytes, file->size);
        }
    }
}

static void publish_lobby(Venue *venue, int64_t now_ms) {
    Room *room = venue->room;
    char *lobby = describe_room(room);
    room->changed = !lobby;
    venue->described_ms = now_ms;
    for (int number = 0; lobby && number < ROOM_MAX_MEMBERS; number++) {
        Peer *peer = room->members.all[number].connection;
        if (peer) {
            peer_send(peer, WSLAY_TEXT_FRAME, lobby, strlen(lobby));
        }
    }
    free(lobby);
}

void venue_advance(Venue *venue, int64_t now_ms) {
    Room *room = venue->room;
    room_advance(room, now_ms - venue->opened_ms);
    if (room->matches != venue->kept_matches) {
        keep_replays(venue);
    }
    int64_t describe_ms = venue->described_ms + DESCRIBE_EVERY_MS;
    if (room->changed && now_ms >= describe_ms) {
        publish_lobby(venue, now_ms);
    }
    int64_t due_ms = room_due_ms(room);
    venue->due_ms = due_ms == INT64_MAX ? due_ms : due_ms + venue->opened_ms;
    if (room->changed && describe_ms < venue->due_ms) {
        venue->due_ms = describe_ms;
    }
}
