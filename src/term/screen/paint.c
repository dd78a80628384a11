// Draws into ncurses's picture of the screen. ncurses then sends the terminal only what has
// changed.
#include "term/screen/paint.h"

#include "term/screen/palette.h"
#include "term/words/charset.h"

#include <curses.h>
#include <sys/param.h>

enum {
    MAX_CHARACTERS = 2048 // of one text; more than a screen's worth
};

static const struct {
    Colour ink;
    Colour paper;
    bool bold;
} STYLES[] = {
    [STYLE_PLAIN] = {COLOUR_TEXT, COLOUR_PAGE, false},
    [STYLE_MUTED] = {COLOUR_MUTED, COLOUR_PAGE, false},
    [STYLE_STRONG] = {COLOUR_TEXT, COLOUR_PAGE, true},
    [STYLE_ACCENT] = {COLOUR_ACCENT, COLOUR_PAGE, true},
    [STYLE_DANGER] = {COLOUR_DANGER, COLOUR_PAGE, true},
    [STYLE_SELECTED] = {COLOUR_ON_ACCENT, COLOUR_ACCENT, false},
    [STYLE_ALARM] = {COLOUR_ON_ACCENT, COLOUR_DANGER, false},
};

static CellLook look;
static CellGrid grid;

void paint_choose_look(const char *theme, bool ascii) {
    palette_choose(theme);
    look = (CellLook){.ascii = ascii || !charset_has_graphics(), .chequered = palette_is_themed()};
}

const char *paint_symbol(const char *unicode, const char *ascii) {
    return look.ascii ? ascii : unicode;
}

static void use_style(Style style) {
    palette_use(STYLES[style].ink, STYLES[style].paper, STYLES[style].bold);
}

void paint_begin(void) {
    use_style(STYLE_PLAIN);
    for (int y = 0; y < LINES; y++) {
        mvhline(y, 0, ' ' | getattrs(stdscr), COLS);
    }
}

void paint_show(void) {
    refresh();
}

Area paint_screen(void) {
    return (Area){0, 0, COLS, LINES};
}

Area area_centred(Area area, int width, int height) {
    width = MIN(width, area.width);
    height = MIN(height, area.height);
    return (Area){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

Area area_take_top(Area *area, int height) {
    Area top = {area->x, area->y, area->width, MIN(height, area->height)};
    area->y += top.height;
    area->height -= top.height;
    return top;
}

Area area_take_bottom(Area *area, int height) {
    height = MIN(height, area->height);
    area->height -= height;
    return (Area){area->x, area->y + area->height, area->width, height};
}

Area area_take_left(Area *area, int width) {
    Area left = {area->x, area->y, MIN(width, area->width), area->height};
    area->x += left.width;
    area->width -= left.width;
    return left;
}

// How many of the characters fit into `width` columns.
static int count_fitting(const wchar_t *text, int count, int width) {
    int fitting = 0;
    while (fitting < count && (width -= wcwidth(text[fitting])) >= 0) {
        fitting++;
    }
    return fitting;
}

int paint_width(const char *text) {
    wchar_t wide[MAX_CHARACTERS];
    return wcswidth(wide, (size_t)charset_widen(text, wide, MAX_CHARACTERS));
}

static void put(int x, int y, const wchar_t *text, int count) {
    if (count > 0) {
        mvaddnwstr(y, x, text, count_fitting(text, count, COLS - x));
    }
}

int paint_text(Area area, Style style, const char *text) {
    wchar_t wide[MAX_CHARACTERS];
    int count = charset_widen(text, wide, MAX_CHARACTERS);
    if (area.height <= 0 || area.width <= 0) {
        return 0;
    }
    if (count_fitting(wide, count, area.width) < count) {
        count = count_fitting(wide, count, area.width - 1);
        count += charset_widen("…", wide + count, 1);
    }
    use_style(style);
    put(area.x, area.y, wide, count);
    return wcswidth(wide, (size_t)count);
}

void paint_right(Area area, Style style, const char *text) {
    area_take_left(&area, MAX(0, area.width - paint_width(text)));
    paint_text(area, style, text);
}

void paint_centred(Area area, Style style, const char *text) {
    paint_text(area_centred(area, paint_width(text), area.height), style, text);
}

void paint_repeated(Area area, Style style, const char *symbol) {
    while (area.width > 0) {
        paint_text(area_take_left(&area, 1), style, symbol);
    }
}

// Breaks at a space, or within a word that is longer than the line.
static int line_length(const wchar_t *text, int count, int width) {
    int fitting = MAX(1, count_fitting(text, count, width));
    for (int end = fitting; fitting < count && end > 0; end--) {
        if (text[end] == L' ') {
            return end;
        }
    }
    return fitting;
}

int paint_paragraph_from(Area *area, int skipped, Style style, const char *text) {
    wchar_t wide[MAX_CHARACTERS];
    int count = charset_widen(text, wide, MAX_CHARACTERS);
    int lines = 0;
    use_style(style);
    for (int start = 0; start < count; lines++) {
        int length = line_length(wide + start, count - start, area->width);
        if (lines >= skipped && area->height > 0) {
            put(area->x, area_take_top(area, 1).y, wide + start, length);
        }
        start += length;
        start += start < count && wide[start] == L' ';
    }
    return lines;
}

void paint_paragraph(Area *area, Style style, const char *text) {
    paint_paragraph_from(area, 0, style, text);
}

static void put_grid(Area area) {
    for (int row = 0; row < grid.height; row++) {
        int x = area.x;
        for (int column = 0; column < grid.width; column++) {
            const GridCell *cell = &grid.cells[row][column];
            wchar_t glyph[2];
            int count = charset_widen(cell->glyph, glyph, 2);
            palette_use(cell->ink, cell->paper, false);
            put(x, area.y + row, glyph, count);
            x += count;
        }
    }
}

void paint_scene(Area area, const Scene *scene) {
    cells_of_scene(&grid, scene, look);
    put_grid(area);
}

void paint_skin(Area area, Skin skin) {
    grid.width = 1;
    grid.height = area.height > 0;
    grid.cells[0][0] = cell_of_skin(skin, look);
    put_grid(area);
}

int paint_miniature(Area area, const OuroGame *game) {
    cells_of_miniature(&grid, game, look);
    if (grid.width > area.width || grid.height > area.height) {
        return 0;
    }
    put_grid(area);
    return grid.height;
}
