// A room's comings and goings, and what each wish does.
#include "room/lobby/room.h"

#include "room/lobby/audience.h"

#include <assert.h>
#include <string.h>

enum {
    RESYNC_EVERY_MS = 500, // at most, since a whole board costs far more than asking for it
    MAX_COMPUTERS = OURO_SEAT_LIMIT,
};

static Audience audience_of(Room *room) {
    return (Audience){&room->members, &room->match, room->hooks->send};
}

OuroError room_open(Room *room, const RoomHooks *hooks, Span query) {
    room->hooks = hooks;
    return choice_open(&room->options, query);
}

Lineup room_line_up(const Room *room) {
    return members_line_up(&room->members, choice_seats(&room->options));
}

static void make_all_unready(Room *room) {
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        room->members.all[number].ready = false;
    }
}

static void start(Room *room, const Lineup *lineup, int64_t now_ms) {
    int levels[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < lineup->count; seat++) {
        levels[seat] = room->members.all[lineup->members[seat]].level;
    }
    OuroSetup setup = choice_setup(&room->options, lineup->count, room->hooks->seed());
    room->trouble = match_start(&room->match, &setup, levels, lineup->count, now_ms);
    make_all_unready(room);
    if (room->trouble) {
        return;
    }
    Audience audience = audience_of(room);
    for (int number = 0, seat = 0; number < ROOM_MAX_MEMBERS; number++) {
        Member *member = &room->members.all[number];
        bool plays = seat < lineup->count && lineup->members[seat] == number;
        member->seat = plays ? seat++ : OURO_NOBODY;
        if (plays) {
            member->last_match = room->matches + 1;
        }
        if (member->connection) {
            audience_admit(&audience, member, now_ms);
        }
    }
}

// Any change may be the one that everybody was waiting for.
static void note_change(Room *room, int64_t now_ms) {
    room->changed = true;
    Lineup lineup = room_line_up(room);
    int people = 0;
    int ready = 0;
    for (int seat = 0; seat < lineup.count; seat++) {
        const Member *member = &room->members.all[lineup.members[seat]];
        people += member_is_person(member);
        ready += member->ready && member->connection;
    }
    if (!room->match.running && lineup.count >= 2 && people > 0 && ready == people) {
        start(room, &lineup, now_ms);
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

Farewell room_join(Room *room, Span token, void *connection, int64_t now_ms, int *number) {
    assert(token.length == WISH_TOKEN_LENGTH);
    *number = members_find(&room->members, token);
    if (*number == OURO_NOBODY) {
        if (was_removed(room, token) || room->locked) {
            return was_removed(room, token) ? FAREWELL_REMOVED : FAREWELL_LOCKED;
        }
        *number = members_add(&room->members, NOT_A_COMPUTER);
    }
    if (*number == OURO_NOBODY) {
        return FAREWELL_FULL;
    }
    Member *member = &room->members.all[*number];
    if (member->connection) {
        room->hooks->dismiss(member->connection, FAREWELL_REPLACED);
    }
    memcpy(member->token, token.start, token.length);
    member->presence = MEMBER_HERE;
    member->connection = connection;
    if (room->match.running) {
        Audience audience = audience_of(room);
        audience_admit(&audience, member, now_ms);
    }
    note_change(room, now_ms);
    return FAREWELL_NONE;
}

void room_lose(Room *room, int number, int64_t now_ms) {
    Member *member = &room->members.all[number];
    member->presence = MEMBER_RELOADING;
    member->connection = NULL;
    member->lost_ms = now_ms;
    room->changed = true;
}

// A snake that they leave behind goes straight on.
static void let_go(Room *room, Member *member, Farewell why) {
    void *connection = member->connection;
    if (why == FAREWELL_REMOVED && member_is_person(member)) {
        memcpy(room->removed[room->removals++ % ROOM_MAX_MEMBERS], member->token,
               WISH_TOKEN_LENGTH);
    }
    *member = (Member){.presence = MEMBER_NONE};
    if (connection) {
        room->hooks->dismiss(connection, why);
    }
}

static void hear_host(Room *room, int host, const Wish *wish) {
    if (wish->kind == WISH_LOCK) {
        room->locked = wish->number;
    } else if (wish->kind == WISH_REMOVE) {
        if (wish->number < ROOM_MAX_MEMBERS && (int)wish->number != host) {
            let_go(room, &room->members.all[wish->number], FAREWELL_REMOVED);
        }
    } else if (wish->kind == WISH_ADD) {
        if (members_count(&room->members, false) < MAX_COMPUTERS) {
            members_add(&room->members, (int)wish->number);
        }
    } else if (!room->match.running) {
        room->trouble = choice_change(&room->options, wish->text);
        make_all_unready(room); // they agreed to another game
    }
}

static void hear_in_lobby(Room *room, int number, const Wish *wish) {
    Member *member = &room->members.all[number];
    if (wish->kind == WISH_LEAVE) {
        let_go(room, member, FAREWELL_LEFT);
    } else if (wish->kind == WISH_NAME) {
        Text name = text_in(member->name, sizeof member->name);
        text_add_span(&name, wish->text);
    } else if (wish->kind == WISH_READY) {
        member->ready = wish->number && !room->match.running;
    } else if (wish->kind == WISH_WATCH) {
        member->watching = wish->number;
    } else if (wish->kind >= WISH_CHOOSE && number == members_host(&room->members)) {
        hear_host(room, number, wish);
    }
}

void room_hear(Room *room, int number, const Wish *wish, int64_t now_ms) {
    Member *member = &room->members.all[number];
    Audience audience = audience_of(room);
    if (wish->kind == WISH_PING) {
        audience_tell(&audience, member,
                      &(News){.kind = NEWS_TIME, .time_ms = now_ms, .echo = wish->number});
    } else if (wish->kind == WISH_TURN) {
        if (room->match.running && member->seat != OURO_NOBODY) {
            match_turn(&room->match, member->seat, (Turn){wish->number, wish->way}, now_ms);
        }
    } else if (wish->kind == WISH_RESYNC) {
        if (room->match.running && now_ms - member->shown_ms >= RESYNC_EVERY_MS) {
            audience_admit(&audience, member, now_ms);
        }
    } else {
        hear_in_lobby(room, number, wish);
        note_change(room, now_ms);
    }
}

static void finish(Room *room) {
    room->matches++;
    room->changed = true;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        Member *member = &room->members.all[number];
        member->wins += member->presence != MEMBER_NONE && member->seat != OURO_NOBODY &&
                        member->seat == room->match.winner;
    }
}

// When someone who has lost the connection next counts as further gone.
static int64_t patience_ends_ms(const Member *member) {
    if (member->presence == MEMBER_RELOADING) {
        return member->lost_ms + MEMBER_RELOAD_MS;
    }
    return member->presence == MEMBER_AWAY ? member->lost_ms + MEMBER_KEPT_MS : INT64_MAX;
}

void room_advance(Room *room, int64_t now_ms) {
    if (room->match.running) {
        Audience audience = audience_of(room);
        audience_advance(&audience, now_ms);
        if (!room->match.running) {
            finish(room);
        }
    }
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        Member *member = &room->members.all[number];
        if (now_ms < patience_ends_ms(member)) {
            continue;
        }
        if (member->presence == MEMBER_RELOADING) {
            member->presence = MEMBER_AWAY;
        } else {
            let_go(room, member, FAREWELL_LEFT);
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
