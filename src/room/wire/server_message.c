// Writes and reads the binary messages.
#include "room/wire/server_message.h"

#include "replay/bits.h"

#include <string.h>

enum {
    BYTE = 8,
    TIME_BITS = 48,
    WORD_BITS = 32,
    SCORE_BITS = 15,
};

// Goes through a message's fields in either direction, so that their order is spelled once.
typedef struct {
    OuroBitWriter writer; // with no bytes while reading
    OuroBitReader reader;
} Cursor;

static uint64_t field(Cursor *cursor, uint64_t value, int width) {
    if (!cursor->writer.bytes) {
        return ouro_bits_read(&cursor->reader, width);
    }
    ouro_bits_write(&cursor->writer, value, width);
    return value;
}

static int seat_field(Cursor *cursor, int seat) {
    return (int)field(cursor, (unsigned)(seat + 1), BYTE) - 1;
}

static bool pass_seats(Cursor *cursor, ServerMessage *message) {
    message->count = (int)field(cursor, (unsigned)message->count, BYTE);
    bool sound = message->count <= OURO_SEAT_LIMIT;
    for (int seat = 0; sound && seat < message->count; seat++) {
        if (message->kind == MESSAGE_STEP) {
            message->turns[seat] = (OuroDirection)field(cursor, message->turns[seat], BYTE);
            sound = message->turns[seat] <= OURO_NO_INPUT || message->turns[seat] == OURO_ABSENT;
        } else {
            message->scores[seat] = (uint16_t)field(cursor, message->scores[seat], SCORE_BITS);
            message->out[seat] = field(cursor, message->out[seat], 1);
        }
    }
    return sound;
}

static bool pass_fields(Cursor *cursor, ServerMessage *message) {
    message->kind = (ServerMessageKind)field(cursor, message->kind, BYTE);
    if (message->kind == MESSAGE_TIME || message->kind == MESSAGE_BOARD) {
        message->time_ms = (int64_t)field(cursor, (uint64_t)message->time_ms, TIME_BITS);
    }
    if (message->kind == MESSAGE_BOARD || message->kind == MESSAGE_STEP) {
        message->checksum = (uint32_t)field(cursor, message->checksum, WORD_BITS);
    }
    switch (message->kind) {
    case MESSAGE_TIME:
        message->echo = (uint32_t)field(cursor, message->echo, WORD_BITS);
        return true;
    case MESSAGE_BOARD:
        message->seat = seat_field(cursor, message->seat);
        message->racer = seat_field(cursor, message->racer);
        message->people = (unsigned)field(cursor, message->people, BYTE);
        return message->seat < OURO_SEAT_LIMIT && message->racer < OURO_SEAT_LIMIT;
    case MESSAGE_STEP:
    case MESSAGE_SCORES:
        return pass_seats(cursor, message);
    default:
        return false;
    }
}

size_t server_message_write(uint8_t bytes[SERVER_MESSAGE_MAX_BYTES], const ServerMessage *message) {
    Cursor cursor = {.writer = {bytes, 0}};
    ServerMessage fields = *message;
    pass_fields(&cursor, &fields);
    size_t size = cursor.writer.position / BYTE;
    if (message->patch_size > 0) {
        memcpy(bytes + size, message->patch, message->patch_size);
    }
    return size + message->patch_size;
}

bool server_message_read(ServerMessage *message, const uint8_t *bytes, size_t size) {
    *message = (ServerMessage){0};
    Cursor cursor = {.reader = {bytes, 0, (uint32_t)size * BYTE}};
    if (size > SERVER_MESSAGE_MAX_BYTES || !pass_fields(&cursor, message) ||
        cursor.reader.position > cursor.reader.end) {
        return false;
    }
    message->patch = bytes + cursor.reader.position / BYTE;
    message->patch_size = size - cursor.reader.position / BYTE;
    return true;
}
