// Turns a bot line back into a game: its rules here, and then its board.
#include "arena/read/position.h"

#include "arena/read/board.h"
#include "base/text.h"

#include <string.h>

static bool read_twists(LineReader *reader, const json_t *line) {
    json_t *names = NULL;
    bool fine = read_list(reader, line, "twists", &names);
    for (size_t i = 0; fine && i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        int twist = name ? word_index(OURO_TWIST_NAMES, span_of(name)) : -1;
        fine = twist >= 0 || refuse(reader, "%s", ouro_error_text(OURO_BAD_TWISTS));
        reader->rules.twists |= (uint16_t)(twist >= 0 ? 1U << twist : 0);
    }
    return fine;
}

// A line that names no mode is read by what it shows.
static bool read_mode(LineReader *reader, const json_t *line, int *mode) {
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

static bool read_rules(LineReader *reader, const json_t *line) {
    int mode = 0;
    int width = 0;
    int height = 0;
    if (!read_mode(reader, line, &mode) ||
        !read_number(reader, line, "width", OURO_MIN_SIDE, OURO_MAX_SIDE, &width) ||
        !read_number(reader, line, "height", OURO_MIN_SIDE, OURO_MAX_SIDE, &height)) {
        return false;
    }
    const json_t *wrap = json_object_get(line, "wrap");
    OuroRules *rules = &reader->rules;
    *rules = ouro_default_rules((OuroModeId)mode);
    rules->width = (uint8_t)width;
    rules->height = (uint8_t)height;
    rules->wrap = json_is_true(wrap);
    rules->respawn = mode == OURO_MODE_MELEE && json_object_get(line, "entries");
    return !wrap || json_is_boolean(wrap) || refuse(reader, "\"wrap\" must be true or false");
}

static bool read_seats(LineReader *reader) {
    OuroRules *rules = &reader->rules;
    const OuroModeInfo *mode = ouro_mode_info(rules->mode);
    size_t snakes = json_array_size(reader->snakes);
    if (rules->snakes) {
        rules->snakes = (uint8_t)snakes;
        return (snakes >= 2 && snakes <= OURO_SEAT_LIMIT) ||
               refuse(reader, "\"snakes\" must list 2 to %d in %s", OURO_SEAT_LIMIT, mode->name);
    }
    bool twins = snakes == 2 && ouro_has_twist(rules, OURO_TWIST_MIRROR);
    return snakes == (size_t)mode->seats || twins ||
           refuse(reader, "\"snakes\" must list %d in %s", mode->seats, mode->name);
}

static bool read_line(LineReader *reader, const json_t *line, OuroGame *game, int *seat) {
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
    const OuroRules *rules = &reader->rules;
    if (rules->twists && ouro_rules_check(rules)) {
        return refuse(reader, "\"twists\" are not for %s", ouro_mode_info(rules->mode)->name);
    }
    int turn = 0;
    if (!read_seats(reader) || !read_number(reader, line, "turn", 0, INT32_MAX, &turn) ||
        !read_number(reader, line, "you", 0, ouro_rules_seats(rules) - 1, seat) ||
        !read_board(reader, line, game)) {
        return false;
    }
    game->steps = (uint32_t)turn * protocol_turn_steps(game);
    return true;
}

bool read_position(const json_t *line, OuroGame *game, int *seat, char *error) {
    return read_line(&(LineReader){.error = error}, line, game, seat);
}

bool protocol_read_position(const char *line, size_t length, OuroGame *game, int *seat,
                            char *error) {
    json_error_t syntax;
    json_t *parsed = json_loadb(line, length, JSON_DECODE_ANY, &syntax);
    bool fine = parsed ? read_position(parsed, game, seat, error)
                       : refuse(&(LineReader){.error = error}, "not JSON: %s", syntax.text);
    json_decref(parsed);
    return fine;
}
