// Turns a bot line back into a game. Snakes go by way of a text board, which the engine checks.
#include "arena/protocol.h"

#include "base/text.h"
#include "engine/board/bodies.h"
#include "engine/board/grid.h"
#include "engine/twisted/pieces.h"
#include "ouro/board.h"

#include <jansson.h>
#include <stdarg.h>
#include <string.h>

typedef struct {
    OuroSetup setup;
    json_t *snakes;
    json_t *food;
    json_t *walls;
    json_t *hunters;
    char board[OURO_BOARD_TEXT_SIZE];
    char *error;
} Reader;

__attribute__((format(printf, 2, 3))) static bool refuse(Reader *reader, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(reader->error, PROTOCOL_ERROR_SIZE, format, values);
    va_end(values);
    return false;
}

// JSON has one kind of number, so 20.0 is as good as 20.
static bool to_int(const json_t *value, int min, int max, int *number) {
    double real = json_number_value(value);
    bool fits = json_is_number(value) && real >= min && real <= max && real == (int)real;
    *number = fits ? (int)real : 0;
    return fits;
}

static bool read_number(Reader *reader, const json_t *object, const char *key, int min, int max,
                        int *number) {
    return to_int(json_object_get(object, key), min, max, number) ||
           refuse(reader, "\"%s\" must be a whole number from %d to %d", key, min, max);
}

// An absent list is an empty one.
static bool read_list(Reader *reader, const json_t *object, const char *key, json_t **list) {
    *list = json_object_get(object, key);
    return !*list || json_is_array(*list) || refuse(reader, "\"%s\" must be a list", key);
}

// `margin` is how far outside the board the place may lie.
static bool read_place(Reader *reader, const json_t *pair, int margin, OuroPoint *place) {
    const OuroRules *rules = &reader->setup.rules;
    int x = 0;
    int y = 0;
    bool fine = json_array_size(pair) == 2 &&
                to_int(json_array_get(pair, 0), -margin, rules->width - 1 + margin, &x) &&
                to_int(json_array_get(pair, 1), -margin, rules->height - 1 + margin, &y);
    *place = (OuroPoint){(int8_t)x, (int8_t)y};
    return fine || refuse(reader, "a cell must be [x,y] on the board");
}

static bool read_direction(Reader *reader, OuroPoint from, OuroPoint to, OuroDirection *way) {
    const OuroRules *rules = &reader->setup.rules;
    for (*way = 0; *way < OURO_NO_INPUT; (*way)++) {
        int x = from.x + ouro_dx(*way);
        int y = from.y + ouro_dy(*way);
        if (x == to.x && y == to.y) {
            return true; // a hunter takes no notice of wrap
        }
        if (rules->wrap) {
            x = (x + rules->width) % rules->width;
            y = (y + rules->height) % rules->height;
        }
        if (x == to.x && y == to.y) {
            return true;
        }
    }
    return refuse(reader, "a snake breaks between [%d,%d] and [%d,%d]", to.x, to.y, from.x, from.y);
}

static bool draw(Reader *reader, OuroPoint place, char character) {
    char *cell = &reader->board[place.y * (reader->setup.rules.width + 1) + place.x];
    if (*cell != '.') {
        return refuse(reader, "two things lie on [%d,%d]", place.x, place.y);
    }
    *cell = character;
    return true;
}

static bool draw_all(Reader *reader, const json_t *cells, char character) {
    bool fine = true;
    for (size_t i = 0; fine && i < json_array_size(cells); i++) {
        OuroPoint place;
        fine = read_place(reader, json_array_get(cells, i), 0, &place) &&
               draw(reader, place, character);
    }
    return fine;
}

static bool draw_snake(Reader *reader, const json_t *cells, char head) {
    OuroPoint ahead;
    bool fine =
        read_place(reader, json_array_get(cells, 0), 0, &ahead) && draw(reader, ahead, head);
    for (size_t i = 1; fine && i < json_array_size(cells); i++) {
        OuroPoint place;
        OuroDirection way;
        fine = read_place(reader, json_array_get(cells, i), 0, &place) &&
               read_direction(reader, place, ahead, &way) && draw(reader, place, "^>v<"[way]);
        ahead = place;
    }
    return fine;
}

