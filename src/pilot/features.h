// What a route leaves behind, in numbers that predict the steps to the foods after it.
#ifndef PILOT_FEATURES_H
#define PILOT_FEATURES_H

#include "pilot/flood.h"

// Reach: how soon the head can get to the free cells. Each is summed over a band of steps.
typedef enum {
    OURO_REACH_DRY,         // the share of the free cells not yet reached
    OURO_REACH_DRY_SQUARED, // which tells being shut in from having shut a few cells out
    OURO_REACH_VACATED,     // cells that the tail has left since, and are not yet reached
    OURO_REACH_KINDS
} OuroReachKind;

// Spread: how compact the free area is. Each is taken at several horizons: as it will be when the
// tail has moved on that far, if the head were to add nothing.
typedef enum {
    OURO_SPREAD_VARIANCE, // of the free cells' places
    OURO_SPREAD_HEAD,     // how far the head is from their centre
    OURO_SPREAD_KINDS
} OuroSpreadKind;

// Outline: how tidily the body lies. Each is the mean from one horizon to the next. See outline.h.
typedef enum {
    OURO_OUTLINE_SIDES, // between the body and free cells
    OURO_OUTLINE_WALLS, // sides between the body and walls
    OURO_OUTLINE_TURNS,
    OURO_OUTLINE_MATES,  // pairs of body cells whose lanes lead to the same two cells
    OURO_OUTLINE_STRAYS, // moves against the lanes
    OURO_OUTLINE_KINDS
} OuroOutlineKind;

// The features lie in one array: reach by band, then spread and outline by horizon.
enum {
    OURO_BANDS = 6,
    OURO_HORIZONS = 7,
    OURO_FIRST_SPREAD = OURO_BANDS * OURO_REACH_KINDS,
    OURO_FIRST_OUTLINE = OURO_FIRST_SPREAD + OURO_HORIZONS * OURO_SPREAD_KINDS,
    OURO_FEATURES = OURO_FIRST_OUTLINE + OURO_HORIZONS * OURO_OUTLINE_KINDS,
    OURO_FEATURE_UNIT = 64, // they are fixed-point numbers, so that every machine agrees
    OURO_AXES = 4,
};

// A cell's place, or the sum of several.
typedef struct {
    int32_t along[OURO_AXES];
    int32_t squares;
} OuroMoments;

// Running totals along the real body, so that measuring a route costs only the route's length.
typedef struct {
    OuroMoments board;
    OuroMoments cells[OURO_MAX_CELLS];
    OuroMoments before[OURO_MAX_TRAIL + 1]; // of the trail's cells before each index
} OuroSurvey;

// How many steps away a horizon is. OURO_HORIZONS gives the end of the last.
int ouro_horizon(const OuroMap *map, int horizon);

// For a trail with no route yet.
void ouro_survey_begin(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail);

// These two fill their own parts of `features`, for a snake that leaves some cell free.
void ouro_measure_spread(OuroSurvey *survey, const OuroMap *map, const OuroTrail *trail,
                         int32_t *features);

// This is by far the slower, so it goes a band at a time, in order, spreading a flood just begun.
void ouro_measure_reach(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail, int band,
                        int32_t *features);

// ---- weights.c: how many later steps each feature costs, as tools/fit found from the pilot's
// games

enum {
    OURO_PHASES = 9, // evenly spaced from an empty board to a full one
    OURO_WEIGHT_UNIT = 64,
};

typedef struct {
    int16_t walled[OURO_PHASES][OURO_FEATURES];
    int16_t wrapped[OURO_PHASES][OURO_FEATURES];
} OuroWeights;

extern const OuroWeights ouro_fitted_weights;

#endif
