// Reads the line once, from left to right. Tables say what each key holds and where that goes. The
// first error ends the text there, so every loop stops and no function has to check for one.
#include "bot_line.h"

#include <limits.h>
#include <string.h>

typedef enum {
    HOLDS_WHOLE,    // an int from `least` to `most`
    HOLDS_FRACTION, // a double
    HOLDS_TRUTH,    // a bool
    HOLDS_ANYTHING, // a bool that says that the key was there
    HOLDS_WORD,     // a LineWord
    HOLDS_CELL,     // a LineCell
    HOLDS_CELLS,    // a LineCells
    HOLDS_OBJECT,   // a struct with those `keys`
} LineValueKind;

typedef struct LineKey {
    const char *name;  // which is that of its field too
    const char *cause; // of the error, if it holds something else
    size_t offset;
    LineValueKind kind;
    int least;
    int most;
    const struct LineKey *keys;
    // If it holds a list of such values: how many fit, how large each is, and where their count is.
    int capacity;
    size_t item_size;
    size_t count_offset;
} LineKey;

#define KEY(Type, field, what)                                                                     \
    .name = #field, .cause = "\"" #field "\" must be " what, .offset = offsetof(Type, field)
#define WHOLE(Type, field, low, high)                                                              \
    KEY(Type, field, "a whole number from " #low " to " #high), .least = (low), .most = (high)
#define LIST(field, count, room, what)                                                             \
    KEY(BotLine, field, "a list of " what), .capacity = (room),                                    \
                                            .item_size = sizeof *((BotLine *)NULL)->field,         \
                                            .count_offset = offsetof(BotLine, count)

static const LineKey PIECE_KEYS[] = {
    {KEY(LinePiece, kind, "a string"), .kind = HOLDS_WORD},
    {KEY(LinePiece, at, "a cell"), .kind = HOLDS_CELL},
    {KEY(LinePiece, drift, "a cell"), .kind = HOLDS_CELL},
    {WHOLE(LinePiece, group, 0, 255)},
    {0},
};

static const LineKey HUNTER_KEYS[] = {
    {KEY(LineHunter, kind, "a string"), .kind = HOLDS_WORD},
    {KEY(LineHunter, cells, "a list"), .kind = HOLDS_CELLS},
    {WHOLE(LineHunter, moves, 0, 32767)},
    {WHOLE(LineHunter, wait, 1, 255)},
    {0},
};

static const LineKey LINE_KEYS[] = {
    {WHOLE(BotLine, turn, 0, 2147483647)},
    {WHOLE(BotLine, width, 4, 64)},
    {WHOLE(BotLine, height, 4, 64)},
    {KEY(BotLine, wrap, "true or false"), .kind = HOLDS_TRUTH},
    {WHOLE(BotLine, you, 0, 7)},
    {LIST(snakes, snake_count, BOT_LINE_MAX_SNAKES, "up to 8 lists"), .kind = HOLDS_CELLS},
    {KEY(BotLine, food, "a list"), .kind = HOLDS_CELLS},
    {KEY(BotLine, walls, "a list"), .kind = HOLDS_CELLS},
    {KEY(BotLine, mode, "a string"), .kind = HOLDS_WORD},
    {LIST(health, health_count, BOT_LINE_MAX_SNAKES, "numbers from 0 to 100"), .most = 100},
    {LIST(ways, way_count, BOT_LINE_MAX_SNAKES, "up to 8 strings"), .kind = HOLDS_WORD},
    {KEY(BotLine, entries, "a list"), .kind = HOLDS_ANYTHING},
    {LIST(twists, twist_count, BOT_LINE_MAX_TWISTS, "names"), .kind = HOLDS_WORD},
    {WHOLE(BotLine, score, 0, 2147483647)},
    {WHOLE(BotLine, growing, 0, 255)},
    {WHOLE(BotLine, confusion, 0, 255)},
    {KEY(BotLine, light, "a number"), .kind = HOLDS_FRACTION},
    {LIST(pieces, piece_count, BOT_LINE_MAX_PIECES, "up to 64 objects"), .kind = HOLDS_OBJECT,
     .keys = PIECE_KEYS},
    {LIST(hunters, hunter_count, BOT_LINE_MAX_HUNTERS, "up to 14 objects"), .kind = HOLDS_OBJECT,
     .keys = HUNTER_KEYS},
    {0},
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

static bool is_at(const LineParser *parser, char least, char most) {
    return parser->next < parser->end && *parser->next >= least && *parser->next <= most;
}

// The next character that is no blank, or 0 at the end.
static char peek(LineParser *parser) {
    while (is_at(parser, '\t', ' ')) {
        parser->next++;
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

static LineWord read_word(LineParser *parser, const char *cause) {
    expect(parser, "\"", cause);
    const char *start = parser->next;
    for (bool is_escaped = false; parser->next < parser->end; parser->next++) {
        if (*parser->next == '"' && !is_escaped) {
            return (LineWord){start, (size_t)(parser->next++ - start)};
        }
        is_escaped = *parser->next == '\\' && !is_escaped;
    }
    fail(parser, NOT_JSON);
    return (LineWord){0};
}

static double read_number(LineParser *parser, const char *cause) {
    double divisor = take(parser, "-") ? -1 : 1;
    if (!is_at(parser, '0', '9')) {
        fail(parser, cause);
    }
    double digits = 0;
    while (is_at(parser, '0', '9')) {
        digits = digits * 10 + (*parser->next++ - '0');
    }
    for (bool has_point = take(parser, "."); has_point && is_at(parser, '0', '9'); divisor *= 10) {
        digits = digits * 10 + (*parser->next++ - '0');
    }
    return digits / divisor;
}

// JSON has one kind of number, so 20.0 is as good as 20.
static int read_whole(LineParser *parser, int least, int most, const char *cause) {
    double number = read_number(parser, cause);
    if (number >= least && number <= most && number == (int)number) {
        return (int)number;
    }
    fail(parser, cause);
    return 0;
}

// Goes on to the comma or the brace that follows the value.
static void skip_value(LineParser *parser) {
    size_t depth = 0;
    for (char next; (next = peek(parser)) && (depth > 0 || (next != ',' && next != '}'));) {
        if (next == '"') {
            read_word(parser, NOT_JSON);
        } else {
            depth += (next == '[' || next == '{') - (next == ']' || next == '}');
            parser->next++;
        }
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
        if (line->cell_count == BOT_LINE_MAX_CELLS) {
            fail(parser, "there are too many cells");
        } else {
            line->cells[line->cell_count++] = read_cell(parser);
        }
    }
    return (LineCells){first, line->cell_count - first};
}

static void read_object(LineParser *parser, const LineKey *keys, char *object, const char *cause);

static void read_value(LineParser *parser, const LineKey *key, void *field) {
    switch (key->kind) {
    case HOLDS_WHOLE:
        *(int *)field = read_whole(parser, key->least, key->most, key->cause);
        break;
    case HOLDS_FRACTION:
        *(double *)field = read_number(parser, key->cause);
        break;
    case HOLDS_TRUTH:
        *(bool *)field = peek(parser) == 't';
        expect(parser, *(bool *)field ? "true" : "false", key->cause);
        break;
    case HOLDS_ANYTHING:
        *(bool *)field = true;
        skip_value(parser);
        break;
    case HOLDS_WORD:
        *(LineWord *)field = read_word(parser, key->cause);
        break;
    case HOLDS_CELL:
        *(LineCell *)field = read_cell(parser);
        break;
    case HOLDS_CELLS:
        *(LineCells *)field = read_cells(parser, key->cause);
        break;
    case HOLDS_OBJECT:
        read_object(parser, key->keys, field, key->cause);
        break;
    }
}

static void read_list(LineParser *parser, const LineKey *key, char *object) {
    int *count = (int *)(object + key->count_offset);
    for (bool more = has_first(parser, "[", key->cause); more; more = has_next(parser, "]")) {
        if (*count == key->capacity) {
            fail(parser, key->cause);
        } else {
            read_value(parser, key, object + key->offset + (size_t)(*count)++ * key->item_size);
        }
    }
}

static void read_object(LineParser *parser, const LineKey *keys, char *object, const char *cause) {
    for (bool more = has_first(parser, "{", cause); more; more = has_next(parser, "}")) {
        LineWord name = read_word(parser, NOT_JSON);
        expect(parser, ":", NOT_JSON);
        const LineKey *key = keys;
        while (key->name && !ouro_line_word_is(name, key->name)) {
            key++;
        }
        if (!key->name) {
            skip_value(parser);
        } else if (key->capacity > 0) {
            read_list(parser, key, object);
        } else {
            read_value(parser, key, object + key->offset);
        }
    }
}

const char *ouro_bot_line_read(BotLine *line, const char *text, size_t length) {
    memset(line, 0, offsetof(BotLine, cells));
    LineParser parser = {.line = line, .next = text, .end = text + length};
    read_object(&parser, LINE_KEYS, (char *)line, "not a JSON object");
    return peek(&parser) ? NOT_JSON : parser.error;
}

bool ouro_line_word_is(LineWord word, const char *text) {
    return word.start && word.length == strlen(text) && memcmp(word.start, text, word.length) == 0;
}
