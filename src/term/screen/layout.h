// Where a board, and the words that go with it, lie on the screen.
#ifndef TERM_SCREEN_LAYOUT_H
#define TERM_SCREEN_LAYOUT_H

#include "term/screen/paint.h"

typedef struct {
    bool fits;
    bool compact; // there is no room beside the board, so `panel` is two lines beneath it
    Area board;   // with its frame
    Area panel;
} ScreenLayout;

ScreenLayout layout_of_board(Area screen, const OuroRules *rules);

// For a mode whose board follows the screen: the largest of 20, 22 and 24 that fits.
int layout_suited_side(Area screen);

// The cells across and down of the largest board that has its panel beside it.
OuroPoint layout_largest_board(Area screen);

// Says what size the screen needs for a board that does not fit, and takes those lines off it.
void layout_explain(Area *screen, const OuroRules *rules);

#endif
