// Measures what a route leaves behind, in numbers that predict the steps to the foods after it.
#include "pilot/features.h"

#include "pilot/flood.h"

// A tally starts with a cell's place on each axis.
enum {
    AXES = 4,
    SQUARES = AXES,
    WALLS,
    STRAYS,
    TURNS
};

// Counts of sides and turns are large, and are quartered to keep the weights of one size.
enum {
    COUNT_UNIT = OURO_FEATURE_UNIT / 4
};

static const int band_ends[OURO_BANDS] = {12, 24, 36, 56, 100, INT16_MAX};
static const int horizons[OURO_HORIZONS] = {0, 16, 40, 72, 112, 160, 220};

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int magnitude(int value) {
    return value < 0 ? -value : value;
}

int ouro_measure_reach(const OuroMap *map, const OuroTrail *trail, int32_t *features) {
    OuroFlood flood;
    ouro_flood_begin(&flood, map, trail);
    int length = ouro_trail_length(trail);
    int64_t free = flood.dry;
    for (int band = 0; band < OURO_BANDS; band++, features += OURO_REACH_KINDS) {
        int end = ouro_map_scale(map, band_ends[band]);
        int64_t dry = 0;
        int64_t dry_squared = 0;
        int64_t unreached = 0;
        while (flood.steps < end && ouro_flood_step(&flood, map, trail)) {
            dry += flood.dry;
            dry_squared += (int64_t)flood.dry * flood.dry;
            unreached += free + smaller(flood.steps + 1, length) - flood.count;
        }
        features[OURO_REACH_DRY] = (int32_t)(dry * OURO_FEATURE_UNIT / free);
        features[OURO_REACH_DRY_SQUARED] = (int32_t)(dry_squared * OURO_FEATURE_UNIT / free / free);
        features[OURO_REACH_VACATED] =
            (int32_t)((unreached - dry) * OURO_FEATURE_UNIT / (free + flood.steps));
    }
    return flood.count + flood.steps;
}

static int ring_distance(int a, int b, int side) {
    return smaller(magnitude(a - b), side - magnitude(a - b));
}

// A ring has no ends to measure from. Distances to two marks a quarter turn apart serve instead.
static OuroTally tally_cell(const OuroMap *map, OuroCell cell) {
    int x = cell % (map->width + 2) - 1;
    int y = cell / (map->width + 2) - 1;
    OuroTally tally = {{x, y}};
    if (map->wrap) {
        tally = (OuroTally){{ring_distance(x, 0, map->width), ring_distance(y, 0, map->height),
                             ring_distance(x, map->width / 4, map->width),
                             ring_distance(y, map->height / 4, map->height)}};
    }
    for (int axis = 0; axis < AXES; axis++) {
        tally.of[SQUARES] += tally.of[axis] * tally.of[axis];
    }
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        tally.of[WALLS] += map->exits[cell][exit] == OURO_NO_CELL;
    }
    return tally;
}

static void add(OuroTally *restrict sum, const OuroTally *restrict part) {
    for (int i = 0; i < OURO_TALLY_SIZE; i++) {
        sum->of[i] += part->of[i];
    }
}

static void subtract(OuroTally *restrict sum, const OuroTally *restrict part) {
    for (int i = 0; i < OURO_TALLY_SIZE; i++) {
        sum->of[i] -= part->of[i];
    }
}

// The exits of a cell alternate between its row and its column.
static bool share_row(const OuroMap *map, OuroCell a, OuroCell b) {
    return (map->exits[a][0] == b) | (map->exits[a][OURO_LANES] == b);
}

// Carries the running totals on from `first` to the head.
static void tally_trail(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail, int first) {
    OuroTally sum = survey->before[first];
    int strays = sum.of[STRAYS];
    int turns = sum.of[TURNS];
    for (int index = first; index <= trail->head; index++) {
        const OuroCell *cell = &trail->cells[index];
        strays += index > 0 && !ouro_map_is_lane(map, cell[-1], cell[0]);
        turns += index > 1 && share_row(map, cell[-1], cell[-2]) != share_row(map, cell[-1], *cell);
        add(&sum, &survey->cells[*cell]);
        survey->before[index + 1] = sum;
        survey->before[index + 1].of[STRAYS] = strays;
        survey->before[index + 1].of[TURNS] = turns;
    }
}

