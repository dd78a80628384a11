// A level as bits: a version, the header's text and a NUL, the size, the cells, and a CRC-32 of all
// those bytes. A free cell is 0, a wall is 10, and anything else is 11 and its character.
#include "levels/link.h"

#include "base/base64.h"
#include "replay/bits.h"

#include <assert.h>

enum {
    VERSION = 1,
    BYTE = 8,
    CHARACTER_BITS = 7,
    CHECKSUM_BITS = 32,
};

static void write_cell(OuroBitWriter *writer, char cell) {
    ouro_bits_write(writer, cell != '.', 1);
    if (cell != '.') {
        ouro_bits_write(writer, cell != '#', 1);
        ouro_bits_write(writer, (uint8_t)cell, cell == '#' ? 0 : CHARACTER_BITS);
    }
}

static char read_cell(OuroBitReader *reader) {
    if (!ouro_bits_read(reader, 1)) {
        return '.';
    }
    return (char)(ouro_bits_read(reader, 1) ? ouro_bits_read(reader, CHARACTER_BITS) : '#');
}

void level_link_write(const Level *level, Text *value) {
    char characters[LEVEL_TEXT_SIZE];
    uint8_t bytes[LEVEL_LINK_BYTES] = {VERSION};
    OuroBitWriter writer = {bytes, BYTE};
    Text text = text_in(characters, LEVEL_HEADER_SIZE);
    level_write_header(level, &text);
    assert(!text.overflowed);
    for (size_t index = 0; index <= text.length; index++) {
        ouro_bits_write(&writer, (uint8_t)characters[index], BYTE);
    }
    ouro_bits_write(&writer, level->setup.rules.width, BYTE);
    ouro_bits_write(&writer, level->setup.rules.height, BYTE);

    text = text_in(characters, sizeof characters);
    level_write_board(level, &text);
    for (size_t index = 0; index < text.length; index++) {
        if (characters[index] != '\n') {
            write_cell(&writer, characters[index]);
        }
    }
    uint32_t length = (writer.position + BYTE - 1) / BYTE;
    writer.position = length * BYTE;
    ouro_bits_write(&writer, ouro_crc32(bytes, length), CHECKSUM_BITS);
    base64_encode(value, bytes, writer.position / BYTE);
}

OuroError level_link_read(Level *level, Span value) {
    uint8_t bytes[LEVEL_LINK_BYTES];
    size_t length = 0;
    base64_decode(value, bytes, sizeof bytes, &length); // what does not fit is no part of a level
    OuroBitReader reader = {bytes, 0, (uint32_t)length * BYTE};
    bool known = ouro_bits_read(&reader, BYTE) == VERSION;

    char characters[LEVEL_TEXT_SIZE];
    Text text = text_in(characters, sizeof characters);
    for (char character; (character = (char)ouro_bits_read(&reader, BYTE));) {
        text_add_char(&text, character);
    }
    uint64_t width = ouro_bits_read(&reader, BYTE);
    uint64_t height = ouro_bits_read(&reader, BYTE);
    for (uint64_t cell = 0; cell < width * height; cell++) {
        text_add_char(&text, read_cell(&reader));
        text_add(&text, cell % width == width - 1 ? "\n" : "");
    }
    uint32_t checked = (reader.position + BYTE - 1) / BYTE;
    reader.position = checked * BYTE;
    uint64_t checksum = ouro_bits_read(&reader, CHECKSUM_BITS);
    if (!known || text.overflowed || reader.position > reader.end ||
        checksum != ouro_crc32(bytes, checked)) {
        return OURO_LEVEL_LINK_DAMAGED;
    }
    return level_read(level, text_span(&text), NULL);
}
