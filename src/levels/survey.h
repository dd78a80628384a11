// What an editor warns of: the places in a maze that cap what can be scored.
#ifndef LEVELS_SURVEY_H
#define LEVELS_SURVEY_H

#include "ouro/rules.h"

typedef enum {
    SURVEY_FINE,     // or a wall
    SURVEY_SEALED,   // walls cut it off from the start
    SURVEY_DEAD_END, // a snake that goes in cannot turn round
    SURVEY_DOOR,     // the only cell between two parts, so a long snake passes it but once
    SURVEY_KINDS
} SurveyKind;

typedef struct {
    uint8_t cells[OURO_MAX_SIDE][OURO_MAX_SIDE]; // a SurveyKind, by y and then x
    int counts[SURVEY_KINDS];
    int full_score; // if the snake filled every cell that is no wall
    int score_cap;  // no game scores more; -1 for a puzzle, and where a twist lifts the cap
    bool hopeless;  // the cap keeps the snake from its goal, and from filling the board
} Survey;

// Looks at the walls, the start and the rules alone.
void survey_of(const OuroSetup *setup, Survey *survey);

// "sealed", "dead_end" or "door".
const char *survey_kind_name(SurveyKind kind);

#endif
