// Lets the autopilot play one game, and prints the last position.
#include <ouro/ouro.h>

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = 1};
    setup.rules.width = 8;
    setup.rules.height = 6;

    OuroGame game;
    OuroError error = ouro_game_start(&game, &setup);
    if (error) {
        fprintf(stderr, "%s\n", ouro_error_text(error));
        return EXIT_FAILURE;
    }

    OuroPilot *pilot = malloc(ouro_pilot_size());
    if (!pilot) {
        return EXIT_FAILURE;
    }
    ouro_pilot_reset(pilot, OURO_STRATEGY_LANES);
    while (game.status == OURO_PLAYING) {
        OuroDirection move = ouro_pilot_move(pilot, &game);
        ouro_game_step(&game, &move);
    }
    free(pilot);

    char text[OURO_BOARD_TEXT_SIZE];
    ouro_board_write(&game, text);
    printf("%s%s with %u points in %u steps\n", text, ouro_status_name(game.status), game.score,
           game.steps);
    return EXIT_SUCCESS;
}
