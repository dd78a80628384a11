// Challenge: five fruits against the clock.
//
// Time is counted in ticks and the snake moves on every `move_every`th. Nothing happens on the
// ticks between, so one step covers them all.
#include "engine/board/snake.h"
#include "engine/mode.h"

enum {
    FRUITS = 10,
    SECONDS = 60,
    TICKS_PER_SECOND = 60,
    MOVE_EVERY = 7,
    LAST_TICK = SECONDS * TICKS_PER_SECOND,
};

static uint32_t tick_of_move(const OuroGame *game, uint32_t move) {
    return move * game->rules.move_every;
}

static unsigned step(OuroGame *game, const OuroDirection *inputs) {
    uint32_t tick = tick_of_move(game, game->steps);
    unsigned events = tick <= LAST_TICK ? ouro_solo_move(game, inputs[0]) : 0;
    if (game->score >= FRUITS) {
        ouro_end_solo(game, OURO_WON, OURO_ENDING_GOAL);
    } else if (game->status == OURO_PLAYING && tick >= LAST_TICK) {
        ouro_end_solo(game, OURO_DRAW, OURO_ENDING_TIME_UP);
    }
    return events;
}

// A tick is no whole number of milliseconds. Measuring from the start keeps rounding from adding
// up.
static int interval_ms(const OuroGame *game) {
    uint32_t tick = tick_of_move(game, game->steps + 1);
    uint32_t due_ms = (tick < LAST_TICK ? tick : LAST_TICK) * 1000 / TICKS_PER_SECOND;
    return (int)(due_ms - game->elapsed_ms);
}

const OuroMode ouro_challenge = {
    .info =
        {
            .name = "challenge",
            .defaults = {.mode = OURO_MODE_CHALLENGE,
                         .revision = 1,
                         .width = 20,
                         .height = 20,
                         .foods = 1,
                         .move_every = MOVE_EVERY},
            .ranking = OURO_RANK_BY_TIME,
            .seats = 1,
            .goal = FRUITS,
            .time_limit_ms = SECONDS * 1000,
        },
    .start = ouro_solo_start,
    .step = step,
    .interval_ms = interval_ms,
    .input_counts = ouro_snake_input_counts,
    .move_is_safe = ouro_snake_move_is_safe,
};
