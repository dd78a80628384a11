// Questions about a room's members.
#include "room/lobby/members.h"

#include <string.h>

bool member_is_person(const RoomMember *member) {
    return member->presence != MEMBER_NONE && member->level == NOT_A_COMPUTER;
}

static bool is_around(const RoomMember *member) {
    return member->presence == MEMBER_HERE || member->presence == MEMBER_RELOADING;
}

int members_add(RoomMembers *members, int level) {
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        if (members->all[number].presence == MEMBER_NONE) {
            members->all[number] = (RoomMember){.presence = MEMBER_HERE,
                                                .level = level,
                                                .arrival = members->arrivals++,
                                                .seat = OURO_NOBODY};
            return number;
        }
    }
    return OURO_NOBODY;
}

int members_find(const RoomMembers *members, Span token) {
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &members->all[number];
        if (member_is_person(member) && memcmp(member->token, token.start, token.length) == 0) {
            return number;
        }
    }
    return OURO_NOBODY;
}

int members_host(const RoomMembers *members) {
    int host = OURO_NOBODY;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &members->all[number];
        if (member_is_person(member) && is_around(member) &&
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
        count += member->presence != MEMBER_NONE && member_is_person(member) == people;
    }
    return count;
}

static bool wants_seat(const RoomMember *member) {
    return is_around(member) && !member->watching;
}

static bool goes_before(const RoomMember *one, const RoomMember *other) {
    if (member_is_person(one) != member_is_person(other)) {
        return member_is_person(one);
    }
    return one->last_match != other->last_match ? one->last_match < other->last_match
                                                : one->arrival < other->arrival;
}

// Seats go by members' numbers, so the same players keep their colours from match to match.
Seating members_seating(const RoomMembers *members, int seats) {
    Seating seating = {0};
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const RoomMember *member = &members->all[number];
        if (!wants_seat(member)) {
            continue;
        }
        int ahead = 0;
        for (const RoomMember *other = members->all; other < members->all + ROOM_MAX_MEMBERS;
             other++) {
            ahead += wants_seat(other) && goes_before(other, member);
        }
        if (ahead < seats) {
            seating.members[seating.count++] = number;
        }
    }
    return seating;
}
