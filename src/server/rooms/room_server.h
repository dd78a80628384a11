// The connections to a server's rooms: who is let into which, and the limits on them. Only one
// thread at a time may call these functions.
#ifndef SERVER_ROOMS_ROOM_SERVER_H
#define SERVER_ROOMS_ROOM_SERVER_H

#include "server/auth/throttle.h"
#include "server/rooms/peer.h"
#include "server/rooms/room_table.h"

#include <sys/queue.h>

typedef struct RoomServer RoomServer;

typedef struct RoomConnection {
    Peer peer; // first, so that a room's connection is both
    LIST_ENTRY(RoomConnection) neighbours;
    RoomServer *server;
    Code code;
    char address[INET6_ADDRSTRLEN];
    int64_t came_ms;
    RoomSlot *slot; // while it is a member's connection
    int member;

    // Its first message, while that is made to wait because the address has been guessing codes.
    char *held;
    int64_t held_until_ms;
    TAILQ_ENTRY(RoomConnection) others_held;
} RoomConnection;

struct RoomServer {
    int poller; // an epoll instance; an event carries a RoomConnection, or NULL from the thinkers
    LIST_HEAD(, RoomConnection) connections;
    TAILQ_HEAD(, RoomConnection) held; // the one that has waited longest first
    Throttle guesses;
    RoomTable rooms;
};

// For a server that is all zeros.
bool room_server_init(RoomServer *server);

// Tells everyone that the server stops, and frees all but `server` itself.
void room_server_close(RoomServer *server);

// Takes over a socket whose handshake is done.
void room_server_admit(RoomServer *server, int socket, const Code *code, const char *address);

// For an event of the poller. It may free that connection, and no other.
void room_server_serve(RoomServer *server, RoomConnection *connection);

// Does some of what is due, and returns when there will be more to do.
int64_t room_server_advance(RoomServer *server);

// Call it once a second, to drop the connections that are silent or too far behind.
void room_server_patrol(RoomServer *server);

// Looks a room up for someone who may be guessing, unless `key` is that of one of its members.
// False if their address has run out of tries: they must then not learn the answer at once.
bool room_server_find(RoomServer *server, const Code *code, Span key, const char *address,
                      RoomSlot **slot);

#endif
