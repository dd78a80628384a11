// Changes to a level that is being drawn. Each leaves a level that can be written and shown: the
// snake has room, and every piece has its twist. It may not be playable yet: see Findings.
#ifndef LEVELS_EDITOR_SKETCH_H
#define LEVELS_EDITOR_SKETCH_H

#include "levels/level.h"
#include "levels/survey.h"

typedef enum {
    BRUSH_WALL,
    BRUSH_FLOOR,
    BRUSH_START,
    BRUSH_FOOD,
    BRUSH_PORTAL,
    BRUSH_KEY,
    BRUSH_BOX,
    BRUSH_CRATE,
    BRUSH_MARK,
    BRUSH_POISON,
    BRUSH_RUBBLE,
    BRUSH_COUNT
} Brush;

#define BRUSH_NAMES "wall floor start food portal key box crate mark poison rubble"

enum {
    SKETCH_PORTAL_PAIRS = 10 // each is written as a digit
};

// An empty board with a snake on it.
void sketch_begin(Level *level, bool puzzle);

// Takes what level_read() does, and whatever level_write() made of an unfinished level.
OuroError sketch_read(Level *level, Span text, OuroPlace *place);

// The brush that would paint what is on a cell. All of the snake is BRUSH_START.
Brush sketch_at(const Level *level, int x, int y);

// For any brush but BRUSH_START. A piece switches its twist on. The snake and cells off the board
// are left alone. False if the level holds no more such pieces.
bool sketch_paint(Level *level, int x, int y, Brush brush);

// Moves the snake's head there, over whatever lies in the body's way. It faces `heading`, or the
// next way clockwise that keeps it on the board.
void sketch_place_start(Level *level, int x, int y, OuroDirection heading);

// Adds or cuts columns on the right and rows at the bottom. The snake stays on the board.
OuroError sketch_resize(Level *level, int width, int height);

// Takes one line of a level's header, such as "goal: 12". A twist that is switched off takes its
// pieces with it. On an error nothing changes.
OuroError sketch_set(Level *level, Span line);

// The position to show: with what was drawn, and with no food that chance would add.
void sketch_lay_out(const Level *level, OuroGame *game);

// ---- findings.c: what the editor says of a level that is being drawn

typedef struct {
    OuroError fault; // what keeps it from being played
    Survey survey;
    bool odd_keys;   // there are not as many keys as boxes
    bool odd_crates; // nor as many marks as crates
    bool odd_portals;
} Findings;

void findings_of(const Level *level, Findings *findings);

#endif
