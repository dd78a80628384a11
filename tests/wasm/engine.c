// Emits every state of seeded games in every mode.
#include "engine/board/random.h"
#include "ouro/game.h"
#include "support/parity/parity.h"

enum {
    GAMES = 300,
    STEP_LIMIT = 400,
    TRIES = 8
};

static OuroSetup setup_of(int number, uint64_t *random) {
    OuroSetup setup = {.rules = ouro_default_rules(number % OURO_MODE_COUNT),
                       .seed = ouro_random_next(random)};
    OuroModeId mode = setup.rules.mode;
    unsigned traits = ouro_mode_info(mode)->traits;
    setup.rules.width = (uint8_t)(OURO_MIN_SIDE + ouro_random_below(random, 17));
    setup.rules.height = (uint8_t)(OURO_MIN_SIDE + ouro_random_below(random, 17));
    setup.rules.wrap =
        mode != OURO_MODE_REVERSE && mode != OURO_MODE_CHALLENGE && ouro_random_below(random, 2);
    setup.rules.erratic = mode == OURO_MODE_REVERSE && ouro_random_below(random, 2);
    setup.rules.pace =
        traits & OURO_TRAIT_PACES ? (uint8_t)ouro_random_below(random, OURO_PACE_COUNT) : 0;
    if (setup.rules.mode == OURO_MODE_MELEE) {
        setup.rules.snakes = (uint8_t)(OURO_SEAT_LIMIT - number / OURO_MODE_COUNT % 7);
        setup.rules.respawn = ouro_random_below(random, 2);
        setup.rules.rounds = 2;
    }
    if (setup.rules.mode == OURO_MODE_CLASSIC && ouro_random_below(random, 4) > 0) {
        setup.rules.twists =
            (uint16_t)(ouro_random_below(random, 1 << OURO_TWIST_COUNT) & ouro_random_next(random));
    }
    return setup;
}

static OuroDirection pick_input(const OuroGame *game, int seat, uint64_t *random) {
    OuroDirection input = OURO_NO_INPUT;
    for (int try = 0; try < TRIES && (try == 0 || !ouro_move_is_safe(game, seat, input)); try++) {
        input = (OuroDirection)ouro_random_below(random, OURO_NO_INPUT + 1);
    }
    return input;
}

// Every byte in use. A game holds no pointers, so its layout is the same on both sides.
static void emit_state(const OuroGame *game, unsigned events) {
    uint32_t checksum = ouro_game_checksum(game);
    parity_emit(&checksum, sizeof checksum);
    parity_emit(&events, sizeof events);
    parity_emit(game, offsetof(OuroGame, tiles) + (size_t)ouro_cell_count(game));
    if (game->listed) {
        parity_emit(&game->lists, ouro_game_size(game) - offsetof(OuroGame, lists));
    }
}

void parity_run(void) {
    static OuroGame game;
    uint64_t random = 1;
    for (int number = 0; number < GAMES; number++) {
        OuroSetup setup = setup_of(number, &random);
        emit_state(&game, ouro_game_start(&game, &setup));
        while (game.status == OURO_PLAYING && game.steps < STEP_LIMIT) {
            OuroDirection inputs[OURO_SEAT_LIMIT];
            for (int seat = 0; seat < ouro_rules_seats(&game.rules); seat++) {
                inputs[seat] = pick_input(&game, seat, &random);
            }
            emit_state(&game, ouro_game_step(&game, inputs));
        }
    }
}
