// `hard` in Melee. It searches as if its nearest rivals saw each of its moves and replied together.
// The others just keep moving, since eight snakes have too many replies to try.
#include "base/numbers.h"
#include "engine/melee/turn.h"
#include "engine/twists/common/places.h"
#include "pilot/opponents/choices.h"
#include "pilot/opponents/shelter.h"

enum {
    // What things are worth.
    CELL_VALUE = 10,
    RIVAL_CELL_VALUE = -10, // shared among the rivals
    CRAMP_VALUE = -100,     // for each cell by which a territory is too small to hold its snake
    LENGTH_VALUE = 150,
    LEAD = 4, // over the longest rival, past which more length is only in the way
    FOOD_STEP_VALUE = -8,
    FAR_FOOD = 14,      // stands for the distance of a food that others would reach first
    HUNGER_VALUE = -40, // for each step by which health is short of
    RESERVE = 30,       // so many more than the way to food
    HEALTH_VALUE = 5,   // among hazards, for each point that will be left outside them
    RIVAL_VALUE = -500,
    POINT_VALUE = 600,   // with respawn, where points win,
    DETOUR_VALUE = -120, // and so each step to the nearest food counts at once
    WIN_VALUE = 1000 * 1000,
    GUESS_VALUE = 2, // in steps: a meeting of heads takes a rival's right guess, so it may not come
    ENDLESS_VALUE = 2 * WIN_VALUE,

    // The cells that all the seats of a game may visit for one step, if all of them are `hard`.
    CELL_BUDGET = 240 * 1000,
    TURN_COST = 20, // of playing one, in cells
    MAX_DEPTH = 10,
    MAX_FOES = 2,
};

typedef struct {
    int seat;
    bool wins_alone; // not with respawn, nor in a game that never had a rival
    int budget;      // the search's values mean nothing once this is negative
    int foes[MAX_FOES];
    int foe_count;
} MeleeSearch;

typedef struct {
    OuroDirection ways[CHOICES];
    int count;
} Moves;

// A snake with no safe move goes straight on.
static Moves safe_moves(const OuroGame *game, int seat) {
    Moves moves = {.ways = {choice(game, seat, 0)}};
    for (int i = 0; i < CHOICES; i++) {
        if (ouro_melee_move_is_safe(game, seat, choice(game, seat, i))) {
            moves.ways[moves.count++] = choice(game, seat, i);
        }
    }
    if (moves.count == 0 || game->snakes[seat].length == 0) {
        moves.count = 1;
    }
    return moves;
}

// Only rivals whose heads could meet ours within the search.
static void pick_foes(MeleeSearch *search, const OuroGame *game, int depth) {
    OuroCell head = game->snakes[search->seat].head;
    search->foe_count = 0;
    for (int reach = 1; reach <= 2 * depth + 1; reach++) {
        for (int seat = 0; seat < game->snake_count && search->foe_count < MAX_FOES; seat++) {
            const OuroSnake *rival = &game->snakes[seat];
            if (rival->length > 0 && ouro_distance(game, head, rival->head) == reach) {
                search->foes[search->foe_count++] = seat;
            }
        }
    }
}

static int cramp_value(OuroTerritory share, const OuroSnake *snake) {
    return CRAMP_VALUE * (snake->length - smaller(snake->length, share.cells));
}

// The head has paid for its own cell already.
static int cost_after_head(const OuroGame *game, int seat) {
    OuroCell head = game->snakes[seat].head;
    int cost = ouro_cost_of_shelter(game, head);
    return cost > 0 ? cost - ouro_hazard_damage(game, head) : 0;
}

static int judge(MeleeSearch *search, const OuroGame *game) {
    int seats[OURO_SEAT_LIMIT] = {search->seat};
    int count = 1;
    int longest = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (seat != search->seat && game->snakes[seat].length > 0) {
            seats[count++] = seat;
            longest = larger(longest, game->snakes[seat].length);
        }
    }
    OuroCell heads[OURO_SEAT_LIMIT];
    for (int i = 0; i < count; i++) {
        heads[i] = game->snakes[seats[i]].head;
    }
    OuroTerritory shares[OURO_SEAT_LIMIT];
    ouro_measure_territories(game, heads, count, shares);
    search->budget -= ouro_cell_count(game);

    const OuroSnake *own = &game->snakes[search->seat];
    int food_distance = smaller(shares[0].food_distance, FAR_FOOD);
    int health = game->lists.fighters[search->seat].health;
    if (ouro_has_hazards(game)) {
        health -= cost_after_head(game, search->seat);
    }
    int spare_health = health - food_distance;
    int value = CELL_VALUE * shares[0].cells + cramp_value(shares[0], own) +
                LENGTH_VALUE * smaller(own->length - longest, LEAD) +
                FOOD_STEP_VALUE * food_distance +
                HUNGER_VALUE * (RESERVE - smaller(spare_health, RESERVE));
    if (ouro_has_hazards(game)) {
        value += HEALTH_VALUE * health;
    }
    if (game->rules.respawn) {
        value += POINT_VALUE * game->lists.fighters[search->seat].points;
    }
    for (int i = 1; i < count; i++) {
        value += RIVAL_VALUE + RIVAL_CELL_VALUE * shares[i].cells / (count - 1) -
                 cramp_value(shares[i], &game->snakes[seats[i]]) / 2 / (count - 1);
    }
    return value;
}

