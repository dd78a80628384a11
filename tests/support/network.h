// A room and its clients on a simulated network, a millisecond at a time. Like TCP it delays
// messages and never reorders them. There is one, in static memory.
#ifndef OURO_TESTS_NETWORK_H
#define OURO_TESTS_NETWORK_H

#include "room/client/client.h"
#include "room/lobby/room.h"

enum {
    NETWORK_GUESTS = 10,
    LANE_MESSAGES = 512,
};

typedef struct {
    int64_t due_ms;
    size_t size;
    uint8_t *bytes;
} Parcel;

typedef struct {
    int first;
    int count;
    Parcel parcels[LANE_MESSAGES];
} Lane;

typedef struct {
    bool connected;
    bool stalled; // nothing gets through for now, either way
    CloseReason close_reason;
    int member;
    size_t bytes_heard; // with a WebSocket's framing
    int steps_heard;
    int boards_heard;
    Lane up;
    Lane down;
    Client client;
} Guest;

typedef struct {
    int64_t now_ms;
    int delay_ms;          // each way
    int jitter_ms;         // each way, up or down, evenly spread
    bool thinkers_stalled; // no computer is asked for its move
    uint64_t random;
    uint64_t latest_seed;
    Guest guests[NETWORK_GUESTS];
    Room room;
} Network;

Network *network_open(const char *options, int delay_ms, int jitter_ms);

// The same with no delay, and with the first `guests` joined.
Network *network_open_with(const char *options, int guests);

// A guest has the same token every time.
CloseReason network_join(int guest);
void network_drop(int guest);

// Straight to the room, with no delay.
void network_say(int guest, const char *message);

// Joins the first `count` guests, and has them all say that they are ready.
void network_start(int count);

void network_run(int ms);
void network_run_to_the_end(void); // of the match

// A guest's own clock, which is nowhere near the room's.
double network_clock(int guest);

RoomMember *network_member(int guest);

#endif
