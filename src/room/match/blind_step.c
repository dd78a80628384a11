// The step that a room's server and its clients both play.
#include "room/match/blind_step.h"

OuroDirection input_of_turn(const OuroGame *game, int seat, OuroDirection turn) {
    return ouro_input_reverses(game, seat, turn) ? OURO_NO_INPUT : turn;
}

OuroDirection safe_turn(const OuroGame *game, int seat) {
    if (game->snakes[seat].length == 0 || ouro_move_is_safe(game, seat, OURO_NO_INPUT)) {
        return OURO_NO_INPUT;
    }
    OuroDirection way = OURO_UP;
    while (way < OURO_DIRECTIONS && !ouro_move_is_safe(game, seat, way)) {
        way++;
    }
    return way;
}

unsigned blind_step(OuroGame *game, const OuroDirection *turns, uint64_t guess) {
    OuroDirection inputs[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < ouro_rules_seats(&game->rules); seat++) {
        inputs[seat] = input_of_turn(game, seat, turns[seat]);
    }
    game->random = guess;
    unsigned events = ouro_game_step(game, inputs);
    game->random = 0;
    return events;
}
