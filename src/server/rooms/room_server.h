// All the rooms of a server and the connections to them, with the limits on both. Not thread-safe.
#ifndef SERVER_ROOMS_ROOM_SERVER_H
#define SERVER_ROOMS_ROOM_SERVER_H

#include "server/auth/throttle.h"
#include "server/rooms/peer.h"
#include "server/rooms/room_slot.h"

#include <sys/queue.h>

enum {
    ROOM_SERVER_MAX_ROOMS = 1000
};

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
} RoomConnection;

struct RoomServer {
    int poller; // an epoll instance, whose events carry a RoomConnection
    LIST_HEAD(, RoomConnection) connections;
    Throttle guesses;
    int slot_end; // none from here on is in use
    RoomSlot slots[ROOM_SERVER_MAX_ROOMS];
};

// For a server that is all zeros.
bool room_server_init(RoomServer *server);

// Tells everyone that the server stops, and frees all but `server` itself.
void room_server_close(RoomServer *server);

// Takes over a socket whose handshake is done.
void room_server_admit(RoomServer *server, int socket, const Code *code, const char *address);

// For an event of the poller. It may free the connection, and no other.
void room_server_serve(RoomConnection *connection);

// Does what is due in every room, and returns when more will be.
int64_t room_server_advance(RoomServer *server);

// Call it once a second, to drop the connections that are silent or too far behind.
void room_server_patrol(RoomServer *server);

// Looks a room up for someone who may be guessing. False if their address must wait first.
bool room_server_find(RoomServer *server, const Code *code, const char *address, RoomSlot **slot);

#endif
