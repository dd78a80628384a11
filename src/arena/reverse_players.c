// The idle, casual and expert apples, and one run of each.
#include "arena/reverse_players.h"

#include "base/numbers.h"
#include "engine/board/random.h"
#include "ouro/opponent.h"

#include <stdlib.h>

enum {
    DELAY_STEPS = 10, // 250 ms
    SLIP_EVERY = 50,  // one decision in so many is a random key, or none

    // How the casual player rates a cell.
    LANE_SIGHT = 9,    // it minds a snake that heads its way from this far
    WARY_DISTANCE = 5, // and one that can turn from this far, wherever that heads
    BODY_FEAR = 1000,
    NEARNESS_FEAR = 10, // for each cell that either is nearer
    COMFORT_MARGIN = 4, // closer to an edge than this, it drifts back
};

static int fear_of_hunter(const OuroHunter *hunter, int x, int y) {
    int dx = x - hunter->head.x;
    int dy = y - hunter->head.y;
    int distance = abs(dx) + abs(dy);
    bool in_lane = dx * ouro_dx(hunter->heading) + dy * ouro_dy(hunter->heading) == distance;
    int nearness = in_lane ? LANE_SIGHT + larger(0, LANE_SIGHT - distance) : 0;
    if (distance > LANE_SIGHT) {
        return 0;
    }
    if (hunter->kind != OURO_HUNTER_GREEN) {
        nearness += larger(0, WARY_DISTANCE - distance);
    }
    return NEARNESS_FEAR * nearness;
}

static int fear_of_edges(int place, int side) {
    return larger(0, COMFORT_MARGIN - place) + larger(0, COMFORT_MARGIN - (side - 1 - place));
}

static int fear_of_cell(const OuroGame *game, const OuroChase *seen, OuroCell cell) {
    int x = ouro_cell_x(game, cell);
    int y = ouro_cell_y(game, cell);
    int fear = ouro_hunter_at(seen, x, y) ? BODY_FEAR : 0;
    for (int i = 0; i < seen->hunter_count; i++) {
        fear += fear_of_hunter(&seen->hunters[i], x, y);
    }
    return fear + fear_of_edges(x, game->rules.width) + fear_of_edges(y, game->rules.height);
}

// It knows where its own keys have taken it, but of the snakes only what it has `seen`.
static OuroDirection casual_move(const OuroGame *game, const OuroChase *seen, uint64_t *dice) {
    if (ouro_random_below(dice, SLIP_EVERY) == 0) {
        return (OuroDirection)ouro_random_below(dice, OURO_NO_INPUT + 1);
    }
    OuroCell apple = game->snakes[0].head;
    OuroDirection best = OURO_NO_INPUT;
    int least = fear_of_cell(game, seen, apple);
    for (OuroDirection way = 0; way < OURO_NO_INPUT; way++) {
        OuroCell next = ouro_neighbour(game, apple, way);
        int fear = fear_of_cell(game, seen, next);
        if (ouro_tile(game, next) != OURO_TILE_EDGE && fear < least) {
            least = fear;
            best = way;
        }
    }
    return best;
}

AppleRun apple_run(OuroGame *game, AppleSkill skill, uint64_t seed) {
    AppleRun run = {0};
    OuroChase history[DELAY_STEPS] = {0};
    uint64_t dice = ~seed; // apart from the game's own numbers
    while (game->status == OURO_PLAYING && game->elapsed_ms < APPLE_RUN_LIMIT_MS) {
        OuroChase *oldest = &history[game->steps % DELAY_STEPS];
        OuroDirection input = OURO_NO_INPUT;
        if (skill != APPLE_IDLE && game->steps % OURO_APPLE_TURN_STEPS == 0) {
            input =
                skill == APPLE_CASUAL ? casual_move(game, oldest, &dice) : ouro_apple_move(game);
        }
        *oldest = game->chase;
        ouro_game_step(game, &input);
        for (int i = 0; i < game->chase.hunter_count; i++) {
            run.met[game->chase.hunters[i].kind] |= game->chase.hunters[i].moves > 0;
        }
        run.snake_steps += game->chase.hunter_count;
    }
    return run;
}
