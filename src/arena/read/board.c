// Hands a line's walls, food, pieces, snakes and hunters to a sketch, which judges them.
#include "arena/read/board.h"

#include "ouro/sketch.h"

#include <string.h>

static bool accept_unless(LineReader *reader, OuroSketchError flaw) {
    const OuroPoint *cells = flaw.cells;
    if (flaw.cell_count == 2) {
        return refuse(reader, "%s [%d,%d] and [%d,%d]", flaw.cause, cells[0].x, cells[0].y,
                      cells[1].x, cells[1].y);
    }
    if (flaw.cell_count == 1) {
        return refuse(reader, "%s [%d,%d]", flaw.cause, cells[0].x, cells[0].y);
    }
    return !flaw.cause || refuse(reader, "%s", flaw.cause);
}

static bool read_tiles(LineReader *reader, const json_t *pairs, OuroTile tile, OuroGame *game) {
    bool fine = true;
    for (size_t i = 0; fine && i < json_array_size(pairs); i++) {
        OuroPoint at;
        fine = read_point(reader, json_array_get(pairs, i), &at) &&
               accept_unless(reader, ouro_sketch_tile(game, at, tile, 0, (OuroPoint){0}));
    }
    return fine;
}

// OURO_TILE_LIMIT, which no game has, for a name that is no tile's.
static OuroTile tile_named(const char *name) {
    OuroTile tile = 0;
    while (tile < OURO_TILE_LIMIT &&
           !(name && ouro_tile_info(tile) && strcmp(name, ouro_tile_info(tile)->name) == 0)) {
        tile++;
    }
    return tile;
}

static bool read_piece(LineReader *reader, const json_t *object, OuroGame *game) {
    OuroTile tile = tile_named(json_string_value(json_object_get(object, "kind")));
    const json_t *drifts = json_object_get(object, "drift");
    OuroPoint at;
    OuroPoint drift = {0};
    int group = 0;
    return read_point(reader, json_object_get(object, "at"), &at) &&
           (!drifts || read_point(reader, drifts, &drift)) &&
           read_number(reader, object, "group", 0, UINT8_MAX, &group) &&
           accept_unless(reader, ouro_sketch_tile(game, at, tile, group, drift));
}

// With twists, the food is among the pieces.
static bool read_things(LineReader *reader, const json_t *line, OuroGame *game) {
    if (!read_tiles(reader, reader->walls, OURO_TILE_WALL, game)) {
        return false;
    }
    if (!game->rules.twists) {
        return read_tiles(reader, reader->food, OURO_TILE_FOOD, game);
    }
    json_t *pieces = NULL;
    bool fine = read_list(reader, line, "pieces", &pieces);
    for (size_t i = 0; fine && i < json_array_size(pieces); i++) {
        fine = read_piece(reader, json_array_get(pieces, i), game);
    }
    return fine;
}

static bool read_points(LineReader *reader, const json_t *pairs, size_t count, OuroPoint *points) {
    bool fine = true;
    for (size_t i = 0; fine && i < count; i++) {
        fine = read_point(reader, json_array_get(pairs, i), &points[i]);
    }
    return fine;
}

static bool read_ways(LineReader *reader, const char *letters, size_t length, uint8_t *ways) {
    if (strlen(letters) != length || strspn(letters, PROTOCOL_WAYS) != length) {
        return refuse(reader, "\"ways\" must have a letter of " PROTOCOL_WAYS
                              " for each cell of each snake");
    }
    for (size_t i = 0; i < length; i++) {
        ways[i] = (uint8_t)(strchr(PROTOCOL_WAYS, letters[i]) - PROTOCOL_WAYS);
    }
    return true;
}

