// Measures what a route leaves behind, in numbers that predict the steps to the foods after it.
#ifndef PILOT_FEATURES_H
#define PILOT_FEATURES_H

#include "pilot/trail.h"

// Reach: how soon the head can get to the free cells. Each is summed over a band of steps.
typedef enum {
    OURO_REACH_DRY,         // the share of the free cells not yet reached
    OURO_REACH_DRY_SQUARED, // which tells being shut in from having shut a few cells out
    OURO_REACH_VACATED,     // cells that the tail has left since, and are not yet reached
    OURO_REACH_KINDS
} OuroReachKind;

// Shape: how compact the free area is. Each is taken at several horizons: as it will be when the
// tail has moved on that far, if the head were to add nothing.
typedef enum {
    OURO_SHAPE_OUTLINE, // sides between the body and free cells
    OURO_SHAPE_WALLS,   // sides between the body and walls
    OURO_SHAPE_TURNS,
    OURO_SHAPE_SPREAD, // the variance of the free cells' places
    OURO_SHAPE_HEAD,   // how far the head is from their centre
    OURO_SHAPE_KINDS
} OuroShapeKind;

// The features lie in one array: reach by band, shape by horizon, and last the moves off the lanes.
enum {
    OURO_BANDS = 6,
    OURO_HORIZONS = 7,
    OURO_REACH_FEATURES = OURO_BANDS * OURO_REACH_KINDS,
    OURO_STRAY_FEATURE = OURO_REACH_FEATURES + OURO_HORIZONS * OURO_SHAPE_KINDS,
    OURO_FEATURES,
    OURO_FEATURE_UNIT = 64, // they are fixed-point numbers, so that every machine agrees
    OURO_TALLY_SIZE = 8,
};

// Quantities that add up over cells.
typedef struct {
    int32_t of[OURO_TALLY_SIZE];
} OuroTally;

// Running totals along the real body, so that measuring a route costs only the route's length.
typedef struct {
    OuroTally board;
    OuroTally cells[OURO_MAX_CELLS];
    OuroTally before[OURO_MAX_TRAIL + 1]; // of the trail's cells before each index
    int16_t contacts[OURO_MAX_AREA];      // pairs of body cells that touch, from each index on
} OuroSurvey;

// For a trail with no route yet.
void ouro_survey_begin(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail);

// These two fill their own parts of `features`, for a snake that leaves some cell free. Reach is
// by far the slower, and returns how many cells it visited.
void ouro_measure_shape(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail,
                        int32_t *features);
int ouro_measure_reach(const OuroMap *map, const OuroTrail *trail, int32_t *features);

#endif
