// Lets connections into rooms, passes on what they say, and clears up after them.
#include "server/rooms/room_server.h"

#include "os/clock.h"
#include "server/common/name.h"
#include "server/rooms/lobby_json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

// A whole school may be behind one address, so an address gets half of everything.
enum {
    MAX_CONNECTIONS = 4000,
    MAX_CONNECTIONS_AN_ADDRESS = MAX_CONNECTIONS / 2,

    GUESS_BURST = 600,
    GUESS_EVERY_MS = MS_PER_SECOND,
    GUESS_DELAY_MS = 2 * MS_PER_SECOND,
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
    TAILQ_INIT(&server->held);
    server->poller = epoll_create1(EPOLL_CLOEXEC);
    Thinkers *thinkers = &server->rooms.thinkers;
    return server->poller >= 0 && thinkers_start(thinkers) &&
           epoll_ctl(server->poller, EPOLL_CTL_ADD, thinkers->answers[0],
                     &(struct epoll_event){EPOLLIN, {.ptr = NULL}}) == 0;
}

// The try is spent first: were only misses held back, being held would tell a guesser as much.
bool room_server_find(RoomServer *server, const Code *code, Span key, const char *address,
                      RoomSlot **slot) {
    *slot = room_table_find(&server->rooms, code);
    if (*slot && members_find(&(*slot)->room->members, key) != OURO_NOBODY) {
        return true;
    }
    if (!throttle_try(&server->guesses, address, clock_steady_ms())) {
        return false;
    }
    if (*slot) {
        throttle_refund(&server->guesses, address);
    }
    return true;
}

typedef struct {
    char text[ROOM_TOKEN_LENGTH + 1];
} MemberKey;

// A token is a page's secret, and a room knows only this hash of it. So the lobby can list
// everyone's keys, which a restart needs, and still nobody can pass for someone else.
static Span key_of(MemberKey *key, const Code *code, Span token) {
    unsigned char hash[ROOM_TOKEN_LENGTH / 2];
    char text[sizeof code->text + ROOM_TOKEN_LENGTH + 1];
    snprintf(text, sizeof text, "%s %.*s", code->text, (int)token.length, token.start);
    crypto_generichash(hash, sizeof hash, (const unsigned char *)text, strlen(text), NULL, 0);
    return span_of(sodium_bin2hex(key->text, sizeof key->text, hash, sizeof hash));
}

static int64_t time_in(const RoomSlot *slot) {
    return clock_steady_ms() - slot->opened_ms;
}

// Makes a new room what the message asks for. Returns NULL, or the reason why it cannot.
static const char *set_up(RoomSlot *slot, const ClientMessage *message) {
    bool rejoins = message->kind == VERB_REJOIN;
    OuroError error = room_open(slot->room, &hooks, rejoins ? span_of("") : message->text);
    if (rejoins && !lobby_json_restore(slot->room, message->text, time_in(slot))) {
        return "bad_message";
    }
    return error ? ouro_error_name(error) : NULL;
}

// The connection's room, opened if need be. Otherwise NULL, and the connection has been told why.
static RoomSlot *find_or_open(RoomConnection *connection, const ClientMessage *message, Span key) {
    RoomTable *rooms = &connection->server->rooms;
    RoomSlot *slot = room_table_find(rooms, &connection->code);
    bool asks_for_game = message->kind == VERB_JOIN && message->text.length > 0;
    if (slot && asks_for_game && members_count(&slot->room->members, true) == 0) {
        room_table_remove(rooms, slot); // all have left it for good, so the link decides again
        slot = NULL;
    }
    if (slot) {
        if (message->kind == VERB_REJOIN && room_awaits_copy(slot->room, key)) {
            lobby_json_restore(slot->room, message->text, time_in(slot));
        }
        return slot;
    }
    slot = room_table_add(rooms, &connection->code, connection->address);
    const char *refusal = slot ? set_up(slot, message) : "busy";
    if (!refusal) {
        return slot;
    }
    if (slot) {
        room_table_remove(rooms, slot);
    }
    peer_close(&connection->peer, refusal);
    return NULL;
}

