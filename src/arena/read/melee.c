// Reads a game of Melee, whose snakes may be stacked or out.
#include "arena/read/games.h"
#include "engine/board/bodies.h"
#include "engine/board/grid.h"

#include <string.h>

static bool read_free_cell(Reader *reader, const json_t *pair, const OuroGame *game,
                           OuroCell *cell) {
    return read_cell(reader, pair, game, cell) &&
           (game->tiles[*cell] == OURO_TILE_FREE ||
            refuse(reader, "two things lie on [%d,%d]", ouro_cell_x(game, *cell),
                   ouro_cell_y(game, *cell)));
}

static bool read_tiles(Reader *reader, const json_t *pairs, OuroTile tile, OuroGame *game) {
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        OuroCell cell = 0;
        if (!read_free_cell(reader, json_array_get(pairs, i), game, &cell)) {
            return false;
        }
        ouro_set_tile(game, cell, tile);
    }
    return true;
}

// Only a snake that is all on one cell needs this, and any way will do for it.
static OuroDirection facing(const json_t *line, int seat) {
    const char *ways =
        json_string_value(json_array_get(json_object_get(line, "ways"), (size_t)seat));
    const char *letter = ways ? strchr(PROTOCOL_WAYS, ways[0]) : NULL;
    return letter ? (OuroDirection)((letter - PROTOCOL_WAYS) % OURO_DIRECTIONS) : OURO_UP;
}

// Grows the snake from its tail.
static bool read_body(Reader *reader, const json_t *cells, OuroDirection way, int seat,
                      OuroGame *game) {
    size_t length = json_array_size(cells);
    if (!json_is_array(cells) || (length > 0 && length < OURO_START_LENGTH) ||
        game->lists.segment_count + length > OURO_MAX_SEGMENTS) {
        return refuse(reader, "a snake is a list of 3 or more cells, or of none once it is out");
    }
    size_t stacked = 0;
    OuroPoint behind = {0};
    for (size_t i = length; i-- > 0;) {
        OuroPoint place;
        if (!read_place(reader, json_array_get(cells, i), 0, &place)) {
            return false;
        }
        bool first = i == length - 1;
        if (!first && place.x == behind.x && place.y == behind.y &&
            game->snakes[seat].length == 1 && stacked < OURO_START_LENGTH - 1) {
            stacked++;
            continue;
        }
        OuroCell cell = 0;
        if (!read_free_cell(reader, json_array_get(cells, i), game, &cell) ||
            (!first && !read_direction(reader, behind, place, &way))) {
            return false;
        }
        OuroSegment head = {.cell = cell, .way = (uint8_t)way};
        if (first) {
            ouro_body_insert(game, seat, 0, head);
        } else {
            ouro_body_advance(game, seat, head);
        }
        behind = place;
    }
    while (stacked-- > 0) {
        ouro_body_double_tail(game, seat);
    }
    return true;
}

static bool read_health(Reader *reader, const json_t *line, int seat, OuroGame *game) {
    int health = 0;
    bool fine = to_int(json_array_get(json_object_get(line, "health"), (size_t)seat),
                       game->snakes[seat].length > 0, OURO_FULL_HEALTH, &health);
    game->lists.fighters[seat] = (OuroFighter){.health = (uint8_t)health, .beaten_by = OURO_NOBODY};
    return fine ||
           refuse(reader, "\"health\" must be from 1 to %d for each snake, or 0 once it is out",
                  OURO_FULL_HEALTH);
}

bool read_melee_game(Reader *reader, const json_t *line, OuroGame *game) {
    reader->setup.rules.respawn = json_object_get(line, "entries") != NULL;
    ouro_grid_open(game, &reader->setup);
    ouro_bodies_open(game);
    bool fine = read_tiles(reader, reader->walls, OURO_TILE_WALL, game) &&
                read_tiles(reader, reader->food, OURO_TILE_FOOD, game);
    for (int seat = 0; fine && seat < game->snake_count; seat++) {
        fine = read_body(reader, json_array_get(reader->snakes, (size_t)seat), facing(line, seat),
                         seat, game) &&
               read_health(reader, line, seat, game);
    }
    return fine;
}
