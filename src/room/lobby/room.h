// A room: its members, their lobby and their matches. It is given messages and the time, which
// counts from its opening, and answers through its hooks.
#ifndef ROOM_LOBBY_ROOM_H
#define ROOM_LOBBY_ROOM_H

#include "room/lobby/choice.h"
#include "room/lobby/members.h"

// Why a connection ends.
typedef enum {
    CLOSE_NONE,
    CLOSE_LEFT,
    CLOSE_REMOVED,
    CLOSE_REPLACED, // by another with the same token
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
    bool changed;    // the lobby needs describing again; whoever does so clears this
    OuroError error; // why the host's latest choice, or the latest start, failed
    int matches;     // that have ended
    int removals;
    char removed[ROOM_MAX_MEMBERS][ROOM_TOKEN_LENGTH]; // the latest tokens, which may not return
    Match match;
} Room;

// For a room that is all zeros, and the options of a link.
OuroError room_open(Room *room, const RoomHooks *hooks, Span query);

// Lets a connection in as a new member, or as the one that has its token.
CloseReason room_join(Room *room, Span token, void *connection, int64_t now_ms, int *member);

// A name must have been cleaned, and fit.
void room_hear(Room *room, int member, const ClientMessage *message, int64_t now_ms);

// The member's connection has gone without a word.
void room_lose(Room *room, int member, int64_t now_ms);

// Does what is due.
void room_advance(Room *room, int64_t now_ms);

// When something next is, or INT64_MAX.
int64_t room_due_ms(const Room *room);

Seating room_seating(const Room *room);

#endif