static void join(RoomConnection *connection, const ClientMessage *message, Span key) {
    RoomSlot *slot = find_or_open(connection, message, key);
    if (!slot) {
        return;
    }
    CloseReason refusal =
        room_join(slot->room, key, connection, time_in(slot), &connection->member);
    room_slot_note_change(slot);
    if (refusal) {
        dismiss(connection, refusal);
        return;
    }
    connection->slot = slot;
    peer_limit_messages(&connection->peer, CLIENT_MESSAGE_MAX_BYTES);
    char welcome[64];
    int length = snprintf(welcome, sizeof welcome, "{\"you\":%d,\"edition\":%d}",
                          connection->member, ROOM_EDITION);
    peer_send(&connection->peer, WSLAY_TEXT_FRAME, welcome, (size_t)length);
}

// Refusing an address that guesses would refuse the guesser's classmates too. So its answers only
// come late, right codes and wrong alike, and the limit on connections then limits its guesses.
static void hold(RoomConnection *connection, Span text) {
    connection->held = strndup(text.start, text.length);
    if (!connection->held) {
        peer_close(&connection->peer, "busy");
        return;
    }
    connection->held_until_ms = clock_steady_ms() + GUESS_DELAY_MS;
    TAILQ_INSERT_TAIL(&connection->server->held, connection, others_held);
}

static void stop_holding(RoomConnection *connection) {
    TAILQ_REMOVE(&connection->server->held, connection, others_held);
    free(connection->held);
    connection->held = NULL;
}

static void hear_first(RoomConnection *connection, Span text) {
    ClientMessage message;
    if (!client_message_read(&message, text) || message.kind > VERB_FIND) {
        peer_close(&connection->peer, "bad_message");
        return;
    }
    MemberKey buffer;
    Span key =
        message.kind == VERB_FIND ? span_of("") : key_of(&buffer, &connection->code, message.token);
    RoomSlot *slot = NULL;
    if (!room_server_find(connection->server, &connection->code, key, connection->address, &slot) &&
        !connection->held) {
        hold(connection, text);
    } else if (message.kind == VERB_FIND) {
        peer_close(&connection->peer, slot ? "found" : "no_room");
    } else {
        join(connection, &message, key);
    }
}

// A name that cannot be used leaves the member with the room's own name for them.
static Span clean_name(Name *name, Span typed) {
    char text[CLIENT_MESSAGE_MAX_BYTES + 1];
    snprintf(text, sizeof text, "%.*s", (int)typed.length, typed.start);
    return span_of(name_read(name, text) ? name->shown : "");
}

static void hear_member(RoomConnection *connection, Span text) {
    RoomSlot *slot = connection->slot;
    ClientMessage message;
    Name name;
    if (!client_message_read(&message, text) || message.kind <= VERB_FIND) {
        peer_close(&connection->peer, "bad_message");
        return;
    }
    if (message.kind == VERB_NAME) {
        message.text = clean_name(&name, message.text);
    }
    room_hear(slot->room, connection->member, &message, time_in(slot));
    if (slot->room->changed) {
        room_slot_note_change(slot);
    }
}

// What a connection says while it is being held is lost, as it would be on a bad network.
static void hear(void *owner, Span text) {
    RoomConnection *connection = owner;
    if (connection->slot) {
        hear_member(connection, text);
    } else if (!connection->held) {
        hear_first(connection, text);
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
        shutdown(socket, SHUT_WR);
        close(socket);
        return;
    }
    peer_limit_messages(&connection->peer, FIRST_MESSAGE_MAX_BYTES);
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
        room_slot_note_change(connection->slot);
    }
    if (connection->held) {
        stop_holding(connection);
    }
    LIST_REMOVE(connection, neighbours);
    peer_free(&connection->peer);
    free(connection);
}

void room_server_serve(RoomServer *server, RoomConnection *connection) {
    if (!connection) {
        room_table_collect(&server->rooms);
        return;
    }
    peer_serve(&connection->peer);
    if (connection->peer.broken) {
        drop(connection);
    }
}

int64_t room_server_advance(RoomServer *server) {
    RoomConnection *first = TAILQ_FIRST(&server->held);
    if (first && first->held_until_ms <= clock_steady_ms()) {
        if (!first->peer.closing) {
            hear_first(first, span_of(first->held));
        }
        stop_holding(first);
        first = TAILQ_FIRST(&server->held);
    }
    int64_t due_ms = room_table_advance(&server->rooms);
    return first && first->held_until_ms < due_ms ? first->held_until_ms : due_ms;
}

void room_server_patrol(RoomServer *server) {
    room_table_forgive(&server->rooms);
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
    room_table_close(&server->rooms);
    close(server->poller);
}
