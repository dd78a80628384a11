// `hard` in Blockade and Feast.
#include "base/numbers.h"
#include "pilot/opponents/choices.h"

enum {
    // What things are worth.
    CELL_VALUE = 2,
    EXIT_VALUE = 1,
    CRAMP_VALUE = -200, // for each cell by which a territory is too small to hold its snake
    FOOD_STEP_VALUE = 150,
    DRAW_VALUE = -1500,
    WIN_VALUE = 10 * 1000 * 1000,
    ENDLESS_VALUE = 2 * WIN_VALUE,

    // The search is bounded by the cells of the positions that it judges, and never by a clock.
    CELL_BUDGET = 45 * 1000,
    MAX_DEPTH = 8,
};

typedef struct {
    int seat;
    int budget; // the search's values mean nothing once this is negative
} DuelSearch;

static int share_value(OuroTerritory share, const OuroSnake *snake) {
    int missing = snake->length > share.cells ? snake->length - share.cells : 0;
    return CELL_VALUE * share.cells + EXIT_VALUE * share.exits + CRAMP_VALUE * missing;
}

static int judge(DuelSearch *search, const OuroGame *game) {
    const OuroSnake *own = &game->snakes[search->seat];
    const OuroSnake *rival = &game->snakes[1 - search->seat];
    OuroTerritory shares[OURO_DUEL_SEATS];
    ouro_measure_territories(game, (const OuroCell[]){own->head, rival->head}, OURO_DUEL_SEATS,
                             shares);
    search->budget -= shares[0].cells + shares[1].cells;
    return share_value(shares[0], own) - share_value(shares[1], rival);
}

static int best_value(DuelSearch *search, const OuroGame *game, int depth, int floor, int ceiling);

// The value of a move if the rival, who really moves at the same time, could see it and reply.
// Values outside `floor` to `ceiling` cannot matter, and are only bounds (alpha-beta pruning).
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep
static int move_value(DuelSearch *search, const OuroGame *game, OuroDirection way, int depth,
                      int floor, int ceiling) {
    int rival = 1 - search->seat;
    for (int i = 0; i < CHOICES && ceiling > floor && search->budget >= 0; i++) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        inputs[search->seat] = way;
        inputs[rival] = choice(game, rival, i);
        OuroGame next;
        ouro_game_copy(&next, game);
        next.random = 0; // where the next food falls is not ours to know
        search->budget -= ouro_cell_count(game) / 16;

        int value = DRAW_VALUE;
        if (!(ouro_game_step(&next, inputs) & OURO_EVENT_ROUND_OVER)) {
            value = best_value(search, &next, depth - 1, floor, ceiling);
        } else if (next.match.round_winner >= 0) {
            // Win soon, lose late.
            value = next.match.round_winner == rival ? -WIN_VALUE - depth : WIN_VALUE + depth;
        }
        ceiling = smaller(ceiling, value);
    }
    return ceiling;
}

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep
static int best_value(DuelSearch *search, const OuroGame *game, int depth, int floor, int ceiling) {
    if (depth == 0) {
        return judge(search, game);
    }
    for (int i = 0; i < CHOICES && floor < ceiling; i++) {
        int value = move_value(search, game, choice(game, search->seat, i), depth, floor, ceiling);
        floor = larger(floor, value);
    }
    return floor;
}

// Searches one step deeper at a time, and keeps the move of the deepest search that it finished.
OuroDirection ouro_hard_duel_move(const OuroGame *game, int seat) {
    DuelSearch search = {seat, CELL_BUDGET};
    OuroRoomMap map;
    ouro_room_map_read(&map, game);
    int hunger[CHOICES] = {0};
    for (int i = 0; i < CHOICES; i++) {
        if (ouro_move_is_safe(game, seat, choice(game, seat, i))) {
            hunger[i] = FOOD_STEP_VALUE * food_distance_after(&map, seat, choice(game, seat, i));
        }
    }
    int chosen = 0;
    for (int depth = 1; depth <= MAX_DEPTH; depth++) {
        int best = chosen;
        int floor = -ENDLESS_VALUE;
        for (int tried = 0; tried < CHOICES; tried++) {
            int i = (chosen + tried) % CHOICES; // the best so far goes first, which prunes the most
            OuroDirection way = choice(game, seat, i);
            if (!ouro_move_is_safe(game, seat, way)) {
                continue;
            }
            int value = move_value(&search, game, way, depth, floor + hunger[i], ENDLESS_VALUE);
            if (value - hunger[i] > floor) {
                floor = value - hunger[i];
                best = i;
            }
        }
        if (search.budget < 0) {
            break;
        }
        chosen = best;
    }
    return choice(game, seat, chosen);
}
