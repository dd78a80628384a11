// The simulated network.
#include "support/network.h"

#include "room/match/computers.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Network network;

static void post(Lane *lane, const void *bytes, size_t size) {
    assert_true(lane->count < LANE_MESSAGES);
    int jitter_ms = (int)test_random(&network.random, 2 * (uint32_t)network.jitter_ms + 1);
    Parcel parcel = {network.now_ms + network.delay_ms + jitter_ms - network.jitter_ms, size,
                     malloc(size)};
    memcpy(parcel.bytes, bytes, size);
    lane->parcels[(lane->first + lane->count++) % LANE_MESSAGES] = parcel;
}

static bool collect(Lane *lane, int64_t by_ms, Parcel *parcel) {
    if (lane->count == 0 || lane->parcels[lane->first].due_ms > by_ms) {
        return false;
    }
    *parcel = lane->parcels[lane->first];
    lane->first = (lane->first + 1) % LANE_MESSAGES;
    lane->count--;
    return true;
}

static void cut(Guest *guest) {
    guest->connected = false;
    Parcel parcel;
    while (collect(&guest->up, INT64_MAX, &parcel) || collect(&guest->down, INT64_MAX, &parcel)) {
        free(parcel.bytes);
    }
}

static void send_down(void *connection, const uint8_t *bytes, size_t size) {
    Guest *guest = connection;
    guest->bytes_heard += size + (size < 126 ? 2 : 4);
    guest->steps_heard += bytes[0] == MESSAGE_STEP;
    guest->boards_heard += bytes[0] == MESSAGE_BOARD;
    post(&guest->down, bytes, size);
}

static void send_up(void *connection, Span message) {
    post(&((Guest *)connection)->up, message.start, message.length);
}

static void dismiss(void *connection, CloseReason why) {
    Guest *guest = connection;
    guest->close_reason = why;
    cut(guest);
}

static uint64_t next_seed(void) {
    network.latest_seed = (uint64_t)test_random(&network.random, UINT32_MAX) << 32U |
                          test_random(&network.random, UINT32_MAX);
    return network.latest_seed;
}

Network *network_open(const char *options, int delay_ms, int jitter_ms) {
    static const RoomHooks hooks = {send_down, dismiss, next_seed};
    for (int guest = 0; guest < NETWORK_GUESTS; guest++) {
        cut(&network.guests[guest]);
    }
    memset(&network, 0, sizeof network);
    network.delay_ms = delay_ms;
    network.jitter_ms = jitter_ms;
    assert_int_equal(room_open(&network.room, &hooks, span_of(options)), OURO_OK);
    return &network;
}

CloseReason network_join(int number) {
    Guest *guest = &network.guests[number];
    char token[ROOM_TOKEN_LENGTH];
    memset(token, 'a' + number, sizeof token);
    client_open(&guest->client, send_up, guest);
    CloseReason refusal = room_join(&network.room, (Span){token, sizeof token}, guest,
                                    network.now_ms, &guest->member);
    guest->connected = !refusal;
    return refusal;
}

Network *network_open_with(const char *options, int guests) {
    network_open(options, 0, 0);
    for (int guest = 0; guest < guests; guest++) {
        assert_int_equal(network_join(guest), CLOSE_NONE);
    }
    return &network;
}

void network_drop(int guest) {
    cut(&network.guests[guest]);
    room_lose(&network.room, network.guests[guest].member, network.now_ms);
}

static void say(const Guest *guest, Span text) {
    ClientMessage message;
    assert_true(client_message_read(&message, text));
    room_hear(&network.room, guest->member, &message, network.now_ms);
}

void network_say(int guest, const char *message) {
    say(&network.guests[guest], span_of(message));
}

void network_start(int count) {
    for (int guest = 0; guest < count; guest++) {
        assert_true(network.guests[guest].connected || network_join(guest) == CLOSE_NONE);
    }
    for (int guest = 0; guest < count; guest++) {
        network_say(guest, "ready on");
    }
    assert_true(network.room.match.running);
}

double network_clock(int guest) {
    return (double)network.now_ms + 1e6 * (guest + 1) + 0.25;
}

static void deliver(int number) {
    Guest *guest = &network.guests[number];
    if ((network.now_ms + number) % CLIENT_PING_MS == 0) {
        client_ping(&guest->client, network_clock(number));
    }
    Parcel parcel;
    while (!guest->stalled && collect(&guest->up, network.now_ms, &parcel)) {
        say(guest, (Span){(const char *)parcel.bytes, parcel.size});
        free(parcel.bytes);
    }
    while (!guest->stalled && collect(&guest->down, network.now_ms, &parcel)) {
        client_hear(&guest->client, parcel.bytes, parcel.size, network_clock(number));
        free(parcel.bytes);
    }
}

static void think(void) {
    static MoveRequest request;
    while (!network.thinkers_stalled && computers_want_move(&network.room.match)) {
        computers_ask(&network.room.match, &request);
        computers_think(&request);
        computers_answer(&network.room.match, &request);
    }
}

void network_run(int ms) {
    for (int passed = 0; passed < ms; passed++) {
        network.now_ms++;
        think();
        while (room_due_ms(&network.room) <= network.now_ms) {
            room_advance(&network.room, network.now_ms);
        }
        for (int guest = 0; guest < NETWORK_GUESTS; guest++) {
            if (network.guests[guest].connected) {
                deliver(guest);
            }
        }
    }
}

void network_run_to_the_end(void) {
    while (network.room.match.running) {
        network_run(100);
    }
}

RoomMember *network_member(int guest) {
    return &network.room.members.all[network.guests[guest].member];
}