static bool read_snake(LineReader *reader, const json_t *line, size_t seat, OuroGame *game) {
    const json_t *pairs = json_array_get(reader->snakes, seat);
    size_t length = ouro_mode_info(game->rules.mode)->walks ? 1 : json_array_size(pairs);
    if (!json_is_array(pairs) || length > OURO_MAX_SEGMENTS) {
        return refuse(reader, "a snake is a list of up to %d cells", OURO_MAX_SEGMENTS);
    }
    const char *letters = json_string_value(json_array_get(json_object_get(line, "ways"), seat));
    OuroPoint points[OURO_MAX_SEGMENTS];
    uint8_t ways[OURO_MAX_SEGMENTS];
    int health = 0;
    if (!to_int(json_array_get(json_object_get(line, "health"), seat), 0, INT8_MAX, &health)) {
        health = -1; // for the sketch to refuse, if the mode has health
    }
    return read_points(reader, pairs, length, points) &&
           (!letters || read_ways(reader, letters, length, ways)) &&
           accept_unless(reader, ouro_sketch_snake(game, (int)seat, points, (int)length,
                                                   letters ? ways : NULL, health));
}

static bool read_hunter_kind(LineReader *reader, const json_t *object, OuroHunterKind *kind) {
    const char *name = json_string_value(json_object_get(object, "kind"));
    for (*kind = 0; name && *kind < OURO_HUNTER_KINDS; (*kind)++) {
        if (strcmp(name, ouro_ending_name(ouro_hunter_ending(*kind))) == 0) {
            return true;
        }
    }
    return refuse(reader, "\"kind\" must be green, yellow or red");
}

static bool read_hunter(LineReader *reader, const json_t *object, OuroGame *game) {
    const json_t *pairs = json_object_get(object, "cells");
    size_t length = json_array_size(pairs);
    if (length < 2 || length > OURO_MAX_HUNTER_LENGTH) {
        return refuse(reader, "a hunter needs 2 to %d \"cells\"", OURO_MAX_HUNTER_LENGTH);
    }
    OuroPoint points[OURO_MAX_HUNTER_LENGTH];
    OuroHunterKind kind = 0;
    int moves = 0;
    int wait = 0;
    return read_hunter_kind(reader, object, &kind) &&
           read_number(reader, object, "moves", 0, INT16_MAX, &moves) &&
           read_number(reader, object, "wait", 1, UINT8_MAX, &wait) &&
           read_points(reader, pairs, length, points) &&
           accept_unless(reader, ouro_sketch_hunter(game, kind, points, (int)length, moves, wait));
}

static bool read_hunters(LineReader *reader, OuroGame *game) {
    bool fine = json_array_size(reader->hunters) <= OURO_MAX_HUNTERS ||
                refuse(reader, "more than %d hunters", OURO_MAX_HUNTERS);
    for (size_t i = 0; fine && i < json_array_size(reader->hunters); i++) {
        fine = read_hunter(reader, json_array_get(reader->hunters, i), game);
    }
    return fine;
}

// The light stays without limit, since the line has left out what is dark.
static bool close_twisted(LineReader *reader, const json_t *line, OuroGame *game) {
    int score = 0;
    int growing = 0;
    int confusion = 0;
    bool fine = read_number(reader, line, "score", 0, INT16_MAX, &score) &&
                read_number(reader, line, "growing", 0, UINT8_MAX, &growing) &&
                read_number(reader, line, "confusion", 0, UINT8_MAX, &confusion) &&
                accept_unless(reader, ouro_sketch_close(game, growing, confusion, 0));
    game->score = (uint32_t)score;
    return fine;
}

bool read_board(LineReader *reader, const json_t *line, OuroGame *game) {
    const OuroRules *rules = &reader->rules;
    bool walks = ouro_mode_info(rules->mode)->walks;
    bool fine = accept_unless(reader, ouro_sketch_open(game, rules)) &&
                (walks || read_things(reader, line, game));
    for (size_t seat = 0; fine && seat < json_array_size(reader->snakes); seat++) {
        fine = read_snake(reader, line, seat, game);
    }
    if (!fine || ((walks || rules->twists) && !read_hunters(reader, game))) {
        return false;
    }
    return rules->twists ? close_twisted(reader, line, game)
                         : accept_unless(reader, ouro_sketch_close(game, 0, 0, 0));
}
