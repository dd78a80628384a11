// The built-in players, as a source of inputs.
#include "play/game/seat.h"

OuroDirection computer_move(const OuroGame *game, int seat, OuroDifficulty difficulty,
                            OuroPilot *pilot) {
    if (ouro_mode_info(game->rules.mode)->seats > 1) {
        return ouro_opponent_move(game, seat, difficulty);
    }
    if (ouro_mode_info(game->rules.mode)->walks) {
        return ouro_apple_move(game);
    }
    return ouro_pilot_move(pilot, game);
}

// "Weak" means that the linker prefers another function of this name, if it is given one.
__attribute__((weak)) int ask_computer(const Seat *seat, const OuroGame *game, int number) {
    return (int)computer_move(game, number, seat->difficulty, seat->context);
}

Seat seat_of_computer(OuroDifficulty difficulty, OuroPilot *pilot) {
    return (Seat){SEAT_COMPUTER, .ask = ask_computer, .context = pilot, .difficulty = difficulty};
}
