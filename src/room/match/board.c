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

int board_wait_ms(const OuroGame *game, unsigned events) {
    return events & OURO_EVENT_NEW_ROUND ? BOARD_COUNTDOWN_MS : game->interval_ms;
}