static int move_value(MeleeSearch *search, const OuroGame *game, OuroDirection way, int depth,
                      int floor, int ceiling);

// Win soon, and lose late.
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep
static int best_value(MeleeSearch *search, const OuroGame *game, int depth, int floor,
                      int ceiling) {
    const OuroSnake *own = &game->snakes[search->seat];
    if (own->length == 0) {
        return -WIN_VALUE - depth + GUESS_VALUE * (own->ending == OURO_ENDING_HEAD_ON);
    }
    if (own->length == game->lists.segment_count && search->wins_alone) {
        return WIN_VALUE + depth;
    }
    if (depth == 0) {
        return judge(search, game);
    }
    Moves moves = safe_moves(game, search->seat);
    for (int i = 0; i < moves.count && floor < ceiling; i++) {
        int value = move_value(search, game, moves.ways[i], depth, floor, ceiling);
        floor = larger(floor, value);
    }
    return floor;
}

// The value of a move after the foes' worst reply. Values outside `floor` to `ceiling` cannot
// matter, and are only bounds (alpha-beta pruning).
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep
static int move_value(MeleeSearch *search, const OuroGame *game, OuroDirection way, int depth,
                      int floor, int ceiling) {
    Moves moves[OURO_SEAT_LIMIT];
    OuroDirection inputs[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < game->snake_count; seat++) {
        moves[seat] = safe_moves(game, seat);
        inputs[seat] = seat == search->seat ? way : moves[seat].ways[0];
    }
    int replies = 1;
    for (int i = 0; i < search->foe_count; i++) {
        replies *= moves[search->foes[i]].count;
    }
    for (int reply = 0; reply < replies && ceiling > floor && search->budget >= 0; reply++) {
        for (int i = 0, rest = reply; i < search->foe_count; i++) {
            const Moves *foe = &moves[search->foes[i]];
            inputs[search->foes[i]] = foe->ways[rest % foe->count];
            rest /= foe->count;
        }
        OuroGame next;
        ouro_game_copy(&next, game);
        ouro_melee_turn(&next, inputs);
        search->budget -= TURN_COST + ouro_cell_count(game) / 32;
        ceiling = smaller(ceiling, best_value(search, &next, depth - 1, floor, ceiling));
    }
    return ceiling;
}

// Searches one step deeper at a time, until the budget is spent.
OuroDirection ouro_hard_melee_move(const OuroGame *game, int seat) {
    MeleeSearch search = {.seat = seat, .budget = CELL_BUDGET / shared_seats(game)};
    search.wins_alone =
        !game->rules.respawn && game->snakes[seat].length < game->lists.segment_count;
    Moves moves = safe_moves(game, seat);
    OuroRoomMap map;
    ouro_room_map_read(&map, game);
    int detours[CHOICES] = {0};
    for (int i = 0; i < moves.count && moves.count > 1 && game->rules.respawn; i++) {
        detours[i] = DETOUR_VALUE * food_distance_after(&map, seat, moves.ways[i]);
    }
    int chosen = 0;
    for (int depth = 1; depth <= MAX_DEPTH && moves.count > 1 && search.budget >= 0; depth++) {
        pick_foes(&search, game, depth);
        int best = chosen;
        int floor = -ENDLESS_VALUE;
        for (int tried = 0; tried < moves.count; tried++) {
            int i = (chosen + tried) % moves.count; // the best so far goes first, to prune the most
            int value = detours[i] + move_value(&search, game, moves.ways[i], depth,
                                                floor - detours[i], ENDLESS_VALUE);
            if (value > floor && search.budget >= 0) {
                floor = value;
                best = i;
            }
        }
        chosen = best;
    }
    return moves.ways[chosen];
}
