// Writes a position as a text board.
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/twist.h"
#include "ouro/board.h"
#include "positions/drawing/characters.h"

static char gap_character(const OuroGame *game, OuroCell cell) {
    const OuroSegment *segment = game->lists.segments;
    while (segment->cell != cell) {
        segment++;
    }
    return OURO_GAP_ARROWS[segment->way];
}

static char food_character(const OuroGame *game, OuroCell cell) {
    int pair = ouro_twists_foods_a_serving(&game->rules);
    size_t group =
        pair > 1 && game->food_cells > pair ? ouro_piece_at(game, cell)->group : SIZE_MAX;
    return (char)(group < sizeof OURO_PAIR_DIGITS - 1 ? OURO_PAIR_DIGITS[group]
                                                      : ouro_tile_info(OURO_TILE_FOOD)->character);
}

static char cell_character(const OuroGame *game, OuroCell cell) {
    const OuroHunter *hunter =
        ouro_hunter_at(&game->chase, ouro_cell_x(game, cell), ouro_cell_y(game, cell));
    if (hunter) {
        return ouro_ending_name(ouro_hunter_ending(hunter->kind))[0];
    }
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (cell == game->snakes[seat].head && game->snakes[seat].length > 0) {
            return OURO_HEADS[seat > 0];
        }
    }
    if (game->tiles[cell] == OURO_TILE_GAP) {
        return gap_character(game, cell);
    }
    if (game->tiles[cell] == OURO_TILE_FOOD) {
        return food_character(game, cell);
    }
    if (ouro_cell_is(game, cell, OURO_IS_BODY)) {
        return OURO_ARROWS[ouro_body_direction(game, cell)];
    }
    return ouro_tile_info(game->tiles[cell])->character;
}

size_t ouro_board_write(const OuroGame *game, char *text) {
    size_t length = 0;
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            text[length++] = cell_character(game, ouro_cell_at(game, x, y));
        }
        text[length++] = '\n';
    }
    text[length] = '\0';
    return length;
}
