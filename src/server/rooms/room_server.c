// Lets connections into rooms, passes on what they say, and clears up after them.
#include "server/rooms/room_server.h"

#include "os/clock.h"
#include "server/common/name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

// A whole school may be behind one address, so an address gets half of everything.
enum {
    MAX_CONNECTIONS = 4000,
    MAX_CONNECTIONS_AN_ADDRESS = MAX_CONNECTIONS / 2,
    MAX_ROOMS_AN_ADDRESS = ROOM_SERVER_MAX_ROOMS / 2,
    GUESS_BURST = 600,
    GUESS_EVERY_MS = MS_PER_SECOND,
    JOIN_WITHIN_MS = 10 * MS_PER_SECOND,
};

_Static_assert((int)NAME_SIZE <= (int)MEMBER_NAME_SIZE, "a member's name holds any clean name");

static void send_message(void *connection, const uint8_t *bytes, size_t size) {
    peer_send(connection, WSLAY_BINARY_FRAME, bytes, size);
}

static void dismiss(void *dismissed, CloseReason why) {
    static const char *const reasons[] = {[CLOSE_LEFT] = "left",
                                          [CLOSE_REMOVED] = "removed",
                                          [CLOSE_FULL] = "full",
                                          [CLOSE_LOCKED] = "locked",
                                          [CLOSE_REPLACED] = "replaced"};
    RoomConnection *connection = dismissed;
    connection->slot = NULL;
    peer_close(&connection->peer, reasons[why]);
}

