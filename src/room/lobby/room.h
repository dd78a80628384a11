// A room: its members, their lobby and their matches.
//
// It has no socket and no clock. It is given its clients' messages and the time, which counts from
// its opening, and it answers through its hooks. So a test can live through an hour in a moment.
#ifndef ROOM_LOBBY_ROOM_H
#define ROOM_LOBBY_ROOM_H

#include "room/lobby/room_state.h"

// For a room that is all zeros, and the options of a link.
OuroError room_open(Room *room, const RoomHooks *hooks, Span query);

// Makes the room like a member's copy of one that the server has lost. Those who are connected
// stay as they are, and the others are expected back.
OuroError room_restore(Room *room, Span query, bool locked, const RoomMembers *members,
                       int64_t now_ms);

// Turning it off forgets everyone's medals.
void room_set_comparing(Room *room, bool comparing);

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
