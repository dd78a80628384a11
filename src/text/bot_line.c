// Reads the line once, from left to right, with a function for each kind of value. The first error
// ends the text there, so every loop stops and no function has to check for one.
#include "bot_line.h"

#include <limits.h>
#include <string.h>

enum {
    MAX_DEPTH = 32, // of lists within lists, under a key that we do not know
    MAX_EXPONENT = 400,
};

static const char NOT_JSON[] = "not JSON";
static const char BAD_CELL[] = "a cell must be [x,y] on the board";

typedef struct {
    BotLine *line;
    const char *next;
    const char *end;
    const char *error;
} LineParser;

static void fail(LineParser *parser, const char *cause) {
    if (!parser->error) {
        parser->error = parser->next < parser->end ? cause : NOT_JSON;
    }
    parser->next = parser->end;
}

// Takes the next character if it is this one.
static bool take_exactly(LineParser *parser, char wanted) {
    bool is_there = parser->next < parser->end && *parser->next == wanted;
    parser->next += is_there;
    return is_there;
}

// The next character that is no blank, or 0 at the end.
static char peek(LineParser *parser) {
    while (take_exactly(parser, ' ') || take_exactly(parser, '\t') || take_exactly(parser, '\r') ||
           take_exactly(parser, '\n')) {
    }
    return parser->next < parser->end ? *parser->next : 0;
}

static bool take(LineParser *parser, const char *token) {
    size_t length = strlen(token);
    bool is_there = peek(parser) == *token && (size_t)(parser->end - parser->next) >= length &&
                    memcmp(parser->next, token, length) == 0;
    parser->next += is_there ? length : 0;
    return is_there;
}

static void expect(LineParser *parser, const char *token, const char *cause) {
    if (!take(parser, token)) {
        fail(parser, cause);
    }
}

// A list or an object is read by a loop. These two say whether it has a first item, and a next.
static bool has_first(LineParser *parser, const char *opening, const char *cause) {
    expect(parser, opening, cause);
    return !take(parser, *opening == '[' ? "]" : "}") && !parser->error;
}

static bool has_next(LineParser *parser, const char *closing) {
    if (take(parser, ",")) {
        return true;
    }
    expect(parser, closing, NOT_JSON);
    return false;
}

// Counts an item of a list, and gives its index.
static int add_item(LineParser *parser, int *count, int most, const char *cause) {
    if (*count == most) {
        fail(parser, cause);
        return 0;
    }
    return (*count)++;
}

static LineWord read_word(LineParser *parser, const char *cause) {
    expect(parser, "\"", cause);
    const char *start = parser->next;
    while (parser->next < parser->end && *parser->next != '"') {
        take_exactly(parser, '\\');
        parser->next += parser->next < parser->end;
    }
    LineWord word = {start, (size_t)(parser->next - start)};
    expect(parser, "\"", NOT_JSON);
    return word;
}

static LineWord read_key(LineParser *parser) {
    LineWord key = read_word(parser, NOT_JSON);
    expect(parser, ":", NOT_JSON);
    return key;
}

// Adds the digits to the end of `number`, and returns how many there were.
static int read_digits(LineParser *parser, double *number, const char *cause) {
    int count = 0;
    for (; parser->next < parser->end && *parser->next >= '0' && *parser->next <= '9'; count++) {
        *number = *number * 10 + (*parser->next++ - '0');
    }
    if (count == 0) {
        fail(parser, cause);
    }
    return count;
}

static double read_number(LineParser *parser, const char *cause) {
    double sign = take(parser, "-") ? -1 : 1;
    double number = 0;
    read_digits(parser, &number, cause);
    double exponent = take_exactly(parser, '.') ? -read_digits(parser, &number, NOT_JSON) : 0;
    if (take_exactly(parser, 'e') || take_exactly(parser, 'E')) {
        bool is_negative = !take_exactly(parser, '+') && take_exactly(parser, '-');
        double written = 0;
        read_digits(parser, &written, NOT_JSON);
        exponent += is_negative ? -written : written;
    }
    for (int i = 0; i < MAX_EXPONENT && (i < exponent || i < -exponent); i++) {
        number = exponent > 0 ? number * 10 : number / 10;
    }
    return sign * number;
}

// JSON has one kind of number, so 20.0 is as good as 20.
static int read_whole(LineParser *parser, int least, int most, const char *cause) {
    double number = read_number(parser, cause);
    if (number < least || number > most || number != (int)number) {
        fail(parser, cause);
        return 0;
    }
    return (int)number;
}