static uint64_t secret_seed(void) {
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

static const RoomHooks hooks = {send_message, dismiss, secret_seed};

bool room_server_init(RoomServer *server) {
    throttle_init(&server->guesses, GUESS_BURST, GUESS_EVERY_MS);
    server->poller = epoll_create1(EPOLL_CLOEXEC);
    return server->poller >= 0;
}

static RoomSlot *slot_with(RoomServer *server, const Code *code) {
    for (RoomSlot *slot = server->slots; slot < server->slots + server->slot_end; slot++) {
        if (slot->room && strcmp(slot->code.text, code->text) == 0) {
            return slot;
        }
    }
    return NULL;
}

// The try is spent first: were only misses refused, a refusal would tell a guesser as much.
bool room_server_find(RoomServer *server, const Code *code, const char *address, RoomSlot **slot) {
    if (!throttle_try(&server->guesses, address, clock_steady_ms())) {
        return false;
    }
    *slot = slot_with(server, code);
    if (*slot) {
        throttle_refund(&server->guesses, address);
    }
    return true;
}

static RoomSlot *new_slot(RoomServer *server, const RoomConnection *opener) {
    RoomSlot *vacant = NULL;
    int theirs = 0;
    for (RoomSlot *slot = server->slots; slot < server->slots + ROOM_SERVER_MAX_ROOMS; slot++) {
        vacant = vacant || slot->room ? vacant : slot;
        theirs += slot->room && strcmp(slot->opener, opener->address) == 0;
    }
    if (!vacant || theirs >= MAX_ROOMS_AN_ADDRESS ||
        !room_slot_init(vacant, &opener->code, opener->address, clock_steady_ms())) {
        return NULL;
    }
    server->slot_end += vacant == server->slots + server->slot_end;
    return vacant;
}

// The connection's room, opened if need be. Otherwise NULL, and the connection has been told why.
static RoomSlot *find_or_open(RoomConnection *connection, const ClientMessage *join) {
    RoomSlot *slot = slot_with(connection->server, &connection->code);
    if (slot && members_find(&slot->room->members, join->token) != OURO_NOBODY) {
        return slot; // a member can return whoever is guessing at the next desk
    }
    if (!room_server_find(connection->server, &connection->code, connection->address, &slot)) {
        peer_close(&connection->peer, "too_many_tries");
        return NULL;
    }
    if (slot) {
        return slot;
    }
    slot = new_slot(connection->server, connection);
    OuroError error = slot ? room_open(slot->room, &hooks, join->text) : OURO_OK;
    if (error) {
        room_slot_free(slot);
    }
    if (!slot || error) {
        peer_close(&connection->peer, error ? ouro_error_name(error) : "busy");
        return NULL;
    }
    return slot;
}

static void advance(RoomSlot *slot) {
    room_slot_advance(slot, clock_steady_ms());
    if (members_count(&slot->room->members, true) == 0) {
        room_slot_free(slot);
    }
}

static int64_t time_in(const RoomSlot *slot) {
    return clock_steady_ms() - slot->opened_ms;
}

static void join(RoomConnection *connection, const ClientMessage *message) {
    RoomSlot *slot = find_or_open(connection, message);
    if (!slot) {
        return;
    }
    CloseReason refusal =
        room_join(slot->room, message->token, connection, time_in(slot), &connection->member);
    if (refusal) {
        dismiss(connection, refusal);
        return;
    }
    connection->slot = slot;
    char welcome[64];
    int length = snprintf(welcome, sizeof welcome, "{\"you\":%d,\"edition\":%d}",
                          connection->member, ROOM_EDITION);
    peer_send(&connection->peer, WSLAY_TEXT_FRAME, welcome, (size_t)length);
    advance(slot);
}

// A name that cannot be used leaves the member with the room's own name for them.
static Span clean_name(Name *name, Span typed) {
    char text[CLIENT_MESSAGE_MAX_BYTES + 1];
    snprintf(text, sizeof text, "%.*s", (int)typed.length, typed.start);
    return span_of(name_read(name, text) ? name->shown : "");
}

static void hear(void *owner, Span text) {
    RoomConnection *connection = owner;
    RoomSlot *slot = connection->slot;
    ClientMessage message;
    Name name;
    if (!client_message_read(&message, text) || (message.kind == VERB_JOIN) == (slot != NULL)) {
        peer_close(&connection->peer, "bad_message");
    } else if (!slot) {
        join(connection, &message);
    } else {
        if (message.kind == VERB_NAME) {
            message.text = clean_name(&name, message.text);
        }
        room_hear(slot->room, connection->member, &message, time_in(slot));
        if (slot->room->changed) {
            advance(slot);
        }
    }
}

void room_server_admit(RoomServer *server, int socket, const Code *code, const char *address) {
    int all = 0;
    int theirs = 0;
    RoomConnection *connection = NULL;
    LIST_FOREACH(connection, &server->connections, neighbours) {
        all++;
        theirs += strcmp(connection->address, address) == 0;
    }
    connection = calloc(1, sizeof *connection);
    if (!connection || !peer_open(&connection->peer, socket, server->poller, hear, connection)) {
        free(connection);
        close(socket);
        return;
    }
    connection->server = server;
    connection->code = *code;
    connection->came_ms = clock_steady_ms();
    snprintf(connection->address, sizeof connection->address, "%s", address);
    LIST_INSERT_HEAD(&server->connections, connection, neighbours);
    if (all >= MAX_CONNECTIONS || theirs >= MAX_CONNECTIONS_AN_ADDRESS) {
        peer_close(&connection->peer, "busy");
    }
}

static void drop(RoomConnection *connection) {
    if (connection->slot) {
        room_lose(connection->slot->room, connection->member, time_in(connection->slot));
        advance(connection->slot);
    }
    LIST_REMOVE(connection, neighbours);
    peer_free(&connection->peer);
    free(connection);
}

void room_server_serve(RoomConnection *connection) {
    peer_serve(&connection->peer);
    if (connection->peer.broken) {
        drop(connection);
    }
}

int64_t room_server_advance(RoomServer *server) {
    int64_t now_ms = clock_steady_ms();
    int64_t due_ms = INT64_MAX;
    for (RoomSlot *slot = server->slots; slot < server->slots + server->slot_end; slot++) {
        if (slot->room && slot->due_ms <= now_ms) {
            advance(slot);
        }
        if (slot->room && slot->due_ms < due_ms) {
            due_ms = slot->due_ms;
        }
    }
    return due_ms;
}

void room_server_patrol(RoomServer *server) {
    for (RoomConnection *connection = LIST_FIRST(&server->connections), *next; connection;
         connection = next) {
        next = LIST_NEXT(connection, neighbours);
        if (!connection->slot && clock_steady_ms() - connection->came_ms > JOIN_WITHIN_MS) {
            peer_close(&connection->peer, "too_slow");
        }
        peer_patrol(&connection->peer);
        if (connection->peer.broken) {
            drop(connection);
        }
    }
}

void room_server_close(RoomServer *server) {
    for (RoomConnection *connection = LIST_FIRST(&server->connections), *next; connection;
         connection = next) {
        next = LIST_NEXT(connection, neighbours);
        connection->slot = NULL;
        peer_close(&connection->peer, "stopped");
        peer_serve(&connection->peer); // closing with bytes unread would reset the connection
        drop(connection);
    }
    for (RoomSlot *slot = server->slots; slot < server->slots + server->slot_end; slot++) {
        if (slot->room) {
            room_slot_free(slot);
        }
    }
    close(server->poller);
}
