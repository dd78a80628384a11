// Any JSON as a Battlesnake request: either refused, or a position that our snakes can answer.
#include "arena/battlesnake/request.h"
#include "fuzz/fuzz.h"
#include "ouro/opponent.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    OuroGame game;
    int seat = 0;
    char error[POSITION_ERROR_SIZE];
    json_t *request = json_loadb((const char *)data, size, 0, NULL);
    if (request_read(request, &game, &seat, error)) {
        ouro_opponent_move(&game, seat, (OuroDifficulty)(size % OURO_DIFFICULTY_COUNT));
    }
    json_decref(request);
    return 0;
}
