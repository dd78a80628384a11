// The built-in players, as a source of inputs.
#include "play/game/seat.h"

#include "play/game/genre.h"

OuroDirection computer_move(const OuroGame *game, int seat, OuroDifficulty difficulty,
                            OuroPilot *pilot) {
    if (genre_of(&game->rules)->has_rival) {
        return ouro_opponent_move(game, seat, difficulty);
    }
    if (genre_of(&game->rules)->id == GENRE_APPLE) {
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
