// A room's comings and goings, and what each message does.
#include "room/lobby/room.h"

#include "room/lobby/broadcast.h"

#include <assert.h>
#include <string.h>

enum {
    RESYNC_EVERY_MS = 500, // at most, since a whole board costs far more than asking for it
    MAX_COMPUTERS = OURO_SEAT_LIMIT,
};

static Broadcast broadcast_of(Room *room) {
    return (Broadcast){&room->members, &room->match, room->hooks->send};
}

OuroError room_open(Room *room, const RoomHooks *hooks, Span query) {
    room->hooks = hooks;
    return choice_open(&room->options, query);
}

Seating room_seating(const Room *room) {
    return members_seating(&room->members, choice_seats(&room->options));
}

static void make_all_unready(Room *room) {
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        room->members.all[number].ready = false;
    }
}

static void start(Room *room, const Seating *seating, int64_t now_ms) {
    int levels[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < seating->count; seat++) {
        levels[seat] = room->members.all[seating->members[seat]].level;
    }
    OuroSetup setup = choice_setup(&room->options, seating->count, room->hooks->seed());
    room->error = match_start(&room->match, &setup, levels, seating->count, now_ms);
    make_all_unready(room);
    if (room->error) {
        return;
    }
    Broadcast broadcast = broadcast_of(room);
    for (int number = 0, seat = 0; number < ROOM_MAX_MEMBERS; number++) {
        RoomMember *member = &room->members.all[number];
        bool plays = seat < seating->count && seating->members[seat] == number;
        member->seat = plays ? seat++ : OURO_NOBODY;
        if (plays) {
            member->last_match = room->matches + 1;
        }
        if (member->connection) {
            broadcast_admit(&broadcast, member, now_ms);
        }
    }
}

// Any change may be the one that everybody was waiting for.
static void note_change(Room *room, int64_t now_ms) {
    room->changed = true;
    Seating seating = room_seating(room);
    int people = 0;
    int ready = 0;
    for (int seat = 0; seat < seating.count; seat++) {
        const RoomMember *member = &room->members.all[seating.members[seat]];
        people += member_is_person(member);
        ready += member->ready && member->connection;
    }
    if (!room->match.running && seating.count >= 2 && people > 0 && ready == people) {
        start(room, &seating, now_ms);
    }
}

static bool was_removed(const Room *room, Span token) {
    for (int index = 0; index < room->removals && index < ROOM_MAX_MEMBERS; index++) {
        if (memcmp(room->removed[index], token.start, token.length) == 0) {
            return true;
        }
    }
    return false;
}

CloseReason room_join(Room *room, Span token, void *connection, int64_t now_ms, int *number) {
    assert(token.length == ROOM_TOKEN_LENGTH);
    *number = members_find(&room->members, token);
    if (*number == OURO_NOBODY) {
        if (was_removed(room, token) || room->locked) {
            return was_removed(room, token) ? CLOSE_REMOVED : CLOSE_LOCKED;
        }
        *number = members_add(&room->members, NOT_A_COMPUTER);
    }
    if (*number == OURO_NOBODY) {
        return CLOSE_FULL;
    }
    RoomMember *member = &room->members.all[*number];
    if (member->connection) {
        room->hooks->dismiss(member->connection, CLOSE_REPLACED);
    }
    memcpy(member->token, token.start, token.length);
    member->presence = MEMBER_HERE;
    member->connection = connection;
    if (room->match.running) {
        Broadcast broadcast = broadcast_of(room);
        broadcast_admit(&broadcast, member, now_ms);
    }
    note_change(room, now_ms);
    return CLOSE_NONE;
}

void room_lose(Room *room, int number, int64_t now_ms) {
    RoomMember *member = &room->members.all[number];
    member->presence = MEMBER_RELOADING;
    member->connection = NULL;
    member->lost_ms = now_ms;
    room->changed = true;
}

// A snake that they leave behind goes straight on.
static void let_go(Room *room, RoomMember *member, CloseReason why) {
    void *connection = member->connection;
    if (why == CLOSE_REMOVED && member_is_person(member)) {
        memcpy(room->removed[room->removals++ % ROOM_MAX_MEMBERS], member->token,
               ROOM_TOKEN_LENGTH);
    }
    *member = (RoomMember){.presence = MEMBER_NONE};
    if (connection) {
        room->hooks->dismiss(connection, why);
    }
}

