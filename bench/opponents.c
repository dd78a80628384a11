// The processor time that the duel opponents, the apple and the coach take for a move.
#include "arena/statistics.h"
#include "os/clock.h"
#include "ouro/coach.h"
#include "ouro/opponent.h"

#include <math.h>
#include <stdio.h>

enum {
    MOVES = 2000,
    COACHED_MOVES = 20 * 1000,
    REPEATS = 2, // the faster counts, so that an interruption is not taken for a slow move
};

typedef OuroDirection Player(const OuroGame *game);

static OuroDirection hard(const OuroGame *game) {
    return ouro_opponent_move(game, 0, OURO_LEVEL_HARD);
}

static OuroDirection coach(const OuroGame *game) {
    return ouro_coach_advise(game).suggestion;
}

static void measure(const char *name, Player *player, OuroModeId mode, uint8_t side, int moves) {
    OuroSetup setup = {.rules = ouro_default_rules(mode)};
    setup.rules.width = setup.rules.height = side;
    OuroGame game = {.status = OURO_DEAD};
    Samples times = {0};
    double slowest = 0;
    while (times.count < moves) {
        if (game.status != OURO_PLAYING) {
            setup.seed++;
            ouro_game_start(&game, &setup);
        }
        OuroDirection inputs[OURO_MAX_SEATS] = {OURO_NO_INPUT, OURO_NO_INPUT};
        double fastest = INFINITY;
        for (int i = 0; i < REPEATS; i++) {
            double start = clock_cpu_seconds();
            inputs[0] = player(&game);
            fastest = fmin(fastest, 1000 * (clock_cpu_seconds() - start));
        }
        samples_add(&times, fastest);
        slowest = fmax(slowest, fastest);
        if (ouro_mode_info(mode)->seats > 1) {
            inputs[1] = ouro_opponent_move(&game, 1, OURO_LEVEL_MEDIUM);
        }
        ouro_game_step(&game, inputs);
    }
    printf("%-6s %-9s %2dx%-2d %9.3f %11.3f\n", name, ouro_mode_info(mode)->name, side, side,
           estimate_mean(&times).value, slowest);
}

int main(void) {
    static const uint8_t sides[] = {20, OURO_MAX_SIDE};
    puts("player mode      board   mean ms  slowest ms");
    for (size_t i = 0; i < sizeof sides; i++) {
        measure("hard", hard, OURO_MODE_BLOCKADE, sides[i], MOVES);
        measure("hard", hard, OURO_MODE_FEAST, sides[i], MOVES);
        measure("apple", ouro_apple_move, OURO_MODE_REVERSE, sides[i], COACHED_MOVES);
        measure("coach", coach, OURO_MODE_CLASSIC, sides[i], COACHED_MOVES);
    }
    return 0;
}
