// The duels, Blockade and Feast: two snakes move at once, and the last one alive takes the round.
//
// No rule here favours a seat. Turn the board half round and swap the players, and the same game
// plays out, food included.
#include "engine/board/random.h"
#include "engine/board/snake.h"
#include "engine/mode.h"
#include "engine/modes/match.h"

enum {
    SEATS = 2,
    INTERVAL_MS = 140,
    ROUNDS = 3,
    FEAST_FOODS = 2,
};

// What a snake is about to do. Both are worked out before either snake moves.
typedef struct {
    OuroCell next;
    bool eats;
    bool keeps_tail;
} DuelMove;

// One pick, which each seat in `seats` counts from its own corner of the board.
static void drop_food(OuroGame *game, const bool *seats) {
    int count = game->free_cells;
    if (count == 0) {
        return;
    }
    int rank = ouro_random_below(&game->random, count);
    OuroCell cells[SEATS] = {ouro_free_cell(game, rank), ouro_free_cell(game, count - 1 - rank)};
    for (int seat = 0; seat < SEATS; seat++) {
        if (seats[seat] && game->tiles[cells[seat]] == OURO_TILE_FREE) {
            ouro_grid_fill(game, cells[seat], OURO_TILE_FOOD);
        }
    }
}

static OuroError start(OuroGame *game, const OuroMaze *maze) {
    (void)maze;
    int quarter = game->rules.width / 4;
    int x = quarter > OURO_START_LENGTH - 1 ? quarter : OURO_START_LENGTH - 1;
    OuroCell head = ouro_cell_at(game, x, game->rules.height / 2 - 1);
    ouro_grid_lay_snake(game, 0, head, OURO_RIGHT);
    ouro_grid_lay_snake(game, 1, (OuroCell)(ouro_cell_count(game) - 1 - head), OURO_LEFT);
    if (game->rules.foods > 0) {
        drop_food(game, (const bool[SEATS]){true, true});
    }
    return OURO_OK;
}

static DuelMove plan_move(OuroGame *game, int seat, OuroDirection input) {
    OuroSnake *snake = &game->snakes[seat];
    snake->heading = (uint8_t)ouro_steer(snake->heading, input);
    OuroCell next = ouro_neighbour(game, snake->head, snake->heading);
    bool eats = game->tiles[next] == OURO_TILE_FOOD;
    return (DuelMove){next, eats, eats || ouro_rules_have(&game->rules, OURO_TRAIT_KEEPS_TAIL)};
}

static bool is_solid(const OuroGame *game, const DuelMove *moves, OuroCell cell) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (cell == game->snakes[seat].tail) {
            return moves[seat].keeps_tail;
        }
    }
    return ouro_cell_is(game, cell, OURO_IS_SOLID);
}

static OuroEnding judge_move(const OuroGame *game, const DuelMove *moves, int seat) {
    if (moves[0].next == game->snakes[1].head && moves[1].next == game->snakes[0].head) {
        return OURO_ENDING_HEAD_ON;
    }
    if (is_solid(game, moves, moves[seat].next)) {
        return ouro_crash_ending(game, seat, moves[seat].next);
    }
    return moves[0].next == moves[1].next ? OURO_ENDING_HEAD_ON : OURO_ENDING_NONE;
}

// `lead` is above 0 when seat 0 takes the round, below when seat 1 does, and 0 for a draw.
static unsigned end_round(OuroGame *game, int lead) {
    ouro_match_end_round(game, lead == 0 ? OURO_NOBODY : lead < 0, game->rules.rounds);
    return OURO_EVENT_ROUND_OVER;
}

static unsigned make_moves(OuroGame *game, const DuelMove *moves) {
    // Both tails go first, because a head may enter the cell that either one leaves.
    for (int seat = 0; seat < SEATS; seat++) {
        if (!moves[seat].keeps_tail) {
            ouro_drop_tail(game, seat);
        }
    }
    unsigned events = OURO_EVENT_MOVED;
    for (int seat = 0; seat < SEATS; seat++) {
        ouro_push_head(game, seat, moves[seat].next, moves[seat].eats);
        events |= moves[seat].eats ? ouro_event_ate(seat) : 0;
    }
    if (events == OURO_EVENT_MOVED) {
        return events;
    }

    while (game->food_cells < game->rules.foods && game->free_cells > 0) {
        drop_food(game, (const bool[SEATS]){moves[0].eats, moves[1].eats});
    }
    if (game->food_cells == 0) {
        game->snakes[0].ending = game->snakes[1].ending = OURO_ENDING_FULL_BOARD;
        events |= end_round(game, game->snakes[0].length - game->snakes[1].length);
    }
    return events;
}

static unsigned step(OuroGame *game, const OuroDirection *inputs) {
    if (game->match.between_rounds) {
        return ouro_match_next_round(game);
    }

    DuelMove moves[SEATS] = {plan_move(game, 0, inputs[0]), plan_move(game, 1, inputs[1])};
    bool crashed[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        game->snakes[seat].ending = (uint8_t)judge_move(game, moves, seat);
        crashed[seat] = game->snakes[seat].ending != OURO_ENDING_NONE;
    }
    if (crashed[0] || crashed[1]) {
        return OURO_EVENT_CRASHED | end_round(game, crashed[1] - crashed[0]);
    }
    return make_moves(game, moves);
}

const OuroMode ouro_blockade = {
    .info =
        {
            .name = "blockade",
            .defaults = {.mode = OURO_MODE_BLOCKADE,
                         .revision = 1,
                         .width = 20,
                         .height = 20,
                         .interval_ms = INTERVAL_MS,
                         .rounds = ROUNDS},
            .ranking = OURO_RANK_NONE,
            .seats = SEATS,
            .traits = OURO_TRAIT_KEEPS_TAIL,
        },
    .start = start,
    .step = step,
    .interval_ms = ouro_match_interval_ms,
    .input_counts = ouro_snake_input_counts,
    .move_is_safe = ouro_snake_move_is_safe,
};

const OuroMode ouro_feast = {
    .info =
        {
            .name = "feast",
            .defaults = {.mode = OURO_MODE_FEAST,
                         .revision = 1,
                         .width = 20,
                         .height = 20,
                         .interval_ms = INTERVAL_MS,
                         .foods = FEAST_FOODS,
                         .rounds = ROUNDS},
            .ranking = OURO_RANK_NONE,
            .seats = SEATS,
        },
    .start = start,
    .step = step,
    .interval_ms = ouro_match_interval_ms,
    .input_counts = ouro_snake_input_counts,
    .move_is_safe = ouro_snake_move_is_safe,
};