static void hear_host(Room *room, int host, const ClientMessage *message) {
    if (message->kind == VERB_LOCK) {
        room->locked = message->number;
    } else if (message->kind == VERB_REMOVE) {
        if (message->number < ROOM_MAX_MEMBERS && (int)message->number != host) {
            let_go(room, &room->members.all[message->number], CLOSE_REMOVED);
        }
    } else if (message->kind == VERB_ADD) {
        if (members_count(&room->members, false) < MAX_COMPUTERS) {
            members_add(&room->members, (int)message->number);
        }
    } else if (!room->match.running) {
        room->error = choice_change(&room->options, message->text);
        make_all_unready(room); // they agreed to another game
    }
}

static void hear_in_lobby(Room *room, int number, const ClientMessage *message) {
    RoomMember *member = &room->members.all[number];
    if (message->kind == VERB_LEAVE) {
        let_go(room, member, CLOSE_LEFT);
    } else if (message->kind == VERB_NAME) {
        Text name = text_in(member->name, sizeof member->name);
        text_add_span(&name, message->text);
    } else if (message->kind == VERB_READY) {
        member->ready = message->number && !room->match.running;
    } else if (message->kind == VERB_WATCH) {
        member->watching = message->number;
    } else if (message->kind >= VERB_CHOOSE && number == members_host(&room->members)) {
        hear_host(room, number, message);
    }
}

void room_hear(Room *room, int number, const ClientMessage *message, int64_t now_ms) {
    RoomMember *member = &room->members.all[number];
    Broadcast broadcast = broadcast_of(room);
    if (message->kind == VERB_PING) {
        broadcast_tell(
            &broadcast, member,
            &(ServerMessage){.kind = MESSAGE_TIME, .time_ms = now_ms, .echo = message->number});
    } else if (message->kind == VERB_TURN) {
        if (room->match.running && member->seat != OURO_NOBODY) {
            match_turn(&room->match, member->seat, (Turn){message->number, message->way}, now_ms);
        }
    } else if (message->kind == VERB_RESYNC) {
        if (room->match.running && now_ms - member->shown_ms >= RESYNC_EVERY_MS) {
            broadcast_admit(&broadcast, member, now_ms);
        }
    } else {
        hear_in_lobby(room, number, message);
        note_change(room, now_ms);
    }
}

static void finish(Room *room) {
    room->matches++;
    room->changed = true;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        RoomMember *member = &room->members.all[number];
        member->wins += member->presence != MEMBER_NONE && member->seat != OURO_NOBODY &&
                        member->seat == room->match.winner;
    }
}

// When someone who has lost the connection next counts as further gone.
static int64_t patience_ends_ms(const RoomMember *member) {
    if (member->presence == MEMBER_RELOADING) {
        return member->lost_ms + MEMBER_RELOAD_MS;
    }
    return member->presence == MEMBER_AWAY ? member->lost_ms + MEMBER_KEPT_MS : INT64_MAX;
}

void room_advance(Room *room, int64_t now_ms) {
    if (room->match.running) {
        Broadcast broadcast = broadcast_of(room);
        broadcast_advance(&broadcast, now_ms);
        if (!room->match.running) {
            finish(room);
        }
    }
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        RoomMember *member = &room->members.all[number];
        if (now_ms < patience_ends_ms(member)) {
            continue;
        }
        if (member->presence == MEMBER_RELOADING) {
            member->presence = MEMBER_AWAY;
        } else {
            let_go(room, member, CLOSE_LEFT);
        }
        note_change(room, now_ms);
    }
}

int64_t room_due_ms(const Room *room) {
    const Match *match = &room->match;
    int64_t due_ms = match->running ? match->boards[match_next_board(match)].due_ms : INT64_MAX;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        int64_t ends_ms = patience_ends_ms(&room->members.all[number]);
        if (ends_ms < due_ms) {
            due_ms = ends_ms;
        }
    }
    return due_ms;
}