static void skip_value(LineParser *parser, int depth) { // NOLINT(misc-no-recursion)
    char first = peek(parser);
    if (depth > MAX_DEPTH) {
        fail(parser, "lists and objects lie too deep within each other");
    } else if (first == '[') {
        for (bool more = has_first(parser, "[", NOT_JSON); more; more = has_next(parser, "]")) {
            skip_value(parser, depth + 1);
        }
    } else if (first == '{') {
        for (bool more = has_first(parser, "{", NOT_JSON); more; more = has_next(parser, "}")) {
            read_key(parser);
            skip_value(parser, depth + 1);
        }
    } else if (first == '"') {
        read_word(parser, NOT_JSON);
    } else if (!take(parser, "true") && !take(parser, "false") && !take(parser, "null")) {
        read_number(parser, NOT_JSON);
    }
}

static LineCell read_cell(LineParser *parser) {
    LineCell cell;
    expect(parser, "[", BAD_CELL);
    cell.x = (signed char)read_whole(parser, SCHAR_MIN, SCHAR_MAX, BAD_CELL);
    expect(parser, ",", BAD_CELL);
    cell.y = (signed char)read_whole(parser, SCHAR_MIN, SCHAR_MAX, BAD_CELL);
    expect(parser, "]", BAD_CELL);
    return cell;
}

static LineCells read_cells(LineParser *parser, const char *cause) {
    BotLine *line = parser->line;
    int first = line->cell_count;
    for (bool more = has_first(parser, "[", cause); more; more = has_next(parser, "]")) {
        int index = add_item(parser, &line->cell_count, BOT_LINE_MAX_CELLS, "too many cells");
        line->cells[index] = read_cell(parser);
    }
    return (LineCells){first, line->cell_count - first};
}

static LinePiece read_piece(LineParser *parser) {
    LinePiece piece = {.at = {-1, -1}};
    for (bool more = has_first(parser, "{", "a piece must be an object"); more;
         more = has_next(parser, "}")) {
        LineWord key = read_key(parser);
        if (ouro_line_word_is(key, "kind")) {
            piece.kind = read_word(parser, "\"kind\" must be a string");
        } else if (ouro_line_word_is(key, "at")) {
            piece.at = read_cell(parser);
        } else if (ouro_line_word_is(key, "drift")) {
            piece.drift = read_cell(parser);
        } else if (ouro_line_word_is(key, "group")) {
            piece.group = read_whole(parser, 0, UCHAR_MAX, "\"group\" must be from 0 to 255");
        } else {
            skip_value(parser, 0);
        }
    }
    return piece;
}

static LineHunter read_hunter(LineParser *parser) {
    LineHunter hunter = {0};
    for (bool more = has_first(parser, "{", "a hunter must be an object"); more;
         more = has_next(parser, "}")) {
        LineWord key = read_key(parser);
        if (ouro_line_word_is(key, "kind")) {
            hunter.kind = read_word(parser, "\"kind\" must be a string");
        } else if (ouro_line_word_is(key, "cells")) {
            hunter.cells = read_cells(parser, "\"cells\" must be a list");
        } else if (ouro_line_word_is(key, "moves")) {
            hunter.moves = read_whole(parser, 0, SHRT_MAX, "\"moves\" must be from 0 to 32767");
        } else if (ouro_line_word_is(key, "wait")) {
            hunter.wait = read_whole(parser, 1, UCHAR_MAX, "\"wait\" must be from 1 to 255");
        } else {
            skip_value(parser, 0);
        }
    }
    return hunter;
}

static void read_snakes(LineParser *parser) {
    static const char cause[] = "\"snakes\" must list 2 to 8 at most, each as a list of cells";
    BotLine *line = parser->line;
    for (bool more = has_first(parser, "[", cause); more; more = has_next(parser, "]")) {
        int seat = add_item(parser, &line->snake_count, BOT_LINE_MAX_SNAKES, cause);
        line->snakes[seat] = read_cells(parser, cause);
    }
}

static void read_health(LineParser *parser) {
    static const char cause[] = "\"health\" must list a number from 0 to 100 for each snake";
    int count = 0;
    parser->line->has_health = true;
    for (bool more = has_first(parser, "[", cause); more; more = has_next(parser, "]")) {
        int seat = add_item(parser, &count, BOT_LINE_MAX_SNAKES, cause);
        parser->line->health[seat] = read_whole(parser, 0, 100, cause);
    }
}

// Returns how many there were.
static int read_words(LineParser *parser, LineWord *words, int most, const char *cause) {
    int count = 0;
    for (bool more = has_first(parser, "[", cause); more; more = has_next(parser, "]")) {
        int index = add_item(parser, &count, most, cause);
        words[index] = read_word(parser, cause);
    }
    return count;
}

