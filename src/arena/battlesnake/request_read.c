// Reads a Battlesnake request into the lists that a bot line would have, and makes a game of those.
#include "arena/battlesnake/request.h"
#include "engine/board/bodies.h"

#include <string.h>

// What is no whole number from 0 to `most` gives -1, which nothing in a position can be.
static int number_at(const json_t *object, const char *key, int most) {
    const json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    bool fits = json_is_number(value) && number >= 0 && number <= most && number == (int)number;
    return fits ? (int)number : -1;
}

static LineCell cell_of(const json_t *point, int height) {
    return (LineCell){(signed char)number_at(point, "x", INT8_MAX),
                      (signed char)(height - 1 - number_at(point, "y", INT8_MAX))};
}

// A line has room for more cells than a board can hold, so too many are still refused.
static LineCells add_cells(BotLine *line, const json_t *points) {
    int first = line->cell_count;
    for (size_t i = 0; i < json_array_size(points) && line->cell_count < BOT_LINE_MAX_CELLS; i++) {
        line->cells[line->cell_count++] = cell_of(json_array_get(points, i), line->height);
    }
    return (LineCells){first, line->cell_count - first};
}

// Melee has no hazards. Once they would be the end of us, those on free cells are walls.
static void wall_off_hazards(const json_t *ruleset, const json_t *board, OuroGame *game, int seat) {
    const json_t *damage =
        json_object_get(json_object_get(ruleset, "settings"), "hazardDamagePerTurn");
    if (json_number_value(damage) + 1 < game->lists.fighters[seat].health) {
        return;
    }
    const json_t *hazards = json_object_get(board, "hazards");
    for (size_t index = 0; index < json_array_size(hazards); index++) {
        LineCell at = cell_of(json_array_get(hazards, index), game->rules.height);
        if (at.x >= 0 && at.x < game->rules.width && at.y >= 0 && at.y < game->rules.height) {
            OuroCell cell = ouro_cell_at(game, at.x, at.y);
            if (game->tiles[cell] == OURO_TILE_FREE) {
                ouro_set_tile(game, cell, OURO_TILE_WALL);
            }
        }
    }
}

// Returns NULL, or what is wrong.
static const char *read_board(BotLine *line, const json_t *board, const json_t *own_id) {
    const json_t *snakes = json_object_get(board, "snakes");
    if (json_array_size(snakes) > BOT_LINE_MAX_SNAKES) {
        return "\"board.snakes\" must list 8 at most";
    }
    line->width = number_at(board, "width", OURO_MAX_SIDE);
    line->height = number_at(board, "height", OURO_MAX_SIDE);
    line->food = add_cells(line, json_object_get(board, "food"));
    line->you = OURO_NOBODY;
    line->snake_count = (int)json_array_size(snakes);
    for (int seat = 0; seat < line->snake_count; seat++) {
        const json_t *snake = json_array_get(snakes, (size_t)seat);
        line->snakes[seat] = add_cells(line, json_object_get(snake, "body"));
        line->health[seat] = number_at(snake, "health", OURO_FULL_HEALTH);
        if (json_equal(own_id, json_object_get(snake, "id"))) {
            line->you = seat;
        }
    }
    if (line->snake_count == 1) {
        line->snake_count = 2; // the least that Melee has; the rival is out
    }
    if (line->you == OURO_NOBODY) {
        return "\"you\" must have the id of one of \"board.snakes\"";
    }
    return line->width < OURO_MIN_SIDE || line->height < OURO_MIN_SIDE
               ? "\"width\" and \"height\" must be whole numbers from 4 to 64"
               : NULL;
}

bool request_read(const json_t *request, OuroGame *game, int *seat, char *error) {
    const json_t *board = json_object_get(request, "board");
    const json_t *ruleset = json_object_get(json_object_get(request, "game"), "ruleset");
    const char *name = json_string_value(json_object_get(ruleset, "name"));
    int turn = number_at(request, "turn", INT32_MAX);
    BotLine line = {.mode = {"melee", strlen("melee")},
                    .turn = turn > 0 ? turn : 0,
                    .wrap = name && strstr(name, "wrapped"),
                    .health_count = BOT_LINE_MAX_SNAKES};
    OuroSketchError found = {
        .cause = read_board(&line, board, json_object_get(json_object_get(request, "you"), "id"))};
    if (!found.cause) {
        found = ouro_game_of_line(game, &line);
    }
    if (found.cause) {
        for (int i = 0; i < found.cell_count; i++) {
            found.cells[i].y = (int8_t)(line.height - 1 - found.cells[i].y); // as they count
        }
        position_describe_error(found, error);
        return false;
    }
    *seat = line.you;
    wall_off_hazards(ruleset, board, game, *seat);
    return true;
}
