// The cells of one row.
#include "positions/drawing/cells.h"

#include "positions/drawing/characters.h"

enum {
    ELLIPSIS = 0x2026 // what a phone makes of three dots
};

OuroCells ouro_cells_of(OuroLine row, char separator) {
    // A spreadsheet that holds a whole row in one field may put it in quotes.
    if (!separator && row.length >= 2 && row.text[0] == '"' && row.text[row.length - 1] == '"') {
        row.length--;
        row = ouro_line_from(row, 1);
    }
    return (OuroCells){.rest = row, .separator = separator, .finished = row.length == 0};
}

static uint32_t take(OuroLine *rest) {
    const char *end = rest->text + rest->length;
    uint32_t character = ouro_take_character(&rest->text, end);
    rest->length = (size_t)(end - rest->text);
    rest->place.column++;
    return ouro_usual_meaning(character) == ' ' ? ' ' : character;
}

static bool next_field(OuroCells *cells) {
    if (cells->finished) {
        return false;
    }
    cells->character = ' ';
    cells->place = cells->rest.place;
    while (cells->rest.length > 0) {
        OuroPlace place = cells->rest.place;
        uint32_t character = take(&cells->rest);
        if (character == (uint8_t)cells->separator) {
            return true;
        }
        if (cells->character && !ouro_is_among(" \t\"'", character) &&
            !ouro_is_invisible(character)) {
            cells->character = cells->character == ' ' ? character : 0;
            cells->place = place;
        }
    }
    cells->finished = true;
    return true;
}

static bool next_character(OuroCells *cells) {
    if (cells->dots > 0) {
        cells->dots--;
        return true;
    }
    do {
        if (cells->rest.length == 0) {
            return false;
        }
        cells->place = cells->rest.place;
        cells->character = take(&cells->rest);
    } while (ouro_is_invisible(cells->character));

    if (cells->character == ELLIPSIS) {
        cells->character = '.';
        cells->dots = 2;
    }
    // Within a row, nobody can tell how wide a tab was.
    if (cells->character == '\t' && cells->begun && ouro_line_trim(cells->rest).length == 0) {
        cells->rest.length = 0;
        return false;
    }
    if (cells->character == '\t' && !cells->begun) {
        cells->character = ' ';
    }
    cells->begun |= cells->character != ' ';
    return true;
}

bool ouro_cells_next(OuroCells *cells) {
    return cells->separator ? next_field(cells) : next_character(cells);
}
