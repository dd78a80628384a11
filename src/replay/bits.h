// Numbers of any width, packed into bytes with the lowest bit first.
#ifndef REPLAY_BITS_H
#define REPLAY_BITS_H

#include <stdint.h>

typedef struct {
    uint8_t *bytes;
    uint32_t position; // in bits
} OuroBitWriter;

typedef struct {
    const uint8_t *bytes;
    uint32_t position;
    uint32_t end; // reading past it gives zeros, and leaves `position` above it
} OuroBitReader;

void ouro_bits_write(OuroBitWriter *writer, uint64_t value, int width);
uint64_t ouro_bits_read(OuroBitReader *reader, int width);

// Elias gamma code: the smaller the number, the fewer its bits. For numbers from 1 to 2^31 - 1.
void ouro_gamma_write(OuroBitWriter *writer, uint32_t value);
uint32_t ouro_gamma_read(OuroBitReader *reader); // 0 for bits that are no such number

// The CRC-32 of zlib and PNG.
uint32_t ouro_crc32(const uint8_t *bytes, uint32_t length);

#endif
