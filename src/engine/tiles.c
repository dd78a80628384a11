// The table of tiles: for each thing that can lie on a cell, its name, its character in a text
// board, and flags for how it behaves. The rules ask for flags and not for tiles, so a new thing
// fits in.
#include "ouro/game.h"

#define OF(twist) .twists = 1U << OURO_TWIST_##twist

// A body has a row for each direction, and no character: it is drawn as arrows.
#define BODY_TOWARD(tile, name, way)                                                               \
    [(tile) | (way) << OURO_TILE_BITS] = {name, .flags = OURO_IS_SOLID | OURO_IS_BODY}
#define BODY(tile, name)                                                                           \
    BODY_TOWARD(tile, name, OURO_UP), BODY_TOWARD(tile, name, OURO_RIGHT),                         \
        BODY_TOWARD(tile, name, OURO_DOWN), BODY_TOWARD(tile, name, OURO_LEFT)

const OuroTileInfo ouro_tiles[OURO_TILE_LIMIT] = {
    [OURO_TILE_FREE] = {"free", '.', .flags = 0},
    [OURO_TILE_FOOD] = {"food", '*',
                        .flags = OURO_IS_PIECE | OURO_IS_WANTED | OURO_IS_MEAL | OURO_IS_LOOSE},
    [OURO_TILE_WALL] = {"wall", '#', OURO_IS_SOLID, .ending = OURO_ENDING_WALL},
    BODY(OURO_TILE_SNAKE, "snake"),
    BODY(OURO_TILE_RIVAL, "rival"),
    [OURO_TILE_SEALED] = {"sealed", '.', OURO_IS_SOLID, .ending = OURO_ENDING_WALL},
    [OURO_TILE_EDGE] = {"edge", .flags = OURO_IS_SOLID, OURO_ENDING_EDGE},
    [OURO_TILE_GAP] = {"gap", .flags = OURO_IS_BODY, OF(GAPS)},
    [OURO_TILE_MARK] = {"mark", '+', OURO_IS_PIECE, OF(CRATES)},
    [OURO_TILE_KEY] = {"key", 'k', OURO_IS_PIECE | OURO_IS_WANTED, OF(KEYS)},
    [OURO_TILE_POISON] = {"poison", '!', OURO_IS_PIECE | OURO_IS_LOOSE | OURO_IS_FRAGILE,
                          OF(POISON)},
    [OURO_TILE_RUBBLE] = {"rubble", '%', OURO_IS_SOLID | OURO_IS_FRAGILE, OURO_ENDING_WALL,
                          OF(RUBBLE)},
    [OURO_TILE_BOX] = {"box", 'b', OURO_IS_SOLID | OURO_IS_PIECE | OURO_IS_MEAL | OURO_IS_FRAGILE,
                       OURO_ENDING_BOX, .content = OURO_TILE_FOOD, OF(KEYS)},
    [OURO_TILE_CRATE] = {"crate", 'c',
                         OURO_IS_SOLID | OURO_IS_PUSHABLE | OURO_IS_PIECE | OURO_IS_MEAL,
                         OURO_ENDING_CRATE, OF(CRATES)},
};

const OuroTileInfo *ouro_tile_info(unsigned byte) {
    return byte < OURO_TILE_LIMIT && ouro_tiles[byte].name ? &ouro_tiles[byte] : NULL;
}
