// What a message quotes beside an error in a text board.
#include "ouro/board.h"

#include "positions/drawing/characters.h"
#include "positions/drawing/drawing.h"
#include "text/lines.h"

#include <string.h>

static char *write_number(char *text, uint32_t number, uint32_t base, int least_digits) {
    if (number >= base || least_digits > 1) {
        text = write_number(text, number / base, base, least_digits - 1);
    }
    *text++ = "0123456789ABCDEF"[number % base];
    return text;
}

static char *write_size(char *span, const char *text, size_t length) {
    OuroDrawing drawing;
    ouro_drawing_read(&drawing, text, length, 0, OURO_DRAWN_MAZE, &(OuroPlace){0});
    span = write_number(span, (uint32_t)drawing.width, 10, 1);
    *span++ = 'x';
    return write_number(span, (uint32_t)drawing.height, 10, 1);
}

// One that cannot be seen, or that a terminal would obey, is given by its number.
static char *write_character(char *span, const char **next, const char *end) {
    const char *start = *next;
    uint32_t character = ouro_take_character(next, end);
    bool stray = character > INT8_MAX && *next - start == 1;
    if (character < ' ' || (character >= 0x7F && character <= 0xA0) || stray ||
        (character >= 0x2028 && character <= 0x206F)) {
        *span++ = stray ? '0' : 'U';
        *span++ = stray ? 'x' : '+';
        return write_number(span, stray ? (uint8_t)*start : character, 16, stray ? 2 : 4);
    }
    memcpy(span, start, (size_t)(*next - start));
    return span + (*next - start);
}

// From `place` to the end of its line.
static OuroLine line_at(OuroPlace place, const char *text, size_t length) {
    OuroLines lines;
    ouro_lines_open(&lines, text, length);
    for (OuroLine line; ouro_lines_next_whole(&lines, &line);) {
        if (line.place.line == place.line) {
            const char *end = line.text + line.length;
            for (int column = 1; column < place.column && line.text < end; column++) {
                ouro_take_character(&line.text, end);
            }
            return (OuroLine){line.text, (size_t)(end - line.text), place};
        }
    }
    return (OuroLine){text, 0, place};
}

static bool is_about_a_word(OuroError error) {
    return (error >= OURO_BAD_MODE && error <= OURO_OPTION_NOT_IN_MODE) ||
           error == OURO_BAD_TWISTS || error == OURO_BAD_GOAL || error == OURO_LEVEL_BAD_KIND ||
           error == OURO_LEVEL_BAD_STARS;
}

void ouro_board_error_span(OuroError error, OuroPlace place, const char *text, size_t length,
                           char *span) {
    const char *limit = span + OURO_ERROR_SPAN_SIZE - sizeof "U+0000";
    OuroLine rest = line_at(place, text, length);
    const char *end = rest.text + rest.length;
    if (error == OURO_BAD_SIZE && place.line > 0) {
        span = write_size(span, text, length);
    } else if (error == OURO_BOARD_BAD_CHARACTER || error == OURO_BOARD_NEEDS_TWIST ||
               error == OURO_MAP_BAD_CELL) {
        if (rest.text < end) {
            span = write_character(span, &rest.text, end);
        }
    } else if (is_about_a_word(error)) {
        while (rest.text < end && span < limit && *rest.text != ':') {
            span = write_character(span, &rest.text, end);
        }
    }
    *span = '\0';
}
