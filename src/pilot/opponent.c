// The three levels of duel opponent.
#include "ouro/opponent.h"

#include "engine/board/random.h"
#include "pilot/territory.h"

enum {
    CHOICES = 3, // straight on, right and left

    // `easy` takes a way for no reason, or forgets to steer, once in so many steps.
    WHIM_EVERY = 16,
    DOZE_EVERY = 12,

    // What things are worth to `hard`.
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
} Search;

static OuroDirection choice(const OuroGame *game, int seat, int index) {
    static const uint8_t quarter_turns[CHOICES] = {0, 1, 3};
    return (OuroDirection)((game->snakes[seat].heading + quarter_turns[index]) % OURO_DIRECTIONS);
}

static OuroCell cell_after(const OuroGame *game, int seat, OuroDirection way) {
    return ouro_neighbour(game, game->snakes[seat].head, way);
}

static OuroTerritory room_after(const OuroGame *game, int seat, OuroDirection way) {
    OuroCell next = cell_after(game, seat, way);
    OuroTerritory room;
    ouro_measure_territories(game, &next, 1, &room);
    return room;
}

// Dice that depend on the position alone.
static int whim(const OuroGame *game, int seat, OuroDirection way, int limit) {
    uint64_t state = game->steps;
    state = state * OURO_MAX_CELLS + game->snakes[(seat + 1) % game->snake_count].head;
    state = state * OURO_MAX_CELLS + cell_after(game, seat, way);
    return ouro_random_below(&state, limit);
}

// Heads for food, or else mostly straight on, and never asks whether there is a way back.
static int easy_value(const OuroGame *game, int seat, OuroDirection way) {
    if (whim(game, seat, way, WHIM_EVERY) == 0) {
        return WIN_VALUE;
    }
    bool straight = way == game->snakes[seat].heading;
    return 2 * straight + whim(game, seat, way, 2) - 4 * room_after(game, seat, way).food_distance;
}

// Only in Melee does the longer snake survive a meeting of heads.
static bool fears(const OuroGame *game, int seat, int rival) {
    return rival != seat && (game->rules.mode != OURO_MODE_MELEE ||
                             game->snakes[rival].length >= game->snakes[seat].length);
}

static bool risks_head_on(const OuroGame *game, int seat, OuroDirection way) {
    for (int rival = 0; rival < game->snake_count; rival++) {
        for (int i = 0; i < CHOICES && fears(game, seat, rival); i++) {
            if (cell_after(game, rival, choice(game, rival, i)) == cell_after(game, seat, way)) {
                return true;
            }
        }
    }
    return false;
}

// Keeps to the larger room and clear of the other head, but does not think about what that will do.
static int medium_value(const OuroGame *game, int seat, OuroDirection way) {
    OuroTerritory room = room_after(game, seat, way);
    int cells = room.cells;
    if (game->food_cells > 0 && cells > 2 * game->snakes[seat].length) {
        cells = 2 * game->snakes[seat].length; // room enough: food comes first
    }
    if (risks_head_on(game, seat, way)) {
        cells /= 2;
    }
    return (cells * OURO_NO_FOOD_DISTANCE - room.food_distance) * 4 +
           2 * (way == game->snakes[seat].heading) + whim(game, seat, way, 2);
}

static int share_value(OuroTerritory share, const OuroSnake *snake) {
    int missing = snake->length > share.cells ? snake->length - share.cells : 0;
    return CELL_VALUE * share.cells + EXIT_VALUE * share.exits + CRAMP_VALUE * missing;
}

static int judge(Search *search, const OuroGame *game) {
    const OuroSnake *own = &game->snakes[search->seat];
    const OuroSnake *rival = &game->snakes[1 - search->seat];
    OuroTerritory shares[OURO_MAX_SEATS];
    ouro_measure_territories(game, (const OuroCell[]){own->head, rival->head}, OURO_MAX_SEATS,
                             shares);
    search->budget -= shares[0].cells + shares[1].cells;
    return share_value(shares[0], own) - share_value(shares[1], rival);
}

static int best_value(Search *search, const OuroGame *game, int depth, int floor, int ceiling);

// The value of a move if the rival, who really moves at the same time, could see it and reply.
// Values outside `floor` to `ceiling` cannot matter, and are only bounds (alpha-beta pruning).
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep
static int move_value(Search *search, const OuroGame *game, OuroDirection way, int depth, int floor,
                      int ceiling) {
    int rival = 1 - search->seat;
    for (int i = 0; i < CHOICES && ceiling > floor && search->budget >= 0; i++) {
        OuroDirection inputs[OURO_MAX_SEATS];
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
        ceiling = value < ceiling ? value : ceiling;
    }
    return ceiling;
}

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep
static int best_value(Search *search, const OuroGame *game, int depth, int floor, int ceiling) {
    if (depth == 0) {
        return judge(search, game);
    }
    for (int i = 0; i < CHOICES && floor < ceiling; i++) {
        int value = move_value(search, game, choice(game, search->seat, i), depth, floor, ceiling);
        floor = value > floor ? value : floor;
    }
    return floor;
}

// Searches one step deeper at a time, and keeps the move of the deepest search that it finished.
static OuroDirection hard_move(const OuroGame *game, int seat) {
    Search search = {seat, CELL_BUDGET};
    int hunger[CHOICES] = {0};
    for (int i = 0; i < CHOICES; i++) {
        if (ouro_move_is_safe(game, seat, choice(game, seat, i))) {
            hunger[i] =
                FOOD_STEP_VALUE * room_after(game, seat, choice(game, seat, i)).food_distance;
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

OuroDirection ouro_opponent_move(const OuroGame *game, int seat, OuroLevel level) {
    OuroDirection best = choice(game, seat, 0);
    if (game->status != OURO_PLAYING || game->match.between_rounds ||
        game->snakes[seat].length == 0) {
        return best;
    }
    if (level == OURO_LEVEL_HARD && game->rules.mode != OURO_MODE_MELEE) {
        return hard_move(game, seat);
    }
    if (level == OURO_LEVEL_EASY && whim(game, seat, ouro_opposite(best), DOZE_EVERY) == 0) {
        return best;
    }
    int most = -ENDLESS_VALUE;
    for (int i = 0; i < CHOICES; i++) {
        OuroDirection way = choice(game, seat, i);
        if (!ouro_move_is_safe(game, seat, way)) {
            continue;
        }
        int value =
            level == OURO_LEVEL_EASY ? easy_value(game, seat, way) : medium_value(game, seat, way);
        if (value > most) {
            most = value;
            best = way;
        }
    }
    return best;
}

const char *ouro_level_name(OuroLevel level) {
    static const char *const names[OURO_LEVEL_COUNT] = {"easy", "medium", "hard"};
    return (unsigned)level < OURO_LEVEL_COUNT ? names[level] : NULL;
}
