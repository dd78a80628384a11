// A room: its members, their lobby and their matches.
//
// It has no socket and no clock. It is given its clients' messages and the time, which counts from
// its opening, and it answers through its hooks. So a test can live through an hour in a moment.
#ifndef ROOM_LOBBY_ROOM_H
#define ROOM_LOBBY_ROOM_H

#include "room/lobby/choice.h"
#include "room/lobby/members.h"

// Why a connection ends.
typedef enum {
    CLOSE_NONE,
    CLOSE_LEFT,
    CLOSE_REMOVED,
    CLOSE_REPLACED, // by another with the same key
    CLOSE_LOCKED,
    CLOSE_FULL,
} CloseReason;

// Neither of the first two may call the room back.
typedef struct {
    void (*send)(void *connection, const uint8_t *bytes, size_t size);
    void (*dismiss)(void *connection, CloseReason why); // the room has already forgotten it
    uint64_t (*seed)(void);
} RoomHooks;

typedef struct {
    const RoomHooks *hooks;
    RoomMembers members;
    Options options;
    bool locked;
    bool changed;     // the lobby needs describing again; whoever does so clears this
    bool restored;    // it was set up again from a member's copy, and has had no match since
    bool awaits_host; // and its host has not been back yet
    bool closed;      // nobody has been in it for MEMBER_KEPT_MS
    int64_t seen_ms;  // when a connection to it last ended
    OuroError error;  // why the host's latest choice, or the latest start, failed
    int matches;      // that have ended
    int removals;
    char removed[ROOM_MAX_MEMBERS][ROOM_TOKEN_LENGTH]; // the latest keys, which may not return
    RoomSeating players;                               // of the match under way or just ended
    Match match;
} Room;

// For a room that is all zeros, and the options of a link.
OuroError room_open(Room *room, const RoomHooks *hooks, Span query);

// Makes the room like a member's copy of one that the server has lost. Those who are connected
// stay as they are, and the others are expected back.
OuroError room_restore(Room *room, Span query, bool locked, const RoomMembers *members,
                       int64_t now_ms);

// Whether the copy of the member with this key should replace the one that the room was restored
// from. A guest's page may have got there first, and may have been asleep for a while.
bool room_awaits_copy(const Room *room, Span key);

// Lets a connection in as a new member, or as the one that has its key.
CloseReason room_join(Room *room, Span key, void *connection, int64_t now_ms, int *member);

// A name must have been cleaned, and fit.
void room_hear(Room *room, int member, const ClientMessage *message, int64_t now_ms);

// The member's connection has gone without a word.
void room_lose(Room *room, int member, int64_t now_ms);

// Does what is due, but plays at most one step.
void room_advance(Room *room, int64_t now_ms);

// When something next is due, or INT64_MAX.
int64_t room_due_ms(const Room *room);

// Whether nobody is connected to it.
bool room_is_empty(const Room *room);

// Who would play a match that started now.
RoomSeating room_seating(const Room *room);

#endif
