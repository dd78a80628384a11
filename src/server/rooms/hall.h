// All the rooms of a server and the connections to them, with the limits on both. Not thread-safe.
#ifndef SERVER_ROOMS_HALL_H
#define SERVER_ROOMS_HALL_H

#include "server/auth/throttle.h"
#include "server/rooms/peer.h"
#include "server/rooms/venue.h"

#include <sys/queue.h>

enum {
    HALL_MAX_ROOMS = 1000
};

typedef struct Hall Hall;

typedef struct Visitor {
    Peer peer; // first, so that a room's connection is both
    LIST_ENTRY(Visitor) neighbours;
    Hall *hall;
    Code code;
    char address[INET6_ADDRSTRLEN];
    int64_t came_ms;
    Venue *venue; // while it is a member's connection
    int member;
} Visitor;

struct Hall {
    int poller; // an epoll instance, whose events carry a Visitor
    LIST_HEAD(, Visitor) visitors;
    Throttle guesses;
    int venue_end; // none from here on is in use
    Venue venues[HALL_MAX_ROOMS];
};

// For a hall that is all zeros.
bool hall_init(Hall *hall);

// Tells everyone that the server stops, and frees all but `hall` itself.
void hall_close(Hall *hall);

// Takes over a socket whose handshake is done.
void hall_admit(Hall *hall, int socket, const Code *code, const char *address);

// For an event of the poller. It may free the visitor, and no other.
void hall_serve(Visitor *visitor);

// Does what is due in every room, and returns when more will be.
int64_t hall_advance(Hall *hall);

// Call it once a second, to drop the connections that are silent or too far behind.
void hall_patrol(Hall *hall);

// Looks a room up for someone who may be guessing. False if their address must wait first.
bool hall_find(Hall *hall, const Code *code, const char *address, Venue **venue);

#endif
