// What the pages other than the board have in common: a sheet with a title, and lists of rows.
#ifndef TERM_UI_MENU_H
#define TERM_UI_MENU_H

#include "term/ui/hints.h"
#include "term/ui/ui.h"

typedef struct {
    Phrase label;
    Phrase value;
    bool adjustable; // left and right change the value
    bool apart;      // a blank line goes above it, if there is room
} Row;

typedef Row (*RowMaker)(Ui *ui, int index);

enum {
    MENU_NARROW =
        52 // for a list of short rows, whose values would otherwise be far from their labels
};

// What a key asks of a page, once menu_press() has dealt with the rest.
typedef enum {
    MENU_NONE,
    MENU_CHOOSE,
    MENU_PREVIOUS,
    MENU_NEXT,
} MenuAction;

// The middle of the screen, where a sheet goes.
Area menu_sheet(Area screen);

// Draws the hints and any notice, and takes their lines off the bottom of `sheet`.
void menu_draw_footer(Ui *ui, Area *sheet, const Hints *hints);

// Draws a sheet with a title and a footer, adding how to go back, and returns the room between.
Area menu_draw_sheet(Ui *ui, Area screen, const char *title, Hints *hints);

// Keeps the top page's selection within `count` rows, and within sight.
void menu_draw_rows(Ui *ui, Area area, int count, RowMaker make_row);

// Moves the selection, goes back and quits.
MenuAction menu_press(Ui *ui, Input input, int count);

// The rule of each twist that has its bit set, taken off the top of `area`.
void menu_draw_twists(Area *area, unsigned twists);

// For an option that options_menu() may leave out.
OptionRow menu_option(const Options *options, OptionId option);

Row menu_option_row(const OptionRow *option);

// The value after, or before, the option's present one.
Span menu_neighbour_value(const OptionRow *option, MenuAction action);

#endif