static bool read_snake_game(Reader *reader, OuroGame *game) {
    size_t row_length = reader->setup.rules.width + 1U;
    size_t length = row_length * reader->setup.rules.height;
    for (size_t i = 0; i < length; i++) {
        reader->board[i] = (i + 1) % row_length == 0 ? '\n' : '.';
    }
    bool fine = draw_all(reader, reader->walls, '#') && draw_all(reader, reader->food, '*');
    for (size_t seat = 0; fine && seat < json_array_size(reader->snakes); seat++) {
        fine = draw_snake(reader, json_array_get(reader->snakes, seat), "@&"[seat]);
    }
    if (!fine) {
        return false;
    }
    OuroError error = ouro_board_read(game, &reader->setup, reader->board, length, NULL);
    return !error || refuse(reader, "%s", ouro_error_text(error));
}

static bool read_hunter_kind(Reader *reader, const json_t *object, OuroHunter *hunter) {
    const char *name = json_string_value(json_object_get(object, "kind"));
    for (hunter->kind = 0; name && hunter->kind < OURO_HUNTER_KINDS; hunter->kind++) {
        if (strcmp(name, ouro_ending_name(ouro_hunter_ending(hunter->kind))) == 0) {
            return true;
        }
    }
    return refuse(reader, "\"kind\" must be green, yellow or red");
}

static bool read_hunter(Reader *reader, const json_t *object, OuroHunter *hunter) {
    const json_t *cells = json_object_get(object, "cells");
    size_t length = json_array_size(cells);
    if (length < 2 || length > OURO_MAX_HUNTER_LENGTH) {
        return refuse(reader, "a hunter needs 2 to %d \"cells\"", OURO_MAX_HUNTER_LENGTH);
    }
    int moves = 0;
    int wait = 0;
    bool fine = read_hunter_kind(reader, object, hunter) &&
                read_number(reader, object, "moves", 0, INT16_MAX, &moves) &&
                read_number(reader, object, "wait", 1, UINT8_MAX, &wait) &&
                read_place(reader, json_array_get(cells, length - 1), (int)length, &hunter->head);
    // Replays its moves, from the tail to the head.
    for (size_t i = length - 1; fine && i > 0; i--) {
        OuroPoint behind = hunter->head;
        OuroDirection way = OURO_UP;
        fine = read_place(reader, json_array_get(cells, i - 1), (int)length, &hunter->head) &&
               read_direction(reader, behind, hunter->head, &way);
        hunter->heading = (uint8_t)way;
        hunter->trail = hunter->trail << 2 | way;
    }
    hunter->length = (uint8_t)length;
    hunter->moves = (uint16_t)moves;
    hunter->wait = (uint8_t)wait;
    return fine;
}

static bool read_hunters(Reader *reader, OuroGame *game) {
    if (json_array_size(reader->hunters) > OURO_MAX_HUNTERS) {
        return refuse(reader, "more than %d hunters", OURO_MAX_HUNTERS);
    }
    bool fine = true;
    game->chase.hunter_count = (uint8_t)json_array_size(reader->hunters);
    for (size_t i = 0; fine && i < game->chase.hunter_count; i++) {
        fine = read_hunter(reader, json_array_get(reader->hunters, i), &game->chase.hunters[i]);
    }
    return fine;
}

static bool read_cell(Reader *reader, const json_t *pair, const OuroGame *game, OuroCell *cell) {
    OuroPoint place;
    bool fine = read_place(reader, pair, 0, &place);
    *cell = ouro_cell_at(game, place.x, place.y);
    return fine;
}

static bool read_apple_game(Reader *reader, OuroGame *game) {
    OuroError error = ouro_game_start(game, &reader->setup);
    if (error) {
        return refuse(reader, "%s", ouro_error_text(error));
    }
    OuroSnake *apple = &game->snakes[0];
    bool fine =
        read_cell(reader, json_array_get(json_array_get(reader->snakes, 0), 0), game, &apple->head);
    apple->tail = apple->head;
    return fine && read_hunters(reader, game);
}

