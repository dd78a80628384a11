// Who is in a room, who hosts it, and who plays next.
#ifndef ROOM_LOBBY_MEMBERS_H
#define ROOM_LOBBY_MEMBERS_H

#include "room/match/match.h"
#include "room/wire/client_message.h"

enum {
    ROOM_MAX_MEMBERS = 48, // a class: eight play, and the rest watch and take their turns
    MEMBER_NAME_SIZE = 40 * 4 + 1,
    MEMBER_RELOAD_MS = 3 * 1000, // the others wait so long for someone who has lost the connection
    MEMBER_KEPT_MS = 30 * 1000,  // and their place is kept so long
};

typedef enum {
    MEMBER_NONE, // the place is free
    MEMBER_HERE,
    MEMBER_RELOADING,
    MEMBER_AWAY,
} Presence;

typedef struct {
    Presence presence;
    void *connection; // the server's; NULL for a computer, and for a person who is not here
    int64_t lost_ms;  // when the connection went
    char token[ROOM_TOKEN_LENGTH];
    char name[MEMBER_NAME_SIZE]; // empty until chosen: each page then names them in its language
    int level;                   // an OuroDifficulty, or NOT_A_COMPUTER
    uint32_t arrival;            // the earlier they came, the lower
    bool ready;
    bool watching; // by choice
    int wins;
    int last_match;   // the number of the latest that they played in
    int seat;         // in the match under way or just ended, or OURO_NOBODY
    int board;        // that they are sent
    int64_t shown_ms; // when they were last sent all of it
} RoomMember;

// A member's number is their place here.
typedef struct {
    RoomMember all[ROOM_MAX_MEMBERS];
    uint32_t arrivals;
} RoomMembers;

// The members' numbers, by seat.
typedef struct {
    int count;
    int members[OURO_SEAT_LIMIT];
} Seating;

bool member_is_person(const RoomMember *member);

// These three give a member's number, or OURO_NOBODY.
int members_add(RoomMembers *members, int level);
int members_find(const RoomMembers *members, Span token);
int members_host(const RoomMembers *members); // the first to come of those who are not away

int members_count(const RoomMembers *members, bool people);

// People come before computers, and those who have waited longest first.
Seating members_seating(const RoomMembers *members, int seats);

#endif
