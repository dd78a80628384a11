// Notes a game's splits as it is played, or works them out from its replay.
#include "play/game/splits.h"

uint32_t split_score(int split) {
    static const uint8_t scores[SPLIT_FINISH] = {10, 25, 50, 100};
    return scores[split];
}

void splits_note(Splits *splits, const OuroGame *game) {
    for (int split = 0; split < SPLIT_COUNT; split++) {
        // A score that wins is the finish, and no split besides.
        bool won = game->status == OURO_WON;
        bool reached = split == SPLIT_FINISH ? won : !won && game->score >= split_score(split);
        if (reached && splits->at_ms[split] == 0) {
            splits->at_ms[split] = game->elapsed_ms;
        }
    }
}

Splits splits_of_replay(const OuroReplay *replay, OuroGame *game) {
    Splits splits = {0};
    OuroReplayCursor cursor;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    ouro_replay_rewind(replay, &cursor, game);
    while (ouro_replay_inputs(replay, &cursor, game, inputs)) {
        ouro_replay_step(replay, &cursor, game, inputs);
        splits_note(&splits, game);
    }
    return splits;
}
