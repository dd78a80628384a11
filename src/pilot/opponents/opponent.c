// The levels of opponent. `easy` and `medium` look one move ahead, and the others search.
#include "ouro/opponent.h"

#include "engine/board/random.h"
#include "pilot/champion/sizes.h"
#include "pilot/opponents/choices.h"
#include "pilot/opponents/shelter.h"

#include <limits.h>

enum {
    // `easy` takes a way for no reason, or forgets to steer, once in so many steps.
    WHIM_EVERY = 16,
    DOZE_EVERY = 12,

    // Both count a step toward food as 4.
    SHELTER_VALUE = -8, // for each point of health that it takes to get out of the hazards
    DOOMED_VALUE = INT_MIN / 2,
};

// Dice that depend on the position alone.
static int whim(const OuroGame *game, int seat, OuroDirection way, int limit) {
    uint64_t state = game->steps;
    const OuroSnake *rival = &game->snakes[(seat + 1) % shared_seats(game)];
    state = state * OURO_MAX_CELLS + (rival->length > 0 ? rival->head : 0);
    state = state * OURO_MAX_CELLS + cell_after(game, seat, way);
    return ouro_random_below(&state, limit);
}

// Heads for food, or else mostly straight on, and never asks whether there is a way back.
static int easy_value(const OuroRoomMap *map, int seat, OuroDirection way) {
    const OuroGame *game = map->game;
    if (whim(game, seat, way, WHIM_EVERY) == 0 &&
        ouro_hazard_damage(game, cell_after(game, seat, way)) <= 0) {
        return INT_MAX;
    }
    bool straight = way == game->snakes[seat].heading;
    return 2 * straight + whim(game, seat, way, 2) - 4 * food_distance_after(map, seat, way);
}

// Whether a rival could enter the same cell, and would not lose by it.
static bool risks_head_on(const OuroGame *game, int seat, OuroCell next) {
    bool longer_wins = ouro_rules_have(&game->rules, OURO_TRAIT_LONGER_WINS);
    for (int rival = 0; rival < game->snake_count; rival++) {
        if (rival == seat ||
            (longer_wins && game->snakes[rival].length < game->snakes[seat].length)) {
            continue;
        }
        for (int i = 0; i < CHOICES; i++) {
            if (cell_after(game, rival, choice(game, rival, i)) == next) {
                return true;
            }
        }
    }
    return false;
}

// Keeps to the larger room and clear of the other head, but does not think about what that will do.
static int medium_value(const OuroRoomMap *map, int seat, OuroDirection way) {
    const OuroGame *game = map->game;
    // Where there is food, that comes before any more room than this.
    int enough = game->food_cells > 0 ? 2 * game->snakes[seat].length : OURO_MAX_AREA;
    OuroRoom room = ouro_room_measure(map, cell_after(game, seat, way), enough);
    int cells = room.cells < enough ? room.cells : enough;
    if (risks_head_on(game, seat, cell_after(game, seat, way))) {
        cells /= 2;
    }
    return (cells * OURO_NO_FOOD_DISTANCE - room.food_distance) * 4 +
           2 * (way == game->snakes[seat].heading) + whim(game, seat, way, 2);
}

// What hazards take from the value of a move.
static int hazard_value(const OuroGame *game, int seat, OuroDirection way) {
    int cost = ouro_cost_of_shelter(game, cell_after(game, seat, way));
    bool doomed = cost > 0 && cost >= game->lists.fighters[seat].health - 1;
    return SHELTER_VALUE * cost + (doomed ? DOOMED_VALUE : 0);
}

// A snake that is still stacked has a fourth move, which may be the only one among a map's hazards.
static bool must_go_back(const OuroGame *game, int seat) {
    bool must = ouro_has_hazards(game) && game->snakes[seat].head == game->snakes[seat].tail;
    for (int i = 0; must && i < CHOICES; i++) {
        must = !ouro_move_is_safe(game, seat, choice(game, seat, i));
    }
    return must;
}

OuroDirection ouro_opponent_move(const OuroGame *game, int seat, OuroDifficulty difficulty) {
    OuroDirection best = choice(game, seat, 0);
    if (game->status != OURO_PLAYING || game->match.between_rounds ||
        game->snakes[seat].length == 0) {
        return best;
    }
    if (must_go_back(game, seat)) {
        return ouro_opposite(best);
    }
    if (difficulty == OURO_DIFFICULTY_CHAMPION) {
        return ouro_champion_move(game, seat);
    }
    if (difficulty == OURO_DIFFICULTY_HARD) {
        return (ouro_rules_have(&game->rules, OURO_TRAIT_KNOCKOUTS)
                    ? ouro_hard_melee_move
                    : ouro_hard_duel_move)(game, seat);
    }
    if (difficulty == OURO_DIFFICULTY_EASY &&
        whim(game, seat, ouro_opposite(best), DOZE_EVERY) == 0 &&
        ouro_hazard_damage(game, cell_after(game, seat, best)) <= 0) {
        return best;
    }
    OuroGame copy;
    OuroRoomMap map;
    ouro_room_map_read(&map, ouro_livable_board(game, &copy));
    int most = INT_MIN;
    for (int i = 0; i < CHOICES; i++) {
        OuroDirection way = choice(game, seat, i);
        if (!ouro_move_is_safe(game, seat, way)) {
            continue;
        }
        int value = difficulty == OURO_DIFFICULTY_EASY ? easy_value(&map, seat, way)
                                                       : medium_value(&map, seat, way);
        if (ouro_has_hazards(game)) {
            value += hazard_value(game, seat, way);
        }
        if (value > most) {
            most = value;
            best = way;
        }
    }
    return best;
}

const char *ouro_difficulty_name(OuroDifficulty difficulty) {
    static const char *const names[OURO_DIFFICULTY_COUNT] = {"easy", "medium", "hard", "champion"};
    return (unsigned)difficulty < OURO_DIFFICULTY_COUNT ? names[difficulty] : NULL;
}
