// An apple that looks ahead: it forecasts where the hunters will be, and keeps a way through them.
#include "base/numbers.h"
#include "ouro/opponent.h"

#include <string.h>

enum {
    HORIZON = 10, // in the apple's moves

    // What a move is worth: each term outweighs all of those below it.
    SURVIVAL_VALUE = 1000 * 1000,
    REST_VALUE = 1000,
    ENOUGH_REST = 5,
    RED_FEAR = 2 * REST_VALUE,
    RED_DISTANCE = 5,
};

// A set of cells: bit x of row y. The empty rows above and below spare the bounds checks.
typedef struct {
    uint64_t rows[OURO_MAX_SIDE + 2];
} CellRows;

static bool holds(const CellRows *cells, int x, int y) {
    return (cells->rows[y + 1] >> x & 1U) != 0;
}

static void mark_hunters(const OuroGame *game, CellRows *danger) {
    for (int i = 0; i < game->chase.hunter_count; i++) {
        const OuroHunter *hunter = &game->chase.hunters[i];
        OuroPoint points[OURO_MAX_HUNTER_LENGTH];
        ouro_hunter_points(hunter, points);
        for (const OuroPoint *at = points; at < points + hunter->length; at++) {
            if (at->x >= 0 && at->y >= 0 && at->x < game->rules.width &&
                at->y < game->rules.height) {
                danger->rows[at->y + 1] |= (uint64_t)1 << at->x;
            }
        }
    }
}

// The cells that hunters cover during each of the apple's next moves, were it to stand still.
// The forecast knows only the hunters in sight, and nothing that the dice decide.
static void forecast(const OuroGame *game, CellRows *dangers) {
    OuroGame future;
    ouro_game_copy(&future, game);
    future.random = 0;
    future.rules.erratic = false;
    memset(future.chase.spawn_wait, UINT8_MAX, sizeof future.chase.spawn_wait);
    memset(dangers, 0, HORIZON * sizeof *dangers);
    const OuroDirection stand = OURO_NO_INPUT;
    for (int step = 0; step < HORIZON * OURO_APPLE_TURN_STEPS; step++) {
        future.status = OURO_PLAYING;
        ouro_game_step(&future, &stand);
        // No hunter is faster than the apple, so a move's first and last steps show it all.
        if (step % OURO_APPLE_TURN_STEPS == 0 ||
            step % OURO_APPLE_TURN_STEPS == OURO_APPLE_TURN_STEPS - 1) {
            mark_hunters(&future, &dangers[step / OURO_APPLE_TURN_STEPS]);
        }
    }
}

// For how many moves the best path from that cell stays alive.
static int survival(const OuroGame *game, const CellRows *dangers, int x, int y) {
    uint64_t board_row = UINT64_MAX >> (OURO_MAX_SIDE - game->rules.width);
    CellRows reach = {0};
    reach.rows[y + 1] = (uint64_t)1 << x;
    for (int move = 1; move < HORIZON; move++) {
        uint64_t above = 0;
        uint64_t any = 0;
        for (int row = 1; row <= game->rules.height; row++) {
            uint64_t here = reach.rows[row];
            uint64_t spread = here | here << 1 | here >> 1 | above | reach.rows[row + 1];
            reach.rows[row] = spread & board_row & ~dangers[move].rows[row];
            any |= reach.rows[row];
            above = here;
        }
        if (any == 0) {
            return move;
        }
    }
    return HORIZON;
}

// A red snake answers every move, so the forecast says little of it: better to keep away.
static int fear_of_reds(const OuroChase *chase, int x, int y) {
    int fear = 0;
    for (int i = 0; i < chase->hunter_count; i++) {
        const OuroHunter *hunter = &chase->hunters[i];
        int nearness = RED_DISTANCE - magnitude(x - hunter->head.x) - magnitude(y - hunter->head.y);
        if (hunter->kind == OURO_HUNTER_RED && nearness > 0) {
            fear += RED_FEAR * nearness * nearness;
        }
    }
    return fear;
}

static int cell_value(const OuroGame *game, const CellRows *dangers, int x, int y) {
    int rest = 0;
    while (rest < HORIZON && !holds(&dangers[rest], x, y)) {
        rest++;
    }
    int moves = rest == 0 || rest == HORIZON ? rest : survival(game, dangers, x, y);
    return SURVIVAL_VALUE * moves + REST_VALUE * (rest < ENOUGH_REST ? rest : ENOUGH_REST) -
           fear_of_reds(&game->chase, x, y) -
           2 * (magnitude(2 * x - game->rules.width) + magnitude(2 * y - game->rules.height));
}

OuroDirection ouro_apple_move(const OuroGame *game) {
    if (game->chase.apple_wait > 0 || game->steps % OURO_APPLE_TURN_STEPS != 0) {
        return OURO_NO_INPUT;
    }
    CellRows dangers[HORIZON];
    forecast(game, dangers);
    OuroCell apple = game->snakes[0].head;
    OuroDirection best = OURO_NO_INPUT;
    int most = cell_value(game, dangers, ouro_cell_x(game, apple), ouro_cell_y(game, apple));
    for (OuroDirection way = 0; way < OURO_NO_INPUT; way++) {
        OuroCell next = ouro_neighbour(game, apple, way);
        if (ouro_tile(game, next) == OURO_TILE_EDGE) {
            continue;
        }
        int value = cell_value(game, dangers, ouro_cell_x(game, next), ouro_cell_y(game, next));
        if (value > most) {
            most = value;
            best = way;
        }
    }
    return best;
}
