// All the rooms of a server, and how they share its processors.
//
// One thread plays every room's steps, and a few more think for the computer players. For both, the
// rule is the same: of the rooms that have work waiting, the one that has lately used the least
// time goes first. So a costly room can delay only itself and those that are costlier still.
#ifndef SERVER_ROOMS_ROOM_TABLE_H
#define SERVER_ROOMS_ROOM_TABLE_H

#include "server/rooms/room_slot.h"
#include "server/rooms/thinkers.h"

enum {
    MAX_ROOMS = 1000
};

typedef struct {
    Thinkers thinkers;
    int slot_end; // none from here on is in use
    RoomSlot slots[MAX_ROOMS];
} RoomTable;

// NULL if no room has that code.
RoomSlot *room_table_find(RoomTable *table, const Code *code);

// A slot whose room is all zeros, or NULL if the server, or that address, has as many as it may.
RoomSlot *room_table_add(RoomTable *table, const Code *code, const char *address);
void room_table_remove(RoomTable *table, RoomSlot *slot);

// Does a millisecond's worth of what is due, and returns when there will be more to do.
int64_t room_table_advance(RoomTable *table);

// Hands the thinkers' answers to their rooms.
void room_table_collect(RoomTable *table);

// Call it once a second. It halves the time that each room is counted as having used.
void room_table_forgive(RoomTable *table);

// Frees every room, and stops the thinkers.
void room_table_close(RoomTable *table);

#endif
