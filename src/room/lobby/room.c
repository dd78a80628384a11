// A room's comings and goings, and what each message does.
#include "room/lobby/room.h"

#include "room/lobby/broadcast.h"

#include <assert.h>
#include <string.h>

enum {
    RESYNC_EVERY_MS = 500, // at most, since a whole board costs far more than asking for it
};

OuroError room_open(Room *room, const RoomHooks *hooks, Span query) {
    room->hooks = hooks;
    return choice_open(&room->options, query);
}

RoomSeating room_seating(const Room *room) {
    return members_seating(&room->members, choice_seats(&room->options));
}

bool room_is_empty(const Room *room) {
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        if (room->members.all[number].connection) {
            return false;
        }
    }
    return true;
}

static void make_all_unready(Room *room) {
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        room->members.all[number].ready = false;
    }
}

static void start(Room *room, const RoomSeating *seating, int64_t now_ms) {
    RoomMember *members = room->members.all;
    int difficulties[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < seating->count; seat++) {
        difficulties[seat] = members[seating->members[seat]].difficulty;
    }
    OuroSetup setup = choice_setup(&room->options, seating->count, room->hooks->seed());
    room->error = match_start(&room->match, &setup, difficulties, seating->count, now_ms);
    make_all_unready(room);
    if (room->error) {
        return;
    }
    room->restored = room->awaits_host = false;
    room->players = *seating;
    for (int number = 0, seat = 0; number < ROOM_MAX_MEMBERS; number++) {
        bool plays = seat < seating->count && seating->members[seat] == number;
        members[number].seat = plays ? seat++ : OURO_NOBODY;
        if (members[number].connection) {
            broadcast_admit(room, &members[number], now_ms);
        }
    }
}

// Those who have played go to the back of the queue for a seat.
static void finish(Room *room) {
    room->matches++;
    room->changed = true;
    for (int seat = 0; seat < room->players.count; seat++) {
        RoomMember *member = &room->members.all[room->players.members[seat]];
        member->ticket = room->members.next_ticket++;
        member->wins += seat == room->match.winner;
    }
}

void room_set_comparing(Room *room, bool comparing) {
    room->comparing = comparing;
    for (int number = 0; !comparing && number < ROOM_MAX_MEMBERS; number++) {
        room->members.all[number].medals_date = 0;
        room->members.all[number].medals[0] = '\0';
    }
}

// Any change may be the one that everybody was waiting for.
static void note_change(Room *room, int64_t now_ms) {
    room->changed = true;
    if (members_count(&room->members, true) == 0) {
        room->locked = false; // nobody is left to unlock it
        room_set_comparing(room, false);
    }
    RoomSeating seating = room_seating(room);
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

OuroError room_restore(Room *room, Span query, bool locked, const RoomMembers *members,
                       int64_t now_ms) {
    Options options;
    OuroError error = choice_open(&options, query);
    if (error) {
        return error;
    }
    room->options = options;
    room->locked = locked;
    room->restored = room->awaits_host = room->changed = true;
    RoomMembers *own = &room->members;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        if (!own->all[number].connection) {
            own->all[number] = (RoomMember){.presence = MEMBER_NONE};
        }
    }
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        RoomMember member = members->all[number];
        if (member_is_person(&member)) {
            member.presence = MEMBER_RELOADING;
            member.lost_ms = now_ms;
        }
        if (own->all[number].presence == MEMBER_NONE &&
            members_find(own, (Span){member.key, sizeof member.key}) == OURO_NOBODY) {
            own->all[number] = member;
        }
    }
    if (own->next_ticket < members->next_ticket) {
        own->next_ticket = members->next_ticket;
    }
    make_all_unready(room);
    return OURO_OK;
}

bool room_awaits_copy(const Room *room, Span key) {
    int number = members_find(&room->members, key);
    return room->awaits_host && number != OURO_NOBODY && number == members_host(&room->members);
}

static bool was_removed(const Room *room, Span key) {
    for (int index = 0; index < room->removals && index < ROOM_MAX_MEMBERS; index++) {
        if (memcmp(room->removed[index], key.start, key.length) == 0) {
            return true;
        }
    }
    return false;
}

// One who has left keeps their colour, wins and place in the queue, but not the role of host.
static void welcome_back(Room *room, RoomMember *member) {
    RoomMember before = *member;
    member->arrival = room->members.next_ticket++;
    members_rename(&room->members, member, span_of(before.name));
}

CloseReason room_join(Room *room, Span key, void *connection, int64_t now_ms, int *number) {
    assert(key.length == ROOM_TOKEN_LENGTH);
    if (was_removed(room, key)) {
        return CLOSE_REMOVED;
    }
    *number = members_find(&room->members, key);
    if (*number == OURO_NOBODY && room->locked) {
        return CLOSE_LOCKED;
    }
    if (*number == OURO_NOBODY) {
        *number = members_add(&room->members, NOT_A_COMPUTER);
    }
    if (*number == OURO_NOBODY) {
        return CLOSE_FULL;
    }
    RoomMember *member = &room->members.all[*number];
    if (member->connection) {
        room->hooks->dismiss(member->connection, CLOSE_REPLACED);
    }
    if (member->presence == MEMBER_LEFT) {
        welcome_back(room, member);
    }
    memcpy(member->key, key.start, key.length);
    member->presence = MEMBER_HERE;
    member->connection = connection;
    if (*number == members_host(&room->members)) {
        room->awaits_host = false;
    }
    if (room->match.running) {
        broadcast_admit(room, member, now_ms);
    }
    note_change(room, now_ms);
    return CLOSE_NONE;
}

