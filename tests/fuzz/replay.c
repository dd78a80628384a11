// Fuzzes the reader of .ouro files.
#include "fuzz/fuzz.h"
#include "replay/bits.h"

#include <string.h>

enum {
    LENGTH_OFFSET = 5,
    STEPS_HIGH_OFFSET = 29,
    SHORTEST = 37,
    CHECKSUM_BYTES = 4,
};

// Chance never gets the length and checksum right, and what lies behind them would go untried.
static void seal(uint8_t *bytes, uint32_t size) {
    if (bytes[STEPS_HIGH_OFFSET] <= OURO_REPLAY_MAX_STEPS >> 16) {
        bytes[STEPS_HIGH_OFFSET] = 0; // millions of steps would only make the fuzzer slow
    }
    OuroBitWriter writer = {bytes, LENGTH_OFFSET * 8};
    ouro_bits_write(&writer, size, 3 * 8);
    writer.position = (size - CHECKSUM_BYTES) * 8;
    ouro_bits_write(&writer, ouro_crc32(bytes, size - CHECKSUM_BYTES), CHECKSUM_BYTES * 8);
}

static void try_file(const uint8_t *bytes, size_t size) {
    static ReplayBuffer again;
    App *app = fuzz_app();
    if (app_open_file(app, (Span){(const char *)bytes, size}) != OURO_OK) {
        assert(!app_runner(app)->watching);
        return;
    }
    app_seek(app, UINT32_MAX);
    fuzz_show(app);

    // What is accepted can be written again, and verifies to what the viewer shows.
    OuroGame game;
    assert(replay_file_read(&again, app_write_file(app)) == OURO_OK);
    assert(ouro_replay_verify(&again.replay, &game) == OURO_OK);
    assert(game.steps == app_runner(app)->game.steps && game.score == app_runner(app)->game.score);
    assert(memcmp(game.tiles, app_runner(app)->game.tiles, (size_t)ouro_cell_count(&game)) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t sealed[OURO_REPLAY_MAX_BYTES];
    try_file(data, size);
    if (size >= SHORTEST && size <= sizeof sealed) {
        memcpy(sealed, data, size);
        seal(sealed, (uint32_t)size);
        try_file(sealed, size);
    }
    return 0;
}
