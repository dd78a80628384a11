// Emits every state of seeded games in every mode.
#include "engine/random.h"
#include "ouro/game.h"
#include "support/parity/parity.h"

enum {
    GAMES = 150,
    STEP_LIMIT = 400,
    TRIES = 8
};

static OuroSetup setup_of(int number, uint64_t *random) {
    OuroSetup setup = {.rules = ouro_default_rules(number % OURO_MODE_COUNT),
                       .seed = ouro_random_next(random)};
    unsigned allows = ouro_mode_info(setup.rules.mode)->allows;
    setup.rules.width = (uint8_t)(OURO_MIN_SIDE + ouro_random_below(random, 17));
    setup.rules.height = (uint8_t)(OURO_MIN_SIDE + ouro_random_below(random, 17));
    setup.rules.wrap = allows & OURO_ALLOWS_WRAP && number % 2;
    setup.rules.erratic = allows & OURO_ALLOWS_ERRATIC && number % 2;
    setup.rules.pace = allows & OURO_ALLOWS_PACE ? (uint8_t)(number % OURO_PACE_COUNT) : 0;
    return setup;
}

static OuroDirection pick_input(const OuroGame *game, int seat, uint64_t *random) {
    OuroDirection input = OURO_NO_INPUT;
    for (int try = 0; try < TRIES && (try == 0 || !ouro_move_is_safe(game, seat, input)); try++) {
        input = (OuroDirection)ouro_random_below(random, OURO_NO_INPUT + 1);
    }
    return input;
}

// Field by field, since the padding between them may differ.
static void emit_state(const OuroGame *game, unsigned events) {
    const uint64_t numbers[] = {events,       game->steps, game->elapsed_ms, game->interval_ms,
                                game->status, game->score, game->free_cells, game->food_cells,
                                game->random};
    parity_emit(numbers, sizeof numbers);
    parity_emit(game->snakes, sizeof game->snakes);
    parity_emit(&game->match, sizeof game->match);
    parity_emit(game->chase.hunters, game->chase.hunter_count * sizeof(OuroHunter));
    parity_emit(game->tiles, (size_t)ouro_cell_count(game));
}

void parity_run(void) {
    static OuroGame game;
    uint64_t random = 1;
    for (int number = 0; number < GAMES; number++) {
        OuroSetup setup = setup_of(number, &random);
        emit_state(&game, ouro_game_start(&game, &setup));
        while (game.status == OURO_PLAYING && game.steps < STEP_LIMIT) {
            OuroDirection inputs[OURO_MAX_SEATS];
            for (int seat = 0; seat < ouro_mode_info(game.rules.mode)->seats; seat++) {
                inputs[seat] = pick_input(&game, seat, &random);
            }
            emit_state(&game, ouro_game_step(&game, inputs));
        }
    }
}
