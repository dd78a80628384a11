// The pilot for a game whose moves are not plain.
//
// After each possible move it lets a simple player go on in imagination: one that heads for the
// nearest goal by safe steps. It takes the move after which that player gains soonest and still has
// room to live.
#include "pilot/scout.h"

#include "base/numbers.h"
#include "engine/twists/common/pieces.h"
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

// The steps from each cell to the nearest goal, round bodies and whatever should not be entered. A
// wave spreads from the goals, but only as far as it must to answer for the cells that are asked
// about.
typedef struct {
    OuroWave wave;
    int distance; // of the wave's front
    uint8_t steps[OURO_MAX_CELLS];
    OuroPushes pushes;
    OuroPiece pieces[OURO_MAX_PIECES]; // as they lay then
} Field;

static bool pieces_differ(const OuroGame *game, const Field *field) {
    return memcmp(field->pieces, game->lists.pieces, sizeof field->pieces) != 0;
}

static bool is_good_push(const OuroGame *game, const Field *field, OuroCell crate,
                         OuroDirection way) {
    return ouro_cell_is(game, crate, OURO_IS_PUSHABLE) &&
           field->pushes.counts[ouro_neighbour(game, crate, way)] < field->pushes.counts[crate];
}

static bool is_open(const OuroGame *game, OuroCell cell) {
    return !ouro_cell_is(game, cell, OURO_IS_SOLID) && game->tiles[cell] != OURO_TILE_POISON;
}

static void add_goal(const OuroGame *game, Field *field, OuroCell cell) {
    ouro_wave_add(&field->wave, ouro_cell_x(game, cell), ouro_cell_y(game, cell));
    field->steps[cell] = 0;
}

// The goals are whatever is wanted, and the cells from which something is pushed nearer its mark.
static void begin_field(const OuroGame *game, Field *field) {
    memcpy(field->pieces, game->lists.pieces, sizeof field->pieces);
    memset(field->steps, FAR, (size_t)ouro_cell_count(game));
    field->distance = 0;
    ouro_cells_open(&field->wave.dry, game, 0);
    ouro_wave_begin(&field->wave, game);
    if (ouro_pieces_have(game, OURO_IS_PUSHABLE)) {
        ouro_count_pushes(game, 0, &field->pushes);
    }
    for (int index = 0; index < game->lists.piece_count; index++) {
        OuroCell cell = game->lists.pieces[index].cell;
        if (!is_open(game, cell)) {
            field->wave.dry.rows[ouro_cell_y(game, cell)] &=
                ~((uint64_t)1 << ouro_cell_x(game, cell));
        }
        if (ouro_cell_is(game, cell, OURO_IS_WANTED)) {
            add_goal(game, field, cell);
        }
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell behind = ouro_neighbour(game, cell, ouro_opposite(way));
            if (is_good_push(game, field, cell, way) && !ouro_is_fixed(game, behind)) {
                add_goal(game, field, behind);
            }
        }
    }
}

static int steps_from(const OuroGame *game, Field *field, OuroCell cell) {
    OuroWave *wave = &field->wave;
    while (field->distance < FAR - 1 && ouro_cells_have(&wave->dry, game, cell)) {
        field->distance = ouro_wave_advance(wave) ? field->distance + 1 : FAR;
        for (int y = wave->top; y <= wave->bottom; y++) {
            uint8_t *steps = &field->steps[ouro_cell_at(game, 0, y)];
            for (uint64_t row = wave->front.rows[y]; row;) {
                steps[ouro_row_take(&row)] = (uint8_t)field->distance;
            }
        }
    }
    return field->steps[cell];
}

// The lower the better, for whichever head is better placed.
static int cost_of(const OuroGame *game, Field *field, OuroDirection input) {
    int least = INT16_MAX;
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroDirection way = ouro_input_way(game, seat, input);
        OuroCell next = ouro_neighbour(game, game->snakes[seat].head, way);
        int cost = is_good_push(game, field, next, way)
                       ? -1
                       : steps_from(game, field, next) + !is_open(game, next);
        least = smaller(least, cost);
    }
    return least;
}

static bool is_choice(const OuroGame *game, OuroDirection input) {
    return ouro_input_counts(game, 0, input) || input == game->snakes[0].heading;
}

static OuroDirection simple_move(const OuroGame *game, Field *field) {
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
            begin_field(&trial, &field);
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
