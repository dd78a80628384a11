// Takes off what a chat or a mail puts around a board.
#include "positions/drawing/paste.h"

#include "ouro/board.h"
#include "positions/drawing/characters.h"

enum {
    MAX_QUOTE_DEPTH = 8,
    FENCE_LENGTH = 3,
};

static bool starts_with(OuroLine line, char character) {
    return line.length > 0 && line.text[0] == character;
}

// Takes off a ">" and the space after it.
static bool unquote(OuroLine *line) {
    OuroLine trimmed = ouro_line_trim(*line);
    if (!starts_with(trimmed, '>')) {
        return false;
    }
    *line = ouro_line_from(*line, (size_t)(trimmed.text - line->text) + 1);
    *line = ouro_line_from(*line, starts_with(*line, ' '));
    return true;
}

// "```text" says nothing, but a chat also lets a fence stand on the first and last rows.
static OuroLine unfence(OuroLine line) {
    OuroLine inner = ouro_line_trim(line);
    size_t ticks = 0;
    while (ticks < inner.length && inner.text[ticks] == '`') {
        ticks++;
    }
    bool names_language = ticks >= FENCE_LENGTH && ticks < inner.length &&
                          ouro_is_letter(ouro_usual_meaning((uint8_t)inner.text[ticks])) &&
                          (uint8_t)inner.text[ticks] <= 'z';
    size_t end = inner.length;
    while (end > ticks && inner.text[end - 1] == '`') {
        end--;
    }
    if (end < inner.length) {
        line.length = (size_t)(inner.text - line.text) + end;
    }
    size_t start = ticks > 0 ? (size_t)(inner.text - line.text) + ticks : 0;
    return ouro_line_from(line, names_language ? line.length : start);
}

static OuroLine without_outer_bars(OuroLine line) {
    OuroLine row = ouro_line_trim(line);
    row = ouro_line_from(row, starts_with(row, '|'));
    row.length -= row.length > 0 && row.text[row.length - 1] == '|';
    return row;
}

bool ouro_paste_next(OuroPaste *paste, OuroLine *line) {
    do {
        if (!ouro_lines_next_whole(&paste->lines, line)) {
            return false;
        }
    } while (line->place.line == paste->table_rule);
    for (int depth = 0; depth < paste->quote_depth; depth++) {
        unquote(line);
    }
    *line = paste->table_rule ? without_outer_bars(unfence(*line)) : unfence(*line);
    return true;
}

// A maze's snake is too short to put an arrow at the start of so many rows.
static bool is_quoted(OuroPaste paste) {
    int quoted = 0;
    for (OuroLine line; ouro_paste_next(&paste, &line);) {
        quoted += unquote(&line);
    }
    return quoted >= OURO_MIN_SIDE;
}

static int count_fields(OuroLine line) {
    return ouro_line_count(without_outer_bars(line), "|") + 1;
}

// Such as "| --- | :-: |".
static bool is_table_rule(OuroLine line) {
    return ouro_line_count(line, "|-: ") == (int)line.length &&
           ouro_line_count(line, "-") >= count_fields(line);
}

// The rule is a table's second line. A maze that is drawn with bars has no such even columns.
static int find_table_rule(OuroPaste paste) {
    int rows = 0;
    int fields = 0;
    int rule = 0;
    for (OuroLine line; ouro_paste_next(&paste, &line);) {
        if (ouro_line_count(line, "|") == 0) {
            continue;
        }
        if (rows++ == 0) {
            fields = count_fields(line);
        }
        if (rows == 2 && is_table_rule(line)) {
            rule = line.place.line;
        }
        if (fields < OURO_MIN_SIDE || (rows <= 3 && count_fields(line) != fields)) {
            return 0;
        }
    }
    return rule;
}

OuroError ouro_paste_open(OuroPaste *paste, const char *text, size_t length) {
    if (length > OURO_BOARD_MAX_BYTES) {
        return OURO_BOARD_TOO_LARGE;
    }
    *paste = (OuroPaste){0};
    OuroError error = ouro_lines_open(&paste->lines, text, length);
    while (!error && paste->quote_depth < MAX_QUOTE_DEPTH && is_quoted(*paste)) {
        paste->quote_depth++;
    }
    paste->table_rule = error ? 0 : find_table_rule(*paste);
    return error;
}

int ouro_line_count(OuroLine line, const char *characters) {
    int count = 0;
    for (size_t index = 0; index < line.length; index++) {
        count += ouro_is_among(characters, (uint8_t)line.text[index]);
    }
    return count;
}

bool ouro_line_is_prose(OuroLine line) {
    uint32_t kinds[2] = {0};
    uint32_t previous = 0;
    int letters = 0;
    int marks = 0;
    bool varied = false;  // it has three kinds of letter, or two of another script
    bool foreign = false; // one of them draws nothing
    bool word = false;
    for (const char *next = line.text; next < line.text + line.length;) {
        uint32_t character = ouro_take_character(&next, line.text + line.length);
        if (character == ':' && word && foreign && letters >= marks) {
            return true;
        }
        if (ouro_is_letter(character)) {
            letters++;
            word |= ouro_is_letter(previous) && previous != character;
            foreign |= ouro_tile_of(ouro_usual_meaning(character)) == OURO_TILE_LIMIT;
            if (!kinds[0]) {
                kinds[0] = character;
            } else if (!kinds[1] && character != kinds[0]) {
                kinds[1] = character;
            }
            varied |= character > UINT8_MAX || (character != kinds[0] && character != kinds[1]);
        } else if (!ouro_is_among(",;" OURO_PAIR_DIGITS, character)) {
            marks += ouro_tile_of(ouro_usual_meaning(character)) != OURO_TILE_LIMIT;
        }
        previous = character;
    }
    return word && varied && foreign && letters >= marks;
}
