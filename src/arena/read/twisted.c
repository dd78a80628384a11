// Reads a game with twists into its lists, since no text board holds a body that jumps or crosses.
#include "arena/read/games.h"
#include "engine/board/bodies.h"
#include "engine/board/grid.h"
#include "engine/twisted/pieces.h"

#include <string.h>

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

bool read_twisted_game(Reader *reader, const json_t *line, OuroGame *game) {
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