static void read_pieces(LineParser *parser) {
    BotLine *line = parser->line;
    for (bool more = has_first(parser, "[", "\"pieces\" must be a list"); more;
         more = has_next(parser, "]")) {
        int index = add_item(parser, &line->piece_count, BOT_LINE_MAX_PIECES, "too many pieces");
        line->pieces[index] = read_piece(parser);
    }
}

static void read_hunters(LineParser *parser) {
    BotLine *line = parser->line;
    for (bool more = has_first(parser, "[", "\"hunters\" must be a list"); more;
         more = has_next(parser, "]")) {
        int index =
            add_item(parser, &line->hunter_count, BOT_LINE_MAX_HUNTERS, "more than 14 hunters");
        line->hunters[index] = read_hunter(parser);
    }
}

// These two return false for a key that is not one of theirs.
static bool read_list_member(LineParser *parser, LineWord key) {
    BotLine *line = parser->line;
    if (ouro_line_word_is(key, "snakes")) {
        read_snakes(parser);
    } else if (ouro_line_word_is(key, "food")) {
        line->food = read_cells(parser, "\"food\" must be a list");
    } else if (ouro_line_word_is(key, "walls")) {
        line->walls = read_cells(parser, "\"walls\" must be a list");
    } else if (ouro_line_word_is(key, "health")) {
        read_health(parser);
    } else if (ouro_line_word_is(key, "ways")) {
        read_words(parser, line->ways, BOT_LINE_MAX_SNAKES, "\"ways\" must list a string a snake");
    } else if (ouro_line_word_is(key, "twists")) {
        line->twist_count =
            read_words(parser, line->twists, BOT_LINE_MAX_TWISTS, "\"twists\" must list names");
    } else if (ouro_line_word_is(key, "pieces")) {
        read_pieces(parser);
    } else if (ouro_line_word_is(key, "hunters")) {
        read_hunters(parser);
    } else {
        return false;
    }
    return true;
}

static bool read_plain_member(LineParser *parser, LineWord key) {
    BotLine *line = parser->line;
    if (ouro_line_word_is(key, "turn")) {
        line->turn = read_whole(parser, 0, INT_MAX, "\"turn\" must be a whole number from 0");
    } else if (ouro_line_word_is(key, "width")) {
        line->width = read_whole(parser, 4, 64, "\"width\" must be a whole number from 4 to 64");
    } else if (ouro_line_word_is(key, "height")) {
        line->height = read_whole(parser, 4, 64, "\"height\" must be a whole number from 4 to 64");
    } else if (ouro_line_word_is(key, "wrap")) {
        line->wrap = take(parser, "true");
        if (!line->wrap) {
            expect(parser, "false", "\"wrap\" must be true or false");
        }
    } else if (ouro_line_word_is(key, "you")) {
        line->you = read_whole(parser, 0, INT_MAX, "\"you\" must be a snake's index");
    } else if (ouro_line_word_is(key, "mode")) {
        line->mode = read_word(parser, "\"mode\" must be a string");
    } else if (ouro_line_word_is(key, "score")) {
        line->score = read_whole(parser, 0, INT_MAX, "\"score\" must be a whole number from 0");
    } else if (ouro_line_word_is(key, "growing")) {
        line->growing = read_whole(parser, 0, UCHAR_MAX, "\"growing\" must be from 0 to 255");
    } else if (ouro_line_word_is(key, "confusion")) {
        line->confusion = read_whole(parser, 0, UCHAR_MAX, "\"confusion\" must be from 0 to 255");
    } else if (ouro_line_word_is(key, "light")) {
        line->light = read_number(parser, "\"light\" must be a number");
    } else {
        return false;
    }
    return true;
}

const char *ouro_bot_line_read(BotLine *line, const char *text, size_t length) {
    memset(line, 0, offsetof(BotLine, cells));
    LineParser parser = {.line = line, .next = text, .end = text + length};
    take(&parser, "\xEF\xBB\xBF"); // UTF-8's byte-order mark
    if (peek(&parser) != '{') {
        skip_value(&parser, 0);
        return parser.error ? parser.error : "not a JSON object";
    }
    for (bool more = has_first(&parser, "{", NOT_JSON); more; more = has_next(&parser, "}")) {
        LineWord key = read_key(&parser);
        line->has_entries |= ouro_line_word_is(key, "entries");
        if (!read_plain_member(&parser, key) && !read_list_member(&parser, key)) {
            skip_value(&parser, 0);
        }
    }
    peek(&parser);
    return parser.next < parser.end ? NOT_JSON : parser.error;
}

bool ouro_line_word_is(LineWord word, const char *text) {
    return word.length == strlen(text) && memcmp(word.start, text, word.length) == 0;
}
