// How often the autopilot wins a game that it takes over, and how long its slowest move takes.
#include "engine/board/random.h"
#include "os/clock.h"
#include "ouro/coach.h"
#include "pilot/state.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    DEFAULT_GAMES = 10,
    SLIP_ONE_IN = 8,
    MILLISECONDS = 1000,
};

static OuroPilot pilot;

// Like a person, it goes straight for the food, but now and then turns at random. It takes the
// coach's advice only to stay out of traps, so that the position it leaves is not lost already.
static void play_untidily(OuroGame *game, int length, uint64_t random) {
    ouro_pilot_reset(&pilot, OURO_STRATEGY_TAIL);
    while (game->status == OURO_PLAYING && game->snakes[0].length < length) {
        OuroDirection move = ouro_pilot_move(&pilot, game);
        OuroDirection slip = (OuroDirection)ouro_random_below(&random, OURO_DIRECTIONS);
        if (ouro_random_below(&random, SLIP_ONE_IN) == 0 &&
            ouro_coach_advise(game).verdicts[slip] == OURO_VERDICT_OPEN) {
            move = slip;
        }
        ouro_game_step(game, &move);
    }
}

static void measure_takeover(int length, int games) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC)};
    int wins = 0;
    double steps = 0;
    for (int played = 0; played < games;) {
        OuroGame game;
        setup.seed++;
        ouro_game_start(&game, &setup);
        play_untidily(&game, length, ~setup.seed);
        if (game.status != OURO_PLAYING) {
            continue;
        }
        ouro_pilot_reset(&pilot, OURO_STRATEGY_LANES);
        for (; game.status == OURO_PLAYING; steps++) {
            OuroDirection move = ouro_pilot_move(&pilot, &game);
            ouro_game_step(&game, &move);
        }
        wins += game.status == OURO_WON;
        played++;
    }
    printf("%13d %6d %5d %11.0f\n", length, games, wins, steps / games);
    fflush(stdout);
}

// Two pilots make each move and the faster counts, so that an interruption is not taken for a slow
// move. `ouro solve` cannot tell the two apart.
static void measure_slowest_move(int games) {
    static OuroPilot twins[2];
    double slowest = 0;
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC)};
    for (setup.seed = 1; setup.seed <= (uint64_t)games; setup.seed++) {
        OuroGame game;
        ouro_game_start(&game, &setup);
        ouro_pilot_reset(&twins[0], OURO_STRATEGY_LANES);
        ouro_pilot_reset(&twins[1], OURO_STRATEGY_LANES);
        while (game.status == OURO_PLAYING) {
            OuroDirection move = OURO_NO_INPUT;
            double faster = INFINITY;
            for (int twin = 0; twin < 2; twin++) {
                double start = clock_cpu_seconds();
                move = ouro_pilot_move(&twins[twin], &game);
                faster = fmin(faster, clock_cpu_seconds() - start);
            }
            slowest = fmax(slowest, faster);
            ouro_game_step(&game, &move);
        }
    }
    printf("autopilot on 20x20, slowest move in %d games: %.1f ms\n", games,
           MILLISECONDS * slowest);
}

int main(int argc, char **argv) {
    static const int lengths[] = {25, 100, 200, 300, 360};
    int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : DEFAULT_GAMES;
    if (games < 1) {
        fputs("usage: autopilot [GAMES]\n", stderr);
        return 2;
    }
    puts("taken over at  games  wins  mean steps");
    for (size_t i = 0; i < sizeof lengths / sizeof lengths[0]; i++) {
        measure_takeover(lengths[i], games);
    }
    measure_slowest_move(games);
    return 0;
}
