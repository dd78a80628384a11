// Gives a room its memory and its time, and publishes its lobby and its results.
#include "server/rooms/room_slot.h"

#include "room/match/computers.h"
#include "server/rooms/lobby_json.h"
#include "server/rooms/peer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// One member's change goes to them all, so changes are gathered.
enum {
    DESCRIBE_EVERY_MS = 100
};

bool code_read(Code *code, Span typed) {
    Text text = text_in(code->text, sizeof code->text);
    for (size_t index = 0; index < typed.length; index++) {
        char character = lower_case(typed.start[index]);
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
            text_add_char(&text, character);
        } else if (character != '-' && character != ' ') {
            return false;
        }
    }
    return text.length > 0 && !text.overflowed;
}

// A room has space for eight of the longest replays. Mapped, only the pages that it uses are real.
bool room_slot_init(RoomSlot *slot, const Code *code, const char *opener, int64_t now_ms) {
    void *room =
        mmap(NULL, sizeof(Room), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) {
        return false;
    }
    madvise(room, sizeof(Room), MADV_NOHUGEPAGE);
    *slot = (RoomSlot){.code = *code, .opened_ms = now_ms, .room = room};
    snprintf(slot->opener, sizeof slot->opener, "%s", opener);
    return true;
}

static void forget_replays(RoomSlot *slot) {
    for (int board = 0; board < OURO_SEAT_LIMIT; board++) {
        free(slot->replays[board].bytes);
        slot->replays[board] = (ReplayFile){0};
    }
}

void room_slot_free(RoomSlot *slot) {
    forget_replays(slot);
    munmap(slot->room, sizeof(Room));
    *slot = (RoomSlot){0};
}

// The next match records over this one, and its seed must stay hidden meanwhile.
static void keep_replays(RoomSlot *slot) {
    const Match *match = &slot->room->match;
    forget_replays(slot);
    slot->kept_matches = slot->room->matches;
    slot->best_board = match_best_board(match);
    for (int board = 0; board < match->board_count; board++) {
        uint8_t bytes[OURO_REPLAY_MAX_BYTES];
        ReplayFile *file = &slot->replays[board];
        file->size = ouro_replay_encode(&match->boards[board].runner.replay, bytes);
        file->bytes = malloc(file->size);
        if (file->bytes) {
            memcpy(file->bytes, bytes, file->size);
        }
    }
}

static void publish_lobby(RoomSlot *slot, int64_t now_ms) {
    Room *room = slot->room;
    char *lobby = lobby_json_write(room);
    room->changed = !lobby;
    slot->described_ms = now_ms;
    for (int number = 0; lobby && number < ROOM_MAX_MEMBERS; number++) {
        Peer *peer = room->members.all[number].connection;
        if (peer) {
            peer_send(peer, WSLAY_TEXT_FRAME, lobby, strlen(lobby));
        }
    }
    free(lobby);
}

void room_slot_note_change(RoomSlot *slot) {
    Room *room = slot->room;
    if (room->matches != slot->kept_matches) {
        keep_replays(slot);
    }
    slot->empty = room_is_empty(room);
    slot->wants_move = computers_want_move(&room->match);
    slot->due_ms = room_due_ms(room);
    if (slot->due_ms != INT64_MAX) {
        slot->due_ms += slot->opened_ms;
    }
    int64_t describe_ms = slot->described_ms + DESCRIBE_EVERY_MS;
    if (room->changed && describe_ms < slot->due_ms) {
        slot->due_ms = describe_ms;
    }
}

void room_slot_advance(RoomSlot *slot, int64_t now_ms) {
    room_advance(slot->room, now_ms - slot->opened_ms);
    if (slot->room->changed && now_ms >= slot->described_ms + DESCRIBE_EVERY_MS) {
        publish_lobby(slot, now_ms);
    }
    room_slot_note_change(slot);
}
