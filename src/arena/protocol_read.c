// Turns a bot line back into a game. Snakes go by way of a text board, which the engine checks.
#include "arena/protocol.h"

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
        if (strcmp(name, ouro_ending_name(OURO_ENDING_GREEN + hunter->kind)) == 0) {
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

static bool read_apple_game(Reader *reader, OuroGame *game) {
    OuroError error = ouro_game_start(game, &reader->setup);
    if (error) {
        return refuse(reader, "%s", ouro_error_text(error));
    }
    if (json_array_size(reader->hunters) > OURO_MAX_HUNTERS) {
        return refuse(reader, "more than %d hunters", OURO_MAX_HUNTERS);
    }
    OuroPoint apple;
    bool fine = read_place(reader, json_array_get(json_array_get(reader->snakes, 0), 0), 0, &apple);
    game->snakes[0].head = game->snakes[0].tail = ouro_cell_at(game, apple.x, apple.y);
    game->chase.hunter_count = (uint8_t)json_array_size(reader->hunters);
    for (size_t i = 0; fine && i < game->chase.hunter_count; i++) {
        fine = read_hunter(reader, json_array_get(reader->hunters, i), &game->chase.hunters[i]);
    }
    return fine;
}

// A line that names no mode is read by what it shows.
static bool read_mode(Reader *reader, const json_t *line, int *mode) {
    const json_t *name = json_object_get(line, "mode");
    if (!name) {
        int duel = json_array_size(reader->food) > 0 ? OURO_MODE_FEAST : OURO_MODE_BLOCKADE;
        *mode = json_array_size(reader->snakes) > 1 ? duel : OURO_MODE_CLASSIC;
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
        !read_list(reader, line, "hunters", &reader->hunters) || !read_rules(reader, line)) {
        return false;
    }
    const OuroModeInfo *mode = ouro_mode_info(reader->setup.rules.mode);
    if (json_array_size(reader->snakes) != (size_t)mode->seats) {
        return refuse(reader, "\"snakes\" must list %d in %s", mode->seats, mode->name);
    }
    int turn = 0;
    if (!read_number(reader, line, "turn", 0, INT32_MAX, &turn) ||
        !read_number(reader, line, "you", 0, mode->seats - 1, seat) ||
        !(mode->walks ? read_apple_game : read_snake_game)(reader, game)) {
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
