// The level editor but for input and output: strokes of a brush, mirrors, undo and redo.
#ifndef LEVELS_EDITOR_EDITOR_H
#define LEVELS_EDITOR_EDITOR_H

#include "levels/editor/sketch.h"

enum {
    EDITOR_VERSIONS = 501 // the present one, and those that undo can bring back
};

enum {
    MIRROR_LEFT_RIGHT = 1 << 0,
    MIRROR_TOP_BOTTOM = 1 << 1,
};

// Large. A front end sets `brush` and `mirrors` itself, and only reads the rest.
typedef struct {
    Brush brush;
    unsigned mirrors; // MIRROR_ bits: where a stroke is repeated

    Level level; // with the stroke that is under way
    int x;       // of the cursor
    int y;
    bool stroking;
    Brush ink;     // of that stroke
    bool full;     // the latest stroke had more pieces than a level holds
    bool renaming; // the latest version changed the name alone

    int oldest; // these three count versions since the level was opened
    int present;
    int newest;
    Level versions[EDITOR_VERSIONS]; // a ring
} Editor;

// Forgets the history, and keeps the brush and the mirrors.
void editor_open(Editor *editor, const Level *level);

// Takes a version that was made elsewhere, as one step to undo.
void editor_adopt(Editor *editor, const Level *level);

// Moves the cursor, as near to the cell as the board allows. A stroke paints every cell on the way.
void editor_move(Editor *editor, int x, int y);

// Begins a stroke at the cursor. One that begins on what its brush paints erases, as does one that
// is `erasing`. The start's brush turns the snake if it begins on the head.
void editor_press(Editor *editor, bool erasing);

// Ends a stroke, which is then one step to undo.
void editor_release(Editor *editor);

// Takes back the stroke that is under way.
void editor_cancel(Editor *editor);

// As in sketch.h, and each is one step to undo. So is a name that is typed letter by letter.
OuroError editor_resize(Editor *editor, int width, int height);
OuroError editor_set(Editor *editor, Span line);

// Gives a level other marks, or with two zeros none. A puzzle's come from editor_prove().
OuroError editor_mark(Editor *editor, uint32_t two_stars, uint32_t three_stars);

// Gives a puzzle the marks for its minimum. They go when its game changes.
void editor_prove(Editor *editor, uint32_t minimum);

// -1 undoes and 1 redoes.
bool editor_can_travel(const Editor *editor, int steps);
void editor_travel(Editor *editor, int steps);

#endif