// Their snake goes straight on until they are back.
void room_lose(Room *room, int number, int64_t now_ms) {
    RoomMember *member = &room->members.all[number];
    member->presence = MEMBER_RELOADING;
    member->connection = NULL;
    member->lost_ms = room->seen_ms = now_ms;
    room->changed = true;
}

// The record stays, so that a result can still name them.
static void let_go(Room *room, int number, CloseReason why, int64_t now_ms) {
    RoomMember *member = &room->members.all[number];
    void *connection = member->connection;
    if (connection) {
        room_lose(room, number, now_ms);
        room->hooks->dismiss(connection, why);
    }
    bool worth_keeping = member_is_person(member) || member->seat != OURO_NOBODY;
    member->presence = worth_keeping ? MEMBER_LEFT : MEMBER_NONE;
    member->ready = false;
    if (room->match.running && member->seat != OURO_NOBODY) {
        match_leave(&room->match, member->seat);
        broadcast_scores(room);
        if (!room->match.running) {
            finish(room);
        }
    }
}

// One who only stands in for the host cannot remove the host.
static void remove_member(Room *room, int host, int number, int64_t now_ms) {
    RoomMember *member = &room->members.all[number];
    bool person = member_is_person(member);
    if (!member_is_listed(member) ||
        (person && member->arrival <= room->members.all[host].arrival)) {
        return;
    }
    if (person) {
        memcpy(room->removed[room->removals++ % ROOM_MAX_MEMBERS], member->key, ROOM_TOKEN_LENGTH);
        memset(member->key, 0, sizeof member->key);
        member->name[0] = '\0'; // which may be why
    }
    let_go(room, number, CLOSE_REMOVED, now_ms);
}

static void hear_host(Room *room, int host, const ClientMessage *message, int64_t now_ms) {
    if (message->kind == VERB_LOCK) {
        room->locked = message->number;
    } else if (message->kind == VERB_COMPARE) {
        room_set_comparing(room, message->number);
    } else if (message->kind == VERB_REMOVE) {
        if (message->number < ROOM_MAX_MEMBERS) {
            remove_member(room, host, (int)message->number, now_ms);
        }
    } else if (message->kind == VERB_ADD) {
        if (members_count(&room->members, false) < ROOM_MAX_COMPUTERS) {
            members_add(&room->members, (int)message->number);
        }
    } else if (!room->match.running) {
        room->error = message->kind == VERB_TOGGLE
                          ? choice_toggle_twist(&room->options, message->text)
                          : choice_change(&room->options, message->text);
        make_all_unready(room); // they agreed to another game
    }
}

static void hear_in_lobby(Room *room, int number, const ClientMessage *message, int64_t now_ms) {
    RoomMember *member = &room->members.all[number];
    if (message->kind == VERB_LEAVE) {
        let_go(room, number, CLOSE_LEFT, now_ms);
    } else if (message->kind == VERB_NAME) {
        members_rename(&room->members, member, message->text);
    } else if (message->kind == VERB_READY) {
        member->ready = message->number && !room->match.running;
    } else if (message->kind == VERB_WATCH) {
        member->watching = message->number;
    } else if (message->kind == VERB_MEDALS && room->comparing) {
        Text medals = text_in(member->medals, sizeof member->medals);
        text_add_span(&medals, message->text);
        member->medals_date = message->number;
    } else if (message->kind >= VERB_CHOOSE && number == members_host(&room->members)) {
        hear_host(room, number, message, now_ms);
    }
}

void room_hear(Room *room, int number, const ClientMessage *message, int64_t now_ms) {
    RoomMember *member = &room->members.all[number];
    if (message->kind == VERB_PING) {
        broadcast_tell(
            room, member,
            &(ServerMessage){.kind = MESSAGE_TIME, .time_ms = now_ms, .echo = message->number});
    } else if (message->kind == VERB_TURN) {
        if (room->match.running && member->seat != OURO_NOBODY) {
            match_turn(&room->match, member->seat, (Turn){message->number, message->way}, now_ms);
        }
    } else if (message->kind == VERB_RESYNC) {
        if (room->match.running && now_ms - member->shown_ms >= RESYNC_EVERY_MS) {
            broadcast_admit(room, member, now_ms);
        }
    } else {
        hear_in_lobby(room, number, message, now_ms);
        note_change(room, now_ms);
    }
}

static int64_t closes_ms(const Room *room) {
    return room_is_empty(room) ? room->seen_ms + MEMBER_KEPT_MS : INT64_MAX;
}

void room_advance(Room *room, int64_t now_ms) {
    if (room->match.running) {
        broadcast_advance(room, now_ms);
        if (!room->match.running) {
            finish(room);
        }
    }
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        RoomMember *member = &room->members.all[number];
        if (now_ms < member_due_ms(member)) {
            continue;
        }
        if (member->presence == MEMBER_LONG_AWAY) {
            let_go(room, number, CLOSE_LEFT, now_ms);
        } else {
            member->presence++;
        }
        note_change(room, now_ms);
    }
    room->closed = now_ms >= closes_ms(room);
}

static int64_t earlier(int64_t one_ms, int64_t other_ms) {
    return one_ms < other_ms ? one_ms : other_ms;
}

int64_t room_due_ms(const Room *room) {
    const Match *match = &room->match;
    int64_t due_ms = room->closed ? INT64_MAX : closes_ms(room);
    if (match->running) {
        due_ms = earlier(due_ms, match->boards[match_next_board(match)].due_ms);
    }
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        due_ms = earlier(due_ms, member_due_ms(&room->members.all[number]));
    }
    return due_ms;
}
