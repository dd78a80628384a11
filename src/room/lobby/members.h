// Who is in a room, who hosts it, and who plays next.
//
// A phone drops its connection whenever its owner looks at something else. So a member is a record
// that outlasts connections, and a lost one only moves them along the stages of Presence.
#ifndef ROOM_LOBBY_MEMBERS_H
#define ROOM_LOBBY_MEMBERS_H

#include "room/match/match.h"
#include "room/wire/client_message.h"

enum {
    ROOM_MAX_MEMBERS = 48, // a class: eight play, and the rest watch and take their turns
    ROOM_MAX_COMPUTERS = OURO_SEAT_LIMIT,
    MEMBER_NAME_SIZE = 40 * 4 + sizeof " 48", // see members_rename()

    // How long after losing the connection a member passes on to each later stage.
    MEMBER_AWAY_MS = 3 * 1000,
    MEMBER_LONG_AWAY_MS = 2 * 60 * 1000,
    MEMBER_KEPT_MS = 15 * 60 * 1000,
};

typedef enum {
    MEMBER_NONE, // the place is free
    MEMBER_HERE,
    MEMBER_RELOADING, // the next match still waits for them
    MEMBER_AWAY,      // it does not, but a host is still the host
    MEMBER_LONG_AWAY, // another stands in for a host, until they are back
    MEMBER_LEFT,      // no longer listed, but known until the place is needed
} Presence;

typedef struct {
    Presence presence;
    void *connection; // the server's; NULL for a computer, and for a person who is not here
    int64_t lost_ms;  // when the connection went
    char key[ROOM_TOKEN_LENGTH]; // by which a person is known when they come back
    char name[MEMBER_NAME_SIZE]; // empty until chosen: each page then names them in its language
    int difficulty;              // an OuroDifficulty, or NOT_A_COMPUTER
    int colour;                  // which of the snakes' looks is theirs, from 0
    uint32_t arrival;            // the earlier they came, the lower
    uint32_t ticket;             // their place in the queue for a seat: the lowest is next
    bool ready;
    bool watching; // by choice
    int wins;
    uint32_t medals_date;
    char medals[sizeof "320"]; // their own word, and empty unless the room compares them
    int seat;                  // in the match under way or just ended, or OURO_NOBODY
    int board;                 // that they are sent
    int64_t shown_ms;          // when they were last sent all of it
} RoomMember;

// A member's number is their place here.
typedef struct {
    RoomMember all[ROOM_MAX_MEMBERS];
    uint32_t next_ticket; // also for `arrival`
} RoomMembers;

// Who plays a match, by seat.
typedef struct {
    int count;
    int members[OURO_SEAT_LIMIT];
    int colours[OURO_SEAT_LIMIT]; // each member's own, unless an earlier seat has the same
} RoomSeating;

bool member_is_person(const RoomMember *member);
bool member_is_listed(const RoomMember *member);

// When one who has lost the connection passes on to the next stage, or INT64_MAX.
int64_t member_due_ms(const RoomMember *member);

// These three give a member's number, or OURO_NOBODY. In a full room, a newcomer takes the place
// of whoever has been gone longest.
int members_add(RoomMembers *members, int difficulty);
int members_find(const RoomMembers *members, Span key);
int members_host(const RoomMembers *members); // the first to come of those who are not long away

// Counts the listed people, or the computers.
int members_count(const RoomMembers *members, bool people);

// A name that someone else has gets a number after it: "Sam 2".
void members_rename(RoomMembers *members, RoomMember *member, Span name);

// People come before computers, and otherwise the lowest ticket first.
RoomSeating members_seating(const RoomMembers *members, int seats);

#endif
