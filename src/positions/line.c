// Lays what a bot line lists on a sketch, which judges whether a game could hold it.
#include "positions/line.h"

_Static_assert((int)BOT_LINE_MAX_SNAKES == (int)OURO_SEAT_LIMIT &&
                   (int)BOT_LINE_MAX_PIECES == (int)OURO_MAX_PIECES &&
                   (int)BOT_LINE_MAX_HUNTERS == (int)OURO_MAX_HUNTERS,
               "a line has room for any game");

enum {
    MAX_LIGHT = 2 * OURO_MAX_SIDE, // in cells
};

static OuroPoint point_of(LineCell cell) {
    return (OuroPoint){cell.x, cell.y};
}

static void copy_points(const BotLine *line, LineCells cells, OuroPoint *points) {
    for (int i = 0; i < cells.count; i++) {
        points[i] = point_of(line->cells[cells.first + i]);
    }
}

static OuroSketchError lay_tiles(OuroGame *game, const BotLine *line, LineCells cells,
                                 OuroTile tile) {
    OuroSketchError error = {0};
    for (int i = 0; i < cells.count && !error.cause; i++) {
        OuroPoint at = point_of(line->cells[cells.first + i]);
        error = ouro_sketch_tile(game, at, tile, 0, (OuroPoint){0});
    }
    return error;
}

// OURO_TILE_LIMIT, which no game has, for a name that is no tile's.
static OuroTile tile_named(LineWord name) {
    OuroTile tile = 0;
    while (tile < OURO_TILE_LIMIT &&
           !(ouro_tile_info(tile) && ouro_line_word_is(name, ouro_tile_info(tile)->name))) {
        tile++;
    }
    return tile;
}

OuroSketchError ouro_sketch_line_hazards(OuroGame *game, const BotLine *line) {
    OuroPoint points[BOT_LINE_MAX_CELLS];
    copy_points(line, line->hazards, points);
    return ouro_sketch_hazards(game, points, line->hazards.count, line->shrink_wait);
}

// A line with pieces has its food among them.
static OuroSketchError lay_things(OuroGame *game, const BotLine *line) {
    OuroSketchError error = lay_tiles(game, line, line->walls, OURO_TILE_WALL);
    if (!error.cause && line->piece_count == 0) {
        error = lay_tiles(game, line, line->food, OURO_TILE_FOOD);
    }
    for (int i = 0; i < line->piece_count && !error.cause; i++) {
        const LinePiece *piece = &line->pieces[i];
        error = ouro_sketch_tile(game, point_of(piece->at), tile_named(piece->kind), piece->group,
                                 point_of(piece->drift));
    }
    return error;
}

static bool read_ways(LineWord letters, int length, uint8_t *ways) {
    bool fine = letters.length == (size_t)length;
    for (int i = 0; fine && i < length; i++) {
        ways[i] = 0;
        while (BOT_LINE_WAYS[ways[i]] && BOT_LINE_WAYS[ways[i]] != letters.start[i]) {
            ways[i]++;
        }
        fine = BOT_LINE_WAYS[ways[i]] != '\0';
    }
    return fine;
}

static OuroSketchError lay_snake(OuroGame *game, const BotLine *line, int seat) {
    OuroPoint points[BOT_LINE_MAX_CELLS];
    uint8_t ways[BOT_LINE_MAX_CELLS];
    int length = line->snakes[seat].count;
    copy_points(line, line->snakes[seat], points);
    bool has_ways = line->ways[seat].start != NULL;
    if (has_ways && !read_ways(line->ways[seat], length, ways)) {
        return (OuroSketchError){.cause = "\"ways\" must have a letter of " BOT_LINE_WAYS
                                          " for each cell of each snake"};
    }
    int health = line->health_count > 0 || length == 0 ? line->health[seat] : OURO_FULL_HEALTH;
    return ouro_sketch_snake(game, seat, points, length, has_ways ? ways : NULL, health);
}

static OuroSketchError lay_hunter(OuroGame *game, const BotLine *line, const LineHunter *hunter) {
    OuroHunterKind kind = 0;
    while (kind < OURO_HUNTER_KINDS &&
           !ouro_line_word_is(hunter->kind, ouro_ending_name(ouro_hunter_ending(kind)))) {
        kind++;
    }
    if (kind == OURO_HUNTER_KINDS) {
        return (OuroSketchError){.cause = "\"kind\" must be green, yellow or red"};
    }
    if (hunter->cells.count < 2 || hunter->cells.count > OURO_MAX_HUNTER_LENGTH) {
        return (OuroSketchError){.cause = "a hunter needs 2 to 16 \"cells\""};
    }
    OuroPoint points[OURO_MAX_HUNTER_LENGTH];
    copy_points(line, hunter->cells, points);
    return ouro_sketch_hunter(game, kind, points, hunter->cells.count, hunter->moves, hunter->wait);
}

OuroSketchError ouro_sketch_from_line(OuroGame *game, const OuroRules *rules, const BotLine *line) {
    if (!(line->light >= 0 && line->light <= MAX_LIGHT)) {
        return (OuroSketchError){.cause = "\"light\" must be from 0 to 128"};
    }
    OuroSketchError error = ouro_sketch_open(game, rules);
    if (!error.cause) {
        error = lay_things(game, line);
    }
    if (!error.cause) {
        error = ouro_sketch_line_hazards(game, line);
    }
    for (int seat = 0; seat < line->snake_count && !error.cause; seat++) {
        error = lay_snake(game, line, seat);
    }
    for (int i = 0; i < line->hunter_count && !error.cause; i++) {
        error = lay_hunter(game, line, &line->hunters[i]);
    }
    int light = (int)(line->light * OURO_LIGHT_PER_CELL);
    return error.cause ? error : ouro_sketch_close(game, line->growing, line->confusion, light);
}

OuroSketchError ouro_sketch_line(OuroGame *game, const OuroRules *rules, const char *text,
                                 size_t length) {
    BotLine line;
    const char *cause = ouro_bot_line_read(&line, text, length);
    return cause ? (OuroSketchError){.cause = cause} : ouro_sketch_from_line(game, rules, &line);
}
