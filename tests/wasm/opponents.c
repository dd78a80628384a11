// Emits the moves of the opponents, the apple and the coach over a few games.
#include "ouro/champion.h"
#include "ouro/coach.h"
#include "ouro/opponent.h"
#include "support/parity/parity.h"

#include <assert.h>

static void choose(const OuroGame *game, OuroDirection *inputs) {
    if (game->rules.mode == OURO_MODE_REVERSE) {
        inputs[0] = ouro_apple_move(game);
    } else if (game->rules.mode == OURO_MODE_CLASSIC) {
        OuroAdvice advice = ouro_coach_advise(game);
        parity_emit(&advice, sizeof advice);
        inputs[0] = advice.suggestion;
    } else {
        inputs[0] = ouro_opponent_move(game, 0, OURO_DIFFICULTY_HARD);
        if (game->steps % 10 == 0) {
            static uint64_t memory[1 << 19];
            assert(sizeof memory >= ouro_champion_size());
            OuroAppraisal appraisal =
                ouro_champion_think((OuroChampion *)memory, game, 0, (OuroThinking){0});
            parity_emit(&appraisal, sizeof appraisal);
        }
        for (int seat = 1; seat < game->snake_count; seat++) {
            inputs[seat] = ouro_opponent_move(
                game, seat, (OuroDifficulty)((game->match.wins[0] + seat - 1) % 2));
        }
    }
}

static void play(OuroModeId mode, uint8_t side, uint32_t steps) {
    OuroSetup setup = {.rules = ouro_default_rules(mode), .seed = 1};
    setup.rules.width = setup.rules.height = side;
    setup.rules.snakes = mode == OURO_MODE_MELEE ? OURO_SEAT_LIMIT : 0;
    OuroGame game;
    ouro_game_start(&game, &setup);
    while (game.status == OURO_PLAYING && game.steps < steps) {
        OuroDirection inputs[OURO_SEAT_LIMIT] = {OURO_NO_INPUT, OURO_NO_INPUT};
        choose(&game, inputs);
        parity_emit(inputs, sizeof inputs);
        ouro_game_step(&game, inputs);
    }
}

void parity_run(void) {
    play(OURO_MODE_CLASSIC, 10, 1000);
    play(OURO_MODE_REVERSE, 20, 4000);
    play(OURO_MODE_BLOCKADE, 12, 100);
    play(OURO_MODE_FEAST, 11, 100);
    play(OURO_MODE_MELEE, 15, 100);
}
