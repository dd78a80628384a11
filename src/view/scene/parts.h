// What a scene is made of. Figures are what moves by itself: snakes, and the apple of Reverse.
// Items lie on the board, as food and keys do. Marks are drawn over both, to point something out.
#ifndef VIEW_SCENE_PARTS_H
#define VIEW_SCENE_PARTS_H

#include "ouro/game.h"

enum {
    SCENE_MAX_FIGURES = OURO_MAX_HUNTERS + OURO_SEAT_LIMIT + 2, // and a ghost with its twin
    SCENE_MAX_POINTS = 2 * (OURO_MAX_AREA + OURO_SEAT_LIMIT) + SCENE_MAX_FIGURES +
                       OURO_MAX_HUNTERS * OURO_MAX_HUNTER_LENGTH,
    SCENE_MAX_ITEMS = OURO_MAX_AREA + 2 * OURO_MAX_PIECES,
    SCENE_MAX_MARKS = OURO_MAX_HUNTERS + 5 * OURO_SEAT_LIMIT + OURO_DIRECTIONS,
    SCENE_MAX_PLAN = 512,
    SCENE_SHRINK_WARNING = 6, // steps
    SCENE_LABELS = 10,        // a label is a digit
    SCENE_NEWBORN_MS = 1800   // for so long the viewer's own snake is pointed out
};

typedef enum {
    SKIN_PLAYER, // add a seat
    SKIN_RIVAL,
    SKIN_CHOICES = 12, // those that no seat wears are there to be chosen
    SKIN_GHOST = SKIN_CHOICES,
    SKIN_GREEN,
    SKIN_YELLOW,
    SKIN_RED,
    SKIN_COUNT
} Skin;

typedef enum {
    FACE_CALM,
    FACE_HUNGRY, // food is just ahead
    FACE_STARTLED,
    FACE_CONFUSED,
    FACE_WAITING,
    FACE_CRASHED,
    FACE_FIERCE,
    FACE_COUNT
} Face;

// How a point of a body leads to the one before it.
typedef struct {
    uint8_t way; // an OuroDirection; for a head, the way that it faces
    bool jumps;  // it went that way and came out somewhere else. Wrap is no jump
    bool gap;
} Joint;

// A snake, or an apple that is played.
typedef struct {
    Skin skin;
    int seat; // -1 for a hunter or a ghost
    bool is_apple;
    Face face;
    // Head first; a hunter's may lie outside the board. Both have `length` entries, and then one
    // for the cell that the tail has left, if it `trails`.
    const OuroPoint *points;
    const Joint *joints;
    int length;
    bool trails;
    bool has_gaps;
    OuroDirection gaze; // toward the latest key
    float progress;     // from 0 to 1, how far the picture is through the latest move
    float age_ms;       // since it came on to the board
    OuroPoint meal;
    float meal_age_ms; // since it ate at `meal`; negative if it has not eaten
    int confusion;     // for so many more steps
    float health;      // from 0 to 1
} Figure;

typedef enum {
    ITEM_STAYS,
    ITEM_COMES, // with the latest step
    ITEM_GOES,  // it is gone from the game, and only a picture that glides still shows it
} ItemChange;

// Food, a key, rubble or the like.
typedef struct {
    uint8_t tile;   // an OuroTile
    uint8_t change; // a ItemChange
    OuroPoint at;
    OuroPoint from;    // before the latest step
    OuroPoint drift;   // where it is heading, or zero
    OuroPoint partner; // its key, its other portal or its only mark, or else `at`
    int8_t label;      // shared with what it belongs to, or -1
    bool is_portal;
    bool has_wings;
    bool invites_ring;
} Item;

typedef enum {
    MARK_WARNING, // a hunter with `skin` is about to enter here, going `way`
    MARK_ENTRY,   // a player's snake will come back here, facing `way`
    MARK_CRASH,   // what was hit by a head going `way`; for the edge, just off the board.
                  // For one that was caught, its own cell and no way
    MARK_TRAP,    // the coach: a move that leads into a trap
    MARK_HINT,    // the coach: a move, going `way`, that keeps a way out
    // These pass.
    MARK_MEAL,      // for `points`
    MARK_NEAR_MISS, // a head that was going `way` turned here
    MARK_JUMP,      // a head has turned up here, going `way`
    MARK_EXIT,      // a snake vanished
} MarkKind;

typedef struct {
    MarkKind kind;
    OuroPoint at;
    OuroDirection way;
    Skin skin;
    int points;
    float phase; // from 0 to 1 through the life of a mark that passes
    bool covers; // in a terminal, it takes the place of whatever is on its cell
} Mark;

typedef struct {
    const OuroGame *game; // for the size, wrap, walls and light

    // A front end may change these two before it draws.
    unsigned mine; // a bit for each seat of the viewer's own
    bool turned;   // shapes are drawn a quarter turn clockwise

    float time_ms;   // game time, for things that move by themselves
    float progress;  // from 0 to 1, how far the picture is through the latest step
    float aftermath; // from 0 to 1 while a crash or the end of a game is animated
    bool dark;       // only lit cells, pieces and hunters show
    bool two_headed; // a tail may become the head
    bool tail_is_target;
    bool ringed;     // a head has caught its tail
    int reach;       // the steps from which a head draws food, or 0
    int label_count; // how many labels the items have among them

    int figure_count;
    Figure figures[SCENE_MAX_FIGURES];
    int mark_count;
    Mark marks[SCENE_MAX_MARKS];
    int item_count;
    Item items[SCENE_MAX_ITEMS];
    int plan_length;
    OuroPoint plan[SCENE_MAX_PLAN]; // where the autopilot means to go, from the cell after the head
    int point_count;
    OuroPoint points[SCENE_MAX_POINTS];
    Joint joints[SCENE_MAX_POINTS];
} Scene;

OuroPoint scene_point(const OuroGame *game, int cell);

// The steps between two places, leaving walls and wrap aside.
int points_apart(OuroPoint a, OuroPoint b);

bool figure_is_player(const Figure *figure);

// The layers of a picture, from the back to the front. Each figure is in one.
bool figure_is_ghost(const Figure *figure);
bool figure_is_played_snake(const Figure *figure);
bool figure_is_hunter(const Figure *figure);
bool figure_is_played_apple(const Figure *figure);

// Whether a skin is that of the viewer's own snake, among others that are not.
bool scene_singles_out(const Scene *scene, Skin skin);

// Whether a royale is about to shrink, and may take this cell.
bool scene_warns_of_hazard(const Scene *scene, OuroCell cell);

Figure *scene_add_figure(Scene *scene, Skin skin);

// Lays the next point of the latest figure, and leaves counting it to the caller. False if it lies
// on the one before, as stacked segments do. `joint.way` is kept only for a head or a jump.
bool scene_add_point(Scene *scene, const Figure *figure, OuroPoint point, Joint joint);

Item *scene_add_item(Scene *scene, OuroTile tile, int cell, ItemChange change);
Mark *scene_add_mark(Scene *scene, MarkKind kind, OuroPoint at, OuroDirection way, Skin skin);

#endif