static bool read_body(Reader *reader, const json_t *line, int seat, OuroGame *game) {
    const json_t *cells = json_array_get(reader->snakes, (size_t)seat);
    const char *ways =
        json_string_value(json_array_get(json_object_get(line, "ways"), (size_t)seat));
    size_t length = json_array_size(cells);
    if (!ways || length == 0 || strlen(ways) != length || strspn(ways, PROTOCOL_WAYS) != length ||
        game->lists.segment_count + length > OURO_MAX_SEGMENTS) {
        return refuse(reader, "\"ways\" must have a letter of " PROTOCOL_WAYS
                              " for each cell of each snake");
    }
    bool fine = true;
    for (size_t i = 0; fine && i < length; i++) {
        size_t letter = (size_t)(strchr(PROTOCOL_WAYS, ways[i]) - PROTOCOL_WAYS);
        OuroSegment segment = {.way = letter % OURO_DIRECTIONS, .gap = letter >= OURO_DIRECTIONS};
        fine = read_cell(reader, json_array_get(cells, i), game, &segment.cell);
        if (fine) {
            ouro_body_insert(game, seat, (int)i, segment);
        }
    }
    return fine;
}

static bool read_piece(Reader *reader, const json_t *object, OuroGame *game) {
    const char *kind = json_string_value(json_object_get(object, "kind"));
    OuroTile tile = 0;
    while (tile < OURO_TILE_LIMIT &&
           !(kind && ouro_tile_info(tile) && ouro_tile_info(tile)->flags & OURO_IS_PIECE &&
             strcmp(kind, ouro_tile_info(tile)->name) == 0)) {
        tile++;
    }
    OuroCell cell = 0;
    int group = 0;
    if (!read_cell(reader, json_object_get(object, "at"), game, &cell) ||
        !read_number(reader, object, "group", 0, UINT8_MAX, &group)) {
        return false;
    }
    if (tile == OURO_TILE_LIMIT || ouro_piece_at(game, cell) ||
        !ouro_piece_add(game, cell, tile, group)) {
        return refuse(reader,
                      "\"pieces\" holds up to %d, each of a known \"kind\" on a cell of its own",
                      OURO_MAX_PIECES);
    }
    int dx = 0;
    int dy = 0;
    const json_t *drift = json_object_get(object, "drift");
    if (to_int(json_array_get(drift, 0), -1, 1, &dx) &&
        to_int(json_array_get(drift, 1), -1, 1, &dy)) {
        game->lists.pieces[game->lists.piece_count - 1].dx = (int8_t)dx;
        game->lists.pieces[game->lists.piece_count - 1].dy = (int8_t)dy;
    }
    return true;
}

// A text board cannot hold a body that jumps or crosses, so this one is built from its lists.
static bool read_twisted_game(Reader *reader, const json_t *line, OuroGame *game) {
    ouro_grid_open(game, &reader->setup);
    game->snake_count = (uint8_t)json_array_size(reader->snakes);
    ouro_bodies_open(game);
    json_t *pieces = NULL;
    int score = 0;
    int growing = 0;
    int confusion = 0;
    bool fine = read_list(reader, line, "pieces", &pieces) &&
                read_number(reader, line, "score", 0, INT16_MAX, &score) &&
                read_number(reader, line, "growing", 0, UINT8_MAX, &growing) &&
                read_number(reader, line, "confusion", 0, UINT8_MAX, &confusion) &&
                read_hunters(reader, game);
    game->score = (uint32_t)score;
    game->lists.growing = (uint16_t)growing;
    game->lists.confusion = (uint16_t)confusion;
    for (size_t i = 0; fine && i < json_array_size(reader->walls); i++) {
        OuroCell cell = 0;
        fine = read_cell(reader, json_array_get(reader->walls, i), game, &cell);
        ouro_set_tile(game, cell, OURO_TILE_WALL);
    }
    for (size_t i = 0; fine && i < json_array_size(pieces); i++) {
        fine = read_piece(reader, json_array_get(pieces, i), game);
    }
    for (int seat = 0; fine && seat < game->snake_count; seat++) {
        fine = read_body(reader, line, seat, game);
    }
    return fine;
}

