// Turns the rows of a text into a grid of the board's own characters.
#include "positions/drawing/drawing.h"

#include "ouro/twist.h"
#include "positions/drawing/cells.h"
#include "positions/drawing/characters.h"
#include "positions/drawing/layout.h"

typedef struct {
    OuroDrawing *drawing;
    OuroTextLayout layout;
    unsigned twists;
    OuroManner manner;
    OuroError error; // the first
    OuroPlace place;
} Copier;

static void fail(Copier *copier, OuroPlace place, OuroError error) {
    if (error && !copier->error) {
        copier->error = error;
        copier->place = place;
    }
}

static OuroError check_character(const Copier *copier, uint32_t character) {
    OuroTile tile = ouro_tile_of(character);
    if (tile == OURO_TILE_LIMIT) {
        return OURO_BOARD_BAD_CHARACTER;
    }
    bool paired = ouro_is_among(OURO_PAIR_DIGITS, character);
    unsigned needs = paired ? 1U << OURO_TWIST_PORTALS : ouro_tile_info(tile)->twists;
    if (needs & ~copier->twists) {
        // In a plain maze, a stray letter is hardly meant as a piece.
        return copier->twists || copier->manner == OURO_DRAWN_LEVEL ? OURO_BOARD_NEEDS_TWIST
                                                                    : OURO_BOARD_BAD_CHARACTER;
    }
    return OURO_OK;
}

// A character of the board's own always means itself. A few others depend on their company.
static uint32_t meaning_of(const Copier *copier, uint32_t character) {
    const OuroTextLayout *layout = &copier->layout;
    if (copier->manner == OURO_EXACT || check_character(copier, character) == OURO_OK) {
        return character;
    }
    if (layout->has_bars && ouro_is_among("+-_", character)) {
        return '#';
    }
    if (!layout->has_hashes && ouro_is_among("01", character)) {
        return character == '1' ? '#' : '.';
    }
    return ouro_is_among(" -_", character) ? '.' : ouro_usual_meaning(character);
}

// Rows and cells past the limit are only counted, so that the error can give the size.
static void add_row(Copier *copier, OuroLine row, OuroExtent extent) {
    OuroDrawing *drawing = copier->drawing;
    int y = drawing->height++;
    int x = 0;
    OuroPlace past_first_row = {0};
    OuroCells cells = ouro_cells_of(row, copier->layout.separator);
    cells.place = row.place;
    for (int index = 0; index < extent.end; index++) {
        uint32_t character = ouro_cells_next(&cells) ? cells.character : ' ';
        if (index < extent.first || (index - extent.first) % copier->layout.pitch != 0) {
            continue;
        }
        character = meaning_of(copier, character);
        fail(copier, cells.place, check_character(copier, character));
        if (x == drawing->width) {
            past_first_row = cells.place;
        }
        if (x >= OURO_MAX_SIDE || y >= OURO_MAX_SIDE) {
            fail(copier, cells.place, OURO_BAD_SIZE);
            x = (extent.end - extent.first - 1) / copier->layout.pitch + 1;
            break;
        }
        drawing->lines[y] = row.place.line;
        drawing->cells[y][x] = (uint8_t)character;
        drawing->columns[y][x++] = (uint16_t)cells.place.column;
    }
    if (y > 0 && x != drawing->width) {
        OuroPlace end = {row.place.line, cells.place.column + 1};
        fail(copier, x < drawing->width ? end : past_first_row, OURO_BOARD_RAGGED);
    }
    if (x > drawing->width) {
        drawing->width = x;
    }
}

// A maze ignores food, so a frame of stars and no other wall would read as an empty board.
static void make_walls_of_stars(OuroDrawing *drawing) {
    bool framed = !ouro_drawing_has(drawing, "#");
    for (int x = 0; x < OURO_MIN_SIDE; x++) {
        framed &= drawing->cells[0][x] == '*' || drawing->cells[drawing->height - 1][x] == '*';
    }
    for (int y = 0; framed && y < drawing->height; y++) {
        for (int x = 0; x < drawing->width; x++) {
            if (drawing->cells[y][x] == '*') {
                drawing->cells[y][x] = '#';
            }
        }
    }
}

OuroError ouro_drawing_read(OuroDrawing *drawing, const char *text, size_t length, unsigned twists,
                            OuroManner manner, OuroPlace *place) {
    OuroPaste paste;
    drawing->width = drawing->height = 0;
    OuroError error = ouro_paste_open(&paste, text, length);
    if (error) {
        return error;
    }
    Copier copier = {.drawing = drawing, .twists = twists, .manner = manner};
    copier.layout = manner == OURO_EXACT ? ouro_text_layout_exact(paste) : ouro_text_layout(paste);
    OuroExtent extent;
    for (OuroLine row; ouro_text_next_row(&copier.layout, &row, &extent);) {
        add_row(&copier, row, extent);
    }
    if (drawing->height == 0) {
        return OURO_BOARD_EMPTY;
    }
    if (!copier.error && (drawing->width < OURO_MIN_SIDE || drawing->height < OURO_MIN_SIDE)) {
        fail(&copier, ouro_drawing_place(drawing, drawing->width - 1, drawing->height - 1),
             OURO_BAD_SIZE);
    }
    bool blanks_are_free = copier.layout.blank_lines != OURO_BLANKS_SKIPPED;
    if (!copier.error && manner == OURO_DRAWN_MAZE && blanks_are_free) {
        make_walls_of_stars(drawing);
    }
    *place = copier.place;
    return copier.error;
}

OuroPlace ouro_drawing_place(const OuroDrawing *drawing, int x, int y) {
    return (OuroPlace){drawing->lines[y], drawing->columns[y][x]};
}

bool ouro_drawing_has(const OuroDrawing *drawing, const char *characters) {
    for (int y = 0; y < drawing->height; y++) {
        for (int x = 0; x < drawing->width; x++) {
            if (ouro_is_among(characters, drawing->cells[y][x])) {
                return true;
            }
        }
    }
    return false;
}
