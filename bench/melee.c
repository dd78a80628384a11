// How fast four-snake turns of Melee are, on the standard board.
#include "os/clock.h"
#include "ouro/opponent.h"

#include <stdio.h>

enum {
    SNAKES = 4,
    GAMES = 100, // played in rotation, too many for the processor to learn their branches
    MAX_TURNS = 1000,
};

static const double SECONDS = 0.5;

typedef struct {
    OuroDirection inputs[MAX_TURNS][SNAKES];
    uint32_t turns;
} Tape;

static void start(OuroGame *game, int number) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_MELEE), .seed = (uint64_t)number};
    setup.rules.snakes = SNAKES;
    ouro_game_start(game, &setup);
}

static void record(Tape *tape, int number) {
    OuroGame game;
    start(&game, number);
    for (; game.status == OURO_PLAYING && tape->turns < MAX_TURNS; tape->turns++) {
        OuroDirection *inputs = tape->inputs[tape->turns];
        for (int seat = 0; seat < SNAKES; seat++) {
            inputs[seat] = ouro_opponent_move(&game, seat, OURO_DIFFICULTY_MEDIUM);
        }
        ouro_game_step(&game, inputs);
    }
}

// The moves are found beforehand, so that only the rules are timed, starts and food included.
int main(void) {
    static Tape tapes[GAMES];
    for (int number = 0; number < GAMES; number++) {
        record(&tapes[number], number);
    }
    double turns = 0;
    double games = 0;
    double began = clock_cpu_seconds();
    while (clock_cpu_seconds() - began < SECONDS) {
        for (int number = 0; number < GAMES; number++, games++) {
            OuroGame game;
            start(&game, number);
            for (uint32_t turn = 0; turn < tapes[number].turns; turn++) {
                ouro_game_step(&game, tapes[number].inputs[turn]);
            }
            turns += game.steps;
        }
    }
    printf("Melee, four snakes: %.1f million turns a second, %.0f turns a game\n",
           turns / (clock_cpu_seconds() - began) / 1e6, turns / games);
    return 0;
}