static bool read_twists(Reader *reader, const json_t *line) {
    json_t *names = NULL;
    bool fine = read_list(reader, line, "twists", &names);
    for (size_t i = 0; fine && i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        int twist = name ? word_index(OURO_TWIST_NAMES, span_of(name)) : -1;
        fine = twist >= 0 || refuse(reader, "%s", ouro_error_text(OURO_BAD_TWISTS));
        reader->setup.rules.twists |= (uint16_t)(fine ? 1U << twist : 0);
    }
    return fine;
}

// A line that names no mode is read by what it shows.
static bool read_mode(Reader *reader, const json_t *line, int *mode) {
    const json_t *name = json_object_get(line, "mode");
    if (!name) {
        int duel = json_array_size(reader->food) > 0 ? OURO_MODE_FEAST : OURO_MODE_BLOCKADE;
        *mode = json_array_size(reader->snakes) > 1 && !json_object_get(line, "twists")
                    ? duel
                    : OURO_MODE_CLASSIC;
        return true;
    }
    for (*mode = 0; json_is_string(name) && *mode < OURO_MODE_COUNT; (*mode)++) {
        if (strcmp(json_string_value(name), ouro_mode_info(*mode)->name) == 0) {
            return true;
        }
    }
    return refuse(reader, "\"mode\" names no mode");
}

static bool read_rules(Reader *reader, const json_t *line) {
    int mode = 0;
    int width = 0;
    int height = 0;
    if (!read_mode(reader, line, &mode) ||
        !read_number(reader, line, "width", OURO_MIN_SIDE, OURO_MAX_SIDE, &width) ||
        !read_number(reader, line, "height", OURO_MIN_SIDE, OURO_MAX_SIDE, &height)) {
        return false;
    }
    const json_t *wrap = json_object_get(line, "wrap");
    OuroRules *rules = &reader->setup.rules;
    *rules = ouro_default_rules((OuroModeId)mode);
    rules->width = (uint8_t)width;
    rules->height = (uint8_t)height;
    rules->wrap = json_is_true(wrap);
    return !wrap || json_is_boolean(wrap) || refuse(reader, "\"wrap\" must be true or false");
}

static bool read_position(Reader *reader, const json_t *line, OuroGame *game, int *seat) {
    if (!json_is_object(line)) {
        return refuse(reader, "not a JSON object");
    }
    if (!read_list(reader, line, "snakes", &reader->snakes) ||
        !read_list(reader, line, "food", &reader->food) ||
        !read_list(reader, line, "walls", &reader->walls) ||
        !read_list(reader, line, "hunters", &reader->hunters) || !read_rules(reader, line) ||
        !read_twists(reader, line)) {
        return false;
    }
    const OuroModeInfo *mode = ouro_mode_info(reader->setup.rules.mode);
    size_t snakes = json_array_size(reader->snakes);
    bool twins = snakes == 2 && ouro_has_twist(&reader->setup.rules, OURO_TWIST_MIRROR);
    if (reader->setup.rules.twists && ouro_rules_check(&reader->setup.rules)) {
        return refuse(reader, "\"twists\" are not for %s", mode->name);
    }
    if (snakes != (size_t)mode->seats && !twins) {
        return refuse(reader, "\"snakes\" must list %d in %s", mode->seats, mode->name);
    }
    int turn = 0;
    if (!read_number(reader, line, "turn", 0, INT32_MAX, &turn) ||
        !read_number(reader, line, "you", 0, mode->seats - 1, seat) ||
        !(reader->setup.rules.twists
              ? read_twisted_game(reader, line, game)
              : (mode->walks ? read_apple_game : read_snake_game)(reader, game))) {
        return false;
    }
    game->steps = (uint32_t)turn * protocol_turn_steps(game);
    return true;
}

bool protocol_read_position(const char *line, size_t length, OuroGame *game, int *seat,
                            char *error) {
    Reader reader = {.error = error};
    json_error_t syntax;
    json_t *parsed = json_loadb(line, length, JSON_DECODE_ANY, &syntax);
    bool fine = parsed ? read_position(&reader, parsed, game, seat)
                       : refuse(&reader, "not JSON: %s", syntax.text);
    json_decref(parsed);
    return fine;
}
