// Any text as a Battlesnake request: either refused, or a position that our snakes can answer. And
// as a recorded game: either refused, or a sound replay.
#include "arena/position.h"
#include "fuzz/fuzz.h"
#include "ouro/opponent.h"
#include "play/study/recording.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    OuroGame game;
    SnakeRequest request;
    if (!position_read_request((const char *)data, size, &game, &request).cause) {
        ouro_opponent_move(&game, request.line.you, (OuroDifficulty)(size % OURO_DIFFICULTY_COUNT));
    }
    static OuroReplay replay;
    OuroPlace place;
    if (recording_read(&replay, (Span){(const char *)data, size}, &place) == OURO_OK) {
        assert(ouro_replay_verify(&replay, &game) == OURO_OK);
    }
    return 0;
}
