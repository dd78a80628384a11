// The pilot for a game whose moves are not plain.
//
// After each possible move it lets a simple player go on in imagination: one that heads for the
// nearest goal by safe steps. It takes the move after which that player gains soonest and still has
// room to live.
#include "pilot/scout.h"

#include "engine/twists/common/places.h"
#include "engine/twists/common/pushes.h"

#include <string.h>

enum {
    FAR = UINT8_MAX,
    FIELD_STEPS = 8,
    STEPS_AFTER_GAIN = 6, // so that a meal which leads into a crash counts for nothing

    // What things are worth, against one step.
    STEP_ALIVE_VALUE = 1000, // if it dies at all, the later the better
    CRAMP_VALUE = 200,       // for each cell that the snake lacks at the end
    DEATH_VALUE = 10 * 1000 * 1000,

    GAINS = OURO_EVENT_ATE | OURO_EVENT_UNLOCKED,
};

void ouro_imagine(OuroGame *copy, const OuroGame *game) {
    ouro_game_copy(copy, game);
    copy->random = game->score;
}

// The steps from each cell to the nearest goal, round bodies and whatever should not be entered.
typedef struct {
    uint8_t steps[OURO_MAX_CELLS];
    uint8_t pushes[OURO_MAX_CELLS];
    OuroPiece pieces[OURO_MAX_PIECES]; // as they lay then
} Field;

static bool pieces_differ(const OuroGame *game, const Field *field) {
    return memcmp(field->pieces, game->lists.pieces, sizeof field->pieces) != 0;
}

static bool is_good_push(const OuroGame *game, const Field *field, OuroCell crate,
                         OuroDirection way) {
    return ouro_cell_is(game, crate, OURO_IS_PUSHABLE) &&
           field->pushes[ouro_neighbour(game, crate, way)] < field->pushes[crate];
}

static bool is_open(const OuroGame *game, OuroCell cell) {
    return !ouro_cell_is(game, cell, OURO_IS_SOLID) && game->tiles[cell] != OURO_TILE_POISON;
}

// The goals are whatever is wanted, and the cells from which something is pushed nearer its mark.
static int list_goals(const OuroGame *game, Field *field, OuroCell *goals) {
    int count = 0;
    bool counted = false;
    for (int index = 0; index < game->lists.piece_count; index++) {
        OuroCell cell = game->lists.pieces[index].cell;
        if (ouro_cell_is(game, cell, OURO_IS_WANTED)) {
            goals[count++] = cell;
        } else if (ouro_cell_is(game, cell, OURO_IS_PUSHABLE)) {
            if (!counted) {
                ouro_count_pushes(game, field->pushes);
                counted = true;
            }
            for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
                OuroCell behind = ouro_neighbour(game, cell, ouro_opposite(way));
                if (is_good_push(game, field, cell, way) && !ouro_is_fixed(game, behind)) {
                    goals[count++] = behind;
                }
            }
        }
    }
    return count;
}

static void measure_field(const OuroGame *game, Field *field) {
    OuroCell queue[OURO_MAX_AREA + OURO_DIRECTIONS * OURO_MAX_PIECES];
    int count = list_goals(game, field, queue);
    memcpy(field->pieces, game->lists.pieces, sizeof field->pieces);
    memset(field->steps, FAR, (size_t)ouro_cell_count(game));
    for (int index = 0; index < count; index++) {
        field->steps[queue[index]] = 0;
    }
    for (int index = 0; index < count && field->steps[queue[index]] < FAR - 1; index++) {
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell next = ouro_neighbour(game, queue[index], way);
            if (field->steps[next] == FAR && is_open(game, next)) {
                field->steps[next] = field->steps[queue[index]] + 1;
                queue[count++] = next;
            }
        }
    }
}

// The lower the better, for whichever head is better placed.
static int cost_of(const OuroGame *game, const Field *field, OuroDirection input) {
    int least = INT16_MAX;
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroDirection way = ouro_input_way(game, seat, input);
        OuroCell next = ouro_neighbour(game, game->snakes[seat].head, way);
        int cost =
            is_good_push(game, field, next, way) ? -1 : field->steps[next] + !is_open(game, next);
        if (cost < least) {
            least = cost;
        }
    }
    return least;
}

static bool is_choice(const OuroGame *game, OuroDirection input) {
    return ouro_input_counts(game, 0, input) || input == game->snakes[0].heading;
}

static OuroDirection simple_move(const OuroGame *game, const Field *field) {
    OuroDirection best = OURO_NO_INPUT;
    int least = INT16_MAX;
    for (OuroDirection input = 0; input < OURO_DIRECTIONS; input++) {
        if (is_choice(game, input) && ouro_move_is_safe(game, 0, input)) {
            int cost = cost_of(game, field, input);
            if (cost < least) {
                best = input;
                least = cost;
            }
        }
    }
    return best;
}

// How many cells a head lacks, if it can reach neither its tail nor as many as its snake is long.
static int cramp(const OuroGame *game, int seat) {
    const OuroSnake *snake = &game->snakes[seat];
    bool seen[OURO_MAX_CELLS];
    memset(seen, false, (size_t)ouro_cell_count(game));
    OuroCell queue[OURO_MAX_AREA] = {snake->head};
    int count = 1;
    int wanted = 2 * snake->length;
    for (int index = 0; index < count && count <= wanted; index++) {
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell next = ouro_neighbour(game, queue[index], way);
            if (next == snake->tail && index > 0) {
                return 0;
            }
            if (!seen[next] && !ouro_cell_is(game, next, OURO_IS_SOLID)) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    return count > wanted ? 0 : wanted + 1 - count;
}

static int value_of(const OuroGame *game, OuroDirection first) {
    OuroGame trial;
    Field field;
    ouro_imagine(&trial, game);
    int limit = 2 * (game->rules.width + game->rules.height);
    int gained_at = limit;
    int steps = 0;
    for (OuroDirection input = first; steps < limit; input = simple_move(&trial, &field)) {
        unsigned events = ouro_game_step(&trial, &input);
        steps++;
        if (trial.status != OURO_PLAYING) {
            return trial.status == OURO_WON ? -steps : steps * STEP_ALIVE_VALUE - DEATH_VALUE;
        }
        if (events & GAINS && gained_at > steps) {
            gained_at = steps;
            limit = steps + STEPS_AFTER_GAIN;
        }
        // Measuring takes most of the time, and a field stays good for a while unless a piece
        // moves.
        if (steps % FIELD_STEPS == 1 || pieces_differ(&trial, &field)) {
            measure_field(&trial, &field);
        }
    }
    int value = -gained_at;
    for (int seat = 0; seat < trial.snake_count; seat++) {
        value -= CRAMP_VALUE * cramp(&trial, seat);
    }
    return value;
}

OuroDirection ouro_scout_move(const OuroGame *game, unsigned allowed) {
    OuroDirection best = OURO_NO_INPUT;
    int most = INT32_MIN;
    // The choice among equals changes with time, which breaks a fruitless round.
    for (unsigned turn = 0; turn < OURO_DIRECTIONS; turn++) {
        OuroDirection input = (OuroDirection)((turn + game->steps / 7) % OURO_DIRECTIONS);
        if (allowed >> input & 1U && is_choice(game, input) && ouro_move_is_safe(game, 0, input)) {
            int value = value_of(game, input);
            if (value > most) {
                best = input;
                most = value;
            }
        }
    }
    return best;
}
