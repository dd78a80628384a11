// Classic: eat, grow and speed up until the board is full.
//
// The snake's move is in engine/board/snake.h. This file adds what makes it Classic, which is the
// pace and the goal. A game with twists takes the longer step of engine/twists/common/step.c.
#include "engine/board/snake.h"
#include "engine/mode.h"
#include "engine/twists/common/moves.h"
#include "engine/twists/common/step.h"

typedef struct {
    int first_ms;
    int gain_ms;
    int foods_per_gain;
    int floor_ms;
} Pace;

// A row for each revision. The steady pace takes its time from the rules.
static const Pace paces[][OURO_PACE_COUNT] = {{
    [OURO_PACE_CLASSIC] = {.first_ms = 250, .gain_ms = 20, .foods_per_gain = 1, .floor_ms = 70},
    [OURO_PACE_SPRINT] = {.first_ms = 140, .gain_ms = 3, .foods_per_gain = 1, .floor_ms = 50},
    [OURO_PACE_SLOW] = {.first_ms = 350, .gain_ms = 0, .foods_per_gain = 1, .floor_ms = 350},
}};

static OuroError start(OuroGame *game, const OuroMaze *maze) {
    bool twisted = game->rules.twists || ouro_maze_has_pieces(maze);
    return twisted ? ouro_twisted_start(game, maze) : ouro_solo_start(game, maze);
}

static unsigned step(OuroGame *game, const OuroDirection *inputs) {
    unsigned events =
        game->listed ? ouro_twisted_step(game, inputs[0]) : ouro_solo_move(game, inputs[0]);
    if (game->rules.goal > 0 && game->score >= game->rules.goal) {
        ouro_end_solo(game, OURO_WON, OURO_ENDING_GOAL);
    }
    return events;
}

static bool move_is_safe(const OuroGame *game, int seat, OuroDirection input) {
    return game->listed ? ouro_moves_are_safe(game, input)
                        : ouro_snake_move_is_safe(game, seat, input);
}

static int pace_ms(const OuroGame *game) {
    if (game->rules.pace == OURO_PACE_STEADY) {
        return game->rules.interval_ms;
    }
    const Pace *pace = &paces[game->rules.revision - 1][game->rules.pace];
    int interval = pace->first_ms - pace->gain_ms * ((int)game->score / pace->foods_per_gain);
    return interval > pace->floor_ms ? interval : pace->floor_ms;
}

static int interval_ms(const OuroGame *game) {
    return game->listed && game->lists.lingers ? 2 * pace_ms(game) : pace_ms(game);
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
            .traits = OURO_TRAIT_MAZES | OURO_TRAIT_PACES,
            .ranking = OURO_RANK_BY_SCORE,
            .seats = 1,
        },
    .start = start,
    .step = step,
    .interval_ms = interval_ms,
    .input_counts = ouro_snake_input_counts,
    .move_is_safe = move_is_safe,
    .slides = true,
};
