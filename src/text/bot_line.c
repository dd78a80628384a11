// Reads the line once, from left to right. Tables say what each key holds and where that goes.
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
    {KEY(BotLine, ruleset, "a string"), .kind = HOLDS_WORD},
    {WHOLE(BotLine, food_chance, 0, 100)},
    {WHOLE(BotLine, minimum_food, 0, 100)},
    {WHOLE(BotLine, hazard_damage, -100, 100)},
    {WHOLE(BotLine, shrink_every, 1, 255)},
    {WHOLE(BotLine, shrink_wait, 0, 65535)},
    {KEY(BotLine, hazards, "a list"), .kind = HOLDS_CELLS},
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

static const char BAD_CELL[] = "a cell must be [x,y] on the board";

typedef struct {
    BotLine *line;
    JsonScanner json;
} LineParser;

// JSON has one kind of number, so 20.0 is as good as 20.
static int read_whole(LineParser *parser, int least, int most, const char *cause) {
    double number = scan_number(&parser->json, cause);
    if (number >= least && number <= most && number == (int)number) {
        return (int)number;
    }
    scan_fail(&parser->json, cause);
    return 0;
}

static LineCell read_cell(LineParser *parser) {
    LineCell cell;
    scan_expect(&parser->json, "[", BAD_CELL);
    cell.x = (signed char)read_whole(parser, SCHAR_MIN, SCHAR_MAX, BAD_CELL);
    scan_expect(&parser->json, ",", BAD_CELL);
    cell.y = (signed char)read_whole(parser, SCHAR_MIN, SCHAR_MAX, BAD_CELL);
    scan_expect(&parser->json, "]", BAD_CELL);
    return cell;
}

static LineCells read_cells(LineParser *parser, const char *cause) {
    BotLine *line = parser->line;
    int first = line->cell_count;
    for (bool more = scan_first(&parser->json, "[", cause); more;
         more = scan_next(&parser->json, "]")) {
        if (line->cell_count == BOT_LINE_MAX_CELLS) {
            scan_fail(&parser->json, "there are too many cells");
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
        *(double *)field = scan_number(&parser->json, key->cause);
        break;
    case HOLDS_TRUTH:
        *(bool *)field = scan_peek(&parser->json) == 't';
        scan_expect(&parser->json, *(bool *)field ? "true" : "false", key->cause);
        break;
    case HOLDS_ANYTHING:
        *(bool *)field = true;
        scan_skip(&parser->json);
        break;
    case HOLDS_WORD:
        *(LineWord *)field = scan_word(&parser->json, key->cause);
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
    for (bool more = scan_first(&parser->json, "[", key->cause); more;
         more = scan_next(&parser->json, "]")) {
        if (*count == key->capacity) {
            scan_fail(&parser->json, key->cause);
        } else {
            read_value(parser, key, object + key->offset + (size_t)(*count)++ * key->item_size);
        }
    }
}

static void read_object(LineParser *parser, const LineKey *keys, char *object, const char *cause) {
    for (bool more = scan_first(&parser->json, "{", cause); more;
         more = scan_next(&parser->json, "}")) {
        LineWord name = scan_word(&parser->json, SCAN_NOT_JSON);
        scan_expect(&parser->json, ":", SCAN_NOT_JSON);
        const LineKey *key = keys;
        while (key->name && !ouro_line_word_is(name, key->name)) {
            key++;
        }
        if (!key->name) {
            scan_skip(&parser->json);
        } else if (key->capacity > 0) {
            read_list(parser, key, object);
        } else {
            read_value(parser, key, object + key->offset);
        }
    }
}

const char *ouro_bot_line_read(BotLine *line, const char *text, size_t length) {
    memset(line, 0, offsetof(BotLine, cells));
    line->food_chance = line->minimum_food = BOT_LINE_UNSET;
    line->hazard_damage = line->shrink_every = BOT_LINE_UNSET;
    LineParser parser = {line, {.next = text, .end = text + length}};
    read_object(&parser, LINE_KEYS, (char *)line, "not a JSON object");
    return scan_peek(&parser.json) ? SCAN_NOT_JSON : parser.json.error;
}

bool ouro_line_word_is(LineWord word, const char *text) {
    return word.start && word.length == strlen(text) && memcmp(word.start, text, word.length) == 0;
}