void ouro_survey_begin(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail) {
    survey->board = (OuroTally){{0}};
    for (int i = 0; i < map->area; i++) {
        survey->cells[map->cells[i]] = tally_cell(map, map->cells[i]);
        add(&survey->board, &survey->cells[map->cells[i]]);
    }
    survey->before[0] = (OuroTally){{0}};
    tally_trail(survey, map, trail, 0);
    int contacts = 0;
    for (int index = trail->start; index >= 0; index--) {
        for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
            int entered = trail->entered[map->exits[trail->cells[index]][exit]];
            contacts += entered > index && entered <= trail->start;
        }
        survey->contacts[index] = (int16_t)contacts;
    }
}

// Where the tail is at each horizon, and how many pairs of body cells touch then. The arrays are
// padded to a size that compilers turn into vector instructions.
enum {
    PADDED_HORIZONS = 8
};
typedef struct {
    int16_t tails[PADDED_HORIZONS];
    int16_t contacts[PADDED_HORIZONS];
} Future;

static Future foresee(const OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail) {
    Future future = {{0}, {0}};
    for (int horizon = 0; horizon < OURO_HORIZONS; horizon++) {
        int tail = smaller(trail->tail + ouro_map_scale(map, horizons[horizon]), trail->head);
        future.tails[horizon] = (int16_t)tail;
        future.contacts[horizon] = (int16_t)(tail <= trail->start ? survey->contacts[tail] : 0);
    }
    for (int index = trail->start + 1; index <= trail->head; index++) {
        for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
            int16_t entered = trail->entered[map->exits[trail->cells[index]][exit]];
            int16_t older = (int16_t)(entered < index ? entered : OURO_NEVER_ENTERED);
            for (int horizon = 0; horizon < PADDED_HORIZONS; horizon++) {
                future.contacts[horizon] += older >= future.tails[horizon];
            }
        }
    }
    return future;
}

static void measure_spread(const OuroTally *free, int count, const OuroTally *head, int side,
                           int32_t *shape) {
    int64_t variance = (int64_t)free->of[SQUARES] * count;
    int off_centre = 0;
    for (int axis = 0; axis < AXES; axis++) {
        variance -= (int64_t)free->of[axis] * free->of[axis];
        off_centre += magnitude(head->of[axis] * count - free->of[axis]);
    }
    shape[OURO_SHAPE_SPREAD] =
        (int32_t)(2 * variance * OURO_FEATURE_UNIT / ((int64_t)count * count * side));
    shape[OURO_SHAPE_HEAD] = off_centre * OURO_FEATURE_UNIT / (2 * count);
}

void ouro_measure_shape(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail,
                        int32_t *features) {
    tally_trail(survey, map, trail, trail->start + 1);
    Future future = foresee(survey, map, trail);
    int32_t *shape = &features[OURO_REACH_FEATURES];
    features[OURO_STRAY_FEATURE] = 0;
    for (int horizon = 0; horizon < OURO_HORIZONS; horizon++, shape += OURO_SHAPE_KINDS) {
        int length = trail->head - future.tails[horizon] + 1;
        OuroTally body = survey->before[trail->head + 1];
        subtract(&body, &survey->before[future.tails[horizon]]);
        OuroTally free = survey->board;
        subtract(&free, &body);

        int outline = OURO_DIRECTIONS * length - 2 * future.contacts[horizon] - body.of[WALLS];
        shape[OURO_SHAPE_OUTLINE] = outline * COUNT_UNIT;
        shape[OURO_SHAPE_WALLS] = body.of[WALLS] * COUNT_UNIT;
        shape[OURO_SHAPE_TURNS] = body.of[TURNS] * COUNT_UNIT;
        measure_spread(&free, map->area - length, &survey->cells[ouro_trail_head(trail)], map->side,
                       shape);
        // A stray move counts once for each horizon that it outlasts.
        if (horizon > 0 && length > 1) {
            features[OURO_STRAY_FEATURE] += body.of[STRAYS] * OURO_FEATURE_UNIT;
        }
    }
}
