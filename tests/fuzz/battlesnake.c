// Any text as a Battlesnake request: either refused, or a position that our snakes can answer.
#include "arena/position.h"
#include "fuzz/fuzz.h"
#include "ouro/opponent.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    OuroGame game;
    int seat = 0;
    if (!position_read_request((const char *)data, size, &game, &seat).cause) {
        ouro_opponent_move(&game, seat, (OuroDifficulty)(size % OURO_DIFFICULTY_COUNT));
    }
    return 0;
}
