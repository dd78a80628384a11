// Numbers of any width, packed into bytes with the lowest bit first.
#include "replay/bits.h"

enum {
    GAMMA_MAX_WIDTH = 30
};

void ouro_bits_write(OuroBitWriter *writer, uint64_t value, int width) {
    for (int bit = 0; bit < width; bit++, writer->position++) {
        uint8_t *byte = &writer->bytes[writer->position / 8];
        unsigned offset = writer->position % 8;
        *byte = (uint8_t)((offset > 0 ? *byte : 0U) | ((value >> bit) & 1U) << offset);
    }
}

static unsigned read_bit(OuroBitReader *reader) {
    uint32_t position = reader->position++;
    return position < reader->end ? ((unsigned)reader->bytes[position / 8] >> (position % 8)) & 1U
                                  : 0;
}

uint64_t ouro_bits_read(OuroBitReader *reader, int width) {
    uint64_t value = 0;
    for (int bit = 0; bit < width; bit++) {
        value |= (uint64_t)read_bit(reader) << bit;
    }
    return value;
}

// A zero for each bit below the number's highest, a one, and then those lower bits.
void ouro_gamma_write(OuroBitWriter *writer, uint32_t value) {
    int width = 0;
    while (value >> (width + 1)) {
        width++;
    }
    ouro_bits_write(writer, 1U << width, width + 1);
    ouro_bits_write(writer, value, width);
}

uint32_t ouro_gamma_read(OuroBitReader *reader) {
    int width = 0;
    while (!read_bit(reader)) {
        if (++width > GAMMA_MAX_WIDTH) {
            return 0;
        }
    }
    return 1U << width | (uint32_t)ouro_bits_read(reader, width);
}

// Written out because this code also runs in WebAssembly, with no library beneath it.
uint32_t ouro_crc32(const uint8_t *bytes, uint32_t length) {
    const uint32_t polynomial = 0xEDB88320U;
    uint32_t crc = UINT32_MAX;
    for (uint32_t index = 0; index < length; index++) {
        crc ^= bytes[index];
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc >> 1) ^ (crc & 1U ? polynomial : 0);
        }
    }
    return ~crc;
}
