// The rules of a step that the server and its clients share.
#include "room/match/board.h"

OuroDirection board_input(const OuroGame *game, int seat, OuroDirection turn) {
    return ouro_input_reverses(game, seat, turn) ? OURO_NO_INPUT : turn;
}

unsigned board_step_blind(OuroGame *game, const OuroDirection *turns, uint64_t guess) {
    OuroDirection inputs[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < ouro_rules_seats(&game->rules); seat++) {
        inputs[seat] = board_input(game, seat, turns[seat]);
    }
    game->random = guess;
    unsigned events = ouro_game_step(game, inputs);
    game->random = 0;
    return events;
}

bool board_is_out(const OuroGame *game, int seat) {
    return game->rules.snakes > 0 && !game->rules.respawn && game->snakes[seat].length == 0;
}

bool board_is_hastened(const OuroGame *game, unsigned people) {
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        if (people & 1U << seat && !board_is_out(game, seat)) {
            return false;
        }
    }
    return game->status == OURO_PLAYING && !game->match.between_rounds;
}

int board_wait_ms(const OuroGame *game, unsigned events, unsigned people) {
    if (events & OURO_EVENT_NEW_ROUND) {
        return BOARD_COUNTDOWN_MS;
    }
    return game->interval_ms / (board_is_hastened(game, people) ? BOARD_HASTE : 1);
}
