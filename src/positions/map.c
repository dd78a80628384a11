// Reads a map: a text board with a digit for the layers of hazard on each cell.
#include "ouro/board.h"

#include "positions/drawing/cells.h"
#include "positions/drawing/characters.h"

// -1 for a character that no map has.
static int byte_of(uint32_t character) {
    if (character == '@' || character == '&') {
        return OURO_MAP_START;
    }
    if (character == '*') {
        return OURO_MAP_FOOD;
    }
    return character == '.' ? 0 : ouro_place_among("0123456789", character);
}

// Blanks and commas between the cells mean nothing, so a spreadsheet's rows can be read too.
static OuroError read_row(OuroSetup *setup, OuroLine row, OuroPlace *place) {
    int x = 0;
    int y = setup->rules.height++;
    for (OuroCells cells = ouro_cells_of(row, 0); ouro_cells_next(&cells);) {
        *place = cells.place;
        if (ouro_is_among(" \t,;", cells.character)) {
            continue;
        }
        if (byte_of(cells.character) < 0) {
            return OURO_MAP_BAD_CELL;
        }
        if (x == OURO_MAX_MAP_SIDE || y == OURO_MAX_MAP_SIDE) {
            return OURO_MAP_BAD_SIZE;
        }
        setup->map.cells[y][x++] = (uint8_t)byte_of(cells.character);
    }
    if (y == 0) {
        setup->rules.width = (uint8_t)x;
    }
    return x == setup->rules.width && x > 0 ? OURO_OK : OURO_BOARD_RAGGED;
}

static OuroError read_map(OuroSetup *setup, const char *text, size_t length, OuroPlace *place) {
    OuroLines lines;
    OuroError error = ouro_lines_open(&lines, text, length);
    setup->map = (OuroHazardMap){.present = true};
    setup->rules.height = 0;
    for (OuroLine row; !error && ouro_lines_next(&lines, &row);) {
        error = read_row(setup, row, place);
    }
    if (error) {
        return error;
    }
    *place = (OuroPlace){0};
    if (setup->rules.height == 0) {
        return OURO_BOARD_EMPTY;
    }
    OuroGame game;
    error = ouro_game_start(&game, setup);
    return error == OURO_BAD_SIZE ? OURO_MAP_BAD_SIZE : error;
}

OuroError ouro_hazard_map_read(OuroSetup *setup, const char *text, size_t length,
                               OuroPlace *place) {
    OuroSetup changed = *setup;
    OuroPlace found = {0};
    OuroError error = length > OURO_BOARD_MAX_BYTES ? OURO_BOARD_TOO_LARGE
                                                    : read_map(&changed, text, length, &found);
    if (place) {
        *place = found;
    }
    if (!error) {
        *setup = changed;
    }
    return error;
}
