// Classic: eat, grow and speed up until the board is full.
#include "engine/grid.h"
#include "engine/mode.h"
#include "engine/snake.h"

typedef struct {
    int first_ms;
    int gain_ms;
    int foods_per_gain;
    int floor_ms;
} Pace;

// A row for each revision. The steady pace takes its time from the rules.
static const Pace paces[][OURO_PACE_COUNT] = {{
    [OURO_PACE_CLASSIC] = {.first_ms = 170, .gain_ms = 10, .foods_per_gain = 5, .floor_ms = 70},
    [OURO_PACE_SPRINT] = {.first_ms = 140, .gain_ms = 3, .foods_per_gain = 1, .floor_ms = 50},
    [OURO_PACE_SLOW] = {.first_ms = 350, .gain_ms = 0, .foods_per_gain = 1, .floor_ms = 350},
}};

static unsigned step(OuroGame *game, const OuroDirection *inputs) {
    return ouro_solo_move(game, inputs[0]);
}

static int interval_ms(const OuroGame *game) {
    if (game->rules.pace == OURO_PACE_STEADY) {
        return game->rules.interval_ms;
    }
    const Pace *pace = &paces[game->rules.revision - 1][game->rules.pace];
    int interval = pace->first_ms - pace->gain_ms * ((int)game->score / pace->foods_per_gain);
    return interval > pace->floor_ms ? interval : pace->floor_ms;
}

const OuroMode ouro_classic = {
    .info =
        {
            .name = "classic",
            .defaults = {.mode = OURO_MODE_CLASSIC,
                         .revision = 1,
                         .width = 20,
                         .height = 20,
                         .interval_ms = 120,
                         .foods = 1},
            .allows = OURO_ALLOWS_WRAP | OURO_ALLOWS_PACE | OURO_ALLOWS_INTERVAL |
                      OURO_ALLOWS_FOODS | OURO_ALLOWS_MAZE,
            .ranking = OURO_RANK_BY_SCORE,
            .seats = 1,
        },
    .start = ouro_grid_start_solo,
    .step = step,
    .interval_ms = interval_ms,
};
