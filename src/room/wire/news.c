// Writes and reads the binary messages.
#include "room/wire/news.h"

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

static bool pass_seats(Cursor *cursor, News *news) {
    news->count = (int)field(cursor, (unsigned)news->count, BYTE);
    bool sound = news->count <= OURO_SEAT_LIMIT;
    for (int seat = 0; sound && seat < news->count; seat++) {
        if (news->kind == NEWS_STEP) {
            news->turns[seat] = (OuroDirection)field(cursor, news->turns[seat], BYTE);
            sound = news->turns[seat] <= OURO_NO_INPUT;
        } else {
            news->scores[seat] = (uint16_t)field(cursor, news->scores[seat], SCORE_BITS);
            news->out[seat] = field(cursor, news->out[seat], 1);
        }
    }
    return sound;
}

static bool pass_fields(Cursor *cursor, News *news) {
    news->kind = (NewsKind)field(cursor, news->kind, BYTE);
    if (news->kind == NEWS_TIME || news->kind == NEWS_BOARD) {
        news->time_ms = (int64_t)field(cursor, (uint64_t)news->time_ms, TIME_BITS);
    }
    if (news->kind == NEWS_BOARD || news->kind == NEWS_STEP) {
        news->checksum = (uint32_t)field(cursor, news->checksum, WORD_BITS);
    }
    switch (news->kind) {
    case NEWS_TIME:
        news->echo = (uint32_t)field(cursor, news->echo, WORD_BITS);
        return true;
    case NEWS_BOARD:
        news->seat = seat_field(cursor, news->seat);
        news->racer = seat_field(cursor, news->racer);
        news->people = (unsigned)field(cursor, news->people, BYTE);
        return news->seat < OURO_SEAT_LIMIT && news->racer < OURO_SEAT_LIMIT;
    case NEWS_STEP:
    case NEWS_SCORES:
        return pass_seats(cursor, news);
    default:
        return false;
    }
}

size_t news_write(uint8_t bytes[NEWS_MAX_BYTES], const News *news) {
    Cursor cursor = {.writer = {bytes, 0}};
    News fields = *news;
    pass_fields(&cursor, &fields);
    size_t size = cursor.writer.position / BYTE;
    if (news->patch_size > 0) {
        memcpy(bytes + size, news->patch, news->patch_size);
    }
    return size + news->patch_size;
}

bool news_read(News *news, const uint8_t *bytes, size_t size) {
    *news = (News){0};
    Cursor cursor = {.reader = {bytes, 0, (uint32_t)size * BYTE}};
    if (size > NEWS_MAX_BYTES || !pass_fields(&cursor, news) ||
        cursor.reader.position > cursor.reader.end) {
        return false;
    }
    news->patch = bytes + cursor.reader.position / BYTE;
    news->patch_size = size - cursor.reader.position / BYTE;
    return true;
}
