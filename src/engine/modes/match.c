// What the modes that are played in rounds have in common.
#include "engine/modes/match.h"

#include "engine/board/grid.h"
#include "engine/mode.h"

enum {
    BETWEEN_ROUNDS_MS = 1500,
};

bool ouro_match_end_round(OuroGame *game, int winner, int rounds) {
    OuroMatch *match = &game->match;
    bool decided = winner != OURO_NOBODY && ++match->wins[winner] == rounds;
    match->round_winner = (int8_t)winner;
    match->between_rounds = !decided;
    if (decided) {
        game->status = winner == 0 ? OURO_WON : OURO_DEAD;
    }
    game->score = match->wins[0];
    return decided;
}

unsigned ouro_match_next_round(OuroGame *game) {
    game->match.between_rounds = false;
    ouro_grid_clear(game);
    ouro_modes[game->rules.mode]->start(game, NULL);
    return OURO_EVENT_NEW_ROUND;
}

int ouro_match_interval_ms(const OuroGame *game) {
    return game->match.between_rounds ? BETWEEN_ROUNDS_MS : game->rules.interval_ms;
}
