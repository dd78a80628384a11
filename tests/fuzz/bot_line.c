// Any bytes as a bot line: either refused, or a position that our own players can answer.
#include "arena/builtin.h"
#include "arena/position.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    OuroGame game;
    int seat = 0;
    if (!position_read((const char *)data, size, &game, &seat).cause) {
        Builtin builtin = {.level = (OuroDifficulty)(size % OURO_DIFFICULTY_COUNT)};
        builtin_move(&builtin, &game, seat);
        builtin_free(&builtin);
    }
    return 0;
}
