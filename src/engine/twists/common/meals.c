// Serving and eating food in a game with twists.
//
// A serving is one food with all that comes with it: its portal partner, its box and key, its
// poison. These pieces share a group number, and when the food is eaten the whole group goes and a
// new serving is owed. Serving waits until the end of the step, when the heads have stopped moving.
#include "engine/twists/common/meals.h"

#include "engine/board/bodies.h"
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"

// As the board fills, a serving does without what has no room: first its box, then its partner.
static bool lay_food(OuroGame *game, const OuroServing *serving) {
    bool solid = ouro_tile_info(serving->tile)->flags & OURO_IS_SOLID;
    return (solid && ouro_piece_add(game, ouro_draw_cell(game, ouro_stands_alone, NULL),
                                    serving->tile, serving->group)) ||
           ouro_piece_add(game, ouro_draw_cell(game, NULL, NULL), OURO_TILE_FOOD, serving->group);
}

// False if there is no room for any food.
static bool serve(OuroGame *game) {
    OuroServing serving = {.group = ouro_group_unused(game),
                           .count = ouro_twists_foods_a_serving(&game->rules),
                           .tile = OURO_TILE_FOOD,
                           .earned = game->lists.earned_servings > 0};
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, &game->rules) {
        if (twist->serve && serving.count > 0) {
            twist->serve(game, &serving);
        }
    }
    int laid = 0;
    while (laid < serving.count && lay_food(game, &serving)) {
        laid++;
    }
    if (laid > 0 || serving.count == 0) {
        return true;
    }
    // What came with it may have taken the last cells, and food needs them more.
    uint8_t owed = game->lists.owed_servings;
    ouro_group_clear(game, serving.group);
    game->lists.owed_servings = owed;
    return lay_food(game, &(OuroServing){.group = serving.group, .tile = OURO_TILE_FOOD});
}

void ouro_serve_owed(OuroGame *game) {
    while (game->lists.owed_servings > 0 && game->free_cells > 0 && serve(game)) {
        game->lists.earned_servings -= game->lists.earned_servings > 0;
        game->lists.owed_servings--;
    }
}

void ouro_rescue_pieces(OuroGame *game) {
    OuroCellSet reached;
    ouro_cells_reached(&reached, game);
    for (int index = 0; index < game->lists.piece_count; index++) {
        OuroPiece piece = game->lists.pieces[index];
        if (ouro_cells_have(&reached, game, piece.cell) ||
            !ouro_cell_is(game, piece.cell, OURO_IS_WANTED)) {
            continue;
        }
        OuroCell cell = ouro_draw_cell(game, NULL, NULL);
        if (cell) {
            ouro_piece_move(game, piece.cell, cell);
        } else {
            ouro_group_clear(game, piece.group);
            game->lists.unsettled = true; // the list has shifted, so the next step looks again
        }
    }
}

// Each tail takes back the cell that it has just left. If one cannot, they stay on the next step.
static void grow(OuroTurn *turn) {
    OuroGame *game = turn->game;
    bool at_once = game->lists.segment_count + game->snake_count <= ouro_segment_limit(game);
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroCell cell = turn->left[seat].cell;
        const OuroPiece *piece = ouro_piece_at(game, cell);
        at_once &= cell && !ouro_cell_is(game, cell, OURO_IS_SOLID) &&
                   (!piece || piece->tile == OURO_TILE_MARK);
    }
    for (int seat = 0; at_once && seat < game->snake_count; seat++) {
        ouro_body_insert(game, seat, game->snakes[seat].length, turn->left[seat]);
    }
    game->lists.growing += !at_once;
    turn->left[0].cell = turn->left[1].cell = 0;
}

void ouro_eat(OuroTurn *turn, int seat, OuroCell cell) {
    OuroGame *game = turn->game;
    int group = ouro_piece_at(game, cell)->group;
    ouro_piece_break(game, cell);
    game->score++;
    game->lists.meals++;
    game->lists.meal_cell = cell;
    grow(turn);
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, &game->rules) {
        if (twist->eat) {
            twist->eat(turn, seat, group);
        }
    }
    ouro_group_clear(game, group);
    turn->events |= OURO_EVENT_ATE;
}
