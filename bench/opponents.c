// The processor time that the opponents, the apple and the coach take for a move.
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
    return ouro_opponent_move(game, 0, OURO_DIFFICULTY_HARD);
}

static OuroDirection medium(const OuroGame *game) {
    return ouro_opponent_move(game, 0, OURO_DIFFICULTY_MEDIUM);
}

static OuroDirection coach(const OuroGame *game) {
    return ouro_coach_advise(game).suggestion;
}

static void measure(const char *name, Player *player, OuroRules rules, uint8_t side, int moves) {
    OuroSetup setup = {.rules = rules};
    setup.rules.width = setup.rules.height = side;
    OuroGame game = {.status = OURO_DEAD};
    Samples times = {0};
    double slowest = 0;
    while (times.count < moves) {
        if (game.status != OURO_PLAYING || game.snakes[0].length == 0) {
            setup.seed++;
            ouro_game_start(&game, &setup);
        }
        OuroDirection inputs[OURO_SEAT_LIMIT];
        double fastest = INFINITY;
        for (int i = 0; i < REPEATS; i++) {
            double start = clock_cpu_seconds();
            inputs[0] = player(&game);
            fastest = fmin(fastest, 1000 * (clock_cpu_seconds() - start));
        }
        samples_add(&times, fastest);
        slowest = fmax(slowest, fastest);
        for (int seat = 1; seat < ouro_rules_seats(&rules); seat++) {
            inputs[seat] = ouro_opponent_move(&game, seat, OURO_DIFFICULTY_MEDIUM);
        }
        ouro_game_step(&game, inputs);
    }
    printf("%-6s %-9s %5d  %2dx%-2d %9.3f %11.3f\n", name, ouro_mode_info(rules.mode)->name,
           ouro_rules_seats(&rules), side, side, estimate_mean(&times).value, slowest);
}

int main(void) {
    static const uint8_t sides[] = {20, OURO_MAX_SIDE};
    puts("player mode      seats  board   mean ms  slowest ms");
    for (size_t i = 0; i < sizeof sides; i++) {
        measure("hard", hard, ouro_default_rules(OURO_MODE_BLOCKADE), sides[i], MOVES);
        measure("hard", hard, ouro_default_rules(OURO_MODE_FEAST), sides[i], MOVES);
        measure("apple", ouro_apple_move, ouro_default_rules(OURO_MODE_REVERSE), sides[i],
                COACHED_MOVES);
        measure("coach", coach, ouro_default_rules(OURO_MODE_CLASSIC), sides[i], COACHED_MOVES);
    }
    OuroRules melee = ouro_default_rules(OURO_MODE_MELEE);
    for (melee.snakes = 2; melee.snakes <= OURO_SEAT_LIMIT; melee.snakes *= 2) {
        measure("hard", hard, melee, melee.width, MOVES);
        measure("hard", hard, melee, (uint8_t)ouro_melee_side(melee.snakes), MOVES);
        measure("medium", medium, melee, (uint8_t)ouro_melee_side(melee.snakes), MOVES);
    }
    melee.snakes = OURO_SEAT_LIMIT;
    measure("hard", hard, melee, OURO_MAX_SIDE, MOVES);
    return 0;
}
