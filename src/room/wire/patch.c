// A patch is a list of runs. Each has a heading, and then some values of one field in a row. The
// heading is the field's row in game_fields.c, the index of the first value, and their number.
#include "room/wire/patch.h"

#include "room/wire/game_fields.h"

#include <assert.h>

enum {
    INDEX_BYTES = 2,
    HEADING_BYTES = 1 + 2 * INDEX_BYTES,
};

// Numbers go lowest byte first. Both of these move `*at` past the number.
static void put_number(uint8_t **at, uint32_t number, size_t size) {
    for (size_t byte = 0; byte < size; byte++) {
        *(*at)++ = (uint8_t)(number >> (8 * byte));
    }
}

static uint32_t take_number(const uint8_t **at, size_t size) {
    uint32_t number = 0;
    for (size_t byte = 0; byte < size; byte++) {
        number |= (uint32_t) * (*at)++ << (8 * byte);
    }
    return number;
}

static void put_run(uint8_t **at, int row, const OuroGame *game, int first, int end) {
    const GameField *field = game_field(row);
    put_number(at, (uint32_t)row, 1);
    put_number(at, (uint32_t)first, INDEX_BYTES);
    put_number(at, (uint32_t)(end - first), INDEX_BYTES);
    for (int index = first; index < end; index++) {
        put_number(at, game_field_get(field, game, index), field->size);
    }
}

static void put_changes(uint8_t **at, int row, const OuroGame *from, const OuroGame *to) {
    const GameField *field = game_field(row);
    int known = from ? game_field_count(field, from) : 0;
    int first = 0; // the run that is being gathered, which is empty while `end` is 0
    int end = 0;
    for (int index = 0, count = game_field_count(field, to); index < count; index++) {
        if (index < known &&
            game_field_get(field, from, index) == game_field_get(field, to, index)) {
            continue;
        }
        // A gap that is shorter than a heading costs less to send than to skip.
        if (end > 0 && (size_t)(index - end) * field->size > HEADING_BYTES) {
            put_run(at, row, to, first, end);
            end = 0;
        }
        if (end == 0) {
            first = index;
        }
        end = index + 1;
    }
    if (end > 0) {
        put_run(at, row, to, first, end);
    }
}

size_t patch_write(uint8_t *patch, const OuroGame *from, const OuroGame *to) {
    uint8_t *at = patch;
    for (int row = 0; game_field(row); row++) {
        put_changes(&at, row, from, to);
    }
    assert(at - patch <= PATCH_MAX_BYTES);
    return (size_t)(at - patch);
}

bool patch_apply(OuroGame *game, const uint8_t *patch, size_t size) {
    const uint8_t *end = patch + size;
    while (end - patch >= HEADING_BYTES) {
        const GameField *field = game_field((int)take_number(&patch, 1));
        int first = (int)take_number(&patch, INDEX_BYTES);
        int count = (int)take_number(&patch, INDEX_BYTES);
        if (!field || first + count > field->capacity ||
            (size_t)count * field->size > (size_t)(end - patch)) {
            return false;
        }
        for (int index = first; index < first + count; index++) {
            game_field_set(field, game, index, take_number(&patch, field->size));
        }
    }
    return patch == end;
}
