// Melee: up to eight snakes, whose turn is that of Battlesnake. This file has the rounds and the
// match; engine/melee/ has the turn, the food, the hazards and the places.
#include "engine/board/bodies.h"
#include "engine/melee/food.h"
#include "engine/melee/hazards.h"
#include "engine/melee/places.h"
#include "engine/melee/turn.h"
#include "engine/mode.h"
#include "engine/modes/match.h"

#include <string.h>

enum {
    SNAKES = 2,
    SIDE = 11,
    INTERVAL_MS = 160,

    // Battlesnake's own settings.
    FOOD_CHANCE = 15,
    MINIMUM_FOOD = 1,
    HAZARD_DAMAGE = 14,
    SHRINK_EVERY = 25,
};

static OuroError start(OuroGame *game, const OuroMaze *maze) {
    (void)maze;
    memset(game->snakes, 0, sizeof game->snakes);
    ouro_bodies_open(game);
    ouro_royale_begin(game);
    ouro_melee_lay_snakes(game);
    ouro_melee_lay_food(game);
    return OURO_OK;
}

// The seat that has first place to itself.
static int leader(const OuroGame *game) {
    int found = OURO_NOBODY;
    int count = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (ouro_seat_place(game, seat) == 1) {
            found = seat;
            count++;
        }
    }
    return count == 1 ? found : OURO_NOBODY;
}

// A drawn round counts for nobody, and ends the match only if that is a single round.
static unsigned end_round(OuroGame *game, int winner) {
    int rounds = game->rules.respawn ? 1 : game->rules.rounds;
    if (!ouro_match_end_round(game, winner, rounds) && rounds == 1) {
        game->match.between_rounds = false;
        game->status = OURO_DRAW;
    }
    return OURO_EVENT_ROUND_OVER;
}

static unsigned end_if_time_is_up(OuroGame *game, const OuroDirection *inputs) {
    if (game->elapsed_ms < OURO_RESPAWN_MATCH_MS) {
        return ouro_melee_respawn(game, inputs);
    }
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroSnake *snake = &game->snakes[seat];
        if (snake->length > 0) {
            snake->ending = OURO_ENDING_TIME_UP;
        }
    }
    return end_round(game, leader(game));
}

static unsigned end_if_one_is_left(OuroGame *game) {
    int survivor = OURO_NOBODY;
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (game->snakes[seat].length > 0) {
            if (survivor != OURO_NOBODY) {
                return 0;
            }
            survivor = seat;
        }
    }
    return end_round(game, survivor);
}

static unsigned end_if_out(OuroGame *game) {
    if (game->snakes[0].length > 0) {
        game->score++;
        return 0;
    }
    game->match.round_winner = OURO_NOBODY;
    game->status = OURO_DEAD;
    return OURO_EVENT_ROUND_OVER;
}

static unsigned step(OuroGame *game, const OuroDirection *inputs) {
    if (game->match.between_rounds) {
        return ouro_match_next_round(game);
    }
    unsigned events = ouro_melee_turn(game, inputs);
    ouro_melee_drop_food(game);
    if (game->hazards.shrink_wait > 0) {
        ouro_royale_turn(game);
    }
    if (game->rules.ruleset == OURO_RULESET_SOLO) {
        return events | end_if_out(game);
    }
    if (!game->rules.respawn) {
        return events | end_if_one_is_left(game);
    }
    events |= end_if_time_is_up(game, inputs);
    game->score = ouro_seat_score(game, 0);
    return events;
}

static bool input_counts(const OuroGame *game, int seat, OuroDirection input) {
    return game->snakes[seat].length > 0 && input != game->snakes[seat].heading;
}

const OuroMode ouro_melee = {
    .info =
        {
            .name = "melee",
            .defaults = {.mode = OURO_MODE_MELEE,
                         .revision = 1,
                         .width = SIDE,
                         .height = SIDE,
                         .interval_ms = INTERVAL_MS,
                         .rounds = 1,
                         .snakes = SNAKES,
                         .food_chance = FOOD_CHANCE,
                         .minimum_food = MINIMUM_FOOD,
                         .hazard_damage = HAZARD_DAMAGE,
                         .shrink_every = SHRINK_EVERY},
            .traits = OURO_TRAIT_ANY_SEATS | OURO_TRAIT_HEALTH | OURO_TRAIT_KNOCKOUTS |
                      OURO_TRAIT_STACKS | OURO_TRAIT_RANDOM_START | OURO_TRAIT_REVERSAL_KILLS |
                      OURO_TRAIT_LONGER_WINS,
            .ranking = OURO_RANK_NONE,
            .seats = SNAKES,
        },
    .start = start,
    .adopt = ouro_melee_adopt_snakes,
    .step = step,
    .interval_ms = ouro_match_interval_ms,
    .input_counts = input_counts,
    .move_is_safe = ouro_melee_move_is_safe,
};
