// Each member follows one board: their own while they play, and otherwise the best of the rest.
#include "room/lobby/broadcast.h"

enum {

    STALL_MS = 1000, // a step this late means that the server was asleep: nobody should die of that
    LINGER_MS = 1500, // on a racer's crash, before its watchers move on
    EVERY_BOARD = -1,
};

void broadcast_tell(Room *room, const RoomMember *member, const ServerMessage *message) {
    uint8_t bytes[SERVER_MESSAGE_MAX_BYTES];
    if (member->connection) {
        room->hooks->send(member->connection, bytes, server_message_write(bytes, message));
    }
}

static void tell_watchers(Room *room, int board, const ServerMessage *message) {
    uint8_t bytes[SERVER_MESSAGE_MAX_BYTES];
    size_t size = server_message_write(bytes, message);
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &room->members.all[number];
        if (member->connection && (board == EVERY_BOARD || member->board == board)) {
            room->hooks->send(member->connection, bytes, size);
        }
    }
}

void broadcast_admit(Room *room, RoomMember *member, int64_t now_ms) {
    Match *match = &room->match;
    bool plays = member->seat != OURO_NOBODY && !match->seats[member->seat].left &&
                 match_is_in_play(match, match_board_of(match, member->seat));
    member->board = plays ? match_board_of(match, member->seat) : match_best_board(match);
    member->shown_ms = now_ms;
    if (plays) {
        match->seats[member->seat].turns.count = 0; // as the client's are, when it gets a board
    }
    uint8_t patch[PATCH_MAX_BYTES];
    ServerMessage board =
        match_show(match, member->board, plays ? member->seat : OURO_NOBODY, patch);
    broadcast_tell(room, member, &board);
    if (match_is_race(match)) {
        ServerMessage scores = match_scores(match);
        broadcast_tell(room, member, &scores);
    }
}

static void admit_again(Room *room, bool everyone, int64_t now_ms) {
    const Match *match = &room->match;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        RoomMember *member = &room->members.all[number];
        bool stranded = !match_is_in_play(match, member->board) &&
                        now_ms >= match->boards[member->board].due_ms + LINGER_MS;
        if (member->connection && (everyone || stranded)) {
            broadcast_admit(room, member, now_ms);
        }
    }
}

void broadcast_scores(Room *room) {
    if (match_is_race(&room->match)) {
        ServerMessage scores = match_scores(&room->match);
        tell_watchers(room, EVERY_BOARD, &scores);
    }
}

static bool is_watched(Room *room, int board) {
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &room->members.all[number];
        if (member->connection && member->board == board) {
            return true;
        }
    }
    return false;
}

static void step(Room *room, int board) {
    Match *match = &room->match;
    uint32_t score = match_game(match, board)->score;
    uint8_t patch[PATCH_MAX_BYTES];
    ServerMessage message = match_step(match, board, is_watched(room, board) ? patch : NULL);
    tell_watchers(room, board, &message);
    if (match_game(match, board)->score != score || !match_is_in_play(match, board)) {
        broadcast_scores(room);
    }
}

void broadcast_advance(Room *room, int64_t now_ms) {
    Match *match = &room->match;
    int board = match_next_board(match);
    int64_t late_ms = now_ms - match->boards[board].due_ms;
    if (late_ms > STALL_MS) {
        match_delay(match, late_ms + MATCH_LEAD_IN_MS);
    }
    admit_again(room, late_ms > STALL_MS, now_ms);
    if (match->boards[board].due_ms <= now_ms) {
        step(room, board);
    }
}
