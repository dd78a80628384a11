// What is on the board, in the same terms for every mode. Both the canvas and the terminal draw
// from this, so neither knows one mode from another.
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "play/game/play.h"

enum {
    SCENE_MAX_FIGURES = OURO_MAX_HUNTERS + 3,
    SCENE_MAX_POINTS = 2 * OURO_MAX_AREA + OURO_MAX_HUNTERS * OURO_MAX_HUNTER_LENGTH,
    SCENE_MAX_MARKS = OURO_MAX_HUNTERS + 16,
    SCENE_MAX_PLAN = 512,
};

typedef enum {
    SKIN_PLAYER,
    SKIN_RIVAL,
    SKIN_GHOST,
    SKIN_GREEN, // these three are in the order of OuroHunterKind
    SKIN_YELLOW,
    SKIN_RED,
    SKIN_COUNT
} Skin;

OuroPoint scene_point(const OuroGame *game, int cell);

// A snake, or an apple that is played. Figures are listed from the back to the front.
typedef struct {
    Skin skin;
    bool is_apple;
    bool crashed;
    const OuroPoint *points; // head first; a hunter's may lie outside the board
    int length;
    OuroDirection heading;
    OuroDirection gaze;    // toward the latest key
    OuroPoint tail_before; // before the latest step
    float progress;        // from 0 to 1, how far the picture is through the latest step
    OuroPoint meal;
    float meal_age_ms; // since it ate at `meal`; negative if it has not eaten
} Figure;

typedef enum {
    MARK_WARNING, // a hunter with `skin` is about to enter here, going `way`
    MARK_CRASH,   // what was hit by a head going `way`; for the edge, just off the board.
                  // For an apple that was eaten, its own cell and no way
    MARK_TRAP,    // the coach: a move that leads into a trap
    MARK_HINT,    // the coach: a move, going `way`, that keeps a way out
} MarkKind;

typedef struct {
    MarkKind kind;
    OuroPoint at;
    OuroDirection way;
    Skin skin;
} Mark;

typedef struct {
    const OuroGame *game; // for the size, wrap, and the tiles of walls and food
    int figure_count;
    Figure figures[SCENE_MAX_FIGURES];
    int mark_count;
    Mark marks[SCENE_MAX_MARKS];
    int plan_length;
    OuroPoint plan[SCENE_MAX_PLAN]; // where the autopilot means to go, from the cell after the head
    float time_ms;                  // game time, for things that move by themselves
    float aftermath;                // from 0 to 1 while a crash or the end of a game is animated
    int point_count;
    OuroPoint points[SCENE_MAX_POINTS];
} Scene;

void scene_of_play(Scene *scene, const Play *play);

// A bare position, standing still.
void scene_of_game(Scene *scene, const OuroGame *game);

// A typical moment of a mode on a small board, for a picture in a menu. It lives in `game`.
void scene_of_mode(Scene *scene, OuroGame *game, OuroModeId mode);

#endif
