// Fuzzes a room with what its clients may say. Each line is a client's number, then a message;
// one that is no message drops that client. The first line is the link. Real clients read the
// answers.
#include "room/lobby/room.h"
#include "fuzz/fuzz.h"
#include "room/client/client.h"
#include "room/match/computers.h"
#include "server/rooms/lobby_json.h"

#include <stdlib.h>
#include <string.h>

enum {
    CALLERS = 4,
    MOST_LINES = 64,
    LINE_MS = 300,
};

typedef struct {
    bool inside;
    int member;
    Client client;
} Caller;

static Room room;
static Caller callers[CALLERS];
static int64_t now_ms;

static void hear(void *connection, const uint8_t *bytes, size_t size) {
    Caller *caller = connection;
    client_hear(&caller->client, bytes, size, (double)now_ms);
    client_advance(&caller->client, (double)now_ms);
    assert(!caller->client.drifted && caller->client.known.game.random == 0);
}

static void dismiss(void *connection, CloseReason why) {
    Caller *caller = connection;
    assert(caller->inside && why != CLOSE_NONE);
    caller->inside = false;
}

static uint64_t seed(void) {
    return (uint64_t)now_ms + 1;
}

static void ignore(void *connection, Span message) {
    (void)connection, (void)message;
}

static void say(Caller *caller, Span text) {
    ClientMessage message;
    if (!client_message_read(&message, text)) {
        if (caller->inside && text.length > 0) {
            room_lose(&room, caller->member, now_ms);
            caller->inside = false;
        }
    } else if (message.kind <= VERB_REJOIN && !caller->inside) {
        if (message.kind == VERB_REJOIN &&
            (room.members.next_ticket == 0 || room_awaits_copy(&room, message.token))) {
            lobby_json_restore(&room, message.text, now_ms);
        }
        client_open(&caller->client, ignore, NULL);
        caller->inside = !room_join(&room, message.token, caller, now_ms, &caller->member);
    } else if (caller->inside && message.kind != VERB_NAME) { // a name has its own reader
        room_hear(&room, caller->member, &message, now_ms);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const RoomHooks hooks = {hear, dismiss, seed};
    ServerMessage message;
    server_message_read(&message, data, size);

    memset(&room, 0, offsetof(Room, match.boards));
    memset(callers, 0, sizeof callers);
    Span rest = {(const char *)data, size};
    if (room_open(&room, &hooks, span_split(&rest, '\n')) != OURO_OK) {
        return 0;
    }
    for (now_ms = 0; rest.length > 0 && now_ms < (int64_t)MOST_LINES * LINE_MS; now_ms += LINE_MS) {
        Span line = span_split(&rest, '\n');
        if (line.length > 0) {
            say(&callers[(uint8_t)line.start[0] % CALLERS],
                (Span){line.start + 1, line.length - 1});
        }
        static MoveRequest request;
        if (computers_want_move(&room.match)) {
            computers_ask(&room.match, &request);
            computers_think(&request);
            computers_answer(&room.match, &request);
        }
        while (room_due_ms(&room) <= now_ms) {
            room_advance(&room, now_ms);
        }
    }
    char *lobby = lobby_json_write(&room);
    assert(lobby);
    free(lobby);
    return 0;
}
