// What a room consists of. room.h has what can be done with one.
#ifndef ROOM_LOBBY_ROOM_STATE_H
#define ROOM_LOBBY_ROOM_STATE_H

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
    bool comparing;   // the members' medals of the daily games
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

#endif
