// Questions about a room's members, and finding a place, a colour and a name for a new one.
#include "room/lobby/members.h"

#include <string.h>

bool member_is_person(const RoomMember *member) {
    return member->presence != MEMBER_NONE && member->difficulty == NOT_A_COMPUTER;
}

bool member_is_listed(const RoomMember *member) {
    return member->presence != MEMBER_NONE && member->presence != MEMBER_LEFT;
}

int64_t member_due_ms(const RoomMember *member) {
    switch (member->presence) {
    case MEMBER_RELOADING:
        return member->lost_ms + MEMBER_AWAY_MS;
    case MEMBER_AWAY:
        return member->lost_ms + MEMBER_LONG_AWAY_MS;
    case MEMBER_LONG_AWAY:
        return member->lost_ms + MEMBER_KEPT_MS;
    default:
        return INT64_MAX;
    }
}

static bool is_further_gone(const RoomMember *one, const RoomMember *other) {
    if (one->presence != other->presence) {
        return one->presence > other->presence;
    }
    return one->lost_ms < other->lost_ms;
}

// The host and the players of the latest match never lose their places.
static int find_place(const RoomMembers *members) {
    int host = members_host(members);
    int place = OURO_NOBODY;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &members->all[number];
        if (member->presence == MEMBER_NONE) {
            return number;
        }
        if (member->presence >= MEMBER_AWAY && number != host && member->seat == OURO_NOBODY &&
            (place == OURO_NOBODY || is_further_gone(member, &members->all[place]))) {
            place = number;
        }
    }
    return place;
}

// One who has left counts too, for less, since they may come back.
static int least_worn_colour(const RoomMembers *members) {
    int worn[OURO_SEAT_LIMIT] = {0};
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &members->all[number];
        worn[member->colour] +=
            member_is_listed(member) ? ROOM_MAX_MEMBERS : member_is_person(member);
    }
    int least = 0;
    for (int colour = 1; colour < OURO_SEAT_LIMIT; colour++) {
        if (worn[colour] < worn[least]) {
            least = colour;
        }
    }
    return least;
}

int members_add(RoomMembers *members, int difficulty) {
    int number = find_place(members);
    if (number != OURO_NOBODY) {
        uint32_t ticket = members->next_ticket++;
        members->all[number] = (RoomMember){.presence = MEMBER_HERE,
                                            .difficulty = difficulty,
                                            .colour = least_worn_colour(members),
                                            .arrival = ticket,
                                            .ticket = ticket,
                                            .seat = OURO_NOBODY};
    }
    return number;
}

int members_find(const RoomMembers *members, Span key) {
    for (int number = 0; key.length == ROOM_TOKEN_LENGTH && number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &members->all[number];
        if (member_is_person(member) && memcmp(member->key, key.start, key.length) == 0) {
            return number;
        }
    }
    return OURO_NOBODY;
}

int members_host(const RoomMembers *members) {
    int host = OURO_NOBODY;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &members->all[number];
        if (member_is_person(member) && member->presence < MEMBER_LONG_AWAY &&
            (host == OURO_NOBODY || member->arrival < members->all[host].arrival)) {
            host = number;
        }
    }
    return host;
}

int members_count(const RoomMembers *members, bool people) {
    int count = 0;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &members->all[number];
        count += member_is_listed(member) && member_is_person(member) == people;
    }
    return count;
}

static bool has_namesake(const RoomMembers *members, const RoomMember *member) {
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *other = &members->all[number];
        if (other != member && member_is_listed(other) &&
            span_is(span_of(other->name), member->name)) {
            return true;
        }
    }
    return false;
}

void members_rename(RoomMembers *members, RoomMember *member, Span name) {
    for (unsigned number = 1; number <= ROOM_MAX_MEMBERS; number++) {
        Text text = text_in(member->name, sizeof member->name);
        text_add_span(&text, name);
        if (number > 1) {
            text_add_char(&text, ' ');
            text_add_number(&text, number);
        }
        if (name.length == 0 || !has_namesake(members, member)) {
            return;
        }
    }
}

static bool wants_seat(const RoomMember *member) {
    return (member->presence == MEMBER_HERE || member->presence == MEMBER_RELOADING) &&
           !member->watching;
}

static bool goes_before(const RoomMember *one, const RoomMember *other) {
    if (member_is_person(one) != member_is_person(other)) {
        return member_is_person(one);
    }
    return one->ticket < other->ticket;
}

// Only with more members than colours can two of one colour be seated together.
static void mend_shared_colours(RoomSeating *seating) {
    int wearers[OURO_SEAT_LIMIT] = {0};
    for (int seat = 0; seat < seating->count; seat++) {
        wearers[seating->colours[seat]]++;
    }
    int spare = 0;
    for (int seat = seating->count - 1; seat >= 0; seat--) {
        if (wearers[seating->colours[seat]] > 1) {
            while (wearers[spare] > 0) {
                spare++;
            }
            wearers[seating->colours[seat]]--;
            wearers[spare]++;
            seating->colours[seat] = spare;
        }
    }
}

RoomSeating members_seating(const RoomMembers *members, int seats) {
    RoomSeating seating = {0};
    for (int number = 0; number < ROOM_MAX_MEMBERS && seating.count < seats; number++) {
        const RoomMember *member = &members->all[number];
        if (!wants_seat(member)) {
            continue;
        }
        int ahead = 0;
        for (int other = 0; other < ROOM_MAX_MEMBERS; other++) {
            ahead += wants_seat(&members->all[other]) && goes_before(&members->all[other], member);
        }
        if (ahead < seats) {
            seating.colours[seating.count] = member->colour;
            seating.members[seating.count++] = number;
        }
    }
    mend_shared_colours(&seating);
    return seating;
}
