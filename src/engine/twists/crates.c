// Crates: food appears when a crate is pushed on to a mark.
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/pushes.h"
#include "engine/twists/common/twist.h"

// A new crate needs from so many pushes to so many. More would be a chore.
enum {
    FEWEST_PUSHES = 2,
    MOST_PUSHES = 4,
};

static void suits_crate(const OuroGame *game, OuroCellSet *cells, const void *context) {
    OuroPushes pushes;
    OuroCellSet in_range;
    ouro_count_pushes(game, MOST_PUSHES, &pushes);
    ouro_cells_none(&in_range, game);
    for (int index = 0; index < pushes.cell_count; index++) {
        OuroCell cell = pushes.cells[index];
        if (pushes.counts[cell] >= FEWEST_PUSHES && pushes.counts[cell] <= MOST_PUSHES) {
            ouro_cells_add(&in_range, game, cell);
        }
    }
    ouro_cells_keep(cells, &in_range);
    ouro_stands_alone(game, cells, context);
}

static void serve(OuroGame *game, OuroServing *serving) {
    OuroCell mark = serving->earned ? 0 : ouro_draw_cell(game, ouro_stands_alone, NULL);
    if (!ouro_piece_add(game, mark, OURO_TILE_MARK, serving->group)) {
        return;
    }
    if (ouro_piece_add(game, ouro_draw_cell(game, suits_crate, NULL), OURO_TILE_CRATE,
                       serving->group)) {
        serving->count = 0;
    } else {
        ouro_piece_break(game, mark);
    }
}

// Any mark will do, so the crate's own takes the place of the one that it has used up.
static void deliver(OuroTurn *turn, OuroPiece crate, OuroPiece mark) {
    OuroGame *game = turn->game;
    ouro_piece_break(game, crate.cell);
    ouro_piece_break(game, mark.cell);
    const OuroPiece *own =
        mark.group != crate.group ? ouro_piece_of(game, crate.group, OURO_TILE_MARK) : NULL;
    if (own) {
        game->lists.pieces[own - game->lists.pieces].group = mark.group;
    }
    if (game->lists.puzzle) {
        ouro_piece_add(game, mark.cell, OURO_TILE_FOOD, ouro_group_unused(game));
    } else {
        game->lists.owed_servings++;
        game->lists.earned_servings++;
    }
    turn->events |= OURO_EVENT_UNLOCKED;
}

static void enter(OuroTurn *turn, int seat) {
    OuroGame *game = turn->game;
    const OuroSnake *snake = &game->snakes[seat];
    const OuroPiece *crate = ouro_piece_at(game, snake->head);
    if (!crate || crate->tile != OURO_TILE_CRATE) {
        return;
    }
    OuroCell beyond = ouro_neighbour(game, snake->head, snake->heading);
    const OuroPiece *mark = ouro_piece_at(game, beyond);
    if (mark) {
        deliver(turn, *crate, *mark);
    } else {
        ouro_piece_move(game, crate->cell, beyond);
    }
    turn->events |= OURO_EVENT_PUSHED;
}

static bool is_stuck(const OuroGame *game, OuroCell crate, const uint8_t *pushes,
                     const OuroCellSet *reached) {
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        OuroCell beyond = ouro_neighbour(game, crate, way);
        if (pushes[beyond] < pushes[crate] && !ouro_is_fixed(game, beyond) &&
            ouro_cells_have(reached, game, ouro_neighbour(game, crate, ouro_opposite(way)))) {
            return false;
        }
    }
    return true;
}

// Moves one stuck crate. That unsettles the board again, so the next step sees to any other.
static void after(OuroTurn *turn) {
    OuroGame *game = turn->game;
    if (!turn->unsettled || game->lists.puzzle) {
        return;
    }
    OuroPushes pushes;
    OuroCellSet reached;
    ouro_count_pushes(game, 0, &pushes);
    ouro_cells_reached(&reached, game);
    for (int index = 0; index < game->lists.piece_count; index++) {
        OuroPiece crate = game->lists.pieces[index];
        if (crate.tile == OURO_TILE_CRATE && is_stuck(game, crate.cell, pushes.counts, &reached)) {
            OuroCell cell = ouro_draw_cell(game, suits_crate, NULL);
            if (cell) {
                ouro_piece_move(game, crate.cell, cell);
            } else {
                ouro_group_clear(game, crate.group);
            }
            game->lists.unsettled = true;
            return;
        }
    }
}

const OuroTwist ouro_twist_crates = {
    .traits = OURO_KEEPS_FOOD,
    .enter = enter,
    .after = after,
    .serve = serve,
    .preview = {.keys = "RRRR",
                .board = "........\n"
                         "........\n"
                         ">>@.c..+\n"
                         "........\n"
                         "........\n"
                         "........\n"},
};
