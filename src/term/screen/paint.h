// Puts text and boards on the screen. Texts are UTF-8, and whatever lies off the screen is cut.
#ifndef TERM_SCREEN_PAINT_H
#define TERM_SCREEN_PAINT_H

#include "view/cells.h"

typedef enum {
    STYLE_PLAIN,
    STYLE_MUTED,
    STYLE_STRONG,
    STYLE_ACCENT,
    STYLE_DANGER,
    STYLE_SELECTED,
    STYLE_ALARM,
} Style;

// In characters.
typedef struct {
    int x;
    int y;
    int width;
    int height;
} Area;

// `ascii` is for a terminal, or a player, that wants no block and line characters.
void paint_choose_look(const char *theme, bool ascii);

// Whichever of the two suits the look.
const char *paint_symbol(const char *unicode, const char *ascii);

// Starts a new picture. paint_show() sends only what differs from the last one.
void paint_begin(void);
void paint_show(void);

Area paint_screen(void);

// The middle of `area`, of that size or else as large as fits.
Area area_centred(Area area, int width, int height);

// Takes lines off the top, or the bottom, of `area` and returns them.
Area area_take_top(Area *area, int height);
Area area_take_bottom(Area *area, int height);

// The same for columns.
Area area_take_left(Area *area, int width);

int paint_width(const char *text);

// Each draws on the first line of `area`, if it has one, and ends a text that is too long with an
// ellipsis. paint_text() returns the columns that it took.
int paint_text(Area area, Style style, const char *text);
void paint_right(Area area, Style style, const char *text);
void paint_centred(Area area, Style style, const char *text);
void paint_repeated(Area area, Style style, const char *symbol);

// Wraps a text, and takes its lines off the top of `area`.
void paint_paragraph(Area *area, Style style, const char *text);

// The same without the first `skipped` lines. Returns how many lines the whole text has.
int paint_paragraph_from(Area *area, int skipped, Style style, const char *text);

// Draws the board and its frame from the top left corner of `area`.
void paint_scene(Area area, const Scene *scene);

// One cell of a snake's body.
void paint_skin(Area area, Skin skin);

// The board at half the size, or nothing if even that does not fit. Returns the lines that it took.
int paint_miniature(Area area, const OuroGame *game);

#endif
