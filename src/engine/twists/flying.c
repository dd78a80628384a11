// Flying: food drifts diagonally, and bounces off whatever is in its way.
#include "engine/board/random.h"
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

enum {
    STEPS_PER_MOVE = 2
};

static bool is_free(const OuroGame *game, OuroCell cell, int dx, int dy) {
    return game->tiles[ouro_shifted(game, cell, dx, dy)] == OURO_TILE_FREE;
}

static void drift(OuroGame *game, OuroPiece *piece) {
    // A side turns it back one way, and a corner both.
    int dx = is_free(game, piece->cell, piece->dx, 0) ? piece->dx : -piece->dx;
    int dy = is_free(game, piece->cell, 0, piece->dy) ? piece->dy : -piece->dy;
    if (!is_free(game, piece->cell, dx, dy)) {
        dx = -dx;
        dy = -dy;
    }
    piece->dx = (int8_t)dx;
    piece->dy = (int8_t)dy;
    if (is_free(game, piece->cell, dx, dy) && ouro_shift_is_open(game, piece->cell, dx, dy)) {
        ouro_piece_move(game, piece->cell, ouro_shifted(game, piece->cell, dx, dy));
    }
}

static void after(OuroTurn *turn) {
    OuroGame *game = turn->game;
    for (int index = 0; index < game->lists.piece_count; index++) {
        OuroPiece *piece = &game->lists.pieces[index];
        if (!ouro_cell_is(game, piece->cell, OURO_IS_LOOSE)) {
            continue;
        }
        if (piece->dx == 0) {
            piece->dx = ouro_random_below(&game->random, 2) ? 1 : -1;
            piece->dy = ouro_random_below(&game->random, 2) ? 1 : -1;
        }
        if (game->steps % STEPS_PER_MOVE == 0) {
            drift(game, piece);
        }
    }
}

const OuroTwist ouro_twist_flying = {
    .traits = OURO_READS_STEPS | OURO_SHOWS_WINGS,
    .after = after,
    .preview = {.keys = "RRRRRUU",
                .board = "........\n"
                         "....*...\n"
                         "........\n"
                         "........\n"
                         "........\n"
                         ">>@.....\n"},
};
