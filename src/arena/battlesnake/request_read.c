// Reads a Battlesnake request by rewriting it as a bot line, whose reader then checks everything.
#include "arena/battlesnake/request.h"
#include "arena/read/position.h"
#include "engine/board/bodies.h"

#include <string.h>

static json_t *pairs_of(const json_t *points, double height) {
    json_t *pairs = json_array();
    for (size_t index = 0; index < json_array_size(points); index++) {
        json_t *x = json_object_get(json_array_get(points, index), "x");
        json_t *y = json_object_get(json_array_get(points, index), "y");
        json_t *row = json_is_number(y) ? json_real(height - 1 - json_number_value(y)) : NULL;
        json_array_append_new(pairs, json_pack("[O?, o?]", x, row));
    }
    return pairs;
}

// Melee has no hazards. Once they would be the end of us, those on free cells are walls.
static void wall_off_hazards(const json_t *request, OuroGame *game, int seat) {
    const json_t *ruleset = json_object_get(json_object_get(request, "game"), "ruleset");
    const json_t *damage =
        json_object_get(json_object_get(ruleset, "settings"), "hazardDamagePerTurn");
    if (json_number_value(damage) + 1 < game->lists.fighters[seat].health) {
        return;
    }
    const json_t *hazards = json_object_get(json_object_get(request, "board"), "hazards");
    for (size_t index = 0; index < json_array_size(hazards); index++) {
        int x = 0;
        int y = 0;
        const json_t *point = json_array_get(hazards, index);
        if (to_int(json_object_get(point, "x"), 0, game->rules.width - 1, &x) &&
            to_int(json_object_get(point, "y"), 0, game->rules.height - 1, &y)) {
            OuroCell cell = ouro_cell_at(game, x, game->rules.height - 1 - y);
            if (game->tiles[cell] == OURO_TILE_FREE) {
                ouro_set_tile(game, cell, OURO_TILE_WALL);
            }
        }
    }
}

static bool wraps(const json_t *request) {
    const json_t *ruleset = json_object_get(json_object_get(request, "game"), "ruleset");
    const char *name = json_string_value(json_object_get(ruleset, "name"));
    return name && strstr(name, "wrapped");
}

static int find_you(const json_t *request, const json_t *snakes) {
    const json_t *id = json_object_get(json_object_get(request, "you"), "id");
    for (size_t index = 0; index < json_array_size(snakes); index++) {
        if (json_equal(id, json_object_get(json_array_get(snakes, index), "id"))) {
            return (int)index;
        }
    }
    return OURO_NOBODY;
}

static json_t *line_of(const json_t *request, const json_t *board, int you) {
    const json_t *snakes = json_object_get(board, "snakes");
    json_t *height = json_object_get(board, "height");
    json_t *bodies = json_array();
    json_t *health = json_array();
    // A snake on its own gets a rival that is out, since Melee has two at least.
    for (size_t index = 0; index < json_array_size(snakes) || index < 2; index++) {
        const json_t *snake = json_array_get(snakes, index);
        json_t *left = json_object_get(snake, "health");
        json_array_append_new(bodies,
                              pairs_of(json_object_get(snake, "body"), json_number_value(height)));
        json_array_append_new(health, left ? json_incref(left) : json_integer(0));
    }
    return json_pack("{s:s, s:O?, s:O?, s:O?, s:b, s:i, s:o, s:o, s:o}", "mode", "melee", "turn",
                     json_object_get(request, "turn"), "width", json_object_get(board, "width"),
                     "height", height, "wrap", wraps(request), "you", you, "snakes", bodies,
                     "health", health, "food",
                     pairs_of(json_object_get(board, "food"), json_number_value(height)));
}

bool request_read(const json_t *request, OuroGame *game, int *seat, char *error) {
    const json_t *board = json_object_get(request, "board");
    int you = find_you(request, json_object_get(board, "snakes"));
    if (you == OURO_NOBODY) {
        snprintf(error, PROTOCOL_ERROR_SIZE, "\"you\" must have the id of one of \"board.snakes\"");
        return false;
    }
    json_t *line = line_of(request, board, you);
    bool fine = read_position(line, game, seat, error);
    json_decref(line);
    if (fine) {
        wall_off_hazards(request, game, *seat);
    }
    return fine;
}
