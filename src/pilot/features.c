// Measures the reach and the spread that a route leaves behind.
#include "pilot/features.h"
#include "base/numbers.h"

int ouro_horizon(const OuroMap *map, int horizon) {
    static const int steps[OURO_HORIZONS + 1] = {0, 16, 40, 72, 112, 160, 220, 300};
    return ouro_map_scale(map, steps[horizon]);
}

void ouro_measure_reach(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail, int band,
                        int32_t *features) {
    static const int band_ends[OURO_BANDS] = {12, 24, 36, 56, 100, INT16_MAX};
    OuroFloodSums sums = ouro_flood_spread(flood, map, trail, ouro_map_scale(map, band_ends[band]));
    int64_t free = flood->free;
    int32_t *reach = &features[(ptrdiff_t)band * OURO_REACH_KINDS];
    reach[OURO_REACH_DRY] = (int32_t)(sums.dry * OURO_FEATURE_UNIT / free);
    reach[OURO_REACH_DRY_SQUARED] = (int32_t)(sums.dry_squared * OURO_FEATURE_UNIT / (free * free));
    reach[OURO_REACH_VACATED] = (int32_t)(sums.vacated * OURO_FEATURE_UNIT / (free + flood->steps));
}

static int ring_distance(int a, int b, int side) {
    return smaller(magnitude(a - b), side - magnitude(a - b));
}

// A ring has no ends to measure from. Distances to two marks a quarter turn apart serve instead.
static OuroMoments place_of(const OuroMap *map, OuroCell cell) {
    int x = cell % map->stride - 1;
    int y = cell / map->stride - 1;
    OuroMoments place = {.along = {x, y}};
    if (map->wrap) {
        place = (OuroMoments){.along = {
                                  ring_distance(x, 0, map->width),
                                  ring_distance(x, map->width / 4, map->width),
                                  ring_distance(y, 0, map->height),
                                  ring_distance(y, map->height / 4, map->height),
                              }};
    }
    for (int axis = 0; axis < OURO_AXES; axis++) {
        place.squares += place.along[axis] * place.along[axis];
    }
    return place;
}

static void add(OuroMoments *restrict sum, const OuroMoments *restrict part, int sign) {
    for (int axis = 0; axis < OURO_AXES; axis++) {
        sum->along[axis] += sign * part->along[axis];
    }
    sum->squares += sign * part->squares;
}

// Carries the running totals on from `first` to the head.
static void sum_trail(OuroSurvey *survey, const OuroTrail *trail, int first) {
    OuroMoments sum = survey->before[first];
    for (int index = first; index <= trail->head; index++) {
        add(&sum, &survey->cells[trail->cells[index]], 1);
        survey->before[index + 1] = sum;
    }
}

void ouro_survey_begin(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail) {
    survey->board = survey->before[0] = (OuroMoments){0};
    for (int i = 0; i < map->area; i++) {
        survey->cells[map->cells[i]] = place_of(map, map->cells[i]);
        add(&survey->board, &survey->cells[map->cells[i]], 1);
    }
    sum_trail(survey, trail, 0);
}

void ouro_measure_spread(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail,
                         int32_t *features) {
    sum_trail(survey, trail, trail->start + 1);
    const OuroMoments *head = &survey->cells[ouro_trail_head(trail)];
    int32_t *spread = &features[OURO_FIRST_SPREAD];
    for (int horizon = 0; horizon < OURO_HORIZONS; horizon++, spread += OURO_SPREAD_KINDS) {
        int tail = smaller(trail->tail + ouro_horizon(map, horizon), trail->head);
        int count = map->area - (trail->head - tail + 1);
        OuroMoments free = survey->board;
        add(&free, &survey->before[trail->head + 1], -1);
        add(&free, &survey->before[tail], 1);

        int64_t variance = (int64_t)free.squares * count;
        int off_centre = 0;
        for (int axis = 0; axis < OURO_AXES; axis++) {
            variance -= (int64_t)free.along[axis] * free.along[axis];
            off_centre += magnitude(head->along[axis] * count - free.along[axis]);
        }
        spread[OURO_SPREAD_VARIANCE] =
            (int32_t)(2 * variance * OURO_FEATURE_UNIT / ((int64_t)count * count * map->side));
        spread[OURO_SPREAD_HEAD] = off_centre * OURO_FEATURE_UNIT / (2 * count);
    }
}
